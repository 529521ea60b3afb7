//! The three spellings in which our port of libyaml differs from kubectl's.
//!
//! Only the parser knows whether such a spelling is inside a scalar. So it gets a stand-in for the troublesome
//! character, which it reads as plain text, and each scalar gets the character back. The stand-ins are noncharacters,
//! which Unicode keeps for a program's own use. Rule files are standard YAML, and have src/syntax/yaml/patch.rs.

use std::borrow::Cow;
use std::sync::LazyLock;

use libyaml_safer::ScalarStyle;
use regex::{Captures, Regex};

const BANG: &str = "\u{fdd0}";
const COLON: &str = "\u{fdd1}";
const BACKSLASH: &str = "\u{fdd2}";

/// Each spelling, the character to hide in it, and its stand-in.
static SPELLINGS: LazyLock<[(Regex, char, &str); 3]> = LazyLock::new(|| {
    [
        // A comma right after a tag, as in `[!=, ==]`, where libyaml-safer 0.3 panics.
        (r"!(<[^ \n<>]*>|[^ \n,<]*),", '!', BANG),
        // A word that ends in a colon inside brackets, as in `[scp, file, host:]`.
        (r#"[^\s"'\[\]{},]:[,\]}]"#, ':', COLON),
        // `\'` inside double quotes. An escaped backslash is matched too, so that it is passed as a pair.
        (r"\\[\\']", '\\', BACKSLASH),
    ]
    .map(|(pattern, character, stand_in)| {
        (Regex::new(pattern).expect("the pattern is valid"), character, stand_in)
    })
});

pub fn hide(source: &str) -> Cow<'_, str> {
    SPELLINGS.iter().fold(source.into(), |text: Cow<'_, str>, (pattern, character, stand_in)| {
        let hidden = |found: &Captures<'_>| match &found[0] {
            pair @ r"\\" => pair.to_owned(),
            spelling => spelling.replace(*character, stand_in),
        };
        if pattern.is_match(&text) { pattern.replace_all(&text, hidden).into_owned().into() } else { text }
    })
}

pub fn restore(scalar: &mut String, style: ScalarStyle) {
    if !scalar.is_ascii() {
        let backslash = if style == ScalarStyle::DoubleQuoted { "" } else { "\\" };
        *scalar = scalar.replace(BANG, "!").replace(COLON, ":").replace(BACKSLASH, backslash);
    }
}
