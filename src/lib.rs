//! Statelight tells whether a resource is Online, Warning, Offline or Unknown.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]

mod syntax;

pub use syntax::{Diagnostic, Light};

/// The stages, for tests, fuzzers and benchmarks. Outside the compatibility promise.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::syntax::{Number, Parsed, Source, Span, ast, load, parse, parse_path};
}
