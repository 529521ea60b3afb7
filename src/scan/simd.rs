//! What each back end provides, and the form of work that can run on any of them.

/// Which bytes of a block are of each class, one bit a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Classes {
    pub quotes: u64,
    pub backslashes: u64,
    /// `{` and `[`
    pub opens: u64,
    /// `}` and `]`
    pub closes: u64,
    /// Bytes that are not printable ASCII.
    pub unusual: u64,
}

/// A back end. Having a value of it proves that the processor has its instructions.
pub trait Simd: Copy {
    fn classify(self, block: &[u8; 64]) -> Classes;

    /// The bytes that are a line feed.
    fn newlines(self, block: &[u8; 64]) -> u64;

    /// Each bit becomes the parity of itself and all below it.
    #[inline(always)]
    fn prefix_xor(self, bits: u64) -> u64 {
        [1, 2, 4, 8, 16, 32].into_iter().fold(bits, |bits, shift| bits ^ (bits << shift))
    }

    /// Hints that the memory some way after `block` is next, as it is in a file of resources.
    #[inline(always)]
    fn prefetch_after(self, _block: &[u8; 64]) {}

    /// Calls `work`, which must be `#[inline(always)]`, compiled for this back end's instructions.
    /// Arguments travel in registers, where a closure's captures would travel through memory.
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
        work(a, b, c, d, e)
    }

    /// The same, without arguments.
    #[inline(always)]
    fn accelerate<R>(self, work: impl FnOnce() -> R) -> R {
        self.accelerate_with(
            (),
            (),
            (),
            (),
            (),
            #[inline(always)]
            |(), (), (), (), ()| work(),
        )
    }
}

/// Work that is generic over the back end. Its `run` must be `#[inline(always)]`.
pub trait SimdTask {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}
