//! Steps through scanned JSON. Each step takes a position and gives the one after what it read, or
//! `None` if the text is malformed there.

use super::{Cell, Kind, text};
use crate::scan::{Masks, Structure};
use crate::syntax::Number;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub json: &'a [u8],
    pub structure: Structure<'a>,
}

impl<'a> Cursor<'a> {
    /// `masks` must be those of `json`.
    #[inline(always)]
    pub fn new(json: &'a [u8], masks: &'a Masks) -> Self {
        Self { json, structure: masks.structure() }
    }

    /// The first byte at or after `at` that is not white space, and its position. Past the end it is 0.
    #[inline(always)]
    pub fn token(&self, at: usize) -> (u8, usize) {
        match self.json.get(at) {
            Some(&byte) if byte > b' ' => (byte, at),
            _ => token_after_space(self.json, at),
        }
    }

    #[inline(always)]
    pub fn raw(&self, cell: Cell) -> &'a [u8] {
        &self.json[cell.start()..cell.start() + cell.len()]
    }

    /// The string that opens at `quote`, checked in full.
    #[inline(always)]
    pub fn string(&self, quote: usize) -> Option<(Cell, usize)> {
        let (end, rough) = self.structure.string_end(quote + 1);
        let mut kind = Kind::Text;
        if rough {
            text::check(&self.json[quote + 1..end]).ok()?;
            kind = Kind::RoughText;
        }
        Some((Cell::new(kind, quote + 1, end - quote - 1), end + 1))
    }

    /// The string, number, boolean or null that starts with `byte` at `at`, checked in full.
    #[inline(always)]
    pub fn scalar(&self, byte: u8, at: usize) -> Option<(Cell, usize)> {
        if byte == b'"' {
            return self.string(at);
        }
        let (kind, len) = bare_scalar(self.json.get(at..)?)?;
        Some((Cell::new(kind, at, len), at + len))
    }

    /// Passes over the value that starts with `byte` at `at`.
    #[inline(always)]
    pub fn skip(&self, byte: u8, at: usize) -> Option<usize> {
        if byte == b'"' {
            Some(self.structure.string_end(at + 1).0 + 1)
        } else if byte | 0x20 == b'{' {
            let close = self.structure.container_end(at)?;
            // In ASCII each closing bracket is two after its opening one.
            (self.json[close] == byte + 2).then_some(close + 1)
        } else {
            Some(at + bare_scalar(self.json.get(at..)?)?.1)
        }
    }

    /// Calls `visit` with the key of each member of the object at `open`, and the first byte and
    /// position of its value, which `visit` must pass over.
    #[inline(always)]
    pub fn members(
        &self,
        open: usize,
        mut visit: impl FnMut(Cell, u8, usize) -> Option<usize>,
    ) -> Option<usize> {
        let (mut byte, mut at) = self.token(open + 1);
        if byte == b'}' {
            return Some(at + 1);
        }
        while byte == b'"' {
            let (key, after_key) = self.string(at)?;
            let (b':', colon) = self.token(after_key) else { break };
            (byte, at) = self.token(colon + 1);
            match self.token(visit(key, byte, at)?) {
                (b',', comma) => (byte, at) = self.token(comma + 1),
                (b'}', close) => return Some(close + 1),
                _ => break,
            }
        }
        None
    }

    /// As `members`, for the array at `open`.
    #[inline(always)]
    pub fn elements(&self, open: usize, mut visit: impl FnMut(u8, usize) -> Option<usize>) -> Option<usize> {
        let (mut byte, mut at) = self.token(open + 1);
        if byte == b']' {
            return Some(at + 1);
        }
        loop {
            match self.token(visit(byte, at)?) {
                (b',', comma) => (byte, at) = self.token(comma + 1),
                (b']', close) => return Some(close + 1),
                _ => return None,
            }
        }
    }
}

#[inline(never)]
fn token_after_space(json: &[u8], mut at: usize) -> (u8, usize) {
    loop {
        match json.get(at) {
            Some(b' ' | b'\n' | b'\t' | b'\r') => at += 1,
            byte => return (byte.copied().unwrap_or(0), at),
        }
        // Indentation goes eight spaces at a time.
        while let Some(word) = json[at..].first_chunk() {
            let others = u64::from_le_bytes(*word) ^ u64::from_le_bytes([b' '; 8]);
            at += others.trailing_zeros() as usize / 8;
            if others != 0 {
                break;
            }
        }
    }
}

/// The kind and length of the number, boolean or null at the start of `rest`.
#[inline(never)]
pub fn bare_scalar(rest: &[u8]) -> Option<(Kind, usize)> {
    match rest {
        [b't', b'r', b'u', b'e', ..] => Some((Kind::Bool, 4)),
        [b'f', b'a', b'l', b's', b'e', ..] => Some((Kind::Bool, 5)),
        [b'n', b'u', b'l', b'l', ..] => Some((Kind::Null, 4)),
        _ => {
            let number = &rest[..Number::spelled_len(rest)?];
            // Only an exponent or hundreds of digits can take a number out of range.
            let modest = number.len() < 300 && number.iter().all(|&byte| byte <= b'9');
            (modest || Number::parse(number).is_some()).then_some((Kind::Number, number.len()))
        }
    }
}
