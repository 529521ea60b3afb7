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

/// The resources that a link had yet to send at one moment. What changes meanwhile waits for the next round, so a round
/// ends however busy the cluster is.
pub struct Round {
    pub unsent: BTreeSet<Arc<Id>>,
    /// It holds for the server once the round has been sent.
    pub report: WatchReport,
}

/// The sizes before compression that a server has not refused.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub body: usize,
    pub line: usize,
}

#[derive(Default)]
pub struct Body {
    pub bytes: Vec<u8>,
    pub lines: usize,
    pub size: usize,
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

    pub fn next_round(&self, link: usize) -> Round {
        let state = &mut *self.state.lock();
        Round {
            unsent: state.unsent[link].replace(BTreeSet::new()).unwrap_or_default(),
            report: state.report.clone(),
        }
    }

    /// The next resources of a round, as they are now.
    pub fn next_body(&self, round: &mut Round, sizes: Sizes) -> Option<Body> {
        let (State { resources, compressor, .. }, mut body) = (&mut *self.state.lock(), Body::default());
        while let Some(id) = round.unsent.first() {
            let stand_in = match resources.get(id) {
                None => Some(Line::new(&deletion_of(id), compressor)),
                Some(line) => {
                    (line.size > sizes.line).then(|| Line::in_place_of(id, "is too large", compressor))
                }
            };
            let line = stand_in.as_ref().unwrap_or_else(|| &resources[id]);
            if body.size + line.size > sizes.body && body.lines > 0 {
                break;
            }
            body.bytes.extend_from_slice(&line.frame);
            (body.lines, body.size) = (body.lines + 1, body.size + line.size);
            round.unsent.pop_first();
        }
        (body.lines > 0).then_some(body)
    }
}

impl Line {
    fn new(json: &[u8], compressor: &mut Compressor<'_>) -> Self {
        let frame = compressor.compress(&[json, b"\n"].concat()).expect("any bytes can be compressed");
        Self { frame: frame.into(), size: json.len() + 1 }
    }

    /// A bad record. The server then knows that it lacks something.
    fn in_place_of(id: &Id, why: &str, compressor: &mut Compressor<'_>) -> Self {
        Self::new(json!(format!("{id} {why}")).to_string().as_bytes(), compressor)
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
            // On its own it could be taken for a list.
            Ok(verdict) if id.kind.ends_with("List") => Some(Line::new(
                &[br#"{"type":"ADDED","object":"#, verdict.resource(), b"}"].concat(),
                compressor,
            )),
            Ok(verdict) => Some(Line::new(verdict.resource(), compressor)),
            Err(error) => {
                self.1.write(format_args!("warning: cannot read {id}: {}", error.message()));
                Some(Line::in_place_of(id, "cannot be read", compressor))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Format;

    #[test]
    fn a_round_ends_while_changes_go_on_and_each_resource_is_read_back_as_itself() {
        let (mirror, log) = (Mirror::new(1), Log(Arc::new(|_| ())));
        let change = |name: &str, version: u8| {
            let id = Id::from_parts(("example.org", "AllowList", ""), name);
            let json = json!({"kind": "AllowList", "metadata": {"name": name}, "items": [{"id": version}]});
            Reflector(&mirror, &log).judged(&id, Evaluator::without_rules().evaluate_value(&json).as_ref());
        };
        ["a", "b"].into_iter().for_each(|name| change(name, 0));
        mirror.begin_session(0);
        let (mut round, mut sent) = (mirror.next_round(0), Vec::new());
        for version in 1..5 {
            sent.extend(
                mirror.next_body(&mut round, Sizes { body: 1, line: usize::MAX }).map(|body| body.bytes),
            );
            change("a", version);
        }
        let (mut evaluator, body, mut names) = (Evaluator::without_rules(), sent.concat(), Vec::new());
        let mut reader = evaluator.read_as(&body[..], Format::Detect);
        while let Some(verdict) = reader.next() {
            names.extend(verdict.unwrap().name().map(String::from));
        }
        assert_eq!((names, mirror.next_round(0).unsent.len()), (vec!["a".to_owned(), "b".to_owned()], 1));
    }
}
