//! The back end for any processor: eight bytes at a time in a 64-bit word.

use super::simd::{Classes, Simd};

#[derive(Clone, Copy)]
pub struct Portable;

const ONES: u64 = 0x0101_0101_0101_0101;
const LOW_BITS: u64 = ONES * 0x7F;

/// Sets the high bit of each byte of `word` that is `byte`; the other bits mean nothing.
#[inline(always)]
fn equal(word: u64, byte: u8) -> u64 {
    let difference = word ^ (ONES * u64::from(byte));
    !(((difference & LOW_BITS) + LOW_BITS) | difference)
}

/// The high bits that `class` sets in the bytes of `block`.
#[inline(always)]
fn mask(block: &[u8; 64], class: impl Fn(u64) -> u64) -> u64 {
    block.as_chunks::<8>().0.iter().rev().fold(0, |mask, &bytes| {
        let high_bits = class(u64::from_le_bytes(bytes)) & !LOW_BITS;
        mask << 8 | high_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56
    })
}

impl Simd for Portable {
    #[inline(always)]
    fn classify(self, block: &[u8; 64]) -> Classes {
        Classes {
            quotes: mask(block, |word| equal(word, b'"')),
            backslashes: mask(block, |word| equal(word, b'\\')),
            opens: mask(block, |word| equal(word | (ONES * 0x20), b'{')),
            closes: mask(block, |word| equal(word | (ONES * 0x20), b'}')),
            unusual: mask(block, |word| {
                word | !((word & LOW_BITS) + ONES * 0x60) | ((word & LOW_BITS) + ONES)
            }),
        }
    }

    #[inline(always)]
    fn newlines(self, block: &[u8; 64]) -> u64 {
        mask(block, |word| equal(word, b'\n'))
    }
}
