//! What a run has found, as lines to print and as JUnit cases.

use statelight::Diagnostic;

use crate::exit;
use crate::github::{Annotation, Level};
use crate::junit::{Cases, Ending};
use crate::text::printable;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Output {
    /// For people
    #[default]
    Text,
    /// Annotations for GitHub Actions
    Github,
}

/// What a result is about: a case, a group of the rules, or a whole test file.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub file: &'a str,
    pub line: Option<usize>,
    pub name: &'a str,
}

#[derive(Default)]
pub struct Results {
    output: Output,
    pub passed: usize,
    pub failed: usize,
    pub errors: usize,
    /// Safe to print as they are.
    pub lines: Vec<String>,
    pub cases: Cases,
}

impl Results {
    pub fn new(output: Output) -> Self {
        Self { output, ..Self::default() }
    }

    pub fn pass(&mut self, case: Subject<'_>) {
        self.passed += 1;
        self.cases.push(case.file, case.name, Ending::Passed);
    }

    pub fn fail(&mut self, case: Subject<'_>, faults: &[String]) {
        self.failed += 1;
        let details = faults.join("\n");
        self.cases.push(case.file, case.name, Ending::Failed(&details));
        if self.output == Output::Github {
            return self.annotate(case, Level::Error, details);
        }
        self.say(&format!("FAILED {}: {}", case.file, case.name));
        faults.iter().for_each(|line| self.say(format!("  {line}").trim_end()));
        self.say("");
    }

    /// The error also goes to standard error.
    pub fn error(&mut self, subject: Subject<'_>, error: &anyhow::Error) {
        exit::failure(error);
        self.errors += 1;
        let message = format!("{error:#}");
        self.cases.push(subject.file, subject.name, Ending::Error(&message));
        match (self.output, error.downcast_ref::<Diagnostic>()) {
            (Output::Text, _) => {}
            (Output::Github, Some(fault)) => {
                self.lines.push(Annotation::of(fault, Level::Error, "invalid").to_string())
            }
            (Output::Github, None) => self.annotate(subject, Level::Error, message),
        }
    }

    /// A group that decided no case.
    pub fn unreached(&mut self, group: Subject<'_>, is_failure: bool) {
        let name = format!("{}:{}: {}", group.file, group.line.unwrap_or_default(), group.name);
        let cause = "no test case reaches this group";
        if is_failure {
            self.cases.push(group.file, &name, Ending::Failed(cause));
        }
        let level = if is_failure { Level::Error } else { Level::Warning };
        match self.output {
            Output::Text => self.say(&format!("not reached: {name}")),
            Output::Github => self.annotate(group, level, cause.to_owned()),
        }
    }

    pub fn say(&mut self, line: &str) {
        self.lines.push(printable(line).into_owned());
    }

    fn annotate(&mut self, Subject { file, line, name }: Subject<'_>, level: Level, message: String) {
        self.lines.push(Annotation { level, title: name, file, line, column: None, message }.to_string());
    }
}
