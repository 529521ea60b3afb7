//! What a query cannot vouch for.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::{Filter, Place};

/// By cluster. One that is not in doubt has no entry.
#[derive(Default)]
pub struct Doubts(BTreeMap<String, ClusterDoubts>);

#[derive(Default)]
pub struct ClusterDoubts {
    is_stale: bool,
    /// The API group and any one namespace in which resources may no longer be as they are held, by kind.
    stale: HashMap<String, Vec<(String, Option<String>)>>,
    unseen: BTreeSet<Unseen>,
}

/// A part of a cluster that may have resources or verdicts that are not held. `None` stands for any.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unseen {
    pub group: Option<String>,
    pub kind: Option<String>,
}

impl Unseen {
    pub fn may_pass(&self, cluster: &str, filter: &Filter) -> bool {
        filter.takes_cluster(cluster)
            && self.group.as_ref().is_none_or(|group| filter.takes_group(group))
            && self.kind.as_ref().is_none_or(|kind| filter.takes_kind(kind))
    }

    pub fn covers(&self, place: &Place) -> bool {
        self.group.as_ref().is_none_or(|group| *group == place.group)
            && self.kind.as_ref().is_none_or(|kind| *kind == place.kind)
    }
}

impl Doubts {
    pub fn of(&mut self, cluster: &str) -> &mut ClusterDoubts {
        self.0.entry(cluster.to_owned()).or_default()
    }

    pub fn has_stale(&self) -> bool {
        self.0.values().any(|it| it.is_stale || !it.stale.is_empty())
    }

    pub fn is_stale(&self, place: &Place) -> bool {
        let reaches = |(group, namespace): &(String, Option<String>)| {
            *group == place.group && namespace.as_ref().is_none_or(|namespace| *namespace == place.namespace)
        };
        self.0
            .get(&place.cluster)
            .is_some_and(|it| it.is_stale || it.stale.get(&place.kind).into_iter().flatten().any(reaches))
    }

    /// Each part with its cluster.
    pub fn unseen(&self) -> impl Iterator<Item = (&str, &Unseen)> {
        self.0.iter().flat_map(|(cluster, it)| it.unseen.iter().map(move |part| (&**cluster, part)))
    }

    /// Whether what is held of an unseen part is stale too.
    pub fn is_stale_in(&self, cluster: &str, Unseen { group, kind }: &Unseen) -> bool {
        self.0.get(cluster).is_some_and(|it| {
            let mut groups = kind.iter().filter_map(|kind| it.stale.get(kind)).flatten();
            it.is_stale || groups.any(|(stale, _)| Some(stale) == group.as_ref())
        })
    }

    /// Whether this kind in particular is unseen.
    pub fn is_unseen(&self, cluster: &str, group: &str, kind: &str) -> bool {
        let part = Unseen { group: Some(group.to_owned()), kind: Some(kind.to_owned()) };
        self.0.get(cluster).is_some_and(|it| it.unseen.contains(&part))
    }

    pub fn is_incomplete(&self, cluster: &str) -> bool {
        self.0.get(cluster).is_some_and(|it| !it.unseen.is_empty())
    }
}

impl ClusterDoubts {
    pub fn all_stale(&mut self) {
        self.is_stale = true;
        self.all_unseen();
    }

    pub fn stale_kind(&mut self, group: &str, kind: &str, namespace: Option<&str>) {
        self.stale.entry(kind.to_owned()).or_default().push((group.to_owned(), namespace.map(String::from)));
    }

    pub fn all_unseen(&mut self) {
        self.unseen.insert(Unseen::default());
    }

    pub fn unseen_group(&mut self, group: &str) {
        self.unseen.insert(Unseen { group: Some(group.to_owned()), kind: None });
    }

    pub fn unseen_kind(&mut self, group: &str, kind: &str) {
        self.unseen.insert(Unseen { group: Some(group.to_owned()), kind: Some(kind.to_owned()) });
    }
}
