//! What a tracker makes of relations as resources come and go.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use statelight::live::{Event, Failure, Feed, FeedPlan, Filter, Inventory, Object, Tracker};
use statelight::{Format, Light, Rules};

use crate::support::{ndjson, node, now, owned, pod, resource, retried_job, tracker};

fn apply(tracker: &Tracker, event: Event) {
    tracker.apply("", event, now(), &mut ()).unwrap();
}

fn push(tracker: &Tracker, resource: &Value) {
    apply(tracker, Event::Pushed(resource.to_string().into()));
}

fn causes(tracker: &Tracker) -> Vec<String> {
    tracker.causes("").iter().map(ToString::to_string).collect()
}

#[test]
fn what_is_superseded_keeps_its_state_and_counts_as_online() {
    let (tracker, [job, failed, _]) = (tracker(), retried_job());
    let light = || tracker.summary(&Filter::default(), &[]).whole.light();
    let listed = |light| tracker.list(&Filter { lights: vec![light], ..Filter::default() }, None, 9).items;
    push(&tracker, &failed);
    assert_eq!(light(), Some(Light::Offline));
    push(&tracker, &job);
    assert_eq!((light(), listed(Light::Offline).len()), (Some(Light::Online), 0));
    let pod = listed(Light::Online).pop().unwrap();
    assert!(pod.is_superseded() && pod.state().light == Light::Offline);
    apply(&tracker, Event::Withdrawn(job.to_string().into()));
    assert_eq!(light(), Some(Light::Offline));
}

#[test]
fn counts_follow_any_changes_as_a_fresh_graph_would() {
    let (tracker, mut random, mut held) = (tracker(), fastrand::Rng::with_seed(1), BTreeMap::new());
    let mut superseded = 0;
    for step in 0..600 {
        let mut pick = |words: &[&'static str]| words[random.usize(..words.len())];
        let (name, owner) = (pick(&["a", "b", "c"]), pick(&["a", "b"]));
        let job = |name, end| {
            resource(
                "batch/v1",
                "Job",
                name,
                json!({"status": {"conditions": [{"type": end, "status": "True"}]}}),
            )
        };
        let mut next = match pick(&["Job", "Pod"]) {
            "Job" => owned(
                job(name, pick(&["Complete", "Failed", "Other"])),
                &[&resource("batch/v1", "CronJob", owner, json!({}))],
            ),
            _ => owned(
                resource(
                    "v1",
                    "Pod",
                    name,
                    json!({"status": {"phase": pick(&["Failed", "Succeeded", "Pending"])}}),
                ),
                &[&job(owner, "")],
            ),
        };
        next["metadata"]["namespace"] = pick(&["x", "y"]).into();
        // Some times are equal. None goes back, or the push would be refused as older.
        next["metadata"]["creationTimestamp"] = format!("2026-01-15T10:03:{:02}Z", step / 10).into();
        let key = format!("{} {} {name}", next["kind"], next["metadata"]["namespace"]);
        if pick(&["put", "put", "remove"]) == "remove" {
            apply(&tracker, Event::Withdrawn(next.to_string().into()));
            held.remove(&key);
        } else {
            push(&tracker, &next);
            held.insert(key, next);
        }
        if pick(&["ask", "go on"]) == "ask" {
            let mut fresh = Inventory::new(Rules::builtin().evaluator().set_now(Some(now())), false);
            fresh.read(ndjson(&Vec::from_iter(held.values().cloned())).as_bytes(), Format::Json, |error| {
                panic!("{error}")
            });
            let mut expected = BTreeMap::new();
            fresh.graph().rows().for_each(|row| *expected.entry(row.counts_as).or_insert(0) += 1);
            let counts = tracker.summary(&Filter::default(), &[]).whole.all;
            assert_eq!(
                BTreeMap::from_iter(counts.iter().map(|(state, count)| (state.clone(), count))),
                expected
            );
            superseded += usize::from(expected.keys().any(|state| &*state.name == "Superseded"));
        }
    }
    assert!(superseded > 100, "{superseded}");
}

#[test]
fn only_a_feed_that_is_whole_and_current_proves_something_missing() {
    let (pods, nodes) = (Arc::new(Feed::new("v1", "Pod", None)), Feed::new("v1", "Node", None));
    for (nodes, is_whole) in [(nodes.clone(), true), (nodes.with_labels("pool=a"), false)] {
        let (tracker, nodes) = (tracker(), Arc::new(nodes));
        let json = pod("p", "web", json!({"nodeName": "n1"})).to_string().into();
        apply(&tracker, Event::Planned(FeedPlan::new([pods.clone(), nodes.clone()]).into()));
        apply(
            &tracker,
            Event::Applied(pods.clone(), Object { namespace: "shop".into(), name: "p".into(), json }),
        );
        apply(&tracker, Event::ListBegan(nodes.clone()));
        assert_eq!(causes(&tracker), [""; 0]);
        apply(&tracker, Event::ListEnded(nodes.clone()));
        assert_eq!(causes(&tracker), Vec::from_iter(is_whole.then_some("Missing   Node/n1")));
        apply(&tracker, Event::Lost(nodes, Failure::new("refused")));
        assert_eq!(causes(&tracker), [""; 0]);
    }
}

#[test]
fn half_a_snapshot_proves_nothing_missing() {
    let tracker = tracker();
    apply(&tracker, Event::SnapshotBegan);
    [pod("p", "web", json!({"nodeName": "n1"})), node("n2", "True")].iter().for_each(|it| push(&tracker, it));
    assert_eq!(causes(&tracker), [""; 0]);
    apply(&tracker, Event::SnapshotEnded);
    assert_eq!(causes(&tracker), ["Missing   Node/n1"]);
    push(&tracker, &node("n1", "True"));
    assert_eq!(causes(&tracker), [""; 0]);
}
