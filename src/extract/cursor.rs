//! Steps through scanned JSON. Each step takes a position and gives the one after what it read, or
//! `None` if the text is malformed there. No position is past the NUL that ends the text.

use super::{Cell, Kind, text};
use crate::scan::{READ_AHEAD, Scanned, Stops};
use crate::syntax::Number;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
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
    /// If this opens a string: its next stop, or 0 if that is not known yet.
    stop: usize,
}

/// What stands between a string's quotes, checked in full.
#[derive(Clone, Copy)]
pub struct Text {
    pub start: usize,
    pub len: usize,
    pub is_plain: bool,
}

impl Text {
    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell::new(if self.is_plain { Kind::Text } else { Kind::RoughText }, self.start, self.len)
    }

    #[inline(always)]
    pub fn after(self) -> usize {
        self.start + self.len + 1
    }
}

impl<'a> Cursor<'a> {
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
        Token { byte, at, stop: 0 }
    }

    #[inline(always)]
    pub fn raw(&self, text: Text) -> &'a [u8] {
        &self.text[text.start..text.start + text.len]
    }

    /// The first stop in the string that `quote` opens. If the string is plain, that is its closing quote.
    #[inline(always)]
    pub fn stop(&self, quote: Token) -> usize {
        if quote.stop != 0 { quote.stop } else { self.stops.next(quote.at + 1) }
    }

    #[inline(always)]
    pub fn string(&self, quote: Token) -> Option<Text> {
        let (start, stop) = (quote.at + 1, self.stop(quote));
        if self.text[stop] == b'"' {
            return Some(Text { start, len: stop - start, is_plain: true });
        }
        Some(Text { start, len: checked_end(self.scanned, start)? - start, is_plain: false })
    }

    /// A string, number, boolean or null, checked in full.
    #[inline(always)]
    pub fn scalar(&self, first: Token) -> Option<(Cell, usize)> {
        if first.byte == b'"' {
            return self.string(first).map(|text| (text.cell(), text.after()));
        }
        let (kind, len) = bare_scalar(&self.text[first.at..])?;
        Some((Cell::new(kind, first.at, len), first.at + len))
    }

    /// Passes over a value.
    #[inline(always)]
    pub fn skip(&self, first: Token) -> Option<usize> {
        if first.byte == b'"' {
            let stop = self.stop(first);
            Some(1 + if self.text[stop] == b'"' { stop } else { unchecked_end(self.scanned, stop)? })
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
    pub fn members(&self, open: usize, mut visit: impl FnMut(Text, Token) -> Option<usize>) -> Option<usize> {
        let mut quote = match self.token(open + 1) {
            Token { byte: b'"', at, .. } => at,
            Token { byte, at, .. } => return (byte == b'}').then_some(at + 1),
        };
        loop {
            let (key, value) = self.member(quote)?;
            let end = visit(key, value)?;
            if self.text[end..end + 2] == *b",\"" {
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

    /// The key that opens at `quote`, and the value after it.
    #[inline(always)]
    pub fn member(&self, quote: usize) -> Option<(Text, Token)> {
        let start = quote + 1;
        let view = self.text[start..].first_chunk::<READ_AHEAD>().expect("the text is padded");
        // One window mostly holds the key's closing quote and both quotes of a string after it.
        let stops = self.stops.window(start);
        let len = stops.trailing_zeros() as usize;
        if stops != 0 && view[len..len + 2] == *b"\":" {
            let mut offset = len + 2;
            if view[offset] == b' ' {
                offset += 1;
            }
            if view[offset] > b' ' {
                let later = without_first(without_first(stops));
                let stop = if later != 0 { start + later.trailing_zeros() as usize } else { 0 };
                return Some((
                    Text { start, len, is_plain: true },
                    Token { byte: view[offset], at: start + offset, stop },
                ));
            }
        }
        let (key, at) = unusual_member(self.scanned, quote)?;
        Some((key, Token { byte: self.text[at], at, stop: 0 }))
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

/// A long or rough key, or odd white space. Gives the value's position.
#[cold]
#[inline(never)]
fn unusual_member(scanned: &Scanned, quote: usize) -> Option<(Text, usize)> {
    let cursor = Cursor::new(scanned);
    let key = cursor.string(cursor.token(quote))?;
    let colon = cursor.token(key.after());
    (colon.byte == b':').then(|| (key, cursor.token(colon.at + 1).at))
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
pub fn bare_scalar(rest: &[u8]) -> Option<(Kind, usize)> {
    match rest {
        [b't', b'r', b'u', b'e', ..] => Some((Kind::Bool, 4)),
        [b'f', b'a', b'l', b's', b'e', ..] => Some((Kind::Bool, 5)),
        [b'n', b'u', b'l', b'l', ..] => Some((Kind::Null, 4)),
        [b'0'..=b'9', b',' | b'}' | b'\n', ..] => Some((Kind::Number, 1)),
        _ => {
            let number = &rest[..Number::spelled_len(rest)?];
            // Only an exponent or hundreds of digits can take a number out of range.
            let modest = number.len() < 300 && number.iter().all(|&byte| byte <= b'9');
            (modest || Number::parse(number).is_some()).then_some((Kind::Number, number.len()))
        }
    }
}
