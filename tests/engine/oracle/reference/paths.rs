//! What a path selects.
//!
//! jsonpath-rust runs each plain selector on one node, and the two regex functions. The rest is
//! spelt out from RFC 9535, because that is where the crate strays from it: see docs/testing.md.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;

use jsonpath_rust::parser::model::JpQuery;
use jsonpath_rust::parser::parse_json_path;
use jsonpath_rust::query::js_path_process;
use serde_json::{Value, json};
use statelight::internals::ast::{Call, Comparison, Filter, Operand, Origin, Query, Segment, Selector};

use super::values;

#[derive(Default)]
pub struct Paths {
    parsed: RefCell<HashMap<String, JpQuery>>,
}

impl Paths {
    /// The RFC's node list.
    pub fn nodes<'v>(&self, segments: &[Segment], start: &'v Value, root: &'v Value) -> Vec<&'v Value> {
        segments.iter().fold(vec![start], |mut nodes, segment| {
            if segment.descendant {
                nodes = nodes.into_iter().flat_map(with_descendants).collect();
            }
            let selected = |node| segment.selectors.iter().flat_map(move |one| self.select(one, node, root));
            nodes.into_iter().flat_map(selected).collect()
        })
    }

    fn select<'v>(&self, selector: &Selector, node: &'v Value, root: &'v Value) -> Vec<&'v Value> {
        match selector {
            Selector::Filter(filter) => {
                children(node).filter(|child| self.holds(filter, child, root)).collect()
            }
            plain => self.run(format!("$[{plain}]"), node),
        }
    }

    fn run<'v>(&self, path: String, node: &'v Value) -> Vec<&'v Value> {
        let mut parsed = self.parsed.borrow_mut();
        let query = parsed.entry(path).or_insert_with_key(|path| parse_json_path(path).unwrap());
        js_path_process(query, node).unwrap().into_iter().map(|found| found.val).collect()
    }

    fn holds(&self, filter: &Filter, node: &Value, root: &Value) -> bool {
        match filter {
            Filter::Or(parts) => parts.iter().any(|part| self.holds(part, node, root)),
            Filter::And(parts) => parts.iter().all(|part| self.holds(part, node, root)),
            Filter::Not(filter) => !self.holds(filter, node, root),
            Filter::Exists(query) => !self.query(query, node, root).is_empty(),
            Filter::Call(Call { function, arguments }) => {
                let pair = Value::from_iter(arguments.iter().map(|one| self.operand(one, node, root)));
                !self.run(format!("$[?{function}(@[0], @[1])]"), &json!([pair])).is_empty()
            }
            Filter::Compare(a, comparison, b) => {
                let order = match (self.operand(a, node, root), self.operand(b, node, root)) {
                    (None, None) => Some(Ordering::Equal),
                    (Some(a), Some(b)) => order(&a, &b),
                    _ => None,
                };
                match comparison {
                    Comparison::Equal => order == Some(Ordering::Equal),
                    Comparison::Differs => order != Some(Ordering::Equal),
                    Comparison::Below => order == Some(Ordering::Less),
                    Comparison::AtMost => order.is_some_and(Ordering::is_le),
                    Comparison::AtLeast => order.is_some_and(Ordering::is_ge),
                    Comparison::Above => order == Some(Ordering::Greater),
                }
            }
        }
    }

    fn query<'v>(&self, query: &Query, node: &'v Value, root: &'v Value) -> Vec<&'v Value> {
        self.nodes(&query.segments, if query.origin == Origin::Element { node } else { root }, root)
    }

    /// `None` is the RFC's Nothing.
    fn operand(&self, operand: &Operand, node: &Value, root: &Value) -> Option<Value> {
        match operand {
            Operand::Null => Some(Value::Null),
            Operand::Literal(literal) => Some(values::literal(literal)),
            Operand::Query(query) => match self.query(query, node, root)[..] {
                [only] => Some(only.clone()),
                _ => None,
            },
            Operand::Call(Call { function, arguments }) => match (*function, &arguments[..]) {
                ("count", [Operand::Query(query)]) => Some(self.query(query, node, root).len().into()),
                ("value", [query]) => self.operand(query, node, root),
                ("length", [argument]) => match self.operand(argument, node, root)? {
                    Value::String(text) => Some(text.chars().count().into()),
                    container @ (Value::Array(_) | Value::Object(_)) => {
                        Some(children(&container).count().into())
                    }
                    _ => None,
                },
                _ => panic!("{operand} is not well typed"),
            },
        }
    }
}

/// Numbers and texts have an order among themselves. Other values are equal or have none.
fn order(a: &Value, b: &Value) -> Option<Ordering> {
    let equal = |a, b| order(a, b) == Some(Ordering::Equal);
    let same = match (a, b) {
        (Value::Number(_), Value::Number(_)) => return values::order_numbers(a, b),
        (Value::String(a), Value::String(b)) => return Some(a.cmp(b)),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| equal(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| equal(a, b)))
        }
        _ => a == b,
    };
    same.then_some(Ordering::Equal)
}

fn children(node: &Value) -> impl Iterator<Item = &Value> {
    node.as_array()
        .into_iter()
        .flatten()
        .chain(node.as_object().into_iter().flat_map(|object| object.values()))
}

fn with_descendants(node: &Value) -> Vec<&Value> {
    std::iter::once(node).chain(children(node).flat_map(with_descendants)).collect()
}
