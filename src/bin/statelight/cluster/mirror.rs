//! Turns a watch into verdicts: on changes, on deletions that a relist shows, and as time passes.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use statelight::{Error, Evaluator, Verdict};
use tokio::time::timeout;

use super::{Change, Event, Failure, Id, Plan, Source, Watch};
use crate::schedule::Schedule;

/// The longest sleep, since the wall clock may jump. It is also how long a stale resource's turn is put off.
const NAP: Duration = Duration::from_secs(1);

pub trait Observer {
    /// The verdict may be the same as the last one on this resource.
    fn judged(&mut self, id: &Id, verdict: Result<Verdict<'_>, Error>);
}

#[derive(Default)]
struct Held {
    /// Whether a list has ever been read to its end.
    was_listed: bool,
    failure: Option<Failure>,
    resources: BTreeSet<Id>,
    /// What the list under way has not brought yet.
    unseen: BTreeSet<Id>,
}

pub struct Mirror {
    watch: Watch,
    plan: Option<Arc<Plan>>,
    unreachable: Option<Failure>,
    sources: BTreeMap<Arc<Source>, Held>,
    evaluator: Evaluator,
    /// The only resources whose bytes are kept: those whose verdict may change with time.
    clocked: BTreeMap<Id, (Arc<Source>, Vec<u8>)>,
    schedule: Schedule<Id>,
}

/// How the following of one source stands.
pub enum Health<'a> {
    Listing,
    Current,
    /// No list of it has been read yet.
    Failing(&'a Failure),
    Lost(&'a Failure),
}

impl Mirror {
    pub fn new(watch: Watch, evaluator: Evaluator) -> Self {
        let (sources, clocked, schedule) = Default::default();
        Self { watch, plan: None, unreachable: None, sources, evaluator, clocked, schedule }
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_deref()
    }

    /// Why discovery fails, while it does.
    pub fn unreachable(&self) -> Option<&Failure> {
        self.unreachable.as_ref()
    }

    pub fn health(&self) -> impl Iterator<Item = (&Source, Health<'_>)> {
        self.sources.iter().map(|(source, held)| {
            let health = match (&held.failure, held.was_listed) {
                (None, false) => Health::Listing,
                (None, true) => Health::Current,
                (Some(failure), false) => Health::Failing(failure),
                (Some(failure), true) => Health::Lost(failure),
            };
            (&**source, health)
        })
    }

    /// Whether discovery or the first list of a source has yet to succeed or fail.
    pub fn is_listing(&self) -> bool {
        self.plan.is_none() || self.health().any(|(_, health)| matches!(health, Health::Listing))
    }

    pub fn relist(&self) {
        self.watch.relister().relist();
    }

    /// Waits until something happens, and then takes in all that happens within `span`.
    pub async fn advance(&mut self, span: Duration, observer: &mut impl Observer) {
        while !self.step(observer).await {}
        let _ = timeout(span, async {
            loop {
                self.step(observer).await;
            }
        })
        .await;
    }

    /// Gives whether anything happened. Nothing is lost if it is cancelled.
    async fn step(&mut self, observer: &mut impl Observer) -> bool {
        let now = SystemTime::now();
        if let Some(id) = self.schedule.pop_due(now) {
            self.judge_again(id, now, observer);
            tokio::task::coop::consume_budget().await;
            return true;
        }
        let nap = self.schedule.next_due().map(|due| due.duration_since(now).unwrap_or_default().min(NAP));
        match timeout(nap.unwrap_or(Duration::MAX), self.watch.next()).await {
            Ok(Event::Planned(plan)) => self.adopt(plan, observer),
            Ok(Event::Unreachable(failure)) => self.unreachable = Some(failure),
            Ok(Event::Changed(source, change)) => self.change(source, change, observer),
            Err(_) => return false,
        }
        true
    }

    fn adopt(&mut self, plan: Arc<Plan>, observer: &mut impl Observer) {
        let mut earlier = mem::take(&mut self.sources);
        self.sources =
            plan.sources.iter().map(|s| (s.clone(), earlier.remove(s).unwrap_or_default())).collect();
        for (dropped, held) in earlier {
            // A kind that moved to another version keeps its resources, until the first list there says otherwise.
            match self.sources.iter_mut().find(|(source, _)| source.succeeds(&dropped)) {
                Some((_, successor)) => successor.resources.extend(held.resources),
                None => self.bury(&dropped, held.resources, observer),
            }
        }
        (self.plan, self.unreachable) = (Some(plan), None);
    }

    fn change(&mut self, source: Arc<Source>, change: Change, observer: &mut impl Observer) {
        let Some(held) = self.sources.get_mut(&source) else { return };
        match change {
            Change::ListBegan => held.unseen = held.resources.clone(),
            Change::Applied(object) => {
                let id = Id::of(&source.kind, &object);
                held.unseen.remove(&id);
                held.resources.insert(id.clone());
                self.judge(id, source, object.json, observer);
            }
            Change::Deleted(object) => {
                let id = Id::of(&source.kind, &object);
                held.resources.remove(&id);
                self.judge_deleted(id, &object.json, observer);
            }
            Change::ListEnded => {
                let gone = mem::take(&mut held.unseen);
                held.resources.retain(|id| !gone.contains(id));
                self.bury(&source, gone, observer);
            }
            Change::Healthy => (held.was_listed, held.failure) = (true, None),
            Change::Lost(failure) => held.failure = Some(failure),
            // The plan that comes next tells what became of it.
            Change::Dropped => {}
        }
    }

    fn judge(&mut self, id: Id, source: Arc<Source>, json: Vec<u8>, observer: &mut impl Observer) {
        let verdict = self.evaluator.evaluate(&json);
        let next_change = verdict.as_ref().ok().and_then(Verdict::next_change);
        observer.judged(&id, verdict);
        match next_change {
            Some(_) => self.clocked.insert(id.clone(), (source, json)),
            None => self.clocked.remove(&id),
        };
        self.schedule.set(id, next_change);
    }

    /// Time alone must not change the verdict on bytes that may be out of date.
    fn judge_again(&mut self, id: Id, now: SystemTime, observer: &mut impl Observer) {
        let is_current = |source| self.sources.get(source).is_some_and(|held: &Held| held.failure.is_none());
        if self.unreachable.is_some() || self.clocked.get(&id).is_some_and(|(source, _)| !is_current(source))
        {
            self.schedule.set(id, Some(now + NAP));
        } else if let Some((source, json)) = self.clocked.remove(&id) {
            self.judge(id, source, json, observer);
        }
    }

    fn judge_deleted(&mut self, id: Id, json: &[u8], observer: &mut impl Observer) {
        observer.judged(&id, self.evaluator.evaluate(json).map(Verdict::deleted));
        self.clocked.remove(&id);
        self.schedule.set(id, None);
    }

    fn bury(&mut self, source: &Source, gone: BTreeSet<Id>, observer: &mut impl Observer) {
        for id in gone {
            let tombstone = id.tombstone(&source.kind);
            self.judge_deleted(id, tombstone.as_bytes(), observer);
        }
    }
}
