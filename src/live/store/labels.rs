//! The labels that are kept of a resource.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::Verdict;

/// One fewer than a record has bits for.
pub const MAX_LABEL_KEYS: usize = 15;
/// Kubernetes allows 63 bytes.
const MAX_VALUE: usize = 256;

/// A line `KEY=VALUE` for each, in the order of the keys. A store shares one copy among all that have the same.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Labels(Option<Arc<Lines>>);

/// It makes the pointer to it half as wide.
#[derive(PartialEq, Eq, Hash)]
struct Lines(Box<str>);

impl Labels {
    /// With a bit for each key that the resource has. An empty value counts as none.
    pub fn of(verdict: &Verdict<'_>, keys: &[String]) -> (Self, u16) {
        let mut values: [Option<Cow<'_, str>>; MAX_LABEL_KEYS] = Default::default();
        if !keys.is_empty() {
            verdict.labels(keys, &mut values);
        }
        let value = |index: usize| values[index].as_deref().filter(|value| !value.is_empty());
        let bits = (0..keys.len()).fold(0, |bits, index| bits | u16::from(value(index).is_some()) << index);
        (if bits == 0 { Self::default() } else { Self::new(keys, value) }, bits)
    }

    pub fn new<'a>(keys: &[String], value: impl Fn(usize) -> Option<&'a str>) -> Self {
        let mut text = String::new();
        for (key, value) in keys.iter().enumerate().filter_map(|(index, key)| Some((key, value(index)?))) {
            text.extend([key, "="]);
            text.extend(
                value.chars().take(MAX_VALUE).map(|it| if it == '\n' { ' ' } else { it }).chain(['\n']),
            );
        }
        Self::from_text(&text)
    }

    pub fn from_text(text: &str) -> Self {
        Self((!text.is_empty()).then(|| Arc::new(Lines(text.into()))))
    }

    pub fn as_text(&self) -> &str {
        self.0.as_ref().map_or("", |lines| &lines.0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.as_text().split_terminator('\n').filter_map(|line| line.split_once('='))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().find_map(|(own, value)| (own == key).then_some(value))
    }

    /// It is equal for the copies of one, and quicker to compare than they are.
    pub fn address(&self) -> usize {
        self.0.as_ref().map_or(0, |lines| Arc::as_ptr(lines).addr())
    }

    pub(super) fn is_shared(&self) -> bool {
        self.0.as_ref().is_some_and(|lines| Arc::strong_count(lines) > 1)
    }
}

impl Serialize for Labels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
