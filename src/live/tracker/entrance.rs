//! Decides of each pushed update whether it is later than what is held, and takes it if so.

use std::cmp::Ordering;

use super::{Judgement, announce_removal, put};
use crate::live::Observer;
use crate::live::ledger::{Arrival, Deferred, Ledger};
use crate::live::store::{Recency, Stamp, StoreState, Trace, Update};

pub enum Fate {
    Taken,
    Older,
    Deferred,
    Full,
}

/// The updates of one sender to one cluster, under one hold of the locks.
pub struct Entrance<'a, 'v, O> {
    pub store: &'a mut StoreState,
    pub ledger: &'a mut Ledger,
    pub is_of_pusher: bool,
    pub verdict: Option<Judgement<'a, 'v>>,
    pub observer: &'a mut O,
    pub has_changed_ledger: bool,
}

impl<O: Observer> Entrance<'_, '_, O> {
    /// An update `is_own` if it belongs to the snapshot, should one be under way.
    #[inline]
    pub fn enter(&mut self, update: Update, bytes: &[u8], is_own: bool) -> Fate {
        let (place, name) = update.key();
        let held = self.store.trace(place, name);
        let order =
            held.filter(|_| !self.is_of_pusher).map(|held| (update.sighting().order(&held.sighting), held));
        let Some(snapshot) = &mut self.ledger.snapshot else {
            return match order {
                Some((Some(Ordering::Less), _)) => Fate::Older,
                _ => self.take(update, bytes, held, None),
            };
        };
        if is_own {
            snapshot.highest_version =
                snapshot.highest_version.max(update.sighting().recency.resource_version);
        }
        let still_holds = || held.is_some_and(|held| snapshot.has_reached()(held.sighting.recency));
        match order.map(|(order, held)| (order, snapshot.arrival()(held.stamp))) {
            Some((Some(Ordering::Less), Arrival::Before)) if !snapshot.is_ending => {
                snapshot.defer(Deferred { update, bytes: bytes.into(), is_own });
                Fate::Deferred
            }
            Some((Some(Ordering::Less), arrival))
                if arrival != Arrival::Before || !is_own && still_holds() =>
            {
                Fate::Older
            }
            // A snapshot counts as having arrived when it began.
            Some((None, Arrival::Beside)) if is_own => match (&update, held.and_then(|held| held.stored)) {
                (Update::Put(_, record), Some((_, digest))) if record.digest == digest => Fate::Taken,
                _ => Fate::Older,
            },
            _ => {
                let stamp = snapshot.stamp(is_own);
                self.take(update, bytes, held, Some((stamp, is_own)))
            }
        }
    }

    /// `in_snapshot` has the stamp to give, and whether the update is the snapshot's own.
    #[inline]
    fn take(
        &mut self,
        update: Update,
        bytes: &[u8],
        held: Option<Trace>,
        in_snapshot: Option<(Stamp, bool)>,
    ) -> Fate {
        let (stamp, is_own) = in_snapshot.unwrap_or((Stamp::PUSHED, false));
        let (misses, version) = (&mut self.ledger.lasting.misses, update.sighting().recency.resource_version);
        match update {
            Update::Put(place, mut record) => {
                if !self.store.admit(&place, &mut record, held, bytes) {
                    match self.ledger.snapshot.as_mut().filter(|_| is_own) {
                        Some(snapshot) => snapshot.lacks_room = true,
                        None => misses.note_left_out(&place, record.name(), version),
                    }
                    self.has_changed_ledger = true;
                    return Fate::Full;
                }
                self.has_changed_ledger |= misses.mend(&place, record.name(), version);
                if !held.is_some_and(|held| held.is_of(&record, stamp)) {
                    record.stamp = stamp;
                    put(self.store, &place, record, self.verdict, self.observer);
                }
            }
            Update::Remove(place, name, recency) => {
                self.has_changed_ledger |=
                    misses.mend(&place, &name, if self.is_of_pusher { 0 } else { version });
                // With no version of its own, it still must not let an earlier one of what it removes come back.
                let of_held = held
                    .filter(|held| !held.sighting.is_gone)
                    .and_then(|it| it.sighting.recency.just_before());
                let recency = Some(recency)
                    .filter(Recency::outlasts_deletion)
                    .or(of_held)
                    .or(in_snapshot.map(|_| recency));
                let removal = match recency.filter(|_| !self.is_of_pusher) {
                    Some(recency) => self.store.bury(&place, &name, (recency, stamp), bytes),
                    None => self.store.remove(&place, &name),
                };
                removal.inspect(|removal| announce_removal(removal, self.verdict, self.observer));
            }
        }
        Fate::Taken
    }
}
