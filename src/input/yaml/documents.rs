//! Cuts YAML into documents, so that a bad one costs only itself and a stream need not end first.

use memchr::memchr_iter;

use super::terminal::{closing_prompt, preamble_len};
use crate::error::Error;
use crate::input::cursor::{LineCursor, is_blank};
use crate::input::line_start::LineMatch;
use crate::input::logs::{LOG_START, Log};
use crate::input::piece::{Piece, Window};

pub struct Documents {
    pub cursor: LineCursor,
    /// How far past the cursor there is no marker.
    scanned: usize,
    /// The document at the cursor was refused, and is being passed.
    is_refused: bool,
    /// The log that the cursor is in.
    log: Option<Log>,
    max_size: usize,
}

impl Documents {
    pub fn new(cursor: LineCursor, max_size: usize) -> Self {
        Self { cursor, scanned: 0, is_refused: false, log: None, max_size }
    }

    /// The next piece. `None` means that `window` holds no more.
    pub fn next(&mut self, window: Window<'_>) -> Option<Piece> {
        loop {
            if let Err(error) = self.pass_log(window)? {
                return Some(Piece::Fault(error));
            }
            let LineCursor { at, place, .. } = self.cursor;
            let rest = self.cursor.rest(window.bytes);
            let end = self.find_end(rest, window.is_last);
            if !self.is_refused && end.unwrap_or(self.scanned) > self.max_size {
                self.is_refused = true;
                return Some(Piece::Fault(place.shift(Error::too_large("YAML document", self.max_size))));
            }
            if self.is_refused || end.is_some() {
                self.cursor.advance(window.bytes, end.unwrap_or(self.scanned));
                self.scanned = 0;
            }
            let document = &rest[..end.filter(|&len| len > 0)?];
            if !std::mem::take(&mut self.is_refused) {
                let is_last = document.len() == rest.len();
                let prompt = if is_last { closing_prompt(document) } else { None };
                let document = &document[..prompt.unwrap_or(document.len())];
                let start = if place.lines == 0 { preamble_len(document, is_last) } else { 0 };
                let place = place.after(&document[..start]);
                return Some(Piece::Document { range: at + start..at + document.len(), place });
            }
        }
    }

    /// Passes the container's log that is at the cursor, if any. `None` asks for more input.
    fn pass_log(&mut self, window: Window<'_>) -> Option<Result<(), Error>> {
        if self.log.is_none() && self.scanned == 0 && !self.is_refused {
            match Log::at(&self.cursor, window) {
                LineMatch::Yes(log) => self.log = Some(log),
                LineMatch::No => {}
                LineMatch::TooSoon => return None,
            }
        }
        let result = self.log.as_ref().map_or(Some(Ok(())), |log| log.pass(&mut self.cursor, window))?;
        self.log = None;
        Some(result)
    }

    fn find_end(&mut self, rest: &[u8], is_last: bool) -> Option<usize> {
        let from = self.scanned;
        for newline in memchr_iter(b'\n', &rest[from..]).map(|newline| from + newline) {
            match boundary_at(&rest[newline + 1..], is_last) {
                LineMatch::Yes(()) => return Some(newline + 1),
                LineMatch::No => {}
                LineMatch::TooSoon => {
                    self.scanned = newline;
                    return None;
                }
            }
        }
        self.scanned = rest.len();
        is_last.then_some(rest.len())
    }
}

/// Whether the line that `rest` starts with ends a document. YAML allows `---` and `...` there only as markers,
/// even inside a scalar. kubectl also takes `---` with a comment right behind it.
fn boundary_at(rest: &[u8], is_last: bool) -> LineMatch<()> {
    match rest {
        [b'-', b'-', b'-', b'#', ..] => LineMatch::Yes(()),
        [b'-', b'-', b'-', next, ..] | [b'.', b'.', b'.', next, ..] if is_blank(*next) => LineMatch::Yes(()),
        b"---" | b"..." if is_last => LineMatch::Yes(()),
        _ if rest.starts_with(LOG_START) => LineMatch::Yes(()),
        _ if !is_last && [b"---", b"...", LOG_START].iter().any(|start| start.starts_with(rest)) => {
            LineMatch::TooSoon
        }
        _ => LineMatch::No,
    }
}
