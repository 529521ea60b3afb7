//! Which entry lies where in which block.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::ops::Range;

use crate::live::store::{EntryId, Sort};

/// Before compression. It is large enough to compress well, and small enough to read for one entry.
pub const BLOCK_SIZE: usize = 128 << 10;

pub type BlockId = i64;

/// Some entries of one block, each with its place in the block's bytes.
pub type Extents = Vec<(EntryId, Range<usize>)>;

pub struct Block {
    pub sort: Sort,
    /// Each with its size. One that was dropped has no id.
    entries: Vec<(Option<EntryId>, u32)>,
    size: usize,
    live_size: usize,
}

/// A block's id above an index, in one word, since there are two for each resource.
#[derive(Clone, Copy)]
struct Location(NonZero<u64>);

impl Location {
    /// An entry has at least one byte, so no block has as many.
    const INDEX_BITS: u32 = BLOCK_SIZE.ilog2() + 1;

    fn new(block: BlockId, index: usize) -> Option<Self> {
        NonZero::new((block as u64) << Self::INDEX_BITS | index as u64).map(Self)
    }

    fn parts(self) -> (BlockId, usize) {
        ((self.0.get() >> Self::INDEX_BITS) as BlockId, self.0.get() as usize % (1 << Self::INDEX_BITS))
    }
}

#[derive(Default)]
pub struct Catalog {
    blocks: BTreeMap<BlockId, Block>,
    /// The block of each entry and its index there, by the entry's id.
    locations: Vec<Option<Location>>,
    latest: BlockId,
    /// The blocks that have come, gone or lost an entry since the last write.
    pub touched: BTreeSet<BlockId>,
}

impl Block {
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn sizes(&self) -> Vec<u32> {
        self.entries.iter().map(|&(_, size)| size).collect()
    }

    /// One for each entry that still counts, from the lowest bit of the first byte.
    pub fn bits(&self) -> Vec<u8> {
        let byte = |eight: &[(Option<EntryId>, u32)]| {
            eight.iter().rfold(0, |byte, (id, _)| byte << 1 | u8::from(id.is_some()))
        };
        self.entries.chunks(8).map(byte).collect()
    }

    pub fn extents(&self) -> Extents {
        let mut end = 0;
        let extents = self.entries.iter().filter_map(|&(id, size)| {
            end += size as usize;
            Some((id?, end - size as usize..end))
        });
        extents.collect()
    }

    /// Whether it is mostly waste, or too small to compress well.
    pub fn is_poor(&self) -> bool {
        self.live_size <= self.size / 2 || self.live_size < BLOCK_SIZE / 4
    }
}

impl Catalog {
    pub fn get(&self, block: BlockId) -> Option<&Block> {
        self.blocks.get(&block)
    }

    pub fn block_of(&self, entry: EntryId) -> Option<BlockId> {
        Some((*self.locations.get(entry.index())?)?.parts().0)
    }

    pub fn ids(&self, wanted: impl Fn(&Block) -> bool) -> Vec<BlockId> {
        self.blocks.iter().filter(|(_, block)| wanted(block)).map(|(id, _)| *id).collect()
    }

    pub fn next_id(&self) -> BlockId {
        self.latest + 1
    }

    /// The entries leave any blocks that they were in.
    pub fn add(&mut self, id: BlockId, sort: Sort, entries: Vec<(Option<EntryId>, u32)>) {
        let mut block = Block { sort, entries: Vec::new(), size: 0, live_size: 0 };
        for (index, &(entry, size)) in entries.iter().enumerate() {
            block.size += size as usize;
            let Some(entry) = entry else { continue };
            self.drop(entry);
            self.locations.resize(self.locations.len().max(entry.index() + 1), None);
            self.locations[entry.index()] = Location::new(id, index);
            block.live_size += size as usize;
        }
        self.latest = self.latest.max(id);
        self.blocks.insert(id, Block { entries, ..block });
        self.touched.insert(id);
    }

    /// A block goes with its last entry.
    pub fn drop(&mut self, entry: EntryId) {
        let Some((id, index)) =
            self.locations.get_mut(entry.index()).and_then(Option::take).map(Location::parts)
        else {
            return;
        };
        let block = self.blocks.get_mut(&id).expect("a block lasts as long as its entries");
        let (entry, size) = &mut block.entries[index];
        *entry = None;
        block.live_size -= *size as usize;
        if block.live_size == 0 {
            self.blocks.remove(&id);
        }
        self.touched.insert(id);
    }
}
