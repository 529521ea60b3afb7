//! Which resources a request is about.

use std::collections::{HashMap, HashSet};

use regex::bytes::Regex;
use statelight::Light;

use super::{Place, Record, State};

/// A group and a kind.
pub type KindName = (String, String);

/// The kinds whose watch is lost, so that what is held of them may no longer be true.
#[derive(Clone, Default)]
pub struct StaleKinds {
    pub cluster: String,
    pub by_group: HashMap<String, HashSet<String>>,
}

impl StaleKinds {
    pub fn cover(&self, place: &Place) -> bool {
        place.cluster == self.cluster
            && self.by_group.get(&place.group).is_some_and(|kinds| kinds.contains(&place.kind))
    }
}

/// A resource must pass every part. An empty list passes all.
#[derive(Default)]
pub struct Filter {
    pub clusters: Vec<String>,
    pub groups: Vec<String>,
    pub kinds: Vec<String>,
    pub namespaces: Vec<String>,
    pub states: Vec<String>,
    pub lights: Vec<Light>,
    pub stale: Option<bool>,
    pub name: Option<String>,
    pub search: Option<Regex>,
}

impl Filter {
    pub fn takes_every_place(&self) -> bool {
        [&self.clusters, &self.groups, &self.kinds, &self.namespaces].iter().all(|list| list.is_empty())
            && self.stale.is_none()
    }

    pub fn takes_place(&self, place: &Place, stale: &StaleKinds) -> bool {
        any(&self.namespaces, |namespace| *namespace == place.namespace)
            && self.takes_kind(&place.kind)
            && self.takes_group(&place.group)
            && self.takes_cluster(&place.cluster)
            && self.stale.is_none_or(|wanted| wanted == stale.cover(place))
    }

    pub fn takes_kind(&self, kind: &str) -> bool {
        any(&self.kinds, |wanted| wanted.eq_ignore_ascii_case(kind))
    }

    pub fn takes_group(&self, group: &str) -> bool {
        any(&self.groups, |wanted| wanted == group)
    }

    pub fn takes_cluster(&self, cluster: &str) -> bool {
        any(&self.clusters, |wanted| wanted == cluster)
    }

    pub fn takes_state(&self, state: &State) -> bool {
        any(&self.lights, |light| *light == state.light)
            && any(&self.states, |name| name.eq_ignore_ascii_case(&state.name))
    }

    pub fn names_deleted(&self) -> bool {
        self.states.iter().any(|name| name.eq_ignore_ascii_case("Deleted"))
    }

    /// The test of name and search for the records of one place.
    pub fn text_test(&self, place: &Place) -> impl Fn(&Record) -> bool {
        let search = self.search.as_ref().filter(|search| {
            !search.is_match(place.namespace.as_bytes()) && !search.is_match(place.kind.as_bytes())
        });
        move |record| {
            self.name.as_ref().is_none_or(|name| name.as_bytes() == record.name_bytes())
                && search.is_none_or(|search| {
                    search.is_match(record.name_bytes())
                        || record.message_bytes().is_some_and(|message| search.is_match(message))
                })
        }
    }
}

fn any<T>(list: &[T], test: impl Fn(&T) -> bool) -> bool {
    list.is_empty() || list.iter().any(test)
}
