//! Cuts YAML into documents, so that a bad one costs only itself and a stream need not end first.

use memchr::memchr_iter;

use crate::error::Error;
use crate::input::cursor::{Cursor, is_blank};
use crate::input::piece::{Piece, Window};

pub struct Documents {
    pub cursor: Cursor,
    /// How far past the cursor there is no marker.
    scanned: usize,
    /// The document at the cursor was refused, and is being passed.
    is_refused: bool,
    max_size: usize,
}

impl Documents {
    pub fn new(max_size: usize) -> Self {
        Self { cursor: Cursor::default(), scanned: 0, is_refused: false, max_size }
    }

    /// The next piece. `None` means that `window` holds no more.
    pub fn next(&mut self, window: Window<'_>) -> Option<Piece> {
        loop {
            let Cursor { at, place, .. } = self.cursor;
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
            let len = end.filter(|&len| len > 0)?;
            if !std::mem::take(&mut self.is_refused) {
                return Some(Piece::Document { range: at..at + len, place });
            }
        }
    }

    /// YAML allows `---` and `...` at the start of a line only as markers, even inside a scalar.
    fn find_end(&mut self, rest: &[u8], is_last: bool) -> Option<usize> {
        let from = self.scanned;
        for newline in memchr_iter(b'\n', &rest[from..]).map(|newline| from + newline) {
            let line = &rest[newline + 1..];
            let start = &line[..line.len().min(3)];
            if !b"---".starts_with(start) && !b"...".starts_with(start) {
                continue;
            }
            match line.get(3) {
                Some(&byte) if is_blank(byte) => return Some(newline + 1),
                None if is_last && start.len() == 3 => return Some(newline + 1),
                None if !is_last => {
                    self.scanned = newline;
                    return None;
                }
                _ => {}
            }
        }
        self.scanned = rest.len();
        is_last.then_some(rest.len())
    }
}
