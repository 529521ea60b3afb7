//! The one place where the vector back end is chosen.

use std::sync::LazyLock;

use super::portable::Portable;
use super::simd::{Simd, SimdTask};

/// A back end that this processor can run.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(super::neon::Neon),
}

impl Backend {
    /// From slowest to fastest.
    pub fn available() -> Vec<Backend> {
        let backends = [
            Some(Backend::Portable),
            #[cfg(target_arch = "x86_64")]
            super::avx2::Avx2::detect().map(Backend::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            super::neon::Neon::detect().map(Backend::Neon),
        ];
        backends.into_iter().flatten().collect()
    }

    /// The one that `STATELIGHT_SIMD` names, if the processor has it, or else the fastest.
    pub fn chosen() -> Backend {
        static CHOSEN: LazyLock<Backend> = LazyLock::new(|| {
            let wanted = std::env::var("STATELIGHT_SIMD").unwrap_or_default();
            let available = Backend::available();
            *available
                .iter()
                .find(|backend| backend.name() == wanted)
                .unwrap_or(&available[available.len() - 1])
        });
        *CHOSEN
    }

    pub fn name(self) -> &'static str {
        match self {
            Backend::Portable => "scalar",
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Backend::Neon(_) => "neon",
        }
    }

    #[inline(always)]
    pub(crate) fn run<T: SimdTask>(self, task: T) -> T::Output {
        match self {
            Backend::Portable => accelerated(Portable, task),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(simd) => accelerated(simd, task),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Backend::Neon(simd) => accelerated(simd, task),
        }
    }
}

#[inline(always)]
fn accelerated<S: Simd, T: SimdTask>(simd: S, task: T) -> T::Output {
    simd.accelerate(
        #[inline(always)]
        || task.run(simd),
    )
}

#[cfg(test)]
mod tests {
    use super::Backend;
    use crate::scan::simd::{Classes, Simd, SimdTask};

    struct Classify<'a>(&'a [u8; 64]);

    impl SimdTask for Classify<'_> {
        type Output = (Classes, u64, u64);

        fn run<S: Simd>(self, simd: S) -> Self::Output {
            let classes = simd.classify(self.0);
            (classes, simd.newlines(self.0), simd.prefix_xor(classes.unusual))
        }
    }

    #[test]
    fn every_back_end_agrees_with_an_obvious_loop() {
        for (first, stride) in (0..=255u8).flat_map(|first| [0, 1, 37].map(|stride| (first, stride))) {
            let block = std::array::from_fn(|i| first.wrapping_add((i as u8).wrapping_mul(stride)));
            let mask =
                |wanted: fn(u8) -> bool| (0..64).filter(|&i| wanted(block[i])).map(|i| 1u64 << i).sum();
            let classes = Classes {
                quotes: mask(|byte| byte == b'"'),
                backslashes: mask(|byte| byte == b'\\'),
                opens: mask(|byte| b"{[".contains(&byte)),
                closes: mask(|byte| b"}]".contains(&byte)),
                unusual: mask(|byte| !(0x20..0x7F).contains(&byte)),
            };
            let parity =
                (0..64).map(|i| u64::from((classes.unusual << (63 - i)).count_ones() % 2) << i).sum();
            for backend in Backend::available() {
                assert_eq!(
                    backend.run(Classify(&block)),
                    (classes, mask(|byte| byte == b'\n'), parity),
                    "{backend:?}"
                );
            }
        }
    }
}
