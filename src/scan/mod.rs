//! Turns JSON, 64 bytes at a time, into bit masks of its quotes and brackets.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
mod block;

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod nesting;
mod portable;
mod scanned;
mod simd;

pub use backend::Backend;
pub use nesting::{MAX_DEPTH, Nesting};
pub use scanned::{READ_AHEAD, Scanned, Stops};
pub use simd::{Simd, SimdTask};
