//! `--notify` and `--alertmanager`.

use std::fs;
use std::io::Write;
use std::sync::atomic::{AtomicU16, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::Duration;

use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::api_server::isolated;
use crate::causes::{node, with_packs};
use crate::harness::{Process, Server, deleted, eventually, ndjson, read_reply, widget, widget_with};
use crate::history::time;
use crate::openapi::check_event;

/// In place of a status: it takes the request, and never answers.
const HANG: u16 = 0;

/// It keeps the bodies that it has answered with 200.
struct Webhook {
    url: String,
    status: Arc<AtomicU16>,
    bodies: Arc<Mutex<Vec<Value>>>,
    _runtime: tokio::runtime::Runtime,
}

impl Webhook {
    fn start() -> Self {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (status, bodies) = (Arc::new(AtomicU16::new(200)), Arc::<Mutex<Vec<Value>>>::default());
        let (own_status, own_bodies) = (status.clone(), bodies.clone());
        let take = move |Json(body): Json<Value>| async move {
            let Ok(status) = StatusCode::from_u16(own_status.load(Ordering::Relaxed)) else {
                return std::future::pending().await;
            };
            let status = if body["name"] == "poison" { StatusCode::INTERNAL_SERVER_ERROR } else { status };
            own_bodies.lock().unwrap().extend(status.is_success().then_some(body));
            status
        };
        let router = Router::new().route("/hook/secret", post(take));
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/hook/secret", listener.local_addr().unwrap());
        runtime.spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let (io, service) = (
                    hyper_util::rt::TokioIo::new(socket),
                    hyper_util::service::TowerToHyperService::new(router.clone()),
                );
                tokio::spawn(hyper::server::conn::http1::Builder::new().serve_connection(io, service));
            }
        });
        Self { url, status, bodies, _runtime: runtime }
    }

    /// Waits for as many as are expected, each as its status, name and state.
    #[track_caller]
    fn expect(&self, expected: &[&str]) -> Vec<Value> {
        let bodies = eventually(|| {
            Some(self.bodies.lock().unwrap().clone()).filter(|bodies| bodies.len() >= expected.len())
        });
        bodies.iter().for_each(|body| check_event("webhook", body));
        let brief =
            |body: &Value| ["status", "name", "state"].map(|key| body[key].as_str().unwrap()).join(" ");
        assert_eq!(Vec::from_iter(bodies.iter().map(brief)), expected);
        bodies
    }
}

fn wait_until_told(server: &Server, status: &str) {
    eventually(|| {
        (server.json("/v1/notifications")["items"][0]["told"][0]["status"] == status).then_some(())
    });
    // The next turn of the same task comes after the write.
    sleep(Duration::from_secs(1));
}

fn pods(is_ready: bool) -> impl Iterator<Item = Value> {
    (0..30).map(move |number| {
        let ready = json!({"type": "Ready", "status": if is_ready { "True" } else { "False" }});
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "shop", "name": format!("p{number}")},
            "spec": {"nodeName": "n1"}, "status": {"phase": "Running", "conditions": [ready]}})
    })
}

#[test]
fn a_lost_node_is_one_notification_and_its_end_another_whatever_restarts() {
    let hook = Webhook::start();
    let arguments =
        ["--builtin", "--notify", &hook.url, "--notify-after", "2s", "--now", "2001-01-01T00:00:00Z"];
    let mut server = with_packs(&arguments[1..]);
    server.push([node("Unknown")].into_iter().chain(pods(false)));
    let firing = hook.expect(&["firing n1 Offline"]).remove(0);
    assert_eq!((&firing["totalAffected"], &firing["message"]), (&json!(30), &json!("no heartbeat")));
    wait_until_told(&server, "firing");
    let told = server.json("/v1/notifications")["items"][0]["told"][0].take();
    assert!(time(&told["time"]).duration_since(time(&firing["since"])).as_secs_f64() > 1.99, "{told}");

    server.restart(&arguments);
    server.push([node("True")].into_iter().chain(pods(true)));
    let resolved = hook.expect(&["firing n1 Offline", "resolved n1 Offline"]).remove(1);
    assert_eq!([&resolved["id"], &resolved["since"]], [&firing["id"], &firing["since"]]);
    wait_until_told(&server, "resolved");
    server.restart(&arguments);
    server.push([widget("a", "last", "False")]);
    hook.expect(&["firing n1 Offline", "resolved n1 Offline", "firing last Offline"]);
}

#[test]
fn what_does_not_last_is_not_told() {
    let hook = Webhook::start();
    let mut server = Server::start(&["--notify", &hook.url, "--notify-after", "1h"]);
    server.push([widget("a", "brief", "False"), widget("a", "lasting", "False")]);
    sleep(Duration::from_secs(1));
    server.push([widget("a", "brief", "True")]);
    server.restart(&["--notify", &hook.url, "--notify-after", "1ms"]);
    wait_until_told(&server, "firing");
    hook.expect(&["firing lasting Offline"]);
}

#[test]
fn an_owners_resources_are_one_incident_that_is_told_again_only_if_it_gets_worse() {
    let hook = Webhook::start();
    let server = Server::start(&["--notify", &hook.url, "--notify-after", "0"]);
    let owner = json!([{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web"}]);
    let replica =
        |name, ready| widget_with(name, ready, json!({"ownerReferences": owner, "labels": {"team": "shop"}}));
    server.push([replica("a", "Unknown"), replica("b", "Unknown")]);
    let first = hook.expect(&["firing a Progressing"]).remove(0);
    assert_eq!((&first["count"], &first["labels"]), (&json!(2), &json!({"team": "shop"})));
    server.push([replica("c", "False"), deleted(replica("a", "True"))]);
    hook.expect(&["firing a Progressing", "firing a Offline"]);
    server.push([replica("c", "True"), widget("a", "mark", "False")]);
    hook.expect(&["firing a Progressing", "firing a Offline", "firing mark Offline"]);
    server.push([replica("b", "True")]);
    hook.expect(&["firing a Progressing", "firing a Offline", "firing mark Offline", "resolved a Offline"]);
}

#[test]
fn a_receiver_that_fails_or_hangs_holds_up_nothing_and_is_told_all_in_order_later() {
    let (failing, hanging, sound) = (Webhook::start(), Webhook::start(), Webhook::start());
    failing.status.store(500, Ordering::Relaxed);
    hanging.status.store(HANG, Ordering::Relaxed);
    let arguments =
        ["--notify", &failing.url, "--notify", &hanging.url, "--notify", &sound.url, "--notify-after", "0"];
    let mut server = Server::start(&arguments);
    server.push([widget("a", "b", "False")]);
    sound.expect(&["firing b Offline"]);
    server.push([widget("a", "b", "True")]);
    let both = ["firing b Offline", "resolved b Offline"];
    sound.expect(&both);
    server.push([widget("a", "b", "False")]);
    let all = [both[0], both[1], both[0]];
    sound.expect(&all);
    server.wait_for_log("cannot notify");
    let status = server.json("/v1/status")["notifications"].to_string();
    assert!(status.contains("it answers 500") && !(status + &server.log()).contains("secret"));
    assert!(server.metric(r#"notifications_total{result="failed"}"#) > Some(0.0));

    wait_until_told(&server, "firing");
    server.kill();
    [&failing, &hanging].into_iter().for_each(|hook| hook.status.store(200, Ordering::Relaxed));
    server.restart(&arguments);
    [failing, hanging, sound].iter().for_each(|hook| _ = hook.expect(&all));
}

#[test]
fn what_cannot_be_seen_has_not_ended() {
    let hook = Webhook::start();
    let server = with_packs(&["--notify", &hook.url, "--notify-after", "0"]);
    let mut other = node("True");
    other["metadata"]["name"] = "n2".into();
    let east = "/v1/resources?cluster=east";
    server.post(east, ndjson(pods(true).take(1).chain([other])));
    hook.expect(&["firing n1 Missing"]);
    // An incomplete cluster proves nothing Missing.
    server.post(east, "{");
    server.post("/v1/resources?cluster=west", ndjson([widget("a", "mark", "False")]));
    hook.expect(&["firing n1 Missing", "firing mark Offline"]);
    assert_eq!(server.json("/v1/notifications")["items"][1]["status"], "firing");
    server.post(east, ndjson([node("True")]));
    hook.expect(&["firing n1 Missing", "firing mark Offline", "resolved n1 Missing"]);
}

#[test]
fn a_notice_that_is_refused_holds_up_no_other() {
    let (hook, file) = (Webhook::start(), tempfile::NamedTempFile::new().unwrap());
    fs::write(&file, format!("{}\n", hook.url)).unwrap();
    let server = Server::start(&["--notify-file", file.path().to_str().unwrap(), "--notify-after", "0"]);
    server.push((0..6).map(|namespace| widget(&namespace.to_string(), "poison", "False")));
    server.wait_for_log("cannot notify");
    server.push([widget("a", "b", "False")]);
    hook.expect(&["firing b Offline"]);
    assert!(server.json("/v1/status")["notifications"][0]["error"].is_string());
}

#[test]
fn a_fault_lasts_through_slow_snapshots_and_the_replacing_of_its_resources() {
    let hook = Webhook::start();
    let server = with_packs(&["--notify", &hook.url, "--notify-after", "3s"]);
    let mut other = node("True");
    other["metadata"]["name"] = "n2".into();
    let body = ndjson(pods(true).take(1).chain([other]));
    let owner = json!({"ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web"}]});
    let replica = |round: usize| widget_with(&round.to_string(), "False", owner.clone());
    let mut rounds = 0..;
    eventually(|| {
        let (round, mut slow) =
            (rounds.next()?, server.begin_post("/v1/resources?cluster=east&replace=true", body.len()));
        server.push([deleted(replica(round))]);
        sleep(Duration::from_millis(600));
        server.push([replica(round + 1)]);
        slow.write_all(body.as_bytes()).unwrap();
        assert_eq!(read_reply(&slow).status, 200);
        sleep(Duration::from_millis(600));
        let bodies = hook.bodies.lock().unwrap();
        assert!(bodies.iter().all(|body| body["status"] == "firing"));
        ["Node", "Widget"].iter().all(|kind| bodies.iter().any(|body| body["kind"] == *kind)).then_some(())
    });
}

#[test]
fn a_lost_node_that_is_deleted_stays_one_incident_until_nothing_needs_it() {
    let hook = Webhook::start();
    let server = with_packs(&["--notify", &hook.url, "--notify-after", "0"]);
    server.push([node("Unknown")].into_iter().chain(pods(false)));
    hook.expect(&["firing n1 Offline"]);
    // With no Node left, and a bad record, nothing is Missing.
    server.post("/v1/resources", ndjson([deleted(node("Unknown"))]) + "{");
    server.push([widget("a", "mark", "False")]);
    hook.expect(&["firing n1 Offline", "firing mark Offline"]);
    server.push(pods(false).map(deleted));
    hook.expect(&["firing n1 Offline", "firing mark Offline", "resolved n1 Offline"]);
}

#[test]
fn what_is_missing_is_told_though_its_cluster_turns_incomplete_first() {
    let hook = Webhook::start();
    let server = with_packs(&["--notify", &hook.url, "--notify-after", "4s"]);
    let mut other = node("True");
    other["metadata"]["name"] = "n2".into();
    server.post("/v1/resources?replace=true", ndjson(pods(false).chain([other])));
    sleep(Duration::from_secs(2));
    server.post("/v1/resources", "{");
    hook.expect(&["firing n1 Missing"]);
}

#[test]
#[ignore = "needs Alertmanager"]
fn an_alertmanager_has_one_alert_for_as_long_as_the_cause_lasts() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("config"), "{route: {receiver: none}, receivers: [{name: none}]}").unwrap();
    let mut command = isolated("prometheus-alertmanager");
    command.args([
        "--config.file=config",
        "--storage.path=.",
        "--cluster.listen-address=",
        "--web.listen-address=127.0.0.1:0",
    ]);
    let mut alertmanager = Process::spawn(command.current_dir(folder.path()));
    alertmanager.address = eventually(|| {
        Some(alertmanager.log().split_once("Listening on\" address=")?.1.lines().next()?.to_owned())
    });
    let expect = |expected: Value| {
        eventually(|| {
            let body = alertmanager.agent.get(alertmanager.url("/api/v2/alerts")).call().unwrap().into_body();
            let alerts: Vec<Value> = serde_json::from_reader(body.into_reader()).unwrap();
            let brief = |it: &Value| {
                json!([it["labels"]["name"], it["labels"]["severity"], it["labels"]["label_team"]])
            };
            (Value::from_iter(alerts.iter().map(brief)) == expected).then_some(alerts)
        })
    };
    let arguments = ["--builtin", "--alertmanager", &alertmanager.url("/"), "--notify-after", "0"];
    let mut server = with_packs(&arguments[1..]);
    server.push([node("Unknown")].into_iter().chain(pods(false)));
    let alert = expect(json!([["n1", "critical", null]])).remove(0);
    assert_eq!(alert["annotations"]["summary"], "Node/n1 is Offline");
    wait_until_told(&server, "firing");

    server.restart(&arguments);
    eventually(|| (server.metric(r#"notifications_total{result="sent"}"#) == Some(1.0)).then_some(()));
    assert_eq!(expect(json!([["n1", "critical", null]]))[0]["startsAt"], alert["startsAt"]);
    let shop = |ready| widget_with("cart", ready, json!({"labels": {"team": "shop"}}));
    server.push(pods(true).chain([node("True"), shop("Unknown")]));
    expect(json!([["cart", "warning", "shop"]]));
    server.push([shop("False")]);
    expect(json!([["cart", "critical", "shop"]]));
    server.push([deleted(shop("False"))]);
    expect(json!([]));
}
