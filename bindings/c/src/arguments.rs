//! From the caller's pointers to references, with the checks that are possible.

use crate::error::Error;

pub fn required<T>(handle: Option<T>, name: &str) -> Result<T, Error> {
    handle.ok_or_else(|| Error::argument(format!("`{name}` is NULL")))
}

/// NULL stands for no items, but only with a count of 0.
///
/// # Safety
/// Unless it is NULL, `start` points to `count` items that do not change during `'a`.
pub unsafe fn slice<'a, T>(start: *const T, count: usize, name: &str) -> Result<&'a [T], Error> {
    if count == 0 {
        return Ok(&[]);
    }
    let start = required((!start.is_null()).then_some(start), name)?;
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Error::argument(format!("the length of `{name}` is impossibly large")));
    }
    // SAFETY: the pointer is not NULL, the size is in range, and the caller vouches for the items.
    Ok(unsafe { std::slice::from_raw_parts(start, count) })
}
