//! The cases that are written down, in `cases/`.

use serde::Deserialize;
use serde_json::{Map, Value};
use statelight::Rules;
use statelight::internals::Backend;

use crate::oracle::check::Trial;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Suite {
    name: String,
    rules: String,
    #[serde(default)]
    cases: Vec<Case>,
    /// Why the rules must not compile.
    refused: Option<String>,
}

/// A resource, its state, and further fields of its verdict.
#[derive(Deserialize)]
struct Case(String, String, #[serde(default)] Map<String, Value>);

fn run(yaml: &str) {
    for Suite { name, rules, cases, refused } in serde_yaml::from_str::<Vec<Suite>>(yaml).unwrap() {
        assert_eq!(cases.is_empty(), refused.is_some(), "{name} needs either cases or a refusal");
        if let Some(reason) = refused {
            assert!(Rules::compile(&rules).is_err(), "{name} compiles, though {reason}");
            continue;
        }
        let mut trial = Trial::compile(&rules);
        for Case(resource, state, mut fields) in cases {
            let verdict = trial.agrees(resource.as_bytes()).expect("the resource is valid");
            trial.foresees(resource.as_bytes());
            fields.insert("state".into(), state.into());
            for (field, expected) in fields {
                assert_eq!(verdict[&field], expected, "{name}: the {field} of {resource}");
            }
        }
    }
}

#[test]
fn conformance() {
    run(include_str!("cases/conformance.yaml"));
}

#[test]
fn regressions() {
    run(include_str!("cases/regressions.yaml"));
}

/// The other tests take whichever back ends there are, and would pass on the scalar one alone.
#[test]
fn a_vector_back_end_is_among_those_tested() {
    let has_one = Backend::available().len() > 1;
    let is_ci = std::env::var("CI").is_ok_and(|value| value == "true");
    assert!(has_one || !(is_ci || cfg!(target_arch = "aarch64")), "only the scalar back end is tested");
}
