//! How far what a tracker holds of each cluster can be trusted.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Clusters, Tracker};
use crate::live::ledger::{Ledger, OTHER_CLUSTERS};
use crate::live::store::Doubts;
use crate::live::{Place, ProblemCause};

impl Tracker {
    pub(crate) fn set_stale_after(&self, limit: Option<Duration>) {
        self.clusters.write().ledgers.stale_after = limit;
    }

    pub(crate) fn doubts(&self) -> Doubts {
        let (mut doubts, none) = (Doubts::default(), BTreeSet::new());
        self.store.read().add_doubts(&mut doubts);
        let clusters = self.clusters.read();
        for (cluster, watched) in &clusters.watched {
            let readable = clusters.ledgers.get(cluster).map_or(&none, |ledger| &ledger.lasting.readable);
            watched.add_doubts(cluster, readable, &mut doubts);
        }
        clusters.ledgers.iter().for_each(|(cluster, ledger)| ledger.add_doubts(cluster, &mut doubts));
        clusters.unwatched().for_each(|cluster| doubts.of(cluster).all_stale());
        doubts
    }

    /// What `see` makes of each cluster that takes pushes. It must not call the tracker.
    pub(crate) fn pushed_clusters<T>(&self, mut see: impl FnMut(&str, &Ledger) -> Option<T>) -> Vec<T> {
        let clusters = self.clusters.read();
        let pushed = clusters.ledgers.iter().filter(|(_, ledger)| ledger.is_pushed());
        pushed.filter_map(|(cluster, ledger)| see(cluster, ledger)).collect()
    }

    pub(crate) fn ledger<T>(&self, cluster: &str, see: impl FnOnce(&Ledger) -> T) -> Option<T> {
        self.clusters.read().ledgers.get(cluster).map(see)
    }

    pub(crate) fn failed_snapshots(&self) -> Vec<String> {
        self.pushed_clusters(|cluster, ledger| ledger.lasting.has_failed_snapshot.then(|| cluster.to_owned()))
    }

    /// Comes before a watch begins. What is known of the cluster stays only if it was seen from the same `vantage`.
    pub(crate) fn claim(&self, cluster: &str, vantage: &str) {
        if self.ledger(cluster, |ledger| ledger.lasting.watched_as.as_deref() == Some(vantage)) != Some(true)
        {
            self.forget(cluster);
            self.clusters.write().ledgers.edit(cluster).lasting.watched_as = Some(vantage.to_owned());
        }
    }

    /// Removes the clusters that an earlier run watched, and this one does not.
    pub(crate) fn forget_unwatched(&self) {
        let _no_intake = self.judge.lock();
        let unwatched = Vec::from_iter(self.clusters.read().unwatched().cloned());
        unwatched.iter().for_each(|cluster| self.forget(cluster));
    }

    fn forget(&self, cluster: &str) {
        self.store.sweep(cluster, |_| true, |_| true, |_| ());
        self.store.write().sweep_tombstones(cluster, |_, _| true);
        self.clusters.write().ledgers.forget(cluster);
    }

    /// For pushes that were refused, and whose clusters are not known.
    pub(crate) fn note_gap_everywhere(&self, cause: &str) {
        let pushed = self.pushed_clusters(|cluster, _| Some(cluster.to_owned()));
        let ledgers = &mut self.clusters.write().ledgers;
        for cluster in pushed.iter().map(String::as_str).chain(pushed.is_empty().then_some(OTHER_CLUSTERS)) {
            ledgers.edit(cluster).lasting.misses.note_gap(cause);
        }
    }

    /// Forgets the pushes that were not taken, and the forbidden kinds with what is left of them. Gives false for a
    /// cluster that is not known.
    pub(crate) fn dismiss_gaps(&self, cluster: &str) -> bool {
        let mut clusters = self.clusters.write();
        let watched = clusters.watched.get(cluster).map(|watched| watched.health().report());
        let Some(ledger) = clusters.ledgers.get(cluster) else { return watched.is_some() };
        let report = watched.or_else(|| Some(ledger.pusher.as_ref()?.report.clone())).unwrap_or_default();
        let forbidden =
            report.problems.into_iter().filter(|problem| problem.cause == ProblemCause::Forbidden);
        let forbidden = BTreeSet::from_iter(forbidden.map(|problem| problem.name));
        let Ledger { lasting, pusher, .. } = clusters.ledgers.edit(cluster);
        (lasting.has_failed_snapshot, lasting.misses) = Default::default();
        lasting.readable.retain(|name| !forbidden.contains(name));
        pusher.iter_mut().for_each(|pusher| pusher.spared.retain(|name| !forbidden.contains(name)));
        drop(clusters);
        let is_forbidden =
            |place: &Place| forbidden.iter().any(|it| it.kind == place.kind && it.group == place.group);
        self.store.sweep(cluster, is_forbidden, |_| true, |_| ());
        true
    }
}

impl Clusters {
    fn unwatched(&self) -> impl Iterator<Item = &String> {
        let once_watched = self.ledgers.iter().filter(|(_, ledger)| ledger.lasting.watched_as.is_some());
        once_watched.map(|(cluster, _)| cluster).filter(|cluster| !self.watched.contains_key(*cluster))
    }
}
