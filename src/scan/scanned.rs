//! One whole JSON text with its masks, and the two jumps that they allow: over a string, and over a container.

use super::block::{BlockMasks, Brackets, Carry, padded};
use super::nesting::MAX_DEPTH;
use super::simd::Simd;

/// How many bytes can be read from any position up to the text's end.
pub const READ_AHEAD: usize = 128;
const SPARE_BLOCKS: usize = 1 + READ_AHEAD / 64;

/// Reused from one text to the next.
#[derive(Clone, Default)]
pub struct Scanned {
    /// The text, a NUL, and then leftovers. The scan has each block in registers, so the copy is
    /// nearly free, and it spares every later read a test for the end.
    text: Vec<[u8; 64]>,
    /// A bit array in bytes, so that a window can start at any position.
    stops: Vec<[u8; 8]>,
    blocks: Vec<Marks>,
    len: usize,
}

#[derive(Clone, Copy, Default)]
struct Marks {
    quotes: u64,
    brackets: Brackets,
}

impl Scanned {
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
            let room = (self.blocks.len() - SPARE_BLOCKS) * 64;
            self.fill::<S, true>(simd, &bytes[..bytes.len().min(room)]);
            if self.len < room || room >= bytes.len() {
                return self.len;
            }
            self.reserve(memchr::memchr(b'\n', bytes).unwrap_or(bytes.len()) + 64);
        }
    }

    #[inline(always)]
    fn reserve(&mut self, len: usize) {
        if self.blocks.len() < len / 64 + SPARE_BLOCKS {
            self.grow(len / 64 + SPARE_BLOCKS);
        }
    }

    #[cold]
    fn grow(&mut self, blocks: usize) {
        let blocks = (blocks + blocks / 8).max(256);
        // The old buffers go first, so that a huge resource does not need room for both.
        *self = Self::default();
        self.text = vec![[0; 64]; blocks];
        self.stops = vec![[0; 8]; blocks];
        self.blocks = vec![Marks::default(); blocks];
    }

    #[inline(always)]
    fn fill<S: Simd, const LINE: bool>(&mut self, simd: S, bytes: &[u8]) {
        let (whole, rest) = bytes.as_chunks::<64>();
        let count = whole.len();
        let (text, stops, blocks) =
            (&mut self.text[..count], &mut self.stops[..count], &mut self.blocks[..count]);
        let mut carry = Carry::default();
        for index in 0..count {
            let bytes = whole[index];
            simd.prefetch_after(&whole[index]);
            text[index] = bytes;
            let classes = simd.classify(&bytes);
            let block = carry.resolve(simd, classes, 64);
            if LINE && classes.unusual != 0 {
                let newlines = simd.newlines(&bytes);
                if newlines != 0 {
                    return self.finish(index, block, newlines.trailing_zeros() as usize);
                }
            }
            stops[index] = block.stops.to_le_bytes();
            blocks[index] = Marks { quotes: block.quotes, brackets: block.brackets };
        }
        let (classes, len) = match bytes.last_chunk() {
            // The last 64 bytes overlap the block before, which saves a copy of unknown length.
            Some(last) if !LINE => {
                self.text.as_flattened_mut()[bytes.len() - 64..bytes.len()].copy_from_slice(last);
                (simd.classify(last).map(|bits| bits >> 1 >> (63 - rest.len())), rest.len())
            }
            _ => {
                let last = padded(rest);
                self.text[count] = last;
                let newlines = if LINE { simd.newlines(&last) } else { 0 };
                (simd.classify(&last), rest.len().min(newlines.trailing_zeros() as usize))
            }
        };
        self.finish(count, carry.resolve(simd, classes, 64), len);
    }

    /// Stores the last block, of which `len` bytes count. A stop and a quote after them end every search.
    #[inline(always)]
    fn finish(&mut self, index: usize, block: BlockMasks, len: usize) {
        let end = 1 << len;
        let brackets =
            Brackets { opens: block.brackets.opens & (end - 1), closes: block.brackets.closes & (end - 1) };
        self.text[index][len] = 0;
        self.stops[index] = (block.stops | end).to_le_bytes();
        self.blocks[index] = Marks { quotes: block.quotes | end, brackets };
        self.len = index * 64 + len;
    }

    pub fn json(&self) -> &[u8] {
        &self.padded_text()[..self.len]
    }

    /// The text, a NUL, and enough of anything to read ahead.
    #[inline(always)]
    pub fn padded_text(&self) -> &[u8] {
        self.text.as_flattened()
    }

    #[inline(always)]
    pub fn stops(&self) -> Stops<'_> {
        Stops(self.stops.as_flattened())
    }

    /// The closing quote of the string that `at` is in, or else the end of the text.
    pub fn string_end(&self, at: usize) -> usize {
        let mut index = at / 64;
        let mut quotes = self.blocks[index].quotes & (!0 << (at % 64));
        while quotes == 0 {
            index += 1;
            quotes = self.blocks[index].quotes;
        }
        index * 64 + quotes.trailing_zeros() as usize
    }

    /// The bracket that closes the one at `open`. Square and curly are not told apart.
    #[inline(always)]
    pub fn container_end(&self, open: usize) -> Option<usize> {
        let blocks = &self.blocks[..self.len / 64 + 1];
        let mut index = open / 64;
        let (first, later) = (blocks[index].brackets, !1 << (open % 64));
        let mut brackets = Brackets { opens: first.opens & later, closes: first.closes & later };
        let mut depth = 1;
        loop {
            if let Some(bit) = brackets.close(&mut depth) {
                return Some(index * 64 + bit);
            }
            index += 1;
            brackets = blocks.get(index)?.brackets;
        }
    }

    /// Whether the first container nests deeper than `MAX_DEPTH`.
    #[inline(always)]
    pub fn is_too_deep(&self) -> bool {
        // The early exit is there to stop the compiler from vectorising this loop, which would slow it.
        // The loop may count a block that an earlier text left, and then at worst the exact test runs.
        let opens_many = || {
            let mut opens = 0;
            self.blocks[..self.len / 64 + 2].as_chunks::<2>().0.iter().any(|[first, second]| {
                opens += first.brackets.opens.count_ones() + second.brackets.opens.count_ones();
                opens > MAX_DEPTH
            })
        };
        // A shorter text cannot close what it opens, and so fails anyway.
        self.len > 2 * MAX_DEPTH as usize && opens_many() && self.is_really_too_deep()
    }

    #[inline(always)]
    fn is_really_too_deep(&self) -> bool {
        // Counting from one keeps the start of the text from looking like the end of the container.
        let mut depth = 1;
        for Marks { brackets, .. } in &self.blocks[..self.len / 64 + 1] {
            if brackets.exceed(depth, MAX_DEPTH + 1) {
                return true;
            }
            if brackets.close(&mut depth).is_some() {
                break;
            }
        }
        false
    }
}

/// Where a reader of strings must stop: at their quotes, at their rough bytes, and at the text's end.
#[derive(Clone, Copy)]
pub struct Stops<'a>(&'a [u8]);

impl Stops<'_> {
    /// A window always holds this many bits, and may hold a few more.
    const WINDOW: usize = 56;

    /// The stops from `at` on, as far as a word holds them.
    #[inline(always)]
    pub fn window(self, at: usize) -> u64 {
        let bytes = self.0[at / 8..at / 8 + 8].try_into().expect("the range is eight bytes");
        u64::from_le_bytes(bytes) >> (at % 8)
    }

    /// The first stop at or after `at`.
    #[inline(always)]
    pub fn next(self, mut at: usize) -> usize {
        let mut window = self.window(at);
        while window == 0 {
            at += Self::WINDOW;
            window = self.window(at);
        }
        at + window.trailing_zeros() as usize
    }
}
