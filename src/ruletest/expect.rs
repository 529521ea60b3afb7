//! What a case expects of a verdict.

use std::fmt;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserializer, MapAccess, Visitor};

use crate::engine::Verdict;
use crate::syntax::Light;

/// A state's name, or a map of the parts to check. It checks at least one.
pub struct Expect(ExpectedParts);

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct ExpectedParts {
    state: WantedText,
    light: WantedText,
    rules: WantedText,
    message: WantedText,
    message_contains: WantedText,
    since: WantedText,
}

/// The text for one part, if its key is there. A key with no value is an error, not a check skipped.
#[derive(Default, Deserialize, PartialEq)]
#[serde(try_from = "Option<String>")]
struct WantedText(Option<String>);

impl TryFrom<Option<String>> for WantedText {
    type Error = &'static str;

    fn try_from(text: Option<String>) -> Result<Self, Self::Error> {
        text.map(|text| Self(Some(text))).ok_or("a key has no value; write '' to expect that there is none")
    }
}

impl Expect {
    /// One line for each part that `verdict` has otherwise.
    pub fn differences(&self, verdict: &Verdict<'_>) -> Vec<String> {
        let ExpectedParts { state, light, rules, message, message_contains, since } = &self.0;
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

    fn checked(parts: ExpectedParts) -> Result<Self, &'static str> {
        let is_empty = |wanted: &WantedText| wanted.0.as_deref() == Some("");
        if parts == ExpectedParts::default() || is_empty(&parts.state) {
            Err("this case expects nothing; give it a state, such as `expect: Online`")
        } else if is_empty(&parts.message_contains) {
            Err("every message contains the empty text; give `messageContains` some words")
        } else if parts
            .light
            .0
            .as_deref()
            .is_some_and(|light| !Light::ALL.map(Light::as_str).contains(&light))
        {
            Err("a light is Online, Warning, Offline or Unknown; any other name is a `state`")
        } else {
            Ok(Self(parts))
        }
    }
}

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
        Expect::checked(ExpectedParts {
            state: WantedText(Some(state.to_owned())),
            ..ExpectedParts::default()
        })
        .map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Expect, A::Error> {
        Expect::checked(ExpectedParts::deserialize(MapAccessDeserializer::new(map))?)
            .map_err(de::Error::custom)
    }
}
