//! All that is stored, both what is in the database and what has yet to be written.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use foldhash::HashMap;
use zstd::bulk::Compressor;

use super::catalog::{BLOCK_SIZE, BlockId, Catalog, Extents};
use super::database::Database;
use super::history::History;
use crate::live::ledger::Lasting;
use crate::live::store::{Edit, Edits, EntryId, Sort};

const COMPRESSION_LEVEL: i32 = 1;

pub struct Shelf {
    pub database: Database,
    pub catalog: Catalog,
    unwritten: BTreeMap<BlockId, Vec<u8>>,
    pub unwritten_ledgers: BTreeMap<String, Option<Lasting>>,
    pub unwritten_incidents: BTreeMap<u64, Option<String>>,
    pub history: History,
    compressor: Compressor<'static>,
}

/// A block as it is stored, with the entries that counted when it was fetched.
pub struct Packed {
    id: BlockId,
    compressed: Vec<u8>,
    size: usize,
    pub extents: Extents,
}

impl Packed {
    pub fn unpack(&self) -> anyhow::Result<Vec<u8>> {
        let bytes = zstd::bulk::decompress(&self.compressed, self.size).ok();
        bytes
            .filter(|bytes| bytes.len() == self.size)
            .with_context(|| format!("block {} is damaged", self.id))
    }
}

impl Shelf {
    /// Each entry that counts gets an id from `new_id`.
    pub fn new(
        database: Database,
        history: History,
        mut new_id: impl FnMut() -> EntryId,
    ) -> anyhow::Result<Self> {
        let mut catalog = Catalog::default();
        database.each_block(|id, sort, sizes, bits| {
            let sizes: Vec<u32> = postcard::from_bytes(sizes).unwrap_or_default();
            let is_sound = !sizes.is_empty() && !sizes.contains(&0) && bits.len() == sizes.len().div_ceil(8);
            ensure!(is_sound && id > 0 && sort < Sort::ALL.len(), "block {id} is damaged");
            let counts = |index: usize| bits[index / 8] >> (index % 8) & 1 == 1;
            let entries =
                sizes.into_iter().enumerate().map(|(index, size)| (counts(index).then(&mut new_id), size));
            catalog.add(id, Sort::ALL[sort], entries.collect());
            Ok(())
        })?;
        catalog.touched.clear();
        let mut compressor = Compressor::new(COMPRESSION_LEVEL)?;
        compressor.include_checksum(true)?;
        let (unwritten, unwritten_ledgers, unwritten_incidents) = Default::default();
        Ok(Self { database, catalog, unwritten, unwritten_ledgers, unwritten_incidents, history, compressor })
    }

    pub fn apply(&mut self, edits: &Edits) {
        // The index in `added` of each entry there, which is needed only once one is dropped.
        let (mut added, mut indexes) = (Vec::new(), HashMap::default());
        let (mut rest, mut indexed) = (&edits.bytes[..], 0);
        for edit in &edits.list {
            match *edit {
                Edit::Add(sort, id, size) => {
                    added.push(Some((id, sort, rest.split_off(..size).expect("its bytes were added"))))
                }
                Edit::Drop(id) if self.catalog.block_of(id).is_some() => self.catalog.drop(id),
                Edit::Drop(id) => {
                    indexes.extend((indexed..added.len()).filter_map(|index| Some((added[index]?.0, index))));
                    indexed = added.len();
                    added[indexes[&id]] = None;
                }
            }
        }
        for sort in Sort::ALL {
            self.pack(
                sort,
                added.iter().flatten().filter(|it| it.1 == sort).map(|&(id, _, bytes)| (id, bytes)),
            );
        }
    }

    /// Puts entries in new blocks.
    pub fn pack<'a>(&mut self, sort: Sort, entries: impl Iterator<Item = (EntryId, &'a [u8])>) {
        let (mut entries, mut bytes) = (entries.peekable(), Vec::new());
        while entries.peek().is_some() {
            let mut sizes = Vec::new();
            bytes.clear();
            while let Some((id, entry)) =
                entries.next_if(|(_, it)| bytes.is_empty() || bytes.len() + it.len() <= BLOCK_SIZE)
            {
                sizes.push((Some(id), entry.len() as u32));
                bytes.extend_from_slice(entry);
            }
            let mut compressed = self.compressor.compress(&bytes).expect("any bytes can be compressed");
            compressed.shrink_to_fit();
            sizes.shrink_to_fit();
            let id = self.catalog.next_id();
            self.catalog.add(id, sort, sizes);
            self.unwritten.insert(id, compressed);
        }
    }

    /// `None` if the block has gone.
    pub fn fetch(&self, id: BlockId) -> anyhow::Result<Option<Packed>> {
        let Some(block) = self.catalog.get(id) else { return Ok(None) };
        let compressed = self.unwritten.get(&id).cloned().map_or_else(|| self.database.entries_of(id), Ok)?;
        Ok(Some(Packed { id, compressed, size: block.size(), extents: block.extents() }))
    }

    pub fn unwritten_size(&self) -> usize {
        self.unwritten.values().map(Vec::len).sum::<usize>() + size_of_val(&self.history.unwritten[..])
    }

    /// If it fails, all is left for the next try.
    pub fn write(&mut self) -> anyhow::Result<()> {
        let Self { database, catalog, unwritten, unwritten_ledgers, unwritten_incidents, history, .. } = self;
        unwritten.retain(|&id, _| catalog.get(id).is_some());
        if catalog.touched.is_empty()
            && unwritten_ledgers.is_empty()
            && unwritten_incidents.is_empty()
            && history.is_written()
        {
            return Ok(());
        }
        let result = database.write(|writing| {
            // Old blocks come first, so that the new ones can use the room that they leave.
            for &id in &catalog.touched {
                let Some(block) = catalog.get(id) else {
                    writing.remove_block(id)?;
                    continue;
                };
                if let Some(compressed) = unwritten.get(&id) {
                    writing.add_block(id, block.sort, &postcard::to_allocvec(&block.sizes())?, compressed)?;
                }
                writing.set_bits(id, &block.bits())?;
            }
            history.write(writing)?;
            unwritten_incidents
                .iter()
                .try_for_each(|(&id, json)| writing.set_incident(id, json.as_deref()))?;
            unwritten_ledgers
                .iter()
                .try_for_each(|(cluster, ledger)| writing.set_ledger(cluster, ledger.as_ref()))
        });
        history.conclude(result.is_ok());
        result?;
        (catalog.touched, *unwritten, *unwritten_ledgers, *unwritten_incidents) = Default::default();
        Ok(())
    }
}
