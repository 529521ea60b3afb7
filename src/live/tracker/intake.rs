//! The taking in of one event.

use std::sync::Arc;

use parking_lot::MutexGuard;
use serde_json::json;

use super::{Tracker, announce_removal, put};
use crate::Verdict;
use crate::live::store::{PlaceKey, Removal, Stamp};
use crate::live::watched::{FeedState, Watched};
use crate::live::{Feed, FeedPlan, Id, Judge, Object, Observer, Place, Rejection};

pub struct Intake<'a, O> {
    pub tracker: &'a Tracker,
    pub cluster: &'a str,
    pub judge: MutexGuard<'a, Judge>,
    pub observer: &'a mut O,
}

impl<O: Observer> Intake<'_, O> {
    pub fn push(&mut self, json: &[u8], is_gone: bool) -> Result<(), Rejection> {
        self.tracker.check_takes_pushes(self.cluster)?;
        let Judge { evaluator, recorder } = &mut *self.judge;
        let verdict = evaluator.evaluate(json);
        let verdict = verdict.map_err(|error| Rejection::BadRecord(error.message().to_owned()))?;
        let verdict = if is_gone { verdict.deleted() } else { verdict };
        let update = recorder.update(self.cluster, &verdict).map_err(Rejection::BadRecord)?;
        let refused = self.tracker.commit(self.cluster, [update], Some(Ok(&verdict)), self.observer);
        if refused.is_empty() { Ok(()) } else { Err(Rejection::Full) }
    }

    pub fn adopt(&mut self, plan: Arc<FeedPlan>) {
        for (feed, id) in self.change_watch(|watched| watched.adopt(plan)) {
            self.sweep(&feed, |stamp| stamp.feed == id);
        }
    }

    pub fn put(&mut self, feed: &Feed, object: &Object) -> Result<(), Rejection> {
        let Some(stamp) = self.with_feed(feed, |state| state.stamp) else { return Ok(()) };
        let place = self.place_of(feed, object);
        let Judge { evaluator, recorder } = &mut *self.judge;
        let verdict = evaluator.evaluate(&object.json);
        let mut record = recorder.record_named(&object.name, verdict.as_ref());
        record.stamp = stamp;
        self.observer.judged(&Id::of(feed, object), verdict.as_ref());
        let result =
            put(&mut self.tracker.store.write(), &place, record, Some(verdict.as_ref()), self.observer);
        drop(verdict);
        result.inspect_err(|_| _ = self.with_feed(feed, FeedState::note_lack_of_room))
    }

    pub fn delete(&mut self, feed: &Feed, object: &Object) {
        if self.with_feed(feed, |_| ()).is_none() {
            return;
        }
        let place = self.place_of(feed, object);
        let verdict = self.judge.evaluator.evaluate(&object.json).map(Verdict::deleted);
        self.observer.judged(&Id::of(feed, object), verdict.as_ref());
        let mut store = self.tracker.store.write();
        if let Some(removal) = store.remove(&place, &object.name) {
            announce_removal(&removal, Some(verdict.as_ref()), self.observer);
            dispute(self.tracker, &removal);
        }
    }

    /// The feed turns current only once what it lacks is gone.
    pub fn end_list(&mut self, feed: &Feed) {
        let Some(stamp) = self.with_feed(feed, |state| state.open_list()).flatten() else { return };
        self.sweep(feed, |held| held.precedes(stamp));
        self.change_feed(feed, FeedState::end_list);
    }

    fn sweep(&mut self, feed: &Feed, is_gone: impl Fn(Stamp) -> bool) {
        let is_reached = |place: &Place| {
            feed.reaches(&place.group, &place.kind, &place.namespace) && place.cluster == self.cluster
        };
        self.tracker.store.sweep(is_reached, is_gone, |removal| {
            // Nobody saw it go, so there are no last bytes to judge.
            let id = Id::at(&removal.place, removal.record.name());
            let metadata =
                json!({"namespace": (!id.namespace.is_empty()).then_some(&id.namespace), "name": id.name});
            let stand_in =
                json!({"apiVersion": feed.kind.api_version(), "kind": id.kind, "metadata": metadata});
            let verdict = self.judge.evaluator.evaluate_value(&stand_in).map(Verdict::deleted);
            self.observer.judged(&id, verdict.as_ref());
            announce_removal(removal, Some(verdict.as_ref()), self.observer);
            dispute(self.tracker, removal);
        });
    }

    fn place_of(&mut self, feed: &Feed, object: &Object) -> Arc<Place> {
        let (group, kind) = (&feed.kind.group, &feed.kind.kind);
        self.judge.recorder.place(PlaceKey {
            namespace: &object.namespace,
            kind,
            group,
            cluster: self.cluster,
        })
    }

    /// Gives `None` if the feed is not in the plan.
    fn with_feed<T>(&self, feed: &Feed, work: impl FnOnce(&mut FeedState) -> T) -> Option<T> {
        self.tracker.clusters.write().watched.get_mut(self.cluster)?.feed(feed).map(work)
    }

    pub fn change_feed(&self, feed: &Feed, change: impl FnOnce(&mut FeedState)) {
        if self.with_feed(feed, change).is_some() {
            self.change_watch(|_| ());
        }
    }

    /// Whatever the change, it may have ended the wait of resources that were due while stale.
    pub fn change_watch<T>(&self, change: impl FnOnce(&mut Watched) -> T) -> T {
        let (mut store, mut clusters) = (self.tracker.store.write(), self.tracker.clusters.write());
        let watched = clusters.watched.entry(self.cluster.to_owned()).or_default();
        let result = change(watched);
        watched.note_readiness();
        store.resume_postponed(|place| place.cluster == self.cluster && !watched.is_stale(place));
        result
    }
}

fn dispute(tracker: &Tracker, removal: &Removal) {
    if removal.had_several_feeds
        && let Some(watched) = tracker.clusters.write().watched.get_mut(&removal.place.cluster)
    {
        watched.dispute_removal(&removal.place);
    }
}
