//! `resourceStatus`, and its `match`.

use super::group::GroupScope;
use super::{Lowering, ROOT_KEY};
use crate::syntax::Diagnostic;
use crate::syntax::ast::{Glob, Matcher, RuleSet};
use crate::syntax::suggest::code;
use crate::syntax::yaml::YamlNode;

impl Lowering<'_> {
    pub(super) fn rule_set(
        &mut self,
        key: &YamlNode,
        node: &YamlNode,
        default_name: String,
    ) -> Result<RuleSet, Diagnostic> {
        let span = self.source.span(key.range());
        let [states, name, matcher, paths, default, lights] =
            self.record(node, ROOT_KEY, ["states", "name", "match", "paths", "default", "lights"])?;
        if states.is_none() && default.is_none() {
            return Err(Diagnostic::at(&span, "this rule set has no `states`")
                .with_help("add them, as in `states: {Online: {Ready: True}}`"));
        }
        let name = match name {
            Some(name) => {
                let name = self.scalar(name, "a name")?;
                self.check_name(name)?;
                name.text.to_string()
            }
            None => default_name,
        };
        // First, since they decide what a condition's name means.
        let (conditions, custom_conditions) = self.paths(paths, &span)?;
        let matcher = matcher.map(|node| self.matcher(node)).transpose()?.unwrap_or_default();
        let mut states = states.map(|node| self.states(node)).transpose()?.unwrap_or_default();
        let mut fallback = self.fallback(default, &span)?;
        if let Some(lights) = lights {
            self.apply_lights(lights, &mut states, &mut fallback)?;
        }
        self.warn_of_shadowed_groups(&states);
        Ok(RuleSet { name, matcher, conditions, custom_conditions, states, fallback, span })
    }

    fn matcher(&mut self, node: &YamlNode) -> Result<Matcher, Diagnostic> {
        let [kinds, groups, when] = self.record(node, "match", ["kind", "group", "when"])?;
        Ok(Matcher {
            groups: groups.map(|node| self.globs(node, "group")).transpose()?,
            kinds: kinds.map(|node| self.globs(node, "kind")).transpose()?,
            when: when.map(|node| self.some_groups(node, GroupScope::WHEN)).transpose()?,
        })
    }

    fn globs(&self, node: &YamlNode, key: &str) -> Result<Vec<Glob>, Diagnostic> {
        let items = match node {
            YamlNode::List(items, place) if items.is_empty() => {
                return Err(self
                    .error(place.clone(), "an empty list matches no resource")
                    .with_help(format!("leave `{key}` out to match them all")));
            }
            YamlNode::List(items, _) => items,
            _ => std::slice::from_ref(node),
        };
        items.iter().map(|item| self.glob(item, key)).collect()
    }

    fn glob(&self, node: &YamlNode, key: &str) -> Result<Glob, Diagnostic> {
        let text = match node {
            YamlNode::Scalar(scalar) => &*scalar.text,
            YamlNode::Null(_) if key == "group" => {
                return Err(self.mismatch_with(node, "a group", "write `\"\"` for the core group"));
            }
            _ => return Err(self.mismatch(node, &format!("a {key}"))),
        };
        let help = match text.split_once('/') {
            Some((group, _)) if key == "group" => format!("write {}, without the version", code(group)),
            _ if text == "v1" && key == "group" => "write `\"\"` for the core group".into(),
            _ if text.contains([',', '|']) => "for several, write a list: `[A, B]`".into(),
            _ => return Ok(Glob(text.to_owned())),
        };
        Err(self.error(node.range(), format!("{} is not a {key}", code(text))).with_help(help))
    }
}
