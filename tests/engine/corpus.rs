//! Public test data that is not part of the repository. `CORPUS` names its folder.

use std::collections::BTreeMap;
use std::path::Path;

use jsonpath_rust::JsonPath;
use serde::Deserialize;
use serde_json::{Value, json};
use statelight::{Rules, internals};

use crate::oracle::check::{self, Trial};
use crate::oracle::reference;

fn read(name: &str) -> String {
    let path = Path::new(&std::env::var_os("CORPUS").expect("CORPUS names a folder")).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[test]
#[ignore = "needs CORPUS"]
fn real_resources_get_the_references_verdicts() {
    let now = "2026-09-01T00:00:00Z".parse::<jiff::Timestamp>().unwrap().try_into().unwrap();
    let example = Rules::compile(include_str!("../../examples/example-2.yaml")).unwrap();
    for (label, rules) in [("example-2.yaml", example), ("the built-in packs", Rules::builtin())] {
        let mut trial = Trial::new(rules, label, now);
        let mut lights = BTreeMap::<String, usize>::new();
        for line in read("health.ndjson").lines() {
            let resource = &serde_json::from_str::<Value>(line).unwrap()["resource"];
            let verdict = trial.agrees(resource.to_string().as_bytes()).expect("the resource is an object");
            trial.agrees(format!("{resource:#}").as_bytes());
            *lights.entry(verdict["light"].as_str().unwrap().into()).or_default() += 1;
        }
        println!("{label}: {lights:?}");
        assert!(!lights.is_empty(), "there are no resources");
    }
}

#[derive(Deserialize)]
struct Compliance {
    tests: Vec<PathCase>,
}

/// A case with neither `result` nor `results` has a selector that the RFC refuses.
#[derive(Deserialize)]
struct PathCase {
    name: String,
    selector: String,
    #[serde(default)]
    document: Value,
    result: Option<Value>,
    /// One for each order that the RFC allows.
    #[serde(default)]
    results: Vec<Value>,
}

impl PathCase {
    /// Whether a node list, or a refusal, is right.
    fn allows(&self, nodes: Option<Value>) -> bool {
        match nodes {
            Some(nodes) => self.result.iter().chain(&self.results).any(|result| *result == nodes),
            None => self.result.is_none() && self.results.is_empty(),
        }
    }
}

#[test]
#[ignore = "needs CORPUS"]
fn paths_comply_with_rfc_9535() {
    let Compliance { tests } = serde_json::from_str(&read("jsonpath-cts.json")).unwrap();
    let mut counts = BTreeMap::<&str, usize>::new();
    for case in &tests {
        let nodes = check::parse_path(&case.selector).map(|path| {
            let expected = reference::nodes(&path.segments, &case.document, &case.document);
            let is_valid = !case.allows(None);
            assert!(!is_valid || case.allows(Some(json!(expected))), "the reference: {}", case.name);
            let nodes = internals::select(&path, case.document.to_string().as_bytes());
            json!(nodes.unwrap_or_else(|error| panic!("{}: {error}", case.name)))
        });
        let outcome = match (case.allows(nodes.clone().ok()), &nodes) {
            (true, Ok(_)) => "right nodes",
            (true, Err(_)) => "rightly refused",
            (false, _) => {
                println!("wrong: {}: {:?} gives {nodes:?}", case.name, case.selector);
                "wrong"
            }
        };
        *counts.entry(outcome).or_default() += 1;
        if !case.allows(case.document.query(&case.selector).ok().map(|nodes| json!(nodes))) {
            println!("jsonpath-rust alone is wrong: {}: {:?}", case.name, case.selector);
        }
    }
    println!("{} cases: {counts:?}", tests.len());
    assert!(counts.contains_key("right nodes") && !counts.contains_key("wrong"));
}
