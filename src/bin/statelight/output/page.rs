//! Rendered verdicts that have not been written yet.

use std::io::Write;

use statelight::{Error, Light, Verdict};

use super::{Output, Tally, table};
use crate::text::{json_string, printable};

/// How many bad records are described on standard error. The rest are counted.
pub(super) const SHOWN_ERRORS: usize = 20;

pub struct Page {
    output: Output,
    /// The output itself; for a table, its cells.
    pub text: Vec<u8>,
    pub(super) tally: Tally,
    pub(super) errors: Vec<String>,
    pub(super) error_count: usize,
}

impl Page {
    pub fn new(output: Output) -> Self {
        Self { output, text: Vec::new(), tally: Tally::default(), errors: Vec::new(), error_count: 0 }
    }

    pub fn has_errors(&self) -> bool {
        self.error_count > 0
    }

    /// Adds what a reader of `file` gave.
    #[inline]
    pub fn push(&mut self, file: &str, result: &Result<Verdict<'_>, Error>) {
        match result {
            Ok(verdict) => self.push_verdict(verdict),
            Err(error) => self.push_error(file, Some((error.line(), error.column())), error.message()),
        }
    }

    #[inline]
    pub fn push_verdict(&mut self, verdict: &Verdict<'_>) {
        match self.output {
            Output::Table => table::with_cells(verdict, |cells| self.push_row(verdict, cells)),
            _ => self.push_row(verdict, &[]),
        }
    }

    /// As `push_verdict`, but a table shows these cells, each in the colour of its light.
    #[inline]
    pub fn push_row(&mut self, verdict: &Verdict<'_>, cells: &[(&str, Option<Light>)]) {
        self.tally.add(verdict.state(), verdict.light(), 1);
        match self.output {
            Output::Summary => return,
            Output::State => self.text.extend_from_slice(printable(verdict.state()).as_bytes()),
            Output::Table => table::write_cells(cells, &mut self.text),
            Output::Json => verdict.write_json(&mut self.text),
        }
        self.text.push(b'\n');
    }

    /// Adds a bad record, which may have a line and column.
    #[cold]
    pub fn push_error(&mut self, file: &str, place: Option<(u64, u64)>, message: &str) {
        if self.output == Output::State {
            self.text.extend_from_slice(b"Invalid\n");
        }
        self.describe_error(file, place, message);
    }

    /// Adds a file that cannot be opened. It is no record, so `-o state` has no line for it.
    pub fn push_unreadable(&mut self, file: &str, message: &str) {
        self.describe_error(file, None, message);
    }

    fn describe_error(&mut self, file: &str, place: Option<(u64, u64)>, message: &str) {
        self.error_count += 1;
        if self.errors.len() < SHOWN_ERRORS {
            let place = place.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
            let help =
                if message.contains("is larger than the limit") { " (--max-size raises it)" } else { "" };
            self.errors.push(format!("{file}{place}: {message}{help}"));
        }
        if self.output == Output::Json {
            let (message, file) = (json_string(message), json_string(file));
            let line = place.map(|(line, _)| format!(r#","line":{line}"#)).unwrap_or_default();
            writeln!(self.text, r#"{{"error":{message},"file":{file}{line}}}"#)
                .expect("a Vec takes any bytes");
        }
    }
}
