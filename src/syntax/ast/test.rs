//! Groups, and the tests in them.

use super::{Check, Expr, Path};
use crate::syntax::Span;

/// Tests that must all hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TestGroup {
    /// In written order, merged tests first.
    pub tests: Vec<Test>,
    pub message: Option<Vec<MessagePart>>,
    pub span: Span,
}

/// One entry of a group.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Test {
    pub kind: TestKind,
    /// The entry's key.
    pub left: Span,
    /// The entry's value.
    pub right: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TestKind {
    /// Some value of the subject passes one of the checks; with `negated`, none does.
    Value { subject: Subject, negated: bool, checks: Vec<Check> },
    /// The quantifier's share of the path's values passes one of the groups.
    Quantified { quantifier: Quantifier, path: Path, groups: Vec<TestGroup> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantifier {
    Any,
    /// Every value, and there is at least one.
    All,
    None,
}

/// The left of a test.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// `Ready` has the property `status`. Never inside a quantifier.
    Condition {
        name: String,
        property: String,
    },
    Expr(Expr),
}

/// A piece of a `$message`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MessagePart {
    Text(String),
    Subject(Subject),
}
