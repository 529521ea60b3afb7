//! Where the tokens of a YAML text are, by libyaml's rules.
//!
//! This validates and decodes nothing. On invalid YAML the outline is only good up to the fault.

use std::ops::Range;
use std::sync::Arc;

use super::{Style, errors};
use crate::syntax::limits::{NODES, YAML_DEPTH};
use crate::syntax::{Diagnostic, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    DocumentStart,
    DocumentEnd,
    /// `[` or `{`.
    Open,
    Close,
    Comma,
    Dash,
    /// `?`, or the empty place before a key that has none.
    Key,
    Colon,
    Anchor,
    Alias,
    Tag,
    Scalar(Style),
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    /// How many indents and brackets are open after it.
    pub depth: u8,
    start: u32,
    end: u32,
}

impl Token {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A node has at most a separator, `Key` or `Colon`, an anchor, a tag and two brackets.
const TOKENS_PER_NODE: usize = 6;
/// YAML's own bound on a key without `?`.
const LONGEST_KEY: usize = 1024;

/// Outlines the source, and refuses what is past a limit even before aliases are expanded.
pub fn outline(source: &Arc<Source>) -> Result<Vec<Token>, Diagnostic> {
    let mut scanner = Scanner { text: source.text.as_bytes(), key_may_start: true, ..Scanner::default() };
    let mut nodes = 0;
    while scanner.skip_to_token() {
        let start = scanner.at;
        if scanner.column() == 0 && scanner.peek(0) == b'%' {
            if scanner.text[start..].starts_with(b"%TAG") {
                return Err(Diagnostic::at(&source.span(start..start + 4), "rule files take no YAML tags"));
            }
            scanner.skip_line();
            continue;
        }
        let (before, previous) = (scanner.tokens.len(), scanner.tokens.last().map(|token| token.kind));
        let (kind, end) = scanner.token();
        scanner.tokens.push(scanner.token_at(kind, start..end));

        // Never more than there are: the reader makes the exact count.
        nodes += match kind {
            Kind::Dash | Kind::Key | Kind::DocumentStart => 1,
            Kind::Colon if scanner.flows.is_empty() => scanner.tokens.len() - before,
            Kind::Colon => 1,
            Kind::Close | Kind::Comma => 0,
            _ => usize::from(matches!(previous, Some(Kind::Open | Kind::Comma))),
        };
        if nodes > NODES || scanner.tokens.len() > TOKENS_PER_NODE * NODES {
            return Err(errors::too_many_nodes(&source.span(start..end)));
        }
        if scanner.depth() > YAML_DEPTH {
            return Err(errors::too_deep(&source.span(start..end)));
        }
    }
    Ok(scanner.tokens)
}

/// A token that turns out to start a key if a colon follows on its line.
#[derive(Clone, Copy)]
struct PossibleKey {
    token: usize,
    at: usize,
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    line_start: usize,
    tokens: Vec<Token>,
    /// The column of each open block collection.
    indents: Vec<usize>,
    /// For each open bracket, the possible key outside it.
    flows: Vec<Option<PossibleKey>>,
    key: Option<PossibleKey>,
    key_may_start: bool,
}

impl Scanner<'_> {
    /// Moves past one token, and gives its kind and end.
    fn token(&mut self) -> (Kind, usize) {
        let (column, in_flow) = (self.column(), !self.flows.is_empty());
        while !in_flow && self.indents.pop_if(|indent| *indent > column).is_some() {}
        let alone = self.is_gap(1);
        let kind = match self.peek(0) {
            first if self.at_document_mark() => {
                self.indents.clear();
                self.at += 2;
                self.indicator(if first == b'-' { Kind::DocumentStart } else { Kind::DocumentEnd }, false)
            }
            b'[' | b'{' => {
                self.note_possible_key();
                self.flows.push(self.key);
                self.indicator(Kind::Open, true)
            }
            b']' | b'}' => {
                self.indicator(Kind::Close, false);
                self.key = self.flows.pop().flatten();
                Kind::Close
            }
            b',' => self.indicator(Kind::Comma, true),
            b'-' if alone => {
                self.indent_to(column);
                self.indicator(Kind::Dash, true)
            }
            b'?' if alone || in_flow => {
                self.indent_to(column);
                self.indicator(Kind::Key, !in_flow)
            }
            b':' if alone || in_flow => self.colon(),
            b'|' | b'>' if !in_flow => return (Kind::Scalar(Style::Block), self.block_scalar()),
            first => {
                self.note_possible_key();
                match first {
                    b'&' => self.name(Kind::Anchor),
                    b'*' => self.name(Kind::Alias),
                    b'!' => self.tag(),
                    b'\'' | b'"' => self.quoted_scalar(first),
                    _ => return (Kind::Scalar(Style::Plain), self.plain_scalar()),
                }
            }
        };
        (kind, self.at)
    }

    fn token_at(&self, kind: Kind, range: Range<usize>) -> Token {
        // The limits on depth and size keep these in range.
        Token { kind, depth: self.depth() as u8, start: range.start as u32, end: range.end as u32 }
    }

    fn depth(&self) -> usize {
        self.indents.len() + self.flows.len()
    }

    fn indicator(&mut self, kind: Kind, key_may_start: bool) -> Kind {
        self.at += 1;
        self.key = None;
        self.key_may_start = key_may_start;
        kind
    }

    fn note_possible_key(&mut self) {
        if std::mem::take(&mut self.key_may_start) {
            self.key = Some(PossibleKey { token: self.tokens.len(), at: self.at });
        }
    }

    fn colon(&mut self) -> Kind {
        let key = self.key.filter(|key| key.at >= self.line_start && self.at - key.at <= LONGEST_KEY);
        self.indent_to(key.map_or(self.at, |key| key.at) - self.line_start);
        if let Some(key) = key {
            self.tokens.insert(key.token, self.token_at(Kind::Key, key.at..key.at));
        }
        self.indicator(Kind::Colon, key.is_none() && self.flows.is_empty())
    }

    fn indent_to(&mut self, column: usize) {
        if self.flows.is_empty() && column >= self.inner_column() {
            self.indents.push(column);
        }
    }

    /// The first column that is inside the innermost block collection.
    fn inner_column(&self) -> usize {
        self.indents.last().map_or(0, |indent| indent + 1)
    }

    fn name(&mut self, kind: Kind) -> Kind {
        self.at += 1;
        self.skip_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
        kind
    }

    fn tag(&mut self) -> Kind {
        let comma_ends = !self.flows.is_empty() && self.peek(1) != b'<';
        while !(self.is_gap(0) || comma_ends && self.peek(0) == b',') {
            self.at += 1;
        }
        Kind::Tag
    }

    fn quoted_scalar(&mut self, quote: u8) -> Kind {
        self.at += 1;
        while self.at < self.text.len() {
            match (quote, self.peek(0), self.peek(1)) {
                (b'\'', b'\'', b'\'') | (b'"', b'\\', b'"' | b'\\') => self.at += 2,
                (_, byte, _) if byte == quote => {
                    self.at += 1;
                    break;
                }
                (_, b' '..=b'~', _) => self.at += 1,
                _ if self.skip_break() => {}
                _ => self.at += 1,
            }
        }
        Kind::Scalar(Style::Quoted)
    }

    /// Gives the scalar's end, having moved past the white space after it as well.
    fn plain_scalar(&mut self) -> usize {
        let in_flow = !self.flows.is_empty();
        self.at += 1;
        let mut end = self.at;
        loop {
            while !self.is_gap(0) {
                match self.peek(0) {
                    b':' if self.is_gap(1) => return end,
                    b',' | b'[' | b']' | b'{' | b'}' if in_flow => return end,
                    _ => self.at += 1,
                }
                self.skip_while(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
                end = self.at;
            }
            self.skip_white_space();
            self.key_may_start = self.line_start > end;
            let outdented = !in_flow && self.column() < self.inner_column();
            if outdented || self.at == self.text.len() || self.peek(0) == b'#' || self.at_document_mark() {
                return end;
            }
        }
    }

    /// Gives the end of the scalar's last line that is not blank.
    fn block_scalar(&mut self) -> usize {
        self.indicator(Kind::Scalar(Style::Block), true);
        let stated = [self.peek(0), self.peek(1)].into_iter().find(u8::is_ascii_digit);
        let mut indent = stated.map(|digit| self.indents.last().unwrap_or(&0) + usize::from(digit - b'0'));
        let mut least = self.inner_column().max(1);
        self.skip_line();
        let mut end = self.at;
        while self.skip_break() {
            self.skip_while(|byte| byte == b' ');
            least = least.max(self.column());
            if self.break_len(0) == 0 {
                if self.column() < *indent.get_or_insert(least) {
                    break;
                }
                self.skip_line();
                end = self.at;
            }
        }
        end
    }

    /// False at the end of the text.
    fn skip_to_token(&mut self) -> bool {
        let line_start = self.line_start;
        self.skip_white_space();
        while self.peek(0) == b'#' {
            self.skip_line();
            self.skip_white_space();
        }
        self.key_may_start |= self.line_start != line_start && self.flows.is_empty();
        self.at < self.text.len()
    }

    fn skip_white_space(&mut self) {
        self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
        while self.skip_break() {
            self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
        }
    }

    fn skip_line(&mut self) {
        while self.at < self.text.len() && self.break_len(0) == 0 {
            self.at += 1;
            self.skip_while(|byte| matches!(byte, b' '..=b'~'));
        }
    }

    fn skip_break(&mut self) -> bool {
        let len = self.break_len(0);
        if len > 0 {
            self.at += len;
            self.line_start = self.at;
        }
        len > 0
    }

    fn skip_while(&mut self, skips: impl Fn(u8) -> bool) {
        self.at += self.text[self.at..].iter().take_while(|&&byte| skips(byte)).count();
    }

    fn at_document_mark(&self) -> bool {
        self.column() == 0
            && matches!(self.text.get(self.at..self.at + 3), Some(b"---" | b"..."))
            && self.is_gap(3)
    }

    /// Whether white space or the end of the text is `ahead`.
    fn is_gap(&self, ahead: usize) -> bool {
        match self.text.get(self.at + ahead) {
            None | Some(b' ' | b'\t') => true,
            Some(b'!'..=b'~') => false,
            Some(_) => self.break_len(ahead) > 0,
        }
    }

    /// YAML 1.1 also breaks lines at U+0085, U+2028 and U+2029.
    fn break_len(&self, ahead: usize) -> usize {
        match self.text[self.at + ahead..] {
            [b'\n' | b'\r', ..] => 1,
            [0xC2, 0x85, ..] => 2,
            [0xE2, 0x80, 0xA8 | 0xA9, ..] => 3,
            _ => 0,
        }
    }

    fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.at + ahead).copied().unwrap_or(0)
    }

    fn column(&self) -> usize {
        self.at - self.line_start
    }
}
