//! A verdict's message, time and conditions, worked out from the slots when they are asked for.

use std::borrow::Cow;

use super::value::Value;
use super::{Machine, time};
use crate::extract::{Cell, Facts, Kind, text};
use crate::program::{BlockId, ELEMENT, Evidence, Piece, Report};
use crate::syntax::Number;
use crate::syntax::ast::Literal;

/// A condition that the deciding group looked at. What the resource does not say is `None`.
///
/// ```
/// let rules = statelight::Rules::compile("resourceStatus: {states: {Offline: {Ready: False}}}")?;
/// let mut evaluator = rules.evaluator();
/// let verdict = evaluator.evaluate(
///     r#"{"status": {"conditions": [{"type": "Ready", "status": "False", "reason": "Quota"}]}}"#,
/// )?;
/// let ready = &verdict.conditions()[0];
/// assert_eq!((ready.type_name(), ready.status(), ready.reason()), (Some("Ready"), Some("False"), Some("Quota")));
/// assert_eq!((ready.message(), ready.last_transition_time()), (None, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition<'a> {
    type_name: Option<Cow<'a, str>>,
    status: Option<Cow<'a, str>>,
    reason: Option<Cow<'a, str>>,
    message: Option<Cow<'a, str>>,
    last_transition_time: Option<Cow<'a, str>>,
}

impl<'a> Condition<'a> {
    fn new(type_name: Option<Cow<'a, str>>, properties: [Option<Cow<'a, str>>; 4]) -> Self {
        let [status, reason, message, last_transition_time] = properties;
        Self {
            type_name,
            status,
            reason,
            message: message.filter(|text| !text.is_empty()),
            last_transition_time,
        }
    }

    /// Its `type`.
    pub fn type_name(&self) -> Option<&str> {
        self.type_name.as_deref()
    }

    /// Its `status`, as text.
    pub fn status(&self) -> Option<&str> {
        self.status.as_deref()
    }

    /// Its `reason`.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// Its `message`, unless that is empty.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// Its `lastTransitionTime`, as the resource spells it.
    pub fn last_transition_time(&self) -> Option<&str> {
        self.last_transition_time.as_deref()
    }
}

#[derive(Clone)]
pub struct Details<'a> {
    /// The group's `$message`, which may be empty.
    own_message: Option<Cow<'a, str>>,
    pub conditions: Vec<Condition<'a>>,
}

impl<'a> Details<'a> {
    pub fn message(&self) -> Option<&Cow<'a, str>> {
        let message = self.own_message.as_ref();
        let message =
            message.or_else(|| self.conditions.iter().find_map(|condition| condition.message.as_ref()));
        message.filter(|text| !text.is_empty())
    }

    pub fn since(&self) -> Option<&Cow<'a, str>> {
        let times = self.conditions.iter().filter_map(|condition| condition.last_transition_time.as_ref());
        let timed = times.filter_map(|text| Some((time::parse(text.as_bytes())?, text)));
        timed.max_by_key(|(time, _)| *time).map(|(_, text)| text)
    }
}

impl<'a> Machine<'a, '_> {
    pub fn details(&mut self, report: &'a Report) -> Details<'a> {
        let mut conditions = Vec::with_capacity(report.evidence.len());
        self.gather(&report.evidence, 0, &mut conditions);
        Details { own_message: report.message.as_ref().map(|pieces| self.render(pieces, 0)), conditions }
    }

    fn gather(&mut self, evidence: &'a [Evidence], row: usize, conditions: &mut Vec<Condition<'a>>) {
        for evidence in evidence {
            match evidence {
                Evidence::Named { name, properties } => {
                    if self.run(properties[0], 0) {
                        let status = self.value_text();
                        let [reason, message, time] =
                            [1, 2, 3].map(|index| self.text_of(properties[index], 0));
                        conditions.push(Condition::new(Some(name.into()), [status, reason, message, time]));
                    }
                }
                Evidence::Element { find, branches, type_slot, properties } => {
                    self.run(*find, row);
                    let element = self.found;
                    let Some(branch) = branches.iter().find(|branch| self.run(branch.holds, element)) else {
                        continue;
                    };
                    if let Some(pieces) = &branch.report.message {
                        conditions.push(Condition::new(
                            None,
                            [None, None, Some(self.render(pieces, element)), None],
                        ));
                    } else if !branch.report.evidence.is_empty() {
                        self.gather(&branch.report.evidence, element, conditions);
                    } else if self.facts.cell(element, ELEMENT).kind() == Kind::Object {
                        let text = |slot| scalar_text(&self.facts, self.facts.cell(element, slot));
                        conditions.push(Condition::new(text(*type_slot), properties.map(text)));
                    }
                }
            }
        }
    }

    fn render(&mut self, pieces: &'a [Piece], row: usize) -> Cow<'a, str> {
        pieces.iter().fold(Cow::Borrowed(""), |message, piece| {
            message
                + match piece {
                    Piece::Text(text) => Cow::Borrowed(text.as_str()),
                    Piece::Value(block) => self.text_of(*block, row).unwrap_or_default(),
                }
        })
    }

    fn text_of(&mut self, block: BlockId, row: usize) -> Option<Cow<'a, str>> {
        if self.run(block, row) { self.value_text() } else { None }
    }

    fn value_text(&self) -> Option<Cow<'a, str>> {
        match self.value {
            Value::Cell(cell) => scalar_text(&self.facts, cell),
            Value::Number(number) => Some(number.to_string().into()),
            Value::Literal(id) => Some(match &self.program.literals[id as usize] {
                Literal::Text(text) => text.into(),
                literal => literal.to_string().into(),
            }),
        }
    }
}

/// A boolean, a number or text, as text.
pub fn scalar_text<'a>(facts: &Facts<'a>, cell: Cell) -> Option<Cow<'a, str>> {
    match cell.kind() {
        Kind::Bool | Kind::Text | Kind::RoughText => Some(text::to_str(facts.raw(cell))),
        Kind::Number => Number::parse(facts.raw(cell)).map(|number| number.to_string().into()),
        Kind::Absent | Kind::Null | Kind::Array | Kind::Object => None,
    }
}
