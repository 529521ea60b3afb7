//! Generated streams give the same results however they are read, sound or not.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;
use statelight::Format;

use crate::support::*;

/// Some resources in one form and layout, with their names.
fn part() -> impl Strategy<Value = (String, Vec<&'static str>)> {
    (vec(select(&["a", "b", "c"][..]), 1..4), 0..5, 0..5).prop_map(|(names, form, layout)| {
        let resources = names.iter().map(|name| resource(name));
        let values: Vec<_> = match form {
            0 => vec![list(&names)],
            1 => vec![resources.collect()],
            2 => resources.map(|object| json!({"type": "ADDED", "object": object})).collect(),
            _ => resources.collect(),
        };
        let text = values.iter().map(|value| match layout {
            0 => pretty(value),
            1 => pretty(value).replace("  ", ""),
            2 => format!("{value}\r\n"),
            _ => format!("{value}\n"),
        });
        (text.collect(), names)
    })
}

/// `json` with the next of `gaps` on each side of every bracket, comma and colon.
fn spread(json: &str, gaps: &[&str]) -> String {
    let (mut gaps, mut text) = (gaps.iter().cycle(), String::new());
    let (mut in_string, mut is_escaped) = (false, false);
    for character in json.chars() {
        let is_mark = !in_string && "{}[],:".contains(character);
        in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        let mut gap = || if is_mark { gaps.next().unwrap() } else { "" };
        text += &format!("{}{character}{}", gap(), gap());
    }
    text
}

/// A place, how many bytes to drop there, and what to put in.
fn edit() -> impl Strategy<Value = (Index, usize, &'static str)> {
    let inserts = &[
        "", "\n", "\n{", "\n  {", "}\n", "\"", "\\", "{", "}", "[", "]", ",", "x", "\n---\n", "\u{feff}",
    ][..];
    (any::<Index>(), prop_oneof![0..2usize, 0..300usize], select(inserts))
}

fn read_sizes() -> impl Strategy<Value = Vec<usize>> {
    vec(prop_oneof![1..8usize, 1..1500usize], 1..5)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn sound_streams_give_their_resources(parts in vec(part(), 1..6), sizes in read_sizes()) {
        let (texts, names): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let seen = read_in(&mut evaluator(), texts.concat().as_bytes(), Format::Detect, &sizes);
        prop_assert_eq!(briefly(&seen), names.concat().join(" "));
    }

    #[test]
    fn no_layout_of_valid_json_is_misread(
        parts in vec(part(), 1..4),
        gaps in vec(select(&["", "", "", "", "", "\n", "\n", " ", "\n  ", "\r\n", "\n\t", "\n\n"][..]), 1..90),
        format in select(&[Format::Detect, Format::Yaml][..]),
        sizes in read_sizes(),
    ) {
        let (texts, names): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let input = spread(&texts.concat(), &gaps);
        let seen = read_in(&mut evaluator(), input.as_bytes(), format, &sizes);
        prop_assert_eq!(briefly(&seen), names.concat().join(" "), "{}", input);
    }

    #[test]
    fn damaged_streams_do_not_depend_on_the_reads(
        parts in vec(part(), 1..6),
        edits in vec(edit(), 1..8),
        sizes in read_sizes(),
        max_size in select(&[100, 300, 1 << 20][..]),
        strict: bool,
    ) {
        let mut input: Vec<u8> = parts.into_iter().flat_map(|(text, _)| text.into_bytes()).collect();
        for (index, len, insert) in edits {
            let at = index.index(input.len() + 1);
            input.splice(at..input.len().min(at + len), insert.bytes());
        }
        read_in(evaluator().set_strict(strict).set_max_size(max_size), &input, Format::Detect, &sizes);
    }

    #[test]
    fn token_soup_does_not_depend_on_the_reads(
        tokens in vec(select(&[
            "{", "}", "[", "]", ",", ":", "\n", "\n", "\r\n", " ", "\"", "\\", "1", "{}", "}\n{", "\"a\":", "\"items\":[",
            "\"kind\":\"PodList\"", "\n---\n", "\n...\n", "- ", "a: ", "---", "#", "$", "!a",
            "\n==== START logs for container a\n", "==== END logs for container a", "kind:", "|", "'",
        ][..]), 0..40),
        format in select(&[Format::Json, Format::Json, Format::Detect][..]),
        sizes in read_sizes(),
    ) {
        read_in(&mut evaluator(), tokens.concat().as_bytes(), format, &sizes);
    }
}
