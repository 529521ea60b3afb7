//! A line of JSON output that can take further members.

use std::fmt::{self, Write};

use serde_json::Value;

use crate::printable::printable_json;

/// A JSON object as the command prints it: on one line, safe for a terminal, and without absent members.
/// [`Verdict::to_json`](crate::Verdict::to_json) makes one, and `Display` writes it.
///
/// ```
/// let rules = statelight::Rules::compile("resourceStatus: {states: {Online: {}}}")?;
/// let line = rules.evaluator().evaluate("{}")?.to_json().with("cluster", "east");
/// assert_eq!(line.to_string(), r#"{"state":"Online","light":"Online","rules":"rules","cluster":"east"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JsonObject {
    /// All but the closing brace. It is empty until there is a member, which brings the opening brace.
    pub(super) unclosed: String,
}

impl JsonObject {
    /// What `statelight eval -o json` prints in place of a verdict, for a bad record or a file that cannot be read.
    ///
    /// ```
    /// let line = statelight::JsonObject::of_error("the record is cut short", "pods.json", Some(7));
    /// assert_eq!(line.to_string(), r#"{"error":"the record is cut short","file":"pods.json","line":7}"#);
    /// ```
    pub fn of_error(message: &str, file: &str, line: Option<u64>) -> Self {
        Self::default().with("error", message).with("file", file).with("line", line)
    }

    /// Adds a member at the end, unless `value` is null or `None`. It does not look for an earlier one of that name.
    ///
    /// ```
    /// let object = statelight::JsonObject::default().with("reason", None::<&str>);
    /// assert_eq!(object.to_string(), "{}");
    /// assert_eq!(object.with("depth", 2).with("worst", "Offline").to_string(), r#"{"depth":2,"worst":"Offline"}"#);
    /// ```
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        if !value.is_null() {
            let separator = if self.unclosed.is_empty() { '{' } else { ',' };
            write!(self.unclosed, "{separator}{}:{}", printable_json(&name.into()), printable_json(&value))
                .expect("a string takes every write");
        }
        self
    }
}

impl fmt::Display for JsonObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}}}", if self.unclosed.is_empty() { "{" } else { &self.unclosed })
    }
}
