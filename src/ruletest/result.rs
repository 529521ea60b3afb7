//! What comes of a test.

use crate::syntax::Diagnostic;

/// What came of one case, or of a test file that could not be run.
///
/// ```
/// let result = statelight::ruletest::TestRunner::default().run("examples/crossplane").remove(0);
/// assert!(result.file.ends_with(".yaml") && result.line.is_some());
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestResult {
    /// The test file.
    pub file: String,
    /// The line of the case, from 1. Cases that are listed in brackets have none.
    pub line: Option<usize>,
    /// The name of the case, or else of the file.
    pub name: String,
    /// How it ended.
    pub ending: TestEnding,
}

/// How a test ended.
///
/// ```
/// use statelight::ruletest::{TestEnding, TestRunner};
///
/// let results = TestRunner::default().run("absent.test.yaml");
/// assert!(matches!(&results[0].ending, TestEnding::Error(message) if message.starts_with("absent.test.yaml: ")));
/// ```
#[derive(Clone, Debug)]
pub enum TestEnding {
    /// Each resource got the expected verdict.
    Passed,
    /// Some did not. The lines say what differed, and then explain the verdict.
    Failed(Vec<String>),
    /// The test file, or the resources of the case, could not be read. The message names which.
    Error(String),
    /// The rules under test could not be loaded, so none of the file's cases ran.
    BadRules(Diagnostic),
}
