//! Totals, from the counts alone: no record is read.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use statelight::Light;

use super::{Counts, Filter, Place, StaleKinds, Store};

/// What a summary can be grouped by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Namespace,
    Kind,
    Group,
    Cluster,
}

impl Dimension {
    pub const ALL: [Dimension; 4] = [Self::Namespace, Self::Kind, Self::Group, Self::Cluster];

    pub fn name(self) -> &'static str {
        match self {
            Self::Namespace => "namespace",
            Self::Kind => "kind",
            Self::Group => "group",
            Self::Cluster => "cluster",
        }
    }

    pub fn of(self, place: &Place) -> &str {
        match self {
            Self::Namespace => &place.namespace,
            Self::Kind => &place.kind,
            Self::Group => &place.group,
            Self::Cluster => &place.cluster,
        }
    }
}

/// A part of a cluster that may have resources that are not held. `None` stands for any group or kind.
pub struct Unseen {
    pub cluster: String,
    pub group: Option<String>,
    pub kind: Option<String>,
}

impl Unseen {
    pub fn all_of(cluster: &str) -> Self {
        Self { cluster: cluster.to_owned(), group: None, kind: None }
    }

    fn may_pass(&self, filter: &Filter) -> bool {
        filter.takes_cluster(&self.cluster)
            && self.group.as_ref().is_none_or(|group| filter.takes_group(group))
            && self.kind.as_ref().is_none_or(|kind| filter.takes_kind(kind))
    }

    fn may_have(&self, by: &[Dimension], values: &[&str]) -> bool {
        by.iter().zip(values).all(|(dimension, value)| match dimension {
            Dimension::Cluster => self.cluster == *value,
            Dimension::Group => self.group.as_ref().is_none_or(|group| group == value),
            Dimension::Kind => self.kind.as_ref().is_none_or(|kind| kind == value),
            Dimension::Namespace => true,
        })
    }
}

#[derive(Default)]
pub struct Tally {
    pub all: Counts,
    /// Those of `all` whose watch is lost.
    pub stale: Counts,
    /// Whether resources that belong here may be missing.
    pub is_incomplete: bool,
}

impl Tally {
    /// The worst light. What is stale or incomplete is never better than Unknown.
    pub fn light(&self) -> Option<Light> {
        let best = if self.stale.total() > 0 || self.is_incomplete { Light::Unknown } else { Light::Online };
        self.all.worst().map(|worst| worst.min(best))
    }

    fn add(&mut self, counts: &Counts, is_stale: bool) {
        self.all.add_all(counts);
        if is_stale {
            self.stale.add_all(counts);
        }
    }
}

#[derive(Default)]
pub struct Summary {
    pub whole: Tally,
    /// Worst first, each with its value in every dimension.
    pub groups: Vec<(Vec<String>, Tally)>,
}

impl Store {
    /// The counts of each place, all from one moment.
    pub fn counts_by_place(&self, filter: &Filter, stale: &StaleKinds) -> Vec<(Arc<Place>, Counts)> {
        let shelves = self.0.read();
        let wanted = shelves.by_place.values().filter(|shelf| filter.takes_place(&shelf.place, stale));
        wanted
            .map(|shelf| (shelf.place.clone(), shelf.counts.only(|state| filter.takes_state(state))))
            .filter(|(_, counts)| counts.total() > 0)
            .collect()
    }

    pub fn summary(
        &self,
        filter: &Filter,
        stale: &StaleKinds,
        unseen: &[Unseen],
        by: &[Dimension],
    ) -> Summary {
        let unseen = Vec::from_iter(unseen.iter().filter(|part| part.may_pass(filter)));
        let is_incomplete = |values: &[&str]| unseen.iter().any(|part| part.may_have(by, values));
        let mut summary = Summary::default();
        summary.whole.is_incomplete = is_incomplete(&[]);
        if by.is_empty() && filter.takes_every_place() && stale.by_group.is_empty() {
            summary.whole.all = self.0.read().counts.only(|state| filter.takes_state(state));
            return summary;
        }
        let places = self.counts_by_place(filter, stale);
        let mut groups: BTreeMap<Vec<&str>, Tally> = BTreeMap::new();
        for (place, counts) in &places {
            let is_stale = stale.cover(place);
            summary.whole.add(counts, is_stale);
            if !by.is_empty() {
                let key = by.iter().map(|dimension| dimension.of(place)).collect();
                groups.entry(key).or_default().add(counts, is_stale);
            }
        }
        summary.groups = groups
            .into_iter()
            .map(|(key, tally)| {
                let tally = Tally { is_incomplete: is_incomplete(&key), ..tally };
                (key.into_iter().map(String::from).collect(), tally)
            })
            .collect();
        summary.groups.sort_by_cached_key(|(_, tally)| {
            (tally.light(), Reverse(tally.light().map(|light| tally.all.of_light(light))))
        });
        summary
    }
}
