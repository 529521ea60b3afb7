//! Pushes that replace a cluster's resources.

use std::io::Write;

use serde_json::{Value, json};

use crate::harness::{Server, ndjson, read_reply, widget};

const REPLACE: &str = "/v1/resources?cluster=east&replace=true";

fn named(names: &[&str]) -> String {
    ndjson(names.iter().map(|name| widget("a", name, "True")))
}

fn light(server: &Server, cluster: &str) -> Value {
    server.json(&format!("/v1/summary?cluster={cluster}"))["light"].clone()
}

#[test]
fn what_a_snapshot_leaves_out_goes_from_its_cluster_alone() {
    let server = Server::start(&[]);
    server.push([widget("a", "elsewhere", "True")]);
    assert_eq!(server.post(REPLACE, named(&["goes", "stays"])).json()["removed"], 0);
    assert_eq!(server.post(REPLACE, named(&["stays", "comes"])).json()["removed"], 1);
    assert_eq!(server.column("name", ""), ["elsewhere", "comes", "stays"]);

    server.request("DELETE", "/v1/resources", &[], "").assert_refusal(400, "cluster is needed");
    assert_eq!(server.request("DELETE", "/v1/resources?cluster=east", &[], "").json(), json!({"removed": 2}));
    assert_eq!(server.column("name", ""), ["elsewhere"]);
}

#[test]
fn a_snapshot_in_doubt_removes_nothing_and_its_cluster_is_not_online() {
    let server = Server::start(&[]);
    server.push([widget("a", "elsewhere", "True")]);
    // The list is what kubectl prints when it is refused.
    let cases = [
        ("", "the body has no resource"),
        (r#"{"apiVersion": "v1", "items": [], "kind": "List"}"#, "the body has no resource"),
        (
            &format!(r#"{{"metadata": {{"continue": "next"}}, "items": [{}]}}"#, named(&["a"])),
            "goes on in another page",
        ),
        (&(named(&["a"]) + "{\"cut"), "some records are bad"),
    ];
    for (body, cause) in cases {
        server.post(REPLACE, named(&["a", "b"]));
        assert_eq!((light(&server, "east"), server.metric("failed_snapshots")), (json!("Online"), Some(0.0)));
        server.post(REPLACE, body).assert_refusal(400, cause);
        assert_eq!(server.column("name", "cluster=east"), ["a", "b"]);
        assert_eq!([light(&server, "east"), light(&server, "")], ["Unknown", "Online"]);
        assert_eq!(server.json("/v1/status")["failedSnapshots"], json!(["east"]));
    }
}

#[test]
fn a_full_server_makes_room_for_the_next_snapshot_and_is_not_online_meanwhile() {
    let server = Server::start(&["--max-resources", "2"]);
    server.post(REPLACE, named(&["goes", "stays"]));
    let reply = server.post(REPLACE, named(&["stays", "comes"]));
    assert_eq!(
        json!([reply.status, reply.json()["removed"], light(&server, "east")]),
        json!([507, 1, "Unknown"])
    );
    assert_eq!(server.post(REPLACE, named(&["stays", "comes"])).status, 200);
    assert_eq!(light(&server, "east"), "Online");
}

#[test]
fn snapshots_of_one_cluster_do_not_overlap() {
    let server = Server::start(&[]);
    let body = named(&["slow"]);
    let mut slow = server.begin_post(REPLACE, body.len());
    server.post(REPLACE, named(&["quick"])).assert_refusal(409, "another request is replacing");
    assert_eq!(server.post("/v1/resources?cluster=west&replace=true", named(&["west"])).status, 200);
    slow.write_all(body.as_bytes()).unwrap();
    assert_eq!((read_reply(&slow).status, server.post(REPLACE, named(&["next"])).status), (200, 200));
}
