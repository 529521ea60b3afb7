//! A batch of resources, into the store.

use std::io::Read;
use std::time::SystemTime;

use parking_lot::Mutex;
use serde::Serialize;

use super::service::Service;
use crate::live::store::{Update, WRITE_STEP};
use crate::live::{Judge, VerdictChange};
use crate::parallel::{self, BatchJob, FULL_PAGE};
use crate::{Batch, ErrorKind, Format, Paging};

/// The first bad records are described, and the rest counted.
const MAX_ERRORS: usize = 1000;

#[derive(Debug, Default, Serialize)]
pub struct Receipt {
    /// Deletions too.
    pub accepted: u64,
    pub rejected: u64,
    pub errors: Vec<BadRecord>,
    /// How many resources a push that replaces left out, and so removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed: Option<usize>,
    /// How many of `rejected` were good, and found no room.
    #[serde(skip)]
    pub without_room: u64,
    /// The body, once decompressed, went past its limit.
    #[serde(skip)]
    pub is_too_large: bool,
    #[serde(skip)]
    pub paging: Paging,
}

#[derive(Debug, Serialize)]
pub struct BadRecord {
    pub line: u64,
    pub error: String,
}

/// Records are stored in order as they arrive, so memory does not grow with the input.
pub fn push(service: &Service, cluster: &str, input: impl Read + Send, format: Format) -> Receipt {
    let limits = &service.limits;
    let job = Push { service, cluster, receipt: Mutex::default() };
    let splitter = service.tracker.rules().evaluator().set_max_input(limits.max_body).split(input, format);
    parallel::run(&job, limits.threads(), splitter);
    job.receipt.into_inner()
}

struct Push<'a> {
    service: &'a Service,
    cluster: &'a str,
    receipt: Mutex<Receipt>,
}

#[derive(Default)]
struct Updates {
    updates: Vec<Update>,
    /// The line of each update.
    lines: Vec<u64>,
    bad: Vec<BadRecord>,
    size: usize,
    is_too_large: bool,
    paging: Paging,
}

impl BatchJob for Push<'_> {
    type Scratch = Judge;
    type Page = Updates;

    fn new_scratch(&self) -> Judge {
        Judge::new(self.service.tracker.rules())
    }

    fn new_page(&self) -> Updates {
        Updates::default()
    }

    fn fill(&self, judge: &mut Judge, batch: &mut Batch, page: &mut Updates) -> bool {
        // A stream can outlast the rules and the moment that it began with.
        self.service.tracker.prepare(judge, SystemTime::now());
        while page.size < FULL_PAGE {
            let (line, update) = match &batch.next(&mut judge.evaluator) {
                Some(Ok(verdict)) => (verdict.line(), judge.recorder.update(self.cluster, verdict)),
                Some(Err(error)) => {
                    page.is_too_large |= error.kind() == ErrorKind::InputTooLarge;
                    (error.line(), Err(error.message().to_owned()))
                }
                None => {
                    page.paging.merge(batch.paging());
                    return false;
                }
            };
            match update {
                Ok(update) => {
                    page.size += update.size();
                    page.updates.push(update);
                    page.lines.push(line);
                }
                Err(error) => {
                    page.size += size_of::<BadRecord>() + error.len();
                    page.bad.push(BadRecord { line, error });
                }
            }
        }
        true
    }

    fn commit(&self, page: &mut Updates) {
        let bad = page.bad.len() as u64;
        let mut updates = page.updates.drain(..);
        let mut announce = |change: &VerdictChange| self.service.announce(change);
        for lines in page.lines.chunks(WRITE_STEP) {
            let step = updates.by_ref().take(lines.len());
            for index in self.service.tracker.commit(self.cluster, step, None, &mut announce) {
                page.bad.push(BadRecord { line: lines[index], error: self.service.why_full() });
            }
        }
        let without_room = page.bad.len() as u64 - bad;
        let accepted = page.lines.len() as u64 - without_room;
        self.service.counters.count_records("push", accepted, bad, without_room);

        let mut receipt = self.receipt.lock();
        receipt.accepted += accepted;
        receipt.rejected += bad + without_room;
        receipt.without_room += without_room;
        receipt.is_too_large |= page.is_too_large;
        receipt.paging.merge(&std::mem::take(&mut page.paging));
        page.bad.sort_by_key(|bad| bad.line);
        let room = MAX_ERRORS - receipt.errors.len();
        receipt.errors.extend(page.bad.drain(..).take(room));
        page.lines.clear();
        page.size = 0;
    }
}
