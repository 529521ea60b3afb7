//! The dashboard in headless Chromium. Each test starts a server for one script in `browser/`.

use std::fs;
use std::process::Command;

use serde_json::json;
use tempfile::NamedTempFile;

use crate::api_server::ApiServer;
use crate::causes::{retried_job, with_packs};
use crate::harness::{Process, Server, widget};
use crate::watching::{install_widgets, wait_for, watching};

fn browse(script: &str, server: &Process) {
    let mut node = Command::new("node");
    node.arg(format!("tests/serve/browser/{script}.js")).arg(server.url("/")).arg(server.id().to_string());
    let output = node.output().expect("Node.js is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

#[test]
fn every_file_is_served() {
    let server = Server::start(&[]);
    for entry in fs::read_dir("src/server/dashboard").unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let target = if name == "index.html" { "/".to_owned() } else { format!("/assets/{name}") };
        assert!(server.get(&target).text == fs::read_to_string(entry.path()).unwrap(), "{name}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_user_finds_a_resource_and_sees_it_change() {
    browse("tour", &Process::start(&[]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_user_signs_in_and_sees_that_the_rules_are_broken() {
    let token = NamedTempFile::new().unwrap();
    fs::write(&token, "example-token").unwrap();
    let server = Server::start(&["--token-file", token.path().to_str().unwrap()]);
    fs::write(server.path("rules.yaml"), "resourceStatus: {<b>bold</b>: 1}").unwrap();
    server.wait_for_log("keeping the old rules");
    browse("sign-in", &server);
}

#[test]
#[ignore = "needs Chromium"]
fn a_dead_pusher_and_a_failed_snapshot_are_shown() {
    let server = Server::start(&[]);
    server.post("/v1/resources?cluster=east&replace=true", format!("{}\n7", widget("a", "b", "True")));
    let beat = json!({"timeoutMillis": 1, "watch": {}}).to_string();
    assert_eq!(server.post("/v1/heartbeat?cluster=west&session=a.1&step=begin", beat).status, 200);
    browse("in-doubt", &server);
}

#[test]
#[ignore = "needs Chromium"]
fn what_is_superseded_is_not_red() {
    let server = with_packs(&[]);
    server.push(retried_job());
    browse("superseded", &server);
}

#[test]
#[ignore = "needs Chromium and an API server"]
fn a_lost_watch_is_stale_and_not_green() {
    let api = ApiServer::start();
    install_widgets(&api);
    api.apply(&widget("default", "watched", "True").to_string());
    let server = watching(&api, &["widgets"]);
    wait_for(&server, "state", "stale=false", json!(["Online"]));
    api.pause();
    wait_for(&server, "stale", "", json!([true]));
    browse("lost-watch", &server);
}
