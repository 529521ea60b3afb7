//! How the watch of a cluster is going, in the form that a pusher sends and the server shows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{FeedHealth, Health};
use crate::syntax::ast::api_group;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KindName {
    pub group: String,
    pub kind: String,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct WatchReport {
    pub ready: bool,
    /// Why the cluster does not answer.
    pub error: Option<String>,
    /// Whether the kinds were asked for by name.
    pub named: bool,
    /// Whether any kind at all may be missing, as before the first plan.
    pub in_doubt: bool,
    /// The kinds that are being followed.
    pub current: Vec<KindName>,
    /// Those whose first list is under way.
    pub listing: Vec<KindName>,
    pub problems: Vec<Problem>,
    /// The API groups that are down.
    pub unavailable: Vec<String>,
    pub gaps: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    #[serde(flatten)]
    pub name: KindName,
    pub cause: ProblemCause,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemCause {
    Lost,
    Forbidden,
    /// Some of its resources found no room.
    Incomplete,
}

impl Health {
    /// A kind that is followed in several feeds has the worst health of them.
    pub(crate) fn by_kind(&self) -> BTreeMap<KindName, &FeedHealth> {
        let mut feeds = Vec::from_iter(&self.feeds);
        feeds.sort_by_key(|(_, state)| {
            (state.failure().is_some(), self.is_stale(state), *state != FeedHealth::Current)
        });
        feeds.into_iter().map(|(feed, state)| (feed.kind.name(), state)).collect()
    }

    pub(crate) fn report(&self) -> WatchReport {
        let plan = self.plan.as_deref();
        let unavailable =
            plan.iter().flat_map(|plan| &plan.unavailable).filter(|(_, why)| !why.is_forbidden());
        let mut report = WatchReport {
            ready: self.is_ready,
            error: self.unreachable.as_ref().map(ToString::to_string),
            named: plan.is_some_and(|plan| !plan.is_of_every_kind),
            in_doubt: plan.is_none_or(|plan| plan.missing.iter().any(|missing| missing.is_in_doubt)),
            unavailable: unavailable.map(|(api, _)| api_group(api).to_owned()).collect(),
            gaps: self.gaps(),
            ..WatchReport::default()
        };
        for (name, health) in self.by_kind() {
            match health {
                FeedHealth::Current => report.current.push(name),
                FeedHealth::Listing => report.listing.push(name),
                FeedHealth::ShortOfRoom => {
                    let message = "the limit on resources is reached (--max-resources)".to_owned();
                    report.problems.push(Problem { name, cause: ProblemCause::Incomplete, message });
                }
                FeedHealth::Failing(failure) | FeedHealth::Lost(failure) => {
                    let cause =
                        if failure.is_forbidden() { ProblemCause::Forbidden } else { ProblemCause::Lost };
                    report.problems.push(Problem { name, cause, message: failure.to_string() });
                }
            }
        }
        report
    }
}

impl WatchReport {
    /// Whether the watch should see a kind, and may not. A forbidden one counts if it was named, or once `readable`.
    pub fn misses(&self, name: &KindName, readable: &BTreeSet<KindName>) -> bool {
        let counts =
            |it: &Problem| it.cause != ProblemCause::Forbidden || self.named || readable.contains(name);
        self.in_doubt
            || self.listing.contains(name)
            || self.unavailable.contains(&name.group)
            || self.problems.iter().any(|problem| problem.name == *name && counts(problem))
    }

    /// The kinds that were followed, or could not be, and are not now.
    pub fn lost(&self) -> Vec<KindName> {
        let problems =
            self.problems.iter().filter(|it| it.cause != ProblemCause::Incomplete || self.error.is_some());
        let current = self.current.iter().filter(|_| self.error.is_some());
        let mut kinds = Vec::from_iter(problems.map(|it| &it.name).chain(current).cloned());
        kinds.sort();
        kinds
    }
}
