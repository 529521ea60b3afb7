//! The state that the HTTP handlers and the background work share.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use parking_lot::RwLock;
use tokio::sync::watch;

use super::health::Health;
use super::judge::{Edition, Judge};
use super::metrics::Counters;
use super::snapshots::Snapshots;
use super::store::{KindName, StaleKinds, Store, Unseen};

/// How often to look for resources that are due. A sleep until the next one would miss a clock that is set.
const CLOCK_TICK: Duration = Duration::from_millis(200);

pub struct Service {
    pub store: Store,
    pub edition: RwLock<Arc<Edition>>,
    /// Why the rule files on disk are not the ones in use.
    pub rules_error: RwLock<Option<String>>,
    /// With `--watch`.
    pub health: Option<RwLock<Health>>,
    /// The kinds whose watch is lost, for those who follow events.
    pub lost: watch::Sender<Vec<KindName>>,
    pub snapshots: Snapshots,
    pub counters: Counters,
}

impl Service {
    pub fn edition(&self) -> Arc<Edition> {
        self.edition.read().clone()
    }

    pub fn stale_kinds(&self) -> StaleKinds {
        self.health.as_ref().map(|health| health.read().stale_kinds()).unwrap_or_default()
    }

    pub fn unseen(&self) -> Vec<Unseen> {
        let watched = self.health.iter().flat_map(|health| health.read().unseen());
        watched.chain(self.snapshots.failed().iter().map(|cluster| Unseen::all_of(cluster))).collect()
    }

    /// Judges resources again as their time comes, and those whose bytes are held when the rules change.
    pub fn follow_clock(&self) -> ! {
        let mut judge = Judge::new(self.edition(), "");
        loop {
            thread::sleep(CLOCK_TICK);
            if judge.switch_to(self.edition()) {
                self.store.hasten(judge.generation());
            }
            let now = SystemTime::now();
            judge.evaluator.set_now(Some(now));
            self.store.judge_due(now, &self.stale_kinds(), |old| judge.judge_again(old));
        }
    }
}
