//! The records, with the counts and the timetable that every change keeps in step.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;
use tokio::sync::broadcast;

use super::{Capacity, Change, Counts, Full, Kept, Place, Record, State};
use crate::schedule::Schedule;

/// The resources of one place. It exists only while it has some.
pub struct Shelf {
    pub place: Arc<Place>,
    /// A removal moves the last record down, and nothing else moves one. So a scan from the end misses
    /// no record that stays, even if it lets go of the lock on its way.
    pub records: IndexSet<Record, foldhash::fast::RandomState>,
    pub counts: Counts,
}

/// What has happened since the start.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub added: u64,
    pub removed: u64,
    /// Changes of state, by the light before and the light after.
    pub transitions: [[u64; 4]; 4],
}

/// The records that the latest rules to judge any have judged.
#[derive(Clone, Copy, Default)]
pub struct Generation {
    pub number: u64,
    pub count: usize,
}

impl Generation {
    fn add(&mut self, record: &Record) {
        if record.decision.generation > self.number {
            *self = Self { number: record.decision.generation, count: 0 };
        }
        self.count += usize::from(record.decision.generation == self.number);
    }

    fn remove(&mut self, record: &Record) {
        self.count -= usize::from(record.decision.generation == self.number);
    }
}

pub struct Shelves {
    pub by_place: BTreeMap<Arc<Place>, Shelf>,
    pub counts: Counts,
    pub schedule: Schedule<(Arc<Place>, Box<str>)>,
    pub kept_size: usize,
    pub lists_begun: u64,
    pub newest: Generation,
    pub activity: Activity,
    pub capacity: Capacity,
    pub changes: broadcast::Sender<Arc<Change>>,
}

impl Shelves {
    pub fn get(&self, place: &Place, name: &str) -> Option<&Record> {
        self.by_place.get(place)?.records.get(name.as_bytes())
    }

    pub fn put(&mut self, place: &Arc<Place>, mut record: Record) -> Result<(), Full> {
        self.make_fit(place, &mut record)?;
        let shelf = match self.by_place.get_mut(place) {
            Some(shelf) => shelf,
            None => self.by_place.entry(place.clone()).or_insert(Shelf {
                place: place.clone(),
                records: IndexSet::default(),
                counts: Counts::default(),
            }),
        };
        let (index, old) = shelf.records.replace_full(record);
        let record = &shelf.records[index];
        self.kept_size = self.kept_size - old.as_ref().map_or(0, Record::kept_size) + record.kept_size();
        old.iter().for_each(|old| self.newest.remove(old));
        self.newest.add(record);
        if record.kept.is_some() || old.as_ref().is_some_and(|old| old.kept.is_some()) {
            let due = record.kept.as_ref().map(|kept| kept.due);
            self.schedule.set((shelf.place.clone(), record.name().into()), due);
        }

        let (previous, state) = (old.as_ref().map(Record::state), record.state());
        if previous == Some(state) {
            return Ok(());
        }
        for counts in [&mut shelf.counts, &mut self.counts] {
            counts.add(state, 1);
            previous.inspect(|previous| counts.remove_one(previous));
        }
        match previous {
            Some(previous) => self.activity.transitions[previous.light as usize][state.light as usize] += 1,
            None => self.activity.added += 1,
        }
        announce(&self.changes, &shelf.place, record, previous, false);
        Ok(())
    }

    pub fn remove(&mut self, place: &Place, name: &str) {
        let Some(shelf) = self.by_place.get_mut(place) else { return };
        let Some(record) = shelf.records.swap_take(name.as_bytes()) else { return };
        shelf.counts.remove_one(record.state());
        self.counts.remove_one(record.state());
        self.newest.remove(&record);
        if record.kept.is_some() {
            self.kept_size -= record.kept_size();
            self.schedule.set((shelf.place.clone(), name.into()), None);
        }
        self.activity.removed += 1;
        announce(&self.changes, &shelf.place, &record, Some(record.state()), true);

        if shelf.records.is_empty() {
            self.by_place.remove(place);
        } else if shelf.records.len() < shelf.records.capacity() / 4 {
            shelf.records.shrink_to(2 * shelf.records.len());
        }
    }

    /// A verdict goes in without its bytes if those find no room: leaving it out could hide a fault.
    fn make_fit(&self, place: &Place, record: &mut Record) -> Result<(), Full> {
        let old = || self.get(place, record.name());
        if self.counts.total() >= self.capacity.resources && old().is_none() {
            return Err(Full(self.capacity.resources));
        }
        let kept_size = self.kept_size + record.kept_size();
        if kept_size > self.capacity.kept_size
            && kept_size - old().map_or(0, Record::kept_size) > self.capacity.kept_size
        {
            record.kept = record.kept.as_ref().map(|kept| Arc::new(Kept { json: None, due: kept.due }));
        }
        Ok(())
    }
}

fn announce(
    changes: &broadcast::Sender<Arc<Change>>,
    place: &Arc<Place>,
    record: &Record,
    previous: Option<&State>,
    deleted: bool,
) {
    if changes.receiver_count() > 0 {
        let mut record = record.clone();
        record.kept = None;
        let change = Change { place: place.clone(), record, previous: previous.cloned(), deleted };
        // It fails only if the last reader has just left.
        let _ = changes.send(Arc::new(change));
    }
}
