//! The code behind a verdict's message and conditions.

use std::collections::HashSet;

use super::Compiler;
use crate::program::{Branch, EvidenceCode, MessagePiece, PlanNodeId, PropertyCode, REPORTED, ReportCode};
use crate::syntax::ast::{MessagePart, Path, Quantifier, RuleSet, Subject, TestGroup, TestKind};

impl Compiler {
    pub(super) fn report(&mut self, rule_set: &RuleSet, here: PlanNodeId, group: &TestGroup) -> ReportCode {
        let mut named = HashSet::new();
        let evidence = group.tests.iter().filter_map(|test| match &test.kind {
            TestKind::Value { subject: Subject::Condition { name, .. }, .. } if named.insert(name) => {
                let properties = REPORTED.map(|property| {
                    self.property_places(rule_set, name, property).map(PropertyCode::InSlots).unwrap_or_else(
                        || {
                            let ops = self.property(rule_set, name, property);
                            PropertyCode::Found(self.block(PlanNodeId::ROOT, ops))
                        },
                    )
                });
                Some(EvidenceCode::Named { name: name.clone(), properties })
            }
            TestKind::Quantified { quantifier: Quantifier::Any, path, groups } => {
                Some(self.element_evidence(rule_set, here, path, groups))
            }
            _ => None,
        });
        let evidence = evidence.collect();
        let piece = |part: &MessagePart| match part {
            MessagePart::Text(text) => MessagePiece::Text(text.clone()),
            MessagePart::Subject(subject) => {
                let ops = self.last_of_subject(rule_set, here, subject);
                MessagePiece::Value(self.block(here, ops))
            }
        };
        ReportCode {
            message: group.message.as_ref().map(|parts| parts.iter().map(piece).collect()),
            evidence,
        }
    }

    fn element_evidence(
        &mut self,
        rule_set: &RuleSet,
        here: PlanNodeId,
        path: &Path,
        groups: &[TestGroup],
    ) -> EvidenceCode {
        let mut element = here;
        // Not `fixed`: the find must really run, since it is the row that is wanted.
        let find = self.some_element(here, path, false, |compiler, node| {
            element = node;
            compiler.groups(rule_set, node, groups)
        });
        let branch = |group| {
            let holds = self.group(rule_set, element, group);
            Branch { holds: self.block(element, holds), report: self.report(rule_set, element, group) }
        };
        EvidenceCode::Element {
            branches: groups.iter().map(branch).collect(),
            find: self.block(here, find),
            type_slot: self.plan().field_slot(element, "type"),
            properties: REPORTED.map(|property| self.plan().field_slot(element, property)),
        }
    }
}
