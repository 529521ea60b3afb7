//! Stores the pushed resources, so that they can be judged again: after a restart, by new rules, or by the clock.
//! The same file and the same transactions hold the history and the incidents.
//!
//! A row for each resource would take several times as long as judging it, and would hardly compress. So resources
//! are *entries* in compressed *blocks*, in the order in which they came. Replacing or removing one clears its bit,
//! in the transaction that adds what replaces it. Blocks that are small or mostly waste are packed anew.
//!
//! The tracker changes first, and notes that in its journal. A push is acknowledged once the journal up to it has
//! been written, so pushes that wait at the same time share one transaction.

mod catalog;
mod database;
pub mod entry;
pub mod history;
mod secret;
mod shelf;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread;

use parking_lot::{Mutex, RwLock};
use rusqlite::Connection;

use self::catalog::{BLOCK_SIZE, BlockId};
use self::database::Database;
use self::history::{History, Horizon, Retention};
use self::shelf::Shelf;
use crate::live::Tracker;
use crate::live::store::{Edits, EntryId, Moment, Sort};

/// How many bytes of a long push may wait to be compressed, and how many compressed ones to be written.
const MAX_UNPACKED: usize = 3 * BLOCK_SIZE;
const MAX_UNWRITTEN: usize = 4 << 20;
/// Fewer poor blocks than this are left as they are.
const MIN_POOR_BLOCKS: usize = 32;
/// How many bytes are packed anew in one hold of the lock.
const REPACK_STEP: usize = 4 << 20;

/// Which entries to read.
pub enum Wanted {
    All(Sort),
    These(Vec<EntryId>),
}

pub struct Archive {
    /// `None` if it is in memory.
    pub folder: Option<PathBuf>,
    /// With the memory for the next edits.
    shelf: Mutex<(Shelf, Edits)>,
    /// Why the latest write failed.
    failure: RwLock<Option<String>>,
    /// A copy of history's, so that asking for it does not wait for a write.
    horizon: RwLock<Horizon>,
}

impl Archive {
    /// Gives the tracker the ledgers. The caller gives it the entries.
    pub fn open(folder: Option<&Path>, retention: Retention, tracker: &Tracker) -> anyhow::Result<Self> {
        let database = folder.map_or_else(Database::in_memory, Database::open)?;
        database.ledgers()?.into_iter().for_each(|(cluster, ledger)| tracker.restore_ledger(cluster, ledger));
        if database.has_untold_refusal {
            tracker.note_gap_everywhere("the data folder could not be written");
        }
        let history = History::open(&database.connection, retention, tracker)?;
        let shelf = Shelf::new(database, history, || tracker.store().write().journal.new_id())?;
        Ok(Self {
            folder: folder.map(Path::to_owned),
            horizon: shelf.history.horizon().into(),
            shelf: Mutex::new((shelf, Edits::default())),
            failure: None.into(),
        })
    }

    /// History is whole from this moment on, and nothing earlier is shown.
    pub fn horizon(&self, now: Moment) -> Moment {
        self.horizon.read().at(now)
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.read().clone()
    }

    /// Writes all that the tracker has taken in, but for the times at which clusters were last seen.
    pub fn save(&self, tracker: &Tracker) -> Result<(), String> {
        self.with_shelf(tracker, false, |shelf| self.write(shelf))
    }

    /// For what nobody waits on. After a failure it leaves the next try to others, so as not to try all the time.
    pub fn save_if_well(&self, tracker: &Tracker) {
        let _ = self.failure().is_none().then(|| self.save(tracker));
    }

    pub fn save_with_times(&self, tracker: &Tracker) -> Result<(), String> {
        self.with_shelf(tracker, true, |shelf| self.write(shelf))
    }

    /// Keeps a long push from piling up in memory.
    pub fn keep_up(&self, tracker: &Tracker) -> Result<(), String> {
        // While another thread is at it, this one is of more use judging.
        if tracker.unstored_size() < MAX_UNPACKED * if self.shelf.is_locked() { 4 } else { 1 } {
            return Ok(());
        }
        self.with_shelf(tracker, false, |shelf| {
            if shelf.unwritten_size() < MAX_UNWRITTEN { Ok(()) } else { self.write(shelf) }
        })
    }

    /// The same for changes that nobody waits on, and that cannot be refused.
    pub fn keep_up_if_well(&self, tracker: &Tracker) {
        let _ = self.failure().is_none().then(|| self.keep_up(tracker));
    }

    /// Saves the gap that a refusal has left in a ledger, or at least that there is one.
    pub fn save_refusal(&self, tracker: &Tracker) {
        let has_failed = self.failure().is_some();
        self.with_shelf(tracker, false, |shelf| {
            if has_failed || self.write(shelf).is_err() {
                shelf.database.set_untold_refusal(true);
            }
        });
    }

    /// Shows `see` the `wanted` entries, a block at a time. It must not overlap with `repack`, which moves
    /// entries. One that is dropped meanwhile may be shown or not.
    pub fn read<S>(
        &self,
        (tracker, mut wanted): (&Tracker, Wanted),
        (threads, new_scratch): (usize, impl Fn() -> S + Sync),
        see: impl Fn(&mut S, &mut dyn Iterator<Item = (EntryId, &[u8])>) -> anyhow::Result<()> + Sync,
    ) -> anyhow::Result<()> {
        if let Wanted::These(entries) = &mut wanted {
            entries.sort_unstable();
        }
        let blocks: Vec<BlockId> = self.with_shelf(tracker, false, |Shelf { catalog, .. }| match &wanted {
            Wanted::These(entries) => {
                BTreeSet::from_iter(entries.iter().filter_map(|&it| catalog.block_of(it)))
                    .into_iter()
                    .collect()
            }
            Wanted::All(sort) => catalog.ids(|block| block.sort == *sort),
        });
        let (threads, blocks) = (threads.min(blocks.len()), Mutex::new(blocks.into_iter()));
        let next_block = || blocks.lock().next();
        let is_wanted = |entry: &EntryId| !matches!(&wanted, Wanted::These(entries) if entries.binary_search(entry).is_err());
        let work = || {
            let mut scratch = new_scratch();
            while let Some(id) = next_block() {
                let Some(packed) = self.shelf.lock().0.fetch(id)? else { continue };
                let (bytes, extents) = (packed.unpack()?, packed.extents.into_iter());
                see(
                    &mut scratch,
                    &mut extents.filter(|(id, _)| is_wanted(id)).map(|(id, range)| (id, &bytes[range])),
                )?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            // Where the system refuses a thread, the others do its work.
            let others =
                Vec::from_iter((1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)));
            others
                .into_iter()
                .fold(work(), |result, other| result.and(other.join().expect("a reader has panicked")))
        })
    }

    /// Moves what counts of the poor blocks into new ones. It fails only if a block cannot be read.
    pub fn repack(&self, sort: Sort) -> anyhow::Result<()> {
        let mut poor =
            self.shelf.lock().0.catalog.ids(|block| block.sort == sort && block.is_poor()).into_iter();
        if poor.len() < MIN_POOR_BLOCKS {
            return Ok(());
        }
        while poor.len() > 0 && self.failure().is_none() {
            let (shelf, _) = &mut *self.shelf.lock();
            let (mut blocks, mut size) = (Vec::new(), 0);
            while size < REPACK_STEP
                && let Some(id) = poor.next()
            {
                let Some(packed) = shelf.fetch(id)? else { continue };
                let bytes = packed.unpack()?;
                // A fetch takes about as long as a few thousand bytes do.
                size += bytes.len().max(4096);
                blocks.push((bytes, packed.extents));
            }
            let entries = blocks
                .iter()
                .flat_map(|(bytes, extents)| extents.iter().map(|(id, range)| (*id, &bytes[range.clone()])));
            shelf.pack(sort, entries);
            let _ = self.write(shelf);
        }
        Ok(())
    }

    pub fn incidents(&self) -> anyhow::Result<Vec<String>> {
        self.shelf.lock().0.database.incidents()
    }

    /// They go with the next write. `None` removes one.
    pub fn set_incidents(&self, incidents: impl IntoIterator<Item = (u64, Option<String>)>) {
        self.shelf.lock().0.unwritten_incidents.extend(incidents);
    }

    /// Pushes wait meanwhile, so a long job should come in steps.
    pub fn with_history<T>(&self, work: impl FnOnce(&mut History, &Connection) -> T) -> T {
        let (shelf, _) = &mut *self.shelf.lock();
        work(&mut shelf.history, &shelf.database.connection)
    }

    /// Brings the shelf up to date with the tracker first.
    fn with_shelf<T>(&self, tracker: &Tracker, with_times: bool, work: impl FnOnce(&mut Shelf) -> T) -> T {
        let (shelf, edits) = &mut *self.shelf.lock();
        shelf.unwritten_ledgers.extend(tracker.take_changes(edits, &mut shelf.history.unwritten, with_times));
        shelf.apply(edits);
        edits.clear(8 * MAX_UNPACKED);
        work(shelf)
    }

    fn write(&self, shelf: &mut Shelf) -> Result<(), String> {
        let result = shelf.write().map_err(|error| format!("cannot write to the data folder: {error}"));
        if result.is_ok() {
            shelf.database.set_untold_refusal(false);
        }
        *self.horizon.write() = shelf.history.horizon();
        *self.failure.write() = result.clone().err();
        result
    }
}
