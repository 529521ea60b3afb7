//! A push that replaces all of a cluster's resources.
//!
//! A whole snapshot overrides what arrived before it began, even if that has a higher version. Whether it is whole is
//! known only at its end, so until then the updates that would go back to a lower version are *deferred*.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Ledgers;
use crate::live::store::{ListNumber, Recency, Stamp, Update};
use crate::live::{Place, Rejection};

pub struct Snapshot {
    /// For its own records, and for those that other pushes bring meanwhile.
    own: ListNumber,
    beside: ListNumber,
    /// Whether the cluster lacks resources until it ends.
    pub fills_a_gap: bool,
    pub is_of_pusher: bool,
    /// The highest `resourceVersion` in it. A cluster that has been restored may be below what was held.
    pub highest_version: u64,
    pub lacks_room: bool,
    pub has_bad_record: bool,
    /// Whether it is known to be whole, and is removing what it lacks.
    pub is_ending: bool,
    pub deferred: BTreeMap<(Arc<Place>, String), Deferred>,
}

pub struct Deferred {
    pub update: Update,
    pub bytes: Box<[u8]>,
    pub is_own: bool,
}

/// How something that is held came, as a snapshot sees it.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    Before,
    Beside,
    Own,
}

impl Snapshot {
    pub fn stamp(&self, is_own: bool) -> Stamp {
        Stamp { list: if is_own { self.own } else { self.beside }, ..Stamp::PUSHED }
    }

    /// Its test does not borrow the snapshot, since a sweep outlasts the lock on that.
    pub fn arrival(&self) -> impl Fn(Stamp) -> Arrival + use<> {
        let (own, beside) = (self.own, self.beside);
        move |stamp| match stamp.list {
            list if list == own => Arrival::Own,
            list if list == beside => Arrival::Beside,
            _ => Arrival::Before,
        }
    }

    /// Whether the cluster has come as far as this version, so that what was known of it still holds. Its test does not
    /// borrow the snapshot either.
    pub fn has_reached(&self) -> impl Fn(Recency) -> bool + use<> {
        let versions = 1..=self.highest_version;
        move |recency| versions.contains(&recency.resource_version)
    }

    /// Keeps the latest for each resource.
    pub fn defer(&mut self, new: Deferred) {
        let (place, name) = new.update.key();
        let key = (place.clone(), name.to_owned());
        let loses_to = |old: &Deferred| match new.update.sighting().order(&old.update.sighting()) {
            Some(order) => order == Ordering::Less,
            None => new.is_own && !old.is_own,
        };
        if !self.deferred.get(&key).is_some_and(loses_to) {
            self.deferred.insert(key, new);
        }
    }
}

impl Ledgers {
    pub fn snapshot(&mut self, cluster: &str) -> Option<&mut Snapshot> {
        self.by_cluster.get_mut(cluster)?.snapshot.as_mut()
    }

    /// A pusher's snapshot spans many requests, so one that has been given up must yield.
    pub fn begin_snapshot(
        &mut self,
        cluster: &str,
        is_of_pusher: bool,
        is_first: bool,
    ) -> Result<(), Rejection> {
        let ledger = self.open(cluster)?;
        let may_yield = is_of_pusher || ledger.pusher.as_ref().is_none_or(|pusher| !pusher.is_alive());
        if ledger.snapshot.as_ref().is_some_and(|it| it.is_ending || !(it.is_of_pusher && may_yield)) {
            return Err(Rejection::SnapshotUnderWay);
        }
        // Its resources were stale, and stay in doubt until they have all come again.
        let fills_a_gap =
            is_of_pusher || is_first || ledger.why_stale().is_some() || ledger.snapshot.is_some();
        let own = self.latest_list.next();
        self.latest_list = own.next();
        let (beside, ledger) = (self.latest_list, self.edit(cluster));
        let (highest_version, lacks_room, has_bad_record, is_ending, deferred) = Default::default();
        ledger.snapshot = Some(Snapshot {
            own,
            beside,
            fills_a_gap,
            is_of_pusher,
            highest_version,
            lacks_room,
            has_bad_record,
            is_ending,
            deferred,
        });
        ledger.lasting.misses.begin_snapshot();
        ledger.pusher = None;
        ledger.lasting.has_pusher |= is_of_pusher;
        Ok(())
    }

    /// Gives how many of its own updates were deferred, and so are ignored as older.
    pub fn end_snapshot(&mut self, cluster: &str, is_whole: bool) -> usize {
        if self.get(cluster).is_none_or(|ledger| ledger.snapshot.is_none()) {
            return 0;
        }
        let ledger = self.edit(cluster);
        let snapshot = ledger.snapshot.take().expect("it was just there");
        ledger.lasting.has_failed_snapshot = !is_whole || snapshot.lacks_room;
        if is_whole {
            ledger.lasting.has_pusher = snapshot.is_of_pusher;
            ledger.lasting.misses.end_whole_snapshot();
        }
        snapshot.deferred.values().filter(|it| it.is_own).count()
    }
}
