//! Writes YAML events as JSON, and holds limits before memory is spent.

use std::ops::Range;

use foldhash::HashMap;
use libyaml_safer::{EventData, ScalarStyle};

use super::scalar::resolve;
use crate::error::{Error, ErrorKind};
use crate::input::members::{text, value_len};

const MAX_DEPTH: usize = 128;

pub const NO_BREAK_SPACE: &str = "invalid YAML: a no-break space (U+00A0) in place of a space";

pub struct Writer<'a> {
    json: &'a mut Vec<u8>,
    open: Vec<Collection>,
    /// The JSON of each anchored node, and how deep it is. `None` until the node ends.
    anchors: HashMap<String, Option<(Vec<u8>, usize)>>,
    copied: usize,
    allowance: usize,
}

struct Collection {
    start: usize,
    anchor: Option<String>,
    height: usize,
    /// `None` in a sequence.
    mapping: Option<Mapping>,
}

#[derive(Default)]
struct Mapping {
    /// Where each member starts in the JSON, in order.
    starts: Vec<usize>,
    /// From a key to the place of its last member in `starts`.
    keys: HashMap<String, usize>,
    /// The members whose key came again.
    replaced: Vec<Range<usize>>,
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

impl<'a> Writer<'a> {
    /// `allowance` is how many bytes anchors and aliases may copy.
    pub fn new(json: &'a mut Vec<u8>, allowance: usize) -> Self {
        Self { json, open: Vec::new(), anchors: HashMap::default(), copied: 0, allowance }
    }

    pub fn event(&mut self, event: EventData) -> Result<(), Error> {
        let is_key = self.mapping().is_some_and(|mapping| mapping.expects == Expects::Key);
        match event {
            EventData::Scalar { value, style, anchor, .. } if is_key => {
                // As indentation it would move the key to another mapping, unnoticed.
                if style == ScalarStyle::Plain && value.starts_with('\u{a0}') {
                    return Err(Error::new(NO_BREAK_SPACE));
                }
                let is_merge = style == ScalarStyle::Plain && value == "<<";
                self.key(value, is_merge, anchor)
            }
            EventData::Scalar { value, style, anchor, tag, .. } => {
                self.scalar(&value, style, anchor, tag.as_deref())
            }
            EventData::Alias { anchor } => self.alias(&anchor, is_key),
            EventData::MappingStart { .. } | EventData::SequenceStart { .. } if is_key => {
                Err(key_is_not_text())
            }
            EventData::MappingStart { anchor, .. } => self.begin(b'{', anchor, Some(Mapping::default())),
            EventData::SequenceStart { anchor, .. } => self.begin(b'[', anchor, None),
            EventData::MappingEnd | EventData::SequenceEnd => self.end(),
            _ => Ok(()),
        }
    }

    fn mapping(&mut self) -> Option<&mut Mapping> {
        self.open.last_mut()?.mapping.as_mut()
    }

    fn write(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        serde_json::to_writer(&mut *self.json, value).expect("a Vec takes any bytes");
    }

    fn key(&mut self, key: String, is_merge: bool, anchor: Option<String>) -> Result<(), Error> {
        let (start, is_root) = (self.json.len(), self.open.len() == 1);
        if !is_merge {
            self.write(&key);
            self.remember(anchor, start, 0)?;
            self.json.push(b':');
        }
        let Some(mapping) = self.mapping() else { return Ok(()) };
        mapping.expects = if is_merge { Expects::Merge } else { Expects::Value };
        if is_merge {
            return Ok(());
        }
        if is_root && matches!(&*key, "kind" | "apiVersion") && mapping.keys.contains_key(&key) {
            return Err(Error::new(format!(
                "the key `{key}` is repeated; is a `---` missing between two resources?"
            )));
        }
        mapping.starts.push(start);
        if let Some(earlier) = mapping.keys.insert(key, mapping.starts.len() - 1) {
            mapping.replaced.push(mapping.starts[earlier]..mapping.starts[earlier + 1]);
        }
        Ok(())
    }

    fn scalar(
        &mut self,
        value: &str,
        style: ScalarStyle,
        anchor: Option<String>,
        tag: Option<&str>,
    ) -> Result<(), Error> {
        let is_typed = match tag.and_then(|tag| tag.strip_prefix("tag:yaml.org,2002:")) {
            Some(name) => matches!(name, "int" | "float" | "bool" | "null"),
            None => style == ScalarStyle::Plain,
        };
        let typed = if is_typed { resolve(value) } else { None };
        if self.open.is_empty() {
            let is_empty = typed.is_some_and(|value| value.is_null());
            let message = "a record must be a JSON object or a YAML mapping, but this is plain text";
            return if is_empty { Ok(()) } else { Err(Error::new(message).of_kind(ErrorKind::NotAnObject)) };
        }
        let start = self.json.len();
        match typed {
            Some(value) => self.write(&value),
            None => self.write(value),
        }
        self.finish_node(anchor, start, 0)
    }

    fn alias(&mut self, anchor: &str, is_key: bool) -> Result<(), Error> {
        let unknown = || Error::new(format!("invalid YAML: no anchor is called `{anchor}`"));
        let (node, height) = (self.anchors.get(anchor).ok_or_else(unknown)?.clone())
            .ok_or_else(|| Error::new("an alias refers to a node that holds it"))?;
        self.charge(node.len())?;
        if is_key {
            let key = match node[0] {
                b'{' | b'[' => return Err(key_is_not_text()),
                _ => text(&node).unwrap_or_else(|| String::from_utf8_lossy(&node)),
            };
            return self.key(key.into_owned(), false, None);
        }
        if self.open.len() + height > MAX_DEPTH {
            return Err(too_deep());
        }
        let start = self.json.len();
        self.json.extend_from_slice(&node);
        self.finish_node(None, start, height)
    }

    fn begin(&mut self, bracket: u8, anchor: Option<String>, mapping: Option<Mapping>) -> Result<(), Error> {
        if self.open.len() == MAX_DEPTH {
            return Err(too_deep());
        }
        self.anchors.extend(anchor.clone().map(|anchor| (anchor, None)));
        self.open.push(Collection { start: self.json.len(), anchor, height: 1, mapping });
        self.json.push(bracket);
        Ok(())
    }

    fn end(&mut self) -> Result<(), Error> {
        let Some(Collection { start, anchor, height, mapping }) = self.open.pop() else { return Ok(()) };
        let bracket = if mapping.is_some() { b'}' } else { b']' };
        if let Some(Mapping { replaced, merged, .. }) = mapping {
            remove_ranges(self.json, replaced);
            // The last of a repeated member counts, so the mapping's own members go after the merged ones.
            if !merged.is_empty() {
                self.json.splice(start + 1..start + 1, merged);
            }
        }
        self.json.pop_if(|last| *last == b',');
        self.json.push(bracket);
        self.finish_node(anchor, start, height)
    }

    /// Takes note of the value that was just written from `start`.
    fn finish_node(&mut self, anchor: Option<String>, start: usize, height: usize) -> Result<(), Error> {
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
            return merge(&node, &mut mapping.merged)
                .ok_or_else(|| Error::new("`<<` takes a mapping or a list of them"));
        }
        self.json.push(b',');
        Ok(())
    }

    fn remember(&mut self, anchor: Option<String>, start: usize, height: usize) -> Result<(), Error> {
        if let Some(anchor) = anchor {
            self.charge(self.json.len() - start)?;
            self.anchors.insert(anchor, Some((self.json[start..].to_vec(), height)));
        }
        Ok(())
    }

    fn charge(&mut self, len: usize) -> Result<(), Error> {
        self.copied += len;
        if self.copied > self.allowance {
            let limit = self.allowance;
            return Err(Error::new(format!(
                "the YAML document's aliases expand past the limit of {limit} bytes"
            )));
        }
        Ok(())
    }
}

fn too_deep() -> Error {
    Error::new(format!("the YAML document is nested deeper than the limit of {MAX_DEPTH}"))
}

fn key_is_not_text() -> Error {
    Error::new("a key must be text")
}

/// In one pass, since a mapping may repeat any number of keys. The ranges do not overlap.
fn remove_ranges(bytes: &mut Vec<u8>, mut ranges: Vec<Range<usize>>) {
    ranges.sort_by_key(|range| range.start);
    let Some(mut len) = ranges.first().map(|first| first.start) else { return };
    let next_starts = ranges.iter().skip(1).map(|range| range.start).chain([bytes.len()]);
    for (range, next_start) in ranges.iter().zip(next_starts) {
        bytes.copy_within(range.end..next_start, len);
        len += next_start - range.end;
    }
    bytes.truncate(len);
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
