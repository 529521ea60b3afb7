//! The rows of one resource, and the slow lane that adds to them.

use serde::Deserialize;
use serde_json::Value;

use super::walk::Walk;
use super::{Cell, Cursor, Kind, RowId, text};
use crate::program::{KEY_WIDTH, LINK, NodeId, Plan, ScopeId, Slot};
use crate::scan::{Scanned, Simd};

/// Where the positions of spilled text start. The input is shorter than this.
const SPILL_START: usize = Cell::REACH / 2;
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
    /// JSON that is not in the input, padded.
    spill: Vec<u8>,
    pub(super) jobs: Vec<Job>,
    /// The keys of the objects whose members are being made into rows.
    pub(super) key_hashes: Vec<u64>,
    pub(super) scratch: Vec<u8>,
    fault: Fault,
}

/// A value whose node has paths in the slow lane.
#[derive(Clone)]
pub(super) struct Job {
    pub node: NodeId,
    pub row: RowId,
    pub start: usize,
    pub len: usize,
}

impl Slots {
    /// Fills the slots from the object at the start of `input`.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, input: Cursor<'_>, plan: &Plan) -> Result<(), Fault> {
        self.reset(plan)?;
        let walk = Walk { simd, cursor: input, plan, base: 0 };
        let end = walk
            .value(self, &plan.target(NodeId::ROOT), RowId::RESOURCE, input.token(0))
            .ok_or(self.fault)?;
        let len = input.scanned.json().len();
        if end != len && input.token(end).at != len {
            return Err(Fault::Malformed);
        }
        if self.jobs.is_empty() { Ok(()) } else { self.run_jobs(simd, input.scanned, plan) }
    }

    /// Fills the slots from what `without_repeats` made.
    #[cold]
    pub fn refill<S: Simd>(&mut self, simd: S, tidy: &Scanned, plan: &Plan) -> Result<(), Fault> {
        self.reset(plan)?;
        self.walk_spilled(simd, tidy, plan, NodeId::ROOT, RowId::RESOURCE)?;
        self.run_jobs(simd, tidy, plan)
    }

    #[inline(always)]
    pub fn facts<'a>(&'a self, input: &'a Scanned) -> Facts<'a> {
        Facts { input: input.padded_text(), spill: &self.spill, cells: &self.cells }
    }

    #[inline(always)]
    fn reset(&mut self, plan: &Plan) -> Result<(), Fault> {
        self.cells[..self.used].fill(Cell::default());
        self.used = 0;
        self.spill.clear();
        self.jobs.clear();
        self.key_hashes.clear();
        self.fault = Fault::Malformed;
        self.add_row(plan.widths[ScopeId::RESOURCE]).map(drop).ok_or(self.fault)
    }

    #[inline(always)]
    pub(super) fn add_row(&mut self, width: u32) -> Option<RowId> {
        let row = self.used;
        let end = row + width as usize;
        if end > self.cells.len() {
            self.grow(end)?;
        }
        self.used = end;
        Some(RowId(row))
    }

    #[cold]
    fn grow(&mut self, cells: usize) -> Option<usize> {
        let len = cells.next_power_of_two();
        if len > MAX_CELLS {
            return self
                .fail(Fault::PastLimit("the values that the rules read pass the limit of 1 GiB of slots"));
        }
        if self.cells.try_reserve_exact(len - self.cells.len()).is_err() {
            return self
                .fail(Fault::PastLimit("there is not enough memory for the values that the rules read"));
        }
        self.cells.resize(len, Cell::default());
        Some(len)
    }

    #[cold]
    pub(super) fn fail<T>(&mut self, fault: Fault) -> Option<T> {
        self.fault = fault;
        None
    }

    /// Each path's results are written out as a JSON array, and walked as any other array is.
    #[inline(never)]
    fn run_jobs<S: Simd>(&mut self, simd: S, input: &Scanned, plan: &Plan) -> Result<(), Fault> {
        let mut piece = Scanned::default();
        let mut bytes_left = MAX_SLOW_BYTES;
        while let Some(job) = self.jobs.pop() {
            let tree = parse(&self.facts(input).text_from(job.start)[..job.len])?;
            for (path, results) in &plan.node(job.node).slow {
                let nodes = path.select(&tree, MAX_SLOW_VISITS);
                let nodes = nodes
                    .ok_or(Fault::PastLimit("a path visits more than the limit of 100 million nodes"))?;
                piece.scan(simd, &write_array(&nodes, &mut bytes_left)?);
                self.walk_spilled(simd, &piece, plan, *results, job.row)?;
            }
        }
        Ok(())
    }

    fn walk_spilled<S: Simd>(
        &mut self,
        simd: S,
        piece: &Scanned,
        plan: &Plan,
        node: NodeId,
        row: RowId,
    ) -> Result<(), Fault> {
        let base = SPILL_START + self.spill.len();
        if base + piece.json().len() >= Cell::REACH {
            return Err(Fault::PastLimit("what paths select from the resource passes the limit of 1 GiB"));
        }
        self.spill.extend_from_slice(piece.json());
        self.spill.extend_from_slice(&[0; KEY_WIDTH]);
        let cursor = Cursor::new(piece);
        let walk = Walk { simd, cursor, plan, base };
        walk.value(self, &plan.target(node), row, cursor.token(0)).map(drop).ok_or(self.fault)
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
    input: &'a [u8],
    spill: &'a Vec<u8>,
    cells: &'a [Cell],
}

impl<'a> Facts<'a> {
    #[inline(always)]
    pub fn cell(&self, row: RowId, slot: Slot) -> Cell {
        self.cells[row.position(slot)]
    }

    /// The rows of the children of a container, last first. Any other cell must not ask.
    #[inline(always)]
    pub fn rows(&self, container: Cell) -> impl Iterator<Item = RowId> + use<'a> {
        let facts = *self;
        let linked = |cell: Cell| Some(cell.row()).filter(|&row| row != RowId::NONE);
        std::iter::successors(linked(container), move |&row| linked(facts.cell(row, LINK)))
    }

    /// A scalar as it is spelt, without a string's quotes.
    #[inline(always)]
    pub fn raw(&self, cell: Cell) -> &'a [u8] {
        &self.text_from(cell.start())[..cell.len()]
    }

    /// A cell's whole value, parsed. It is null if the cell is absent or its container is malformed.
    pub fn tree(&self, cell: Cell) -> Value {
        match cell.kind() {
            Kind::Absent => Value::Null,
            Kind::Text | Kind::RoughText => text::to_str(self.raw(cell)).into(),
            Kind::Array | Kind::Object => {
                let mut parser = serde_json::Deserializer::from_slice(self.text_from(cell.start()));
                parser.disable_recursion_limit();
                Value::deserialize(&mut parser).unwrap_or_default()
            }
            _ => parse(self.raw(cell)).unwrap_or_default(),
        }
    }

    /// The padded text from a cell's start on.
    #[inline(always)]
    pub fn text_from(&self, start: usize) -> &'a [u8] {
        if start < SPILL_START { &self.input[start..] } else { &self.spill[start - SPILL_START..] }
    }
}
