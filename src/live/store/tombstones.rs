//! The latest deletions of pushed resources, so that a late push does not bring one back.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::quality::RandomState;

use super::{EntryId, Journal, Place, Recency, Stamp};

/// Past this many, the oldest is forgotten.
pub const MAX_TOMBSTONES: usize = 100_000;

/// A hash of a place and a name.
type Key = u64;

pub struct Tombstone {
    pub recency: Recency,
    pub stamp: Stamp,
    pub entry: Option<EntryId>,
}

#[derive(Default)]
pub struct Tombstones {
    /// Each has its number in `oldest_first`.
    by_cluster: HashMap<String, HashMap<Key, (Tombstone, u64)>>,
    oldest_first: BTreeMap<u64, (Arc<Place>, Key)>,
    hasher: RandomState,
}

impl Tombstones {
    pub fn get(&self, place: &Place, name: &str) -> Option<&Tombstone> {
        Some(&self.by_cluster.get(&place.cluster)?.get(&self.hasher.hash_one((place, name)))?.0)
    }

    pub fn put(&mut self, place: &Arc<Place>, name: &str, tombstone: Tombstone, journal: &mut Journal) {
        self.remove(place, name, journal);
        if self.oldest_first.len() == MAX_TOMBSTONES {
            let (_, (place, key)) = self.oldest_first.pop_first().expect("the limit is not zero");
            self.remove_key(&place.cluster, key, journal);
        }
        let key = self.hasher.hash_one((place, name));
        let number = self.oldest_first.last_key_value().map_or(0, |(latest, _)| latest + 1);
        self.oldest_first.insert(number, (place.clone(), key));
        self.by_cluster.entry(place.cluster.clone()).or_default().insert(key, (tombstone, number));
    }

    #[inline]
    pub fn remove(&mut self, place: &Place, name: &str, journal: &mut Journal) {
        if !self.oldest_first.is_empty() {
            self.remove_key(&place.cluster, self.hasher.hash_one((place, name)), journal);
        }
    }

    pub fn sweep(&mut self, cluster: &str, is_gone: impl Fn(Stamp, Recency) -> bool, journal: &mut Journal) {
        let gone = self
            .by_cluster
            .get(cluster)
            .into_iter()
            .flatten()
            .filter(|(_, (it, _))| is_gone(it.stamp, it.recency));
        for key in Vec::from_iter(gone.map(|(key, _)| *key)) {
            self.remove_key(cluster, key, journal);
        }
    }

    fn remove_key(&mut self, cluster: &str, key: Key, journal: &mut Journal) {
        let Some(of_cluster) = self.by_cluster.get_mut(cluster) else { return };
        let Some((tombstone, number)) = of_cluster.remove(&key) else { return };
        if of_cluster.is_empty() {
            self.by_cluster.remove(cluster);
        } else if of_cluster.len() < of_cluster.capacity() / 8 {
            of_cluster.shrink_to(2 * of_cluster.len());
        }
        self.oldest_first.remove(&number);
        journal.drop(tombstone.entry);
    }
}
