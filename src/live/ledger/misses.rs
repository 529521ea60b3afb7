//! The pushes to a cluster that were not taken. Any of them may have told of a fault.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::live::Place;

/// Past this many, what was left out is no longer known by name.
const MAX_LEFT_OUT: usize = 1000;
const MAX_CAUSE: usize = 200;

/// The API group, kind, namespace and name.
type Key = [String; 4];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Misses {
    /// Why the latest push was refused whose resources are not known. Only a snapshot mends that.
    gap: Option<Miss<String>>,
    /// Each with its `resourceVersion`. A push of that version, or a later one, mends it.
    left_out: BTreeMap<Key, Miss<u64>>,
}

#[derive(Clone)]
struct Miss<T> {
    what: T,
    /// Whether a snapshot has begun since.
    is_covered: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    gap: Option<String>,
    left_out: Vec<(Key, u64)>,
}

impl Misses {
    pub fn is_empty(&self) -> bool {
        self.gap.is_none() && self.left_out.is_empty()
    }

    pub fn gap(&self) -> Option<&str> {
        self.gap.as_ref().map(|gap| &*gap.what)
    }

    /// The API group and the kind of each resource that was left out.
    pub fn left_out(&self) -> impl Iterator<Item = (&str, &str)> {
        self.left_out.keys().map(|[group, kind, ..]| (&**group, &**kind))
    }

    pub fn note_gap(&mut self, cause: &str) {
        let what = format!("a push was not taken: {cause:.MAX_CAUSE$}");
        self.gap = Some(Miss { what, is_covered: false });
    }

    pub fn note_left_out(&mut self, place: &Place, name: &str, resource_version: u64) {
        if self.left_out.len() >= MAX_LEFT_OUT {
            return self.note_gap("too many resources were left out to be known by name");
        }
        let miss = self.left_out.entry(key(place, name)).or_insert(Miss { what: 0, is_covered: false });
        *miss = Miss { what: miss.what.max(resource_version), is_covered: false };
    }

    /// Gives whether the resource had been left out.
    #[inline]
    pub fn mend(&mut self, place: &Place, name: &str, resource_version: u64) -> bool {
        if self.left_out.is_empty() {
            return false;
        }
        let key = key(place, name);
        let is_mended = |miss: &Miss<u64>| resource_version == 0 || resource_version >= miss.what;
        self.left_out.get(&key).is_some_and(is_mended) && self.left_out.remove(&key).is_some()
    }

    pub fn begin_snapshot(&mut self) {
        self.gap.iter_mut().for_each(|gap| gap.is_covered = true);
        self.left_out.values_mut().for_each(|miss| miss.is_covered = true);
    }

    pub fn end_whole_snapshot(&mut self) {
        self.gap.take_if(|gap| gap.is_covered);
        self.left_out.retain(|_, miss| !miss.is_covered);
    }
}

fn key(place: &Place, name: &str) -> Key {
    [&place.group, &place.kind, &place.namespace, name].map(String::from)
}

impl From<Saved> for Misses {
    fn from(Saved { gap, left_out }: Saved) -> Self {
        Self {
            gap: gap.map(|what| Miss { what, is_covered: false }),
            left_out: left_out
                .into_iter()
                .map(|(key, what)| (key, Miss { what, is_covered: false }))
                .collect(),
        }
    }
}

impl From<Misses> for Saved {
    fn from(Misses { gap, left_out }: Misses) -> Self {
        Self {
            gap: gap.map(|gap| gap.what),
            left_out: left_out.into_iter().map(|(key, miss)| (key, miss.what)).collect(),
        }
    }
}
