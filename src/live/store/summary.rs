//! Totals, from the counts alone. Only a question about labels reads the records.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashMap;

use super::{Counts, Doubts, Filter, Labels, Place, Store};
use crate::Light;

/// What a summary can be grouped by.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// let summary = tracker.summary(&Filter::default(), &[Dimension::Cluster, Dimension::Kind]);
/// assert_eq!(summary.groups.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// Empty for the resources that have none.
    Namespace,
    /// Kinds of one name in several API groups count together.
    Kind,
    /// The API group.
    Group,
    /// The name that events were applied under.
    Cluster,
    /// The [kept label](crate::live::Tracker::keep_labels) with this index. Empty for the resources that lack it.
    Label(usize),
}

impl Dimension {
    pub(crate) const ALL: [Dimension; 4] = [Self::Namespace, Self::Kind, Self::Group, Self::Cluster];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Namespace => "namespace",
            Self::Kind => "kind",
            Self::Group => "group",
            Self::Cluster => "cluster",
            Self::Label(_) => "label",
        }
    }

    pub(crate) fn of(self, place: &Place) -> &str {
        match self {
            Self::Namespace => &place.namespace,
            Self::Kind => &place.kind,
            Self::Group => &place.group,
            Self::Cluster => &place.cluster,
            Self::Label(_) => "",
        }
    }
}

/// The cluster, API group and kind of each unseen part that a filter takes. `None` stands for any value, and for a
/// dimension that is not grouped by.
struct UnseenGroups<'a>(BTreeSet<[Option<&'a str>; 3]>);

impl<'a> UnseenGroups<'a> {
    const DIMENSIONS: [Dimension; 3] = [Dimension::Cluster, Dimension::Group, Dimension::Kind];

    fn new(doubts: &'a Doubts, filter: &Filter, by: &[Dimension]) -> Self {
        let parts = doubts.unseen().filter_map(|(cluster, part)| {
            let (may_pass, values) = (
                part.may_pass(cluster, filter),
                [Some(cluster), part.group.as_deref(), part.kind.as_deref()],
            );
            may_pass.then(|| [0, 1, 2].map(|at| values[at].filter(|_| by.contains(&Self::DIMENSIONS[at]))))
        });
        Self(parts.collect())
    }

    fn has(&self, by: &[Dimension], values: &[&'a str]) -> bool {
        let [cluster, group, kind] =
            Self::DIMENSIONS.map(|wanted| Some(values[by.iter().position(|&it| it == wanted)?]));
        [[cluster, group, kind], [cluster, group, None], [cluster, None, None]]
            .iter()
            .any(|key| self.0.contains(key))
    }
}

/// The counts of some resources, and how far they can be trusted.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// let totals = tracker.summary(&Filter::default(), &[]).whole;
/// assert_eq!((totals.all.total(), totals.stale.total(), totals.is_incomplete), (1, 0, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Totals {
    /// Stale ones too.
    pub all: Counts,
    /// Those of `all` whose watch is lost, or whose cluster has fallen silent.
    pub stale: Counts,
    /// Whether resources that belong here may be missing, or earlier rules judged some.
    pub is_incomplete: bool,
}

impl Totals {
    /// The worst light, if there is a resource. What is stale or incomplete is never better than Unknown.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// assert_eq!(tracker.summary(&Filter::default(), &[]).whole.light(), Some(Light::Offline));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

/// Totals, all from one moment.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// for (values, totals) in tracker.summary(&Filter::default(), &[Dimension::Namespace]).groups {
///     println!("{}: {:?}", values[0], totals.light());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// Of all that passed the filter.
    pub whole: Totals,
    /// Worst first, each with its value in every dimension.
    pub groups: Vec<(Vec<String>, Totals)>,
}

impl Store {
    /// The counts of each place, all from one moment.
    pub fn counts_by_place(&self, filter: &Filter, doubts: &Doubts) -> Vec<(Arc<Place>, Counts)> {
        let state = self.0.read();
        let wanted = state.by_place.values().filter(|partition| filter.takes_place(&partition.place, doubts));
        wanted
            .map(|partition| {
                (partition.place.clone(), partition.counts.only(|state| filter.takes_state(state)))
            })
            .filter(|(_, counts)| counts.total() > 0)
            .collect()
    }

    /// The same for each set of labels in a place.
    fn counts_by_labels(&self, filter: &Filter, doubts: &Doubts) -> Vec<(Arc<Place>, Labels, Counts)> {
        let (state, mut takes_labels, mut all) = (self.0.read(), filter.label_test(), Vec::new());
        let mut sets = HashMap::<usize, (&Labels, Counts)>::default();
        for partition in
            state.by_place.values().filter(|partition| filter.takes_place(&partition.place, doubts))
        {
            for record in partition.records.iter().filter(|record| takes_labels(&record.labels)) {
                let (_, counts) = sets
                    .entry(record.labels.address())
                    .or_insert_with(|| (&record.labels, Counts::default()));
                counts.add(record.counted_state(), 1);
            }
            let sets = std::mem::take(&mut sets).into_values();
            all.extend(sets.map(|(labels, counts)| {
                (partition.place.clone(), labels.clone(), counts.only(|it| filter.takes_state(it)))
            }));
        }
        all.retain(|(.., counts)| counts.total() > 0);
        all
    }

    pub fn summary(&self, filter: &Filter, doubts: &Doubts, by: &[Dimension]) -> Summary {
        let unseen = UnseenGroups::new(doubts, filter, by);
        let mut summary = Summary::default();
        summary.whole.is_incomplete = !unseen.0.is_empty();
        if by.is_empty() && filter.takes_every_place() && !doubts.has_stale() {
            summary.whole.all = self.0.read().counts.only(|state| filter.takes_state(state));
            return summary;
        }
        let keys = self.0.read().inheritance.keys.clone();
        let places = match filter.labels.is_empty() && !by.iter().any(|it| matches!(it, Dimension::Label(_)))
        {
            true => self
                .counts_by_place(filter, doubts)
                .into_iter()
                .map(|(place, counts)| (place, Labels::default(), counts))
                .collect(),
            false => self.counts_by_labels(filter, doubts),
        };
        let mut groups: BTreeMap<Vec<&str>, Totals> = BTreeMap::new();
        for (place, labels, counts) in &places {
            let is_stale = doubts.is_stale(place);
            summary.whole.add(counts, is_stale);
            if !by.is_empty() {
                let value = |dimension: &Dimension| match *dimension {
                    Dimension::Label(index) => {
                        keys.get(index).and_then(|key| labels.get(key)).unwrap_or_default()
                    }
                    other => other.of(place),
                };
                let key = by.iter().map(value).collect();
                groups.entry(key).or_default().add(counts, is_stale);
            }
        }
        summary.groups = groups
            .into_iter()
            .map(|(key, totals)| {
                let totals = Totals { is_incomplete: unseen.has(by, &key), ..totals };
                (key.into_iter().map(String::from).collect(), totals)
            })
            .collect();
        summary.groups.sort_by_cached_key(|(_, totals)| {
            (totals.light(), Reverse(totals.light().map(|light| totals.all.of_light(light))))
        });
        summary
    }
}
