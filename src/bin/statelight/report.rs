//! Errors, warnings and notes on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource, Report, Severity,
};
use statelight::{Diagnostic, is_unprintable};

use crate::text::{printable, takes_colour};

/// A longer line, as in minified JSON, is no help to look at.
const MAX_EXCERPT: usize = 500;

pub fn error(message: impl Display) {
    emit(&format!("error: {}\n", printable(&message.to_string())));
}

pub fn warning(message: impl Display) {
    emit(&format!("warning: {}\n", printable(&message.to_string())));
}

pub fn note(message: impl Display) {
    emit(&format!("note: {}\n", printable(&message.to_string())));
}

/// A line with no label.
#[cfg(feature = "cluster")]
pub fn line(message: impl Display) {
    emit(&format!("{}\n", printable(&message.to_string())));
}

/// Describes the first bad records, and counts the rest.
#[derive(Default)]
pub struct BadRecords(usize);

impl BadRecords {
    pub const SHOWN: usize = 20;

    /// Adds `count` of them. `messages` describes them all, or at least the first `SHOWN`.
    pub fn add(&mut self, count: usize, messages: impl IntoIterator<Item = String>) {
        messages.into_iter().take(Self::SHOWN.saturating_sub(self.0)).for_each(error);
        if (self.0..self.0 + count).contains(&Self::SHOWN) {
            error("further bad records are only counted");
        }
        self.0 += count;
    }

    pub fn count(&self) -> usize {
        self.0
    }

    pub fn finish(&self) {
        if self.0 > 1 {
            error(format_args!("{} bad records", self.0));
        }
    }
}

pub fn diagnostic(diagnostic: &Diagnostic, severity: Severity) {
    emit(&render(diagnostic, severity, takes_colour(&io::stderr())));
}

fn emit(text: &str) {
    // With standard error closed there is nowhere left to complain.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// A diagnostic with its file, line and column, the underlined text and the likely fix.
pub fn render(diagnostic: &Diagnostic, severity: Severity, colour: bool) -> String {
    let label = if severity == Severity::Error { "error" } else { "warning" };
    labelled(label, diagnostic, colour)
}

/// The same, after any label.
pub fn labelled(label: &str, diagnostic: &Diagnostic, colour: bool) -> String {
    let place = diagnostic.line().zip(diagnostic.column()).map(|(line, column)| format!(":{line}:{column}"));
    let heading = format!("{}{}: {}", diagnostic.file(), place.unwrap_or_default(), diagnostic.message());
    let mut text = format!("{label}: {}\n", printable(&heading));
    text.extend(excerpt(diagnostic, colour));
    text.extend(diagnostic.help().map(|help| format!("  help: {}\n", printable(help))));
    text
}

fn excerpt(diagnostic: &Diagnostic, colour: bool) -> Option<String> {
    let (source, range) = diagnostic.excerpt()?;
    let start = source[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
    let line = source[start..].lines().next()?;
    if line.len() > MAX_EXCERPT {
        return None;
    }
    // Each hidden character keeps its length, so that the range still holds.
    let hide = |character: char| character != '\t' && is_unprintable(character);
    let shown: String =
        line.chars().map(|c| if hide(c) { "?".repeat(c.len_utf8()) } else { c.into() }).collect();
    let before = "\n".repeat(diagnostic.line()? - 1);
    let offset = |at: usize| before.len() + (at - start).min(line.len());
    let report =
        MietteDiagnostic::new("").with_label(LabeledSpan::underline(offset(range.start)..offset(range.end)));
    let report = Report::new(report).with_source_code(NamedSource::new("", format!("{before}{shown}\n")));
    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let mut text = String::new();
    GraphicalReportHandler::new_themed(theme).render_report(&mut text, &*report).ok()?;
    // The heading already names the file and the fault, so only the source line and its underline stay.
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    let [.., source, underline, _border] = lines[..] else { return None };
    Some(format!("{source}\n{underline}\n"))
}
