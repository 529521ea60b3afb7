//! One input in batches, for threads to judge.

use std::collections::VecDeque;
use std::io::Read;

use super::format::Format;
use super::json::{Framer, last_fence};
use super::judge::PieceJudge;
use super::paging::Paging;
use super::piece::Piece;
use super::stream::PieceStream;
use crate::error::Error;
use crate::{Evaluator, Verdict};

/// Large enough that taking turns at the input costs little, and small enough for one core's cache.
const READ_SIZE: usize = 256 << 10;

impl Evaluator {
    /// Cuts `input` into batches that threads can judge. Taken in order, the batches give just what
    /// [`read_as`](Self::read_as) gives.
    ///
    /// ```
    /// use statelight::{Batch, Format, Rules};
    ///
    /// let rules = Rules::compile("resourceStatus: {states: {Online: {.up: True}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let mut splitter = evaluator.split(&b"{\"up\": true}\n{\"up\": false}\n"[..], Format::Detect);
    /// let mut batch = Batch::default();
    /// let mut states = Vec::new();
    /// while splitter.fill(&mut batch) {
    ///     // Any thread can do this part, with a clone of the evaluator.
    ///     while let Some(verdict) = batch.next(&mut evaluator) {
    ///         states.push(verdict?.state().to_owned());
    ///     }
    /// }
    /// assert_eq!(states, ["Online", "Unknown"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn split<R: Read>(&self, input: R, format: Format) -> Splitter<R> {
        Splitter { stream: PieceStream::new(input, format, self, READ_SIZE) }
    }
}

/// Cuts one input into [`Batch`]es. [`Evaluator::split`] makes one.
///
/// ```
/// use std::sync::Mutex;
///
/// use statelight::{Batch, Format, Rules};
///
/// let (rules, input) = (Rules::builtin(), "{}\n".repeat(10_000));
/// let splitter = Mutex::new(rules.evaluator().split(input.as_bytes(), Format::Json));
/// let work = || {
///     let (mut evaluator, mut batch, mut count) = (rules.evaluator(), Batch::default(), 0);
///     while splitter.lock().unwrap().fill(&mut batch) {
///         while let Some(verdict) = batch.next(&mut evaluator) {
///             count += usize::from(verdict.is_ok());
///         }
///     }
///     count
/// };
/// let count = std::thread::scope(|scope| {
///     let other = scope.spawn(work);
///     work() + other.join().unwrap()
/// });
/// assert_eq!(count, 10_000);
/// ```
pub struct Splitter<R> {
    stream: PieceStream<R>,
}

impl<R: Read> Splitter<R> {
    /// Replaces what `batch` holds with the next records. Blocks only until there is one, and gives
    /// false at the end of the input.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut splitter = evaluator.split(&b"{}\n"[..], statelight::Format::Json);
    /// let mut batch = statelight::Batch::default();
    /// assert!(splitter.fill(&mut batch));
    /// assert!(!splitter.fill(&mut batch));
    /// ```
    pub fn fill(&mut self, batch: &mut Batch) -> bool {
        batch.parts.clear();
        batch.judge.clear();
        // Reading into the batch's own buffer keeps that in the cache of the core that judges it.
        self.stream.trade(&mut batch.bytes);
        while batch.parts.is_empty() && self.stream.read() {
            self.cut(&mut batch.parts);
        }
        self.stream.trade(&mut batch.bytes);
        !batch.parts.is_empty()
    }

    fn cut(&mut self, parts: &mut VecDeque<Part>) {
        let mut has_split = false;
        loop {
            if let Some((framer, bytes)) =
                self.stream.framer().filter(|(framer, _)| !has_split && framer.is_idle())
            {
                has_split = true;
                if let Some(len) = last_fence(framer.cursor.rest(bytes)) {
                    let end = framer.cursor.at + len;
                    parts.push_back(Part::Run(Box::new(framer.split_off(bytes, end)), end));
                }
            }
            let Some(piece) = self.stream.next() else { return };
            parts.push_back(Part::Piece(piece));
        }
    }
}

/// Some records of an input, in order. [`Splitter::fill`] fills one, and reuses its memory.
///
/// ```
/// # let mut evaluator = statelight::Rules::builtin().evaluator();
/// let mut batch = statelight::Batch::default();
/// assert!(batch.next(&mut evaluator).is_none(), "a new batch is empty");
/// ```
#[derive(Default)]
pub struct Batch {
    bytes: Vec<u8>,
    parts: VecDeque<Part>,
    judge: PieceJudge,
}

enum Part {
    Piece(Piece),
    /// JSON up to a fence, which the splitter did not have to read.
    Run(Box<Framer>, usize),
}

impl Batch {
    /// The next verdict or error, or `None` at the end of the batch.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut splitter = evaluator.split(&b"{}\n"[..], statelight::Format::Json);
    /// let mut batch = statelight::Batch::default();
    /// splitter.fill(&mut batch);
    /// assert_eq!(batch.next(&mut evaluator).unwrap()?.line(), 1);
    /// assert!(batch.next(&mut evaluator).is_none());
    /// # Ok::<(), statelight::Error>(())
    /// ```
    #[inline]
    pub fn next<'a>(&'a mut self, evaluator: &'a mut Evaluator) -> Option<Result<Verdict<'a>, Error>> {
        let outcome = loop {
            if let Some(outcome) = self.judge.resume(evaluator, &self.bytes) {
                break outcome;
            }
            match self.parts.pop_front()? {
                Part::Run(framer, end) => self.judge.push_run(framer, end),
                Part::Piece(piece) => {
                    if let Some(outcome) = self.judge.take(evaluator, &self.bytes, piece) {
                        break outcome;
                    }
                }
            }
        };
        Some(outcome.map(|judged| self.judge.verdict(evaluator, &self.bytes, judged)))
    }

    /// The lists that ended in this batch, once [`next`](Self::next) has given `None`.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut splitter = evaluator.split(&b"[{}]\n"[..], statelight::Format::Json);
    /// let mut batch = statelight::Batch::default();
    /// splitter.fill(&mut batch);
    /// while batch.next(&mut evaluator).is_some() {}
    /// assert_eq!(batch.paging().lists(), 1);
    /// ```
    pub fn paging(&self) -> &Paging {
        &self.judge.paging
    }
}
