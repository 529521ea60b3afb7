//! What comes along when YAML is copied from a terminal or piped from Helm: prompts and remarks.

use memchr::memrchr;

use super::kubectl::is_failure;
use crate::input::format::YAML_STARTS;

/// Helm prints the first two on standard output. The others come with `2>&1`.
const REMARKS: [&str; 4] = ["Pulled: ", "Digest: ", "Warning: ", "WARNING: "];

/// How many bytes of the input's first document are lines of other text. They count only if YAML follows them.
pub fn preamble_len(document: &[u8], is_last: bool) -> usize {
    // A remark could be a key, so it counts only where a manifest or another document comes next.
    let (mut len, mut before_remarks) = (0, None);
    for line in document.split_inclusive(|&byte| byte == b'\n') {
        if REMARKS.iter().any(|remark| line.starts_with(remark.as_bytes())) {
            before_remarks.get_or_insert(len);
        } else if YAML_STARTS.iter().any(|start| line.starts_with(start)) {
            return len;
        } else if !matches!(line.trim_ascii(), [] | [b'#', ..]) && !is_plain_text(line) {
            return if line[0].is_ascii_whitespace() { 0 } else { before_remarks.unwrap_or(len) };
        }
        len += line.len();
    }
    if is_last { 0 } else { len }
}

/// Where the document's last line starts, if that is a prompt with no command.
pub fn closing_prompt(document: &[u8]) -> Option<usize> {
    let text = document.trim_ascii_end();
    let start = memrchr(b'\n', text)? + 1;
    let ends_as_prompt = ["$", "#", "%", ">", "❯"].iter().any(|sign| text.ends_with(sign.as_bytes()));
    (ends_as_prompt && is_plain_text(&text[start..])).then_some(start)
}

/// Whether `line` cannot be a part of a YAML mapping or list, and does not say that kubectl failed.
fn is_plain_text(line: &[u8]) -> bool {
    let line = line.trim_ascii_end();
    let is_data = match line {
        [b'[', inside @ ..] => matches!(inside.trim_ascii_start(), [] | [b'{' | b'[' | b']' | b'"', ..]),
        [b' ' | b'\t' | b'-' | b'?' | b'&' | b'!' | b'{' | b'}' | b']' | b'"' | b'\'' | b'#', ..] => true,
        _ => false,
    };
    let has_key = line.ends_with(b":") || line.windows(2).any(|pair| matches!(pair, [b':', b' ' | b'\t']));
    !is_data && !has_key && !is_failure(line)
}
