use std::io::Write;

use serde_json::json;

use crate::harness::{Server, deleted, eventually, ndjson, read_reply, widget};
use crate::openapi::check_event;

#[test]
fn each_change_of_state_is_one_event() {
    let server = Server::start(&[]);
    let (all, offline) = (server.events(""), server.events("?light=Offline&namespace=a"));
    let mut gone = server.events("?state=Deleted");
    let name = "two\n\nevent: lines\rdata: {}";
    server.push([widget("b", "other", "False")]);
    server.push(["True", "True", "False", "Unknown"].map(|ready| widget("a", name, ready)));
    server.push([deleted(widget("a", name, "True"))]);

    let steps = all.skip(1).take(4).map(|(event_type, event)| {
        check_event(&event_type, &event);
        assert_eq!((&*event_type, &event["name"]), ("message", &json!(name)));
        json!([event["previousState"], event["state"], event["deleted"]])
    });
    let expected = json!([
        [null, "Online", null],
        ["Online", "Offline", null],
        ["Offline", "Progressing", null],
        ["Progressing", "Deleted", true]
    ]);
    assert_eq!(json!(steps.collect::<Vec<_>>()), expected);
    assert_eq!(
        Vec::from_iter(offline.take(2).map(|(_, event)| event["state"].clone())),
        ["Offline", "Progressing"]
    );
    assert_eq!(gone.next().unwrap().1["deleted"], true);
}

#[test]
fn a_reader_that_falls_behind_is_told_and_holds_up_nobody() {
    let server = Server::start(&["--max-backlog", "4"]);
    let events = server.events("");
    // More than the sockets between the two can hold.
    server.push((0..4000).map(|n| {
        let mut resource = widget("a", "b", ["True", "False"][n % 2]);
        resource["status"]["conditions"][0]["message"] = "x".repeat(2000).into();
        resource
    }));
    let (event_type, event) = events.last().unwrap();
    assert_eq!(
        (&*event_type, &event["error"]),
        ("overflow", &json!("the reader fell too far behind (--max-backlog)"))
    );
    assert_eq!(server.metric("event_overflows_total"), Some(1.0));
}

#[test]
fn streams_are_bounded_and_freed_when_their_readers_leave() {
    let server = Server::start(&["--max-streams", "1", "--max-requests", "1"]);
    let events = server.events("");
    server.get("/v1/events").assert_refusal(503, "limit of 1 event streams");
    assert_eq!(server.get("/v1/summary").status, 200);
    drop(events);
    eventually(|| {
        server.agent.get(server.url("/v1/events")).call().unwrap().status().is_success().then_some(())
    });
}

#[test]
#[cfg(unix)]
fn sigterm_ends_the_streams_and_finishes_the_requests_under_way() {
    let mut server = Server::start(&[]);
    let (events, idle) = (server.events(""), server.connect(""));
    let body = ndjson([widget("a", "late", "True")]);
    let mut upload = server.begin_post("/v1/resources", body.len());
    server.signal("HUP");
    server.terminate();
    assert_eq!(Vec::from_iter(events.map(|(event_type, _)| event_type)), ["shutdown"]);

    upload.write_all(body.as_bytes()).unwrap();
    assert_eq!(read_reply(&upload).json()["accepted"], 1);
    drop((upload, idle));
    assert_eq!(server.exit_status().code(), Some(0));
    assert!(!server.log().contains("cut short"));
}
