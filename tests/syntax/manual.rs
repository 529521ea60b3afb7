//! Runs the examples of docs/language.md.

use std::time::{Duration, SystemTime};

use statelight::Rules;

use crate::{in_group, parse_file};

const MANUAL: &str = include_str!("../../docs/language.md");

/// The text of each fenced block in `language`.
pub fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = MANUAL.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced.filter(|&(name, _)| name == language).map(|(_, text)| text).collect()
}

/// The code spans in one column of the table with this first heading.
fn column(heading: &str, index: usize) -> Vec<&'static str> {
    let table = MANUAL.split_once(&format!("\n| {heading} |")).unwrap().1;
    let rows = table.lines().skip(2).take_while(|line| line.starts_with('|'));
    let spans: Vec<_> =
        rows.flat_map(|row| row.split('|').nth(index + 1).unwrap().split('`').skip(1).step_by(2)).collect();
    assert!(spans.len() > 5, "{heading}");
    spans
}

#[test]
fn examples_give_the_verdicts_shown() {
    let first_of_june_2026 = SystemTime::UNIX_EPOCH + Duration::from_secs(1_780_272_000);
    let (files, resources) = (blocks("yaml"), blocks("jsonc"));
    assert!(files.len() > 5 && files.len() == resources.len());
    for (file, resources) in files.into_iter().zip(resources) {
        let rules = Rules::compile(file).unwrap();
        assert!(rules.warnings().is_empty(), "{file}");
        let mut evaluator = rules.evaluator();
        evaluator.set_now(Some(first_of_june_2026));
        for line in resources.lines() {
            let (resource, shown) = line.split_once(" // ").unwrap();
            let verdict = evaluator.evaluate(&resource).unwrap();
            let message = verdict.message().map(|message| format!(": {message}")).unwrap_or_default();
            assert_eq!(format!("{}{message}", verdict.state()), shown, "{resource}");
        }
    }
}

#[test]
fn what_the_tables_show_is_accepted() {
    let subjects = [column("Path", 0), column("Subject", 0)].concat();
    let entries = (subjects.iter().map(|subject| format!("{subject}: 1")))
        .chain(column("Test", 0).into_iter().map(|test| format!(".a: {test}")))
        .chain(column("Refused", 1).into_iter().map(String::from));
    for entry in entries {
        parse_file(&in_group(&entry)).unwrap();
    }
}

#[test]
fn the_slips_shown_are_refused() {
    for entry in column("Refused", 0) {
        assert!(parse_file(&in_group(entry)).is_err(), "{entry}");
    }
}
