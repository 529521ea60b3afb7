//! What is held of one resource.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::time::SystemTime;

use serde::Serialize;
use statelight::{Condition, Light};

/// Longer text is cut, so that a bound on the number of resources is a bound on memory.
pub const MAX_TEXT: usize = 4096;
const MAX_CONDITIONS: usize = 32;
const ABSENT: u16 = u16::MAX;

/// All of a resource's identity but its name. The order of the fields is the order of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize)]
pub struct Place {
    pub namespace: String,
    pub kind: String,
    pub group: String,
    pub cluster: String,
}

/// The same name can have another light in another rule set.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub light: Light,
    pub name: Arc<str>,
}

/// The part of a verdict that all resources share which one group of tests decided.
#[derive(Debug)]
pub struct Decision {
    pub state: State,
    pub rules: Option<String>,
    pub rule: Option<RuleLocation>,
    /// Which loading of the rules decided.
    pub generation: u64,
}

#[derive(Debug, Serialize)]
pub struct RuleLocation {
    pub file: String,
    pub line: usize,
}

/// A resource whose verdict can change with the clock alone.
pub struct Kept {
    pub json: Box<[u8]>,
    pub due: SystemTime,
}

/// Records are equal, and hash, by name.
#[derive(Clone)]
pub struct Record {
    /// The fields of [`Texts`] in one allocation, each behind its length.
    texts: Box<[u8]>,
    pub decision: Arc<Decision>,
    pub kept: Option<Arc<Kept>>,
    /// For a watched resource, how many lists had begun when it was last seen.
    pub list: u32,
}

/// The parts of a verdict that differ from resource to resource.
#[derive(Default)]
pub struct Texts<'a> {
    pub name: &'a str,
    pub message: Option<&'a str>,
    pub version: Option<&'a str>,
    pub since: Option<&'a str>,
    pub conditions: &'a [Condition<'a>],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HeldCondition<'a> {
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    type_name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_transition_time: Option<&'a str>,
}

impl Record {
    /// `scratch` lets the record be allocated once, at its exact size.
    pub fn new(texts: &Texts<'_>, decision: Arc<Decision>, scratch: &mut Vec<u8>) -> Self {
        scratch.clear();
        let mut pack = |fields: &[Option<&str>]| fields.iter().for_each(|&field| pack(field, scratch));
        pack(&[Some(texts.name), texts.message, texts.version, texts.since]);
        for it in texts.conditions.iter().take(MAX_CONDITIONS) {
            pack(&[it.type_name(), it.status(), it.reason(), it.message(), it.last_transition_time()]);
        }
        Self { texts: scratch.as_slice().into(), decision, kept: None, list: 0 }
    }

    pub fn state(&self) -> &State {
        &self.decision.state
    }

    pub fn kept_size(&self) -> usize {
        self.kept.as_ref().map_or(0, |kept| kept.json.len())
    }

    pub fn name_bytes(&self) -> &[u8] {
        self.fields().next().flatten().unwrap_or_default()
    }

    pub fn message_bytes(&self) -> Option<&[u8]> {
        self.fields().nth(1).flatten()
    }

    pub fn name(&self) -> &str {
        as_text(self.name_bytes())
    }

    pub fn message(&self) -> Option<&str> {
        self.message_bytes().map(as_text)
    }

    pub fn version(&self) -> Option<&str> {
        self.fields().nth(2).flatten().map(as_text)
    }

    pub fn since(&self) -> Option<&str> {
        self.fields().nth(3).flatten().map(as_text)
    }

    pub fn conditions(&self) -> impl Iterator<Item = HeldCondition<'_>> {
        let mut fields = self.fields().skip(4).map(|field| field.map(as_text));
        std::iter::from_fn(move || {
            Some(HeldCondition {
                type_name: fields.next()?,
                status: fields.next()?,
                reason: fields.next()?,
                message: fields.next()?,
                last_transition_time: fields.next()?,
            })
        })
    }

    fn fields(&self) -> impl Iterator<Item = Option<&[u8]>> {
        let mut rest = &self.texts[..];
        std::iter::from_fn(move || {
            let (len, tail) = rest.split_first_chunk()?;
            rest = tail;
            Some(match u16::from_le_bytes(*len) {
                ABSENT => None,
                len => rest.split_off(..usize::from(len)),
            })
        })
    }
}

fn pack(field: Option<&str>, out: &mut Vec<u8>) {
    let Some(text) = field else { return out.extend(ABSENT.to_le_bytes()) };
    if text.len() > MAX_TEXT {
        let end = (0..=MAX_TEXT - '…'.len_utf8()).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        return pack(Some(&format!("{}…", &text[..end])), out);
    }
    out.extend((text.len() as u16).to_le_bytes());
    out.extend_from_slice(text.as_bytes());
}

fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("only text is packed")
}

impl Borrow<[u8]> for Record {
    fn borrow(&self) -> &[u8] {
        self.name_bytes()
    }
}

impl Hash for Record {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name_bytes().hash(hasher);
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.name_bytes() == other.name_bytes()
    }
}

impl Eq for Record {}
