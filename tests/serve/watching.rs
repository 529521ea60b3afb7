//! `--watch`, against a real API server.

use std::fs;

use serde_json::{Value, json};

use crate::api_server::ApiServer;
use crate::harness::{Server, eventually, widget};
use crate::metrics::promtool;
use crate::openapi::check_event;
use crate::rules::{expiring, stricter_rules};

const WIDGET_CRD: &str = include_str!("widget-crd.yaml");

pub fn watching(api: &ApiServer, arguments: &[&str]) -> Server {
    Server::start(&[&["--kubeconfig", api.kubeconfig().to_str().unwrap(), "--watch"], arguments].concat())
}

pub fn install_widgets(api: &ApiServer) {
    api.apply(WIDGET_CRD);
    api.kubectl(&["wait", "--for=condition=Established", "crd/widgets.example.org"]);
}

#[track_caller]
pub fn wait_for(server: &Server, member: &str, query: &str, expected: Value) {
    eventually(|| (json!(server.column(member, query)) == expected).then_some(()));
}

pub fn wait_until_ready(server: &Server) {
    eventually(|| (server.get("/readyz").status == 200).then_some(()));
}

#[test]
#[ignore = "needs an API server and promtool"]
fn a_cluster_is_followed_through_new_kinds_new_rules_and_an_outage() {
    let api = ApiServer::start();
    api.kubectl(&["create", "secret", "generic", "hidden"]);
    let mut server = watching(&api, &[]);
    wait_until_ready(&server);
    assert_eq!(server.column("cluster", "kind=Namespace&name=default"), ["local"]);
    assert_eq!(server.json("/v1/summary?kind=Secret&kind=Event")["total"], 0);
    server.post("/v1/resources?cluster=local", "").assert_refusal(409, "a watched cluster");

    let mut events = server.events("?kind=Widget&cluster=local").map(|(event_type, event)| {
        check_event(&event_type, &event);
        format!("{} {}", event["name"].as_str().unwrap(), event["state"].as_str().unwrap())
    });
    install_widgets(&api);
    for (name, ready, event) in
        [("a", "False", "a Offline"), ("a", "True", "a Online"), ("b", "True", "b Online")]
    {
        api.apply(&widget("default", name, ready).to_string());
        assert_eq!(events.next().unwrap(), event);
    }
    api.kubectl(&["delete", "widget", "b"]);
    assert_eq!(events.next().unwrap(), "b Deleted");

    server.push([widget("default", "a", "True")]);
    fs::write(server.path("rules.yaml"), stricter_rules()).unwrap();
    assert_eq!(events.next().unwrap(), "a Warning");
    wait_for(&server, "state", "kind=Widget", json!(["Warning", "Warning"]));
    drop(events);

    let watch_up = r#"watch_up{group="example.org",kind="Widget"}"#;
    let mut staleness = server.events("?kind=Widget").map(|(event_type, event)| {
        check_event(&event_type, &event);
        event["kinds"].clone()
    });
    api.pause();
    assert_eq!(
        staleness.next(),
        Some(json!([{"cluster": "local", "group": "example.org", "kind": "Widget"}]))
    );
    assert_eq!(server.column("stale", "kind=Widget"), [json!(null), json!(true)]);
    assert_eq!(server.events("?kind=Widget").next().unwrap().0, "stale", "a new reader is told too");
    assert_eq!(server.json("/v1/summary?kind=Widget")["stale"]["Warning"], 1);
    assert_eq!((server.metric(watch_up), server.get("/readyz").status), (Some(0.0), 200));
    let metrics = server.get("/metrics").text;
    promtool(&["check", "metrics"], &metrics);
    let words =
        include_str!("../../examples/deploy/alerts.yaml").split(|c: char| !c.is_alphabetic() && c != '_');
    for name in words.filter(|word| word.starts_with("statelight_")) {
        assert!(metrics.contains(&format!("# TYPE {name} ")), "the alerts use {name}");
    }
    api.resume();
    assert_eq!(staleness.next(), Some(json!([])));
    wait_for(&server, "name", "stale=true", json!([]));
    assert_eq!((server.metric(watch_up), server.metric("cluster_up")), (Some(1.0), Some(1.0)));

    api.kubectl(&["delete", "crd", "widgets.example.org"]);
    eventually(|| server.metric(watch_up).is_none().then_some(()));
    wait_for(&server, "cluster", "kind=Widget", json!([null]));
    server.terminate();
    assert!(server.exit_status().success() && !server.log().contains("panicked"), "{}", server.log());
}

#[test]
#[ignore = "needs an API server"]
fn a_full_server_is_not_online_and_fetches_what_it_left_out_once_there_is_room() {
    let api = ApiServer::start();
    install_widgets(&api);
    for (name, ready) in [("a", "True"), ("b", "True"), ("c", "False")] {
        api.apply(&widget("default", name, ready).to_string());
    }
    let server = watching(&api, &["widgets", "--max-resources", "2"]);
    wait_until_ready(&server);
    let summary = server.json("/v1/summary?by=namespace");
    assert_eq!(json!([summary["states"], summary["light"]]), json!([{"Online": 2}, "Unknown"]));
    assert_eq!(summary["groups"][0]["incomplete"], true);
    assert_eq!(server.json("/v1/status")["watch"]["problems"][0]["cause"], "incomplete");

    api.kubectl(&["delete", "widget", "a"]);
    wait_for(&server, "name", "", json!(["c", "b"]));
    eventually(|| server.json("/v1/summary").get("incomplete").is_none().then_some(()));
}

#[test]
#[ignore = "needs an API server"]
fn what_cannot_be_seen_is_said_and_what_went_unseen_is_swept() {
    let api = ApiServer::start();
    let grant =
        || api.kubectl(&["create", "clusterrolebinding", "guest", "--clusterrole=view-maps", "--user=guest"]);
    api.kubectl(&["create", "clusterrole", "view-maps", "--verb=list,watch", "--resource=configmaps"]);
    grant();
    for name in ["goes", "stays"] {
        api.kubectl(&["create", "configmap", name]);
    }
    let server = watching(&api, &["cm,pods,widgets", "-n", "default", "--context", "guest"]);
    wait_for(&server, "name", "", json!(["goes", "stays"]));
    wait_until_ready(&server);
    let watch = &server.json("/v1/status")["watch"];
    assert_eq!(
        json!([watch["problems"][0]["kind"], watch["problems"][0]["cause"]]),
        json!(["Pod", "forbidden"])
    );
    assert!(watch["gaps"][0].as_str().unwrap().contains("widgets"), "{watch}");

    // The restart ends the watch, and without rights no other can begin.
    api.kubectl(&["delete", "clusterrolebinding", "guest"]);
    api.pause();
    let early = watching(&api, &["cm"]);
    eventually(|| early.json("/v1/status")["watch"]["error"].as_str().map(drop));
    early.get("/readyz").assert_refusal(503, "not been listed");
    api.resume();
    wait_until_ready(&early);
    api.kubectl(&["delete", "configmap", "goes"]);
    assert_eq!(server.column("stale", ""), [true, true]);
    grant();
    wait_for(&server, "name", "stale=false", json!(["stays"]));
    assert_eq!(server.json("/v1/summary")["total"], 1);
}

#[test]
#[ignore = "needs an API server"]
fn a_kind_that_moves_to_another_version_keeps_its_resources() {
    let api = ApiServer::start();
    install_widgets(&api);
    api.apply(&widget("default", "a", "True").to_string());
    let server = watching(&api, &["widgets"]);
    wait_for(&server, "apiVersion", "", json!(["example.org/v1"]));

    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let version = json!({"name": "v2", "served": true, "storage": false, "schema": schema});
    let patch = json!([{"op": "add", "path": "/spec/versions/-", "value": version}]).to_string();
    api.kubectl(&["patch", "crd/widgets.example.org", "--type", "json", "--patch", &patch]);
    wait_for(&server, "apiVersion", "", json!(["example.org/v2"]));
    assert_eq!(server.metric("resources_removed_total"), Some(0.0));
}

#[test]
#[ignore = "needs an API server"]
fn an_api_that_is_down_makes_its_group_incomplete() {
    let api = ApiServer::start();
    // Its Service does not exist, so the API server tries no connection.
    let spec = json!({
        "group": "down.example.org", "version": "v1", "groupPriorityMinimum": 1, "versionPriority": 1,
        "insecureSkipTLSVerify": true, "service": {"namespace": "default", "name": "none"},
    });
    let service = json!({
        "apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService", "metadata": {"name": "v1.down.example.org"},
        "spec": spec,
    });
    api.apply(&service.to_string());
    let server = watching(&api, &[]);
    let incomplete =
        |group: &str| server.json(&format!("/v1/summary?group={group}")).get("incomplete").is_some();
    eventually(|| (server.metric("watch_gaps") == Some(1.0) && !incomplete("apps")).then_some(()));
    assert!(incomplete("down.example.org"));
}

#[test]
#[ignore = "needs an API server"]
fn a_verdict_whose_bytes_found_no_room_stands_until_its_time_and_is_then_unknown() {
    let api = ApiServer::start();
    install_widgets(&api);
    let server = watching(&api, &["widgets", "--max-kept", "1"]);
    wait_until_ready(&server);
    let events = server.events("").map(|(_, event)| event["state"].clone());
    let mut resource = expiring("soon", 8);
    resource["metadata"]["namespace"] = "default".into();
    api.apply(&resource.to_string());
    assert_eq!(Vec::from_iter(events.take(2)), ["Online", "Unknown"]);
    assert!(server.column("message", "")[0].as_str().unwrap().contains("--max-kept"));
}
