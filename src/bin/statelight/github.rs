//! `-o github`: the workflow commands that GitHub Actions shows as annotations beside the code.

use std::fmt;

use statelight::Diagnostic;

use crate::text::printable;

#[derive(Clone, Copy)]
pub enum AnnotationLevel {
    Error,
    Warning,
    Notice,
}

pub struct Annotation<'a> {
    pub level: AnnotationLevel,
    pub title: &'a str,
    pub file: &'a str,
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// May have several lines.
    pub message: String,
}

impl<'a> Annotation<'a> {
    pub fn of(diagnostic: &'a Diagnostic, level: AnnotationLevel, title: &'a str) -> Self {
        let help = diagnostic.help().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        Self {
            level,
            title,
            file: diagnostic.file(),
            line: diagnostic.line(),
            column: diagnostic.column(),
            message: format!("{}{help}", diagnostic.message()),
        }
    }
}

impl fmt::Display for Annotation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = match self.level {
            AnnotationLevel::Error => "error",
            AnnotationLevel::Warning => "warning",
            AnnotationLevel::Notice => "notice",
        };
        // GitHub finds a file only by its plain path in the repository.
        write!(f, "::{command} file={}", as_property(self.file.trim_start_matches("./")))?;
        self.line.iter().try_for_each(|line| write!(f, ",line={line}"))?;
        self.column.iter().try_for_each(|column| write!(f, ",col={column}"))?;
        write!(f, ",title={}::{}", as_property(self.title), as_data(&self.message))
    }
}

/// One line, so that no text can start a command of its own.
fn as_data(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| printable(line).replace('%', "%25"))).join("%0A")
}

fn as_property(text: &str) -> String {
    as_data(text).replace(':', "%3A").replace(',', "%2C")
}
