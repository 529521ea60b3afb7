//! Whether an input is JSON or YAML.

use std::path::Path;

use memchr::memchr;

use super::cursor::is_blank;
use super::piece::Window;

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
    /// JSON if the input starts with `{` or `[`, or if a line that starts with `{` follows a few lines
    /// of other text. Otherwise YAML.
    #[default]
    Detect,
    /// JSON values one after another, which includes NDJSON.
    Json,
    /// YAML documents.
    Yaml,
}

impl Format {
    /// The format that a file's extension names, or else [`Format::Detect`].
    ///
    /// ```
    /// use statelight::Format;
    ///
    /// assert_eq!(Format::of_path("pods.YML"), Format::Yaml);
    /// assert_eq!(Format::of_path("pods.ndjson"), Format::Json);
    /// assert_eq!(Format::of_path("pods.txt"), Format::Detect);
    /// ```
    pub fn of_path(path: impl AsRef<Path>) -> Format {
        let extension = path.as_ref().extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("json" | "ndjson" | "jsonl") => Format::Json,
            Some("yaml" | "yml") => Format::Yaml,
            _ => Format::Detect,
        }
    }
}

/// How far to look for NDJSON behind lines of other text, such as a log's or a line cut at its front.
const PREAMBLE: usize = 1 << 20;

/// Looks at the start of each line until one tells the format.
#[derive(Default)]
pub struct Detector {
    /// Where the search goes on, and whether that is past the start of a line.
    at: usize,
    mid_line: bool,
    seen_text: bool,
}

impl Detector {
    /// Gives `Detect` while it needs more input.
    pub fn detect(&mut self, window: Window<'_>) -> Format {
        const YAML_STARTS: [&[u8]; 3] = [b"---", b"apiVersion:", b"kind:"];
        let bytes = &window.bytes[..window.bytes.len().min(PREAMBLE)];
        let is_all = window.is_last || bytes.len() == PREAMBLE;
        while self.at < bytes.len() {
            let rest = &bytes[self.at..];
            if self.mid_line {
                let end = memchr(b'\n', rest);
                self.at += end.map_or(rest.len(), |end| end + 1);
                self.mid_line = end.is_none();
            } else if !self.seen_text && is_blank(rest[0]) {
                self.at += 1;
            } else if rest[0] == b'{' || (rest[0] == b'[' && !self.seen_text) {
                return Format::Json;
            } else if YAML_STARTS.iter().any(|start| rest.starts_with(start)) {
                return Format::Yaml;
            } else if !is_all && YAML_STARTS.iter().any(|start| start.starts_with(rest)) {
                return Format::Detect;
            } else {
                (self.mid_line, self.seen_text) = (true, true);
            }
        }
        match (is_all, self.seen_text) {
            (false, _) => Format::Detect,
            (true, false) => Format::Json,
            (true, true) => Format::Yaml,
        }
    }
}
