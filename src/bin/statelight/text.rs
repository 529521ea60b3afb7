//! Text from resources and rule files, made safe for a terminal.

use std::io::IsTerminal;

pub use statelight::{printable, printable_json};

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
