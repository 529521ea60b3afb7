//! Diagnostics for YAML that is invalid or past a limit.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::syntax::limits::{FILE_BYTES, MIB, NODES, YAML_DEPTH};
use crate::syntax::suggest::{in_words, odd_space, write_code};
use crate::syntax::{Diagnostic, Source, Span};

pub fn too_many_nodes(span: &Span) -> Diagnostic {
    Diagnostic::at(
        span,
        format!("the file passes the limit of {NODES} YAML nodes, counting what aliases repeat"),
    )
}

pub fn too_much_text(span: &Span) -> Diagnostic {
    let limit = FILE_BYTES / MIB;
    Diagnostic::at(span, format!("the file passes the limit of {limit} MiB, counting what aliases repeat"))
}

pub fn too_deep(span: &Span) -> Diagnostic {
    Diagnostic::at(span, format!("the YAML is nested deeper than the limit of {YAML_DEPTH}"))
}

/// Why reading `yaml`, which is the source's text or as long, stopped at `stop`.
pub fn invalid(source: &Arc<Source>, yaml: &str, cause: &serde_yaml::Error, stop: usize) -> Diagnostic {
    // serde_yaml has the same limit, and can meet it first.
    if cause.to_string().starts_with("recursion limit") {
        return too_deep(&source.span(stop..stop));
    }
    // The reader may have lost its way before it came to the fault itself.
    let error =
        serde_yaml::Deserializer::from_str(yaml).find_map(|document| IgnoredAny::deserialize(document).err());
    let Some(error) = error else {
        return Diagnostic::at(&source.span(stop..stop), "cannot read the YAML here")
            .with_help("if there is a tag or a `?` here, write it without");
    };

    // libyaml writes "PROBLEM at PLACE, while CONTEXT at PLACE", and a bad character's offset only there.
    let report = error.to_string();
    let problem = [" at line ", " at position ", ", while "]
        .iter()
        .fold(report.as_str(), |report, mark| report.split(mark).next().unwrap_or(report));
    let offset = report.split_once(" at position ").and_then(|(_, offset)| offset.parse().ok());
    let offset = offset.or(error.location().map(|location| location.index())).unwrap_or(stop);

    let text = source.text.as_str();
    if report.contains("while scanning a quoted scalar") && problem.starts_with("found unexpected") {
        let quote = text[stop..].find(['\'', '"']).map_or(0, |found| stop + found);
        return Diagnostic::at(&source.span(quote..line_end(text, quote)), "this quote is not closed");
    }
    let start = (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let (before, after) = (&text[line_start..start], &text[start..line_end(text, start)]);
    let word = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let span = source.span(start..start + word.len().max(after.chars().next().map_or(0, char::len_utf8)));
    let diagnostic = Diagnostic::at(&span, format!("invalid YAML: {problem}"));
    // libyaml often notices a fault only on the line after it.
    let line_before = text[..line_start].lines().next_back().unwrap_or_default();
    let odd = [line_before, before, after].into_iter().find_map(odd_space);
    match odd.or_else(|| likely_fix(&report, before, after)) {
        Some(fix) => diagnostic.with_help(fix),
        None => diagnostic,
    }
}

fn line_end(text: &str, from: usize) -> usize {
    text[from..].find(['\n', '\r']).map_or(text.len(), |found| from + found)
}

/// `before` and `after` are the two sides of the fault on its line.
fn likely_fix(report: &str, before: &str, after: &str) -> Option<String> {
    let line = format!("{before}{after}");
    let value_start = before.rfind(": ").map_or(0, |colon| colon + 2);
    let value = line[value_start..].trim();
    if let Some(test) = value.split([',', '}', '#']).next().and_then(in_words) {
        return Some(write_code(&test));
    }
    let fix = match after.chars().next() {
        Some('\t') => "indent with spaces, not tabs",
        _ if after.starts_with("```") => "remove the Markdown fence around the rules",
        Some('/') if after.starts_with("//") => "a comment starts with `#`",
        Some('\0') => "save the file as UTF-8",
        _ if report.contains("control characters") => "remove the character",
        _ if report.contains("unknown anchor") => {
            "define it first with `&`, or quote text that starts with `*`"
        }
        _ if report.contains("escape") => "in YAML's double quotes a backslash escapes; use single quotes",
        _ if value.starts_with(['*', '&', '@', '`', '%']) || report.contains("an alias") => {
            "put text that starts with a symbol in quotes"
        }
        Some('[' | '{') if report.contains("flow") => {
            "inside `{...}` or `[...]`, put quotes around a whole subject or test that has brackets"
        }
        _ if report.contains("flow") => "close the bracket, or add the missing comma",
        _ if value_start > 0 && value.starts_with(['{', '\'', '"']) => "put quotes around the whole value",
        Some(':') if value_start > 0 => "put quotes around a whole value that has `: ` in it",
        Some(':') if before.len() > 1024 => "YAML allows a key 1024 bytes, unless it follows `? `",
        _ if report.contains("simple key") => "the line before needs a `:` and a space after its key",
        _ if report.contains("block") || report.contains("not allowed in this context") => {
            "check the indentation of this line and the one before"
        }
        _ => return None,
    };
    Some(fix.into())
}
