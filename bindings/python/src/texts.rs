//! Columns of text. Writing them is most of what `Rules.verdicts` adds to the library's work.

use std::marker::PhantomData;

use arrow_array::builder::LargeStringBuilder;

/// Enough for a time, and for most names and reasons.
const USUAL_LEN: usize = 24;
/// Past this a guess could reserve much that is never used.
const MAX_RESERVED: usize = 1 << 20;

/// With room for about `count` values.
pub fn builder(count: usize) -> LargeStringBuilder {
    let count = count.min(MAX_RESERVED);
    LargeStringBuilder::with_capacity(count, USUAL_LEN * count)
}

#[inline(always)]
pub fn append<T: AsRef<str>, F: FnOnce() -> Option<T>>(column: &mut LargeStringBuilder, value: F) {
    // Borrowed, since moving a value that was just written field by field stalls the processor.
    column.append_option(value().as_ref().map(|text| Text::<F>(text.as_ref(), PhantomData)));
}

/// A type for each caller, so that each gets its own copy of the builder's code, inlined.
struct Text<'a, Caller>(&'a str, PhantomData<Caller>);

impl<Caller> AsRef<str> for Text<'_, Caller> {
    fn as_ref(&self) -> &str {
        self.0
    }
}
