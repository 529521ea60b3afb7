//! `GET /v1/causes`, and what is superseded.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::api_server::ApiServer;
use crate::harness::{Server, deleted, eventually, ndjson, widget};

/// The packs are built in behind a rule set that takes nothing.
pub fn with_packs(arguments: &[&str]) -> Server {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("rules.yaml"), "resourceStatus: {default: next}").unwrap();
    Server::with_rules_in(folder, &[&["--builtin"], arguments].concat())
}

pub fn node(ready: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"},
        "status": {"conditions": [{"type": "Ready", "status": ready, "message": "no heartbeat"}]}})
}

fn pod(name: &str, phase: &str, spec: Value) -> Value {
    let owner = json!({"apiVersion": "batch/v1", "kind": "Job", "name": "j"});
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "shop", "name": name, "ownerReferences": [owner]},
        "spec": spec, "status": {"phase": phase}})
}

pub fn retried_job() -> [Value; 2] {
    let job = json!({"apiVersion": "batch/v1", "kind": "Job", "metadata": {"namespace": "shop", "name": "j"},
        "status": {"conditions": [{"type": "Complete", "status": "True"}]}});
    [job, pod("attempt", "Failed", json!({}))]
}

fn names(server: &Server, query: &str) -> Value {
    server.json(&format!("/v1/causes?{query}"))["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].clone())
        .collect()
}

#[test]
fn causes_follow_the_pushes_of_each_cluster() {
    let server = with_packs(&[]);
    assert_eq!(server.json("/v1/causes"), json!({"items": [], "total": 0}));
    server.push([widget("blog", "w", "False"), node("True"), pod("p", "Pending", json!({"nodeName": "n1"}))]);
    server.post(
        "/v1/resources?cluster=east",
        ndjson([node("Unknown"), pod("p", "Pending", json!({"nodeName": "n1"}))]),
    );
    let page = server.json("/v1/causes?limit=1");
    let first = &page["items"][0];
    assert_eq!(
        [&first["cluster"], &first["message"], &first["totalAffected"], &page["total"]],
        [&json!("east"), &json!("no heartbeat"), &json!(1), &json!(3)]
    );
    assert_eq!(
        first["affects"],
        json!([{"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": "p"}])
    );
    for (query, expected) in [
        ("cluster=east", json!(["n1"])),
        ("namespace=shop", json!(["n1", "p"])),
        ("light=Offline&cluster=", json!(["w"])),
        ("state=Missing", json!([])),
    ] {
        assert_eq!(names(&server, query), expected, "{query}");
    }
    server.push([deleted(widget("blog", "w", "False")), pod("p", "Pending", json!({"nodeName": "n2"}))]);
    assert_eq!(names(&server, "cluster=&state=Missing"), json!(["n2"]));

    server.post("/v1/resources?replace=true", "7");
    assert_eq!(
        (names(&server, "cluster="), &server.json("/v1/causes")["incomplete"]),
        (json!(["p"]), &json!(true))
    );
}

#[test]
fn what_is_superseded_turns_no_summary_or_alert_red() {
    let (server, [job, attempt]) = (with_packs(&[]), retried_job());
    server.push([attempt]);
    assert_eq!(server.metric(r#"lights{light="Offline"}"#), Some(1.0));
    server.push([job]);
    assert_eq!(server.metric(r#"lights{light="Offline"}"#), Some(0.0));
    assert!(
        !server
            .get("/metrics")
            .text
            .lines()
            .any(|line| line.starts_with("statelight_resources{") && line.contains("Offline"))
    );
    let summary = server.json("/v1/summary?by=namespace");
    assert_eq!(
        (&summary["states"], &summary["groups"][0]["light"]),
        (&json!({"Online": 1, "Superseded": 1}), &json!("Online"))
    );
    assert_eq!(
        [server.column("state", "state=Superseded"), server.column("superseded", "kind=Pod")],
        [[json!("Offline")], [json!(true)]]
    );
    assert_eq!((server.column("name", "light=Offline"), names(&server, "")), (vec![], json!([])));
}

#[test]
#[ignore = "needs an API server"]
fn a_watched_cluster_has_its_causes_as_they_come_and_go() {
    let api = ApiServer::start();
    let server = with_packs(&["--watch", "--kubeconfig", api.kubeconfig().to_str().unwrap()]);
    let volumes = "[{name: a, configMap: {name: settings}}, {name: b, secret: {secretName: unwatched}}]";
    api.apply(&format!("{{apiVersion: v1, kind: Pod, metadata: {{name: p}}, spec: {{containers: [{{name: c, image: c}}], volumes: {volumes}}}}}"));
    eventually(|| (names(&server, "namespace=default") == json!(["settings"])).then_some(()));
    api.kubectl(&["create", "configmap", "settings"]);
    eventually(|| (names(&server, "namespace=default") == json!(["p"])).then_some(()));
    api.pause();
    let page = eventually(|| {
        Some(server.json("/v1/causes?namespace=default")).filter(|page| page["items"][0]["stale"] == true)
    });
    assert_eq!(page["incomplete"], true);
}

#[test]
fn a_resource_tells_what_it_needs_and_affects() {
    let (server, [job, _]) = (with_packs(&[]), retried_job());
    server.push([
        node("Unknown"),
        job,
        pod("p", "Pending", json!({"nodeName": "n1"})),
        pod("q", "Pending", json!({"nodeName": "n2"})),
    ]);
    let relations = |query: &str, member: &str| {
        let items = server.json(&format!("/v1/relations?{query}"))[member].take();
        Value::from_iter(items.as_array().unwrap().iter().map(|it| json!([it["name"], it["state"]])))
    };
    assert_eq!(relations("kind=Pod&namespace=shop&name=p", "needs"), json!([["n1", "Offline"]]));
    assert_eq!(relations("kind=Pod&namespace=shop&name=q", "needs"), json!([["n2", "Missing"]]));
    assert_eq!(relations("kind=Node&name=n1", "affects")[0][0], "p");
    server.get("/v1/relations?kind=Node&name=n2").assert_refusal(404, "no such resource");
}
