//! Writes YAML events as JSON, and holds limits before memory is spent.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, ScalarStyle, Tag};

use super::scalar::resolve;
use crate::input::members::{text, value_len};

const MAX_DEPTH: usize = 128;

pub const NO_BREAK_SPACE: &str = "invalid YAML: a no-break space (U+00A0) in place of a space";

pub fn too_deep() -> String {
    format!("the YAML document is nested deeper than the limit of {MAX_DEPTH}")
}

pub struct Writer<'a, 'input> {
    json: &'a mut Vec<u8>,
    open: Vec<Collection<'input>>,
    /// The JSON of each anchored node, and how deep it is.
    anchors: HashMap<usize, (Vec<u8>, usize)>,
    copied: usize,
    allowance: usize,
}

struct Collection<'input> {
    start: usize,
    anchor: usize,
    height: usize,
    /// `None` in a sequence.
    mapping: Option<Mapping<'input>>,
}

#[derive(Default)]
struct Mapping<'input> {
    keys: HashSet<Cow<'input, str>>,
    expects: Expects,
    /// The members that merge keys brought, each with a comma after it.
    merged: Vec<u8>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Expects {
    #[default]
    Key,
    Value,
    Merge,
}

impl<'a, 'input> Writer<'a, 'input> {
    /// `allowance` is how many bytes anchors and aliases may copy.
    pub fn new(json: &'a mut Vec<u8>, allowance: usize) -> Self {
        Self { json, open: Vec::new(), anchors: HashMap::new(), copied: 0, allowance }
    }

    pub fn event(&mut self, event: Event<'input>) -> Result<(), String> {
        let is_key = self.mapping().is_some_and(|mapping| mapping.expects == Expects::Key);
        match event {
            Event::Scalar(key, style, anchor, _) if is_key => {
                // As indentation it would move the key to another mapping, unnoticed.
                if style == ScalarStyle::Plain && key.starts_with('\u{a0}') {
                    return Err(NO_BREAK_SPACE.into());
                }
                let is_merge = style == ScalarStyle::Plain && key == "<<";
                self.key(key, is_merge, anchor)
            }
            Event::Scalar(value, style, anchor, tag) => self.scalar(&value, style, anchor, tag.as_deref()),
            Event::Alias(anchor) => self.alias(anchor, is_key),
            Event::MappingStart(..) | Event::SequenceStart(..) if is_key => Err("a key must be text".into()),
            Event::MappingStart(anchor, _) => self.begin(b'{', anchor, Some(Mapping::default())),
            Event::SequenceStart(anchor, _) => self.begin(b'[', anchor, None),
            Event::MappingEnd | Event::SequenceEnd => self.end(),
            _ => Ok(()),
        }
    }

    fn mapping(&mut self) -> Option<&mut Mapping<'input>> {
        self.open.last_mut()?.mapping.as_mut()
    }

    fn write(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        serde_json::to_writer(&mut *self.json, value).expect("a Vec takes any bytes");
    }

    fn key(&mut self, key: Cow<'input, str>, is_merge: bool, anchor: usize) -> Result<(), String> {
        if !is_merge {
            let start = self.json.len();
            self.write(&key);
            self.remember(anchor, start, 0)?;
            self.json.push(b':');
        }
        let Some(mapping) = self.mapping() else { return Ok(()) };
        mapping.expects = if is_merge { Expects::Merge } else { Expects::Value };
        match mapping.keys.replace(key).filter(|_| !is_merge) {
            Some(key) => {
                Err(format!("the key `{key}` is repeated; is a `---` missing between two resources?"))
            }
            None => Ok(()),
        }
    }

    fn scalar(
        &mut self,
        value: &str,
        style: ScalarStyle,
        anchor: usize,
        tag: Option<&Tag>,
    ) -> Result<(), String> {
        let is_typed = match tag.filter(|tag| tag.is_yaml_core_schema()) {
            Some(tag) => matches!(&*tag.suffix, "int" | "float" | "bool" | "null"),
            None => style == ScalarStyle::Plain,
        };
        let typed = if is_typed { resolve(value) } else { None };
        if self.open.is_empty() {
            let is_empty = typed.is_some_and(|value| value.is_null());
            return if is_empty {
                Ok(())
            } else {
                Err("a record must be a JSON object or a YAML mapping, but this is plain text".into())
            };
        }
        let start = self.json.len();
        match typed {
            Some(value) => self.write(&value),
            None => self.write(value),
        }
        self.finish_node(anchor, start, 0)
    }

    fn alias(&mut self, anchor: usize, is_key: bool) -> Result<(), String> {
        let (node, height) =
            self.anchors.get(&anchor).cloned().ok_or("an alias refers to a node that holds it")?;
        self.charge(node.len())?;
        if is_key {
            return self.key(text(&node).ok_or("a key must be text")?.into_owned().into(), false, 0);
        }
        if self.open.len() + height > MAX_DEPTH {
            return Err(too_deep());
        }
        let start = self.json.len();
        self.json.extend_from_slice(&node);
        self.finish_node(0, start, height)
    }

    fn begin(&mut self, bracket: u8, anchor: usize, mapping: Option<Mapping<'input>>) -> Result<(), String> {
        if self.open.len() == MAX_DEPTH {
            return Err(too_deep());
        }
        self.open.push(Collection { start: self.json.len(), anchor, height: 1, mapping });
        self.json.push(bracket);
        Ok(())
    }

    fn end(&mut self) -> Result<(), String> {
        let Some(Collection { start, anchor, height, mapping }) = self.open.pop() else { return Ok(()) };
        let bracket = if mapping.is_some() { b'}' } else { b']' };
        // The last of a repeated member counts, so the mapping's own members go after the merged ones.
        if let Some(mapping) = mapping.filter(|mapping| !mapping.merged.is_empty()) {
            self.json.splice(start + 1..start + 1, mapping.merged);
        }
        self.json.pop_if(|last| *last == b',');
        self.json.push(bracket);
        self.finish_node(anchor, start, height)
    }

    /// Takes note of the value that was just written from `start`.
    fn finish_node(&mut self, anchor: usize, start: usize, height: usize) -> Result<(), String> {
        self.remember(anchor, start, height)?;
        let Some(parent) = self.open.last_mut() else {
            self.json.push(b'\n');
            return Ok(());
        };
        parent.height = parent.height.max(height + 1);
        if let Some(mapping) = &mut parent.mapping
            && std::mem::take(&mut mapping.expects) == Expects::Merge
        {
            let node = self.json.split_off(start);
            return merge(&node, &mut mapping.merged).ok_or("`<<` takes a mapping or a list of them".into());
        }
        self.json.push(b',');
        Ok(())
    }

    fn remember(&mut self, anchor: usize, start: usize, height: usize) -> Result<(), String> {
        if anchor != 0 {
            self.charge(self.json.len() - start)?;
            self.anchors.insert(anchor, (self.json[start..].to_vec(), height));
        }
        Ok(())
    }

    fn charge(&mut self, len: usize) -> Result<(), String> {
        self.copied += len;
        if self.copied > self.allowance {
            return Err(format!(
                "the YAML document's aliases expand past the limit of {} bytes",
                self.allowance
            ));
        }
        Ok(())
    }
}

/// Appends the members of `node`, an object or an array of them in which the earlier win.
fn merge(node: &[u8], merged: &mut Vec<u8>) -> Option<()> {
    let mut rest = node.strip_prefix(b"[").map_or(node, |inner| &inner[..inner.len() - 1]);
    let mut objects = Vec::new();
    while !rest.is_empty() {
        let (object, after) = rest.split_at(value_len(rest)?);
        objects.push(object.strip_prefix(b"{")?.strip_suffix(b"}")?);
        rest = after.get(1..).unwrap_or_default();
    }
    for members in objects.into_iter().rev().filter(|members| !members.is_empty()) {
        merged.extend_from_slice(members);
        merged.push(b',');
    }
    Some(())
}
