//! What a run has found, as lines to print and as JUnit cases.

use miette::Severity;
use statelight::Group;
use statelight::ruletest::{TestEnding, TestResult};

use crate::github::{Annotation, AnnotationLevel};
use crate::junit::{CaseEnding, Cases};
use crate::report;
use crate::text::printable;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum TestOutput {
    /// For people
    #[default]
    Text,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Default)]
pub struct TestLog {
    output: TestOutput,
    pub passed: usize,
    pub failed: usize,
    pub errors: usize,
    /// Safe to print as they are.
    pub lines: Vec<String>,
    pub cases: Cases,
}

impl TestLog {
    pub fn new(output: TestOutput) -> Self {
        Self { output, ..Self::default() }
    }

    /// An error also goes to standard error.
    pub fn add(&mut self, result: &TestResult) {
        let TestResult { file, line, name, ending, .. } = result;
        let at_case = |message| Annotation {
            level: AnnotationLevel::Error,
            title: name,
            file,
            line: *line,
            column: None,
            message,
        };
        let annotation = match ending {
            TestEnding::Passed => {
                self.passed += 1;
                return self.cases.push(file, name, CaseEnding::Passed);
            }
            TestEnding::Failed(lines) => {
                self.failed += 1;
                let details = lines.join("\n");
                self.cases.push(file, name, CaseEnding::Failed(&details));
                if self.output == TestOutput::Text {
                    self.say(&format!("FAILED {file}: {name}"));
                    lines.iter().for_each(|line| self.say(format!("  {line}").trim_end()));
                    self.say("");
                }
                at_case(details)
            }
            TestEnding::Error(message) => {
                self.errors += 1;
                report::error(message);
                self.cases.push(file, name, CaseEnding::Error(message));
                at_case(message.clone())
            }
            TestEnding::BadRules(diagnostic) => {
                self.errors += 1;
                report::diagnostic(diagnostic, Severity::Error);
                self.cases.push(file, name, CaseEnding::Error(&diagnostic.to_string()));
                Annotation::of(diagnostic, AnnotationLevel::Error, "invalid")
            }
        };
        self.lines.extend((self.output == TestOutput::Github).then(|| annotation.to_string()));
    }

    /// A group that decided no case.
    pub fn add_unreached(&mut self, group: Group<'_>, is_failure: bool) {
        let (file, line, title) =
            (group.file(), group.line(), &format!("{} in {}", group.state(), group.rules()));
        let (name, cause) = (format!("{file}:{line}: {title}"), "no test case reaches this group");
        if is_failure {
            self.cases.push(file, &name, CaseEnding::Failed(cause));
        }
        let level = if is_failure { AnnotationLevel::Error } else { AnnotationLevel::Warning };
        let annotation =
            Annotation { level, title, file, line: Some(line), column: None, message: cause.into() };
        match self.output {
            TestOutput::Text => self.say(&format!("not reached: {name}")),
            TestOutput::Github => self.lines.push(annotation.to_string()),
        }
    }

    pub fn say(&mut self, line: &str) {
        self.lines.push(printable(line).into_owned());
    }
}
