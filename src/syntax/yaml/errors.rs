//! Diagnostics for YAML that is invalid or past a limit.

use std::sync::Arc;

use libyaml_safer::Mark;

use crate::syntax::limits::{FILE_BYTES, MIB, NODES, YAML_DEPTH};
use crate::syntax::suggest::{in_words, odd_space, write_code};
use crate::syntax::{Diagnostic, RuleFile, Span};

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

pub fn unknown_anchor(source: &Arc<RuleFile>, start: usize) -> Diagnostic {
    fault_at(source, start, "unknown anchor", "")
}

/// Why the parser stopped. `in_file` says where one of its marks is in the source.
pub fn invalid(
    source: &Arc<RuleFile>,
    error: &libyaml_safer::Error,
    in_file: impl Fn(Mark) -> usize,
) -> Diagnostic {
    let (text, problem, context) =
        (source.text.as_str(), error.problem(), error.context().unwrap_or_default());
    if let Some(quote) = error.context_mark().map(&in_file)
        && context == "while scanning a quoted scalar"
    {
        return Diagnostic::at(&source.span(quote..line_end(text, quote)), "this quote is not closed");
    }
    // Only a character that YAML forbids comes with no mark.
    let is_forbidden =
        |c: char| c.is_control() && !"\t\n\r\u{85}".contains(c) || "\u{fffe}\u{ffff}".contains(c);
    let offset = error.problem_mark().map(in_file).or_else(|| text.find(is_forbidden));
    fault_at(source, offset.unwrap_or(0), &problem.replace("hexdecimal", "hexadecimal"), context)
}

/// Underlines the word at `offset`, and suggests a fix.
fn fault_at(source: &Arc<RuleFile>, offset: usize, problem: &str, context: &str) -> Diagnostic {
    let (text, report) = (source.text.as_str(), &format!("{problem} {context}"));
    let start = (0..=offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let (before, after) = (&text[line_start..start], &text[start..line_end(text, start)]);
    let word = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let span = source.span(start..start + word.len().max(after.chars().next().map_or(0, char::len_utf8)));
    let diagnostic = Diagnostic::at(&span, format!("invalid YAML: {problem}"));
    // libyaml often notices a fault only on the line after it.
    let line_before = text[..line_start].lines().next_back().unwrap_or_default();
    let odd = [line_before, before, after].into_iter().find_map(odd_space);
    match odd.or_else(|| likely_fix(report, before, after)) {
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
