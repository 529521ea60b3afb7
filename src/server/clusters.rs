//! How each cluster stands, for `/v1/status` and the metrics.

use std::time::SystemTime;

use serde::{Serialize, Serializer};

use super::service::Service;
use crate::live::ledger::{Ledger, Pusher};
use crate::live::{Health, Problem, ProblemCause, WatchReport};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub name: String,
    /// `watch`, `pusher` or `push`.
    source: &'static str,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    pub last_seen: Option<SystemTime>,
    pub stale: bool,
    pub incomplete: bool,
    /// Why it is stale, or may lack resources of any kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watch: Option<WatchStanding>,
}

/// Of the server's own watch, or of a pusher's.
#[derive(Serialize)]
pub struct WatchStanding {
    cluster: String,
    ready: bool,
    kinds: usize,
    problems: Vec<Problem>,
    gaps: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Standing {
    pub fn is_watched(&self) -> bool {
        self.source == "watch"
    }

    fn of_pushed(cluster: &str, ledger: &Ledger) -> Self {
        let left_out = || {
            ledger.lasting.misses.left_out().next().map(|_| "some resources found no room (--max-resources)")
        };
        Self {
            name: cluster.to_owned(),
            source: if ledger.lasting.has_pusher { "pusher" } else { "push" },
            last_seen: ledger.lasting.last_seen,
            stale: ledger.why_stale().is_some(),
            incomplete: false,
            cause: ledger.why_stale().or(ledger.why_incomplete()).or_else(left_out).map(String::from),
            watch: (ledger.pusher.as_ref())
                .map(|Pusher { report, kinds, .. }| WatchStanding::new(cluster, report.clone(), *kinds)),
        }
    }

    fn of_watched(cluster: &str, health: &Health, last_seen: Option<SystemTime>) -> Self {
        let report = health.report();
        Self {
            name: cluster.to_owned(),
            source: "watch",
            last_seen,
            stale: report.error.is_some(),
            incomplete: false,
            cause: report.error.clone(),
            watch: Some(WatchStanding::new(cluster, report, health.by_kind().len())),
        }
    }
}

impl WatchStanding {
    fn new(
        cluster: &str,
        WatchReport { ready, problems, gaps, error, .. }: WatchReport,
        kinds: usize,
    ) -> Self {
        Self { cluster: cluster.to_owned(), ready, kinds, problems, gaps, error }
    }
}

/// In the order of their names.
pub fn standings(service: &Service) -> Vec<Standing> {
    let (tracker, doubts) = (&service.tracker, service.tracker.doubts());
    let mut all = tracker.pushed_clusters(|cluster, ledger| Some(Standing::of_pushed(cluster, ledger)));
    for (cluster, last_seen) in service.watched.read().iter() {
        all.push(Standing::of_watched(cluster, &tracker.health(cluster), *last_seen));
    }
    for standing in &mut all {
        standing.incomplete = doubts.is_incomplete(&standing.name);
        let is_forbidden = |it: &&Problem| it.cause == ProblemCause::Forbidden;
        let mut forbidden = standing.watch.iter().flat_map(|watch| &watch.problems).filter(is_forbidden);
        if let Some(Problem { name, .. }) =
            forbidden.find(|it| doubts.is_unseen(&standing.name, &it.name.group, &it.name.kind))
        {
            let remedy = "grant the right, or forget the kind: leave it out of the types, or DELETE /v1/gaps";
            standing.cause.get_or_insert(format!(
                "{} is forbidden, and was named or once readable; {remedy}",
                name.kind
            ));
        }
    }
    all.sort_by(|a, b| a.name.cmp(&b.name));
    all
}

pub fn time_text(time: SystemTime) -> String {
    format!("{:.0}", jiff::Timestamp::try_from(time).unwrap_or_default())
}

fn as_text<S: Serializer>(time: &Option<SystemTime>, serializer: S) -> Result<S::Ok, S::Error> {
    time.map(time_text).serialize(serializer)
}
