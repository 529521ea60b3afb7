//! Steps through scanned JSON, a token or a whole value at a time.
//!
//! # Invariants
//!
//! Each step takes a position and gives the one after what it read, or `None` if the text is malformed
//! there. No position is past the NUL that ends the text, and `READ_AHEAD` bytes can be read from any of
//! them. So a step may load bytes before it knows that they belong to the text.
//!
//! # Cost
//!
//! A plain string costs a look at the scanner's masks for each 56 bytes, and its bytes are not read.
//! `members` first guesses that a member is a short key and a short string, in compact or pretty JSON, and
//! checks that guess with one comparison. Any other member takes the general way.

use std::num::NonZero;

use super::{Cell, CellKind, text};
use crate::scan::{READ_AHEAD, Scanned, Stops};
use crate::syntax::Number;

#[derive(Clone, Copy)]
pub struct JsonCursor<'a> {
    /// Padded.
    pub text: &'a [u8],
    stops: Stops<'a>,
    pub scanned: &'a Scanned,
}

/// The first byte of a value, or a piece of punctuation.
#[derive(Clone, Copy)]
pub struct Token {
    pub byte: u8,
    pub at: usize,
    /// The closing quote, if this is known to open a plain string.
    close: Option<usize>,
}

/// What stands between a string's quotes, checked in full.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// The padded text from `start` on.
    pub view: &'a [u8],
    pub start: usize,
    pub len: usize,
    /// Whether it is known to be plain.
    pub is_plain: bool,
}

impl<'a> Text<'a> {
    #[inline(always)]
    pub fn raw(self) -> &'a [u8] {
        &self.view[..self.len]
    }

    #[inline(always)]
    pub fn after(self) -> usize {
        self.start + self.len + 1
    }
}

impl<'a> JsonCursor<'a> {
    #[inline(always)]
    pub fn new(scanned: &'a Scanned) -> Self {
        Self { text: scanned.padded_text(), stops: scanned.stops(), scanned }
    }

    /// The first byte at or after `at` that is not white space.
    #[inline(always)]
    pub fn token(&self, mut at: usize) -> Token {
        let mut byte = self.text[at];
        if byte <= b' ' {
            // In pretty JSON this is one space, or a line feed and some indentation.
            if byte == b'\n' || byte == b' ' {
                at += 1 + leading_spaces(&self.text[at + 1..]);
                byte = self.text[at];
            }
            if byte <= b' ' {
                at = after_space(self.text, at);
                byte = self.text[at];
            }
        }
        Token { byte, at, close: None }
    }

    #[inline(always)]
    pub fn text_at(&self, start: usize, len: usize, is_plain: bool) -> Text<'a> {
        Text { view: &self.text[start..], start, len, is_plain }
    }

    /// The closing quote of the string that `quote` opens if that is plain, or else its first rough byte.
    #[inline(always)]
    fn plain_end(&self, quote: Token) -> Result<usize, usize> {
        if let Some(close) = quote.close {
            return Ok(close);
        }
        let stop = self.stops.next(quote.at + 1);
        if self.text[stop] == b'"' { Ok(stop) } else { Err(stop) }
    }

    #[inline(always)]
    pub fn string(&self, quote: Token) -> Option<Text<'a>> {
        let (cell, _) = self.scalar(Token { byte: b'"', ..quote })?;
        Some(self.text_at(quote.at + 1, cell.len(), cell.kind() == CellKind::Text))
    }

    /// A string, number, boolean or null, checked in full.
    #[inline(always)]
    pub fn scalar(&self, first: Token) -> Option<(Cell, usize)> {
        if first.byte == b'"' {
            let start = first.at + 1;
            let (kind, end) = match self.plain_end(first) {
                Ok(end) => (CellKind::Text, end),
                Err(_) => (CellKind::RoughText, checked_end(self.scanned, start)?),
            };
            return Some((Cell::new(kind, start, end - start), end + 1));
        }
        let (kind, len) = bare_scalar(&self.text[first.at..])?;
        Some((Cell::new(kind, first.at, len), first.at + len))
    }

    /// Passes over a value.
    #[inline(always)]
    pub fn skip(&self, first: Token) -> Option<usize> {
        if first.byte == b'"' {
            Some(
                1 + match self.plain_end(first) {
                    Ok(end) => end,
                    Err(rough) => unchecked_end(self.scanned, rough)?,
                },
            )
        } else if first.byte | 0x20 == b'{' {
            self.skip_container(first.at)
        } else {
            Some(first.at + bare_scalar(&self.text[first.at..])?.1)
        }
    }

    #[inline(always)]
    pub fn skip_container(&self, open: usize) -> Option<usize> {
        let close = self.scanned.container_end(open)?;
        // In ASCII each closing bracket is two after its opening one.
        (self.text[close] == self.text[open] + 2).then_some(close + 1)
    }

    /// Calls `visit` with the key and the value of each member of the object at `open`. It must
    /// pass over the value.
    #[inline(always)]
    pub fn members(
        &self,
        open: usize,
        mut visit: impl FnMut(Text<'a>, Token) -> Option<usize>,
    ) -> Option<usize> {
        let mut quote = match self.token(open + 1) {
            Token { byte: b'"', at, .. } => at,
            Token { byte, at, .. } => return (byte == b'}').then_some(at + 1),
        };
        loop {
            // Most members are short strings. They get their own copy of `visit`, free of all that they do not need.
            let (end, following) = match self.short_string_member(quote) {
                Some((key, value, following)) => (visit(key, value)?, following),
                None => {
                    let (key, value) = self.member(quote)?;
                    let end = visit(key, value)?;
                    (end, *self.text[end..].first_chunk()?)
                }
            };
            if following == *b",\"" {
                quote = end + 1;
                continue;
            }
            let next = self.token(end);
            if next.byte != b',' {
                return (next.byte == b'}').then_some(next.at + 1);
            }
            let next = self.token(next.at + 1);
            quote = (next.byte == b'"').then_some(next.at)?;
        }
    }

    /// The member at `quote` and the two bytes after it, if its key and its value are plain strings
    /// within one window of stops.
    #[inline(always)]
    fn short_string_member(&self, quote: usize) -> Option<(Text<'a>, Token, [u8; 2])> {
        let (key, stops) = self.guess_key(quote);
        let punctuation = u32::from_le_bytes(*key.view[key.len..].first_chunk()?);
        let open = if punctuation << 8 == u32::from_le_bytes(*b"\0\":\"") {
            key.len + 2
        } else if punctuation == u32::from_le_bytes(*b"\": \"") {
            key.len + 3
        } else {
            return None;
        };
        let later = NonZero::new(without_first(without_first(stops)))?;
        let close = later.trailing_zeros() as usize;
        let value = Token { byte: b'"', at: key.start + open, close: Some(key.start + close) };
        (key.view[close] == b'"').then_some((key, value, *key.view[close + 1..].first_chunk()?))
    }

    /// The key that opens at `quote`, and the value after it.
    #[inline(always)]
    pub fn member(&self, quote: usize) -> Option<(Text<'a>, Token)> {
        let (key, stops) = self.guess_key(quote);
        if stops != 0 && key.view[key.len..key.len + 2] == *b"\":" {
            let offset = key.len + 2 + usize::from(key.view[key.len + 2] == b' ');
            if key.view[offset] > b' ' {
                return Some((key, Token { byte: key.view[offset], at: key.start + offset, close: None }));
            }
        }
        let (len, at) = unusual_member(self.scanned, quote)?;
        Some((
            Text { len, is_plain: false, view: &self.text[key.start..], ..key },
            Token { byte: self.text[at], at, close: None },
        ))
    }

    /// The key at `quote` if it is plain and short, and the window of stops from its start.
    #[inline(always)]
    fn guess_key(&self, quote: usize) -> (Text<'a>, u64) {
        // Positions fit 32 bits. Saying so spares the additions a test for overflow.
        let start = quote as u32 as usize + 1;
        let stops = self.stops.window(start);
        let view = &self.text[start..start + READ_AHEAD];
        (Text { view, start, len: stops.trailing_zeros() as usize, is_plain: true }, stops)
    }

    /// As `members`, for the array at `open`.
    #[inline(always)]
    pub fn elements(&self, open: usize, mut visit: impl FnMut(Token) -> Option<usize>) -> Option<usize> {
        let mut element = self.token(open + 1);
        if element.byte == b']' {
            return Some(element.at + 1);
        }
        loop {
            let next = self.token(visit(element)?);
            if next.byte != b',' {
                return (next.byte == b']').then_some(next.at + 1);
            }
            element = self.token(next.at + 1);
        }
    }
}

#[inline(always)]
fn without_first(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// A long or rough key, or odd white space. Gives the key's length and the value's position.
#[cold]
#[inline(never)]
fn unusual_member(scanned: &Scanned, quote: usize) -> Option<(usize, usize)> {
    let cursor = JsonCursor::new(scanned);
    let key = cursor.string(cursor.token(quote))?;
    let colon = cursor.token(key.after());
    (colon.byte == b':').then(|| (key.len, cursor.token(colon.at + 1).at))
}

/// The closing quote of the string that `at` is in.
#[cold]
#[inline(never)]
fn unchecked_end(scanned: &Scanned, at: usize) -> Option<usize> {
    Some(scanned.string_end(at)).filter(|&end| end < scanned.json().len())
}

/// The same from the string's start, if all of it is sound.
#[cold]
#[inline(never)]
fn checked_end(scanned: &Scanned, start: usize) -> Option<usize> {
    unchecked_end(scanned, start).filter(|&end| text::check(&scanned.json()[start..end]).is_ok())
}

/// Up to sixteen.
#[inline(always)]
fn leading_spaces(text: &[u8]) -> usize {
    let bytes = text.first_chunk().expect("the text is padded");
    (u128::from_le_bytes(*bytes) ^ u128::from_le_bytes([b' '; 16])).trailing_zeros() as usize / 8
}

#[cold]
#[inline(never)]
fn after_space(text: &[u8], mut at: usize) -> usize {
    while matches!(text[at], b' ' | b'\n' | b'\t' | b'\r') {
        at += 1 + leading_spaces(&text[at + 1..]);
    }
    at
}

/// The kind and length of the number, boolean or null at the start of `rest`.
#[inline(never)]
pub fn bare_scalar(rest: &[u8]) -> Option<(CellKind, usize)> {
    match rest {
        [b't', b'r', b'u', b'e', ..] => Some((CellKind::Bool, 4)),
        [b'f', b'a', b'l', b's', b'e', ..] => Some((CellKind::Bool, 5)),
        [b'n', b'u', b'l', b'l', ..] => Some((CellKind::Null, 4)),
        [b'0'..=b'9', b',' | b'}' | b'\n', ..] => Some((CellKind::Number, 1)),
        _ => {
            let number = &rest[..Number::spelled_len(rest)?];
            // Only an exponent or hundreds of digits can take a number out of range.
            let modest = number.len() < 300 && number.iter().all(|&byte| byte <= b'9');
            (modest || Number::parse(number).is_some()).then_some((CellKind::Number, number.len()))
        }
    }
}
