//! Pushes, snapshots and heartbeats.

use std::collections::BTreeSet;
use std::mem;
use std::time::SystemTime;

use super::entrance::{Entrance, Fate};
use super::{Judgement, Tracker, announce_removal};
use crate::live::ledger::{Arrival, Beat, Deferred, Session, SyncStep};
use crate::live::store::{MAX_TOMBSTONES, Removal, Stamp, Update, WRITE_STEP};
use crate::live::{KindName, Observer, Place, Rejection};

/// On whose behalf updates come.
#[derive(Clone, PartialEq)]
pub enum Sender {
    /// A push that stands only for itself.
    Lone,
    /// The snapshot under way.
    Snapshot,
    Pusher(Session),
}

/// What became of some updates.
#[derive(Default)]
pub struct Committed {
    /// The index of each that found no room.
    pub refused: Vec<usize>,
    pub older: usize,
}

/// What the end of a snapshot did.
#[derive(Default)]
pub struct Replaced {
    pub removed: usize,
    pub older: usize,
    pub without_room: usize,
}

impl Tracker {
    pub(crate) fn check_takes_pushes(&self, cluster: &str) -> Result<(), Rejection> {
        self.clusters.write().open(cluster).map(drop)
    }

    /// Takes in updates in order, under one hold of the lock. Each comes with the bytes to store for it, if any.
    pub(crate) fn commit<'b>(
        &self,
        (cluster, sender): (&str, &Sender),
        updates: impl IntoIterator<Item = (Update, &'b [u8])>,
        (now, verdict): (SystemTime, Option<Judgement<'_, '_>>),
        observer: &mut impl Observer,
    ) -> Result<Committed, Rejection> {
        let (store, clusters) = (&mut *self.store.write(), &mut *self.clusters.write());
        if let Sender::Pusher(session) = sender {
            clusters.ledgers.hear_pusher(cluster, session, now)?;
        }
        let (ledger, is_of_pusher) = (clusters.open(cluster)?, matches!(sender, Sender::Pusher(_)));
        let mut entrance =
            Entrance { store, ledger, is_of_pusher, verdict, observer, has_changed_ledger: false };
        let (mut committed, mut has_news) = (Committed::default(), false);
        for (index, (update, bytes)) in updates.into_iter().enumerate() {
            match entrance.enter(update, bytes, *sender != Sender::Lone) {
                Fate::Taken => has_news = true,
                Fate::Deferred if *sender == Sender::Snapshot => {}
                Fate::Older | Fate::Deferred => committed.older += 1,
                Fate::Full => committed.refused.push(index),
            }
        }
        if entrance.has_changed_ledger {
            clusters.ledgers.edit(cluster);
        }
        // A sender whose every push is older, as after a restore, must not keep its cluster fresh.
        if has_news {
            clusters.ledgers.hear(cluster, now);
        }
        Ok(committed)
    }

    /// Notes that something was not taken, which may have been any resource.
    pub(crate) fn note_gap(&self, cluster: &str, sender: &Sender, cause: &str) {
        let clusters = &mut *self.clusters.write();
        let Ok(ledger) = clusters.open(cluster) else { return };
        // A pusher makes up for all of a session that is over.
        if matches!(sender, Sender::Pusher(session) if !ledger.is_in_session(session)) {
            return;
        }
        match &mut ledger.snapshot {
            Some(snapshot) if *sender != Sender::Lone => snapshot.has_bad_record = true,
            _ => clusters.ledgers.edit(cluster).lasting.misses.note_gap(cause),
        }
    }

    pub(crate) fn begin_snapshot(&self, cluster: &str) -> Result<(), Rejection> {
        let (store, clusters) = (self.store.read(), &mut *self.clusters.write());
        clusters.open(cluster)?;
        clusters.ledgers.begin_snapshot(cluster, false, !store.has_cluster(cluster))
    }

    /// Gives how many of its updates are ignored as older after all.
    pub(crate) fn fail_snapshot(&self, cluster: &str) -> usize {
        self.clusters.write().ledgers.end_snapshot(cluster, false)
    }

    /// It removes on a full store too, or else the next snapshot would not fit either.
    pub(crate) fn end_snapshot(
        &self,
        (cluster, sender): (&str, &Sender),
        now: SystemTime,
        observer: &mut impl Observer,
    ) -> Result<Replaced, Rejection> {
        let (mut clusters, mut replaced) = (self.clusters.write(), Replaced::default());
        if let Sender::Pusher(session) = sender {
            clusters.ledgers.hear_pusher(cluster, session, now)?;
        }
        let Some(snapshot) = clusters.ledgers.snapshot(cluster).filter(|it| !it.is_ending) else {
            return Ok(replaced);
        };
        if snapshot.has_bad_record {
            return Ok(Replaced { older: clusters.ledgers.end_snapshot(cluster, false), ..replaced });
        }
        snapshot.is_ending = true;
        let (arrival, mut deferred) = (snapshot.arrival(), mem::take(&mut snapshot.deferred).into_values());
        let has_reached = snapshot.has_reached();
        let is_blind_to = clusters.ledgers.edit(cluster).is_blind_to();
        drop(clusters);

        while deferred.len() > 0 {
            let (store, clusters) = (&mut *self.store.write(), &mut *self.clusters.write());
            let ledger = clusters.ledgers.edit(cluster);
            let mut entrance = Entrance {
                store,
                ledger,
                is_of_pusher: false,
                verdict: None,
                observer,
                has_changed_ledger: true,
            };
            for Deferred { update, bytes, is_own } in deferred.by_ref().take(WRITE_STEP) {
                let fate = entrance.enter(update, &bytes, is_own);
                replaced.older += usize::from(is_own && matches!(fate, Fate::Older));
                replaced.without_room += usize::from(is_own && matches!(fate, Fate::Full));
            }
        }
        let is_gone = |stamp| arrival(stamp) == Arrival::Before;
        self.store
            .write()
            .sweep_tombstones(cluster, |stamp, recency| is_gone(stamp) && !has_reached(recency));
        let (mut buried, mut spared) = (Vec::new(), BTreeSet::new());
        let is_swept = |place: &Place| {
            let is_blind = is_blind_to(&place.group, &place.kind);
            spared
                .extend(is_blind.then(|| KindName { group: place.group.clone(), kind: place.kind.clone() }));
            !is_blind
        };
        self.store.sweep(cluster, is_swept, is_gone, |removal @ Removal { place, record }| {
            replaced.removed += 1;
            announce_removal(removal, None, observer);
            let recency =
                record.recency.just_before().filter(|&it| has_reached(it) && buried.len() < MAX_TOMBSTONES);
            buried.extend(recency.map(|recency| (place.clone(), record.name().to_owned(), recency)));
        });
        for step in buried.chunks(WRITE_STEP) {
            let mut store = self.store.write();
            for (place, name, recency) in step {
                if store.trace(place, name).is_none() {
                    store.bury(place, name, (*recency, Stamp::PUSHED), &[]);
                }
            }
        }
        let ledgers = &mut self.clusters.write().ledgers;
        ledgers.end_snapshot(cluster, true);
        if let Some(pusher) = &mut ledgers.edit(cluster).pusher {
            pusher.spared = spared;
        }
        ledgers.hear(cluster, now);
        Ok(replaced)
    }

    /// Forgets a cluster that an empty snapshot has just emptied, unless a push has come meanwhile.
    pub(crate) fn forget_if_empty(&self, cluster: &str) {
        let (store, clusters) = (self.store.read(), &mut *self.clusters.write());
        if !store.has_cluster(cluster) && clusters.ledgers.snapshot(cluster).is_none() {
            clusters.ledgers.forget(cluster);
        }
    }

    /// The word of a sender without a session that its cluster is still as it was pushed.
    pub(crate) fn hear(&self, cluster: &str, now: SystemTime) -> Result<(), Rejection> {
        let clusters = &mut *self.clusters.write();
        clusters.open(cluster)?;
        clusters.ledgers.hear(cluster, now);
        Ok(())
    }

    pub(crate) fn beat(
        &self,
        cluster: &str,
        beat: Beat,
        now: SystemTime,
        observer: &mut impl Observer,
    ) -> Result<(), Rejection> {
        let (sender, step) = (Sender::Pusher(beat.session.clone()), beat.step);
        let mut clusters = self.clusters.write();
        clusters.open(cluster)?;
        clusters.ledgers.beat(cluster, beat, now)?;
        drop(clusters);
        if step == Some(SyncStep::End) {
            self.end_snapshot((cluster, &sender), now, observer)?;
        }
        Ok(())
    }
}
