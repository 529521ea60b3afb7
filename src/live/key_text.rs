//! Text as part of a key that is looked up for every resource.

use std::cmp::Ordering;

/// Text that is often empty, as the core group is. It compares as `str` does, but without calling `memcmp` on the
/// dangling pointer of an empty string, which stalls processors with AVX-512 for hundreds of cycles.
#[derive(Clone, Copy, Eq)]
pub struct KeyText<'a>(pub &'a str);

impl PartialEq for KeyText<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        if self.0.is_empty() { other.0.is_empty() } else { self.0 == other.0 }
    }
}

impl Ord for KeyText<'_> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.0.is_empty() || other.0.is_empty() {
            self.0.len().cmp(&other.0.len())
        } else {
            self.0.cmp(other.0)
        }
    }
}

impl PartialOrd for KeyText<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::hash::Hash for KeyText<'_> {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write(self.0.as_bytes());
    }
}
