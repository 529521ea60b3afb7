//! Subjects, expressions and messages.

use super::{Fragment, Key, PestPair, Rule, next, range};
use crate::syntax::ast::{Expr, Literal, MessagePart, Path, Quantifier, Subject};
use crate::syntax::limits::OPERANDS;
use crate::syntax::{Diagnostic, Number};

impl Fragment<'_> {
    pub(super) fn key(&mut self) -> Result<Key, Diagnostic> {
        let text = self.text();
        let is_call = ["count(", "any(", "all(", "none("].iter().any(|call| text.starts_with(call));
        if !is_call && !text.starts_with(['.', '$', '(']) {
            self.check_length()?;
            return self.condition(0..text.len()).map(Key::Subject);
        }
        let mut parts = self.parse(Rule::key)?;
        let first = next(&mut parts);
        let quantifier = match first.as_str() {
            "any" => Quantifier::Any,
            "all" => Quantifier::All,
            "none" => Quantifier::None,
            _ => return Ok(Key::Subject(Subject::Expr(self.expression(first)?))),
        };
        Ok(Key::Quantified(quantifier, self.operand_path(next(&mut parts))?))
    }

    pub(super) fn message(&mut self) -> Result<Vec<MessagePart>, Diagnostic> {
        let mut parts = Vec::new();
        for pair in self.parse(Rule::message)? {
            let text = match pair.as_rule() {
                Rule::prose => pair.as_str(),
                Rule::brace => &pair.as_str()[1..],
                Rule::sum => {
                    parts.push(MessagePart::Subject(Subject::Expr(self.expression(pair)?)));
                    continue;
                }
                Rule::condition => {
                    self.count_part()?;
                    let start = range(&pair).start;
                    let name = start..start + pair.as_str().trim_end().len();
                    parts.push(MessagePart::Subject(self.condition(name)?));
                    continue;
                }
                _ => break,
            };
            match parts.last_mut() {
                Some(MessagePart::Text(before)) => before.push_str(text),
                _ => parts.push(MessagePart::Text(text.to_owned())),
            }
        }
        Ok(parts)
    }

    pub(super) fn expression(&mut self, pair: PestPair) -> Result<Expr, Diagnostic> {
        self.operands = 0;
        self.expr(pair)
    }

    fn expr(&mut self, pair: PestPair) -> Result<Expr, Diagnostic> {
        if !matches!(pair.as_rule(), Rule::sum | Rule::fallback) {
            return self.operand(pair);
        }
        let mut parts = pair.into_inner();
        let mut left = self.expr(next(&mut parts))?;
        while let Some(part) = parts.next() {
            let (join, right): (fn(_, _) -> Expr, _) = match (part.as_rule(), part.as_str()) {
                (Rule::sign, "+") => (Expr::Plus, next(&mut parts)),
                (Rule::sign, _) => (Expr::Minus, next(&mut parts)),
                _ => (Expr::Else, part),
            };
            left = join(Box::new(left), Box::new(self.expr(right)?));
        }
        Ok(left)
    }

    fn operand(&mut self, pair: PestPair) -> Result<Expr, Diagnostic> {
        // A path counts by its selectors, if it has any.
        if pair.as_rule() != Rule::path || pair.as_str().trim_end().len() == 1 {
            self.count_part()?;
        }
        self.operands += 1;
        if self.operands > OPERANDS {
            return Err(self.error(&pair, format!("the expression passes the limit of {OPERANDS} operands")));
        }
        Ok(match pair.as_rule() {
            Rule::path => Expr::Path(self.operand_path(pair)?),
            Rule::count => Expr::Count(self.operand_path(next(&mut pair.into_inner()))?),
            Rule::number => Expr::Literal(Literal::Number(self.number(&pair)?)),
            Rule::quoted => Expr::Literal(Literal::Text(unquote(&pair))),
            _ => Expr::Literal(Literal::Bool(pair.as_str().eq_ignore_ascii_case("true"))),
        })
    }

    fn operand_path(&mut self, pair: PestPair) -> Result<Path, Diagnostic> {
        if pair.as_str() == "$" {
            return Err(self
                .error(&pair, "`$` alone is the whole resource")
                .with_help("name a part of it, as in `$.status.phase`"));
        }
        self.path(pair)
    }

    pub(super) fn number(&self, pair: &PestPair) -> Result<Number, Diagnostic> {
        Number::parse(pair.as_str().as_bytes()).ok_or_else(|| {
            self.error(pair, "this number is too large").with_help("put it in quotes if it is text")
        })
    }
}

pub(super) fn unquote(pair: &PestPair) -> String {
    let written = pair.as_str();
    let quote = &written[..1];
    written[1..written.len() - 1].replace(&quote.repeat(2), quote)
}
