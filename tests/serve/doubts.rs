//! What keeps a summary of pushed resources from being Online, and what ends that.

use std::io::Write;
use std::net::Shutdown;

use serde_json::json;

use crate::harness::{Server, deleted, eventually, ndjson, read_reply, versioned, widget};
use crate::openapi::check_event;

const EAST: &str = "/v1/resources?cluster=east";
const REPLACE: &str = "/v1/resources?cluster=east&replace=true";

fn healthy() -> String {
    ndjson([widget("a", "b", "True")])
}

fn online() -> (String, bool) {
    ("Online".into(), false)
}

fn in_doubt() -> (String, bool) {
    ("Unknown".into(), true)
}

#[test]
fn any_push_that_is_not_taken_leaves_its_cluster_incomplete_until_a_snapshot() {
    let arguments = ["--max-size", "1000", "--max-body", "5000", "--max-requests", "1"];
    let mut server = Server::start(&arguments);
    server.post("/v1/resources?cluster=west", healthy());
    let failing = |size: usize| ndjson([widget("a", "b", &"False".repeat(size))]);
    let refusals: [&dyn Fn(&Server) -> u16; 7] = [
        &|server| server.post(EAST, healthy() + &failing(1)[..60]).status,
        &|server| server.post(EAST, failing(300)).status,
        &|server| server.post(EAST, failing(1).repeat(100)).status,
        &|server| server.post(&format!("{EAST}&replace=yes"), failing(1)).status,
        &|server| server.request("POST", EAST, &[("content-encoding", "br")], failing(1)).status,
        &|server| {
            let socket = server.begin_post(EAST, 100);
            socket.shutdown(Shutdown::Write).unwrap();
            read_reply(&socket).status
        },
        &|server| {
            let mut other = server.begin_post("/v1/resources?cluster=west", healthy().len());
            let status = server.post(EAST, failing(1)).status;
            other.write_all(healthy().as_bytes()).unwrap();
            assert_eq!(read_reply(&other).status, 200);
            status
        },
    ];
    for (refuse, status) in refusals.into_iter().zip([200, 400, 413, 400, 415, 400, 503]) {
        assert_eq!((server.post(REPLACE, healthy()).status, server.standing("")), (200, online()));
        assert_eq!(refuse(&server), status);
        server.restart(&arguments);
        server.post(EAST, healthy());
        assert_eq!(
            [server.standing(""), server.standing("cluster=west")],
            [in_doubt(), online()],
            "{status}"
        );
        assert!(server.cluster("east")["cause"].as_str().unwrap().starts_with("a push was not taken: "));
    }
    assert_eq!(server.metric(r#"cluster_incomplete{cluster="east"}"#), Some(1.0));
    assert_eq!(
        server.request("DELETE", "/v1/gaps?cluster=east", &[], "").json(),
        json!({"incomplete": false})
    );
    server.request("DELETE", "/v1/gaps?cluster=north", &[], "").assert_refusal(404, "no cluster");
    server.restart(&[]);
    assert_eq!(server.standing(""), online());
}

#[test]
fn a_snapshot_does_not_make_up_for_what_was_refused_after_it_began() {
    let server = Server::start(&[]);
    let mut slow = server.begin_post(REPLACE, healthy().len());
    assert!(server.standing("").1, "the first snapshot has yet to bring all");
    server.post(EAST, "{");
    slow.write_all(healthy().as_bytes()).unwrap();
    assert_eq!((read_reply(&slow).status, server.standing("")), (200, in_doubt()));
}

#[test]
fn what_found_no_room_is_missed_until_that_version_is_taken_or_gone() {
    let mut server = Server::start(&["--max-resources", "2"]);
    let mut gadget = widget("a", "other", "True");
    gadget["kind"] = "Gadget".into();
    server.push([gadget, widget("a", "held", "True")]);
    let refused = ndjson([versioned("late", "False", 5), versioned("brief", "False", 5)]);
    assert_eq!(server.post("/v1/resources", refused).status, 507);
    server.restart(&[]);
    assert_eq!([server.standing("kind=Widget"), server.standing("kind=Gadget")], [in_doubt(), online()]);

    server.push([deleted(versioned("brief", "False", 6)), versioned("late", "True", 4)]);
    assert_eq!(server.standing(""), in_doubt());
    server.push([versioned("late", "True", 6)]);
    assert_eq!(server.standing(""), online());
}

#[test]
fn a_silent_cluster_goes_stale_until_it_is_heard_of() {
    let mut server = Server::start(&["--stale-after", "3s"]);
    let mut events = server.events("").filter(|(event_type, _)| event_type == "stale");
    server.post(EAST, ndjson([versioned("b", "True", 5)]));
    let seen: jiff::Timestamp = server.cluster("east")["lastSeen"].as_str().unwrap().parse().unwrap();
    let (_, event) = events.next().unwrap();
    check_event("stale", &event);
    assert_eq!(event, json!({"kinds": [], "clusters": ["east"]}));
    assert_eq!((server.standing(""), server.column("stale", "")), (in_doubt(), vec![json!(true)]));
    assert_eq!(server.metric(r#"cluster_stale{cluster="east"}"#), Some(1.0));
    let metric = server.metric(r#"cluster_last_seen_timestamp_seconds{cluster="east"}"#).unwrap();
    assert!((metric - seen.as_second() as f64).abs() <= 1.0);

    // Neither what a failed kubectl sends, nor what is older, nor a restart, is a sign of life.
    server.post(EAST, "");
    server.post(EAST, ndjson([versioned("b", "True", 4)]));
    server.restart(&["--stale-after", "3s"]);
    assert_eq!(server.standing(""), in_doubt());
    eventually(|| {
        assert_eq!(server.post("/v1/heartbeat?cluster=east", "").status, 200);
        (server.standing("") == online()).then_some(())
    });

    server.wait_for_standing("", "Unknown", true);
    server.restart(&["--stale-after", "never"]);
    assert_eq!(server.standing(""), online());
    server.request("DELETE", EAST, &[], "");
    server.restart(&["--stale-after", "1ms"]);
    assert_eq!((server.standing("").1, &server.json("/v1/status")["clusters"]), (false, &json!([])));
}

#[test]
fn a_session_takes_only_its_own_requests_and_ends_with_any_gap() {
    let mut server = Server::start(&[]);
    let beat = |server: &Server, session: &str, step: &str| {
        let body = json!({"timeoutMillis": 600_000, "watch": {"ready": true}}).to_string();
        server.post(&format!("/v1/heartbeat?cluster=east&session={session}{step}"), body)
    };
    let push = |server: &Server, session: &str| server.post(&format!("{EAST}&session={session}"), healthy());
    server.post(EAST, ndjson([versioned("b", "False", 900), widget("a", "gone", "False")]));
    push(&server, "one.1").assert_refusal(409, "session is over");
    assert_eq!([beat(&server, "one.2", "&step=begin").status, push(&server, "one.2").status], [200; 2]);
    assert!(server.standing("").1);
    beat(&server, "one.1", "&step=begin").assert_refusal(409, "session is over");
    beat(&server, "two.1", "&step=begin").assert_refusal(409, "another pusher");
    server.post(REPLACE, healthy()).assert_refusal(409, "another request is replacing");
    assert_eq!(
        beat(&server, "one.2", "&step=end").json()["wantsSnapshot"],
        true,
        "the refused snapshot is missed"
    );

    assert_eq!([beat(&server, "two.2", "&step=take-over").status, push(&server, "two.2").status], [200; 2]);
    push(&server, "one.2").assert_refusal(409, "session is over");
    assert_eq!(beat(&server, "two.2", "&step=end").json()["wantsSnapshot"], false);
    assert_eq!((server.standing(""), server.column("name", "")), (online(), vec![json!("b")]));

    server.restart(&[]);
    beat(&server, "two.2", "").assert_refusal(409, "session is over");
    assert_eq!((server.standing(""), &server.cluster("east")["source"]), (in_doubt(), &json!("pusher")));
    assert_eq!((server.post(REPLACE, "").status, &server.cluster("east")["stale"]), (400, &json!(true)));
    server.post(REPLACE, healthy());
    assert_eq!((server.standing(""), &server.cluster("east")["source"]), (online(), &json!("push")));
}

#[test]
fn a_push_on_a_connection_too_many_is_missed() {
    let server = Server::start(&["--max-connections", "1"]);
    let mut first = server.begin_post(EAST, healthy().len());
    let request =
        |method| format!("{method} {EAST} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 0\r\n\r\n");
    for method in ["GET", "POST"] {
        read_reply(&server.connect(&request(method))).assert_refusal(503, "--max-connections");
    }
    first.write_all(healthy().as_bytes()).unwrap();
    assert_eq!(read_reply(&first).status, 200);
    drop(first);
    let summary = eventually(|| Some(server.get("/v1/summary")).filter(|reply| reply.status == 200));
    assert_eq!(summary.json()["light"], "Unknown");
}
