//! What a tracker knows of each cluster beside its resources: when it was heard of, and what it may lack.

mod misses;
mod pusher;
mod snapshot;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use self::misses::Misses;
pub use self::pusher::{Beat, Pusher, Session, SyncStep};
pub use self::snapshot::{Arrival, Deferred, Snapshot};
use super::store::{Doubts, ListNumber};
use super::{KindName, Rejection};

/// Bounds the names that senders can leave behind.
pub const MAX_CLUSTERS: usize = 100_000;
/// Takes the blame for the clusters past that limit, and for those whose names are lost.
pub const OTHER_CLUSTERS: &str = "(other)";
/// Of one cluster. No API server has a tenth as many.
const MAX_KINDS: usize = 20_000;

/// The part of a ledger that outlasts a restart. Its JSON is a part of the server's data format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Lasting {
    pub last_seen: Option<SystemTime>,
    /// Whether the latest snapshot was not taken whole.
    pub has_failed_snapshot: bool,
    pub misses: Misses,
    /// The kinds that its watch or its pusher has been able to list.
    pub readable: BTreeSet<KindName>,
    pub has_pusher: bool,
    /// If the server watches it: which API server that is, and as whom.
    pub watched_as: Option<String>,
}

#[derive(Default)]
pub struct Ledger {
    pub lasting: Lasting,
    pub snapshot: Option<Snapshot>,
    /// After a restart there is none until it has begun a new session.
    pub pusher: Option<Pusher>,
    is_silent: bool,
}

#[derive(Default)]
pub struct Ledgers {
    by_cluster: BTreeMap<String, Ledger>,
    /// Those whose lasting part has changed, and those where only the time has.
    changed: BTreeSet<String>,
    heard: BTreeSet<String>,
    latest_list: ListNumber,
    /// How long a pushed cluster may be silent.
    pub stale_after: Option<Duration>,
}

impl Ledgers {
    pub fn get(&self, cluster: &str) -> Option<&Ledger> {
        self.by_cluster.get(cluster)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Ledger)> {
        self.by_cluster.iter()
    }

    /// Makes sure that a cluster has a ledger.
    pub fn open(&mut self, cluster: &str) -> Result<&mut Ledger, Rejection> {
        if !self.by_cluster.contains_key(cluster) {
            if self.by_cluster.len() >= MAX_CLUSTERS {
                self.edit(OTHER_CLUSTERS).lasting.misses.note_gap("there are too many clusters");
                return Err(Rejection::TooManyClusters);
            }
            self.edit(cluster);
        }
        Ok(self.by_cluster.get_mut(cluster).expect("it was just made"))
    }

    /// For a change that must be stored.
    pub fn edit(&mut self, cluster: &str) -> &mut Ledger {
        self.changed.insert(cluster.to_owned());
        self.by_cluster.entry(cluster.to_owned()).or_default()
    }

    pub fn forget(&mut self, cluster: &str) {
        self.by_cluster.remove(cluster);
        self.changed.insert(cluster.to_owned());
    }

    pub fn hear(&mut self, cluster: &str, now: SystemTime) {
        let ledger = self.by_cluster.get_mut(cluster).expect("it was opened");
        ledger.is_silent = false;
        let is_first = ledger.lasting.last_seen.replace(now).is_none();
        if is_first { &mut self.changed } else { &mut self.heard }.insert(cluster.to_owned());
    }

    pub fn note_readable(&mut self, cluster: &str, kinds: Vec<KindName>) {
        let none = BTreeSet::new();
        let known = self.get(cluster).map_or(&none, |ledger| &ledger.lasting.readable);
        let new = kinds.into_iter().filter(|kind| !known.contains(kind));
        let new = Vec::from_iter(new.take(MAX_KINDS.saturating_sub(known.len())));
        if !new.is_empty() {
            self.edit(cluster).lasting.readable.extend(new);
        }
    }

    /// Finds the clusters that have fallen silent.
    pub fn advance(&mut self, now: SystemTime) {
        // A clock that was set back must not keep a silent cluster fresh.
        let is_past = |time: &mut SystemTime, limit| {
            *time = now.min(*time);
            now.duration_since(*time).unwrap_or_default() > limit
        };
        for ledger in self.by_cluster.values_mut() {
            if let Some((time, limit)) = ledger.lasting.last_seen.as_mut().zip(self.stale_after) {
                ledger.is_silent = is_past(time, limit);
            }
            if let Some(pusher) = &mut ledger.pusher {
                let limit = self.stale_after.map_or(pusher.timeout, |limit| limit.min(pusher.timeout));
                pusher.is_silent = is_past(&mut pusher.last_beat, limit);
            }
        }
    }

    /// What has changed since the last call. `None` is a cluster that was forgotten. A time that is stored late only
    /// makes a cluster look older, so those need not come each time.
    pub fn take_changes(&mut self, with_times: bool) -> Vec<(String, Option<Lasting>)> {
        let mut clusters = mem::take(&mut self.changed);
        if with_times {
            clusters.append(&mut self.heard);
        }
        let with_lasting = |cluster: String| {
            let lasting = self.get(&cluster).map(Ledger::to_lasting);
            (cluster, lasting)
        };
        clusters.into_iter().map(with_lasting).collect()
    }

    pub fn restore(&mut self, cluster: String, lasting: Lasting) {
        self.by_cluster.insert(cluster, Ledger { lasting, ..Ledger::default() });
    }
}

impl Ledger {
    /// A snapshot that a restart cuts short has failed.
    pub fn to_lasting(&self) -> Lasting {
        let has_failed_snapshot = self.lasting.has_failed_snapshot || self.snapshot.is_some();
        Lasting { has_failed_snapshot, ..self.lasting.clone() }
    }

    /// Whether anything was pushed to the cluster, or meant to be.
    pub fn is_pushed(&self) -> bool {
        let Lasting { last_seen, has_failed_snapshot, misses, has_pusher, .. } = &self.lasting;
        last_seen.is_some()
            || *has_failed_snapshot
            || *has_pusher
            || !misses.is_empty()
            || self.snapshot.is_some()
    }

    /// Why all that is held of the cluster may no longer be true.
    pub fn why_stale(&self) -> Option<&str> {
        match &self.pusher {
            Some(pusher) => pusher.why_stale(),
            None if self.lasting.has_pusher => Some("its pusher is not connected"),
            None => self.is_silent.then_some("nothing has been pushed for longer than --stale-after"),
        }
    }

    /// Why resources of any kind may be missing, though the cluster is not stale.
    pub fn why_incomplete(&self) -> Option<&str> {
        match &self.snapshot {
            Some(snapshot) if snapshot.fills_a_gap => Some("a snapshot is being taken"),
            _ if self.lasting.has_failed_snapshot => Some("the latest snapshot was not taken whole"),
            _ => self.lasting.misses.gap(),
        }
    }

    /// Whether something was missed that another snapshot could bring.
    pub fn wants_snapshot(&self) -> bool {
        let Lasting { has_failed_snapshot, misses, readable, .. } = &self.lasting;
        let can_catch_up = self.pusher.as_ref().is_some_and(|pusher| pusher.can_catch_up(readable));
        self.snapshot.is_none() && (*has_failed_snapshot || !misses.is_empty() || can_catch_up)
    }

    /// Whether what is not held does not exist.
    pub fn is_whole(&self) -> bool {
        let mut doubts = Doubts::default();
        self.add_doubts("", &mut doubts);
        self.snapshot.is_none() && !doubts.is_incomplete("")
    }

    pub fn add_doubts(&self, cluster: &str, doubts: &mut Doubts) {
        if self.why_stale().is_some() {
            return doubts.of(cluster).all_stale();
        }
        if self.why_incomplete().is_some() {
            doubts.of(cluster).all_unseen();
        }
        self.lasting.misses.left_out().for_each(|(group, kind)| doubts.of(cluster).unseen_kind(group, kind));
        if let Some(pusher) = &self.pusher {
            pusher.add_doubts(cluster, &self.lasting.readable, doubts);
        }
    }
}
