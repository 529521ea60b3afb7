//! The latest version of each resource in the cluster, and which of them each server has yet to get.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::Notify;
use zstd::bulk::Compressor;

use super::Log;
use crate::cluster::Watch;
use crate::live::{Id, Observer, Tracker, WatchReport, api_version};
use crate::{Error, Evaluator, Verdict};

/// How long changes are gathered before the servers hear of them.
const GATHERING: Duration = Duration::from_millis(100);

pub struct Mirror {
    state: Mutex<State>,
    /// One for each link.
    news: Vec<Notify>,
}

struct State {
    resources: BTreeMap<Arc<Id>, Line>,
    /// For each link that has a session, the resources that have changed or gone since it sent them.
    unsent: Vec<Option<BTreeSet<Arc<Id>>>>,
    report: WatchReport,
    compressor: Compressor<'static>,
}

/// A line of JSON as a zstd frame. Frames can be joined, so a body is made without compressing anything again.
#[derive(PartialEq)]
struct Line {
    frame: Box<[u8]>,
    size: usize,
}

/// What a link should send next.
pub enum Next {
    Body(Vec<u8>),
    /// The server has all that this report speaks of.
    Report(WatchReport),
}

impl Mirror {
    pub fn new(links: usize) -> Self {
        let state = State {
            resources: BTreeMap::new(),
            unsent: vec![None; links],
            report: WatchReport { in_doubt: true, ..WatchReport::default() },
            compressor: Compressor::default(),
        };
        Self { state: Mutex::new(state), news: (0..links).map(|_| Notify::new()).collect() }
    }

    /// A tracker with no rules works out what each list removes, and how the feeds stand.
    pub async fn follow(&self, mut watch: Watch, log: &Log) {
        let mut evaluator = Evaluator::without_rules();
        evaluator.set_max_size(usize::MAX);
        let tracker = Tracker::new(evaluator);
        loop {
            let mut observer = Reflector(self, log);
            watch.drive(&tracker, "", GATHERING, &mut observer).await;
            let report = tracker.health("").report();
            let old = std::mem::replace(&mut self.state.lock().report, report.clone());
            log_news(&old, &report, log);
            self.news.iter().for_each(Notify::notify_one);
        }
    }

    pub async fn wait_for_news(&self, link: usize) {
        self.news[link].notified().await;
    }

    pub fn report(&self) -> WatchReport {
        self.state.lock().report.clone()
    }

    /// From here on, the link has all to send.
    pub fn begin_session(&self, link: usize) {
        let state = &mut *self.state.lock();
        state.unsent[link] = Some(state.resources.keys().cloned().collect());
    }

    pub fn end_session(&self, link: usize) {
        self.state.lock().unsent[link] = None;
    }

    /// A body has at least one resource, and otherwise at most `max_size` bytes before compression.
    pub fn next(&self, link: usize, max_size: usize) -> Next {
        let State { resources, unsent, report, compressor } = &mut *self.state.lock();
        let (unsent, mut body, mut size) = (unsent[link].get_or_insert_default(), Vec::new(), 0);
        while let Some(id) = unsent.first() {
            let deletion = (!resources.contains_key(id)).then(|| Line::new(&deletion_of(id), compressor));
            let line = deletion.as_ref().unwrap_or_else(|| &resources[id]);
            size += line.size.max(line.frame.len());
            if size > max_size && !body.is_empty() {
                break;
            }
            body.extend_from_slice(&line.frame);
            unsent.pop_first();
        }
        if body.is_empty() { Next::Report(report.clone()) } else { Next::Body(body) }
    }
}

impl Line {
    fn new(json: &[u8], compressor: &mut Compressor<'_>) -> Self {
        let frame = compressor.compress(&[json, b"\n"].concat()).expect("any bytes can be compressed");
        Self { frame: frame.into(), size: json.len() + 1 }
    }
}

/// The version plays no part in what a resource is known by.
fn deletion_of(Id { kind, group, namespace, name }: &Id) -> Vec<u8> {
    let object = json!({"apiVersion": api_version(group, "v1"), "kind": kind, "metadata": {"namespace": namespace, "name": name}});
    json!({"type": "DELETED", "object": object}).to_string().into_bytes()
}

struct Reflector<'a>(&'a Mirror, &'a Log);

impl Observer for Reflector<'_> {
    fn judged(&mut self, id: &Id, verdict: Result<&Verdict<'_>, &Error>) {
        let State { resources, unsent, compressor, .. } = &mut *self.0.state.lock();
        let line = match verdict {
            Ok(verdict) if verdict.is_deleted() => None,
            Ok(verdict) => Some(Line::new(verdict.resource(), compressor)),
            // A server then knows that it lacks something, and its last verdict does not stand for complete.
            Err(error) => {
                self.1.write(format_args!("warning: cannot read {id}: {}", error.message()));
                Some(Line::new(json!(format!("{id} cannot be read")).to_string().as_bytes(), compressor))
            }
        };
        if resources.get(id) != line.as_ref() {
            let id = resources.remove_entry(id).map_or_else(|| Arc::new(id.clone()), |(id, _)| id);
            unsent.iter_mut().flatten().for_each(|unsent| _ = unsent.insert(id.clone()));
            resources.extend(line.map(|line| (id, line)));
        }
    }
}

fn log_news(old: &WatchReport, new: &WatchReport, log: &Log) {
    match (&old.error, &new.error) {
        (None, Some(error)) => log.write(format_args!("error: the cluster's resources are stale: {error}")),
        (Some(_), None) => log.write("the cluster answers again"),
        _ => {}
    }
    for gap in new.gaps.iter().filter(|gap| !old.gaps.contains(gap)) {
        log.write(format_args!("warning: {gap}"));
    }
    for problem in &new.problems {
        if !old.problems.iter().any(|old| (&old.name, old.cause) == (&problem.name, problem.cause)) {
            log.write(format_args!("warning: cannot watch {}: {}", problem.name.kind, problem.message));
        }
    }
    if new.ready && !old.ready {
        log.write(format_args!("watching {} kinds", new.current.len()));
    }
}
