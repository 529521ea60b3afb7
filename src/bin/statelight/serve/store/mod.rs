//! The latest verdict of each resource.
//!
//! One lock covers the records and their counts, so the two always agree. Callers judge resources
//! before they take it, and work that grows with the number of resources lets go of it between steps.

mod counts;
mod filter;
mod list;
mod place;
mod record;
mod shelves;
mod summary;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Bound;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parking_lot::{RwLock, RwLockWriteGuard};
use tokio::sync::broadcast;

pub use counts::Counts;
pub use filter::{Filter, KindName, StaleKinds};
pub use list::Position;
pub use place::{Place, PlaceKey};
pub use record::{Decision, HeldCondition, Kept, Record, RuleLocation, State, Texts};
pub use shelves::{Activity, Generation};
use shelves::{Shelf, Shelves};
pub use summary::{Dimension, Tally, Unseen};

/// How many records, or places, are looked at in one hold of the lock.
const SCAN_STEP: usize = 4096;
/// How many records are changed in one hold of the lock.
pub const WRITE_STEP: usize = 256;
/// How long a record that is due, but stale, waits before it is looked at again.
const STALE_PAUSE: Duration = Duration::from_secs(1);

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

impl Update {
    /// About how many bytes it takes.
    pub fn size(&self) -> usize {
        size_of::<Self>()
            + match self {
                Update::Put(_, record) => record.size(),
                Update::Remove(_, name) => name.len(),
            }
    }
}

/// The limit on resources, which kept a record out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full(usize);

impl fmt::Display for Full {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the server holds its limit of {} resources (--max-resources)", self.0)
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
    pub newest: Generation,
}

impl Statistics {
    /// How many verdicts are by rules from before `generation`.
    pub fn outdated(&self, generation: u64) -> usize {
        self.counts.total() - if self.newest.number >= generation { self.newest.count } else { 0 }
    }
}

pub struct Store(RwLock<Shelves>);

impl Store {
    pub fn new(capacity: Capacity) -> Self {
        Self(RwLock::new(Shelves {
            by_place: Default::default(),
            counts: Counts::default(),
            schedule: Default::default(),
            kept_size: 0,
            lists_begun: 0,
            newest: Generation::default(),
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
                Update::Put(place, mut record) => {
                    record.list = shelves.lists_begun;
                    refused.extend(shelves.put(&place, record).err().map(|full| (index, full)));
                }
                Update::Remove(place, name) => shelves.remove(&place, &name),
            }
        }
        refused
    }

    /// Replaces each record that is due at `now` by what `judge` makes of it.
    pub fn judge_due(&self, now: SystemTime, stale: &StaleKinds, mut judge: impl FnMut(&Record) -> Record) {
        let mut shelves = self.0.write();
        while let Some((place, name)) = shelves.schedule.pop_due(now) {
            if stale.cover(&place) {
                // Time alone must not change the verdict on bytes that may be out of date.
                shelves.schedule.set((place, name), Some(now + STALE_PAUSE));
            } else {
                let old = shelves.get(&place, &name).expect("what is scheduled is held");
                let mut record = judge(old);
                record.list = old.list;
                shelves.put(&place, record).expect("the same resource needs no more room");
            }
            RwLockWriteGuard::bump(&mut shelves);
        }
    }

    /// Makes every record due whose bytes are held, and that rules from before `generation` judged.
    pub fn hasten(&self, generation: u64) {
        let hasten = |shelves: &mut Shelves, place: &Arc<Place>, name: &str| {
            shelves.schedule.set((place.clone(), name.into()), Some(UNIX_EPOCH));
        };
        self.revise(
            |_| true,
            |record| record.kept_size() > 0 && record.decision.generation < generation,
            hasten,
        );
    }

    /// Gives a number for [`sweep`](Self::sweep).
    pub fn begin_list(&self) -> u64 {
        let mut shelves = self.0.write();
        shelves.lists_begun += 1;
        shelves.lists_begun
    }

    /// Removes the records in the `wanted` places that nobody has sent since `list` began, and counts them.
    pub fn sweep(&self, wanted: impl Fn(&Place) -> bool, list: u64) -> usize {
        self.revise(wanted, |record| record.list < list, |shelves, place, name| shelves.remove(place, name))
    }

    pub fn statistics(&self) -> Statistics {
        let shelves = self.0.read();
        let Shelves { activity, kept_size, capacity, newest, .. } = *shelves;
        Statistics { counts: shelves.counts.clone(), activity, kept_size, capacity, newest }
    }

    /// Calls `change` for each record in the `wanted` places that is `chosen`, and counts the calls.
    fn revise(
        &self,
        wanted: impl Fn(&Place) -> bool,
        chosen: impl Fn(&Record) -> bool,
        change: impl Fn(&mut Shelves, &Arc<Place>, &str),
    ) -> usize {
        let (mut from, mut count) = (Bound::Unbounded, 0);
        while let Some(place) = self.next_place(&mut from, |shelf| wanted(&shelf.place)) {
            let mut end = usize::MAX;
            while end > 0 {
                let mut shelves = self.0.write();
                let Some(shelf) = shelves.by_place.get(&place) else { break };
                let records = step_down(shelf, &mut end, WRITE_STEP);
                let names: Vec<String> = records.filter(|it| chosen(it)).map(|it| it.name().into()).collect();
                names.iter().for_each(|name| change(&mut shelves, &place, name));
                count += names.len();
            }
        }
        count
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
