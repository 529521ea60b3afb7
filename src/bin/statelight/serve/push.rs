//! A batch of resources, into the store.

use std::io::Read;
use std::sync::Arc;

use serde::Serialize;
use statelight::Format;

use super::judge::{Edition, Recorder};
use super::store::{Store, Update, WRITE_STEP};

/// The first bad records are described, and the rest counted.
const MAX_ERRORS: usize = 1000;

#[derive(Debug, Default, Serialize)]
pub struct Receipt {
    /// Deletions too.
    pub accepted: u64,
    pub rejected: u64,
    pub errors: Vec<BadRecord>,
    /// How many of `rejected` were good, and found no room.
    #[serde(skip)]
    pub without_room: u64,
}

#[derive(Debug, Serialize)]
pub struct BadRecord {
    pub line: u64,
    pub error: String,
}

impl Receipt {
    fn reject(&mut self, line: u64, error: impl ToString) {
        self.rejected += 1;
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(BadRecord { line, error: error.to_string() });
        }
    }
}

/// Records are stored as they arrive, so memory does not grow with the batch.
pub fn push(
    store: &Store,
    edition: Arc<Edition>,
    cluster: &str,
    input: impl Read,
    format: Format,
) -> Receipt {
    let mut evaluator = edition.evaluator();
    let mut recorder = Recorder::new(edition, cluster);
    let mut reader = evaluator.read_as(input, format);
    let mut batch = Batch { store, updates: Vec::new(), lines: Vec::new(), receipt: Receipt::default() };
    while reader.wait() {
        while let Some(result) = reader.next_ready() {
            match result.map(|verdict| recorder.update(&verdict)) {
                Ok(Ok(update)) => batch.add(reader.line(), update),
                Ok(Err(cause)) => batch.receipt.reject(reader.line(), cause),
                Err(error) => batch.receipt.reject(error.line(), error.message()),
            }
        }
        batch.flush();
    }
    batch.receipt.errors.sort_by_key(|bad| bad.line);
    batch.receipt
}

struct Batch<'a> {
    store: &'a Store,
    updates: Vec<Update>,
    lines: Vec<u64>,
    receipt: Receipt,
}

impl Batch<'_> {
    fn add(&mut self, line: u64, update: Update) {
        self.updates.push(update);
        self.lines.push(line);
        if self.updates.len() == WRITE_STEP {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let refused = self.store.apply(self.updates.drain(..));
        self.receipt.accepted += (self.lines.len() - refused.len()) as u64;
        self.receipt.without_room += refused.len() as u64;
        refused.into_iter().for_each(|(index, full)| self.receipt.reject(self.lines[index], full));
        self.lines.clear();
    }
}
