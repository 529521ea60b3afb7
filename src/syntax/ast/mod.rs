//! The typed AST. Names are resolved and literals checked, so later stages cannot fail on it.

mod path;
mod rule_set;
mod test;

pub use path::*;
pub use rule_set::*;
pub use test::*;
