//! Passes what is left of a broken record, so that its inner objects are not taken for records.

use crate::input::cursor::LineCursor;

/// What comes after the remains of a record.
pub enum Resume {
    /// A value at the top level.
    Value,
    /// The next item of the same list, or its closing bracket.
    List,
}

#[derive(Clone, Copy, Default)]
pub struct Recovery {
    /// The indent of the broken record. Lines that are indented more are its remains.
    pub margin: usize,
    /// Its first line is only the opening bracket.
    pub is_pretty: bool,
    /// Its first line alone showed the fault, so it is likely to be a line of NDJSON.
    pub is_line: bool,
    /// It is an item on lines of its own, so the next item can be found by its indent.
    pub is_item: bool,
    /// It is pretty but not indented, so only punctuation tells its inner objects from records.
    pub is_flat: bool,
    pub lines_passed: usize,
    pub between_lines: bool,
}

impl Recovery {
    /// Moves `cursor` from the start of the record to what follows it. Gives `None` at the end of `bytes`.
    pub fn run(&mut self, cursor: &mut LineCursor, bytes: &[u8]) -> Option<Resume> {
        loop {
            if !self.between_lines {
                self.between_lines = cursor.skip_line(bytes).then_some(true)?;
            }
            let first = cursor.skip_blank(bytes)?;
            if let Some(resume) = self.resumes_at(first, cursor) {
                return Some(resume);
            }
            self.lines_passed += 1;
            self.between_lines = false;
        }
    }

    fn resumes_at(&mut self, first: u8, cursor: &LineCursor) -> Option<Resume> {
        let indent = cursor.indent.width;
        let is_second_line = self.lines_passed == 0;
        self.is_flat |= is_second_line && self.is_pretty && first == b'"' && indent <= self.margin;
        let may_start_log = first == b'=';
        if indent == 0 && (may_start_log || first == b'{' && cursor.last == b'}') {
            return Some(Resume::Value);
        }
        if self.is_item && !self.is_flat {
            return match first {
                b'{' if indent == 0 && self.margin > 0 => Some(Resume::Value),
                b'{' | b']' if indent <= self.margin => Some(Resume::List),
                _ => None,
            };
        }
        let is_record = match first {
            b'{' if is_second_line && self.is_line => true,
            _ if indent > self.margin => false,
            b'{' | b'[' => !(self.is_flat && matches!(cursor.last, b',' | b'[' | b':')),
            b'}' | b']' | b'"' => is_second_line && !self.is_pretty,
            _ => !self.is_flat,
        };
        is_record.then_some(Resume::Value)
    }
}
