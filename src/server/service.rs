//! The state that the HTTP handlers and the background work share.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use parking_lot::RwLock;
use tokio::sync::{broadcast, watch};

use super::counters::Counters;
use super::options::Limits;
use crate::live::store::Record;
use crate::live::{Health, Place, State, Tracker, VerdictChange};
use crate::{Evaluator, printable};

/// An API group and a kind.
pub type KindName = (String, String);

pub struct Service {
    pub tracker: Tracker,
    pub limits: Limits,
    /// For those who follow events.
    pub changes: broadcast::Sender<Arc<StateChange>>,
    /// The kinds whose watch is lost, for the same.
    pub lost: watch::Sender<Vec<KindName>>,
    /// The name of the cluster that is watched, if one is.
    pub watched: OnceLock<String>,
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
    pub fn new(evaluator: Evaluator, limits: Limits, log: Box<dyn Fn(&str) + Send + Sync>) -> Self {
        Self {
            tracker: Tracker::with_capacity(evaluator, limits.capacity()),
            changes: broadcast::Sender::new(limits.max_backlog),
            lost: Default::default(),
            watched: OnceLock::new(),
            rules_loaded_at: RwLock::new(SystemTime::now()),
            rules_error: RwLock::default(),
            has_failed: Default::default(),
            counters: Counters::new(),
            limits,
            log,
        }
    }

    pub fn log(&self, message: impl Display) {
        (self.log)(&printable(&message.to_string()));
    }

    /// The name and the health of the watched cluster.
    pub fn health(&self) -> Option<(&str, Health)> {
        self.watched.get().map(|cluster| (&**cluster, self.tracker.health(cluster)))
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
