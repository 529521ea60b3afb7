//! `statelight test` and `statelight packs`, as users run them.

use std::path::Path;
use std::process::Command;

const RULES: &str = "\
resourceStatus:
  states:
    Offline: {.expires: olderThan(1d)}
    Online: {Ready: True}
    Warning: {Ready: False}
";
const READY: &str = "{status: {conditions: [{type: Ready, status: 'True', message: all good}]}}";

/// The exit status, and standard output followed by standard error.
fn run(folder: &Path, args: &[&str]) -> (i32, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_statelight")).current_dir(folder).args(args).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Runs `statelight test` with `args` in a folder that has rules.yaml and `files`.
fn test(files: &[(&str, &[u8])], args: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files.iter().chain([&("rules.yaml", RULES.as_bytes())]) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    run(folder.path(), &[&["test"], args].concat())
}

fn one_case(expect: &str) -> String {
    format!("rules: rules.yaml\ntests:\n- name: ready\n  resource: {READY}\n  expect: {expect}\n")
}

#[track_caller]
fn assert_says((status, output): (i32, String), wanted: i32, texts: &[&str]) {
    assert!(
        status == wanted && texts.iter().all(|text| output.contains(text)),
        "exit status {status}\n{output}"
    );
}

#[test]
fn the_cases_of_the_packs_pass_and_reach_every_group() {
    assert_says(
        run(Path::new("."), &["test", "tests/packs/cases", "--fail-on-unreached"]),
        0,
        &[" 0 failed"],
    );
}

/// A `console` block is one command and all that it prints.
#[test]
fn the_commands_in_the_docs_print_what_they_show() {
    for page in ["crossplane", "steward", "crowbar", "testing-rules"] {
        let text = std::fs::read_to_string(format!("docs/{page}.md")).unwrap();
        let blocks: Vec<_> = text.split("```console\n$ statelight ").skip(1).collect();
        assert!(!blocks.is_empty(), "{page}");
        for block in blocks {
            let (command, shown) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let args: Vec<_> = command.split(' ').collect();
            assert_eq!(run(Path::new("."), &args), (0, shown.to_owned()), "{page}: {command}");
        }
    }
}

#[test]
fn unreached_groups_are_listed_and_fail_on_request() {
    let file = one_case("Online");
    let files = [("a.test.yaml", file.as_bytes())];
    let report = "not reached: rules.yaml:3: Offline in rules\nnot reached: rules.yaml:5: Warning in rules\n\
                  1 of 3 groups reached\n1 passed, 0 failed\n";
    assert_eq!(test(&files, &["a.test.yaml"]), (0, report.to_owned()));
    assert_eq!(test(&files, &["a.test.yaml", "--fail-on-unreached"]), (1, report.to_owned()));
}

#[test]
fn each_part_of_a_verdict_can_fail() {
    for (expect, fault) in [
        ("Offline", r#"expected state "Offline", got "Online""#),
        ("{light: Warning}", r#"expected light "Warning", got "Online""#),
        ("{rules: other}", r#"expected rules "other", got "rules""#),
        ("{message: ''}", r#"expected message "", got "all good""#),
        ("{messageContains: bad}", r#"contains "bad", got "all good""#),
        ("{since: '2026-01-01T00:00:00Z'}", r#"expected since "2026-01-01T00:00:00Z", got """#),
    ] {
        let outcome = test(&[("a.yaml", one_case(expect).as_bytes())], &["a.yaml"]);
        assert_says(
            outcome,
            1,
            &["FAILED a.yaml: ready", fault, "Ready: True", "olderThan(1d)", "0 passed, 1 failed"],
        );
    }
    let all =
        "{state: Online, light: Online, rules: rules, message: all good, messageContains: good, since: ''}";
    assert_says(test(&[("a.yaml", one_case(all).as_bytes())], &["a.yaml"]), 0, &["1 passed"]);
}

#[test]
fn a_folder_may_mix_rules_resources_and_tests() {
    let by_file = "rules: ..\nnow: 2026-03-01T00:00:00Z\ntests:\n- {file: old.ndjson, expect: Offline}\n\
                   - {file: old.ndjson, now: 2026-01-01T00:00:00Z, expect: Unknown}\n";
    let old = b"{\"expires\": \"2026-02-01T00:00:00Z\"}\n{\"expires\": \"2026-02-02T00:00:00Z\"}\n";
    let inline = one_case("Online").replace("rules.yaml", ".");
    let files =
        [("a.yaml", inline.as_bytes()), ("sub/b.test.yml", by_file.as_bytes()), ("sub/old.ndjson", old)];
    assert_says(test(&files, &["."]), 0, &["2 of 3 groups reached", "3 passed, 0 failed"]);
}

#[test]
fn rules_come_from_the_file_the_command_line_or_the_packs() {
    let secret = "tests:\n- {resource: {apiVersion: v1, kind: Secret}, expect: Online}\n";
    let behind = format!("rules: [next.yaml]\nbuiltin: true\n{secret}");
    let next = b"resourceStatus: {states: {Offline: {.broken: True}}, default: next}";
    let files = [("a.yaml", secret.as_bytes()), ("b.yaml", behind.as_bytes()), ("next.yaml", next)];
    assert_eq!(test(&files, &["a.yaml"]), (0, "1 passed, 0 failed\n".to_owned()));
    assert_says(test(&files, &["b.yaml"]), 0, &["0 of 1 groups reached"]);
    assert_says(test(&files, &["b.yaml", "--rules", "rules.yaml"]), 1, &[r#"got "Unknown""#]);
}

#[test]
fn files_are_read_however_they_were_saved() {
    let text = format!("\u{feff}{}", one_case("{message: all good}").replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_says(test(&[("a.yaml", text.as_bytes()), ("b.yaml", &utf16)], &["."]), 0, &["2 passed"]);
}

#[test]
fn a_bad_test_file_is_an_error_and_the_others_still_run() {
    let good = one_case("Online");
    let case = |fields: &str| format!("tests:\n- {{{fields}}}\n");
    for (text, cause) in [
        (String::new(), "empty"),
        ("tests: []".to_owned(), "no case"),
        ("tests: [".to_owned(), "line"),
        (good.replace("tests:", "test:"), "unknown field `test`"),
        (good.replace("expect:", "expects:"), "line 5"),
        (good.replace("rules.yaml", "absent.yaml"), "absent.yaml"),
        (good.replace("rules.yaml", "[]"), "`rules` is empty"),
        (good.replace("rules.yaml", ""), "`rules` is a path"),
        (format!("{good}---\n{good}"), "one YAML document"),
        (format!("now: soon\n{good}"), "RFC 3339"),
        (RULES.to_owned(), "this is a rule file"),
        (one_case(""), "expects nothing"),
        (one_case("{}"), "expects nothing"),
        (one_case("{state: Online, message: }"), "no value"),
        (one_case("{stat: Online}"), "unknown field `stat`"),
        (one_case("{messageContains: ''}"), "empty text"),
        (one_case("{light: Progressing}"), "a light is"),
        (case("resource: {}"), "missing field `expect`"),
        (case("expect: Online"), "either `resource` or `file`"),
        (case("resource: {}, file: a.json, expect: Online"), "either `resource` or `file`"),
        (case("resource: a.json, expect: Online"), "must be a map"),
        (case("file: absent.json, expect: Online"), "absent.json"),
        (case("file: empty.json, expect: Online"), "holds no resource"),
    ] {
        let files =
            [("bad.test.yaml", text.as_bytes()), ("good.test.yaml", good.as_bytes()), ("empty.json", b"")];
        assert_says(test(&files, &["."]), 2, &[cause, "1 passed, 0 failed, 1 could not be run"]);
    }
    assert_says(test(&[], &["."]), 2, &["no test file"]);
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let file = one_case("Offline").replace("name: ready", r#"name: "a\e[2Jb""#);
    assert_says(test(&[("a.yaml", file.as_bytes())], &["a.yaml"]), 1, &[r"a\u{1b}[2Jb"]);
}

#[test]
fn packs_are_listed_and_printed() {
    let here = Path::new(".");
    let (status, list) = run(here, &["packs"]);
    assert_eq!((status, list.lines().count()), (0, statelight::packs().count()));
    assert_eq!(run(here, &["packs", "flux"]), (0, std::fs::read_to_string("packs/50-flux.yaml").unwrap()));
    assert_says(run(here, &["packs", "fulx"]), 2, &["did you mean `flux`"]);
    assert_says(run(here, &["packs", "rabbitmq"]), 2, &["did you mean `messaging`"]);
}
