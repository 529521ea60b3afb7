//! What the parts of one rule set mean for one resource.

use serde_json::{Value, json};
use statelight::internals::ast::{
    Check, Expr, Glob, MessagePart, Origin, Path, Quantifier, RuleSet, Subject, TestGroup, TestKind,
};

use super::{paths, values, without_absent};

/// In each method, `element` is the value that a quantifier is at, or else the resource.
pub struct Judge<'a> {
    pub rule_set: &'a RuleSet,
    pub resource: &'a Value,
    /// Nanoseconds since 1970.
    pub now: i128,
}

impl<'a> Judge<'a> {
    pub fn matches(&self) -> bool {
        let matcher = &self.rule_set.matcher;
        let api_version = self.resource["apiVersion"].as_str();
        let group = api_version.map(|text| &text[..text.find('/').unwrap_or(0)]);
        takes(&matcher.groups, group)
            && takes(&matcher.kinds, self.resource["kind"].as_str())
            && matcher.when.as_ref().is_none_or(|when| self.first_holding(when, self.resource).is_some())
    }

    pub fn first_holding<'g>(&self, groups: &'g [TestGroup], element: &'a Value) -> Option<&'g TestGroup> {
        groups.iter().find(|group| group.tests.iter().all(|test| self.holds(&test.kind, element)))
    }

    fn holds(&self, test: &TestKind, element: &'a Value) -> bool {
        match test {
            TestKind::Value { subject, negated, checks } => {
                let passes = |value| checks.iter().any(|check| self.passes(value, check, element));
                self.subject(subject, element).iter().any(passes) != *negated
            }
            TestKind::Quantified { quantifier, path, groups } => {
                let values = self.values(path, element);
                let passed = values.iter().filter_map(|value| self.first_holding(groups, value)).count();
                match quantifier {
                    Quantifier::Any => passed > 0,
                    Quantifier::All => passed > 0 && passed == values.len(),
                    Quantifier::None => passed == 0,
                }
            }
        }
    }

    fn passes(&self, value: &Value, check: &Check, element: &'a Value) -> bool {
        let before = |limit| value.as_str().and_then(values::time).is_some_and(|time| time < limit);
        match check {
            Check::Exists => true,
            Check::Compare(comparison, expr) => self
                .expr(expr, element)
                .pop()
                .is_some_and(|other| values::compare(value, *comparison, &other)),
            Check::Contains(part) => value.as_str().is_some_and(|text| text.contains(part)),
            Check::Matches(pattern) => value.as_str().is_some_and(|text| pattern.0.is_match(text)),
            Check::OlderThan(duration) => before(self.now - duration.as_nanos() as i128),
            Check::DueWithin(duration) => before(self.now + duration.as_nanos() as i128),
        }
    }

    fn subject(&self, subject: &Subject, element: &'a Value) -> Vec<Value> {
        match subject {
            Subject::Condition { name, property } => self.property(name, property).into_iter().collect(),
            Subject::Expr(expr) => self.expr(expr, element),
        }
    }

    fn expr(&self, expr: &Expr, element: &'a Value) -> Vec<Value> {
        let sum =
            |a, sign, b| values::sum(&self.expr(a, element).pop()?, sign, &self.expr(b, element).pop()?);
        match expr {
            Expr::Literal(literal) => vec![values::literal(literal)],
            Expr::Path(path) => self.values(path, element).into_iter().cloned().collect(),
            Expr::Count(path) => vec![self.values(path, element).len().into()],
            Expr::Else(first, second) => match self.expr(first, element) {
                values if values.is_empty() => self.expr(second, element),
                values => values,
            },
            Expr::Plus(a, b) => sum(a, 1, b).into_iter().collect(),
            Expr::Minus(a, b) => sum(a, -1, b).into_iter().collect(),
        }
    }

    fn nodes(&self, path: &Path, element: &'a Value) -> Vec<&'a Value> {
        let start = if path.origin == Origin::Element { element } else { self.resource };
        paths::nodes(&path.segments, start, self.resource)
    }

    fn values(&self, path: &Path, element: &'a Value) -> Vec<&'a Value> {
        let opened = |node: &'a Value| node.as_array().map_or(std::slice::from_ref(node), Vec::as_slice);
        self.nodes(path, element).into_iter().flat_map(opened).filter(|value| !value.is_null()).collect()
    }

    fn property(&self, name: &str, property: &str) -> Option<Value> {
        let path = self.rule_set.custom_condition(name).and_then(|custom| custom.property(property));
        let own = path.and_then(|path| self.values(path, self.resource).pop()).cloned();
        own.or_else(|| self.condition_object(name)?.get(property).filter(|value| !value.is_null()).cloned())
    }

    fn condition_object(&self, name: &str) -> Option<Value> {
        let named = |value: &&Value| value["type"].as_str() == Some(name);
        let path = self.rule_set.custom_condition(name).and_then(|custom| custom.path.as_ref());
        let nodes = path.map_or(vec![], |path| self.nodes(path, self.resource));
        let own = nodes.into_iter().rev().find_map(|node| match node {
            Value::Null => None,
            Value::Array(elements) => elements.iter().rfind(named).cloned(),
            Value::Object(_) => Some(node.clone()),
            status => Some(json!({"status": status})),
        });
        own.or_else(|| {
            self.values(&self.rule_set.conditions, self.resource).into_iter().rfind(named).cloned()
        })
    }

    /// The conditions that a group gives, if it holds.
    pub fn conditions(&self, group: &TestGroup, element: &'a Value) -> Vec<Value> {
        let mut conditions = vec![];
        let mut named = vec![];
        for test in &group.tests {
            match &test.kind {
                TestKind::Value { subject: Subject::Condition { name, .. }, .. }
                    if !named.contains(&name) && self.property(name, "status").is_some() =>
                {
                    named.push(name);
                    conditions.push(condition(|field| match field {
                        "type" => Some(name.as_str().into()),
                        _ => self.property(name, field),
                    }));
                }
                TestKind::Quantified { quantifier: Quantifier::Any, path, groups } => {
                    let passed = |value| Some((self.first_holding(groups, value)?, value));
                    let (group, last) =
                        self.values(path, element).into_iter().rev().find_map(passed).unwrap();
                    conditions.extend(self.given_by_any(group, last));
                }
                _ => {}
            }
        }
        conditions
    }

    fn given_by_any(&self, group: &TestGroup, element: &'a Value) -> Vec<Value> {
        let is_any =
            |kind: &TestKind| matches!(kind, TestKind::Quantified { quantifier: Quantifier::Any, .. });
        if let Some(parts) = &group.message {
            vec![without_absent(json!({"message": self.message(parts, element)}))]
        } else if group.tests.iter().any(|test| is_any(&test.kind)) {
            self.conditions(group, element)
        } else if element.is_object() {
            vec![condition(|field| element.get(field).cloned())]
        } else {
            vec![]
        }
    }

    pub fn message(&self, parts: &[MessagePart], element: &'a Value) -> Option<String> {
        let texts = parts.iter().filter_map(|part| match part {
            MessagePart::Text(text) => Some(text.clone()),
            MessagePart::Subject(subject) => values::print(&self.subject(subject, element).pop()?),
        });
        Some(texts.collect::<String>()).filter(|message| !message.is_empty())
    }
}

fn condition(value_of: impl Fn(&str) -> Option<Value>) -> Value {
    let fields = ["type", "status", "reason", "message", "lastTransitionTime"].into_iter();
    fields
        .filter_map(|field| Some((field, values::print(&value_of(field)?)?)))
        .filter(|(field, text)| *field != "message" || !text.is_empty())
        .collect()
}

fn takes(patterns: &Option<Vec<Glob>>, text: Option<&str>) -> bool {
    let Some(patterns) = patterns else { return true };
    text.is_some_and(|text| patterns.iter().any(|Glob(pattern)| fits(pattern.as_bytes(), text.as_bytes())))
}

fn fits(pattern: &[u8], text: &[u8]) -> bool {
    // After each byte of the pattern, `fitting[n]` says whether it has taken just `n` bytes of text.
    let mut fitting: Vec<bool> = (0..=text.len()).map(|n| n == 0).collect();
    for &byte in pattern {
        let fits_now = |n: usize| match byte {
            b'*' => fitting[..=n].contains(&true),
            _ => n > 0 && fitting[n - 1] && text[n - 1] == byte,
        };
        fitting = (0..=text.len()).map(fits_now).collect();
    }
    fitting[text.len()]
}
