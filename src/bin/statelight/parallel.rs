//! Judges one input on several threads, and prints in input order.
//!
//! Each thread in turn takes a batch from the input, and renders it to a page on its own. Whichever
//! finishes the oldest batch prints it, and the finished ones behind it.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::{Condvar, Mutex};
use std::thread;

use statelight::{Batch, Evaluator, Splitter};

use crate::output::{Output, Page};

const UNPOISONED: &str = "no thread panics with the lock";

pub struct Job<'a, P> {
    pub file: &'a str,
    pub output: Output,
    pub threads: usize,
    /// Writes a page and leaves it empty.
    pub print: P,
}

/// The pages that wait for their turn. The first is that of batch number `next`.
#[derive(Default)]
struct Queue {
    next: usize,
    pages: VecDeque<Option<Page>>,
    spare: Vec<Page>,
}

struct Shared<R> {
    /// With the number of its next batch.
    splitter: Mutex<(Splitter<R>, usize)>,
    queue: Mutex<Queue>,
    progressed: Condvar,
}

impl<P: Fn(&mut Page) + Sync> Job<'_, P> {
    pub fn run<R: Read + Send>(&self, evaluator: &mut Evaluator, splitter: Splitter<R>) {
        let shared = &Shared {
            splitter: Mutex::new((splitter, 0)),
            queue: Mutex::default(),
            progressed: Condvar::new(),
        };
        let model = evaluator.clone();
        thread::scope(|scope| {
            // One more thread starts with each batch, so a short input does not pay for them all.
            let mut unstarted = 1..self.threads;
            self.work(evaluator, shared, || {
                if unstarted.next().is_some() {
                    let mut evaluator = model.clone();
                    // Where the system refuses a thread, the others do its work.
                    let _ = thread::Builder::new()
                        .spawn_scoped(scope, move || self.work(&mut evaluator, shared, || ()));
                }
            });
        });
    }

    fn work<R: Read>(&self, evaluator: &mut Evaluator, shared: &Shared<R>, mut on_batch: impl FnMut()) {
        let _guard = ExitOnPanic;
        let mut batch = Batch::default();
        let mut page = Page::new(self.output);
        while let Some(number) = shared.take(&mut batch) {
            on_batch();
            while let Some(result) = batch.next(evaluator) {
                page.push(self.file, result);
            }
            page = self.commit(shared, number, page);
        }
    }

    /// Hands in the page of a batch, and gives an empty one.
    fn commit<R>(&self, shared: &Shared<R>, number: usize, page: Page) -> Page {
        // A thread that is far ahead waits, which bounds the memory.
        let is_far_ahead = |queue: &mut Queue| number - queue.next >= 2 * self.threads;
        let queue = shared.queue.lock().expect(UNPOISONED);
        let mut queue = shared.progressed.wait_while(queue, is_far_ahead).expect(UNPOISONED);
        let index = number - queue.next;
        let len = queue.pages.len().max(index + 1);
        queue.pages.resize_with(len, || None);
        queue.pages[index] = Some(page);
        while let Some(mut page) = queue.pages.front_mut().and_then(Option::take) {
            // The empty slot keeps the other threads from printing meanwhile, and they need not wait.
            drop(queue);
            (self.print)(&mut page);
            queue = shared.queue.lock().expect(UNPOISONED);
            queue.pages.pop_front();
            queue.next += 1;
            queue.spare.push(page);
            shared.progressed.notify_all();
        }
        queue.spare.pop().unwrap_or_else(|| Page::new(self.output))
    }
}

impl<R: Read> Shared<R> {
    /// Fills `batch`, and gives its number.
    fn take(&self, batch: &mut Batch) -> Option<usize> {
        let (splitter, count) = &mut *self.splitter.lock().expect(UNPOISONED);
        splitter.fill(batch).then(|| std::mem::replace(count, *count + 1))
    }
}

/// The other threads would wait for ever for the page of one that panicked.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::exit(101);
        }
    }
}
