//! The text that libyaml is given: the file, with a patch wherever libyaml-safer 0.3 would fail on it.
//!
//! | In the file | The parser would | Patch |
//! |---|---|---|
//! | A comma right after a tag, as in `[!a, b]` | panic | a space before the comma |
//! | No line break at the end | panic in a block scalar, or after a `\` | a line break |
//! | An emoji as two `\u` escapes, as JSON writers spell it | refuse it | the character itself |
//!
//! Only a scanner can tell whether `!a,` is a tag or part of some text. So a file that has such a
//! spelling is first scanned with all of them defused, and then patched only where that found a tag
//! or a quoted scalar. Any other file is scanned once.
//!
//! That scan also ends the text at a `%TAG` line. The reader refuses one, but would hear of it only after the parser
//! has compared each such line with all the others.
//!
//! src/input/yaml/dialect.rs has the same comma to deal with. It reads resources as kubectl does, and needs no exact
//! places, so it hides the character instead and scans once.

use std::borrow::Cow;
use std::io::{BufRead, BufReader};
use std::ops::Range;

use libyaml_safer::{Encoding, ScalarStyle, Scanner, TokenData};

use crate::syntax::limits::{NODES, YAML_DEPTH};

/// YAML 1.1 also breaks lines at U+0085, U+2028 and U+2029.
pub const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Text to put in place of a range of the file.
type Patch = (Range<usize>, Cow<'static, str>);

pub struct Patched {
    pub text: String,
    /// For each patch that changes the length, where it ends in `text` and in the file.
    ends: Vec<(u32, u32)>,
    file_len: usize,
    /// The line break that ends `text`, if the file has none.
    added_break: Option<char>,
}

impl Patched {
    pub fn new(file: &str) -> Self {
        if defusals(file).next().is_none() && !file.contains("%TAG") {
            return Self::with(file, []);
        }
        let (needed, surveyed) = survey(file);
        // Past that point the file is refused, but the parser may look ahead before it says so.
        Self::with(file, needed.into_iter().chain(defusals(file).filter(|(at, _)| at.start > surveyed)))
    }

    /// `patches` are in order, and do not overlap.
    fn with(file: &str, patches: impl IntoIterator<Item = Patch>) -> Self {
        let (mut text, mut ends, mut copied) = (String::with_capacity(file.len() + 4), Vec::new(), 0);
        for (range, replacement) in patches {
            text.extend([&file[copied..range.start], &replacement]);
            copied = range.end;
            if replacement.len() != range.len() {
                // The limit on a file's size keeps these in range.
                ends.push((text.len() as u32, copied as u32));
            }
        }
        text.push_str(&file[copied..]);
        // A block scalar keeps these two breaks as they are, so the added one can be told from the file's own.
        let added_break = (!file.ends_with(LINE_BREAKS))
            .then(|| if file.contains('\u{2028}') { '\u{2029}' } else { '\u{2028}' });
        text.extend(added_break);
        Self { text, ends, file_len: file.len(), added_break }
    }

    /// In pieces, since the parser decodes all that it is given at once, to four bytes a character.
    pub fn input(&self) -> impl BufRead {
        BufReader::with_capacity(16 << 10, self.text.as_bytes())
    }

    /// Where an offset into `text` is in the file.
    pub fn in_file(&self, offset: usize) -> usize {
        let passed = self.ends.partition_point(|&(end, _)| end as usize <= offset);
        let (end, end_in_file) = self.ends[..passed].last().copied().unwrap_or_default();
        let limit = self.ends.get(passed).map_or(self.file_len, |&(_, next)| next as usize);
        (offset - end as usize + end_in_file as usize).min(limit)
    }

    /// Takes the added line break off the value of a block scalar that ends at `end`.
    pub fn restore_block(&self, value: &mut String, end: usize) {
        if end == self.text.len() && self.added_break.is_some_and(|added| value.ends_with(added)) {
            value.pop();
        }
    }
}

/// A patch for all that looks like a tag before a comma, or like half of an emoji. None of them
/// changes where a scalar or a comment ends.
fn defusals(file: &str) -> impl Iterator<Item = Patch> {
    let has_verbatim_tag = file.contains("!<");
    memchr::memchr2_iter(b',', b'\\', file.as_bytes()).filter_map(move |at| {
        let (before, after) = file.split_at(at);
        if after.starts_with('\\') {
            let is_half = after.starts_with("\\ud") || after.starts_with("\\uD");
            return is_half.then(|| (at + 2..at + 3, "0".into()));
        }
        let is_in_tag = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_;/?:@&=+$.%!~*'()".contains(byte);
        // Right after a letter or digit, a `!` starts nothing.
        let starts_tag = |(at, byte): (usize, u8)| {
            byte == b'!' && !before[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
        };
        let follows_tag =
            before.bytes().enumerate().rev().take_while(|(_, byte)| is_in_tag(byte)).any(starts_tag)
                || has_verbatim_tag && before.ends_with('>');
        // A space right after a colon would make a key of plain text.
        follows_tag.then(|| (at..at, if before.ends_with(':') { "_ " } else { " " }.into()))
    })
}

/// The patches that the file needs, and the offset up to which it could be scanned.
fn survey(file: &str) -> (Vec<Patch>, usize) {
    let defused = Patched::with(file, defusals(file));
    let mut scanner = Scanner::new();
    scanner.set_input(defused.input());
    scanner.set_encoding(Encoding::Utf8);
    let (mut needed, mut surveyed) = (Vec::new(), 0);
    let (mut brackets, mut blocks, mut items, mut keys) = (0_usize, 0_usize, 0, 0);
    for token in scanner.map_while(Result::ok) {
        let [start, end] =
            [token.start_mark, token.end_mark].map(|mark| defused.in_file(mark.index as usize));
        match token.data {
            TokenData::FlowSequenceStart | TokenData::FlowMappingStart => brackets += 1,
            TokenData::FlowSequenceEnd | TokenData::FlowMappingEnd => brackets = brackets.saturating_sub(1),
            TokenData::BlockSequenceStart | TokenData::BlockMappingStart => blocks += 1,
            TokenData::BlockEnd => blocks = blocks.saturating_sub(1),
            TokenData::Key => keys += 1,
            TokenData::TagDirective { .. } => {
                needed.push((end..file.len(), "\n".into()));
                return (needed, file.len());
            }
            TokenData::FlowEntry | TokenData::BlockEntry | TokenData::Value => items += 1,
            TokenData::Tag { .. } if brackets > 0 && file[end..].starts_with(',') => {
                needed.push((end..end, " ".into()));
            }
            TokenData::Scalar { style: ScalarStyle::DoubleQuoted, .. } => {
                needed.extend(with_whole_emoji(&file[start..end]).map(|text| (start..end, text.into())));
            }
            _ => {}
        }
        surveyed = end;
        // The reader refuses such a file, and scanning deep brackets takes quadratic time.
        if brackets + blocks > YAML_DEPTH || items > NODES || keys > NODES {
            break;
        }
    }
    (needed, surveyed)
}

/// A JSON string that has halves of emoji, spelt without them.
fn with_whole_emoji(quoted: &str) -> Option<String> {
    let has_half = quoted.contains("\\ud") || quoted.contains("\\uD");
    let value: String = has_half.then(|| serde_json::from_str(quoted).ok())??;
    Some(serde_json::Value::from(value).to_string())
}
