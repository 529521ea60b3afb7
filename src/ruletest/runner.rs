//! Finds test files, loads their rules and runs their cases.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::file::{TestCase, TestFile};
use super::result::{TestEnding, TestResult};
use super::suite::Suite;
use crate::engine::{Group, Rules};
use crate::input::Inputs;
use crate::syntax::Diagnostic;

/// Runs test files. Those that name the same rules share them, so that their coverage adds up.
///
/// ```
/// let mut runner = statelight::ruletest::TestRunner::default();
/// assert_eq!(runner.run("examples/crossplane").len(), 2);
/// ```
#[derive(Debug, Default)]
pub struct TestRunner {
    rules: Vec<PathBuf>,
    builtin: bool,
    /// By canonical paths, and whether the built-in packs stand behind them.
    suites: BTreeMap<(Vec<PathBuf>, bool), Suite>,
    warnings: Vec<Diagnostic>,
}

impl TestRunner {
    /// Tests these rule files and folders in place of each test file's `rules`, unless there are none.
    ///
    /// ```
    /// let mut runner = statelight::ruletest::TestRunner::default();
    /// runner.set_rules(["examples/example-2.yaml"]).run("examples/crossplane");
    /// assert!(runner.coverage().all(|(group, _)| group.file() == "examples/example-2.yaml"));
    /// ```
    pub fn set_rules(&mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> &mut Self {
        self.rules = paths.into_iter().map(Into::into).collect();
        self
    }

    /// With true, puts the built-in packs behind the rules under test, as if each test file had `builtin: true`.
    ///
    /// ```
    /// let mut runner = statelight::ruletest::TestRunner::default();
    /// let results = runner.set_builtin(true).run("examples/crossplane");
    /// assert!(matches!(results[0].ending, statelight::ruletest::TestEnding::Passed));
    /// ```
    pub fn set_builtin(&mut self, builtin: bool) -> &mut Self {
        self.builtin = builtin;
        self
    }

    /// Runs the test file at `path`, or those in the folder there, which may hold rules and resources too.
    /// There is a result for each case, and one for each file that cannot be run. So there is always at least one.
    ///
    /// ```
    /// use statelight::ruletest::{TestEnding, TestRunner};
    ///
    /// let results = TestRunner::default().run("packs");
    /// assert!(matches!(&results[0].ending, TestEnding::Error(message) if message.contains("no test file")));
    /// ```
    pub fn run(&mut self, path: impl AsRef<Path>) -> Vec<TestResult> {
        let mut results = Vec::new();
        for input in Inputs::find(&[&path]).inputs {
            match TestFile::read(&input) {
                Ok(None) => {}
                Ok(Some(file)) => results.extend(self.run_file(&input.name, &file)),
                Err(cause) => results.push(unreadable(&input.name, cause)),
            }
        }
        if results.is_empty() {
            let cause =
                "the folder has no test file, which is one named *.test.yaml or with the root key `tests`";
            results.push(unreadable(&path.as_ref().display().to_string(), cause));
        }
        results
    }

    /// Each group of the rules tested so far, with whether it decided a case. The built-in packs are left out.
    ///
    /// ```
    /// let mut runner = statelight::ruletest::TestRunner::default();
    /// runner.run("examples/crossplane");
    /// assert_eq!(runner.coverage().filter(|&(_, is_reached)| is_reached).count(), 1);
    /// ```
    pub fn coverage(&self) -> impl Iterator<Item = (Group<'_>, bool)> {
        self.suites.values().flat_map(Suite::coverage)
    }

    /// The warnings from loading the rules tested so far.
    ///
    /// ```
    /// let mut runner = statelight::ruletest::TestRunner::default();
    /// runner.run("examples/crossplane");
    /// assert!(runner.warnings().is_empty());
    /// ```
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    fn run_file(&mut self, name: &str, file: &TestFile) -> Vec<TestResult> {
        let suite = match self.suite_of(file) {
            Ok(suite) => suite,
            Err(diagnostic) => return vec![of_whole_file(name, TestEnding::BadRules(diagnostic))],
        };
        let clock = SystemTime::now();
        let run_case = |case: &TestCase| {
            let ending = match suite.check(case, case.now.unwrap_or(clock)) {
                Ok(lines) if lines.is_empty() => TestEnding::Passed,
                Ok(lines) => TestEnding::Failed(lines),
                Err(cause) => TestEnding::Error(format!("{name}: {}: {cause}", case.name)),
            };
            TestResult { file: name.to_owned(), line: case.line, name: case.name.clone(), ending }
        };
        file.cases.iter().map(run_case).collect()
    }

    fn suite_of(&mut self, file: &TestFile) -> Result<&mut Suite, Diagnostic> {
        let paths = if self.rules.is_empty() { &file.rules } else { &self.rules };
        let builtin = self.builtin || file.builtin;
        // A path that does not resolve fails to load, with a better error than this would give.
        let canonical = paths.iter().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone()));
        Ok(match self.suites.entry((canonical.collect(), builtin)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let own = (!paths.is_empty()).then(|| Rules::from_paths(paths)).transpose()?;
                self.warnings.extend(own.iter().flat_map(Rules::warnings).cloned());
                entry.insert(Suite::new(own, builtin))
            }
        })
    }
}

fn unreadable(file: &str, cause: impl Display) -> TestResult {
    of_whole_file(file, TestEnding::Error(format!("{file}: {cause}")))
}

fn of_whole_file(file: &str, ending: TestEnding) -> TestResult {
    TestResult { file: file.to_owned(), line: None, name: file.to_owned(), ending }
}
