//! Text from resources and rule files, made safe for a terminal.

use std::borrow::Cow;

/// `text` on one line, with escapes for the characters that a terminal would act on.
///
/// ```
/// assert_eq!(statelight::printable("disk\nfull \u{1b}[2J"), r"disk\nfull \u{1b}[2J");
/// ```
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

/// `value` as JSON on one line. JSON lets DEL and the C1 controls stay raw, but a terminal would act on
/// them, so they are escaped too.
///
/// ```
/// assert_eq!(statelight::printable_json(&serde_json::json!(["a\u{7f}"])), r#"["a\u007f"]"#);
/// ```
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

/// Whether this is a control character, or one that breaks a line or turns the direction of the text after it.
///
/// ```
/// assert!(statelight::is_unprintable('\u{202e}'));
/// assert!(!statelight::is_unprintable('é'));
/// ```
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
