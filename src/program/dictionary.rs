//! A map from text to a small value, probed with the raw bytes of a JSON string.

use std::collections::BTreeMap;

/// Text in its *plain spelling*: as it stands between JSON's quotes, with `"` and `\` escaped and
/// nothing else. Nearly every string is already spelt so, and is looked up without a copy.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    bytes: &'a [u8],
    /// The first and last eight bytes, which are the whole of a key of up to sixteen.
    ends: [u64; 2],
}

impl<'a> Key<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::within(bytes, 0, bytes.len())
    }

    /// The key at `buffer[start..start + len]`. The bytes after it let a short key load as a word.
    #[inline(always)]
    pub fn within(buffer: &'a [u8], start: usize, len: usize) -> Self {
        let rest = &buffer[start..];
        let bytes = &rest[..len];
        let word = |at: usize| Some(u64::from_le_bytes(*rest.get(at..)?.first_chunk()?));
        let ends = match (word(0), word(len.saturating_sub(8))) {
            (Some(head), Some(tail)) => {
                let mask = FIRST_BYTES[len.min(8)];
                [head & mask, tail & mask]
            }
            _ => [short_word(bytes); 2],
        };
        Self { bytes, ends }
    }

    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    #[inline(always)]
    fn bucket(self, multiplier: u64, mask: usize) -> usize {
        let mixed = self.ends[0].wrapping_add(self.ends[1].rotate_left(29)) ^ self.bytes.len() as u64;
        (mixed.wrapping_mul(multiplier) >> 44) as usize & mask
    }
}

const FIRST_BYTES: [u64; 9] = {
    let mut masks = [0; 9];
    let mut len = 1;
    while len <= 8 {
        masks[len] = u64::MAX >> (64 - 8 * len);
        len += 1;
    }
    masks
};

#[cold]
fn short_word(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// Filled by `insert`, then made searchable by `seal`.
pub struct Dictionary<T> {
    entries: BTreeMap<Vec<u8>, T>,
    /// One probe decides, except in a crowded bucket, which falls back to `entries`.
    buckets: Vec<Bucket<T>>,
    multiplier: u64,
}

#[derive(Clone)]
struct Bucket<T> {
    ends: [u64; 2],
    len: usize,
    value: T,
    bytes: Box<[u8]>,
    crowded: bool,
}

impl<T: Default> Default for Bucket<T> {
    fn default() -> Self {
        Self { ends: [0; 2], len: usize::MAX, value: T::default(), bytes: Box::default(), crowded: false }
    }
}

impl<T> Default for Dictionary<T> {
    fn default() -> Self {
        Self { entries: BTreeMap::new(), buckets: Vec::new(), multiplier: 0 }
    }
}

impl<T: Copy + Default> Dictionary<T> {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The entries, in plain spelling.
    pub fn iter(&self) -> impl Iterator<Item = (&[u8], T)> {
        self.entries.iter().map(|(key, &value)| (key.as_slice(), value))
    }

    /// What `insert` gave for this text.
    pub fn inserted(&self, text: &str) -> Option<T> {
        self.entries.get(&plain_spelling(text)).copied()
    }

    pub fn insert(&mut self, text: &str, value: T) {
        self.entries.insert(plain_spelling(text), value);
    }

    pub fn seal(&mut self) {
        if self.is_empty() {
            return;
        }
        let size = (self.entries.len() * 4).next_power_of_two().min(1 << 20);
        let attempts = if self.entries.len() <= 64 { 32 } else { 1 };
        self.multiplier = 1;
        for _ in 0..attempts {
            self.multiplier = self.multiplier.wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.buckets = vec![Bucket::default(); size];
            for (bytes, &value) in &self.entries {
                let key = Key::new(bytes);
                let bucket = &mut self.buckets[key.bucket(self.multiplier, size - 1)];
                let crowded = bucket.len != usize::MAX;
                *bucket =
                    Bucket { ends: key.ends, len: bytes.len(), value, bytes: bytes[..].into(), crowded };
            }
            if self.buckets.iter().all(|bucket| !bucket.crowded) {
                break;
            }
        }
    }

    #[inline(always)]
    pub fn get(&self, key: Key<'_>) -> Option<T> {
        let bucket = self.buckets.get(key.bucket(self.multiplier, self.buckets.len().wrapping_sub(1)))?;
        let difference = (bucket.ends[0] ^ key.ends[0])
            | (bucket.ends[1] ^ key.ends[1])
            | (bucket.len ^ key.bytes.len()) as u64;
        if difference == 0 && (key.bytes.len() <= 16 || same_middle(&bucket.bytes, key.bytes)) {
            Some(bucket.value)
        } else if bucket.crowded {
            self.get_crowded(key.bytes)
        } else {
            None
        }
    }

    #[cold]
    fn get_crowded(&self, bytes: &[u8]) -> Option<T> {
        self.entries.get(bytes).copied()
    }
}

/// For keys of one length over sixteen, whose ends are the same.
#[inline(always)]
fn same_middle(a: &[u8], b: &[u8]) -> bool {
    if b.len() <= 24 { a[8..16] == b[8..16] } else { a == b }
}

fn plain_spelling(text: &str) -> Vec<u8> {
    text.replace('\\', "\\\\").replace('"', "\\\"").into_bytes()
}

#[cfg(test)]
mod tests {
    use super::{Dictionary, Key};

    #[test]
    fn keys_that_differ_in_any_one_byte_are_told_apart() {
        let key = |len: usize, at: usize, mark: char| -> String {
            (0..len).map(|i| if i == at { mark } else { 'a' }).collect()
        };
        let places: Vec<_> = (1..40).flat_map(|len| (0..len).map(move |at| (len, at))).collect();
        let mut dictionary = Dictionary::default();
        for &(len, at) in &places {
            dictionary.insert(&key(len, at, 'b'), (len, at));
        }
        dictionary.seal();
        for &(len, at) in &places {
            let padded = format!("\"{}\":1234567", key(len, at, 'b'));
            assert_eq!(dictionary.get(Key::within(padded.as_bytes(), 1, len)), Some((len, at)));
            assert_eq!(dictionary.get(Key::new(key(len, at, 'b').as_bytes())), Some((len, at)));
            assert_eq!(dictionary.get(Key::new(key(len, at, 'c').as_bytes())), None);
        }
        assert_eq!(dictionary.get(Key::new(b"")), None);
    }
}
