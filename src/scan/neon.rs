//! The 64-bit Arm back end: four 16-byte vectors a block.

#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::simd::{Classes, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Simd for Neon {
    #[inline(always)]
    fn classify(self, block: &[u8; 64]) -> Classes {
        // SAFETY: `self` comes from `detect`, which found NEON.
        unsafe { classify(block) }
    }

    #[inline(always)]
    fn newlines(self, block: &[u8; 64]) -> u64 {
        // SAFETY: `self` comes from `detect`, which found NEON.
        unsafe { equal(load(block), b'\n') }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn classify(block: &[u8; 64]) -> Classes {
    let bytes = load(block);
    // Square and curly brackets differ in this one bit.
    let curly = bytes.map(|lane| vorrq_u8(lane, vdupq_n_u8(0x20)));
    Classes {
        quotes: equal(bytes, b'"'),
        backslashes: equal(bytes, b'\\'),
        opens: equal(curly, b'{'),
        closes: equal(curly, b'}'),

        unusual: bits(bytes.map(|lane| vcgtq_u8(vsubq_u8(lane, vdupq_n_u8(b' ')), vdupq_n_u8(b'~' - b' ')))),
    }
}

/// Vector `n` gets bytes `n`, `n + 4`, `n + 8` and so on, which is the order that `bits` needs.
#[inline]
#[target_feature(enable = "neon")]
fn load(block: &[u8; 64]) -> [uint8x16_t; 4] {
    // SAFETY: the load reads the block's 64 bytes, and needs no alignment.
    let uint8x16x4_t(a, b, c, d) = unsafe { vld4q_u8(block.as_ptr()) };
    [a, b, c, d]
}

#[inline]
#[target_feature(enable = "neon")]
fn equal(bytes: [uint8x16_t; 4], byte: u8) -> u64 {
    bits(bytes.map(|lane| vceqq_u8(lane, vdupq_n_u8(byte))))
}

/// NEON has no move-mask: shift one bit of each vector into a nibble, then narrow nibble pairs to bytes.
#[inline]
#[target_feature(enable = "neon")]
fn bits([a, b, c, d]: [uint8x16_t; 4]) -> u64 {
    let high_nibbles = vsriq_n_u8::<2>(vsriq_n_u8::<1>(d, c), vsriq_n_u8::<1>(b, a));
    let both_nibbles = vsriq_n_u8::<4>(high_nibbles, high_nibbles);
    vget_lane_u64::<0>(vreinterpret_u64_u8(vshrn_n_u16::<4>(vreinterpretq_u16_u8(both_nibbles))))
}
