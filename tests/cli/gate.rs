//! `eval --fail-on` passes only what it saw.

use std::io::Write;

use serde_json::json;

use crate::support::*;

const GATE: &str = "eval --fail-on Offline";
const EMPTY_LIST: &str = r#"{"apiVersion": "v1", "items": [], "kind": "List"}"#;

#[test]
fn input_with_no_resource_does_not_pass() {
    let bookmark = r#"{"type": "BOOKMARK", "object": {}}"#;
    for input in ["", "\n", "# nothing\n---\n", EMPTY_LIST, bookmark, r#"{"message": "Unauthorized"}"#] {
        let outcome = run(GATE, input);
        assert_eq!(
            (outcome.status, &*outcome.stderr),
            (2, "error: --fail-on cannot pass: the input has no resource\n")
        );
        assert_eq!(run("eval", input).status, 0);
    }
    assert_eq!(
        run(&format!("{EVAL} --fail-on Offline"), "{}").status,
        0,
        "to own rules any JSON is a resource"
    );
}

#[test]
fn a_named_file_may_have_an_empty_list_but_may_not_be_empty() {
    let claim = claim("a", "Bound");
    let folder = folder_with(&[
        ("a.json", claim.as_bytes()),
        ("none.json", EMPTY_LIST.as_bytes()),
        ("failed.json", b""),
    ]);
    assert_eq!(run_in(&folder, &format!("{GATE} a.json none.json")).status, 0);
    let outcome = run_in(&folder, &format!("{GATE} a.json failed.json"));
    assert_eq!(
        (outcome.status, &*outcome.stderr),
        (2, "error: --fail-on cannot pass: failed.json has no resource\n")
    );
}

#[test]
fn one_page_does_not_pass_and_all_pages_do() {
    let page = |phase: &str, metadata| {
        let items = [json!({"status": {"phase": phase}})];
        json!({"apiVersion": "v1", "kind": "PersistentVolumeClaimList", "metadata": metadata, "items": items})
            .to_string()
    };
    let first =
        |phase| page(phase, json!({"resourceVersion": "7", "continue": "next", "remainingItemCount": 1}));
    let last = page("Bound", json!({"resourceVersion": "7"}));
    for threads in [1, 2] {
        let outcome = run(&format!("{GATE} --threads {threads}"), &first("Bound"));
        assert!(outcome.status == 2 && outcome.stderr.contains("only part of a PersistentVolumeClaimList"));
    }
    assert_eq!(run(GATE, &first("Lost")).status, 1);
    let outcome = run("eval -o state", &first("Bound"));
    assert!(outcome.status == 0 && outcome.stdout == "Online\n" && outcome.stderr.starts_with("warning: "));

    let folder = folder_with(&[("1.json", first("Bound").as_bytes()), ("2.json", last.as_bytes())]);
    assert_eq!(run_in(&folder, &format!("{GATE} .")).status, 0);
}

#[test]
fn a_closed_pipe_does_not_pass_while_there_is_input() {
    for options in ["-o state --threads 1", "-o json --threads 3", "-o table"] {
        let mut child = start(&format!("{GATE} {options}"), &[]);
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(claim("a", "Bound").as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stderr.ends_with(b"the output was closed before the input ended\n"));
    }
    for (phase, status) in [("Bound", 0), ("Lost", 1)] {
        let mut child = start(&format!("{GATE} -o summary"), &[]);
        drop(child.stdout.take());
        assert_eq!(finish(child, &claim("a", phase)).status, status);
    }
}
