//! The latest verdict of each resource.
//!
//! One lock covers the records and their counts, so the two always agree. Callers judge resources
//! before they take it, and work that grows with the number of resources lets go of it between steps.

mod counts;
mod filter;
mod list;
mod record;
mod shelves;
mod summary;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Bound;
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::{RwLock, RwLockWriteGuard};
use tokio::sync::broadcast;

pub use counts::Counts;
pub use filter::{Filter, StaleKinds};
pub use list::Position;
pub use record::{Decision, HeldCondition, Kept, Place, Record, RuleLocation, State, Texts};
pub use shelves::Activity;
use shelves::{Shelf, Shelves};
pub use summary::{Dimension, Tally};

/// How many records, or places, are looked at in one hold of the lock.
const SCAN_STEP: usize = 4096;
/// How many records are changed in one hold of the lock.
pub const WRITE_STEP: usize = 256;

#[derive(Clone, Copy)]
pub struct Capacity {
    pub resources: usize,
    /// For the bytes of all the resources that wait on the clock.
    pub kept_size: usize,
    /// How many changes a subscriber may fall behind.
    pub backlog: usize,
}

pub enum Update {
    Put(Arc<Place>, Record),
    Remove(Arc<Place>, String),
}

/// The limit that kept a record out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    Resources(usize),
    KeptSize(usize),
}

impl fmt::Display for Full {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Full::Resources(limit) => {
                write!(f, "the server holds its limit of {limit} resources (--max-resources)")
            }
            Full::KeptSize(limit) => {
                write!(f, "resources that wait on the clock would take more than {limit} bytes (--max-kept)")
            }
        }
    }
}

/// A resource came, went, or changed its state.
pub struct Change {
    pub place: Arc<Place>,
    /// For a deletion, the last that was held.
    pub record: Record,
    pub previous: Option<State>,
    pub deleted: bool,
}

/// The store's own figures, at one moment.
pub struct Statistics {
    pub counts: Counts,
    pub activity: Activity,
    pub kept_size: usize,
    pub capacity: Capacity,
}

pub struct Store(RwLock<Shelves>);

impl Store {
    pub fn new(capacity: Capacity) -> Self {
        Self(RwLock::new(Shelves {
            by_place: Default::default(),
            counts: Counts::default(),
            schedule: Default::default(),
            kept_size: 0,
            activity: Activity::default(),
            capacity,
            changes: broadcast::Sender::new(capacity.backlog),
        }))
    }

    /// The changes from now on, in the order in which they are made.
    pub fn subscribe(&self) -> broadcast::Receiver<Arc<Change>> {
        self.0.read().changes.subscribe()
    }

    /// Applies about [`WRITE_STEP`] updates in order, and gives the index of each that found no room.
    pub fn apply(&self, updates: impl IntoIterator<Item = Update>) -> Vec<(usize, Full)> {
        let mut shelves = self.0.write();
        let mut refused = Vec::new();
        for (index, update) in updates.into_iter().enumerate() {
            match update {
                Update::Put(place, record) => {
                    let name = record.kept.is_some().then(|| record.name().to_owned());
                    let Err(full) = shelves.put(&place, record) else { continue };
                    // What is held is known to be out of date, and may say Online.
                    name.inspect(|name| shelves.remove(&place, name));
                    refused.push((index, full));
                }
                Update::Remove(place, name) => shelves.remove(&place, &name),
            }
        }
        refused
    }

    /// Replaces each record that is due at `now` by what `judge` makes of it and its bytes.
    pub fn judge_due(&self, now: SystemTime, mut judge: impl FnMut(&Record, &[u8]) -> Record) {
        let mut shelves = self.0.write();
        while let Some((place, name)) = shelves.schedule.pop_due(now) {
            let old = shelves.get(&place, &name).expect("what is scheduled is held");
            let mut record = judge(old, &old.kept.as_ref().expect("what is scheduled is kept").json);
            record.list = old.list;
            shelves.put(&place, record).expect("the same resource needs no more room");
            RwLockWriteGuard::bump(&mut shelves);
        }
    }

    /// Removes the records in the `wanted` places that are `gone`.
    pub fn sweep(&self, wanted: impl Fn(&Place) -> bool, gone: impl Fn(&Record) -> bool) {
        let mut from = Bound::Unbounded;
        while let Some(place) = self.next_place(&mut from, |shelf| wanted(&shelf.place)) {
            let mut end = usize::MAX;
            while end > 0 {
                let mut shelves = self.0.write();
                let Some(shelf) = shelves.by_place.get(&place) else { break };
                let records = step_down(shelf, &mut end, WRITE_STEP);
                let names: Vec<String> = records.filter(|it| gone(it)).map(|it| it.name().into()).collect();
                names.iter().for_each(|name| shelves.remove(&place, name));
            }
        }
    }

    pub fn statistics(&self) -> Statistics {
        let shelves = self.0.read();
        let Shelves { activity, kept_size, capacity, .. } = *shelves;
        Statistics { counts: shelves.counts.clone(), activity, kept_size, capacity }
    }

    /// The first place past `from` whose shelf is `wanted`. Moves `from` past it.
    fn next_place(
        &self,
        from: &mut Bound<Arc<Place>>,
        wanted: impl Fn(&Shelf) -> bool,
    ) -> Option<Arc<Place>> {
        loop {
            let shelves = self.0.read();
            let rest = shelves.by_place.range((from.clone(), Bound::Unbounded));
            let (_, (place, shelf)) =
                rest.enumerate().find(|(seen, (_, shelf))| *seen == SCAN_STEP || wanted(shelf))?;
            *from = Bound::Excluded(place.clone());
            if wanted(shelf) {
                return Some(place.clone());
            }
        }
    }
}

/// The last `step` records before `end`, which moves down past them.
fn step_down<'a>(shelf: &'a Shelf, end: &mut usize, step: usize) -> indexmap::set::Iter<'a, Record> {
    let top = shelf.records.len().min(*end);
    *end = top.saturating_sub(step);
    shelf.records[*end..top].iter()
}
