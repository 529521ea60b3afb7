//! The state that the HTTP handlers and the background work share.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::RwLock;
use tokio::sync::{broadcast, watch};

use super::archive::Archive;
use super::counters::Counters;
use super::options::Limits;
use super::staleness::Staleness;
use crate::live::store::Record;
use crate::live::{Health, Judge, Place, State, Tracker, VerdictChange};
use crate::{Evaluator, printable};

pub struct Service {
    pub tracker: Tracker,
    pub archive: Archive,
    pub limits: Limits,
    pub started_at: SystemTime,
    /// For those who follow events.
    pub changes: broadcast::Sender<Arc<StateChange>>,
    /// What is stale of each cluster that has any such part, for the same.
    pub stale: watch::Sender<BTreeMap<String, Staleness>>,
    /// The clusters that are watched, each with the last time at which it answered.
    pub watched: RwLock<BTreeMap<String, Option<SystemTime>>>,
    pub rules_loaded_at: RwLock<SystemTime>,
    /// Why the rule files on disk are not the ones in use.
    pub rules_error: RwLock<Option<String>>,
    /// Whether some background work has ended. Serving on would pass off old verdicts as live ones.
    pub has_failed: watch::Sender<bool>,
    pub counters: Counters,
    log: Box<dyn Fn(&str) + Send + Sync>,
}

/// A resource came, went, or changed its state.
pub struct StateChange {
    pub place: Arc<Place>,
    /// For a deletion, the last that was held.
    pub record: Record,
    pub previous: Option<State>,
    pub deleted: bool,
}

impl Service {
    /// It holds no resource yet, though `data` may.
    pub fn new(
        evaluator: Evaluator,
        data: Option<&Path>,
        limits: Limits,
        log: Box<dyn Fn(&str) + Send + Sync>,
    ) -> anyhow::Result<Self> {
        let tracker = Tracker::with_capacity(evaluator, limits.capacity());
        tracker.set_stale_after(limits.stale_after);
        Ok(Self {
            archive: Archive::open(data, &tracker)?,
            tracker,
            started_at: SystemTime::now(),
            changes: broadcast::Sender::new(limits.max_backlog),
            stale: Default::default(),
            watched: Default::default(),
            rules_loaded_at: RwLock::new(SystemTime::now()),
            rules_error: RwLock::default(),
            has_failed: Default::default(),
            counters: Counters::new(),
            limits,
            log,
        })
    }

    /// For resources that are pushed.
    pub fn judge(&self) -> Judge {
        let mut judge = Judge::new(self.tracker.rules());
        judge.recorder.is_stored = true;
        judge
    }

    pub fn log(&self, message: impl Display) {
        (self.log)(&printable(&message.to_string()));
    }

    /// The name and the health of each watched cluster.
    pub fn healths(&self) -> Vec<(String, Health)> {
        self.watched.read().keys().map(|cluster| (cluster.clone(), self.tracker.health(cluster))).collect()
    }

    /// Passes a change of state on to those who follow events.
    #[inline]
    pub fn announce(&self, change: &VerdictChange<'_, '_>) {
        if change.previous != change.state && self.changes.receiver_count() > 0 {
            let mut record = change.record.clone();
            record.kept = None;
            let (place, previous) = (change.place.clone(), change.previous.cloned());
            // It fails only if the last reader has just left.
            let _ = self.changes.send(Arc::new(StateChange {
                place,
                record,
                previous,
                deleted: change.state.is_none(),
            }));
        }
    }

    pub fn why_full(&self) -> String {
        format!("the server holds its limit of {} resources (--max-resources)", self.limits.max_resources)
    }
}
