//! Walks the members of one JSON object, skipping what is inside them.

use std::borrow::Cow;

use memchr::memchr2;

use super::cursor::is_blank;
use crate::scan::Nesting;

pub struct Member<'a> {
    pub name: Cow<'a, str>,
    /// Where the value starts in the object.
    pub at: usize,
    /// The value, or all that is left of the object if the value does not end.
    pub value: &'a [u8],
    pub is_whole: bool,
}

/// The members of an object, up to its end or the first fault.
pub struct Members<'a> {
    object: &'a [u8],
    at: usize,
    /// The walk got to the closing brace.
    pub closed: bool,
}

impl<'a> Members<'a> {
    /// `object` starts at the opening brace.
    pub fn new(object: &'a [u8]) -> Self {
        Self { object, at: 0, closed: false }
    }

    fn peek(&mut self) -> Option<u8> {
        self.at += self.object[self.at..].iter().position(|&byte| !is_blank(byte))?;
        Some(self.object[self.at])
    }

    fn pass(&mut self, mark: u8) -> Option<()> {
        (self.peek()? == mark).then(|| self.at += 1)
    }

    fn take_value(&mut self) -> Option<&'a [u8]> {
        self.peek()?;
        let rest = &self.object[self.at..];
        let value = &rest[..value_len(rest)?];
        self.at += value.len();
        Some(value)
    }
}

impl<'a> Iterator for Members<'a> {
    type Item = Member<'a>;

    fn next(&mut self) -> Option<Member<'a>> {
        let separated = self.pass(if self.at == 0 { b'{' } else { b',' });
        self.closed = self.peek()? == b'}';
        separated?;
        let name = text(self.take_value()?)?;
        self.pass(b':')?;
        self.peek()?;
        let at = self.at;
        let whole = self.take_value();
        if whole.is_none() {
            self.at = self.object.len();
        }
        Some(Member { name, at, value: &self.object[at..self.at], is_whole: whole.is_some() })
    }
}

/// The length of the value that `bytes` starts with, if it ends there.
pub fn value_len(bytes: &[u8]) -> Option<usize> {
    match bytes.first()? {
        b'{' | b'[' => Nesting::default().advance(bytes).ok()?,
        b'"' => {
            let mut at = 1;
            loop {
                at += memchr2(b'"', b'\\', bytes.get(at..)?)?;
                if bytes[at] == b'"' {
                    return Some(at + 1);
                }
                at += 2;
            }
        }
        _ => bytes.iter().position(|&byte| is_blank(byte) || matches!(byte, b',' | b']' | b'}')),
    }
}

/// What a JSON string says, if `value` is one.
pub fn text(value: &[u8]) -> Option<Cow<'_, str>> {
    let inner = value.strip_prefix(b"\"")?.strip_suffix(b"\"")?;
    if inner.contains(&b'\\') {
        serde_json::from_slice(value).ok().map(Cow::Owned)
    } else {
        str::from_utf8(inner).ok().map(Cow::Borrowed)
    }
}
