//! The masks of one whole JSON text, and the two jumps that they allow: over a string, and over a container.

use super::backend::Simd;
use super::block::{Block, Brackets, Carry, padded};
use super::nesting::MAX_DEPTH;

/// Reused from one text to the next.
#[derive(Clone, Default)]
pub struct Masks {
    /// These two are bit arrays in bytes, so that a window can start at any byte of the text.
    quotes: Vec<[u8; 8]>,
    rough: Vec<[u8; 8]>,
    brackets: Vec<Brackets>,
    /// The length of the text.
    len: usize,
}

impl Masks {
    /// Scans all of `bytes`.
    #[inline(always)]
    pub fn scan<S: Simd>(&mut self, simd: S, bytes: &[u8]) {
        self.reserve(bytes.len());
        self.fill::<S, false>(simd, bytes);
    }

    /// Scans `bytes` up to the first line feed, and gives the length of that line.
    #[inline(always)]
    pub fn scan_line<S: Simd>(&mut self, simd: S, bytes: &[u8]) -> usize {
        self.reserve(0);
        loop {
            let room = (self.brackets.len() - 2) * 64;
            self.fill::<S, true>(simd, &bytes[..bytes.len().min(room)]);
            if self.len < room || room >= bytes.len() {
                return self.len;
            }
            self.reserve(room + 64);
        }
    }

    /// Makes room for a text of `len` bytes, the block in which it ends, and one to read ahead.
    #[inline(always)]
    fn reserve(&mut self, len: usize) {
        if self.brackets.len() < len / 64 + 2 {
            self.grow(len / 64 + 2);
        }
    }

    #[cold]
    fn grow(&mut self, blocks: usize) {
        let blocks = blocks.max(self.brackets.len() * 2).max(256);
        self.quotes.resize(blocks, [0; 8]);
        self.rough.resize(blocks, [0; 8]);
        self.brackets.resize(blocks, Brackets::default());
    }

    #[inline(always)]
    fn fill<S: Simd, const LINE: bool>(&mut self, simd: S, bytes: &[u8]) {
        let (blocks, rest) = bytes.as_chunks::<64>();
        let count = blocks.len();
        let (quotes, rough, brackets) =
            (&mut self.quotes[..count], &mut self.rough[..count], &mut self.brackets[..count]);
        let mut carry = Carry::default();
        for index in 0..count {
            let classes = simd.classify(&blocks[index]);
            let block = carry.resolve(simd, classes, 64);
            if LINE && classes.unusual != 0 {
                let newlines = simd.newlines(&blocks[index]);
                if newlines != 0 {
                    return self.finish(index, block, newlines.trailing_zeros() as usize);
                }
            }
            (quotes[index], rough[index], brackets[index]) =
                (block.quotes.to_le_bytes(), block.rough.to_le_bytes(), block.brackets);
        }
        // The last 64 bytes overlap the block before, which saves copying the rest.
        let (classes, len) = match bytes.last_chunk() {
            Some(last) if !LINE => {
                (simd.classify(last).map(|bits| bits >> 1 >> (63 - rest.len())), rest.len())
            }
            _ => {
                let last = padded(rest);
                let newlines = if LINE { simd.newlines(&last) } else { 0 };
                (simd.classify(&last), rest.len().min(newlines.trailing_zeros() as usize))
            }
        };
        self.finish(count, carry.resolve(simd, classes, 64), len);
    }

    /// Stores the last block, of which `len` bytes count. A quote after them ends every search.
    #[inline(always)]
    fn finish(&mut self, index: usize, block: Block, len: usize) {
        let end = 1 << len;
        self.quotes[index] = (block.quotes | end).to_le_bytes();
        self.rough[index] = block.rough.to_le_bytes();
        self.brackets[index] =
            Brackets { opens: block.brackets.opens & (end - 1), closes: block.brackets.closes & (end - 1) };
        self.len = index * 64 + len;
    }

    #[inline(always)]
    pub fn structure(&self) -> Structure<'_> {
        let blocks = self.len / 64 + 1;
        Structure {
            quotes: self.quotes[..blocks + 1].as_flattened(),
            rough: self.rough[..blocks + 1].as_flattened(),
            brackets: &self.brackets[..blocks],
        }
    }
}

/// A view of the masks of the text that was last scanned.
#[derive(Clone, Copy)]
pub struct Structure<'a> {
    quotes: &'a [u8],
    rough: &'a [u8],
    brackets: &'a [Brackets],
}

/// A window always holds this many bits, and may hold a few more.
const WINDOW: usize = 56;

#[inline(always)]
fn window(bits: &[u8], at: usize) -> u64 {
    let bytes = bits[at / 8..at / 8 + 8].try_into().expect("the range is eight bytes");
    u64::from_le_bytes(bytes) >> (at % 8)
}

impl Structure<'_> {
    /// The closing quote of the string whose text starts at `start`, or else the end of the text,
    /// and whether the string has a rough byte.
    #[inline(always)]
    pub fn string_end(&self, mut start: usize) -> (usize, bool) {
        let mut rough = 0;
        loop {
            let quotes = window(self.quotes, start);
            rough |= window(self.rough, start) & (quotes ^ quotes.wrapping_sub(1));
            if quotes != 0 {
                return (start + quotes.trailing_zeros() as usize, rough != 0);
            }
            start += WINDOW;
        }
    }

    /// The bracket that closes the one at `open`. Square and curly are not told apart.
    #[inline(always)]
    pub fn container_end(&self, open: usize) -> Option<usize> {
        let mut index = open / 64;
        let later = !1 << (open % 64);
        let first = self.brackets[index];
        let mut brackets = Brackets { opens: first.opens & later, closes: first.closes & later };
        let mut depth = 1;
        loop {
            if let Some(bit) = brackets.close(&mut depth) {
                return Some(index * 64 + bit);
            }
            index += 1;
            brackets = *self.brackets.get(index)?;
        }
    }

    /// Whether the first container nests deeper than `MAX_DEPTH`.
    #[inline(always)]
    pub fn is_too_deep(&self) -> bool {
        let opens = || self.brackets.iter().map(|block| block.opens.count_ones()).sum::<u32>();
        self.brackets.len() * 64 > MAX_DEPTH as usize && opens() > MAX_DEPTH && self.is_really_too_deep()
    }

    #[inline(never)]
    fn is_really_too_deep(&self) -> bool {
        // Counting from one keeps the start of the text from looking like the end of the container.
        let mut depth = 1;
        for block in self.brackets {
            if block.exceed(depth, MAX_DEPTH + 1) {
                return true;
            }
            if block.close(&mut depth).is_some() {
                break;
            }
        }
        false
    }
}
