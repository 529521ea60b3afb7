//! Writes a verdict's JSON.
//!
//! serde_json would leave DEL, the C1 controls and the marks that reorder text as they are, and
//! this output is often read on a terminal.

use std::io::Write;

use crate::printable::is_unprintable;
use crate::vm::Phrase;

pub struct ObjectWriter<'a> {
    out: &'a mut Vec<u8>,
    /// What goes before the next member.
    separator: u8,
}

impl<'a> ObjectWriter<'a> {
    pub fn open(out: &'a mut Vec<u8>) -> Self {
        Self { out, separator: b'{' }
    }

    /// Adds a member, unless it is absent.
    #[inline(always)]
    pub fn phrase(&mut self, key: &str, value: Option<&Phrase<'_>>) {
        let Some(value) = value else { return };
        self.key(key);
        match value {
            Phrase::Plain(raw) => {
                self.out.push(b'"');
                self.out.extend_from_slice(raw);
                self.out.push(b'"');
            }
            Phrase::Text(text) => write_string(self.out, text),
        }
    }

    /// Adds an array of objects, unless it is empty.
    #[inline(always)]
    pub fn objects<T>(&mut self, key: &str, items: &[T], write: impl Fn(&mut ObjectWriter<'_>, &T)) {
        if items.is_empty() {
            return;
        }
        self.key(key);
        for (index, item) in items.iter().enumerate() {
            self.out.push(if index == 0 { b'[' } else { b',' });
            let mut object = ObjectWriter::open(self.out);
            write(&mut object, item);
            object.close();
        }
        self.out.push(b']');
    }

    pub fn close(self) {
        self.out.extend_from_slice(if self.separator == b'{' { b"{}" } else { b"}" });
    }

    #[inline(always)]
    fn key(&mut self, key: &str) {
        self.out.extend_from_slice(&[self.separator, b'"']);
        self.out.extend_from_slice(key.as_bytes());
        self.out.extend_from_slice(b"\":");
        self.separator = b',';
    }
}

fn write_string(out: &mut Vec<u8>, mut text: &str) {
    out.push(b'"');
    loop {
        let (plain, rest) = text.split_at(plain_len(text.as_bytes()));
        out.extend_from_slice(plain.as_bytes());
        let Some(character) = rest.chars().next() else { break };
        match character {
            '"' | '\\' => out.extend_from_slice(&[b'\\', character as u8]),
            '\n' => out.extend_from_slice(b"\\n"),
            '\t' => out.extend_from_slice(b"\\t"),
            _ if is_unprintable(character) => {
                write!(out, "\\u{:04x}", u32::from(character)).expect("a vector takes every write");
            }
            _ => out.extend_from_slice(&rest.as_bytes()[..character.len_utf8()]),
        }
        text = &rest[character.len_utf8()..];
    }
    out.push(b'"');
}

/// How many of the first bytes are printable ASCII that needs no escape.
#[inline(always)]
fn plain_len(bytes: &[u8]) -> usize {
    const PLAIN: [bool; 256] = {
        let mut plain = [false; 256];
        let mut byte = b' ';
        while byte <= b'~' {
            plain[byte as usize] = byte != b'"' && byte != b'\\';
            byte += 1;
        }
        plain
    };
    bytes.iter().take_while(|&&byte| PLAIN[usize::from(byte)]).count()
}
