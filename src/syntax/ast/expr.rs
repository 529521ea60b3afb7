//! Expressions: what a test reads, and what it compares that with.

use super::{Literal, Origin, Path};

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

impl Expr {
    /// Whether its value depends on the element that a quantifier is at.
    pub fn reads_element(&self) -> bool {
        match self {
            Expr::Literal(_) => false,
            Expr::Path(path) | Expr::Count(path) => path.origin == Origin::Element,
            Expr::Else(a, b) | Expr::Plus(a, b) | Expr::Minus(a, b) => a.reads_element() || b.reads_element(),
        }
    }
}
