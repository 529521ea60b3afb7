//! The records, with the counts and the timetable that every change keeps in step.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use foldhash::HashSet;
use indexmap::IndexSet;
use indexmap::set::MutableValues;

use super::inheritance::Inheritance;
use super::schedule::Schedule;
use super::tombstones::Tombstones;
use super::{Chronicle, Counts, Doubts, Generation, Journal, Kept, Place, Record};

type Key = (Arc<Place>, Box<str>);

/// The limits on what a tracker holds.
///
/// ```
/// let capacity = statelight::live::Capacity { resources: 2_000_000, kept_size: 512 << 20 };
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// Past this many, new resources are left out. Changes and deletions go on.
    pub resources: usize,
    /// For the bytes of all the resources that wait on the clock. Past it a verdict is held without its bytes, and
    /// turns Unknown when the clock could have changed it.
    pub kept_size: usize,
}

/// The resources of one place. It exists only while it has some.
pub struct Partition {
    pub place: Arc<Place>,
    /// A removal moves the last record down, and nothing else moves one. So a scan from the end misses
    /// no record that stays, even if it lets go of the lock on its way.
    pub records: IndexSet<Record, foldhash::fast::RandomState>,
    pub counts: Counts,
    /// How many of them earlier rules judged.
    outdated: usize,
    /// The store's count of edits at the latest one here.
    edited: u64,
}

/// What has happened since the start.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub added: u64,
    pub removed: u64,
    /// Changes of state, by the light before and the light after.
    pub transitions: [[u64; 4]; 4],
}

/// The store's own figures, at one moment.
pub struct Statistics {
    pub counts: Counts,
    pub activity: Activity,
    pub kept_size: usize,
    pub capacity: Capacity,
    pub generation: Generation,
    /// How many records earlier rules judged.
    pub outdated: usize,
}

pub struct Removal {
    pub place: Arc<Place>,
    pub record: Record,
}

pub struct StoreState {
    pub(super) by_place: BTreeMap<Arc<Place>, Partition>,
    /// The same places, so that work on one cluster does not grow with the others.
    pub(super) by_cluster: BTreeMap<String, BTreeSet<Arc<Place>>>,
    pub(super) counts: Counts,
    pub(super) tombstones: Tombstones,
    pub journal: Journal,
    pub inheritance: Inheritance,
    pub chronicle: Option<Chronicle>,
    edits: u64,
    /// The places where a change may have altered what is superseded.
    pub(super) unsettled: HashSet<Arc<Place>>,
    /// Of the rules in use.
    pub(super) generation: Generation,
    outdated: usize,
    schedule: Schedule<Key>,
    /// The names of the records that came due while their place was stale.
    postponed: BTreeMap<Arc<Place>, BTreeSet<Box<str>>>,
    kept_size: usize,
    activity: Activity,
    capacity: Capacity,
}

impl StoreState {
    pub(super) fn new(capacity: Capacity) -> Self {
        let (by_place, counts, unsettled, schedule, postponed, activity) = Default::default();
        let (by_cluster, tombstones, journal, inheritance, chronicle, edits) = Default::default();
        let generation = Generation::FIRST;
        Self {
            by_place,
            by_cluster,
            tombstones,
            journal,
            inheritance,
            chronicle,
            edits,
            counts,
            unsettled,
            generation,
            outdated: 0,
            schedule,
            postponed,
            kept_size: 0,
            activity,
            capacity,
        }
    }

    pub fn get(&self, place: &Place, name: &str) -> Option<&Record> {
        self.by_place.get(place)?.records.get(name.as_bytes())
    }

    /// The caller has seen to room for it. `on_put` gets any record that was replaced, and the new one.
    #[inline]
    pub fn put(
        &mut self,
        place: &Arc<Place>,
        mut record: Record,
        on_put: impl FnOnce(Option<&Record>, &Record),
    ) {
        self.fit_bytes(place, &mut record);
        self.label(place, &mut record);
        self.insert(place, record, on_put);
    }

    #[inline]
    pub(super) fn insert(
        &mut self,
        place: &Arc<Place>,
        record: Record,
        on_put: impl FnOnce(Option<&Record>, &Record),
    ) {
        let partition = match self.by_place.get_mut(place) {
            Some(partition) => partition,
            None => {
                self.by_cluster.entry(place.cluster.clone()).or_default().insert(place.clone());
                let (records, counts, outdated, edited) = Default::default();
                let partition = Partition { place: place.clone(), records, counts, outdated, edited };
                self.by_place.entry(place.clone()).or_insert(partition)
            }
        };
        let (index, old) = partition.records.replace_full(record);
        let record = partition.records.get_index_mut2(index).expect("it was just put there");
        if record.ties.has_lineage || old.as_ref().is_some_and(|old| old.ties.has_lineage) {
            let alike = old.as_ref().filter(|old| old.state() == record.state());
            record.is_superseded = record.ties.has_lineage && alike.is_some_and(|old| old.is_superseded);
            if alike.is_none_or(|old| old.ties != record.ties) {
                self.unsettled.insert(partition.place.clone());
            }
        }
        if let Some(chronicle) = &mut self.chronicle {
            chronicle.replace(&partition.place, old.as_ref(), record, &mut self.journal);
        }
        self.edits += 1;
        partition.edited = self.edits;
        let record = &*record;
        let is_outdated = |record: &Record| usize::from(record.decision.generation != self.generation);
        self.kept_size = self.kept_size - old.as_ref().map_or(0, Record::kept_size) + record.kept_size();
        for outdated in [&mut partition.outdated, &mut self.outdated] {
            *outdated = *outdated - old.as_ref().map_or(0, is_outdated) + is_outdated(record);
        }
        self.journal.wanted.extend(record.entry.filter(|_| is_outdated(record) > 0));
        self.journal.drop(old.as_ref().and_then(|old| old.entry).filter(|&old| Some(old) != record.entry));
        if record.kept.is_some() || old.as_ref().is_some_and(|old| old.kept.is_some()) {
            self.schedule
                .set((partition.place.clone(), record.name().into()), due_time(record, self.generation));
        }

        let (previous, state) = (old.as_ref().map(Record::counted_state), record.counted_state());
        if previous != Some(state) {
            for counts in [&mut partition.counts, &mut self.counts] {
                counts.add(state, 1);
                previous.inspect(|previous| counts.remove_one(previous));
            }
        }
        match (old.as_ref().map(Record::state), record.state()) {
            (Some(previous), state) if previous == state => {}
            (Some(previous), state) => {
                self.activity.transitions[previous.light as usize][state.light as usize] += 1
            }
            (None, _) => self.activity.added += 1,
        }
        on_put(old.as_ref(), record);
    }

    pub fn remove(&mut self, place: &Place, name: &str) -> Option<Removal> {
        let partition = self.by_place.get_mut(place)?;
        let (record, place) = (partition.records.swap_take(name.as_bytes())?, partition.place.clone());
        partition.counts.remove_one(record.counted_state());
        let outdated = usize::from(record.decision.generation != self.generation);
        partition.outdated -= outdated;
        if partition.records.is_empty() {
            self.forget_place(&place);
        } else if partition.records.len() < partition.records.capacity() / 4 {
            partition.records.shrink_to(2 * partition.records.len());
        }
        self.counts.remove_one(record.counted_state());
        if record.ties.has_lineage {
            self.unsettled.insert(place.clone());
            self.bound_marks();
        }
        self.outdated -= outdated;
        self.journal.drop(record.entry);
        self.chronicle.iter_mut().for_each(|chronicle| chronicle.remove(&place, &record, &mut self.journal));
        self.activity.removed += 1;
        if record.kept.is_some() {
            self.kept_size -= record.kept_size();
            self.schedule.set((place.clone(), name.into()), None);
        }
        Some(Removal { place, record })
    }

    fn forget_place(&mut self, place: &Place) {
        self.by_place.remove(place);
        let places = self.by_cluster.get_mut(&place.cluster).expect("each place is under its cluster");
        places.remove(place);
        if places.is_empty() {
            self.by_cluster.remove(&place.cluster);
        }
    }

    /// The clusters that have a resource.
    pub fn clusters(&self) -> impl Iterator<Item = &String> {
        self.by_cluster.keys()
    }

    /// It is another after any change to the cluster's records.
    pub fn revision(&self, cluster: &str) -> (u64, usize) {
        let partitions =
            self.by_cluster.get(cluster).into_iter().flatten().map(|place| &self.by_place[place]);
        partitions.fold((0, 0), |(edited, count), it| (edited.max(it.edited), count + it.records.len()))
    }

    pub fn has_cluster(&self, cluster: &str) -> bool {
        self.by_cluster.contains_key(cluster)
    }

    /// The rules in use may find a fault in what earlier rules judged.
    pub fn add_doubts(&self, doubts: &mut Doubts) {
        if self.outdated > 0 {
            for Partition { place, .. } in self.by_place.values().filter(|it| it.outdated > 0) {
                doubts.of(&place.cluster).unseen_kind(&place.group, &place.kind);
            }
        }
    }

    /// What was restored has not come since the start.
    pub fn forget_activity(&mut self) {
        self.activity = Activity::default();
    }

    pub fn has_room(&self) -> bool {
        self.counts.total() < self.capacity.resources
    }

    /// All that is held turns outdated.
    pub fn begin_generation(&mut self, generation: Generation) {
        (self.generation, self.outdated) = (generation, self.counts.total());
        self.by_place.values_mut().for_each(|partition| partition.outdated = partition.records.len());
    }

    pub fn statistics(&self) -> Statistics {
        let Self { activity, kept_size, capacity, generation, outdated, .. } = *self;
        Statistics { counts: self.counts.clone(), activity, kept_size, capacity, generation, outdated }
    }

    pub fn next_due(&self) -> Option<SystemTime> {
        self.schedule.next_due()
    }

    /// Takes a record that is due off the timetable. The caller must put a new one, put it off or postpone it.
    pub fn pop_due(&mut self, now: SystemTime) -> Option<(Arc<Place>, Record)> {
        let (place, name) = self.schedule.pop_due(now)?;
        let record = self.get(&place, &name).expect("what is scheduled is held").clone();
        Some((place, record))
    }

    pub fn put_off(&mut self, place: Arc<Place>, name: &str, until: SystemTime) {
        self.schedule.set((place, name.into()), Some(until));
    }

    /// Until `resume_postponed` finds its place current.
    pub fn postpone(&mut self, place: Arc<Place>, name: &str) {
        self.postponed.entry(place).or_default().insert(name.into());
    }

    pub fn resume_postponed(&mut self, is_current: impl Fn(&Place) -> bool) {
        for place in Vec::from_iter(self.postponed.keys().filter(|place| is_current(place)).cloned()) {
            self.postponed.remove(&place).iter().flatten().for_each(|name| self.reschedule(&place, name));
        }
    }

    /// Has a record judged again, from its stored bytes or from those that it keeps.
    pub(super) fn renew(&mut self, place: &Arc<Place>, name: &str) {
        match self.get(place, name).and_then(|record| record.entry) {
            Some(entry) => self.journal.wanted.push(entry),
            None => self.reschedule(place, name),
        }
    }

    fn reschedule(&mut self, place: &Arc<Place>, name: &str) {
        let due = self.get(place, name).and_then(|record| due_time(record, self.generation));
        self.schedule.set((place.clone(), name.into()), due);
    }

    /// With nobody asking, the marks of places that come and go would pile up. Marking all that are left says as much.
    fn bound_marks(&mut self) {
        if self.unsettled.len() > 2 * self.by_place.len() + 16 {
            self.unsettled = self.by_place.keys().cloned().collect();
        }
    }

    /// A verdict goes in without its bytes if those find no room: leaving it out could hide a fault.
    fn fit_bytes(&self, place: &Place, record: &mut Record) {
        let kept_size = self.kept_size + record.kept_size();
        let freed = || self.get(place, record.name()).map_or(0, Record::kept_size);
        if kept_size > self.capacity.kept_size && kept_size - freed() > self.capacity.kept_size {
            record.kept = record.kept.as_ref().map(|kept| Arc::new(Kept { json: None, due: kept.due }));
        }
    }
}

/// An outdated record is due at once, if there are bytes to judge.
fn due_time(record: &Record, generation: Generation) -> Option<SystemTime> {
    let kept = record.kept.as_ref()?;
    Some(if kept.json.is_some() && record.decision.generation != generation { UNIX_EPOCH } else { kept.due })
}
