//! `wait -o json` and `wait --junit`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::proxy::{Fate, Proxy};
use crate::run::{Run, statelight};
use crate::space::{Space, status, widget};

/// The name of each case, and how it ended.
fn cases(report: &Path) -> Vec<String> {
    let xml = fs::read_to_string(report).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let describe = |case: roxmltree::Node<'_, '_>| {
        let ending = case.first_element_child().map_or("passed", |child| child.tag_name().name());
        format!("{}: {ending}", case.attribute("name").unwrap().replace("widget.example.test/", ""))
    };
    document.descendants().filter(|node| node.has_tag_name("testcase")).map(describe).collect()
}

#[test]
fn an_error_before_the_wait_replaces_an_earlier_report() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.xml");
    for words in ["deploy/web", "deploy/web --for Onlin", "deploy/web -r /nonexistent", "-f /nonexistent"] {
        fs::write(&report, "an earlier report").unwrap();
        let run = Run::new(statelight(&format!("wait {words} -o json --junit")).arg(&report)).exits(2);
        assert_eq!(
            (run.stdout(), cases(&report)),
            (String::new(), vec!["wait: error".to_owned()]),
            "{words}"
        );
    }
    Run::new(&mut statelight("wait deploy/web --junit /nonexistent/x"))
        .exits(2)
        .says("--junit: cannot write");
}

#[test]
#[ignore = "needs an API server"]
fn each_resource_has_a_line_and_a_case_however_the_wait_ends() {
    let space = Space::new("ci");
    let report = space.write("report.xml", "");
    space.widgets(&["a", "b"], "True");
    space.write("app.yaml", &(widget("a", "") + &widget("z", "annotations: {statelight/ignore: 'true'}")));
    let wait = |words: &str| space.run(&format!("wait -f app.yaml {words} -o json --junit report.xml"));
    let outcomes = |run: Run| run.members(&["name", "state", "outcome"]);

    let run = wait("").exits(0);
    let mut line: Value = serde_json::from_str(&run.rows()[0]).unwrap();
    line.as_object_mut().unwrap().remove("outcome");
    let verdict = space.run("get widget/a -o json").exits(0).stdout();
    assert_eq!(line, serde_json::from_str::<Value>(&verdict).unwrap());
    assert_eq!(outcomes(run), ["a Online met", "z - skipped"]);
    assert_eq!(cases(&report), ["a -n ci: passed", "z: skipped"]);

    space.set_ready("b", "Unknown");
    let run = wait("widget b c --timeout 3s").exits(1);
    assert_eq!(
        run.members(&["apiVersion", "kind", "namespace", "reason"])[2],
        "example.test/v1 Widget ci not found"
    );
    assert_eq!(outcomes(run), ["a Online met", "b Progressing pending", "c - missing", "z - skipped"]);
    assert_eq!(cases(&report), ["a -n ci: passed", "b -n ci: failure", "c -n ci: failure", "z: skipped"]);

    space.set_status("widget/b", &status("False", "<\"disk\u{1b}\">"));
    assert_eq!(outcomes(wait("widget/b").exits(1)), ["a Online met", "b Offline failed", "z - skipped"]);
    assert_eq!(cases(&report), ["a -n ci: passed", "b -n ci: failure", "z: skipped"]);

    assert_eq!(outcomes(wait("--context guest").exits(2)), ["a - pending", "z - skipped"]);
    assert_eq!(cases(&report), ["a -n ci: error", "z: skipped", "wait: error"]);

    let run = wait("widget/c --for Deleted").says("a -n ci: Online");
    space.kubectl("delete widget/a");
    assert_eq!(outcomes(run.exits(0)), ["a Deleted met", "c - met", "z - skipped"]);
}

#[test]
#[ignore = "needs an API server"]
fn a_failure_that_is_no_resources_fault_is_a_case_of_its_own() {
    let space = Space::new("blameless");
    let report = space.write("report.xml", "");
    space.widgets(&["a"], "True");
    space.run("wait widget/a jobs --timeout 0 --junit report.xml").exits(1);
    assert_eq!(cases(&report), ["a -n blameless: passed", "wait: failure"]);

    let proxy = Proxy::new(&space);
    proxy.set_rule(|head| head.contains("/jobs").then_some(Fate::Answer("503 Service Unavailable", "")));
    proxy.run("wait widgets,jobs --timeout 5s --junit report.xml").exits(1).says("503");
    assert_eq!(cases(&report), ["a -n blameless: passed", "wait: failure"]);
}
