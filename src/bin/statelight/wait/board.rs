//! How each resource stands, and what else keeps a wait from passing.

use std::collections::BTreeMap;

use statelight::{Error, Verdict};

use super::goal::{Goal, Standing};
use crate::cluster::{Id, Observer, Plan, Selection};

struct Entry {
    standing: Standing,
    /// The state and its message.
    text: String,
}

pub struct Board<'a> {
    goal: &'a Goal,
    selection: &'a Selection,
    present: BTreeMap<Id, Entry>,
    /// Each resource that has failed, its state then, and whether that was its deletion.
    failures: Vec<(Id, String, bool)>,
    news: Vec<String>,
}

impl Observer for Board<'_> {
    fn judged(&mut self, id: &Id, verdict: Result<Verdict<'_>, Error>) {
        let is_deleted = verdict.as_ref().is_ok_and(Verdict::is_deleted);
        let entry = match verdict {
            Ok(verdict) => Entry::new(&verdict, self.goal.standing(&verdict)),
            Err(error) => {
                Entry { standing: Standing::Pending, text: format!("cannot be judged: {}", error.message()) }
            }
        };
        if self.present.get(id).is_none_or(|earlier| earlier.text != entry.text) {
            self.news.push(format!("{id}: {}", entry.text));
        }
        if entry.standing == Standing::Failed {
            self.failures.push((id.clone(), entry.text.clone(), is_deleted));
        }
        if is_deleted {
            self.present.remove(id);
        } else {
            self.present.insert(id.clone(), entry);
        }
    }
}

impl Entry {
    fn new(verdict: &Verdict<'_>, standing: Standing) -> Self {
        let state = verdict.state();
        let text = match (standing, verdict.message().as_deref().map(str::trim)) {
            (Standing::Stale(observed, current), _) => {
                format!("the status ({state}) is of generation {observed}, and the spec is at {current}")
            }
            (_, None | Some("")) => state.to_owned(),
            (_, Some(message)) => format!("{state}: {message}"),
        };
        Self { standing, text }
    }
}

impl<'a> Board<'a> {
    pub fn new(goal: &'a Goal, selection: &'a Selection) -> Self {
        Self { goal, selection, present: BTreeMap::new(), failures: Vec::new(), news: Vec::new() }
    }

    pub fn absorb(&mut self, other: Board<'_>) {
        self.present.extend(other.present);
        self.failures.extend(other.failures);
    }

    /// A line for each change since the last call.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// How many resources are as wanted, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        (self.present.values().filter(|entry| entry.standing == Standing::Met).count(), self.present.len())
    }

    /// The first failure since the last call. A deleted resource that was not named has only left the selection.
    pub fn failure(&mut self, plan: &Plan) -> Option<String> {
        let is_named =
            |id: &Id| plan.sources.iter().any(|source| Id::named_by(source).any(|named| named == *id));
        let (id, text, _) =
            self.failures.drain(..).find(|(id, _, is_deleted)| !is_deleted || is_named(id))?;
        Some(format!("{id} is {text}"))
    }

    /// A line for each resource that is there and not as wanted.
    pub fn shortfalls(&self) -> impl Iterator<Item = String> {
        let unmet = self.present.iter().filter(|(_, entry)| entry.standing != Standing::Met);
        unmet.map(|(id, entry)| format!("{id}: {}", entry.text))
    }

    /// A line for each thing that should be there and is not, or that nobody can tell of.
    pub fn absences(&self, plan: &Plan) -> Vec<String> {
        let must_exist = !self.goal.wants_deletion();
        let missing = plan.missing.iter().filter(|missing| must_exist || missing.doubt.is_some());
        let mut lines: Vec<_> = missing.map(ToString::to_string).collect();
        let unavailable = plan.unavailable.iter();
        lines.extend(
            unavailable
                .map(|(api, why)| format!("{api} is unavailable and may have kinds of the category: {why}")),
        );
        if must_exist {
            let named = plan.sources.iter().flat_map(|source| Id::named_by(source));
            lines.extend(
                named.filter(|id| !self.present.contains_key(id)).map(|id| format!("{id}: not found")),
            );
            let unnamed: Vec<_> = plan.sources.iter().filter(|source| source.names.is_empty()).collect();
            let has_match = self.present.keys().any(|id| unnamed.iter().any(|source| id.is_of(&source.kind)));
            if !unnamed.is_empty() && !has_match {
                lines.push(format!("no resource matches {}", self.selection.place()));
            }
        }
        lines
    }
}
