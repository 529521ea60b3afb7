//! Tests become blocks. `here` is always the node of the resource or element being tested.

use super::Compiler;
use crate::program::{Op, PlanNodeId};
use crate::syntax::ast::{
    Check, Comparison, Expr, LoweredCheck, Origin, Path, Quantifier, RuleSet, Subject, TestGroup, TestKind,
};

impl Compiler {
    pub(super) fn group(&mut self, rule_set: &RuleSet, here: PlanNodeId, group: &TestGroup) -> Vec<Op> {
        let tests = group.tests.iter().map(|test| match self.predicate(rule_set, here, &test.kind) {
            (ops, true) => ops,
            (ops, false) => self.negated(here, ops),
        });
        let tests = tests.collect();
        self.joined(here, tests, Op::And)
    }

    /// The code of a test, and the flag with which the test holds. A test and its negation share their code.
    pub(super) fn predicate(
        &mut self,
        rule_set: &RuleSet,
        here: PlanNodeId,
        test: &TestKind,
    ) -> (Vec<Op>, bool) {
        match test {
            TestKind::Value { subject, negated, checks } => {
                (self.checks(rule_set, here, subject, checks), !negated)
            }
            TestKind::Quantified { quantifier: Quantifier::All, path, groups } => {
                let some = self.some_element(here, path, true, |_, _| vec![Op::Set { flag: true }]);
                let failure = self.some_element(here, path, true, |compiler, element| {
                    let passes = compiler.groups(rule_set, element, groups);
                    compiler.negated(element, passes)
                });
                let no_failure = self.negated(here, failure);
                (self.joined(here, vec![some, no_failure], Op::And), true)
            }
            TestKind::Quantified { quantifier, path, groups } => {
                let ops = self.some_element(here, path, true, |compiler, element| {
                    compiler.groups(rule_set, element, groups)
                });
                (ops, *quantifier == Quantifier::Any)
            }
        }
    }

    pub(super) fn groups(&mut self, rule_set: &RuleSet, here: PlanNodeId, groups: &[TestGroup]) -> Vec<Op> {
        let groups = groups.iter().map(|group| self.group(rule_set, here, group)).collect();
        self.joined(here, groups, Op::Or)
    }

    /// Finds the last value of `path` whose row passes the code that `passes` gives.
    pub(super) fn some_element(
        &mut self,
        here: PlanNodeId,
        path: &Path,
        fixed: bool,
        passes: impl FnOnce(&mut Self, PlanNodeId) -> Vec<Op>,
    ) -> Vec<Op> {
        self.find_from(here, path, fixed, |compiler, leaf| {
            let (element, lone) = (compiler.plan().elements(leaf), compiler.plan().lone(leaf));
            let ops = passes(compiler, element);
            vec![Op::Values { slot: compiler.slot(leaf), lone, block: compiler.block(element, ops) }]
        })
    }

    fn checks(
        &mut self,
        rule_set: &RuleSet,
        here: PlanNodeId,
        subject: &Subject,
        checks: &[Check],
    ) -> Vec<Op> {
        let mut alternatives = Vec::new();
        let literals: Vec<_> = checks.iter().filter_map(Check::equal_literal).cloned().collect();
        if !literals.is_empty() {
            let in_set = Op::InSet { table: self.set(literals) };
            alternatives.push(self.some_value(rule_set, here, subject, &[in_set], true));
        }
        for check in checks.iter().filter(|check| check.equal_literal().is_none()) {
            alternatives.push(match check.lower() {
                LoweredCheck::Exists => self.last_of_subject(rule_set, here, subject),
                LoweredCheck::Compare(comparison, operand) => {
                    self.comparison(rule_set, here, subject, comparison, operand)
                }
                LoweredCheck::Text(test) => {
                    let op = Op::Text { test: self.text_tests.id(test) };
                    self.some_value(rule_set, here, subject, &[op], true)
                }
                LoweredCheck::Before(seconds) => {
                    self.some_value(rule_set, here, subject, &[Op::Before { seconds }], true)
                }
            });
        }
        self.joined(here, alternatives, Op::Or)
    }

    fn comparison(
        &mut self,
        rule_set: &RuleSet,
        here: PlanNodeId,
        subject: &Subject,
        comparison: Comparison,
        operand: &Expr,
    ) -> Vec<Op> {
        if let Some(op) = self.compare_paths(here, subject, comparison, operand) {
            return vec![op];
        }
        let operand = self.last(here, operand);
        let compare = self.some_value(rule_set, here, subject, &[Op::Compare { comparison }], false);
        [operand, vec![Op::Push], self.enclosed(here, compare), vec![Op::Pop]].concat()
    }

    /// The comparison of two paths that have only names, as a generation's is.
    fn compare_paths(
        &mut self,
        here: PlanNodeId,
        subject: &Subject,
        comparison: Comparison,
        operand: &Expr,
    ) -> Option<Op> {
        let (Subject::Expr(Expr::Path(left)), Expr::Path(right)) = (subject, operand) else { return None };
        if left.origin == Origin::Resource && here != PlanNodeId::ROOT {
            return None;
        }
        let at_root = right.origin == Origin::Resource;
        let left = self.named_node(here, &left.segments)?;
        let right = self.named_node(if at_root { PlanNodeId::ROOT } else { here }, &right.segments)?;
        Some(Op::ComparePaths {
            slot: self.flattened(left),
            comparison,
            operand: self.flattened(right),
            at_root,
        })
    }

    /// Whether some value of `subject` passes `check`, which is `fixed` if it reads no operand.
    pub(super) fn some_value(
        &mut self,
        rule_set: &RuleSet,
        here: PlanNodeId,
        subject: &Subject,
        check: &[Op],
        fixed: bool,
    ) -> Vec<Op> {
        match subject {
            Subject::Expr(expr) => self.some_of_expr(here, expr, check, fixed),
            Subject::Condition { .. } => {
                let value = self.last_of_subject(rule_set, here, subject);
                self.joined(here, vec![value, check.to_vec()], Op::And)
            }
        }
    }

    fn some_of_expr(&mut self, here: PlanNodeId, expr: &Expr, check: &[Op], fixed: bool) -> Vec<Op> {
        match expr {
            Expr::Path(path) => self.find_from(here, path, fixed, |compiler, leaf| {
                let slot = compiler.flattened(leaf);
                vec![match *check {
                    [Op::InSet { table }] => Op::Equals { slot, table },
                    _ => Op::Some { slot, block: compiler.block(PlanNodeId::ROOT, check.to_vec()) },
                }]
            }),
            Expr::Else(left, right) => {
                let [then, otherwise] = [left, right].map(|side| {
                    let ops = self.some_of_expr(here, side, check, fixed);
                    self.block(here, ops)
                });
                [self.last(here, left), vec![Op::Choose { then, otherwise }]].concat()
            }
            _ => [&self.last(here, expr), &[Op::And][..], check].concat(),
        }
    }

    /// Code whose value is the subject's last, and whose flag says whether there is one.
    pub(super) fn last_of_subject(
        &mut self,
        rule_set: &RuleSet,
        here: PlanNodeId,
        subject: &Subject,
    ) -> Vec<Op> {
        match subject {
            Subject::Condition { name, property } => self.property(rule_set, name, property),
            Subject::Expr(expr) => self.last(here, expr),
        }
    }

    /// The same for an expression, in a form that other ops can follow.
    fn last(&mut self, here: PlanNodeId, expr: &Expr) -> Vec<Op> {
        let mut combined = |left, right, op| {
            [self.last(here, left), vec![Op::Push], self.last(here, right), vec![op]].concat()
        };
        match expr {
            Expr::Plus(left, right) => combined(left, right, Op::Add),
            Expr::Minus(left, right) => combined(left, right, Op::Subtract),
            Expr::Literal(literal) => vec![Op::Constant { literal: self.literal(literal) }],
            Expr::Path(path) => self.last_of_path(here, path),
            Expr::Else(left, right) => {
                let ops = [self.last(here, left), vec![Op::Or], self.last(here, right)].concat();
                self.enclosed(here, ops)
            }
            Expr::Count(path) => {
                let start = if path.origin == Origin::Resource { PlanNodeId::ROOT } else { here };
                let tallies = self.find(start, &path.segments, |compiler, leaf| {
                    vec![Op::Tally { slot: compiler.flattened(leaf) }]
                });
                let count = vec![Op::Count { block: self.block(start, tallies) }];
                if start == here { count } else { vec![Op::Once { block: self.block(start, count) }] }
            }
        }
    }

    pub(super) fn last_of_path(&mut self, here: PlanNodeId, path: &Path) -> Vec<Op> {
        self.find_from(here, path, true, |compiler, leaf| vec![Op::Last { slot: compiler.flattened(leaf) }])
    }
}
