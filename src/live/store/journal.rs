//! What whoever stores the pushed resources has yet to write, and to read.
//!
//! The journal is changed under the store's lock, so its order is that of the records, and any cut of it is a state
//! that the store was in.

use std::hash::BuildHasher;
use std::mem;
use std::num::NonZero;
use std::sync::LazyLock;

use foldhash::quality::RandomState;

/// The stored bytes of one resource, deletion or mark. Its number is used again once it is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(NonZero<u32>);

impl EntryId {
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Tells whether the bytes of an entry have changed. It holds only within one process.
pub fn digest(bytes: &[u8]) -> u64 {
    static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);
    HASHER.hash_one(bytes)
}

/// Entries of one sort are stored together, since a restart needs all of the first before the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Marks,
    Resources,
}

impl Sort {
    pub const ALL: [Self; 2] = [Self::Marks, Self::Resources];
}

pub enum Edit {
    /// With how many of the next bytes are its own.
    Add(Sort, EntryId, usize),
    Drop(EntryId),
}

#[derive(Default)]
pub struct Edits {
    pub list: Vec<Edit>,
    pub bytes: Vec<u8>,
}

impl Edits {
    /// Keeps the memory for about `size` bytes.
    pub fn clear(&mut self, size: usize) {
        self.list.clear();
        self.list.shrink_to(size / size_of::<Edit>());
        self.bytes.clear();
        self.bytes.shrink_to(size);
    }
}

#[derive(Default)]
pub struct Journal {
    pub edits: Edits,
    /// The entries to judge again, for the clock or for new rules.
    pub wanted: Vec<EntryId>,
    unused: Vec<EntryId>,
    count: u32,
}

impl Journal {
    pub fn new_id(&mut self) -> EntryId {
        self.unused.pop().unwrap_or_else(|| {
            self.count += 1;
            EntryId(NonZero::new(self.count).expect("memory runs out first"))
        })
    }

    /// Nothing is stored where there are no bytes.
    pub(super) fn add(&mut self, sort: Sort, bytes: &[u8]) -> Option<EntryId> {
        let id = (!bytes.is_empty()).then(|| self.new_id())?;
        self.edits.list.push(Edit::Add(sort, id, bytes.len()));
        self.edits.bytes.extend_from_slice(bytes);
        Some(id)
    }

    pub(super) fn drop(&mut self, entry: Option<EntryId>) {
        self.edits.list.extend(entry.map(Edit::Drop));
        self.unused.extend(entry);
    }

    /// Trades the edits for an empty set, whose memory is then used again.
    pub fn take_edits(&mut self, emptied: &mut Edits) {
        mem::swap(&mut self.edits, emptied);
    }
}
