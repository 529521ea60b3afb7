//! The x86-64 back end: two 32-byte vectors a block.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::simd::{Classes, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("pclmulqdq");
        present.then_some(Self(()))
    }
}

impl Simd for Avx2 {
    #[inline(always)]
    fn classify(self, block: &[u8; 64]) -> Classes {
        // SAFETY: `self` comes from `detect`, which found AVX2.
        unsafe { classify(block) }
    }

    #[inline(always)]
    fn newlines(self, block: &[u8; 64]) -> u64 {
        // SAFETY: `self` comes from `detect`, which found AVX2.
        unsafe { equal(load(block), b'\n') }
    }

    #[inline(always)]
    fn prefix_xor(self, bits: u64) -> u64 {
        // SAFETY: `self` comes from `detect`, which found carry-less multiplication.
        unsafe {
            let product = _mm_clmulepi64_si128(_mm_cvtsi64_si128(bits.cast_signed()), _mm_set1_epi8(-1), 0);
            _mm_cvtsi128_si64(product).cast_unsigned()
        }
    }

    #[inline(always)]
    fn prefetch_after(self, block: &[u8; 64]) {
        // SAFETY: a prefetch reads nothing, and ignores an address that is not mapped.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(block.as_ptr().wrapping_add(2048).cast()) }
    }

    #[inline(always)]
    fn accelerate_with<A, B, C, D, E, R>(
        self,
        a: A,
        b: B,
        c: C,
        d: D,
        e: E,
        work: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,pclmulqdq")]
        fn call<A, B, C, D, E, R>(a: A, b: B, c: C, d: D, e: E, work: impl FnOnce(A, B, C, D, E) -> R) -> R {
            work(a, b, c, d, e)
        }
        // SAFETY: `self` comes from `detect`, which found each of these features.
        unsafe { call(a, b, c, d, e, work) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn classify(block: &[u8; 64]) -> Classes {
    let [low, high] = load(block);
    let space = _mm256_set1_epi8(0x20);
    // Square and curly brackets differ in this one bit.
    let curly = [_mm256_or_si256(low, space), _mm256_or_si256(high, space)];
    // The comparison is signed, so after adding 1, DEL and all above it are below `!` too.
    let unusual =
        |bytes| _mm256_cmpgt_epi8(_mm256_set1_epi8(0x21), _mm256_add_epi8(bytes, _mm256_set1_epi8(1)));
    Classes {
        quotes: equal([low, high], b'"'),
        backslashes: equal([low, high], b'\\'),
        opens: equal(curly, b'{'),
        closes: equal(curly, b'}'),
        unusual: bits(unusual(low), unusual(high)),
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(block: &[u8; 64]) -> [__m256i; 2] {
    // SAFETY: each load reads 32 of the block's 64 bytes, and needs no alignment.
    unsafe { [_mm256_loadu_si256(block.as_ptr().cast()), _mm256_loadu_si256(block[32..].as_ptr().cast())] }
}

#[inline]
#[target_feature(enable = "avx2")]
fn equal([low, high]: [__m256i; 2], byte: u8) -> u64 {
    let wanted = _mm256_set1_epi8(byte.cast_signed());
    bits(_mm256_cmpeq_epi8(low, wanted), _mm256_cmpeq_epi8(high, wanted))
}

#[inline]
#[target_feature(enable = "avx2")]
fn bits(low: __m256i, high: __m256i) -> u64 {
    u64::from(_mm256_movemask_epi8(low).cast_unsigned())
        | u64::from(_mm256_movemask_epi8(high).cast_unsigned()) << 32
}
