//! How well the watch of a cluster is going.

use std::collections::BTreeMap;

use serde::Serialize;

use super::store::{KindName, StaleKinds, Unseen};

#[derive(Default)]
pub struct Health {
    pub cluster: String,
    /// Whether every kind has been listed, or has failed, once. It never turns false again.
    pub is_ready: bool,
    /// Why the API server cannot be asked which kinds it has.
    pub unreachable: Option<String>,
    /// The API groups that do not answer, and the types that are not installed.
    pub gaps: Vec<String>,
    /// The API groups that are down and may have kinds to watch. `None` is a group that is not known.
    pub silent_groups: Vec<Option<String>>,
    pub kinds: BTreeMap<KindName, KindHealth>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KindHealth {
    Starting,
    Live,
    Lost(String),
    Forbidden(String),
    /// Followed, but some of its resources found no room.
    Incomplete(String),
}

#[derive(Serialize)]
pub struct Problem<'a> {
    group: &'a str,
    kind: &'a str,
    cause: &'static str,
    message: &'a str,
}

impl Health {
    pub fn is_live(&self, kind: &KindHealth) -> bool {
        self.unreachable.is_none() && matches!(kind, KindHealth::Live | KindHealth::Incomplete(_))
    }

    pub fn stale_kinds(&self) -> StaleKinds {
        let mut stale = StaleKinds { cluster: self.cluster.clone(), ..StaleKinds::default() };
        for ((group, kind), _) in self.kinds.iter().filter(|(_, health)| !self.is_live(health)) {
            stale.by_group.entry(group.clone()).or_default().insert(kind.clone());
        }
        stale
    }

    /// The kinds that were followed, or should be, and are not.
    pub fn lost(&self) -> Vec<KindName> {
        let is_lost = |health: &KindHealth| *health != KindHealth::Starting && !self.is_live(health);
        self.kinds.iter().filter(|(_, health)| is_lost(health)).map(|(name, _)| name.clone()).collect()
    }

    /// What is forbidden does not count: like Secrets, it is left out by someone's choice.
    pub fn unseen(&self) -> Vec<Unseen> {
        let all = || Unseen::all_of(&self.cluster);
        if self.unreachable.is_some() || !self.is_ready && self.kinds.is_empty() {
            return vec![all()];
        }
        let kinds =
            self.kinds.iter().filter(|(_, it)| !matches!(it, KindHealth::Live | KindHealth::Forbidden(_)));
        kinds
            .map(|((group, kind), _)| Unseen {
                group: Some(group.clone()),
                kind: Some(kind.clone()),
                ..all()
            })
            .chain(self.silent_groups.iter().map(|group| Unseen { group: group.clone(), ..all() }))
            .collect()
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem<'_>> {
        self.kinds.iter().filter_map(|((group, kind), health)| {
            let (cause, message) = match health {
                KindHealth::Starting | KindHealth::Live => return None,
                KindHealth::Lost(message) => ("lost", message),
                KindHealth::Forbidden(message) => ("forbidden", message),
                KindHealth::Incomplete(message) => ("incomplete", message),
            };
            Some(Problem { group, kind, cause, message })
        })
    }
}
