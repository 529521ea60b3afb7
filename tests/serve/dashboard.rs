//! The dashboard in headless Chromium. Each test starts a server for one script in `browser/`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::NamedTempFile;

use crate::api_server::ApiServer;
use crate::causes::{retried_job, with_packs};
use crate::harness::{Process, Server, widget};
use crate::watching::{install_widgets, wait_for, watching};

/// Runs a script, and does to the server what each line of its output asks. A restart takes `arguments`.
fn browse_with(script: &str, mut server: Server, arguments: &[&str]) {
    let mut node = Command::new("node");
    node.arg(format!("tests/serve/browser/{script}.js")).arg(server.url("/"));
    let mut node = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("Node.js is installed");
    let mut replies = node.stdin.take().unwrap();
    for request in BufReader::new(node.stdout.take().unwrap()).lines() {
        match &*request.unwrap() {
            "kill" => server.kill(),
            "restart" => server.restart(arguments),
            "freeze" => server.signal("STOP"),
            "thaw" => server.signal("CONT"),
            other => panic!("{script}.js asks for {other:?}"),
        }
        writeln!(replies, "done").unwrap();
    }
    assert!(node.wait().unwrap().success(), "{script}.js failed; its error is printed above");
}

fn browse(script: &str, server: Server) {
    browse_with(script, server, &[]);
}

fn temporary(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

/// Tests whose scripts need only an empty server with the built-in packs.
macro_rules! scripts {
    ($($test:ident: $script:literal,)*) => {$(
        #[test]
        #[ignore = "needs Chromium"]
        fn $test() {
            browse_with($script, with_packs(&[]), &["--builtin"]);
        }
    )*};
}

scripts! {
    a_user_finds_a_resource_and_sees_it_change: "tour",
    a_user_follows_a_root_cause_through_its_history: "outage",
    a_large_fleet_is_ranked_by_its_rows_and_never_cut_in_silence: "large-fleet",
    old_answers_are_never_drawn_for_a_new_address: "server-down",
    a_hung_server_is_noticed_despite_clicks_and_a_slow_route_is_not_taken_for_one: "server-hung",
    numbers_agree_with_their_lists_and_every_filter_shows: "numbers",
    names_are_whole_and_a_phone_does_not_scroll_sideways: "phone",
    the_keyboard_keeps_its_place: "keyboard",
    windows_share_a_server_and_addresses_mean_what_they_say: "addresses",
    a_fault_that_only_relations_show_is_never_drawn_as_well: "relations",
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
fn a_user_signs_in_and_sees_that_the_rules_are_broken() {
    let token = temporary("example-token");
    let server = Server::start(&["--token-file", token.path().to_str().unwrap()]);
    fs::write(server.path("rules.yaml"), "resourceStatus: {<b>bold</b>: 1}").unwrap();
    server.wait_for_log("keeping the old rules");
    browse("sign-in", server);
}

#[test]
#[ignore = "needs Chromium"]
fn a_token_sent_during_a_restart_is_tried_again() {
    let token = temporary("example-token");
    let arguments = ["--token-file", token.path().to_str().unwrap()];
    browse_with("sign-in-restart", Server::start(&arguments), &arguments);
}

#[test]
#[ignore = "needs Chromium"]
fn a_cluster_that_was_never_reached_is_not_live() {
    // It hangs up on every caller, and keeps its port from being given to another test.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().for_each(drop));
    browse("never-reached", Server::start(&["--server", &url, "--watch"]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_destination_that_refuses_notifications_is_shown() {
    // Another server has no such route.
    let destination = Process::start(&[]);
    let server = Server::start(&["--notify", &destination.url("/hook"), "--notify-after", "0s"]);
    server.push([widget("a", "b", "False")]);
    browse("notifications", server);
}

#[test]
#[ignore = "needs Chromium"]
fn a_dead_pusher_and_a_failed_snapshot_are_shown() {
    let server = Server::start(&[]);
    server.post("/v1/resources?cluster=east&replace=true", format!("{}\n7", widget("a", "b", "True")));
    let beat = json!({"timeoutMillis": 1, "watch": {}}).to_string();
    assert_eq!(server.post("/v1/heartbeat?cluster=west&session=a.1&step=begin", beat).status, 200);
    browse("in-doubt", server);
}

#[test]
#[ignore = "needs Chromium"]
fn what_is_superseded_is_not_red() {
    let server = with_packs(&[]);
    server.push(retried_job());
    browse("superseded", server);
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
    browse("lost-watch", server);
}
