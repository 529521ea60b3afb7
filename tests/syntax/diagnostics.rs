//! The place, underlined text, wording and hint of each diagnostic.

use statelight::Diagnostic;

use crate::{cases, in_group, parse_file};

fn render(case: &str, diagnostic: &Diagnostic) -> String {
    let mut text = format!("{}\n", case.replace('\n', "⏎"));
    if let Some((source, range)) = diagnostic.excerpt() {
        let (line, column) = (diagnostic.line().unwrap(), diagnostic.column().unwrap());
        text += &format!("  {line}:{column} «{}»\n", source[range].replace('\n', "⏎"));
    }
    text += &format!("  {}\n", diagnostic.message());
    if let Some(help) = diagnostic.help() {
        text += &format!("  help: {help}\n");
    }
    text + "\n"
}

fn errors(file: &str, wrap: fn(&str) -> String) -> String {
    let render_case = |case: String| match parse_file(&wrap(&case)) {
        Ok(_) => panic!("accepted: {case}"),
        Err(error) => render(&case, &error),
    };
    cases(file).map(render_case).collect()
}

#[test]
fn tests() {
    insta::assert_snapshot!(errors(include_str!("cases/tests.txt"), in_group));
}

#[test]
fn subjects() {
    insta::assert_snapshot!(errors(include_str!("cases/subjects.txt"), in_group));
}

#[test]
fn structure() {
    insta::assert_snapshot!(errors(include_str!("cases/structure.txt"), str::to_owned));
}

#[test]
fn warnings() {
    let render_case = |case: String| match &parse_file(&case).unwrap().warnings[..] {
        [warning] => render(&case, warning),
        warnings => panic!("{case}: {warnings:?}"),
    };
    insta::assert_snapshot!(cases(include_str!("cases/warnings.txt")).map(render_case).collect::<String>());
}

#[test]
fn groups_that_can_decide_are_not_warned_of() {
    for states in [
        "{Warning: {A: 1, B: 1}, Online: {A: 1}}",
        "{Warning: {A: 1}, Online: {A: not 1}}",
        "{Warning: {.a: '1.10'}, Online: {.a: '1.1'}}",
        "{Online: [{A: 1}, {A: 1, B: 1}], Offline: {B: 1}}",
    ] {
        let parsed = parse_file(&format!("resourceStatus: {{states: {states}}}")).unwrap();
        assert!(parsed.warnings.is_empty(), "{states}");
    }
}

#[test]
fn control_characters_are_shown_escaped() {
    for entry in [r#""\e[2J": 1"#, r#".a: "\e[2J""#, r#".a: "below(a\e)""#, r#"any(.a): "\u202e\e""#] {
        let shown = parse_file(&in_group(entry)).unwrap_err().to_string();
        assert!(shown.contains("\\u{1b}") && !shown.contains(['\u{1b}', '\u{202e}']), "{shown:?}");
    }
}

/// The hints cut and search the user's text, which must hold up on any text.
#[test]
fn every_edit_of_a_case_loads_or_has_a_place() {
    let entries = [include_str!("cases/tests.txt"), include_str!("cases/subjects.txt")];
    for case in entries.into_iter().flat_map(cases) {
        for (at, c) in case.char_indices() {
            let (before, after) = (&case[..at], &case[at + c.len_utf8()..]);
            for edited in [before.to_owned(), format!("{before}{after}"), format!("{before}→{after}")] {
                if let Err(error) = parse_file(&in_group(&edited)) {
                    let (source, range) = error.excerpt().unwrap();
                    assert!(source.get(range).is_some() && error.line() >= Some(4), "{edited}: {error}");
                }
            }
        }
    }
}
