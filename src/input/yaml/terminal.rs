//! What comes along when YAML is copied from a terminal or piped from Helm: prompts and remarks.

use memchr::{memmem, memrchr};

use super::kubectl::is_failure;
use crate::input::line_start::{YAML_STARTS, continues_array};

/// Helm prints the first two on standard output. The others come with `2>&1`, or with a login.
const REMARKS: [&str; 5] = ["Pulled: ", "Digest: ", "Warning: ", "WARNING: ", "Last login: "];

const PROMPT_SIGNS: [&str; 7] = ["$", "#", "%", ">", "❯", "➜", "```"];

/// How many bytes of the input's first document are lines of other text. They count only if YAML follows them.
pub fn preamble_len(document: &[u8], is_last: bool) -> usize {
    // A remark could be a key, so it counts only where a manifest or another document comes next.
    let (mut len, mut before_remarks, mut is_continued) = (0, None, false);
    for line in document.split_inclusive(|&byte| byte == b'\n') {
        if YAML_STARTS.iter().any(|start| line.starts_with(start)) {
            return len;
        } else if is_continued || is_remark(line) {
            before_remarks.get_or_insert(len);
        } else if !matches!(line.trim_ascii(), [] | [b'#', ..]) && !is_plain_text(line) {
            return if line[0].is_ascii_whitespace() { 0 } else { before_remarks.unwrap_or(len) };
        }
        is_continued = line.trim_ascii_end().ends_with(b" \\");
        len += line.len();
    }
    if is_last { 0 } else { len }
}

/// Where the document's last line starts, if that is a prompt or closes a Markdown fence. Other plain text there may
/// be a key that was cut short.
pub fn closing_prompt(document: &[u8]) -> Option<usize> {
    let text = document.trim_ascii_end();
    let start = memrchr(b'\n', text)? + 1;
    (has_prompt(&text[start..]) && is_plain_text(&text[start..])).then_some(start)
}

fn has_prompt(line: &[u8]) -> bool {
    line.split(|&byte| byte == b' ')
        .any(|word| PROMPT_SIGNS.iter().any(|sign| word.ends_with(sign.as_bytes())))
}

/// Whether `line` is one of `REMARKS`, or a prompt or a line of a log that only happens to have a colon.
fn is_remark(line: &[u8]) -> bool {
    let mut colons = memmem::find_iter(line, b": ");
    let has_odd_key =
        colons.next().is_some_and(|colon| line[..colon].iter().any(|byte| b" :@".contains(byte)));
    let is_prose = has_odd_key && (colons.next().is_some() || has_prompt(line));
    REMARKS.iter().any(|remark| line.starts_with(remark.as_bytes())) || is_prose && may_be_text(line)
}

/// Whether `line` cannot be a part of a YAML mapping or list.
fn is_plain_text(line: &[u8]) -> bool {
    let line = line.trim_ascii_end();
    let has_key = line.ends_with(b":") || line.windows(2).any(|pair| matches!(pair, [b':', b' ' | b'\t']));
    !has_key && may_be_text(line)
}

/// Whether `line` starts with no sign of YAML's, and does not say that kubectl failed.
fn may_be_text(line: &[u8]) -> bool {
    match line {
        [b'[', inside @ ..] => !continues_array(inside),
        [b' ' | b'\t' | b'-' | b'?' | b'&' | b'!' | b'{' | b'}' | b']' | b'"' | b'\'' | b'#', ..] => false,
        _ => !is_failure(line),
    }
}
