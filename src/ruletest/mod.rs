//! Runs rule test files, as `statelight test` does. `docs/testing-rules.md` describes them.
//!
//! ```
//! use statelight::ruletest::{TestEnding, TestRunner};
//!
//! let mut runner = TestRunner::default();
//! for result in runner.run("examples/crossplane") {
//!     assert!(matches!(result.ending, TestEnding::Passed), "{result:?}");
//! }
//! assert!(runner.coverage().all(|(_, is_reached)| is_reached));
//! ```

mod expect;
mod file;
mod result;
mod runner;
mod suite;

pub use result::{TestEnding, TestResult};
pub use runner::TestRunner;
