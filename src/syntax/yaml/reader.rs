//! Builds nodes from libyaml's events, and holds the file to its limits as it goes.
//!
//! An event's marks cover a node together with its anchor and tag, and an empty node has only a
//! point. The finer places that diagnostics underline are found by stepping over the white space
//! and comments between those marks. Offsets here are into the patched text, and `place` turns
//! them into the file's.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::BufRead;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use libyaml_safer::{Encoding, Event, EventData, Parser, ScalarStyle};

use super::errors;
use super::node::{Style, YamlNode, YamlScalar};
use super::patch::{LINE_BREAKS, Patched};
use crate::syntax::limits::{FILE_BYTES, NODES, YAML_DEPTH};
use crate::syntax::{Diagnostic, RuleFile, Span};

/// The root of each document.
pub fn read(source: &Arc<RuleFile>) -> Result<Vec<YamlNode<'_>>, Diagnostic> {
    let patched = Patched::new(&source.text);
    let mut parser = Parser::new();
    parser.set_input(patched.input());
    parser.set_encoding(Encoding::Utf8);
    let (anchors, size) = Default::default();
    TreeBuilder { source, patched: &patched, parser, end: 0, anchors, size, depth: 0 }.documents()
}

/// How much has been read, with aliases expanded.
#[derive(Clone, Copy, Default)]
struct TreeSize {
    nodes: usize,
    bytes: usize,
    depth: usize,
}

struct TreeBuilder<'a, 'p, R> {
    source: &'a Arc<RuleFile>,
    patched: &'p Patched,
    parser: Parser<R>,
    /// Where what has been read ends.
    end: usize,
    /// An anchor has `None` while its node is being read.
    anchors: HashMap<String, Option<(YamlNode<'a>, TreeSize)>>,
    size: TreeSize,
    depth: usize,
}

impl<'a, R: BufRead> TreeBuilder<'a, '_, R> {
    fn documents(&mut self) -> Result<Vec<YamlNode<'a>>, Diagnostic> {
        let mut roots = Vec::new();
        loop {
            let event = self.next()?;
            let Range { start, end } = marks(&event);
            match event.data {
                EventData::StreamEnd => return Ok(roots),
                EventData::DocumentStart { implicit, .. } => {
                    self.refuse_tag_directive(if implicit { start } else { end })?;
                    self.anchors = HashMap::new();
                    self.end = if implicit { start } else { end };
                    let dashes = (!implicit).then(|| end - "---".len()..end);
                    let first = self.next()?;
                    roots.push(self.node(first, dashes)?);
                }
                _ => {}
            }
        }
    }

    fn next(&mut self) -> Result<Event, Diagnostic> {
        self.parser.parse().map_err(|error| {
            let stop = error.problem_mark().map_or(0, |mark| mark.index as usize);
            let in_file = |mark: libyaml_safer::Mark| self.patched.in_file(mark.index as usize);
            self.refuse_tag_directive(stop)
                .err()
                .unwrap_or_else(|| errors::invalid(self.source, &error, in_file))
        })
    }

    /// Refuses a `%TAG` line between what has been read and `stop`.
    fn refuse_tag_directive(&self, stop: usize) -> Result<(), Diagnostic> {
        let text = &self.patched.text;
        let mut found = text[self.end..stop.max(self.end)].match_indices('%').map(|(at, _)| self.end + at);
        match found.find(|&at| text[at..].starts_with("%TAG") && self.starts_line(at)) {
            Some(at) => {
                Err(Diagnostic::at(&self.span(at..at + "%TAG".len()), "rule files take no YAML tags"))
            }
            None => Ok(()),
        }
    }

    /// The node that `event` starts. If it is empty, its place is the last `-`, `?` or `:` that leads
    /// to it, or else `lead`, since that is all there is to underline.
    fn node(&mut self, event: Event, mut lead: Option<Range<usize>>) -> Result<YamlNode<'a>, Diagnostic> {
        let marks = marks(&event);
        while let at = self.next_token(self.end)
            && at < marks.start
        {
            self.end = at + 1;
            lead = Some(at..self.end);
        }
        let node = match event.data {
            EventData::Alias { anchor } => self.alias(&anchor, marks)?,
            data => self.written_node(data, marks)?,
        };
        Ok(match (node, lead) {
            (YamlNode::Null(place), Some(lead)) if place.is_empty() => YamlNode::Null(self.place(lead)),
            (node, _) => node,
        })
    }

    fn alias(&mut self, name: &str, marks: Range<usize>) -> Result<YamlNode<'a>, Diagnostic> {
        self.end = marks.end;
        let (node, size) = match self.anchors.get(name) {
            Some(Some(known)) => known.clone(),
            Some(None) => {
                return Err(Diagnostic::at(&self.span(marks), "this alias is inside the node that it names"));
            }
            None => return Err(errors::unknown_anchor(self.source, self.patched.in_file(marks.start))),
        };
        self.grow(size, self.place(marks))?;
        Ok(node)
    }

    fn written_node(&mut self, mut data: EventData, marks: Range<usize>) -> Result<YamlNode<'a>, Diagnostic> {
        let (anchor, has_tag) = match &mut data {
            EventData::Scalar { anchor, tag, .. }
            | EventData::SequenceStart { anchor, tag, .. }
            | EventData::MappingStart { anchor, tag, .. } => (anchor.take(), tag.is_some()),
            _ => unreachable!("the parser gives a node wherever one is due"),
        };
        let (tag, start) = self.pass_properties(marks.start, anchor.as_deref(), has_tag);
        if let Some(anchor) = &anchor {
            self.anchors.insert(anchor.clone(), None);
        }
        let before = self.size;
        self.size.depth = self.depth;
        let mut node = match data {
            EventData::Scalar { value, style, .. } => self.scalar(value, style, start..marks.end),
            EventData::SequenceStart { .. } => {
                let (items, place) = self.collection(start..marks.end, |this, item| this.node(item, None))?;
                YamlNode::List(items, place)
            }
            _ => {
                let (entries, place) = self.collection(start..marks.end, |this, key| {
                    let (key, value) = (this.node(key, None)?, this.next()?);
                    Ok((key, this.node(value, None)?))
                })?;
                YamlNode::Map(entries, place)
            }
        };
        self.grow(TreeSize { nodes: 1, bytes: node.text().map_or(0, str::len), depth: 0 }, node.range())?;
        if let Some(tag) = tag {
            node = YamlNode::Tagged(Rc::new(node), self.place(tag));
        }
        if let Some(anchor) = anchor {
            let TreeSize { nodes, bytes, depth } = self.size;
            let size = TreeSize {
                nodes: nodes - before.nodes,
                bytes: bytes - before.bytes,
                depth: depth - self.depth,
            };
            self.anchors.insert(anchor, Some((node.clone(), size)));
        }
        self.size.depth = self.size.depth.max(before.depth);
        Ok(node)
    }

    /// Passes a node's anchor and tag, which come in either order. Gives the tag, and where the content starts.
    fn pass_properties(
        &mut self,
        mut at: usize,
        anchor: Option<&str>,
        has_tag: bool,
    ) -> (Option<Range<usize>>, usize) {
        let mut tag = None;
        for _ in 0..usize::from(anchor.is_some()) + usize::from(has_tag) {
            let rest = &self.patched.text[at..];
            match anchor.filter(|_| rest.starts_with('&')) {
                Some(name) => self.end = at + 1 + name.len(),
                None => {
                    self.end = at + rest.find(char::is_whitespace).unwrap_or(rest.len());
                    tag = Some(at..self.end);
                }
            }
            at = self.next_token(self.end);
        }
        (tag, at)
    }

    fn scalar(&mut self, mut value: String, style: ScalarStyle, marks: Range<usize>) -> YamlNode<'a> {
        let style = match style {
            ScalarStyle::Plain if value.is_empty() => return YamlNode::Null(self.place(self.end..self.end)),
            ScalarStyle::Plain => Style::Plain,
            ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted => Style::Quoted,
            _ => Style::Block,
        };
        self.end = marks.end;
        if style == Style::Block {
            self.patched.restore_block(&mut value, marks.end);
            // The marks take in the blank lines after it.
            let written = &self.patched.text[marks.clone()];
            let last_ink = written.trim_end_matches(|c| c == ' ' || LINE_BREAKS.contains(&c)).len();
            self.end = self.line_end(marks.start + last_ink);
        }
        let range = self.place(marks.start..self.end);
        let written = &self.source.text[range.clone()];
        let inner = match style {
            Style::Plain if matches!(written, "~" | "null" | "Null" | "NULL") => {
                return YamlNode::Null(range);
            }
            Style::Plain => Some(written),
            Style::Quoted => written.get(1..written.len() - 1),
            Style::Block => None,
        };
        let text = inner.filter(|&inner| inner == value).map_or(Cow::Owned(value), Cow::Borrowed);
        YamlNode::Scalar(YamlScalar { text, style, range })
    }

    /// Reads the list or mapping that `opening` starts, one `item` at a time, and finds its place.
    fn collection<T>(
        &mut self,
        opening: Range<usize>,
        mut item: impl FnMut(&mut Self, Event) -> Result<T, Diagnostic>,
    ) -> Result<(Rc<[T]>, Range<usize>), Diagnostic> {
        let (start, rest) = (opening.start, &self.patched.text[opening.start..]);
        let is_bracketed = !opening.is_empty() && rest.starts_with(['[', '{']);
        let first_mark = start..start + usize::from(rest.starts_with(['[', '{', '-', '?']));
        self.grow(TreeSize { depth: 1, ..TreeSize::default() }, self.place(first_mark))?;
        self.end = start + usize::from(is_bracketed);
        self.depth += 1;
        let mut items = Vec::new();
        loop {
            let event = self.next()?;
            match event.data {
                EventData::SequenceEnd | EventData::MappingEnd if is_bracketed => {
                    self.end = marks(&event).end
                }
                EventData::SequenceEnd | EventData::MappingEnd => {}
                _ => {
                    items.push(item(self, event)?);
                    continue;
                }
            }
            self.depth -= 1;
            return Ok((items.into(), self.place(start..self.end)));
        }
    }

    fn grow(&mut self, by: TreeSize, place: Range<usize>) -> Result<(), Diagnostic> {
        self.size.nodes += by.nodes;
        self.size.bytes += by.bytes;
        self.size.depth = self.size.depth.max(self.depth + by.depth);
        let fault = match self.size {
            TreeSize { nodes, .. } if nodes > NODES => errors::too_many_nodes,
            TreeSize { bytes, .. } if bytes > FILE_BYTES => errors::too_much_text,
            TreeSize { depth, .. } if depth > YAML_DEPTH => errors::too_deep,
            _ => return Ok(()),
        };
        Err(fault(&self.source.span(place)))
    }

    /// Steps over white space, comments, and a byte order mark that starts a line. `at` is not inside a token.
    fn next_token(&self, mut at: usize) -> usize {
        let text = &self.patched.text;
        loop {
            at += match text[at..].chars().next() {
                Some(' ' | '\t') => 1,
                Some('#') => self.line_end(at) - at,
                Some(c) if LINE_BREAKS.contains(&c) => c.len_utf8(),
                Some(c @ '\u{feff}') if self.starts_line(at) => c.len_utf8(),
                _ => return at,
            };
        }
    }

    fn starts_line(&self, at: usize) -> bool {
        at == 0 || self.patched.text[..at].ends_with(LINE_BREAKS)
    }

    fn line_end(&self, at: usize) -> usize {
        let rest = &self.patched.text[at..];
        at + rest.find(LINE_BREAKS).unwrap_or(rest.len())
    }

    fn place(&self, range: Range<usize>) -> Range<usize> {
        self.patched.in_file(range.start)..self.patched.in_file(range.end)
    }

    fn span(&self, range: Range<usize>) -> Span {
        self.source.span(self.place(range))
    }
}

fn marks(event: &Event) -> Range<usize> {
    event.start_mark.index as usize..event.end_mark.index as usize
}
