//! All of a resource's identity but its name.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use indexmap::Equivalent;
use serde::{Deserialize, Serialize};

/// The order of the fields is the order of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub namespace: String,
    pub kind: String,
    pub group: String,
    pub cluster: String,
}

/// Finds a place with no copy of its text.
#[derive(PartialEq, Hash)]
pub struct PlaceKey<'a> {
    pub namespace: &'a str,
    pub kind: &'a str,
    pub group: &'a str,
    pub cluster: &'a str,
}

impl Place {
    fn key(&self) -> PlaceKey<'_> {
        PlaceKey { namespace: &self.namespace, kind: &self.kind, group: &self.group, cluster: &self.cluster }
    }
}

impl PlaceKey<'_> {
    pub fn to_place(&self) -> Place {
        let [namespace, kind, group, cluster] =
            [self.namespace, self.kind, self.group, self.cluster].map(String::from);
        Place { namespace, kind, group, cluster }
    }
}

impl Hash for Place {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl Equivalent<Arc<Place>> for PlaceKey<'_> {
    fn equivalent(&self, place: &Arc<Place>) -> bool {
        *self == place.key()
    }
}
