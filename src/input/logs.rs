//! The container logs in `kubectl cluster-info dump`. Their lines can look like resources, and are none.

use memchr::memmem;

use super::cursor::{LineColumn, LineCursor};
use super::line_start::{LineMatch, first_line};
use super::piece::Window;
use crate::error::Error;

/// The line before a log starts with this. The same line with `END` for `START` comes after the log.
pub const LOG_START: &[u8] = b"==== START logs for container ";
const LOG_END: &[u8] = b"==== END logs for container ";

/// Longer than the names of any container, namespace and Pod together.
const MAX_HEADING: usize = 1024;

#[derive(Clone, Default)]
pub struct Log {
    place: LineColumn,
    ending: Vec<u8>,
}

impl Log {
    /// The log whose heading is at the cursor.
    pub fn at(cursor: &LineCursor, window: Window<'_>) -> LineMatch<Log> {
        let rest = cursor.rest(window.bytes);
        if cursor.place.columns > 0 || !LOG_START.starts_with(&rest[..rest.len().min(LOG_START.len())]) {
            return LineMatch::No;
        }
        let Some(line) = first_line(rest, MAX_HEADING, window.is_last) else { return LineMatch::TooSoon };
        let Some(names) = line.strip_prefix(LOG_START) else { return LineMatch::No };
        LineMatch::Yes(Log { place: cursor.place, ending: [LOG_END, names.trim_ascii_end()].concat() })
    }

    /// Moves the cursor past the log. `None` asks for more input.
    pub fn pass(&self, cursor: &mut LineCursor, window: Window<'_>) -> Option<Result<(), Error>> {
        let rest = cursor.rest(window.bytes);
        // Not by lines: if the log has no last newline, its ending is in the middle of one.
        let (len, result) = match memmem::find(rest, &self.ending) {
            Some(at) => (at + self.ending.len(), Some(Ok(()))),
            None if window.is_last => {
                (rest.len(), Some(Err(self.place.error("the dump is cut short in this log"))))
            }
            None => (rest.len().saturating_sub(self.ending.len()), None),
        };
        cursor.advance(window.bytes, len);
        result
    }
}
