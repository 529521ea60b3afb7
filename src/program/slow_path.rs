//! The part of a path that runs on a parsed tree.
//!
//! jsonpath-rust is handed one slice, comparison or function at a time. Given a whole path, it
//! orders several selectors wrongly, and applies a filter in a filter to the wrong node.

use std::fmt;

use jsonpath_rust::parser::model;
use jsonpath_rust::query::state::State;
use jsonpath_rust::query::{JsonPathEvalContext, Query as _, js_path_process};
use serde_json::Value;

use crate::syntax::Number;
use crate::syntax::ast::{Call, Comparison, Filter, Literal, Operand, Origin, Query, Segment, Selector};

#[derive(PartialEq)]
pub struct SlowPath(pub Vec<Segment>);

impl SlowPath {
    /// The RFC's node list, or `None` if finding it visits more than `budget` nodes.
    pub fn select<'a>(&self, root: &'a Value, budget: usize) -> Option<Vec<&'a Value>> {
        Search { root, budget, context: JsonPathEvalContext::default() }.follow(&self.0, root)
    }
}

impl fmt::Display for SlowPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| segment.fmt(f))
    }
}

struct Search<'a> {
    root: &'a Value,
    budget: usize,
    context: JsonPathEvalContext,
}

impl<'a> Search<'a> {
    fn follow(&mut self, segments: &[Segment], start: &'a Value) -> Option<Vec<&'a Value>> {
        segments.iter().try_fold(vec![start], |mut pending, segment| {
            let mut found = Vec::new();
            pending.reverse();
            while let Some(node) = pending.pop() {
                for selector in &segment.selectors {
                    let before = found.len();
                    self.apply(selector, node, &mut found)?;
                    self.spend(1 + found.len() - before)?;
                }
                if segment.descendant {
                    pending.extend(children(node).rev());
                }
            }
            Some(found)
        })
    }

    fn apply(&mut self, selector: &Selector, node: &'a Value, found: &mut Vec<&'a Value>) -> Option<()> {
        match selector {
            Selector::Name(name) => found.extend(node.get(name)),
            Selector::Wildcard => found.extend(children(node)),
            Selector::Index(_) | Selector::Slice { .. } => {
                let query =
                    model::JpQuery { segments: vec![model::Segment::Selector(translate_selector(selector))] };
                found
                    .extend(js_path_process(&query, node).into_iter().flatten().map(|selected| selected.val));
            }
            Selector::Filter(filter) => {
                for child in children(node) {
                    if self.holds(filter, child)? {
                        found.push(child);
                    }
                }
            }
        }
        Some(())
    }

    fn holds(&mut self, filter: &Filter, node: &'a Value) -> Option<bool> {
        self.spend(1)?;
        let mut first = |parts: &[Filter], wanted: bool| {
            parts.iter().try_fold(false, |met, part| Some(met || self.holds(part, node)? == wanted))
        };
        match filter {
            Filter::Or(parts) => first(parts, true),
            Filter::And(parts) => first(parts, false).map(|failed| !failed),
            Filter::Not(filter) => self.holds(filter, node).map(|held| !held),
            Filter::Exists(query) => {
                let start = if query.origin == Origin::Resource { self.root } else { node };
                self.follow(&query.segments, start).map(|found| !found.is_empty())
            }
            Filter::Compare(..) | Filter::Call(_) => {
                let mut state = State::root(node);
                state.root = self.root;
                let result = translate_atom(filter).process_with_context(state, &mut self.context);
                Some(result.ok_val() == Some(Value::Bool(true)))
            }
        }
    }

    fn spend(&mut self, visits: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(visits)?;
        Some(())
    }
}

fn children(node: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    let members = node.as_object().into_iter().flat_map(|members| members.values());
    node.as_array().into_iter().flatten().chain(members)
}

fn translate_segments(segments: &[Segment]) -> Vec<model::Segment> {
    let translate = |segment: &Segment| {
        let selectors = model::Segment::Selectors(segment.selectors.iter().map(translate_selector).collect());
        if segment.descendant { model::Segment::Descendant(Box::new(selectors)) } else { selectors }
    };
    segments.iter().map(translate).collect()
}

fn translate_selector(selector: &Selector) -> model::Selector {
    match selector {
        Selector::Name(name) => model::Selector::Name(name.clone()),
        Selector::Wildcard => model::Selector::Wildcard,
        Selector::Index(index) => model::Selector::Index(*index),
        Selector::Slice { start, end, step } => model::Selector::Slice(*start, *end, *step),
        Selector::Filter(filter) => model::Selector::Filter(translate_filter(filter)),
    }
}

fn translate_filter(filter: &Filter) -> model::Filter {
    model::Filter::Atom(translate_atom(filter))
}

fn translate_atom(filter: &Filter) -> model::FilterAtom {
    let nested = |filter, not| model::FilterAtom::Filter { expr: Box::new(filter), not };
    let test = |test| model::FilterAtom::Test { expr: Box::new(test), not: false };
    match filter {
        Filter::Or(parts) => nested(model::Filter::Or(parts.iter().map(translate_filter).collect()), false),
        Filter::And(parts) => nested(model::Filter::And(parts.iter().map(translate_filter).collect()), false),
        Filter::Not(filter) => nested(translate_filter(filter), true),
        Filter::Exists(query) => test(translate_query(query)),
        Filter::Call(call) => test(model::Test::Function(Box::new(translate_call(call)))),
        Filter::Compare(left, comparison, right) => {
            let build = match comparison {
                Comparison::Equal => model::Comparison::Eq,
                Comparison::Differs => model::Comparison::Ne,
                Comparison::Below => model::Comparison::Lt,
                Comparison::AtMost => model::Comparison::Lte,
                Comparison::AtLeast => model::Comparison::Gte,
                Comparison::Above => model::Comparison::Gt,
            };
            model::FilterAtom::Comparison(Box::new(build(translate_side(left), translate_side(right))))
        }
    }
}

fn translate_query(query: &Query) -> model::Test {
    let segments = translate_segments(&query.segments);
    match query.origin {
        Origin::Resource => model::Test::AbsQuery(model::JpQuery { segments }),
        Origin::Element => model::Test::RelQuery(segments),
    }
}

fn translate_side(operand: &Operand) -> model::Comparable {
    match translate_argument(operand) {
        model::FnArg::Literal(literal) => model::Comparable::Literal(literal),
        // The value of a singular query, or of a function, is that of `value()` around it.
        argument => model::Comparable::Function(model::TestFunction::Value(argument)),
    }
}

fn translate_argument(operand: &Operand) -> model::FnArg {
    model::FnArg::Literal(match operand {
        Operand::Null => model::Literal::Null,
        Operand::Literal(Literal::Bool(value)) => model::Literal::Bool(*value),
        Operand::Literal(Literal::Number(Number::Int(int))) => model::Literal::Int(*int),
        Operand::Literal(Literal::Number(Number::Float(float))) => model::Literal::Float(*float),
        Operand::Literal(Literal::Text(text)) => model::Literal::String(text.clone()),
        Operand::Query(query) => return model::FnArg::Test(Box::new(translate_query(query))),
        Operand::Call(call) => {
            return model::FnArg::Test(Box::new(model::Test::Function(Box::new(translate_call(call)))));
        }
    })
}

fn translate_call(call: &Call) -> model::TestFunction {
    let argument = |index: usize| translate_argument(&call.arguments[index]);
    match call.function {
        "length" => model::TestFunction::Length(Box::new(argument(0))),
        "count" => model::TestFunction::Count(argument(0)),
        "match" => model::TestFunction::Match(argument(0), argument(1)),
        "search" => model::TestFunction::Search(argument(0), argument(1)),
        _ => model::TestFunction::Value(argument(0)),
    }
}
