//! Lists the parts of a rule set.

use crate::syntax::ast::{Expr, MessagePart, NamedState, Path, RuleSet, Subject, Test, TestGroup, TestKind};

/// The groups that can give a state, in written order.
pub fn state_groups(rule_set: &RuleSet) -> impl Iterator<Item = (&NamedState, &TestGroup)> {
    rule_set.states.iter().flat_map(|rule| rule.groups.iter().map(|group| (&rule.state, group)))
}

/// A group, and every group inside its quantifiers.
pub fn with_inner_groups(group: &TestGroup) -> Vec<&TestGroup> {
    let inner = group.tests.iter().flat_map(|test| match &test.kind {
        TestKind::Quantified { groups, .. } => groups.as_slice(),
        TestKind::Value { .. } => &[],
    });
    [group].into_iter().chain(inner.flat_map(with_inner_groups)).collect()
}

fn all_groups(rule_set: &RuleSet) -> impl Iterator<Item = &TestGroup> {
    let when = rule_set.matcher.when.iter().flatten();
    when.chain(state_groups(rule_set).map(|(_, group)| group)).flat_map(with_inner_groups)
}

/// Every test, in `when` and inside quantifiers too.
pub fn tests(rule_set: &RuleSet) -> impl Iterator<Item = &Test> {
    all_groups(rule_set).flat_map(|group| &group.tests)
}

/// Every subject, in messages too.
pub fn subjects(rule_set: &RuleSet) -> impl Iterator<Item = &Subject> {
    let tested = tests(rule_set).filter_map(|test| match &test.kind {
        TestKind::Value { subject, .. } => Some(subject),
        TestKind::Quantified { .. } => None,
    });
    let parts = all_groups(rule_set).flat_map(|group| group.message.iter().flatten());
    tested.chain(parts.filter_map(|part| match part {
        MessagePart::Subject(subject) => Some(subject),
        MessagePart::Text(_) => None,
    }))
}

pub fn paths_of(expr: &Expr) -> Vec<&Path> {
    match expr {
        Expr::Literal(_) => Vec::new(),
        Expr::Path(path) | Expr::Count(path) => vec![path],
        Expr::Else(left, right) | Expr::Plus(left, right) | Expr::Minus(left, right) => {
            [paths_of(left), paths_of(right)].concat()
        }
    }
}
