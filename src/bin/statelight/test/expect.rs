//! What a case expects of a verdict.

use std::fmt;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserializer, MapAccess, Visitor};
use statelight::Verdict;

/// A state's name, or a map of the parts to check. It checks at least one.
pub struct Expect(Parts);

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Parts {
    state: Wanted,
    light: Wanted,
    rules: Wanted,
    message: Wanted,
    message_contains: Wanted,
    since: Wanted,
}

/// The text for one part, if its key is there. A key with no value is an error, not a check skipped.
#[derive(Default, Deserialize, PartialEq)]
#[serde(try_from = "Option<String>")]
struct Wanted(Option<String>);

impl TryFrom<Option<String>> for Wanted {
    type Error = &'static str;

    fn try_from(text: Option<String>) -> Result<Self, Self::Error> {
        text.map(|text| Self(Some(text))).ok_or("a key has no value; write '' to expect that there is none")
    }
}

impl Expect {
    /// One line for each part that `verdict` has otherwise.
    pub fn differences(&self, verdict: &Verdict<'_>) -> Vec<String> {
        let Parts { state, light, rules, message, message_contains, since } = &self.0;
        let (found_message, found_since) =
            (verdict.message().unwrap_or_default(), verdict.since().unwrap_or_default());
        let equal = [
            ("state", state, verdict.state()),
            ("light", light, verdict.light().as_str()),
            ("rules", rules, verdict.rules().unwrap_or_default()),
            ("message", message, &found_message),
            ("since", since, &found_since),
        ];
        let unequal = equal.into_iter().filter_map(|(part, wanted, found)| {
            let wanted = wanted.0.as_deref().filter(|&wanted| wanted != found)?;
            Some(format!("expected {part} {wanted:?}, got {found:?}"))
        });
        let missing = message_contains.0.iter().filter(|&wanted| !found_message.contains(wanted));
        let missing = missing
            .map(|wanted| format!("expected a message that contains {wanted:?}, got {found_message:?}"));
        unequal.chain(missing).collect()
    }

    fn checked(parts: Parts) -> Result<Self, &'static str> {
        let is_empty = |wanted: &Wanted| wanted.0.as_deref() == Some("");
        if parts == Parts::default() || is_empty(&parts.state) {
            Err("this case expects nothing; give it a state, such as `expect: Online`")
        } else if is_empty(&parts.message_contains) {
            Err("every message contains the empty text; give `messageContains` some words")
        } else if parts.light.0.as_deref().is_some_and(|light| !LIGHTS.contains(&light)) {
            Err("a light is Online, Warning, Offline or Unknown; any other name is a `state`")
        } else {
            Ok(Self(parts))
        }
    }
}

const LIGHTS: [&str; 4] = ["Online", "Warning", "Offline", "Unknown"];

// Not an untagged enum, whose errors would lose their cause and place.
impl<'de> Deserialize<'de> for Expect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ExpectVisitor)
    }
}

struct ExpectVisitor;

impl<'de> Visitor<'de> for ExpectVisitor {
    type Value = Expect;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a state, or a map such as {state: Offline, messageContains: quota}")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Expect, E> {
        self.visit_str("")
    }

    fn visit_str<E: de::Error>(self, state: &str) -> Result<Expect, E> {
        Expect::checked(Parts { state: Wanted(Some(state.to_owned())), ..Parts::default() })
            .map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Expect, A::Error> {
        Expect::checked(Parts::deserialize(MapAccessDeserializer::new(map))?).map_err(de::Error::custom)
    }
}
