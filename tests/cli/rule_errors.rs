//! How faults in rule files are shown.

use crate::support::*;

fn eval_with(rules: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.yaml");
    std::fs::write(&path, rules).unwrap();
    let outcome = finish(start("eval -o state -r", &[&path]), "{}");
    Outcome { stderr: outcome.stderr.replace(path.to_str().unwrap(), "rules.yaml"), ..outcome }
}

#[test]
fn an_error_shows_the_place_the_text_and_the_fix() {
    let outcome = eval_with("resourceStatus:\n  stats:\n    Online:\n    - Ready: True\n");
    let lines: Vec<_> = outcome.stderr.lines().collect();
    assert_eq!((outcome.status, &*outcome.stdout), (2, ""));
    assert!(lines[0].starts_with("error: rules.yaml:2:3: "), "{lines:?}");
    assert_eq!(lines[1..3], [" 2 │   stats:", "   ·   ─────"]);
    assert!(lines[3].starts_with("  help: ") && lines[3].contains("states"), "{lines:?}");
}

#[test]
fn a_warning_does_not_stop_the_run() {
    let outcome =
        eval_with("resourceStatus:\n  states:\n    Online: {A: True}\n    Warning: {A: True, B: True}\n");
    assert_eq!((outcome.status, &*outcome.stdout), (0, "Unknown\n"));
    assert!(outcome.stderr.starts_with("warning: rules.yaml:4:"), "{}", outcome.stderr);
}

#[test]
fn control_characters_in_a_rule_file_stay_off_the_terminal() {
    let outcome = eval_with("resourceStatus:\n  \x1b[2J\u{9b}: 1\n");
    assert!(outcome.status == 2 && !outcome.stderr.contains(['\x1b', '\u{9b}']), "{:?}", outcome.stderr);
}

#[test]
fn a_missing_rule_file_is_named() {
    let outcome = run("disasm nowhere.yaml", "");
    assert!(outcome.status == 2 && outcome.stderr.starts_with("error: nowhere.yaml: "), "{}", outcome.stderr);
}
