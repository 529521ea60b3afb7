use std::io::{Seek, Write};
use std::process::Command;

use crate::harness::{Server, deleted, widget};

const AWKWARD: &str = "a\"} 1\nup{b=\"\\";

pub fn promtool(arguments: &[&str], input: &str) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let output =
        Command::new("promtool").args(arguments).stdin(file).output().expect("promtool is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

fn resource_series(server: &Server) -> Vec<String> {
    let text = server.get("/metrics").text;
    let mut series = Vec::from_iter(
        text.lines().filter_map(|line| Some(line.strip_prefix("statelight_resources{")?.into())),
    );
    series.sort();
    series
}

#[test]
fn series_come_and_go_with_their_resources() {
    let server = Server::start(&[]);
    server.push(["True", "Unknown"].map(|ready| widget(AWKWARD, "b", ready)));
    let labels = r#"kind="Widget",group="example.org",cluster="",state="Progressing",light="Warning""#;
    assert_eq!(resource_series(&server), [format!(r#"namespace="a\"}} 1\nup{{b=\"\\",{labels}}} 1"#)]);
    assert_eq!(server.metric(r#"transitions_total{from="Online",to="Warning"}"#), Some(1.0));

    server.push([deleted(widget(AWKWARD, "b", "True"))]);
    server.post("/v1/resources", "{]");
    assert_eq!(resource_series(&server), [""; 0]);
    for (series, value) in [
        (r#"lights{light="Warning"}"#, 0.0),
        ("resources_removed_total", 1.0),
        (r#"records_total{via="push",result="accepted"}"#, 3.0),
        (r#"records_total{via="push",result="bad"}"#, 1.0),
        (r#"http_errors_total{code="400"}"#, 1.0),
    ] {
        assert_eq!(server.metric(series), Some(value), "{series}");
    }
}

#[test]
fn past_the_limit_the_best_and_smallest_groups_are_merged_and_the_sum_holds() {
    let server = Server::start(&["--max-series", "2"]);
    server.push((0..50).map(|n| widget(&n.to_string(), "b", "True")));
    server.push([widget("large", "a", "True"), widget("large", "b", "True"), widget("small", "a", "False")]);
    let expected = [
        r#"namespace="(other)",kind="(other)",group="(other)",cluster="(other)",state="Online",light="Online"} 50"#,
        r#"namespace="large",kind="Widget",group="example.org",cluster="",state="Online",light="Online"} 2"#,
        r#"namespace="small",kind="Widget",group="example.org",cluster="",state="Offline",light="Offline"} 1"#,
    ];
    assert_eq!(resource_series(&server), expected);
}

#[test]
#[ignore = "needs promtool"]
fn promtool_accepts_the_metrics() {
    let server = Server::start(&[]);
    promtool(&["check", "metrics"], &server.get("/metrics").text);
    server.push([widget(AWKWARD, "b", "True"), widget("é\0\r", "b", "False")]);
    server.get("/nowhere");
    promtool(&["check", "metrics"], &server.get("/metrics").text);
}

#[test]
#[ignore = "needs promtool"]
fn the_example_alerts_fire_when_they_should() {
    promtool(&["check", "rules", "examples/deploy/alerts.yaml"], "");
    promtool(&["test", "rules", "tests/serve/alerts.test.yaml"], "");
}
