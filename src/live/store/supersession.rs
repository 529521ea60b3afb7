//! Which records count as superseded.
//!
//! That rests on a record's owners and siblings, which come in any order. So a change only marks its place, and the
//! marked namespaces are worked out again before a query.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::set::MutableValues;
use parking_lot::RwLockUpgradableReadGuard;

use super::{Place, Record, SUPERSEDED, State, Store, StoreState};
use crate::Light;

impl Store {
    /// `superseded` tells of each of the records of one namespace whether it is. Calls must not overlap.
    pub fn settle(&self, superseded: impl Fn(&[(&Place, &Record)]) -> Vec<bool>) {
        if self.0.read().unsettled.is_empty() {
            return;
        }
        let places = std::mem::take(&mut self.0.write().unsettled);
        for (namespace, cluster) in BTreeSet::from_iter(places.iter().map(|it| (&it.namespace, &it.cluster)))
        {
            let state = self.0.upgradable_read();
            let flips = state.flips(namespace, cluster, &superseded);
            if !flips.is_empty() {
                let mut state = RwLockUpgradableReadGuard::upgrade(state);
                flips.iter().for_each(|(place, index)| state.flip(place, *index));
            }
        }
    }
}

impl StoreState {
    /// The records whose mark is wrong, each as its place and its index there.
    fn flips(
        &self,
        namespace: &str,
        cluster: &str,
        superseded: impl Fn(&[(&Place, &Record)]) -> Vec<bool>,
    ) -> Vec<(Arc<Place>, usize)> {
        let Some(places) = self.by_cluster.get(cluster) else { return Vec::new() };
        let from_first = places.range(Arc::new(Place { namespace: namespace.into(), ..Place::default() })..);
        let partitions =
            from_first.take_while(|it| it.namespace == namespace).map(|place| &self.by_place[place]);
        let is_plainly_well = |state: &State| state.light == Light::Online && *state != *SUPERSEDED;
        if partitions.clone().all(|it| it.counts.iter().all(|(state, _)| is_plainly_well(state))) {
            return Vec::new();
        }
        let records =
            partitions.flat_map(|it| it.records.iter().enumerate().map(move |each| (&it.place, each)));
        let records = Vec::from_iter(records.filter(|(_, (_, record))| record.ties.has_lineage));
        let marks =
            superseded(&Vec::from_iter(records.iter().map(|&(place, (_, record))| (&**place, record))));
        let wrong = records.into_iter().zip(marks).filter(|((_, (_, record)), is_superseded)| {
            record.is_superseded != (*is_superseded && record.state().light != Light::Online)
        });
        wrong.map(|((place, (index, _)), _)| (place.clone(), index)).collect()
    }

    fn flip(&mut self, place: &Place, index: usize) {
        let partition = self.by_place.get_mut(place).expect("the lock was held");
        let record = partition.records.get_index_mut2(index).expect("the lock was held");
        let before = record.clone();
        record.is_superseded ^= true;
        if let Some(chronicle) = &mut self.chronicle {
            chronicle.replace(&partition.place, Some(&before), record, &mut self.journal);
        }
        for counts in [&mut partition.counts, &mut self.counts] {
            counts.add(record.counted_state(), 1);
            counts.remove_one(before.counted_state());
        }
    }
}
