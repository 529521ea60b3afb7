//! The commonest keys, tests and messages, read without the grammar, which costs far more to start
//! than they take to read. This is for the start-up time of the built-in rule sets. Anything in the
//! least unusual is left to the grammar.

use super::Fragment;
use crate::syntax::ast::{
    Check, Comparison, Expr, Literal, MessagePart, Path, Segment, Selector, Subject, is_plain,
};
use crate::syntax::limits::PARTS;

/// Well within every limit.
const SHORT: usize = 200;

impl Fragment<'_> {
    /// `.status.phase`, at `start` in the text.
    pub(super) fn dotted_path(&mut self, text: &str, start: usize) -> Option<Subject> {
        let segment = |name: &str| {
            (name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
            .then(|| Segment { descendant: false, selectors: vec![Selector::Name(name.to_owned())] })
        };
        let names = text.strip_prefix('.').filter(|names| names.len() < SHORT)?;
        let segments: Vec<_> = names.split('.').map(segment).collect::<Option<_>>()?;
        *self.parts = Some(*self.parts + segments.len()).filter(|&parts| parts <= PARTS)?;
        let span = self.span(start..start + text.len());
        Some(Subject::Expr(Expr::Path(Path { origin: self.dot, segments, span })))
    }

    /// `True`, `Running` or `exists()`, with or without `not`.
    pub(super) fn one_word_test(&self) -> Option<(bool, Check)> {
        let word = self.text().strip_prefix("not ").unwrap_or(self.text());
        let equals = |literal| Check::Compare(Comparison::Equal, Expr::Literal(literal));
        let check = match word {
            "exists()" => Check::Exists,
            "True" | "False" => equals(Literal::Bool(word == "True")),
            _ if word.len() < SHORT && !word.contains(' ') && is_plain(word) => {
                equals(Literal::Text(word.to_owned()))
            }
            _ => return None,
        };
        Some((word.len() < self.text().len(), check))
    }

    /// Prose, with dotted paths in braces.
    pub(super) fn simple_message(&mut self) -> Option<Vec<MessagePart>> {
        let text = Some(self.text()).filter(|text| text.len() < SHORT)?;
        let (mut parts, mut at) = (Vec::new(), 0);
        while at < text.len() {
            let rest = &text[at..];
            let prose = rest.find(['{', '}']).unwrap_or(rest.len());
            if prose > 0 {
                parts.push(MessagePart::Text(rest[..prose].to_owned()));
                at += prose;
            } else {
                let (path, _) = rest.strip_prefix('{')?.split_once('}')?;
                parts.push(MessagePart::Subject(self.dotted_path(path, at + 1)?));
                at += path.len() + 2;
            }
        }
        Some(parts)
    }
}
