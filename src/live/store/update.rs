//! What a push asks of the store, and how it is done once it has been found to be the latest.

use std::sync::Arc;

use super::tombstones::Tombstone;
use super::{EntryId, Generation, Place, Recency, Record, Removal, Sighting, Sort, Stamp, StoreState};

pub enum Update {
    Put(Arc<Place>, Record),
    Remove(Arc<Place>, String, Recency),
}

impl Update {
    pub fn key(&self) -> (&Arc<Place>, &str) {
        match self {
            Self::Put(place, record) => (place, record.name()),
            Self::Remove(place, name, _) => (place, name),
        }
    }

    pub fn sighting(&self) -> Sighting {
        match self {
            Self::Put(_, record) => Sighting { recency: record.recency, is_gone: false },
            Self::Remove(.., recency) => Sighting { recency: *recency, is_gone: true },
        }
    }

    /// About how many bytes it takes.
    pub fn size(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Put(_, record) => record.size(),
                Self::Remove(_, name, _) => name.len(),
            }
    }
}

/// What is known of the latest push for a resource: its record, or else its tombstone.
#[derive(Clone, Copy)]
pub struct Trace {
    pub sighting: Sighting,
    pub stamp: Stamp,
    /// Of a record's stored bytes.
    pub stored: Option<(EntryId, u64)>,
    /// The rules by which those bytes alone give its verdict, at any time.
    settled_by: Option<Generation>,
}

impl Trace {
    /// Whether putting this record would change nothing.
    #[inline]
    pub fn is_of(&self, record: &Record, stamp: Stamp) -> bool {
        self.stored.is_some_and(|(_, digest)| digest == record.digest)
            && (self.settled_by, self.stamp) == (Some(record.decision.generation), stamp)
            && record.kept.is_none()
    }
}

impl StoreState {
    #[inline]
    pub fn trace(&self, place: &Place, name: &str) -> Option<Trace> {
        let Some(record) = self.get(place, name) else {
            let &Tombstone { recency, stamp, .. } = self.tombstones.get(place, name)?;
            return Some(Trace {
                sighting: Sighting { recency, is_gone: true },
                stamp,
                stored: None,
                settled_by: None,
            });
        };
        let stored = record.entry.map(|entry| (entry, record.digest));
        Some(Trace {
            sighting: Sighting { recency: record.recency, is_gone: false },
            stamp: record.stamp,
            stored,
            settled_by: (record.kept.is_none() && !record.is_secret).then_some(record.decision.generation),
        })
    }

    /// Has a record's `bytes` stored, unless they are already. Gives false if there is no room for the record.
    #[inline]
    pub fn admit(&mut self, place: &Place, record: &mut Record, held: Option<Trace>, bytes: &[u8]) -> bool {
        if held.is_none_or(|held| held.sighting.is_gone) && !self.has_room() {
            return false;
        }
        if held.is_some_and(|held| held.sighting.is_gone) {
            self.tombstones.remove(place, record.name(), &mut self.journal);
        }
        record.entry = match held.and_then(|held| held.stored) {
            Some((entry, digest)) if digest == record.digest => Some(entry),
            _ => self.journal.add(Sort::Resources, bytes),
        };
        true
    }

    /// Removes a resource, and leaves a tombstone that is stored as `bytes`.
    pub fn bury(
        &mut self,
        place: &Arc<Place>,
        name: &str,
        (recency, stamp): (Recency, Stamp),
        bytes: &[u8],
    ) -> Option<Removal> {
        let entry = self.journal.add(Sort::Resources, bytes);
        self.tombstones.put(place, name, Tombstone { recency, stamp, entry }, &mut self.journal);
        self.remove(place, name)
    }

    /// Takes in what an earlier run stored as `entry`. It needs no room, since leaving it out would lose it.
    pub fn restore(&mut self, update: Update, entry: EntryId) {
        match update {
            Update::Put(place, mut record) => {
                record.entry = Some(entry);
                self.put(&place, record, |_, _| ());
            }
            Update::Remove(place, name, recency) => {
                let tombstone = Tombstone { recency, stamp: Stamp::PUSHED, entry: Some(entry) };
                self.tombstones.put(&place, &name, tombstone, &mut self.journal);
            }
        }
    }

    pub fn sweep_tombstones(&mut self, cluster: &str, is_gone: impl Fn(Stamp, Recency) -> bool) {
        self.tombstones.sweep(cluster, is_gone, &mut self.journal);
    }
}
