//! Text from resources and rule files, made safe for a terminal.

use std::io::IsTerminal;

pub use statelight::command::{is_unprintable, printable};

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

/// Whether `stream` is a terminal whose user has not turned colour off.
pub fn takes_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
