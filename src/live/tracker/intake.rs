//! The taking in of one event.

use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::MutexGuard;
use serde_json::json;

use super::{Sender, Tracker, announce_removal, put};
use crate::Verdict;
use crate::live::feed_state::FeedState;
use crate::live::store::Stamp;
use crate::live::watched::{Handover, Watched};
use crate::live::{Feed, FeedPlan, Id, Judge, Object, Observer, Place, Rejection, api_version};

pub struct Intake<'a, O> {
    pub tracker: &'a Tracker,
    pub cluster: &'a str,
    pub judge: MutexGuard<'a, Judge>,
    pub observer: &'a mut O,
}

impl<O: Observer> Intake<'_, O> {
    pub fn push(&mut self, json: &[u8], is_gone: bool, now: SystemTime) -> Result<(), Rejection> {
        self.tracker.check_takes_pushes(self.cluster)?;
        // Outside a snapshot it is the same as a lone push.
        let sender = &Sender::Snapshot;
        let bad = |cause: String| {
            self.tracker.note_gap(self.cluster, sender, &cause);
            Rejection::BadRecord(cause)
        };
        let Judge { evaluator, recorder } = &mut *self.judge;
        let verdict = evaluator.evaluate(json).map_err(|error| bad(error.message().to_owned()))?;
        let verdict = if is_gone { verdict.deleted() } else { verdict };
        let update = (recorder.update(self.cluster, &verdict).map_err(bad)?, &[][..]);
        let committed = self.tracker.commit(
            (self.cluster, sender),
            [update],
            (now, Some(Ok(&verdict))),
            self.observer,
        )?;
        match committed {
            _ if !committed.refused.is_empty() => Err(Rejection::Full),
            _ if committed.older > 0 => Err(Rejection::Older),
            _ => Ok(()),
        }
    }

    pub fn end_watch(&mut self) {
        if self.with_watched(Watched::restart).is_some() {
            self.sweep(|_| true, |_| true);
            let mut clusters = self.tracker.clusters.write();
            clusters.watched.remove(self.cluster);
            clusters.ledgers.forget(self.cluster);
            drop(clusters);
            self.tracker.store.write().resume_postponed(|place| place.cluster == self.cluster);
        }
    }

    pub fn adopt(&mut self, plan: Arc<FeedPlan>, now: SystemTime) {
        // Only what an earlier run left has no feed. No list will replace what none reaches.
        let is_reached =
            |it: &Place| plan.feeds.iter().any(|feed| feed.reaches(&it.group, &it.kind, &it.namespace));
        if self.tracker.health(self.cluster).plan.is_none() {
            self.sweep(|place| !is_reached(place), |held| held == Stamp::PUSHED);
        }
        let (dropped, handovers) = self.change_watch(|watched| watched.adopt(plan, now));
        handovers.into_iter().for_each(|handover| self.hand_over(handover));
        for (feed, id) in dropped {
            self.sweep(
                |place| feed.reaches(&place.group, &place.kind, &place.namespace),
                |held| held.feed == id,
            );
        }
    }

    pub fn put(&mut self, feed: &Feed, object: &Object) -> Result<(), Rejection> {
        let id = Id::of(feed, object);
        let Some(stamp) = self.with_feed(feed, |state| state.receive(&id, &object.json)) else {
            return Ok(());
        };
        self.hold(&id, &object.json, stamp)
            .inspect_err(|_| _ = self.with_feed(feed, FeedState::note_lack_of_room))
    }

    pub fn delete(&mut self, feed: &Feed, object: &Object) {
        let id = Id::of(feed, object);
        if self.with_feed(feed, |_| ()).is_none() {
            return;
        }
        if let Some(handover) = self.with_watched(|watched| watched.let_go(feed, &id)).flatten() {
            return self.hand_over(handover);
        }
        let place = self.judge.recorder.place(id.place(self.cluster));
        let verdict = self.judge.evaluator.evaluate(&object.json).map(Verdict::deleted);
        self.observer.judged(&id, verdict.as_ref());
        let mut store = self.tracker.store.write();
        if let Some(removal) = store.remove(&place, &id.name) {
            announce_removal(&removal, Some(verdict.as_ref()), self.observer);
        }
    }

    /// The feed turns current only once what it lacks is gone.
    pub fn end_list(&mut self, feed: &Feed) {
        let Some(stamp) = self.with_feed(feed, |state| state.open_list()).flatten() else { return };
        for handover in
            self.with_watched(|watched| watched.let_go_unlisted(feed, stamp)).into_iter().flatten()
        {
            self.hand_over(handover);
        }
        self.sweep(
            |place| feed.reaches(&place.group, &place.kind, &place.namespace),
            |held| held.precedes(stamp) || held == Stamp::PUSHED,
        );
        self.tracker.clusters.write().ledgers.note_readable(self.cluster, vec![feed.kind.name()]);
        self.change_feed(feed, FeedState::end_list);
    }

    fn hold(&mut self, id: &Id, json: &[u8], stamp: Stamp) -> Result<(), Rejection> {
        let Judge { evaluator, recorder } = &mut *self.judge;
        let (place, verdict) = (recorder.place(id.place(self.cluster)), evaluator.evaluate(json));
        let mut record = recorder.record_named(&id.name, verdict.as_ref());
        record.stamp = stamp;
        self.observer.judged(id, verdict.as_ref());
        let store = &mut *self.tracker.store.write();
        if !store.has_room() && store.get(&place, &id.name).is_none() {
            return Err(Rejection::Full);
        }
        put(store, &place, record, Some(verdict.as_ref()), self.observer);
        Ok(())
    }

    /// If the version that is held came from another feed, it stands.
    fn hand_over(&mut self, Handover { id, from, stamp, json }: Handover) {
        let place = self.judge.recorder.place(id.place(self.cluster));
        if self.tracker.store.read().get(&place, &id.name).is_some_and(|held| held.stamp.feed == from) {
            self.hold(&id, &json, stamp).expect("the same resource needs no more room");
        }
    }

    fn sweep(&mut self, wanted: impl Fn(&Place) -> bool, is_gone: impl Fn(Stamp) -> bool) {
        self.tracker.store.sweep(self.cluster, wanted, is_gone, |removal| {
            // Nobody saw it go, so there are no last bytes to judge.
            let id = Id::at(&removal.place, removal.record.name());
            let metadata =
                json!({"namespace": (!id.namespace.is_empty()).then_some(&id.namespace), "name": id.name});
            let api_version = removal.record.version().map(|version| api_version(&id.group, version));
            let stand_in = json!({"apiVersion": api_version, "kind": id.kind, "metadata": metadata});
            let verdict = self.judge.evaluator.evaluate_value(&stand_in).map(Verdict::deleted);
            self.observer.judged(&id, verdict.as_ref());
            announce_removal(removal, Some(verdict.as_ref()), self.observer);
        });
    }

    /// Gives `None` if the cluster is not watched.
    fn with_watched<T>(&self, work: impl FnOnce(&mut Watched) -> T) -> Option<T> {
        self.tracker.clusters.write().watched.get_mut(self.cluster).map(work)
    }

    /// Gives `None` if the feed is not in the plan.
    fn with_feed<T>(&self, feed: &Feed, work: impl FnOnce(&mut FeedState) -> T) -> Option<T> {
        self.with_watched(|watched| watched.feed(feed).map(work))?
    }

    pub fn change_feed(&mut self, feed: &Feed, change: impl FnOnce(&mut FeedState)) {
        if self.with_feed(feed, change).is_some() {
            self.change_watch(|_| ());
        }
    }

    /// Whatever the change, it may have ended the wait of resources that were due while stale.
    pub fn change_watch<T>(&mut self, change: impl FnOnce(&mut Watched) -> T) -> T {
        if self.with_watched(|_| ()).is_none() {
            self.take_over();
        }
        let (mut store, mut clusters) = (self.tracker.store.write(), self.tracker.clusters.write());
        let watched = clusters.watched.get_mut(self.cluster).expect("only an intake ends a watch");
        let result = change(watched);
        watched.note_readiness();
        store.resume_postponed(|place| place.cluster == self.cluster && !watched.is_stale(place));
        result
    }

    /// What was pushed to the cluster goes, since nothing could change or remove it from here on. What an earlier run's
    /// watch left stays, until the lists have replaced it.
    fn take_over(&mut self) {
        let mut clusters = self.tracker.clusters.write();
        clusters.watched.insert(self.cluster.to_owned(), Watched::default());
        if clusters.ledgers.get(self.cluster).is_none_or(|ledger| ledger.lasting.watched_as.is_none()) {
            clusters.ledgers.forget(self.cluster);
            drop(clusters);
            self.sweep(|_| true, |_| true);
            self.tracker.store.write().sweep_tombstones(self.cluster, |_, _| true);
        }
    }
}
