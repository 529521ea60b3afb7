//! What an explanation says.

use serde_json::{Value, json};

use crate::support::{now, rules};

fn explain(body: &str, resource: Value) -> String {
    rules(body).explain(resource.to_string().as_bytes(), Some(now())).unwrap().to_string()
}

const CHAIN: &str = "name: deleting
states: {Terminating: {.metadata.deletionTimestamp: exists()}}
default: next
---
name: pods
match: {group: '', kind: Pod}
states: {Online: {}}
---
name: claims
match: {when: {.metadata.labels.type: claim}}
states: {Online: {}}
---
name: buckets
match: {group: '*.example.org', kind: Bucket}
states:
  Progressing:
  - .status.observedGeneration: below(.metadata.generation)
  Online:
  - Ready: True
    Synced: not False
    .status.zones[*].name: [east, west]
  Offline:
  - Ready: False
    Ready.lastTransitionTime: olderThan(5m)";

fn bucket(ready: &str, synced: &str) -> Value {
    let ready = json!({"type": "Ready", "status": ready, "message": "no\nquota", "lastTransitionTime": "2026-05-31T00:00:00Z"});
    json!({
        "apiVersion": "s3.example.org/v1", "kind": "Bucket",
        "metadata": {"namespace": "shop", "name": "\u{1b}[2Jlogs", "generation": 2},
        "status": {
            "observedGeneration": 2, "zones": [{"name": "east"}, {"name": "north"}],
            "conditions": [ready, {"type": "Synced", "status": synced}],
        },
    })
}

#[test]
fn follows_the_rule_sets_and_groups_to_the_verdict() {
    insta::assert_snapshot!(explain(CHAIN, bucket("False", "True")));
}

#[test]
fn points_at_the_nearest_miss() {
    insta::assert_snapshot!(explain(CHAIN, bucket("True", "False")));
}

#[test]
fn shows_the_element_that_tells_most() {
    let body = "states:
  Offline:
  - any(.parents):
      any(.conditions): {.type: Accepted, .status: False}
  Online:
  - none(.nodes): {.: lost}
    all(.parents):
      any(.conditions): {.seen: atLeast($.generation)}";
    let parent = |seen: u32| json!({"conditions": [{"type": "Accepted", "status": "True", "seen": seen}, {"type": "Other"}]});
    insta::assert_snapshot!(explain(
        body,
        json!({"generation": 2, "nodes": ["up", "lost"], "parents": [parent(1), parent(2)]})
    ));
}

#[test]
fn a_bad_resource_is_an_error() {
    assert!(rules(CHAIN).explain(b"{\"kind\": ", None).is_err());
}

#[test]
fn text_from_a_resource_cannot_turn_the_direction_of_a_line() {
    let story = explain("states: {Online: {.a: b}}", json!({"id": "\u{202e}", "a": "\u{2066}"}));
    assert!(story.contains("\\u{202e}") && !story.contains(['\u{202e}', '\u{2066}']), "{story}");
}
