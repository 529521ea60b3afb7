//! Label selectors, for manifests. For live resources the API server does this work.

use std::cmp::Ordering;

use anyhow::Context;
use serde_json::Value;

/// The default matches everything.
#[derive(Default)]
pub struct LabelSelector(Vec<(String, LabelTest)>);

enum LabelTest {
    Exists,
    IsAbsent,
    In(Vec<String>),
    /// A label that is absent passes too.
    NotIn(Vec<String>),
    Compares(Ordering, i64),
}

impl LabelSelector {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let mut is_in_set = false;
        let parts = text.split(|character| {
            is_in_set = (is_in_set || character == '(') && character != ')';
            character == ',' && !is_in_set
        });
        let parse = |part: &str| {
            requirement(part.trim()).with_context(|| {
                format!("--selector: `{part}` is not like app=web, app!=web, app in (a,b), app or !app")
            })
        };
        parts.map(parse).collect::<Result<_, _>>().map(Self)
    }

    /// `labels` is a manifest's `metadata.labels`.
    pub fn matches(&self, labels: &Value) -> bool {
        self.0.iter().all(|(key, test)| {
            let value = labels.get(key).map(|value| match value {
                Value::String(text) => text.clone(),
                Value::Null => String::new(),
                other => other.to_string(),
            });
            match test {
                LabelTest::Exists => value.is_some(),
                LabelTest::IsAbsent => value.is_none(),
                LabelTest::In(values) => value.is_some_and(|value| values.contains(&value)),
                LabelTest::NotIn(values) => value.is_none_or(|value| !values.contains(&value)),
                LabelTest::Compares(order, bound) => {
                    value.and_then(|value| value.parse::<i64>().ok()).is_some_and(|n| n.cmp(bound) == *order)
                }
            }
        })
    }
}

fn requirement(text: &str) -> Option<(String, LabelTest)> {
    let (is_negated, text) = text.strip_prefix('!').map_or((false, text), |rest| (true, rest.trim_start()));
    let (key, rest) = text.split_at(text.find(|c| !is_of_value(c) && c != '/').unwrap_or(text.len()));
    let test = match rest.trim_start() {
        _ if key.is_empty() => return None,
        "" if is_negated => LabelTest::IsAbsent,
        _ if is_negated => return None,
        "" => LabelTest::Exists,
        rest => comparison(rest)?,
    };
    Some((key.to_owned(), test))
}

fn comparison(text: &str) -> Option<LabelTest> {
    let mut operators = ["==", "!=", "=", "<", ">", "in", "notin"].into_iter();
    let (operator, operand) =
        operators.find_map(|operator| Some((operator, text.strip_prefix(operator)?.trim())))?;
    let set = || operand.strip_prefix('(')?.strip_suffix(')')?.split(',').map(value).collect::<Option<_>>();
    Some(match operator {
        "in" => LabelTest::In(set()?),
        "notin" => LabelTest::NotIn(set()?),
        "<" => LabelTest::Compares(Ordering::Less, operand.parse().ok()?),
        ">" => LabelTest::Compares(Ordering::Greater, operand.parse().ok()?),
        "!=" => LabelTest::NotIn(vec![value(operand)?]),
        _ => LabelTest::In(vec![value(operand)?]),
    })
}

fn value(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| text.chars().all(is_of_value)).map(String::from)
}

fn is_of_value(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_' | '.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_no_selector_is_refused() {
        for text in [" ", "a,", "=b", "a=b=c", "a=b c", "!a=b", "!", "a in b", "a in (b", "a>b", "a b", "é"]
        {
            assert!(LabelSelector::parse(text).is_err(), "{text}");
        }
    }
}
