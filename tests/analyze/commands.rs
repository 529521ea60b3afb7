//! The three commands, as a user runs them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::binary::{Outcome, finish, line, run, start};

const EXAMPLES: &str = "examples/example-1.yaml examples/example-2.yaml";

/// Runs a command on rule files that have these `states`.
fn on_rules(words: &str, states: &[&str], stdin: Option<&str>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> = (0..states.len()).map(|index| folder.path().join(format!("{index}.yaml"))).collect();
    for (path, states) in paths.iter().zip(states) {
        fs::write(path, format!("resourceStatus:\n  states: {states}\n")).unwrap();
    }
    let paths: Vec<_> = paths.iter().map(Path::new).chain(stdin.map(|_| Path::new("-"))).collect();
    finish(start(words, &paths), stdin.unwrap_or_default())
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn explain_goes_through_every_resource_and_past_a_bad_one() {
    let outcome = run(
        "explain -r examples/ui-schema.yaml",
        &format!("{}{{\"a\": \n{}", line("up", "True"), line("down", "False")),
    );
    let verdicts: Vec<_> = outcome.stdout.lines().filter(|line| line.starts_with("Verdict")).collect();
    assert_eq!((outcome.status, verdicts), (2, vec!["Verdict: Online", "Verdict: Offline"]));
    assert!(outcome.stderr.starts_with("error: <stdin>:"), "{}", outcome.stderr);
    assert_eq!(run("explain", &line("up", "True")).status, 0);
    assert_eq!(run("explain", "").status, 2);
}

#[test]
fn explain_gives_the_items_of_a_raw_list_their_kind() {
    let list =
        json!({"kind": "ConfigMapList", "apiVersion": "v1", "items": [{"metadata": {"name": "settings"}}]});
    let outcome = run("explain", &list.to_string());
    assert!(
        outcome.stdout.starts_with("ConfigMap settings (v1)\n") && outcome.stdout.contains("Verdict: Online")
    );
}

#[test]
fn lint_shows_excerpts_and_fails_only_on_warnings() {
    let outcome = run(&format!("lint {EXAMPLES}"), "");
    insta::assert_snapshot!(outcome.stdout);
    assert_eq!((outcome.status, run("lint examples/example-1.yaml", "").status), (1, 0));
}

#[test]
fn lint_prints_json_and_goes_on_after_a_file_that_does_not_compile() {
    let outcome = on_rules("lint -q -o json", &["{Online: {.a: '< 3'}}", "{Online: {Ready: Ture}}"], None);
    let lines = json_lines(&outcome.stdout);
    let summary: Vec<_> =
        lines.iter().map(|line| json!([line["code"], line["level"], line["line"]])).collect();
    assert_eq!(
        (outcome.status, summary),
        (2, vec![json!(["invalid", "error", 2]), json!(["suspicious", "warning", 2])])
    );
    assert!(lines[1]["file"].as_str().unwrap().ends_with("1.yaml"));
    assert_eq!(lines[1]["message"], "the value `Ture` looks like a typo for `True`");
}

#[test]
fn diff_exits_with_what_it_found() {
    let status = |old: &str, new: &str| on_rules("diff", &[old, new], None).status;
    assert_eq!(status("{Online: {A: 1, B: 2}}", "{Online: {B: 2, A: 1}}"), 0);
    assert_eq!(status("{Online: {}}", "{Offline: {}}"), 1);
    assert_eq!(status("{Online: {}}", "{Online: 3}"), 2);
    assert_eq!(status("{Online: {.a: \"matches('ab+')\"}}", "{Online: {.a: \"matches('abb*')\"}}"), 3);
}

#[test]
fn eval_agrees_with_each_witness() {
    let lines = json_lines(&run(&format!("diff -o json {EXAMPLES}"), "").stdout);
    assert_eq!(lines.len(), 5);
    let resources: String = lines.iter().map(|line| format!("{}\n", line["resource"])).collect();
    for (side, file) in ["old", "new"].into_iter().zip(EXAMPLES.split(' ')) {
        let states: String = lines.iter().map(|line| format!("{}\n", line[side].as_str().unwrap())).collect();
        assert_eq!(run(&format!("eval -o state -r {file}"), &resources).stdout, states);
    }
}

#[test]
fn diff_counts_the_given_resources_that_change() {
    let states = [
        "{Online: {Ready: True}, Offline: {Ready: False}}",
        "{Online: {Ready: True}, Offline: {Ready: not True}}",
    ];
    let resources = [line("a", "True"), line("b", "Unknown"), line("c", "Unknown")].concat();
    let outcome = on_rules("diff", &states, Some(&resources));
    assert_eq!(
        outcome.stdout,
        "Unknown -> Offline\n  {}\n\n2 of 3 given resources change\n  2  Unknown -> Offline\n"
    );
    let line = json!({"old": "Unknown", "new": "Offline", "oldLight": "Unknown", "newLight": "Offline", "resource": {}, "count": 2});
    assert_eq!(json_lines(&on_rules("diff -o json", &states, Some(&resources)).stdout), [line]);
}

#[test]
fn a_given_resource_settles_what_the_search_could_not() {
    let states =
        ["{Online: {'.a[?length(@) == 9]': exists()}}", "{Online: {'.a[?length(@) == 10]': exists()}}"];
    assert_eq!(on_rules("diff", &states, None).status, 3);
    assert_eq!(on_rules("diff", &states, Some(r#"{"a": ["123456789"]}"#)).status, 1);
}

#[test]
fn the_manual_shows_real_output() {
    let sessions: Vec<_> = include_str!("../../docs/analysis.md").split("```console\n$ ").skip(1).collect();
    assert_eq!(sessions.len(), 3);
    for session in sessions {
        let (command, shown) = session.split("```").next().unwrap().split_once('\n').unwrap();
        let (echo, words) = command.split_once("statelight ").unwrap();
        assert_eq!(run(words, echo.split('\'').nth(1).unwrap_or_default()).stdout, shown);
    }
}

#[test]
fn explain_agrees_with_eval_on_a_deleted_resource() {
    let outcome = run(
        "explain -r examples/ui-schema.yaml",
        &format!(r#"{{"type":"DELETED","object":{}}}"#, line("up", "True").trim()),
    );
    assert_eq!(outcome.stdout, "up\nVerdict: Deleted, as its watch event says\n");
}

#[test]
fn a_closed_pipe_keeps_a_finding() {
    for words in [format!("diff {EXAMPLES}"), format!("lint {EXAMPLES}")] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_statelight"));
        assert_eq!(
            command.args(words.split(' ')).stdout(writer).status().unwrap().code(),
            Some(1),
            "{words}"
        );
    }
}
