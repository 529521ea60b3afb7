//! What a cluster shows of an incident's members that are no longer among its causes.
//!
//! That alone is no end. A deeper cause may have come, and a cluster that is incomplete or has lost the last of a kind
//! proves nothing Missing. So an incident ends only on a sign that its members are well, or are no longer needed.

use std::collections::BTreeSet;

use super::incident::{Incident, Sign};
use crate::Light;
use crate::live::store::{Doubts, Record, Tie};
use crate::live::{Cause, Id, Place, Tracker};
use crate::syntax::ast::Need;

/// The API group, kind, name and namespace.
type Key<'a> = [&'a str; 4];

pub struct Evidence<'a> {
    tracker: &'a Tracker,
    pub doubts: &'a Doubts,
    /// Whether what the cluster lacks does not exist.
    is_whole: bool,
    /// The members that are not held, and that something needs, in order.
    needed: Vec<Key<'a>>,
}

impl<'a> Evidence<'a> {
    pub fn new(
        tracker: &'a Tracker,
        doubts: &'a Doubts,
        is_whole: bool,
        members: &'a [(Place, String)],
    ) -> Self {
        let absent = members.iter().filter(|(place, name)| tracker.store().read().get(place, name).is_none());
        let (mut absent, mut needed) =
            (Vec::from_iter(absent.map(|(place, name)| key(place, name))), BTreeSet::new());
        absent.sort_unstable();
        if let Some((Place { cluster, .. }, _)) = members.first().filter(|_| !absent.is_empty()) {
            tracker.store().each_of(cluster, |place, record| {
                let is_counted = !record.is_superseded;
                needed.extend(
                    needs(place, record).filter(|_| is_counted).filter_map(|need| find(&absent, need)),
                );
            });
        }
        Self { tracker, doubts, is_whole, needed: needed.into_iter().collect() }
    }

    /// Whether it needs something absent that is an incident already.
    pub fn is_explained(&self, place: &Place, cause: &Cause) -> bool {
        cause
            .record
            .iter()
            .flat_map(|record| needs(place, record))
            .any(|need| find(&self.needed, need).is_some())
    }

    /// The sign under which a member stays, if it does.
    pub fn lingers(&self, incident: &Incident, name: &str, sign: Sign) -> Option<Sign> {
        let place = incident.key.place();
        let light = self.tracker.store().read().get(&place, name).map(|record| record.counted_state().light);
        let selects_nothing = || {
            let id = Id::from_parts((&place.group, &place.kind, &place.namespace), name);
            self.tracker.neighbours(&place.cluster, &id).is_some_and(|[needs, _]| needs.is_empty())
        };
        match light {
            None if find(&self.needed, key(&place, name)).is_some() => Some(Sign::Absence),
            None => incident.key.has_owner().then_some(Sign::Vacancy),
            Some(Light::Online) => {
                (sign == Sign::Relations && !self.is_whole && selects_nothing()).then_some(sign)
            }
            // Until somebody has been told, a deeper cause takes its place.
            Some(_) => incident.notice.is_some().then_some(Sign::Verdict),
        }
    }
}

fn key<'a>(place: &'a Place, name: &'a str) -> Key<'a> {
    [&place.group, &place.kind, name, &place.namespace]
}

/// A tie does not say whether its target's kind has namespaces, so both are tried.
fn find<'a>(sorted: &[Key<'a>], [group, kind, name, namespace]: Key<'_>) -> Option<Key<'a>> {
    [namespace, ""].into_iter().find_map(|namespace| {
        let index = sorted.binary_search_by(|it| it[..].cmp(&[group, kind, name, namespace][..])).ok()?;
        Some(sorted[index])
    })
}

/// What it cannot do without, by name.
fn needs<'r>(place: &'r Place, record: &'r Record) -> impl Iterator<Item = Key<'r>> {
    record.ties.iter().filter_map(|tie| match tie {
        Tie::Names(it, Need::Always) | Tie::Owns(it, Need::Always) => {
            Some([it.group, it.kind, it.name, it.namespace.unwrap_or(&place.namespace)])
        }
        _ => None,
    })
}
