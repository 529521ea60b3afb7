//! All of a resource's identity but its name.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use indexmap::Equivalent;
use serde::{Deserialize, Serialize};

use crate::live::key_text::KeyText;

/// All of a resource's identity but its name. A part that a resource lacks is empty. Lists are in the order of these
/// fields.
///
/// ```
/// let nodes = statelight::live::Place { cluster: "prod".into(), kind: "Node".into(), ..Default::default() };
/// assert_eq!(nodes.namespace, "");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// From `metadata.namespace`.
    pub namespace: String,
    /// Such as `Deployment`.
    pub kind: String,
    /// The API group.
    pub group: String,
    /// The name that the resource's events were applied under.
    pub cluster: String,
}

/// Finds a place with no copy of its text.
#[derive(Hash)]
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

impl<'a> PlaceKey<'a> {
    fn parts(&self) -> [KeyText<'a>; 4] {
        [self.namespace, self.kind, self.group, self.cluster].map(KeyText)
    }

    pub fn to_place(&self) -> Place {
        let [namespace, kind, group, cluster] =
            [self.namespace, self.kind, self.group, self.cluster].map(String::from);
        Place { namespace, kind, group, cluster }
    }
}

impl Ord for Place {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().parts().cmp(&other.key().parts())
    }
}

impl PartialOrd for Place {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Place {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl Equivalent<Arc<Place>> for PlaceKey<'_> {
    fn equivalent(&self, place: &Arc<Place>) -> bool {
        self.parts() == place.key().parts()
    }
}
