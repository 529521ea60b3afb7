//! Whether an input is JSON or YAML.

use std::path::Path;

use memchr::memchr;

use super::compression::decompressed_name;
use super::cursor::is_blank;
use super::line_start::{LineMatch, YAML_STARTS, continues_array, separator_at};
use super::piece::Window;
use crate::error::Error;

/// The syntax of an input.
///
/// ```
/// # let mut evaluator = statelight::Rules::builtin().evaluator();
/// let mut reader = evaluator.read_as(&b"{id: flow}"[..], statelight::Format::Yaml);
/// assert_eq!(reader.next().unwrap()?.name().as_deref(), Some("flow"));
/// # Ok::<(), statelight::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The first line that opens JSON, or that starts with `---`, `apiVersion:` or `kind:`, decides. With
    /// no such line it is YAML.
    #[default]
    Detect,
    /// JSON values one after another, which includes NDJSON. It is the same as `Detect`, except that input
    /// with no deciding line is JSON.
    Json,
    /// YAML documents, each of which may also be JSON values one after another.
    Yaml,
}

impl Format {
    /// The format that a file's extension names, or else [`Format::Detect`]. It looks past `.gz` and `.zst`.
    ///
    /// ```
    /// use statelight::Format;
    ///
    /// assert_eq!(Format::of_path("pods.YML"), Format::Yaml);
    /// assert_eq!(Format::of_path("pods.ndjson"), Format::Json);
    /// assert_eq!(Format::of_path("pods.json.gz"), Format::Json);
    /// assert_eq!(Format::of_path("pods.txt"), Format::Detect);
    /// ```
    pub fn of_path(path: impl AsRef<Path>) -> Format {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("json" | "ndjson" | "jsonl") => Format::Json,
            Some("yaml" | "yml") => Format::Yaml,
            _ => decompressed_name(path).map_or(Format::Detect, Format::of_path),
        }
    }
}

/// How far to look for NDJSON behind lines of other text, such as a log's or a line cut at its front.
const PREAMBLE: usize = 1 << 20;

/// How far past an opening bracket to look for what it opens.
const LOOKAHEAD: usize = 256;

/// Looks at the start of each line until one tells the format.
pub struct Detector {
    named: Format,
    /// Where the search goes on, and whether that is past the start of a line.
    at: usize,
    mid_line: bool,
    seen_text: bool,
}

impl Detector {
    pub fn new(named: Format) -> Self {
        Self { named, at: 0, mid_line: false, seen_text: false }
    }

    /// Gives `Detect` while it needs more input.
    pub fn detect(&mut self, window: Window<'_>) -> Result<Format, Error> {
        match window.bytes {
            [] | [_] if !window.is_last => Ok(Format::Detect),
            [0, 1..=127, ..] | [1..=127, 0, ..] => {
                Err(Error::new("the input looks like UTF-16 without a BOM; save it as UTF-8"))
            }
            _ if self.named == Format::Yaml => Ok(Format::Yaml),
            _ => self.search(&window.bytes[..window.bytes.len().min(PREAMBLE)], window.is_last),
        }
    }

    fn search(&mut self, bytes: &[u8], is_last: bool) -> Result<Format, Error> {
        let is_all = is_last || bytes.len() == PREAMBLE;
        while self.at < bytes.len() {
            let rest = &bytes[self.at..];
            if self.mid_line {
                let end = memchr(b'\n', rest);
                self.at += end.map_or(rest.len(), |end| end + 1);
                self.mid_line = end.is_none();
                if is_tar(&bytes[..self.at]) {
                    return Err(Error::new("the input is a tar archive; unpack it, and name the folder"));
                }
            } else if !self.seen_text && is_blank(rest[0]) {
                self.at += 1;
            } else {
                match self.format_of(rest, is_all) {
                    LineMatch::Yes(format) => return Ok(format),
                    LineMatch::TooSoon => return Ok(Format::Detect),
                    LineMatch::No => (self.mid_line, self.seen_text) = (true, true),
                }
            }
        }
        Ok(match is_all {
            false => Format::Detect,
            true if self.named == Format::Json || !self.seen_text => Format::Json,
            true => Format::Yaml,
        })
    }

    /// The format that the line at the start of `rest` gives away.
    fn format_of(&self, rest: &[u8], is_all: bool) -> LineMatch<Format> {
        let is_all = is_all || rest.len() >= LOOKAHEAD;
        let line = &rest[..rest.len().min(LOOKAHEAD)];
        let inside = line[1..].trim_ascii_start();
        let yaml_or = |text: &[u8], otherwise| match YAML_STARTS {
            starts if starts.iter().any(|start| text.starts_with(start)) => LineMatch::Yes(Format::Yaml),
            starts if !is_all && starts.iter().any(|start| start.starts_with(text)) => LineMatch::TooSoon,
            _ => otherwise,
        };
        match (line[0], inside.first()) {
            (b'{', _) => yaml_or(inside, LineMatch::Yes(Format::Json)),
            (b'[', _) if self.seen_text => LineMatch::No,
            (b'[', None) if !is_all => LineMatch::TooSoon,
            (b'[', _) if continues_array(inside) => LineMatch::Yes(Format::Json),
            _ => match separator_at(line, is_all) {
                LineMatch::Yes(()) => LineMatch::Yes(Format::Yaml),
                LineMatch::TooSoon => LineMatch::TooSoon,
                LineMatch::No => yaml_or(line, LineMatch::No),
            },
        }
    }
}

fn is_tar(start: &[u8]) -> bool {
    matches!(start.get(256..262), Some(b"\0ustar"))
}
