//! The latest verdict of each resource.
//!
//! One lock covers the records and their counts, so the two always agree. Callers judge resources
//! before they take it, and work that grows with the number of resources lets go of it between steps.

mod chronicle;
mod counts;
mod doubts;
mod filter;
mod inheritance;
mod journal;
mod labels;
mod list;
mod marks;
mod ongoing;
mod packing;
mod place;
mod recency;
mod record;
mod schedule;
mod stamp;
mod state;
mod summary;
mod supersession;
#[cfg(test)]
mod tests;
mod ties;
mod tombstones;
mod update;

use std::ops::Bound;
use std::sync::Arc;

use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};

pub use chronicle::{Chronicle, Moment, Stay, Turn, microseconds, moment_of, time_of};
pub use counts::Counts;
pub use doubts::{Doubts, Unseen};
pub use filter::{Filter, TextFilter};
pub use inheritance::owner_of;
pub use journal::{Edit, Edits, EntryId, Journal, Sort, digest};
pub use labels::{Labels, MAX_LABEL_KEYS};
pub use list::{ListPosition, Resource, ResourcePage};
pub use marks::{MarkReader, Marked};
pub use ongoing::HistoryQuery;
pub use place::{Place, PlaceKey};
pub use recency::{Recency, Sighting};
pub use record::{Decision, HeldCondition, Kept, Record, RuleLocation, SUPERSEDED, State, Texts};
pub use stamp::{FeedId, Generation, ListNumber, Stamp};
use state::Partition;
pub use state::{Capacity, Removal, Statistics, StoreState};
pub use summary::{Dimension, Summary, Totals};
pub use ties::{Target, Tie, Ties};
pub use tombstones::MAX_TOMBSTONES;
pub use update::{Trace, Update};

/// How many records, or places, are looked at in one hold of the lock.
const SCAN_STEP: usize = 4096;
/// How many records are changed in one hold of the lock.
pub const WRITE_STEP: usize = 256;

pub struct Store(RwLock<StoreState>);

impl Store {
    pub fn new(capacity: Capacity) -> Self {
        Self(RwLock::new(StoreState::new(capacity)))
    }

    pub fn read(&self) -> RwLockReadGuard<'_, StoreState> {
        self.0.read()
    }

    pub fn write(&self) -> RwLockWriteGuard<'_, StoreState> {
        self.0.write()
    }

    /// Has every record judged again whose bytes are kept or stored, and that earlier rules judged.
    pub fn reschedule_outdated(&self) {
        let (generation, places) = {
            let state = self.0.read();
            (state.generation, Vec::from_iter(state.by_place.keys().cloned()))
        };
        let is_renewable = |record: &Record| {
            record.decision.generation != generation && (record.entry.is_some() || record.kept_size() > 0)
        };
        self.revise(places, is_renewable, StoreState::renew);
    }

    fn places_of(&self, cluster: &str) -> Vec<Arc<Place>> {
        self.0.read().by_cluster.get(cluster).into_iter().flatten().cloned().collect()
    }

    /// Shows `see` each record of a cluster. One that a removal moves meanwhile is shown twice.
    pub fn each_of(&self, cluster: &str, mut see: impl FnMut(&Arc<Place>, &Record)) {
        for place in self.places_of(cluster) {
            let mut end = usize::MAX;
            while end > 0 {
                let state = self.0.read();
                let Some(partition) = state.by_place.get(&place) else { break };
                step_down(partition, &mut end, SCAN_STEP).for_each(|record| see(&place, record));
            }
        }
    }

    /// Removes the records in the `wanted` places of a cluster whose stamp `is_gone`.
    pub fn sweep(
        &self,
        cluster: &str,
        mut wanted: impl FnMut(&Place) -> bool,
        is_gone: impl Fn(Stamp) -> bool,
        mut on_removal: impl FnMut(&Removal),
    ) {
        let remove = |state: &mut StoreState, place: &Arc<Place>, name: &str| {
            state.remove(place, name).iter().for_each(&mut on_removal);
        };
        let places = self.places_of(cluster).into_iter().filter(|place| wanted(place));
        self.revise(places, |record| is_gone(record.stamp), remove);
    }

    /// Calls `change` for each record in `places` that is `chosen`.
    fn revise(
        &self,
        places: impl IntoIterator<Item = Arc<Place>>,
        chosen: impl Fn(&Record) -> bool,
        mut change: impl FnMut(&mut StoreState, &Arc<Place>, &str),
    ) {
        for place in places {
            let mut end = usize::MAX;
            while end > 0 {
                let mut state = self.0.write();
                let Some(partition) = state.by_place.get(&place) else { break };
                let records = step_down(partition, &mut end, WRITE_STEP);
                let names: Vec<String> = records.filter(|it| chosen(it)).map(|it| it.name().into()).collect();
                names.iter().for_each(|name| change(&mut state, &place, name));
            }
        }
    }

    /// The first place past `from` whose partition is `wanted`. Moves `from` past it.
    fn next_place(
        &self,
        from: &mut Bound<Arc<Place>>,
        wanted: impl Fn(&Partition) -> bool,
    ) -> Option<Arc<Place>> {
        loop {
            let state = self.0.read();
            let rest = state.by_place.range((from.clone(), Bound::Unbounded));
            let (_, (place, partition)) =
                rest.enumerate().find(|(seen, (_, partition))| *seen == SCAN_STEP || wanted(partition))?;
            *from = Bound::Excluded(place.clone());
            if wanted(partition) {
                return Some(place.clone());
            }
        }
    }
}

/// The last `step` records before `end`, which moves down past them.
fn step_down<'a>(partition: &'a Partition, end: &mut usize, step: usize) -> indexmap::set::Iter<'a, Record> {
    let top = partition.records.len().min(*end);
    *end = top.saturating_sub(step);
    partition.records[*end..top].iter()
}
