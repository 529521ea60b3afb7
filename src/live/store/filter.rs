//! Which resources a request is about.

use foldhash::HashMap;
use regex::bytes::{Regex, RegexBuilder};

use super::{Doubts, Labels, Place, Record, State};
use crate::Light;
use crate::syntax::StandardState;

/// Which resources a query is about. A resource must pass every part, and an empty list passes all.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// let filter = Filter { lights: vec![Light::Offline], search: Some("DOWN".into()), ..Filter::default() };
/// assert_eq!(tracker.list(&filter, None, 10).items.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// The names that events were applied under.
    pub clusters: Vec<String>,
    /// API groups. The core group is empty.
    pub groups: Vec<String>,
    /// In any letter case.
    pub kinds: Vec<String>,
    /// An empty one stands for the resources that have none.
    pub namespaces: Vec<String>,
    /// Keys of [kept labels](crate::live::Tracker::keep_labels), with values. A resource must have one of the values
    /// for each key. An empty value stands for the lack of the label.
    pub labels: Vec<(String, String)>,
    /// In any letter case.
    pub states: Vec<String>,
    /// The lights of the states.
    pub lights: Vec<Light>,
    /// Only the stale resources, or only the others.
    pub stale: Option<bool>,
    /// The whole name.
    pub name: Option<String>,
    /// Text to find, in any letter case, in the name, message, namespace or kind.
    pub search: Option<String>,
}

/// A filter's name and search, ready to run.
pub struct TextFilter {
    name: Option<String>,
    search: Option<Regex>,
}

impl Filter {
    pub(crate) fn takes_every_place(&self) -> bool {
        [&self.clusters, &self.groups, &self.kinds, &self.namespaces].iter().all(|list| list.is_empty())
            && self.stale.is_none()
            && self.labels.is_empty()
    }

    pub(crate) fn takes_place(&self, place: &Place, doubts: &Doubts) -> bool {
        any(&self.namespaces, |namespace| *namespace == place.namespace)
            && self.takes_kind(&place.kind)
            && self.takes_group(&place.group)
            && self.takes_cluster(&place.cluster)
            && self.stale.is_none_or(|wanted| wanted == doubts.is_stale(place))
    }

    pub(crate) fn takes_kind(&self, kind: &str) -> bool {
        any(&self.kinds, |wanted| wanted.eq_ignore_ascii_case(kind))
    }

    pub(crate) fn takes_group(&self, group: &str) -> bool {
        any(&self.groups, |wanted| wanted == group)
    }

    pub(crate) fn takes_cluster(&self, cluster: &str) -> bool {
        any(&self.clusters, |wanted| wanted == cluster)
    }

    pub(crate) fn takes_state(&self, state: &State) -> bool {
        any(&self.lights, |light| *light == state.light)
            && any(&self.states, |name| name.eq_ignore_ascii_case(&state.name))
    }

    /// Whether it takes either side of a change. One that has no `state` is a deletion.
    pub(crate) fn takes_change(&self, state: Option<&State>, previous: Option<&State>) -> bool {
        let names_deleted =
            || self.states.iter().any(|name| name.eq_ignore_ascii_case(StandardState::DELETED.name));
        state.map_or_else(names_deleted, |state| self.takes_state(state))
            || previous.is_some_and(|it| self.takes_state(it))
    }

    pub(crate) fn takes_labels(&self, labels: &Labels) -> bool {
        self.labels.iter().all(|(key, _)| {
            let value = labels.get(key).unwrap_or_default();
            self.labels.iter().any(|wanted| wanted.0 == *key && wanted.1 == value)
        })
    }

    /// The same for many records, which share their labels. It holds on to those, so that no other gets their address.
    pub(crate) fn label_test(&self) -> impl FnMut(&Labels) -> bool {
        let mut known = HashMap::default();
        move |labels| {
            self.labels.is_empty()
                || known
                    .entry(labels.address())
                    .or_insert_with(|| (labels.clone(), self.takes_labels(labels)))
                    .1
        }
    }

    pub(crate) fn text_filter(&self) -> TextFilter {
        let search = self.search.as_ref().map(|text| {
            let mut builder = RegexBuilder::new(&regex::escape(text));
            builder.case_insensitive(true).size_limit(usize::MAX).build().expect("it is escaped")
        });
        TextFilter { name: self.name.clone(), search }
    }
}

impl TextFilter {
    pub fn takes_all(&self) -> bool {
        self.name.is_none() && self.search.is_none()
    }

    /// The test for the records of one place.
    pub fn at(&self, place: &Place) -> impl Fn(&Record) -> bool {
        let (takes_all, takes) = (self.takes_all(), self.of_texts_at(place));
        move |record| takes_all || takes(record.name_bytes(), record.message_bytes())
    }

    /// The same for a name and a message.
    pub fn of_texts_at(&self, place: &Place) -> impl Fn(&[u8], Option<&[u8]>) -> bool {
        let search = self.search.as_ref().filter(|search| {
            !search.is_match(place.namespace.as_bytes()) && !search.is_match(place.kind.as_bytes())
        });
        move |name, message| {
            self.name.as_ref().is_none_or(|wanted| wanted.as_bytes() == name)
                && search.is_none_or(|search| {
                    search.is_match(name) || message.is_some_and(|it| search.is_match(it))
                })
        }
    }
}

fn any<T>(list: &[T], test: impl Fn(&T) -> bool) -> bool {
    list.is_empty() || list.iter().any(test)
}
