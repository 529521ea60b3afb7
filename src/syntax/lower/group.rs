//! Groups and their tests.

use std::collections::HashSet;

use super::Lowering;
use super::shape::Field;
use crate::syntax::Diagnostic;
use crate::syntax::ast::{Check, MessagePart, Origin, Path, Quantifier, Selector, Test, TestGroup, TestKind};
use crate::syntax::limits::QUANTIFIER_DEPTH;
use crate::syntax::parser::Key;
use crate::syntax::suggest::{code, write_code};
use crate::syntax::yaml::{YamlNode, YamlScalar};

const GROUP: &str = "a group of tests";

/// Where a group stands.
#[derive(Clone, Copy)]
pub struct GroupScope {
    /// How many quantifiers are around it.
    depth: usize,
    /// Whether its `$message` can reach a verdict.
    is_heard: bool,
}

impl GroupScope {
    pub const STATE: GroupScope = GroupScope { depth: 0, is_heard: true };
    pub const WHEN: GroupScope = GroupScope { depth: 0, is_heard: false };

    fn dot(self) -> Origin {
        if self.depth == 0 { Origin::Resource } else { Origin::Element }
    }
}

impl Lowering<'_> {
    /// One group, or a list of them.
    pub(super) fn groups(
        &mut self,
        node: &YamlNode,
        scope: GroupScope,
    ) -> Result<Vec<TestGroup>, Diagnostic> {
        let YamlNode::List(items, _) = node else { return Ok(vec![self.group(node, scope)?]) };
        let groups = items.iter().map(|item| self.group(item, scope)).collect::<Result<Vec<_>, _>>()?;
        match groups.iter().find(|group| group.tests.is_empty()).filter(|_| groups.len() > 1) {
            None => Ok(groups),
            Some(TestGroup { message: Some(_), span, .. }) => {
                Err(Diagnostic::at(span, "this message is a group of its own, which always holds")
                    .with_help("remove the `-` before it"))
            }
            Some(TestGroup { span, .. }) => {
                Err(Diagnostic::at(span, "a group with no tests always holds, so it must be the only one")
                    .with_help("remove it, or the others"))
            }
        }
    }

    /// As `groups`, where having none can only be a mistake.
    pub(super) fn some_groups(
        &mut self,
        node: &YamlNode,
        scope: GroupScope,
    ) -> Result<Vec<TestGroup>, Diagnostic> {
        let groups = self.groups(node, scope)?;
        if groups.is_empty() {
            return Err(self
                .error(node.range(), "nothing passes an empty list of groups")
                .with_help("add a group; `{}` is the one that always holds"));
        }
        Ok(groups)
    }

    fn group(&mut self, node: &YamlNode, scope: GroupScope) -> Result<TestGroup, Diagnostic> {
        let (fields, span) = (self.merged_fields(node)?, self.source.span(node.range()));
        let mut group = TestGroup { tests: Vec::with_capacity(fields.len()), message: None, span };
        for (key, value) in fields {
            match &*key.text {
                "$message" => group.message = Some(self.message(key, value, scope)?),
                _ => group.tests.push(self.test(key, value, scope)?),
            }
        }
        Ok(group)
    }

    /// Merged entries first. As in YAML, the group's own keys win, and then the earlier of two merges.
    fn merged_fields<'n>(&self, node: &'n YamlNode<'n>) -> Result<Vec<Field<'n>>, Diagnostic> {
        if !matches!(node, YamlNode::Map(..)) {
            return Err(self.mismatch_with(node, GROUP, "a group is a mapping, such as `Ready: True`"));
        }
        let mut own = self.entries(node, GROUP)?;
        let help = "for either test, write a list or another group; for both, respell one key: `(.a)`, `Ready.status`";
        self.refuse_repeats(&own, |key| key, help)?;
        let Some(merge) = own.iter().position(|(key, _)| key.text == "<<") else { return Ok(own) };
        let sources = match own.remove(merge).1 {
            YamlNode::List(items, _) => items,
            source => std::slice::from_ref(source),
        };
        let mut seen: HashSet<&str> = own.iter().map(|(key, _)| &*key.text).collect();
        let mut fields = Vec::new();
        for source in sources {
            fields.extend(self.merged_fields(source)?.into_iter().filter(|(key, _)| seen.insert(&key.text)));
        }
        fields.extend(own);
        Ok(fields)
    }

    fn message(
        &mut self,
        key: &YamlScalar,
        node: &YamlNode,
        scope: GroupScope,
    ) -> Result<Vec<MessagePart>, Diagnostic> {
        let YamlNode::Scalar(scalar) = node else {
            return Err(self.mismatch_with(node, "a message", "put the whole message in quotes"));
        };
        if !scope.is_heard {
            self.warn(|this| {
                this.error(key.range.clone(), "a message under `all`, `none` or `when` is never shown")
                    .with_help("move it to the state's own group")
            });
        }
        let parts = self.parser.message(scalar, scope.dot())?;
        self.warn_if_cut(scalar);
        Ok(parts)
    }

    /// In `error #5` and `build #{.number}`, YAML takes the end for a comment.
    fn warn_if_cut(&mut self, scalar: &YamlScalar) {
        let comment = scalar.comment(&self.source.text);
        if comment.is_some_and(|comment| comment.starts_with(|c: char| c.is_ascii_digit() || c == '{')) {
            self.warn(|this| {
                this.error(scalar.range.clone(), "this text ends at the `#`, which starts a YAML comment")
                    .with_help("put quotes around the whole, or a space after the `#` of a comment")
            });
        }
    }

    fn test(&mut self, key: &YamlScalar, node: &YamlNode, scope: GroupScope) -> Result<Test, Diagnostic> {
        let kind = match self.parser.key(key, scope.dot())? {
            Key::Subject(subject) => {
                let (negated, checks) = self.checks(key, node, scope.dot())?;
                TestKind::Value { subject, negated, checks }
            }
            Key::Quantified(..) if scope.depth == QUANTIFIER_DEPTH => {
                let message =
                    format!("`any`, `all` and `none` are nested deeper than the limit of {QUANTIFIER_DEPTH}");
                return Err(self.error(key.range.clone(), message));
            }
            Key::Quantified(quantifier, path) => {
                if let YamlNode::Scalar(test) = node {
                    let fix = write_code(&as_group(quantifier, path, &test.text, scope));
                    return Err(self.mismatch(node, GROUP).with_help(fix));
                }
                let is_heard = scope.is_heard && quantifier == Quantifier::Any;
                let groups = self.some_groups(node, GroupScope { depth: scope.depth + 1, is_heard })?;
                TestKind::Quantified { quantifier, path, groups }
            }
        };
        Ok(Test { kind, left: self.source.span(key.range.clone()), right: self.source.span(node.range()) })
    }

    fn checks(
        &mut self,
        key: &YamlScalar,
        node: &YamlNode,
        dot: Origin,
    ) -> Result<(bool, Vec<Check>), Diagnostic> {
        match node {
            YamlNode::Scalar(scalar) => {
                let test = self.parser.test(scalar, dot)?;
                self.warn_if_cut(scalar);
                Ok(test)
            }
            YamlNode::List(items, place) if items.is_empty() => Err(self
                .error(place.clone(), "nothing passes an empty list")
                .with_help("write `not exists()` for an array with no elements")),
            YamlNode::List(items, _) => {
                let checks = items.iter().map(|item| match item {
                    YamlNode::Scalar(scalar) => self.parser.list_item(scalar, dot),
                    YamlNode::Null(_) => {
                        Err(self.mismatch_with(item, "a test", "`not exists()` needs a group of its own"))
                    }
                    _ => Err(self.mismatch_with(item, "a test", "a list holds only values and calls")),
                });
                Ok((false, checks.collect::<Result<_, _>>()?))
            }
            YamlNode::Null(place) => {
                // In `{.phase: not Failed, Lost}`, `Lost` is a key without even a colon.
                let help = match place.is_empty() {
                    true => "inside `{...}` a comma ends a test; put quotes around one that has a comma",
                    false => "write `not exists()` to test that it is absent",
                };
                Err(self.error(key.range.clone(), format!("{} has no test", code(&key.text))).with_help(help))
            }
            _ => {
                let help = "name a member in the path, as in `.status.phase`, or use `any(...)` for a group";
                Err(self.mismatch_with(node, "a test", help))
            }
        }
    }
}

/// What `all(.nodes[*].ready): True` was meant to be: `all(.nodes): {.ready: True}`.
fn as_group(quantifier: Quantifier, mut path: Path, test: &str, scope: GroupScope) -> String {
    let mut member = Path { origin: Origin::Element, segments: Vec::new(), span: path.span.clone() };
    if let Some(star) =
        path.segments.iter().rposition(|segment| segment.single() == Some(&Selector::Wildcard))
    {
        member.segments = path.segments.split_off(star + 1);
        // An array stands for its elements, but an object's members need their `.*`.
        if path.span.text().contains("[*]") {
            path.segments.pop();
        }
    }
    format!("{quantifier}({}): {{{}: {test}}}", path.spelt(scope.depth > 0), member.spelt(true))
}
