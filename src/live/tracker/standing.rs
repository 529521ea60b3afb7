//! How far what a tracker holds of each cluster can be trusted.

use std::collections::BTreeSet;
use std::time::Duration;

use super::Tracker;
use crate::live::ledger::{Lasting, Ledger};
use crate::live::store::Doubts;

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

    /// Forgets the pushes that were not taken, and that forbidden kinds were once readable. Gives false for a cluster
    /// that is not known.
    pub(crate) fn dismiss_gaps(&self, cluster: &str) -> bool {
        let clusters = &mut *self.clusters.write();
        let watched = clusters.watched.get(cluster).map(|watched| watched.health().report());
        let Some(ledger) = clusters.ledgers.get(cluster) else { return watched.is_some() };
        let report = watched.or_else(|| Some(ledger.pusher.as_ref()?.report.clone())).unwrap_or_default();
        let Lasting { has_failed_snapshot, misses, readable, .. } =
            &mut clusters.ledgers.edit(cluster).lasting;
        (*has_failed_snapshot, *misses) = Default::default();
        report.problems.iter().for_each(|problem| _ = readable.remove(&problem.name));
        true
    }
}
