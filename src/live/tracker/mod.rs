//! Events and the time in, changes out.
//!
//! The locks are taken in the order of the fields. `judge` is held through each event of a watch and each resource
//! that is judged again, so those never overlap. Queries take `settling`, and then `store` or `clusters`.

mod causes;
mod entrance;
mod intake;
mod pushes;
mod standing;
mod stored;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::{Mutex, RwLock};

use self::intake::Intake;
pub(crate) use self::pushes::{Replaced, Sender};
use super::feed_state::FeedState;
use super::judge::{Judge, LoadedRules};
use super::ledger::{Ledger, Ledgers};
use super::store::{Generation, MAX_LABEL_KEYS, Record, Removal, Statistics, Store, StoreState};
use super::watched::Watched;
use super::{
    Capacity, Dimension, Event, Filter, Health, Id, ListPosition, Observer, Place, Rejection, ResourcePage,
    Summary, VerdictChange,
};
use crate::{Error, Evaluator, Rules, Verdict};

/// Holds the latest verdict of each resource in any number of clusters. Threads can share one.
///
/// It removes what a list or a snapshot lacks, knows which verdicts are stale and which summaries may be missing a
/// resource, and judges again when the time or the rules change. It keeps a resource's bytes only while the clock can
/// change its verdict.
///
/// ```
/// use std::time::{Duration, UNIX_EPOCH};
/// use statelight::live::{Event, Filter, Tracker};
/// use statelight::{Light, Rules};
///
/// let rules = Rules::compile("resourceStatus: {states: {Offline: {.seen: olderThan(1m)}, Online: {}}}")?;
/// let tracker = Tracker::new(rules.evaluator());
/// let light = || tracker.summary(&Filter::default(), &[]).whole.light();
///
/// let heartbeat = Event::Pushed(r#"{"id": "pump", "seen": "1970-01-01T00:00:00Z"}"#.into());
/// tracker.apply("plant", heartbeat, UNIX_EPOCH, &mut ())?;
/// assert_eq!(light(), Some(Light::Online));
/// tracker.advance(UNIX_EPOCH + Duration::from_secs(90), &mut ());
/// assert_eq!(light(), Some(Light::Offline));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tracker {
    judge: Mutex<Judge>,
    settling: Mutex<()>,
    store: Store,
    clusters: RwLock<Clusters>,
    rules: RwLock<Arc<LoadedRules>>,
}

#[derive(Default)]
struct Clusters {
    watched: BTreeMap<String, Watched>,
    ledgers: Ledgers,
}

impl Clusters {
    /// The ledger of a cluster that takes pushes.
    fn open(&mut self, cluster: &str) -> Result<&mut Ledger, Rejection> {
        let was_watched = self.ledgers.get(cluster).is_some_and(|ledger| ledger.lasting.watched_as.is_some());
        if was_watched || self.watched.contains_key(cluster) {
            Err(Rejection::Watched)
        } else {
            self.ledgers.open(cluster)
        }
    }
}

/// What was just made of a resource's bytes.
type Judgement<'a, 'v> = Result<&'a Verdict<'v>, &'a Error>;

impl Tracker {
    /// An empty tracker with no limits, which judges with the evaluator's rules and options. If the evaluator's time
    /// is fixed, it stays so, whatever time the calls give.
    ///
    /// ```
    /// let mut evaluator = statelight::Rules::builtin().evaluator();
    /// evaluator.set_max_size(1 << 20);
    /// let tracker = statelight::live::Tracker::new(evaluator);
    /// ```
    pub fn new(evaluator: Evaluator) -> Self {
        Self::with_capacity(evaluator, Capacity { resources: usize::MAX, kept_size: usize::MAX })
    }

    /// The same with limits.
    ///
    /// ```
    /// use statelight::live::{Capacity, Event, Rejection, Tracker};
    ///
    /// let capacity = Capacity { resources: 1, kept_size: 1 << 20 };
    /// let tracker = Tracker::with_capacity(statelight::Rules::builtin().evaluator(), capacity);
    /// let push = |json: &str| tracker.apply("", Event::Pushed(json.into()), std::time::SystemTime::now(), &mut ());
    /// assert_eq!([r#"{"id": 1}"#, r#"{"id": 2}"#].map(push), [Ok(()), Err(Rejection::Full)]);
    /// ```
    pub fn with_capacity(evaluator: Evaluator, capacity: Capacity) -> Self {
        let rules = LoadedRules::new(evaluator, Generation::FIRST);
        Self {
            judge: Mutex::new(Judge::new(rules.clone())),
            settling: Mutex::default(),
            store: Store::new(capacity),
            clusters: RwLock::default(),
            rules: RwLock::new(rules),
        }
    }

    /// Keeps these labels of each resource from here on, to [filter](Filter::labels) and [group](Dimension::Label) by.
    /// One that a resource lacks is its owner's, and failing that its namespace's. It panics at more than 15 keys.
    ///
    /// ```
    /// # use statelight::live::*;
    /// let tracker = Tracker::new(statelight::Rules::builtin().evaluator()).keep_labels(["team".to_owned()]);
    /// let json = r#"{"metadata": {"name": "a", "labels": {"team": "shop"}}}"#;
    /// tracker.apply("", Event::Pushed(json.into()), std::time::SystemTime::now(), &mut ())?;
    /// assert_eq!(tracker.summary(&Filter::default(), &[Dimension::Label(0)]).groups[0].0, ["shop"]);
    /// # Ok::<(), Rejection>(())
    /// ```
    #[must_use]
    pub fn keep_labels(mut self, keys: impl IntoIterator<Item = String>) -> Self {
        let (keys, rules) = (Arc::<[String]>::from_iter(keys), self.rules.get_mut());
        assert!(keys.len() <= MAX_LABEL_KEYS, "a tracker keeps at most {MAX_LABEL_KEYS} labels");
        *rules = LoadedRules::with_labels(rules.evaluator(), rules.generation, keys.clone());
        *self.judge.get_mut() = Judge::new(rules.clone());
        self.store.write().inheritance.keys = keys;
        self
    }

    /// Takes in one event of `cluster`, and judges its resource at `now`. An event of a feed that is not in the
    /// cluster's plan is ignored.
    ///
    /// ```
    /// use statelight::live::{Event, Tracker, VerdictChange};
    ///
    /// let tracker = Tracker::new(statelight::Rules::builtin().evaluator());
    /// let event = Event::Pushed(r#"{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}"#.into());
    /// let mut print = |change: &VerdictChange| println!("{} is now {:?}", change.id(), change.state);
    /// tracker.apply("prod", event, std::time::SystemTime::now(), &mut print)?;
    /// # Ok::<(), statelight::live::Rejection>(())
    /// ```
    pub fn apply(
        &self,
        cluster: &str,
        event: Event,
        now: SystemTime,
        observer: &mut impl Observer,
    ) -> Result<(), Rejection> {
        let intake = |observer| {
            let mut judge = self.judge.lock();
            self.prepare(&mut judge, now);
            Intake { tracker: self, cluster, judge, observer }
        };
        match event {
            Event::Pushed(json) => return intake(observer).push(&json, false, now),
            Event::Withdrawn(json) => return intake(observer).push(&json, true, now),
            Event::SnapshotBegan => return self.begin_snapshot(cluster),
            Event::SnapshotEnded => {
                return self.end_snapshot((cluster, &Sender::Snapshot), now, observer).map(drop);
            }
            Event::SnapshotFailed => drop(self.fail_snapshot(cluster)),
            Event::WatchBegan => intake(observer).change_watch(Watched::restart),
            Event::WatchEnded => intake(observer).end_watch(),
            Event::Planned(plan) => intake(observer).adopt(plan, now),
            Event::Unreachable(failure) => {
                intake(observer).change_watch(|watched| watched.unreachable = Some(failure))
            }
            Event::ListBegan(feed) => intake(observer).change_feed(&feed, FeedState::begin_list),
            Event::Applied(feed, object) => return intake(observer).put(&feed, &object),
            Event::Deleted(feed, object) => intake(observer).delete(&feed, &object),
            Event::ListEnded(feed) => intake(observer).end_list(&feed),
            Event::Lost(feed, failure) => intake(observer).change_feed(&feed, |state| state.lose(failure)),
            Event::Resumed(feed) => intake(observer).change_feed(&feed, |state| state.resume(now)),
        }
        Ok(())
    }

    /// Judges again each resource whose verdict the clock or a reload may have changed by `now`. A stale resource
    /// waits until its feed is back and has had two seconds to catch up, since time
    /// alone must not change the verdict on bytes that may be out of date.
    ///
    /// ```
    /// # let tracker = statelight::live::Tracker::new(statelight::Rules::builtin().evaluator());
    /// tracker.advance(std::time::SystemTime::now(), &mut ());
    /// ```
    pub fn advance(&self, now: SystemTime, observer: &mut impl Observer) {
        self.clusters.write().ledgers.advance(now);
        while self.judge_one_again(now, observer) {}
    }

    /// When [`advance`](Self::advance) next has something to do. It may be in the past.
    ///
    /// ```
    /// # let tracker = statelight::live::Tracker::new(statelight::Rules::builtin().evaluator());
    /// assert_eq!(tracker.next_due(), None);
    /// ```
    pub fn next_due(&self) -> Option<SystemTime> {
        self.store.read().next_due()
    }

    /// Judges by other rules from now on. What the earlier rules judged is *outdated*, and its summaries are incomplete,
    /// until it is judged again: by
    /// the next [`advance`](Self::advance) if its bytes are kept, and otherwise when it is next sent. So each watched
    /// cluster [should be listed again](Self::take_relist).
    ///
    /// ```
    /// # use statelight::{Rules, live::*};
    /// let tracker = Tracker::new(Rules::builtin().evaluator());
    /// tracker.apply("", Event::Pushed(r#"{"id": "a"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// tracker.reload(&Rules::compile("resourceStatus: {states: {Online: {}}}")?);
    /// assert!(tracker.list(&Filter::default(), None, 1).items[0].is_outdated);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reload(&self, rules: &Rules) {
        {
            let (mut store, mut clusters) = (self.store.write(), self.clusters.write());
            let mut loaded = self.rules.write();
            *loaded = loaded.successor(rules);
            store.begin_generation(loaded.generation);
            clusters.watched.values_mut().for_each(|watched| watched.wants_list = true);
        }
        self.store.reschedule_outdated();
    }

    /// Whether every feed of a watched cluster should be listed again now, which the caller then sees to. That is so
    /// after a reload, when there is room for resources that were left out, and when a new feed overlaps an old one.
    ///
    /// ```
    /// # use statelight::{Rules, live::*};
    /// # let (tracker, now) = (Tracker::new(Rules::builtin().evaluator()), std::time::SystemTime::now());
    /// tracker.apply("prod", Event::WatchBegan, now, &mut ())?;
    /// tracker.reload(&Rules::builtin());
    /// assert!(tracker.take_relist("prod", now) && !tracker.take_relist("prod", now));
    /// # Ok::<(), Rejection>(())
    /// ```
    pub fn take_relist(&self, cluster: &str, now: SystemTime) -> bool {
        let has_room = self.store.read().has_room();
        self.clusters
            .write()
            .watched
            .get_mut(cluster)
            .is_some_and(|watched| watched.take_relist(now, has_room))
    }

    /// How the watch of `cluster` is going.
    ///
    /// ```
    /// # use statelight::live::*;
    /// # let (tracker, now) = (Tracker::new(statelight::Rules::builtin().evaluator()), std::time::SystemTime::now());
    /// tracker.apply("prod", Event::Unreachable(Failure::new("no route")), now, &mut ())?;
    /// assert_eq!(tracker.health("prod").unreachable, Some(Failure::new("no route")));
    /// # Ok::<(), Rejection>(())
    /// ```
    pub fn health(&self, cluster: &str) -> Health {
        self.clusters.read().watched.get(cluster).map(Watched::health).unwrap_or_default()
    }

    /// The resources that the plan of a watched cluster asks for by name, and that a whole list has not brought.
    ///
    /// ```
    /// # let tracker = statelight::live::Tracker::new(statelight::Rules::builtin().evaluator());
    /// tracker.absent("prod").iter().for_each(|id| eprintln!("{id}: not found"));
    /// ```
    pub fn absent(&self, cluster: &str) -> Vec<Id> {
        let health = self.health(cluster);
        let current = health.feeds.iter().filter(|(_, feed)| !health.is_stale(feed));
        let is_absent = |id: &Id| {
            let place = id.place(cluster).to_place();
            health.plan.iter().any(|plan| plan.requires(id))
                && self.store.read().get(&place, &id.name).is_none()
        };
        current.flat_map(|(feed, _)| Id::named_by(feed)).filter(is_absent).collect()
    }

    /// The counts of the resources that pass `filter`, as a whole and grouped `by` some dimensions. The filter's
    /// `name` and `search` play no part. What is superseded counts as `Superseded`, with the light Online.
    ///
    /// ```
    /// # use statelight::live::*;
    /// # let (tracker, now) = (Tracker::new(statelight::Rules::builtin().evaluator()), std::time::SystemTime::now());
    /// tracker.apply("prod", Event::Pushed(r#"{"id": "a"}"#.into()), now, &mut ())?;
    /// let (key, totals) = &tracker.summary(&Filter::default(), &[Dimension::Cluster]).groups[0];
    /// assert_eq!((&*key[0], totals.all.total()), ("prod", 1));
    /// # Ok::<(), Rejection>(())
    /// ```
    pub fn summary(&self, filter: &Filter, by: &[Dimension]) -> Summary {
        self.settle();
        self.store.summary(filter, &self.doubts(), by)
    }

    /// Up to `limit` of the resources that pass `filter`, worst first, from the start or `after` an earlier page.
    /// Paging gives each resource once if it is held, with the same light, from the first page to the last.
    ///
    /// ```
    /// # use statelight::live::*;
    /// # let (tracker, now) = (Tracker::new(statelight::Rules::builtin().evaluator()), std::time::SystemTime::now());
    /// for json in [r#"{"id": "b"}"#, r#"{"id": "a"}"#] {
    ///     tracker.apply("", Event::Pushed(json.into()), now, &mut ())?;
    /// }
    /// let first = tracker.list(&Filter::default(), None, 1);
    /// let second = tracker.list(&Filter::default(), first.next.as_ref(), 1);
    /// assert_eq!([first.items[0].name(), second.items[0].name()], ["a", "b"]);
    /// # Ok::<(), Rejection>(())
    /// ```
    pub fn list(&self, filter: &Filter, after: Option<&ListPosition>, limit: usize) -> ResourcePage {
        self.settle();
        self.store.list(filter, &self.doubts(), after, limit)
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn statistics(&self) -> Statistics {
        self.store.read().statistics()
    }

    pub(crate) fn rules(&self) -> Arc<LoadedRules> {
        self.rules.read().clone()
    }

    /// Has `judge` use the latest rules, at `now`. With judges of their own, several threads can make updates at once.
    pub(crate) fn prepare(&self, judge: &mut Judge, now: SystemTime) {
        judge.prepare(&self.rules.read(), now);
    }

    /// Gives false if nothing was due.
    pub(crate) fn judge_one_again(&self, now: SystemTime, observer: &mut impl Observer) -> bool {
        let judge = &mut *self.judge.lock();
        let store = &mut *self.store.write();
        let Some((place, old)) = store.pop_due(now) else { return false };
        if let Some(entry) = old.entry {
            store.journal.wanted.push(entry);
            return true;
        }
        let clusters = self.clusters.read();
        let watched = clusters.watched.get(&place.cluster);
        if watched.is_some_and(|watched| watched.is_stale(&place)) {
            store.postpone(place, old.name());
            return true;
        }
        if let Some(time) = watched.and_then(|watched| watched.caught_up_at(&place, now)) {
            store.put_off(place, old.name(), time);
            return true;
        }
        let is_watched = watched.is_some();
        drop(clusters);
        self.prepare(judge, now);
        let verdict = old.kept_json().map(|json| judge.evaluator.evaluate(json));
        let verdict = verdict.as_ref().map(Result::as_ref);
        let cause = "its verdict may have changed with time, and its bytes were not kept (--max-kept)";
        let mut record = match verdict {
            Some(verdict) => judge.recorder.record_named(old.name(), verdict),
            None => judge.recorder.unknown(old.name(), old.version(), cause),
        };
        (record.stamp, record.recency, record.is_secret) = (old.stamp, old.recency, old.is_secret);
        if let Some(verdict) = verdict.filter(|_| is_watched) {
            observer.judged(&Id::at(&place, old.name()), verdict);
        }
        put(store, &place, record, verdict, observer);
        true
    }
}

#[inline]
fn put(
    store: &mut StoreState,
    place: &Arc<Place>,
    record: Record,
    verdict: Option<Judgement<'_, '_>>,
    observer: &mut impl Observer,
) {
    store.put(place, record, |old, record| {
        if old.is_none_or(|old| !old.has_verdict_of(record)) {
            let (previous, state) = (old.map(Record::state), Some(record.state()));
            observer.changed(&VerdictChange { place, previous, state, verdict, record });
        }
    });
}

fn announce_removal(removal: &Removal, verdict: Option<Judgement<'_, '_>>, observer: &mut impl Observer) {
    let Removal { place, record, .. } = removal;
    observer.changed(&VerdictChange { place, previous: Some(record.state()), state: None, verdict, record });
}
