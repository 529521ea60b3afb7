//! The state that the HTTP handlers and the background work share.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::{Mutex, RwLock};
use tokio::sync::{broadcast, watch};

use super::archive::Archive;
use super::counters::Counters;
use super::judges::Judges;
use super::lookout::Lookout;
use super::options::Limits;
use super::staleness::Staleness;
use crate::live::store::{Chronicle, Moment, Record, Turn};
use crate::live::{Health, Place, State, Tracker};
use crate::{Evaluator, printable};

pub struct Service {
    pub tracker: Tracker,
    pub archive: Archive,
    pub judges: Judges,
    pub lookout: Mutex<Lookout>,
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
    pub moment: Moment,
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
        labels: Vec<String>,
        limits: Limits,
        log: Box<dyn Fn(&str) + Send + Sync>,
    ) -> anyhow::Result<Self> {
        let tracker = Tracker::with_capacity(evaluator, limits.capacity()).keep_labels(labels);
        let changes = broadcast::Sender::new(limits.max_backlog);
        let sender = changes.clone();
        let chronicle = Chronicle::new(SystemTime::now, Box::new(move |turn| announce(&sender, turn)));
        tracker.store().write().chronicle = Some(chronicle);
        tracker.set_stale_after(limits.stale_after);
        Ok(Self {
            archive: Archive::open(data, limits.retention(data.is_some()), &tracker)?,
            tracker,
            judges: Judges::default(),
            lookout: Mutex::default(),
            started_at: SystemTime::now(),
            changes,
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

    pub fn log(&self, message: impl Display) {
        (self.log)(&printable(&message.to_string()));
    }

    /// The name and the health of each watched cluster.
    pub fn healths(&self) -> Vec<(String, Health)> {
        self.watched.read().keys().map(|cluster| (cluster.clone(), self.tracker.health(cluster))).collect()
    }

    pub fn why_full(&self) -> String {
        format!("the server holds its limit of {} resources (--max-resources)", self.limits.max_resources)
    }
}

/// Passes a change on to those who follow events.
fn announce(changes: &broadcast::Sender<Arc<StateChange>>, turn: &Turn<'_>) {
    if changes.receiver_count() > 0 {
        let &Turn { moment, place, record, previous, is_gone } = turn;
        let mut record = record.clone();
        record.kept = None;
        // It fails only if the last reader has just left.
        let _ = changes.send(Arc::new(StateChange {
            moment,
            place: place.clone(),
            record,
            previous: previous.cloned(),
            deleted: is_gone,
        }));
    }
}
