//! The stages, put together behind the public types.

mod chains;
mod condition;
mod decoder;
mod evaluator;
mod json;
mod probe;
mod rules;
mod verdict;

pub use condition::Condition;
pub use evaluator::Evaluator;
pub(crate) use probe::probe_values;
#[cfg(feature = "internals")]
pub use probe::select;
pub use rules::{Group, Rules};
pub use verdict::Verdict;
