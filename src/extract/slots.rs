//! The rows of one resource, and the slow lane that adds to them.

use serde::Deserialize;
use serde_json::Value;

use super::walk::Walker;
use super::{Cell, Cursor, Kind, text};
use crate::program::{Key, LINK, NodeId, Plan, Slot};
use crate::scan::{Masks, Simd};

/// 1 GiB of cells.
const MAX_CELLS: usize = 1 << 27;
const MAX_SLOW_BYTES: usize = 256 << 20;
const MAX_SLOW_VISITS: usize = 100_000_000;

/// Why a resource's slots could not be filled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fault {
    #[default]
    Malformed,
    /// A member that matters comes twice. The last must replace the first, with all that is in it.
    Repeated,
    PastLimit(&'static str),
}

/// Reused from one resource to the next.
#[derive(Clone, Default)]
pub struct Slots {
    /// The rows, one after another. All past `used` are absent.
    pub(super) cells: Vec<Cell>,
    used: usize,
    /// JSON that is not in the input. Its positions go on from the input's end.
    spill: Vec<u8>,
    pub(super) jobs: Vec<Job>,
    /// The keys of the objects whose members are being made into rows.
    pub(super) key_hashes: Vec<u64>,
    pub(super) scratch: Vec<u8>,
}

/// A value whose node has paths in the slow lane.
#[derive(Clone)]
pub(super) struct Job {
    pub node: NodeId,
    pub row: usize,
    pub start: usize,
    pub len: usize,
}

impl Slots {
    /// Fills the slots from the object at `open`.
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        cursor: Cursor<'_>,
        open: usize,
        plan: &Plan,
    ) -> Result<(), Fault> {
        self.reset(plan)?;
        let end = Walker::new(simd, cursor, plan, self, None).walk(Plan::ROOT, 0, open)?;
        if cursor.token(end).1 != cursor.json.len() {
            return Err(Fault::Malformed);
        }
        if self.jobs.is_empty() { Ok(()) } else { self.run_jobs(simd, cursor.json, plan) }
    }

    /// Fills the slots from what `without_repeats` made of `json`.
    #[cold]
    pub fn refill<S: Simd>(
        &mut self,
        simd: S,
        json: &[u8],
        tidy: Cursor<'_>,
        plan: &Plan,
    ) -> Result<(), Fault> {
        self.reset(plan)?;
        self.walk_spilled(simd, json, tidy, plan, Plan::ROOT, 0)?;
        self.run_jobs(simd, json, plan)
    }

    #[inline(always)]
    pub fn facts<'a>(&'a self, json: &'a [u8]) -> Facts<'a> {
        Facts { json, spill: &self.spill, cells: &self.cells }
    }

    #[inline(always)]
    fn reset(&mut self, plan: &Plan) -> Result<(), Fault> {
        self.cells[..self.used].fill(Cell::default());
        self.used = 0;
        self.spill.clear();
        self.jobs.clear();
        self.key_hashes.clear();
        self.add_row(plan.widths[0]).map(drop)
    }

    #[inline(always)]
    pub(super) fn add_row(&mut self, width: u32) -> Result<usize, Fault> {
        let row = self.used;
        let end = row + width as usize;
        if end > self.cells.len() {
            self.grow(end)?;
        }
        self.used = end;
        Ok(row)
    }

    #[cold]
    fn grow(&mut self, cells: usize) -> Result<(), Fault> {
        let refusal = Fault::PastLimit("the values that the rules read pass the limit of 1 GiB of slots");
        let len = cells.next_power_of_two();
        if len > MAX_CELLS || self.cells.try_reserve_exact(len - self.cells.len()).is_err() {
            return Err(refusal);
        }
        self.cells.resize(len, Cell::default());
        Ok(())
    }

    /// Each path's results are written out as a JSON array, and walked as any other array is.
    #[inline(never)]
    fn run_jobs<S: Simd>(&mut self, simd: S, json: &[u8], plan: &Plan) -> Result<(), Fault> {
        let mut masks = Masks::default();
        let mut bytes_left = MAX_SLOW_BYTES;
        while let Some(job) = self.jobs.pop() {
            let tree = parse(&self.facts(json).from(job.start)[..job.len])?;
            for (path, results) in &plan.node(job.node).slow {
                let nodes = path.select(&tree, MAX_SLOW_VISITS);
                let nodes = nodes
                    .ok_or(Fault::PastLimit("a path visits more than the limit of 100 million nodes"))?;
                let array = write_array(&nodes, &mut bytes_left)?;
                masks.scan(simd, &array);
                self.walk_spilled(simd, json, Cursor::new(&array, &masks), plan, *results, job.row)?;
            }
        }
        Ok(())
    }

    fn walk_spilled<S: Simd>(
        &mut self,
        simd: S,
        json: &[u8],
        piece: Cursor<'_>,
        plan: &Plan,
        node: NodeId,
        row: usize,
    ) -> Result<(), Fault> {
        let base = json.len() + self.spill.len();
        if base + piece.json.len() >= Cell::REACH {
            return Err(Fault::PastLimit(
                "the resource and what paths select from it pass the limit of 2 GiB",
            ));
        }
        self.spill.extend_from_slice(piece.json);
        Walker::new(simd, piece, plan, self, Some(base)).walk(node, row, 0).map(drop)
    }
}

/// The same JSON, with only the last value of each repeated member.
pub fn without_repeats(json: &[u8]) -> Result<Vec<u8>, Fault> {
    Ok(parse(json)?.to_string().into_bytes())
}

/// For text whose depth is known to be within our limit, which is higher than serde_json's.
fn parse(json: &[u8]) -> Result<Value, Fault> {
    let mut parser = serde_json::Deserializer::from_slice(json);
    parser.disable_recursion_limit();
    Value::deserialize(&mut parser)
        .and_then(|value| parser.end().map(|()| value))
        .map_err(|_| Fault::Malformed)
}

fn write_array(nodes: &[&Value], bytes_left: &mut usize) -> Result<Vec<u8>, Fault> {
    let mut array = b"[".to_vec();
    for node in nodes {
        if array.len() > 1 {
            array.push(b',');
        }
        if serde_json::to_writer(&mut array, node).is_err() || array.len() >= *bytes_left {
            return Err(Fault::PastLimit("paths in the slow lane select more than the limit of 256 MiB"));
        }
    }
    *bytes_left -= array.len().min(*bytes_left);
    array.push(b']');
    Ok(array)
}

/// Filled slots, with the text that they point into.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    json: &'a [u8],
    spill: &'a [u8],
    cells: &'a [Cell],
}

impl<'a> Facts<'a> {
    #[inline(always)]
    pub fn cell(&self, row: usize, slot: Slot) -> Cell {
        self.cells[row + slot as usize]
    }

    /// The rows of the children of a container, last first. Any other cell must not ask.
    #[inline(always)]
    pub fn rows(&self, container: Cell) -> impl Iterator<Item = usize> + use<'a> {
        let facts = *self;
        let linked = |cell: Cell| Some(cell.row()).filter(|&row| row != 0);
        std::iter::successors(linked(container), move |&row| linked(facts.cell(row, LINK)))
    }

    /// A scalar as it is spelt, without a string's quotes.
    #[inline(always)]
    pub fn raw(&self, cell: Cell) -> &'a [u8] {
        &self.from(cell.start())[..cell.len()]
    }

    /// The key of a cell of kind `Text`.
    #[inline(always)]
    pub fn key(&self, cell: Cell) -> Key<'a> {
        Key::within(self.from(cell.start()), 0, cell.len())
    }

    /// A cell's whole value, parsed. It is null if the cell is absent or its container is malformed.
    pub fn tree(&self, cell: Cell) -> Value {
        match cell.kind() {
            Kind::Absent => Value::Null,
            Kind::Text | Kind::RoughText => text::to_str(self.raw(cell)).into(),
            Kind::Array | Kind::Object => {
                let mut parser = serde_json::Deserializer::from_slice(self.from(cell.start()));
                parser.disable_recursion_limit();
                Value::deserialize(&mut parser).unwrap_or_default()
            }
            _ => parse(self.raw(cell)).unwrap_or_default(),
        }
    }

    #[inline(always)]
    fn from(&self, start: usize) -> &'a [u8] {
        if start < self.json.len() { &self.json[start..] } else { &self.spill[start - self.json.len()..] }
    }
}
