//! Builds nodes from what serde_yaml reads, and takes their places from the outline.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, VariantAccess, Visitor};

use super::tokens::{Kind, Token, outline};
use super::{Node, Scalar, Style, errors};
use crate::syntax::limits::{FILE_BYTES, NODES, YAML_DEPTH};
use crate::syntax::{Diagnostic, Source};

/// The root of each document.
pub fn read(source: &Arc<Source>) -> Result<Vec<Node<'_>>, Diagnostic> {
    let tokens = outline(source)?;
    let yaml = join_surrogates(&source.text, &tokens);
    let mut reader = Reader {
        source,
        tokens: &tokens,
        end: 0,
        anchors: HashMap::new(),
        size: Size::default(),
        depth: 0,
        fault: None,
    };
    let mut roots = Vec::new();
    for document in serde_yaml::Deserializer::from_str(&yaml) {
        reader.anchors = HashMap::new();
        while reader.take(Kind::DocumentEnd).is_some() {}
        match (After(&[Kind::DocumentStart], &mut reader)).deserialize(document) {
            Ok(root) => roots.push(root),
            Err(error) => {
                return Err(reader
                    .fault
                    .unwrap_or_else(|| errors::invalid(source, &yaml, &error, reader.end)));
            }
        }
    }
    Ok(roots)
}

/// JSON writers spell an emoji as two `\u` escapes, which libyaml refuses. This writes the character
/// itself, and pads after the closing quote so that nothing else moves.
fn join_surrogates<'a>(text: &'a str, tokens: &[Token]) -> Cow<'a, str> {
    let mut joined = Cow::Borrowed(text);
    for token in tokens.iter().filter(|token| token.kind == Kind::Scalar(Style::Quoted)) {
        let written = &text[token.range()];
        if (written.contains("\\ud") || written.contains("\\uD"))
            && let Ok(value) = serde_json::from_str::<String>(written)
        {
            let respelt = serde_json::Value::from(value).to_string();
            let padding = " ".repeat(written.len().saturating_sub(respelt.len()));
            joined.to_mut().replace_range(token.range(), &(respelt + &padding));
        }
    }
    joined
}

/// How much has been read, with aliases expanded.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
    depth: usize,
}

struct Reader<'a, 't> {
    source: &'a Arc<Source>,
    tokens: &'t [Token],
    /// Of the last token taken.
    end: usize,
    /// Resolved here: serde_yaml confuses anchors once a name is used twice, and it copies.
    anchors: HashMap<&'a str, (Rc<Node<'a>>, Size)>,
    size: Size,
    depth: usize,
    fault: Option<Diagnostic>,
}

impl<'a> Reader<'a, '_> {
    fn take(&mut self, kind: Kind) -> Option<Range<usize>> {
        let (token, rest) = self.tokens.split_first().filter(|(token, _)| token.kind == kind)?;
        self.tokens = rest;
        self.end = token.range().end;
        Some(token.range())
    }

    fn fail<E: de::Error>(&mut self, fault: Diagnostic) -> E {
        self.fault = Some(fault);
        E::custom("see the reader's fault")
    }

    fn grow<E: de::Error>(&mut self, by: Size, place: Range<usize>) -> Result<(), E> {
        self.size.nodes += by.nodes;
        self.size.bytes += by.bytes;
        self.size.depth = self.size.depth.max(self.depth + by.depth);
        let fault = match self.size {
            Size { nodes, .. } if nodes > NODES => errors::too_many_nodes,
            Size { bytes, .. } if bytes > FILE_BYTES => errors::too_much_text,
            Size { depth, .. } if depth > YAML_DEPTH => errors::too_deep,
            _ => return Ok(()),
        };
        Err(self.fail(fault(&self.source.span(place))))
    }

    /// The name in an anchor or alias.
    fn name(&self, token: &Range<usize>) -> &'a str {
        &self.source.text[token.start + 1..token.end]
    }

    fn node<'de, D: Deserializer<'de>>(&mut self, yaml: D) -> Result<Node<'a>, D::Error> {
        if let Some(alias) = self.take(Kind::Alias) {
            yaml.deserialize_ignored_any(IgnoredAny)?;
            let Some((node, size)) = self.anchors.get(self.name(&alias)).cloned() else {
                let span = self.source.span(alias);
                return Err(self.fail(Diagnostic::at(&span, "this alias is inside the node that it names")));
            };
            self.grow(size, alias)?;
            return Ok(Node::clone(&node));
        }

        let tag = self.take(Kind::Tag);
        let anchor = self.take(Kind::Anchor).map(|anchor| self.name(&anchor));
        let tag = tag.or_else(|| self.take(Kind::Tag));
        if let Some(anchor) = anchor {
            self.anchors.remove(anchor);
        }
        let before = self.size;
        self.size.depth = self.depth;
        let mut node = match self.tokens.first() {
            Some(Token { kind: Kind::Scalar(_), .. }) => yaml.deserialize_str(&mut *self)?,
            _ => yaml.deserialize_any(&mut *self)?,
        };
        self.grow(Size { nodes: 1, bytes: node.text().map_or(0, str::len), depth: 0 }, node.range())?;
        if let Some(tag) = tag {
            node = Node::Tagged(Rc::new(node), tag);
        }
        if let Some(anchor) = anchor {
            let Size { nodes, bytes, depth } = self.size;
            let size =
                Size { nodes: nodes - before.nodes, bytes: bytes - before.bytes, depth: depth - self.depth };
            self.anchors.insert(anchor, (Rc::new(node.clone()), size));
        }
        self.size.depth = self.size.depth.max(before.depth);
        Ok(node)
    }

    /// Reads a list or mapping, one `item` at a time, and finds its place.
    fn collection<T, E: de::Error>(
        &mut self,
        mut item: impl FnMut(&mut Self, bool) -> Result<Option<T>, E>,
    ) -> Result<(Rc<[T]>, Range<usize>), E> {
        let start = self.tokens.first().map_or(self.end, |token| token.range().start);
        let bracketed = self.take(Kind::Open).is_some();
        self.grow(Size { depth: 1, ..Size::default() }, start..start)?;
        self.depth += 1;
        let items = std::iter::from_fn(|| item(self, bracketed).transpose()).collect::<Result<_, E>>()?;
        self.depth -= 1;
        if bracketed {
            self.take(Kind::Comma);
            self.take(Kind::Close);
        }
        Ok((items, start..self.end.max(start)))
    }
}

/// A node, after those of these marks that are there.
struct After<'r, 'a, 't>(&'static [Kind], &'r mut Reader<'a, 't>);

impl<'de, 'a> DeserializeSeed<'de> for After<'_, 'a, '_> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node<'a>, D::Error> {
        let After(marks, reader) = self;
        let mark = marks.iter().filter_map(|&mark| reader.take(mark)).last();
        Ok(match (reader.node(yaml)?, mark) {
            // The mark is all there is to underline.
            (Node::Null(place), Some(mark)) if place.is_empty() => Node::Null(mark),
            (node, _) => node,
        })
    }
}

/// The content of a node with a `!` tag, which serde_yaml presents as an enum.
struct Content<'r, 'a, 't>(&'r mut Reader<'a, 't>);

impl<'de, 'a> DeserializeSeed<'de> for Content<'_, 'a, '_> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node<'a>, D::Error> {
        yaml.deserialize_any(self.0)
    }
}

impl<'de, 'a> Visitor<'de> for &mut Reader<'a, '_> {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the node that the outline has next")
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Node<'a>, E> {
        let Some(&token @ Token { kind: Kind::Scalar(style), .. }) = self.tokens.first() else {
            return if value.is_empty() { self.visit_unit() } else { Err(E::custom("not in the outline")) };
        };
        self.take(token.kind);
        let range = token.range();
        let written = &self.source.text[range.clone()];
        let inner = match style {
            Style::Plain if matches!(value, "~" | "null" | "Null" | "NULL") => return Ok(Node::Null(range)),
            Style::Plain => Some(written),
            Style::Quoted => written.get(1..written.len() - 1),
            Style::Block => None,
        };
        let text = inner.filter(|&inner| inner == value).map_or_else(|| value.to_owned().into(), Cow::from);
        Ok(Node::Scalar(Scalar { text, style, range }))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node<'a>, E> {
        Ok(Node::Null(self.end..self.end))
    }

    fn visit_none<E: de::Error>(self) -> Result<Node<'a>, E> {
        self.visit_unit()
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Node<'a>, A::Error> {
        let (items, range) = self.collection(|reader, bracketed| {
            list.next_element_seed(After(if bracketed { &[Kind::Comma] } else { &[Kind::Dash] }, reader))
        })?;
        Ok(Node::List(items, range))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Node<'a>, A::Error> {
        let (entries, range) = self.collection(|reader, bracketed| {
            let marks: &[Kind] = if bracketed { &[Kind::Comma, Kind::Key] } else { &[Kind::Key] };
            let next_depth = |reader: &Reader| reader.tokens.first().map(|token| token.depth);
            let depth = next_depth(reader);
            let Some(key) = map.next_key_seed(After(marks, reader))? else { return Ok(None) };
            // A key after `?` needs no colon, so the next one may be an outer mapping's.
            let marks: &[Kind] = if next_depth(reader) < depth { &[] } else { &[Kind::Colon] };
            Ok(Some((key, map.next_value_seed(After(marks, reader))?)))
        })?;
        Ok(Node::Map(entries, range))
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<Node<'a>, A::Error> {
        tagged.variant::<IgnoredAny>()?.1.newtype_variant_seed(Content(self))
    }
}
