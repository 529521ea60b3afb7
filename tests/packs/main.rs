//! The built-in packs, and the commands that list and test them.

#[cfg(feature = "cli")]
mod commands;
mod invariants;
mod runner;

use std::time::{Duration, UNIX_EPOCH};

use serde_json::Value;
use statelight::{Evaluator, Rules};

/// An evaluator at 2026-01-15T10:05:00Z, the moment for which the cases and reports are written.
fn evaluator(rules: &Rules) -> Evaluator {
    let mut evaluator = rules.evaluator();
    evaluator.set_now(Some(UNIX_EPOCH + Duration::from_secs(1768471500)));
    evaluator
}

/// Resources like those that other health tools got wrong. Their states are model-labelled.
#[test]
fn reported_faults_stay_mended() {
    let mut evaluator = evaluator(&Rules::builtin());
    for line in include_str!("reports.ndjson").lines() {
        let report: Value = serde_json::from_str(line).unwrap();
        let json = report["resource"].to_string();
        let state = evaluator.evaluate(&json).unwrap().state().to_owned();
        assert!(
            report["accept"].as_array().unwrap().contains(&state.as_str().into()),
            "{} is {state}",
            report["file"]
        );
    }
}

#[test]
fn the_folder_is_the_built_in_packs_in_order() {
    let folder = Rules::from_paths(["packs"]).unwrap();
    let places = |rules: &Rules| -> Vec<_> {
        rules.groups().iter().map(|group| (group.rules().to_owned(), group.line())).collect()
    };
    assert_eq!(places(&folder), places(&Rules::builtin()));
    assert!(Rules::builtin().warnings().is_empty(), "{:?}", Rules::builtin().warnings());
}

#[test]
fn lint_finds_nothing_to_warn_of() {
    let findings = Rules::builtin().lint();
    let warnings = findings.iter().filter(|finding| finding.is_warning());
    let warnings: Vec<_> = warnings.map(|finding| finding.diagnostic().to_string()).collect();
    assert!(warnings.is_empty(), "{}", warnings.join("\n"));
}
