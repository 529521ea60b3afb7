//! Text from resources and rule files, made safe for a terminal.

use std::borrow::Cow;
use std::io::IsTerminal;

/// `text` on one line, with escapes for the characters that a terminal would act on.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            escaped.extend(character.escape_default())
        } else {
            escaped.push(character)
        }
    }
    Cow::Owned(escaped)
}

/// `text` as a JSON string. JSON lets DEL and the C1 controls stay raw, but a terminal would act on them.
pub fn json_string(text: &str) -> String {
    printable_json(&text.into())
}

/// The same for any value, on one line.
pub fn printable_json(value: &serde_json::Value) -> String {
    let mut json = String::new();
    for character in value.to_string().chars() {
        if is_unprintable(character) {
            json += &format!("\\u{:04x}", u32::from(character))
        } else {
            json.push(character)
        }
    }
    json
}

/// A line of `-o json`: an object without its members that are null.
pub fn json_line(mut object: serde_json::Value) -> String {
    object.as_object_mut().into_iter().for_each(|members| members.retain(|_, value| !value.is_null()));
    printable_json(&object)
}

/// Control characters, and those that break a line or turn the direction of the text after them.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `stream` is a terminal whose user has not turned colour off.
pub fn takes_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
