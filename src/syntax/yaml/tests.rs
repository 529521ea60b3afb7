//! The outline must agree with libyaml on any valid text, or places and aliases would go wrong.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;
use serde_yaml::Value;

use super::{Node, Style, read};
use crate::syntax::Source;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "b c", "é", "1", "~", "null", "it's", "x#y", "x:y", "-x", "?x", "x]", "''", "'q'' #'", "\"\\\"[\"", "'m\n  n'",
    "k: ", "l: ", "m:", "n:\n", "'o': ", ": ", "? ", "- ", "- ", "-", "[", "]", "{", "}", ", ", "[]", "{p: q}",
    "[r: s, t]", " ", " ", "\t", "\n", "\n", "\n ", "\n  ", "\n  ", "\n    ", "\r\n", "\u{2028}", " # ' [\n", "|\n", ">-\n ",
    "|2\n  ", "&x ", "&x\n", "*x", "*x ", "!t ", "!!str ", "\n---\n", "--- ", "\n...\n", "\nu: ", "\nv:\n  ", "\n- ",
];

/// Whether `node` has the shape of `value`, and each scalar's place holds that scalar and no more.
fn agrees(node: &Node, value: &Value, text: &str) -> bool {
    let written = &text[node.range()];
    match (node, value) {
        (Node::Tagged(node, _), Value::Tagged(tagged)) => {
            written == "!t" && agrees(node, &tagged.value, text)
        }
        (Node::Tagged(..), _) => written == "!!str",
        (Node::Null(_), Value::Null) => true,
        (Node::Scalar(scalar), Value::Number(number)) => {
            scalar.text == written && written.parse() == Ok(number.as_f64().unwrap())
        }
        (Node::Scalar(scalar), Value::String(string)) => {
            let ink = |text: &str| text.replace(|c: char| c.is_whitespace() || "'\"\\".contains(c), "");
            let content = match scalar.style {
                Style::Block => {
                    written.split_once(['\n', '\r', '\u{2028}']).map_or("", |(_, content)| content)
                }
                _ => written,
            };
            scalar.text == *string && ink(content) == ink(string)
        }
        (Node::List(items, _), Value::Sequence(values)) => {
            items.len() == values.len()
                && items.iter().zip(values).all(|(item, value)| agrees(item, value, text))
        }
        (Node::Map(entries, _), Value::Mapping(values)) => {
            entries.len() == values.len()
                && entries
                    .iter()
                    .zip(values)
                    .all(|(ours, theirs)| agrees(&ours.0, theirs.0, text) && agrees(&ours.1, theirs.1, text))
        }
        _ => false,
    }
}

fn documents(text: &str) -> Option<Vec<Value>> {
    serde_yaml::Deserializer::from_str(text).map(|document| Value::deserialize(document).ok()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Few runs of pieces are YAML, so the text grows by each run that leaves it valid.
    #[test]
    fn nodes_agree_with_serde_yaml(runs in prop::collection::vec(prop::collection::vec(prop::sample::select(PIECES), 1..5), 40)) {
        let mut valid = String::new();
        for run in runs {
            let source = Arc::new(Source { name: "test".into(), text: format!("{valid}{}", run.concat()) });
            let (roots, text) = (read(&source), source.text.as_str());
            let Some(values) = documents(text) else { continue };
            let roots = roots.map_err(|error| TestCaseError::fail(format!("{error} in {text:?}")))?;
            prop_assert_eq!(roots.len(), values.len());
            prop_assert!(roots.iter().zip(&values).all(|(root, value)| agrees(root, value, text)), "{:?}", text);
            valid = text.to_owned();
        }
    }
}
