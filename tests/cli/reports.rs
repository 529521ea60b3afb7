//! What CI systems read: JUnit files and GitHub's annotations.

use tempfile::TempDir;

use crate::support::*;

const RULES: &[u8] = b"resourceStatus:
  states:
    Online: {Ready: True}
    Offline: {Ready: False}
    Warning: {Ready: False, Synced: False}
";

const TESTS: &[u8] = b"rules: rules.yaml
tests:
- name: passes
  resource:
    status:
      conditions:
      - {type: Ready, status: 'True'}
  expect: Online

# The next one fails.
- name: \"100%, a: <b>\\n::error::c\"
  resource: {}
  expect: Online
- file: absent.json
  expect: Online
";

/// Each case as `name`, or `name ending: message`, having checked the counts against them.
fn junit_cases(folder: &TempDir) -> Vec<String> {
    let text = std::fs::read_to_string(folder.path().join("report.xml")).unwrap();
    let report = roxmltree::Document::parse(&text).unwrap();
    let all = |tag: &'static str| report.descendants().filter(move |node| node.has_tag_name(tag));
    for (total, tag) in [("tests", "testcase"), ("failures", "failure"), ("errors", "error")] {
        for suite in all("testsuites").chain(all("testsuite")) {
            assert_eq!(suite.attribute(total), Some(&*all(tag).count().to_string()));
        }
    }
    let describe = |case: roxmltree::Node<'_, '_>| {
        let ending = case.first_element_child();
        let ending =
            ending.map(|it| format!(" {}: {}", it.tag_name().name(), it.attribute("message").unwrap()));
        format!("{}{}", case.attribute("name").unwrap(), ending.unwrap_or_default())
    };
    all("testcase").map(describe).collect()
}

#[test]
fn eval_writes_a_case_for_each_record() {
    let input = claim("a", "Bound") + &claim("<b>\"&\u{1b}\u{ffff}", "Lost") + "{\"cut\n";
    let folder = folder_with(&[("in.json", input.as_bytes())]);
    assert_eq!(run_in(&folder, "eval --fail-on Offline --junit report.xml in.json").status, 2);
    let cases = junit_cases(&folder);
    assert_eq!(
        [&cases[0], &cases[2]],
        ["shop/PersistentVolumeClaim/a", "in.json:3 error: the record is cut short"]
    );
    assert!(
        cases[1].starts_with("shop/PersistentVolumeClaim/<b>\"&\\u{1b}\u{fffd} failure: Offline: "),
        "{cases:?}"
    );

    let many: String = (0..3000).map(|number| claim(&number.to_string(), "Bound")).collect();
    let folder = folder_with(&[("in.json", many.as_bytes())]);
    assert_eq!(run_in(&folder, "eval --fail-on Offline --junit report.xml --threads 3 in.json").status, 0);
    assert!(
        junit_cases(&folder)
            .into_iter()
            .eq((0..3000).map(|number| format!("shop/PersistentVolumeClaim/{number}")))
    );
}

#[test]
fn a_run_that_does_not_pass_never_leaves_a_green_report() {
    for (options, cause) in
        [("", "the input has no resource"), ("-r absent.yaml", "absent.yaml"), ("absent.json", "No such")]
    {
        let folder = folder_with(&[("report.xml", b"<testsuites/>")]);
        assert_eq!(
            run_in(&folder, &format!("eval --fail-on Offline --junit report.xml {options}")).status,
            2
        );
        assert!(junit_cases(&folder)[0].split_once(" error: ").unwrap().1.contains(cause));
    }
}

#[test]
fn a_report_takes_the_place_of_no_input() {
    let folder = folder_with(&[("a.test.yaml", TESTS)]);
    for words in ["test --junit a.test.yaml .", "test --junit absent/report.xml .", "eval --junit report.xml"]
    {
        let outcome = run_in(&folder, words);
        assert!(outcome.status == 2 && outcome.stderr.contains("--junit"), "{}", outcome.stderr);
    }
    assert_eq!(std::fs::read(folder.path().join("a.test.yaml")).unwrap(), TESTS);
}

#[test]
fn test_reports_cases_and_groups_at_their_lines() {
    let folder = folder_with(&[("rules.yaml", RULES), ("a.test.yaml", TESTS)]);
    let outcome = run_in(&folder, "test . -o github --fail-on-unreached --junit report.xml");
    let lines: Vec<_> = outcome.stdout.lines().collect();
    let starts = [
        "::error file=a.test.yaml,line=11,title=100%25%2C a%3A <b>%0A%3A%3Aerror%3A%3Ac::expected state \"Online\", got \"Unknown\"%0A",
        "::error file=a.test.yaml,line=14,title=absent.json::",
        "::error file=rules.yaml,line=4,title=Offline in rules::no test case reaches this group",
        "::error file=rules.yaml,line=5,",
        "1 of 3 groups reached",
        "1 passed, 1 failed, 1 could not be run",
    ];
    assert!(
        lines.len() == starts.len() && lines.iter().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{lines:#?}"
    );
    let cases = junit_cases(&folder);
    assert_eq!((outcome.status, cases.len(), &*cases[0]), (2, 5, "passes"));
    assert!(
        cases[1].ends_with(r#"failure: expected state "Online", got "Unknown""#)
            && cases[2].contains(" error: ")
    );
}

#[test]
fn lint_annotates_findings_and_errors() {
    let folder = folder_with(&[("rules.yaml", RULES), ("bad.yaml", b"resourceStatus:\n  state: {}")]);
    let outcome = run_in(&folder, "lint -q -o github rules.yaml bad.yaml");
    let lines: Vec<_> = outcome.stdout.lines().collect();
    assert!(lines[0].starts_with("::warning file=rules.yaml,line=5,col=14,title=shadowed::"), "{lines:#?}");
    assert!(
        lines[1].starts_with("::error file=bad.yaml,line=2,col=3,title=invalid::")
            && lines[1].contains("%0Ahelp: ")
    );
    assert_eq!((outcome.status, &lines[2..]), (2, &["1 error, 1 warning"][..]));
    assert!(run_in(&folder, "lint -o github rules.yaml").stdout.contains("::notice file=rules.yaml,"));
}

#[test]
fn quiet_lint_still_says_when_it_gave_up() {
    let sum = Vec::from_iter((0..15).map(|number| format!(".n{number}"))).join(" + ");
    let rules = format!(
        "resourceStatus:\n  states:\n    Online:\n      {sum}: above(3)\n    Offline:\n      {sum}: above(4)"
    );
    let outcome = run_in(&folder_with(&[("rules.yaml", rules.as_bytes())]), "lint -q rules.yaml");
    assert!(outcome.stdout.starts_with("note[undecided]: "), "{}{}", outcome.stdout, outcome.stderr);
    assert!(outcome.stdout.ends_with("0 warnings, 1 note\n"));
}
