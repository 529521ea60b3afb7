//! The reader on arbitrary bytes: no panic, and the same results for any read sizes and in batches.
//!
//! The input is four bytes of settings and then the stream, so that real files make good seeds.

#![no_main]

#[path = "../../tests/input/support.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod support;

use statelight::Format;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[flags, first, second, third], input)) = data.split_first_chunk() else { return };
    let format = [Format::Detect, Format::Detect, Format::Json, Format::Yaml][usize::from(flags & 3)];
    let max_size = if flags & 4 == 0 { 1 << 20 } else { 16 << (flags >> 5) };
    let mut evaluator = support::evaluator();
    evaluator.set_strict(flags & 8 != 0).set_max_size(max_size);
    support::read_in(
        &mut evaluator,
        input,
        format,
        &[first, second, third].map(|size| usize::from(size) + 1),
    );
});
