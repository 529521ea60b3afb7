//! Judges that outlast a request. Making one links its rules anew, which takes as long as judging a small push.

use std::ops::{Deref, DerefMut};

use parking_lot::Mutex;

use crate::live::{Judge, Tracker};

const MAX_IDLE: usize = 8;
/// A judge keeps room for the largest resource that it has seen, so one that may have seen more than this goes.
const MAX_RESOURCE: usize = 1 << 20;

#[derive(Default)]
pub struct Judges(Mutex<Vec<Judge>>);

/// It goes back when it is dropped.
pub struct LentJudge<'a> {
    judge: Option<Judge>,
    home: Option<&'a Judges>,
}

impl Judges {
    /// For resources that are stored. It must be prepared before use.
    pub fn lend(&self, tracker: &Tracker) -> LentJudge<'_> {
        let idle = self.0.lock().pop();
        let mut judge = idle.unwrap_or_else(|| Judge::new(tracker.rules()));
        judge.recorder.is_stored = true;
        LentJudge { judge: Some(judge), home: Some(self) }
    }
}

impl LentJudge<'_> {
    /// `None` is a record of unknown size.
    #[inline]
    pub fn note_size(&mut self, size: Option<usize>) {
        self.home = self.home.filter(|_| size.is_some_and(|size| size <= MAX_RESOURCE));
    }
}

impl Deref for LentJudge<'_> {
    type Target = Judge;

    fn deref(&self) -> &Judge {
        self.judge.as_ref().expect("it is there until the drop")
    }
}

impl DerefMut for LentJudge<'_> {
    fn deref_mut(&mut self) -> &mut Judge {
        self.judge.as_mut().expect("it is there until the drop")
    }
}

impl Drop for LentJudge<'_> {
    fn drop(&mut self) {
        if let Some(mut idle) = self.home.filter(|_| !std::thread::panicking()).map(|home| home.0.lock()) {
            let has_room = idle.len() < MAX_IDLE;
            idle.extend(self.judge.take_if(|_| has_room));
        }
    }
}
