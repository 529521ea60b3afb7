//! From the text of rule files to a typed AST.

pub mod ast;
mod diagnostic;
mod light;
mod number;
mod source;

pub use diagnostic::Diagnostic;
pub use light::Light;
pub use number::Number;
pub use source::{Source, Span};
