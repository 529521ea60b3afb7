//! What is held of one resource.

use std::borrow::Borrow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::SystemTime;

use serde::Serialize;

use super::{EntryId, Generation, Labels, Moment, Recency, Stamp, Ties};
use crate::syntax::StandardState;
use crate::{Condition, Light, Rules};

/// Longer text is cut, so that a bound on the number of resources is a bound on memory.
pub const MAX_TEXT: usize = 4096;
const MAX_CONDITIONS: usize = 32;
/// In place of a length.
const ABSENT: u16 = u16::MAX;
/// In place of a condition's message or time that is the verdict's own, as one mostly is.
const SAME: u16 = ABSENT - 1;
/// In place of a further condition.
const DIGEST: u16 = ABSENT - 2;

/// A state with its light. The same name can have another light in another rule set.
///
/// ```
/// let state = statelight::live::State { light: statelight::Light::Warning, name: "Progressing".into() };
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// It comes first, so that states sort from worst to best.
    pub light: Light,
    /// Such as `Online` or `Progressing`.
    pub name: Arc<str>,
}

/// The part of a verdict that all resources share which one group of tests decided.
pub struct Decision {
    pub state: State,
    pub rules: Option<String>,
    pub generation: Generation,
    group: Option<(Rules, usize)>,
    location: OnceLock<RuleLocation>,
}

impl Decision {
    pub fn new(
        state: State,
        rules: Option<String>,
        group: Option<(Rules, usize)>,
        generation: Generation,
    ) -> Self {
        Self { state, rules, generation, group, location: OnceLock::new() }
    }

    pub fn is_by_group(&self) -> bool {
        self.group.is_some()
    }

    /// Where the group is written. The first call may parse a pack.
    pub fn rule(&self) -> Option<&RuleLocation> {
        let (rules, group) = self.group.as_ref()?;
        Some(self.location.get_or_init(|| {
            let span = rules.span_of(*group);
            RuleLocation { file: span.source.name.clone(), line: span.line() }
        }))
    }
}

impl From<StandardState> for State {
    fn from(StandardState { name, light }: StandardState) -> Self {
        Self { light, name: name.into() }
    }
}

/// What a resource counts as that is not Online, and is superseded.
pub static SUPERSEDED: LazyLock<State> = LazyLock::new(|| StandardState::SUPERSEDED.into());

#[derive(Debug, Serialize)]
pub struct RuleLocation {
    pub file: String,
    pub line: usize,
}

/// A resource whose verdict can change with the clock alone.
pub struct Kept {
    /// Unless it found no room, or is stored.
    pub json: Option<Box<[u8]>>,
    pub due: SystemTime,
}

/// Records are equal, and hash, by name.
#[derive(Clone)]
pub struct Record {
    /// The fields of [`Texts`] in one allocation, each behind its length. If any were cut, a digest of all follows.
    texts: Box<[u8]>,
    pub decision: Arc<Decision>,
    pub kept: Option<Arc<Kept>>,
    pub stamp: Stamp,
    pub ties: Ties,
    /// Known only of a pushed resource.
    pub recency: Recency,
    /// Where its bytes are stored, and their digest.
    pub entry: Option<EntryId>,
    pub digest: u64,
    /// Before it is put, only its own. Those have a bit each, in the order of the keys.
    pub labels: Labels,
    pub own_labels: u16,
    /// A chronicle's: when its state began, which state came before, and where that is stored.
    pub began: Moment,
    pub previous: u16,
    pub mark: Option<EntryId>,
    /// Only a store sets it, and only where the light is not Online.
    pub is_superseded: bool,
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

impl Texts<'_> {
    /// Lets a change be seen in the part that is not held.
    #[cold]
    fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.message, self.since).hash(&mut hasher);
        for it in self.conditions {
            [it.type_name(), it.status(), it.reason(), it.message(), it.last_transition_time()]
                .hash(&mut hasher);
        }
        hasher.finish()
    }
}

impl Record {
    /// `scratch` lets the record be allocated once, at its exact size.
    pub fn new(texts: &Texts<'_>, decision: Arc<Decision>, scratch: &mut Vec<u8>) -> Self {
        scratch.clear();
        let mut is_cut = texts.conditions.len() > MAX_CONDITIONS;
        let mut pack = |field, same| is_cut |= pack(field, same, scratch);
        for field in [Some(texts.name), texts.message, texts.version, texts.since] {
            pack(field, None);
        }
        for it in texts.conditions.iter().take(MAX_CONDITIONS) {
            pack(it.type_name(), None);
            pack(it.status(), None);
            pack(it.reason(), None);
            pack(it.message(), texts.message);
            pack(it.last_transition_time(), texts.since);
        }
        if is_cut {
            scratch.extend(DIGEST.to_le_bytes());
            scratch.extend(texts.digest().to_le_bytes());
        }
        let (kept, ties, recency, entry, digest, is_superseded) = Default::default();
        let texts = scratch.as_slice().into();
        let (labels, own_labels, began, previous, mark) = Default::default();
        let stamp = Stamp::PUSHED;
        Self {
            texts,
            decision,
            kept,
            stamp,
            ties,
            recency,
            entry,
            digest,
            labels,
            own_labels,
            began,
            previous,
            mark,
            is_superseded,
        }
    }

    /// Whether the two verdicts would print the same.
    pub fn has_verdict_of(&self, other: &Record) -> bool {
        let (own, others) = (&self.decision, &other.decision);
        (Arc::ptr_eq(own, others) || (&own.state, &own.rules) == (&others.state, &others.rules))
            && self.texts == other.texts
    }

    pub fn state(&self) -> &State {
        &self.decision.state
    }

    /// The state under which it is counted and listed.
    pub fn counted_state(&self) -> &State {
        if self.is_superseded { &SUPERSEDED } else { self.state() }
    }

    /// The bytes that it owns.
    pub fn size(&self) -> usize {
        self.texts.len() + self.ties.size() + self.kept_size()
    }

    pub fn kept_size(&self) -> usize {
        self.kept_json().map_or(0, <[u8]>::len)
    }

    pub fn kept_json(&self) -> Option<&[u8]> {
        self.kept.as_ref()?.json.as_deref()
    }

    pub fn name_bytes(&self) -> &[u8] {
        self.field(0).unwrap_or_default()
    }

    pub fn message_bytes(&self) -> Option<&[u8]> {
        self.field(1)
    }

    pub fn name(&self) -> &str {
        as_text(self.name_bytes())
    }

    pub fn message(&self) -> Option<&str> {
        self.message_bytes().map(as_text)
    }

    pub fn version(&self) -> Option<&str> {
        self.field(2).map(as_text)
    }

    pub fn since(&self) -> Option<&str> {
        self.field(3).map(as_text)
    }

    pub fn conditions(&self) -> impl Iterator<Item = HeldCondition<'_>> {
        let mut rest = self.texts_from(4);
        std::iter::from_fn(move || {
            let is_done = rest.is_empty() || rest.starts_with(&DIGEST.to_le_bytes());
            let mut next = |same| unpack(&mut rest, same).map(as_text);
            (!is_done).then(|| HeldCondition {
                type_name: next(None),
                status: next(None),
                reason: next(None),
                message: next(self.field(1)),
                last_transition_time: next(self.field(3)),
            })
        })
    }

    fn field(&self, index: usize) -> Option<&[u8]> {
        unpack(&mut self.texts_from(index), None)
    }

    fn texts_from(&self, index: usize) -> &[u8] {
        let mut rest = &self.texts[..];
        (0..index).for_each(|_| _ = unpack(&mut rest, None));
        rest
    }
}

/// `same` is an earlier field that this one may repeat. Gives whether the text was cut.
#[inline(always)]
fn pack(field: Option<&str>, same: Option<&str>, out: &mut Vec<u8>) -> bool {
    let Some(text) = field.filter(|_| field != same) else {
        out.extend(if field.is_some() { SAME } else { ABSENT }.to_le_bytes());
        return false;
    };
    let cut = (text.len() > MAX_TEXT).then(|| cut(text));
    let text = cut.as_deref().unwrap_or(text);
    out.extend((text.len() as u16).to_le_bytes());
    out.extend_from_slice(text.as_bytes());
    cut.is_some()
}

#[cold]
fn cut(text: &str) -> String {
    let end = (0..=MAX_TEXT - '…'.len_utf8()).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    format!("{}…", &text[..end])
}

fn unpack<'a>(rest: &mut &'a [u8], same: Option<&'a [u8]>) -> Option<&'a [u8]> {
    let (len, tail) = rest.split_first_chunk()?;
    *rest = tail;
    match u16::from_le_bytes(*len) {
        ABSENT => None,
        SAME => same,
        len => rest.split_off(..usize::from(len)),
    }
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
