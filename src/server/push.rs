//! A batch of resources, into the store.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::time::SystemTime;

use parking_lot::Mutex;
use serde::Serialize;

use super::archive::entry;
use super::judges::LentJudge;
use super::service::Service;
use crate::live::store::{Update, WRITE_STEP};
use crate::live::{Judge, Rejection, Sender};
use crate::parallel::{self, BatchJob, FULL_PAGE};
use crate::{Batch, ErrorKind, Format, Paging};

/// The first bad records are described, and the rest counted.
const MAX_ERRORS: usize = 1000;

#[derive(Debug, Default, Serialize)]
pub struct Receipt {
    /// Deletions too.
    pub accepted: u64,
    /// How many of `accepted` changed nothing, since what is held is later.
    #[serde(skip_serializing_if = "is_zero")]
    pub older: u64,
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

impl Receipt {
    /// Some that were counted as accepted have found no room after all.
    pub fn leave_out(&mut self, count: u64) {
        self.accepted -= count;
        self.rejected += count;
        self.without_room += count;
    }
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// Why no more of a body can be taken.
pub enum Halt {
    Rejected(Rejection),
    Unwritable(String),
}

/// Records are taken in order as they arrive, so memory does not grow with the input. The caller saves the last ones.
pub fn push(
    service: &Service,
    (cluster, sender): (&str, &Sender),
    input: impl Read + Send,
    format: Format,
) -> Result<Receipt, Halt> {
    let limits = &service.limits;
    let job = Push { service, cluster, sender, receipt: Mutex::default(), halt: OnceLock::new() };
    let input = UntilHalt { input, halt: &job.halt };
    let splitter = service.tracker.rules().evaluator().set_max_input(limits.max_body).split(input, format);
    parallel::run(&job, limits.threads(), splitter);
    job.halt.into_inner().map_or(Ok(job.receipt.into_inner()), Err)
}

struct UntilHalt<'a, R> {
    input: R,
    halt: &'a OnceLock<Halt>,
}

impl<R: Read> Read for UntilHalt<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.halt.get().is_some() { Ok(0) } else { self.input.read(buffer) }
    }
}

struct Push<'a> {
    service: &'a Service,
    cluster: &'a str,
    sender: &'a Sender,
    receipt: Mutex<Receipt>,
    halt: OnceLock<Halt>,
}

#[derive(Default)]
struct Updates {
    /// Each with the size of its part of `entries`.
    updates: Vec<(Update, usize)>,
    entries: Vec<u8>,
    /// The line of each update.
    lines: Vec<u64>,
    bad: Vec<BadRecord>,
    size: usize,
    is_too_large: bool,
    paging: Paging,
}

impl<'a> BatchJob for Push<'a> {
    type Scratch = LentJudge<'a>;
    type Page = Updates;

    fn new_scratch(&self) -> LentJudge<'a> {
        self.service.judges.lend(&self.service.tracker)
    }

    fn new_page(&self) -> Updates {
        Updates::default()
    }

    fn fill(&self, lent: &mut LentJudge<'a>, batch: &mut Batch, page: &mut Updates) -> bool {
        // A stream can outlast the rules and the moment that it began with.
        self.service.tracker.prepare(lent, SystemTime::now());
        // Here, and not in `commit`, another thread can store its records meanwhile.
        if let Err(cause) = self.service.archive.keep_up(&self.service.tracker) {
            let _ = self.halt.set(Halt::Unwritable(cause));
        }
        while page.size < FULL_PAGE {
            let (judge, mut size): (&mut Judge, _) = (lent, None);
            let (line, update) = match &batch.next(&mut judge.evaluator) {
                Some(Ok(verdict)) => {
                    size = Some(verdict.resource().len());
                    let (start, mut update) =
                        (page.entries.len(), judge.recorder.update(self.cluster, verdict));
                    update.iter_mut().for_each(|update| entry::write(update, verdict, &mut page.entries));
                    (verdict.line(), update.map(|update| (update, page.entries.len() - start)))
                }
                Some(Err(error)) => {
                    page.is_too_large |= error.kind() == ErrorKind::InputTooLarge;
                    (error.line(), Err(error.message().to_owned()))
                }
                None => {
                    page.paging.merge(batch.paging());
                    return false;
                }
            };
            lent.note_size(size);
            match update {
                Ok(update) => {
                    page.size += update.0.size() + update.1;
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
        if self.halt.get().is_none()
            && let Err(halt) = self.take(page)
        {
            let _ = self.halt.set(halt);
        }
        page.updates.clear();
        page.entries.clear();
        page.lines.clear();
        page.bad.clear();
        page.size = 0;
    }
}

impl Push<'_> {
    fn take(&self, page: &mut Updates) -> Result<(), Halt> {
        let Service { tracker, counters, .. } = self.service;
        let (bad, mut older) = (page.bad.len() as u64, 0);
        // The cause is stored, so it leaves out the error, which may quote a Secret.
        if let Some(BadRecord { line, .. }) = page.bad.first() {
            tracker.note_gap(self.cluster, self.sender, &format!("the record on line {line} is bad"));
        }
        let mut entries = &page.entries[..];
        let mut updates = page
            .updates
            .drain(..)
            .map(|(update, size)| (update, entries.split_off(..size).expect("it was written")));
        for lines in page.lines.chunks(WRITE_STEP) {
            let step = updates.by_ref().take(lines.len());
            let committed =
                tracker.commit((self.cluster, self.sender), step, (SystemTime::now(), None), &mut ());
            let committed = committed.map_err(Halt::Rejected)?;
            let refusal = |index: usize| BadRecord { line: lines[index], error: self.service.why_full() };
            page.bad.extend(committed.refused.into_iter().map(refusal));
            older += committed.older as u64;
        }
        let without_room = page.bad.len() as u64 - bad;
        let accepted = page.lines.len() as u64 - without_room;
        counters.count_records("push", accepted, bad, without_room);
        counters.older.inc_by(older);

        let mut receipt = self.receipt.lock();
        receipt.accepted += accepted;
        receipt.older += older;
        receipt.rejected += bad + without_room;
        receipt.without_room += without_room;
        receipt.is_too_large |= page.is_too_large;
        receipt.paging.merge(&std::mem::take(&mut page.paging));
        page.bad.sort_by_key(|bad| bad.line);
        let room = MAX_ERRORS - receipt.errors.len();
        receipt.errors.extend(page.bad.drain(..).take(room));
        Ok(())
    }
}
