//! How values compare and print.

use std::cmp::Ordering;
use std::sync::LazyLock;

use jiff::civil;
use regex::Regex;
use serde_json::Value;
use statelight::internals::Number;
use statelight::internals::ast::{Comparison, Literal};

pub fn literal(literal: &Literal) -> Value {
    match literal {
        Literal::Bool(value) => Value::from(*value),
        Literal::Number(Number::Int(int)) => Value::from(*int),
        Literal::Number(Number::Float(float)) => Value::from(*float),
        Literal::Text(text) => Value::from(text.as_str()),
    }
}

fn boolean(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.to_ascii_lowercase().parse().ok())
}

/// A number, or a text that spells one.
fn number(value: &Value) -> Option<serde_json::Number> {
    match value {
        Value::Number(number) => Some(number.clone()),
        Value::String(text) if text.trim() == text => serde_json::from_str(text).ok(),
        _ => None,
    }
}

fn float(number: &serde_json::Number) -> f64 {
    number.as_f64().expect("every JSON number has a nearest float")
}

/// A whole number that fits 64 signed bits, however it is spelt.
fn exact(number: &serde_json::Number) -> Option<i64> {
    let whole = float(number).fract() == 0.0;
    number.as_i64().or_else(|| i64::try_from(float(number) as i128).ok().filter(|_| whole))
}

pub fn order_numbers(a: &Value, b: &Value) -> Option<Ordering> {
    // Two numbers with one nearest float differ only if they are large, and so whole.
    let key = |value| number(value).map(|n| (float(&n), exact(&n).map_or(float(&n) as i128, i128::from)));
    key(a)?.partial_cmp(&key(b)?)
}

/// `a + sign * b`.
pub fn sum(a: &Value, sign: i8, b: &Value) -> Option<Value> {
    let (a, b) = (number(a)?, number(b)?);
    let whole = exact(&a).zip(exact(&b)).map(|(a, b)| i128::from(a) + i128::from(sign) * i128::from(b));
    match whole.map(i64::try_from) {
        Some(Ok(int)) => Some(Value::from(int)),
        _ => serde_json::Number::from_f64(float(&a) + f64::from(sign) * float(&b)).map(Value::Number),
    }
}

/// Nanoseconds since 1970 of an RFC 3339 time. A leap second counts as the second before it.
pub fn time(text: &str) -> Option<i128> {
    static SHAPE: LazyLock<Regex> = LazyLock::new(|| {
        let (hour, minute) = ("([01][0-9]|2[0-3])", "([0-5][0-9])");
        let date = "([0-9]{4}-[0-9]{2}-[0-9]{2})";
        let zone = format!("(?:[Zz]|([+-]){hour}:{minute})");
        Regex::new(&format!(r"^{date}[Tt]{hour}:{minute}:([0-5][0-9]|60)(?:\.([0-9]+))?{zone}$")).unwrap()
    });
    let parts = SHAPE.captures(text)?;
    let part = |index| parts.get(index).map_or("0", |part| part.as_str());
    let int = |index| part(index).parse::<i128>().unwrap();
    let midnight = part(1).parse::<civil::Date>().ok()?.duration_since(civil::date(1970, 1, 1));
    let offset = (int(7) * 3600 + int(8) * 60) * if part(6) == "-" { -1 } else { 1 };
    let seconds = int(2) * 3600 + int(3) * 60 + int(4).min(59) - offset;
    let fraction: i128 = format!("{:0<9.9}", part(5)).parse().unwrap();
    Some(midnight.as_nanos() + seconds * 1_000_000_000 + fraction)
}

fn equal(a: &Value, b: &Value) -> bool {
    match (boolean(a), boolean(b), a, b) {
        (Some(a), Some(b), ..) => a == b,
        (.., Value::String(a), Value::String(b)) => a == b,
        _ => order_numbers(a, b) == Some(Ordering::Equal),
    }
}

pub fn compare(a: &Value, comparison: Comparison, b: &Value) -> bool {
    let order = || order_numbers(a, b).or_else(|| Some(time(a.as_str()?)?.cmp(&time(b.as_str()?)?)));
    match comparison {
        Comparison::Equal => equal(a, b),
        Comparison::Differs => !equal(a, b),
        Comparison::Below => order().is_some_and(Ordering::is_lt),
        Comparison::AtMost => order().is_some_and(Ordering::is_le),
        Comparison::AtLeast => order().is_some_and(Ordering::is_ge),
        Comparison::Above => order().is_some_and(Ordering::is_gt),
    }
}

/// A scalar as a message or a condition's field shows it.
pub fn print(value: &Value) -> Option<String> {
    match value {
        Value::Bool(value) => Some(value.to_string()),
        Value::Number(n) => Some(exact(n).map_or_else(|| format!("{:?}", float(n)), |int| int.to_string())),
        Value::String(text) => Some(text.clone()),
        _ => None,
    }
}
