//! Fills one resource's slots: first a walk for the fast lane, and then the jobs that it leaves for the slow lane.

use serde_json::Value;

use super::slots::{SPILL_START, parse};
use super::walk::Walk;
use super::{Cell, Fault, JsonCursor, RowId, Slots};
use crate::program::{ExtractionPlan, KEY_WIDTH, PlanNodeId};
use crate::scan::{Scanned, Simd};

const MAX_SLOW_BYTES: usize = 256 << 20;
const MAX_SLOW_VISITS: usize = 100_000_000;

impl Slots {
    /// Fills the slots from the object at the start of `input`.
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        input: JsonCursor<'_>,
        plan: &ExtractionPlan,
    ) -> Result<(), Fault> {
        self.reset(plan)?;
        let walk = Walk { simd, cursor: input, plan, base: 0 };
        let end = walk
            .value(self, &plan.target(PlanNodeId::ROOT), RowId::RESOURCE, input.token(0))
            .ok_or(self.fault)?;
        let len = input.scanned.json().len();
        if end != len && input.token(end).at != len {
            return Err(Fault::Malformed);
        }
        if self.jobs.is_empty() { Ok(()) } else { self.run_jobs(simd, input.scanned, plan) }
    }

    /// Fills the slots from what `without_repeats` made.
    #[cold]
    pub fn refill<S: Simd>(&mut self, simd: S, tidy: &Scanned, plan: &ExtractionPlan) -> Result<(), Fault> {
        self.reset(plan)?;
        self.walk_spilled(simd, tidy, plan, PlanNodeId::ROOT, RowId::RESOURCE)?;
        self.run_jobs(simd, tidy, plan)
    }

    /// Each path's results are written out as a JSON array, and walked as any other array is.
    #[inline(never)]
    fn run_jobs<S: Simd>(&mut self, simd: S, input: &Scanned, plan: &ExtractionPlan) -> Result<(), Fault> {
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
        plan: &ExtractionPlan,
        node: PlanNodeId,
        row: RowId,
    ) -> Result<(), Fault> {
        let base = SPILL_START + self.spill.len();
        if base + piece.json().len() >= Cell::REACH {
            return Err(Fault::PastLimit("what paths select from the resource passes the limit of 1 GiB"));
        }
        self.spill.extend_from_slice(piece.json());
        self.spill.extend_from_slice(&[0; KEY_WIDTH]);
        let cursor = JsonCursor::new(piece);
        let walk = Walk { simd, cursor, plan, base };
        walk.value(self, &plan.target(node), row, cursor.token(0)).map(drop).ok_or(self.fault)
    }
}

/// The same JSON, with only the last value of each repeated member.
pub fn without_repeats(json: &[u8]) -> Result<Vec<u8>, Fault> {
    Ok(parse(json)?.to_string().into_bytes())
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
