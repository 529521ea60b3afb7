//! Values that are written in a rule.

use std::fmt::{self, Display, Formatter};
use std::hash::{Hash, Hasher};

use crate::syntax::Number;

/// Text stays as it is written: `'true'` is a `Text`, and equality knows that it is also a boolean.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Bool(bool),
    Number(Number),
    Text(String),
}

/// As JSON.
impl Display for Literal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Literal::Bool(value) => value.fmt(f),
            Literal::Number(number) => number.fmt(f),
            Literal::Text(text) => serde_json::Value::from(text.as_str()).fmt(f),
        }
    }
}

/// A compiled regex that compares by its text.
#[derive(Clone, Debug)]
pub struct Pattern(pub regex::Regex);

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_str() == other.0.as_str()
    }
}

impl Eq for Pattern {}

impl Hash for Pattern {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_str().hash(state);
    }
}
