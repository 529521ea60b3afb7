//! Groups, and the tests in them.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::time::Duration;

use super::Path;
use crate::syntax::{Number, Span};

/// Tests that must all hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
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
    Quantified { quantifier: Quantifier, path: Path, groups: Vec<Group> },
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Literal(Literal),
    Path(Path),
    Count(Path),
    /// `??`
    Else(Box<Expr>, Box<Expr>),
    Plus(Box<Expr>, Box<Expr>),
    Minus(Box<Expr>, Box<Expr>),
}

/// Text stays as it is written: `'true'` is a `Text`, and equality knows that it is also a boolean.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Bool(bool),
    Number(Number),
    Text(String),
}

/// The right of a test, or one item of its list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Exists,
    /// A plain value is `Equal` to its literal.
    Compare(Comparison, Expr),
    Contains(String),
    Matches(Pattern),
    OlderThan(Duration),
    DueWithin(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Differs,
    Below,
    AtMost,
    AtLeast,
    Above,
}

impl Comparison {
    /// Whether it holds of two values that are in this order.
    #[inline]
    pub fn admits(self, order: Ordering) -> bool {
        match self {
            Comparison::Equal => order.is_eq(),
            Comparison::Differs => order.is_ne(),
            Comparison::Below => order.is_lt(),
            Comparison::AtMost => order.is_le(),
            Comparison::AtLeast => order.is_ge(),
            Comparison::Above => order.is_gt(),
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

/// A piece of a `$message`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MessagePart {
    Text(String),
    Subject(Subject),
}
