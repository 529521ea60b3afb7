//! What a wait has seen of each resource.

use std::collections::BTreeMap;
use std::rc::Rc;

use statelight::{Error, Evaluator, Verdict};

use super::claim::Demand;
use super::goal::{Goal, Standing};
use super::sighting::{Sighting, is_job};
use crate::cluster::{Id, Observer};

#[derive(Clone)]
pub struct Entry {
    /// `None` once it is gone.
    pub(super) now: Option<Rc<Sighting>>,
    /// The last that was seen of it. For a Job or hook that is being deleted, this is judged as if it were not,
    /// since Terminating would hide how it ended.
    pub(super) last: Rc<Sighting>,
}

pub struct Board<'a> {
    pub(super) goal: &'a Goal,
    evaluator: Evaluator,
    pub(super) entries: BTreeMap<Id, Entry>,
    /// Failures and deletions that have not been reviewed. They count even if the resource has changed since.
    pub(super) setbacks: Vec<(Id, Entry)>,
    /// What was last found out about each claim that may be waiting for a first consumer.
    pub demands: BTreeMap<Id, Demand>,
    news: Vec<String>,
}

impl Observer for Board<'_> {
    fn judged(&mut self, id: &Id, verdict: Result<Verdict<'_>, Error>) {
        let mut entry = self.entry(id, verdict);
        let earlier = self.entries.get(id);
        // A deletion may come with no last state, or with that of a namesake which has been replaced since.
        if let Some(earlier) =
            earlier.filter(|earlier| entry.now.is_none() && earlier.last.uid != entry.last.uid)
        {
            entry.last = earlier.last.clone();
        }
        if earlier.is_none_or(|earlier| earlier.text() != entry.text()) {
            self.news.push(format!("{id}: {}", entry.text()));
        }
        if entry.now.as_ref().is_none_or(|now| now.standing == Standing::Failed) {
            self.setbacks.push((id.clone(), entry.clone()));
        }
        self.entries.insert(id.clone(), entry);
    }
}

impl Entry {
    fn text(&self) -> &str {
        self.now.as_ref().map_or("Deleted", |now| &now.text)
    }
}

impl<'a> Board<'a> {
    pub fn new(goal: &'a Goal, evaluator: Evaluator) -> Self {
        let (entries, setbacks, demands, news) = Default::default();
        Self { goal, evaluator, entries, setbacks, demands, news }
    }

    /// What a verdict tells. The board does not change.
    pub fn entry(&self, id: &Id, verdict: Result<Verdict<'_>, Error>) -> Entry {
        let verdict = match verdict {
            Ok(verdict) => verdict,
            Err(error) => {
                let last = Rc::new(Sighting::unjudged(id, error.message()));
                return Entry { now: Some(last.clone()), last };
            }
        };
        let seen = Rc::new(Sighting::of(id, &verdict, self.goal, &self.evaluator));
        let is_leaving = verdict.is_deleted() || verdict.state() == "Terminating";
        let last = if is_leaving && runs_once(id, &seen) {
            let mark = ["metadata", "deletionTimestamp"];
            Rc::new(Sighting::without(mark, id, verdict.resource(), self.goal, &self.evaluator))
        } else {
            seen.clone()
        };
        Entry { now: Some(seen).filter(|_| !verdict.is_deleted()), last }
    }

    /// A board of a fresh read, on which all else that this one has seen is gone. This one learns of the
    /// Jobs and hooks in the read, since its watches may never tell of them.
    pub fn afresh(&mut self, read: impl IntoIterator<Item = (Id, Entry)>) -> Self {
        let gone = |entry: &Entry| Entry { now: None, last: entry.last.clone() };
        let mut fresh = Self::new(self.goal, self.evaluator.clone());
        fresh.entries = self.entries.iter().map(|(id, entry)| (id.clone(), gone(entry))).collect();
        for (id, entry) in read {
            if runs_once(&id, &entry.last) {
                self.entries.entry(id.clone()).or_insert_with(|| gone(&entry)).last = entry.last.clone();
            }
            fresh.entries.insert(id, entry);
        }
        fresh
    }

    /// A line for each change since the last call.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }
}

/// Whether it may be removed because it has done its work.
fn runs_once(id: &Id, sighting: &Sighting) -> bool {
    is_job(id) || sighting.hook.is_some()
}
