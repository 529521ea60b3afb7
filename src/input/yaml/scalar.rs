//! What a plain YAML scalar means, by the core schema of YAML 1.2.

use serde_json::{Number, Value};

/// The value of a plain scalar that is not text. A number that JSON cannot hold stays text, as do
/// digits with a leading zero, which are octal to some YAML readers and decimal to others.
pub fn resolve(plain: &str) -> Option<Value> {
    match plain {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::Null),
        "true" | "True" | "TRUE" => Some(Value::Bool(true)),
        "false" | "False" | "FALSE" => Some(Value::Bool(false)),
        _ => number(plain).map(Value::Number),
    }
}

fn number(plain: &str) -> Option<Number> {
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(plain);
    match unsigned.as_bytes() {
        [b'0', b'x', b'0'..=b'9' | b'a'..=b'f' | b'A'..=b'F', ..] => {
            u64::from_str_radix(plain.strip_prefix("0x")?, 16).ok().map(Number::from)
        }
        [b'0', b'o', b'0'..=b'7', ..] => {
            u64::from_str_radix(plain.strip_prefix("0o")?, 8).ok().map(Number::from)
        }
        [b'0', b'0'..=b'9', ..] => None,
        [b'0'..=b'9' | b'.', ..] => {
            plain.parse().ok().and_then(Number::from_i128).or_else(|| Number::from_f64(plain.parse().ok()?))
        }
        _ => None,
    }
}
