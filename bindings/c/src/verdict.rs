//! A copy of a verdict that outlives the resource's bytes, as cgo requires.

use std::ptr;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::text::{Text, Texts};

/// Asks for the light, `state` and `rules` alone, which every verdict has. The fastest.
#[expect(dead_code, reason = "it is for the header")]
pub const STATELIGHT_STATE_ONLY: u32 = 0;
/// Asks for `api_version`, `kind`, `namespace_name` and `name`.
pub const STATELIGHT_IDENTITY: u32 = 1;
/// Asks for `message`.
pub const STATELIGHT_MESSAGE: u32 = 2;
/// Asks for `since` and `conditions`.
pub const STATELIGHT_CONDITIONS: u32 = 4;
/// Asks for `next_change`.
pub const STATELIGHT_NEXT_CHANGE: u32 = 8;
/// Asks for `json`.
pub const STATELIGHT_JSON: u32 = 16;
/// Asks for every field.
pub const STATELIGHT_EVERYTHING: u32 = 31;

/// The `next_change` of a verdict that does not depend on the time.
pub const STATELIGHT_NEVER: i64 = i64::MAX;

/// How healthy a state is, from worst to best.
#[repr(C)]
#[allow(non_camel_case_types, reason = "these are the names in C")]
pub enum Light {
    /// Not available.
    STATELIGHT_OFFLINE = 0,
    /// Available with errors, or on its way to another state.
    STATELIGHT_WARNING = 1,
    /// Nothing in the resource says.
    STATELIGHT_UNKNOWN = 2,
    /// Fully available.
    STATELIGHT_ONLINE = 3,
}

/// A condition that the deciding group looked at.
#[repr(C)]
pub struct Condition {
    type_name: Text,
    status: Text,
    reason: Text,
    message: Text,
    last_transition_time: Text,
}

/// What the rules say of one resource. What was not asked for is absent.
#[repr(C)]
pub struct Verdict {
    light: Light,
    /// A light's name, or a custom state such as "Progressing".
    state: Text,
    /// The name of the rule set that decided.
    rules: Text,
    api_version: Text,
    kind: Text,
    /// `metadata.namespace`.
    namespace_name: Text,
    /// `metadata.name`, or else `id`, or else `claim-id`.
    name: Text,
    message: Text,
    /// The latest `lastTransitionTime` of the conditions, as the resource spells it.
    since: Text,
    conditions: *const Condition,
    condition_count: usize,
    /// When the same resource could next get another verdict, in microseconds since 1970, or `STATELIGHT_NEVER`.
    next_change: i64,
    /// The verdict as `statelight eval -o json` prints it.
    json: Text,
}

/// The latest verdict, and all that it points to.
#[derive(Default)]
pub struct Store {
    verdict: Option<Verdict>,
    texts: Texts,
    conditions: Vec<Condition>,
}

impl Store {
    pub fn keep(&mut self, verdict: statelight::Verdict<'_>, fields: u32) -> &Verdict {
        let texts = &mut self.texts;
        texts.clear();
        let copy = self.verdict.insert(Verdict {
            light: match verdict.light() {
                statelight::Light::Offline => Light::STATELIGHT_OFFLINE,
                statelight::Light::Warning => Light::STATELIGHT_WARNING,
                statelight::Light::Unknown => Light::STATELIGHT_UNKNOWN,
                statelight::Light::Online => Light::STATELIGHT_ONLINE,
            },
            state: texts.copy(Some(verdict.state())),
            rules: texts.copy(verdict.rules()),
            api_version: Text::ABSENT,
            kind: Text::ABSENT,
            namespace_name: Text::ABSENT,
            name: Text::ABSENT,
            message: Text::ABSENT,
            since: Text::ABSENT,
            conditions: ptr::null(),
            condition_count: 0,
            next_change: STATELIGHT_NEVER,
            json: Text::ABSENT,
        });
        if fields & STATELIGHT_IDENTITY != 0 {
            copy.api_version = texts.copy(verdict.api_version());
            copy.kind = texts.copy(verdict.kind());
            copy.namespace_name = texts.copy(verdict.namespace());
            copy.name = texts.copy(verdict.name());
        }
        if fields & STATELIGHT_MESSAGE != 0 {
            copy.message = texts.copy(verdict.message());
        }
        if fields & STATELIGHT_CONDITIONS != 0 {
            copy.since = texts.copy(verdict.since());
            self.conditions.clear();
            self.conditions.extend(verdict.conditions().iter().map(|condition| Condition {
                type_name: texts.copy(condition.type_name()),
                status: texts.copy(condition.status()),
                reason: texts.copy(condition.reason()),
                message: texts.copy(condition.message()),
                last_transition_time: texts.copy(condition.last_transition_time()),
            }));
            // An empty vector's pointer dangles, which Go's collector takes for corruption.
            if !self.conditions.is_empty() {
                (copy.conditions, copy.condition_count) = (self.conditions.as_ptr(), self.conditions.len());
            }
        }
        if fields & STATELIGHT_NEXT_CHANGE != 0 {
            copy.next_change = verdict.next_change().map_or(STATELIGHT_NEVER, microseconds);
        }
        if fields & STATELIGHT_JSON != 0 {
            copy.json = texts.write(|out| verdict.write_json(out));
        }
        copy
    }
}

/// Rounds up, so that a caller who waits until then sees the change.
fn microseconds(time: SystemTime) -> i64 {
    match time.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_nanos().div_ceil(1000).try_into().unwrap_or(STATELIGHT_NEVER),
        Err(before) => i64::try_from(before.duration().as_micros()).map_or(i64::MIN, |count| -count),
    }
}
