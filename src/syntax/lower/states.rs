//! `states`, `default` and `lights`.

use std::collections::{HashMap, HashSet};

use super::Lowering;
use super::group::GroupScope;
use super::shape::Field;
use crate::syntax::ast::{Fallback, NamedState, StateRule};
use crate::syntax::suggest::{closest, code, one_of};
use crate::syntax::yaml::{YamlNode, YamlScalar};
use crate::syntax::{Diagnostic, Light, Span, StandardState};

const NEXT: &str = "next";

/// A recognised name in its usual letter case, and any other as it is.
fn usual(name: &str) -> &str {
    match StandardState::from_name(name) {
        Some(state) => state.name,
        None if name.eq_ignore_ascii_case(NEXT) => NEXT,
        None => name,
    }
}

impl Lowering<'_> {
    pub(super) fn states(&mut self, node: &YamlNode) -> Result<Vec<StateRule>, Diagnostic> {
        let fields = match node {
            YamlNode::List(items, _) => {
                items.iter().map(|item| self.listed_state(item)).collect::<Result<_, _>>()?
            }
            _ => {
                let fields = self.fields(node, "a mapping or list of states")?;
                let help = "for a state to come more than once, use the list form: a `-` before each state";
                self.refuse_repeats(&fields, usual, help)?;
                fields
            }
        };
        fields.into_iter().map(|field| self.state_rule(field)).collect()
    }

    fn listed_state<'n>(&self, item: &'n YamlNode<'n>) -> Result<Field<'n>, Diagnostic> {
        const EXPECTED: &str = "a state with its groups";
        match self.fields(item, EXPECTED)?[..] {
            [field] => Ok(field),
            [] => Err(self.error(item.range(), format!("expected {EXPECTED}, found nothing"))),
            [_, (second, _), ..] => Err(self
                .error(second.range.clone(), "each item of `states` is one state")
                .with_help("put a `-` before a state, or indent a test under its state")),
        }
    }

    fn state_rule(&mut self, (key, node): Field) -> Result<StateRule, Diagnostic> {
        let name = &*key.text;
        let help = match name {
            "default" | "lights" | "match" | "paths" => Some("it belongs directly under `resourceStatus`"),
            _ if usual(name) == NEXT => Some("`default: next` hands a resource on to the next rule set"),
            _ => None,
        };
        if let Some(help) = help {
            return Err(self
                .error(key.range.clone(), format!("{} cannot be a state", code(name)))
                .with_help(help));
        }
        let state = self.state(key)?;
        let groups = match node {
            YamlNode::Null(_) => Vec::new(),
            _ => self.groups(node, GroupScope::STATE)?,
        };
        Ok(StateRule { state, groups })
    }

    fn state(&self, key: &YamlScalar) -> Result<NamedState, Diagnostic> {
        self.check_name(key)?;
        let (name, span) = (usual(&key.text), self.source.span(key.range.clone()));
        if [".", "$", "any(", "all(", "none(", "count("].iter().any(|start| name.starts_with(start)) {
            return Err(Diagnostic::at(&span, format!("expected a state, found {}", code(name)))
                .with_help("indent a test under its state"));
        }
        let light = StandardState::from_name(name).map_or(Light::Unknown, |state| state.light);
        Ok(NamedState { name: name.to_owned(), light, span })
    }

    pub(super) fn fallback(&self, node: Option<&YamlNode>, rule_set: &Span) -> Result<Fallback, Diagnostic> {
        let Some(node) = node else {
            let light = Light::Unknown;
            return Ok(Fallback::State(NamedState {
                name: light.to_string(),
                light,
                span: rule_set.clone(),
            }));
        };
        match self.scalar(node, "a state or `next`")? {
            name if usual(&name.text) == NEXT => Ok(Fallback::Next),
            name => self.state(name).map(Fallback::State),
        }
    }

    pub(super) fn apply_lights(
        &self,
        node: &YamlNode,
        rules: &mut [StateRule],
        fallback: &mut Fallback,
    ) -> Result<(), Diagnostic> {
        let mut custom: Vec<&mut NamedState> = rules.iter_mut().map(|rule| &mut rule.state).collect();
        if let Fallback::State(state) = fallback {
            custom.push(state);
        }
        custom.retain(|state| Light::from_name(&state.name).is_none());
        let names: HashSet<&str> = custom.iter().map(|state| state.name.as_str()).collect();

        let fields = self.fields(node, "a mapping of custom states to lights")?;
        self.refuse_repeats(&fields, usual, "keep one of them")?;
        let mut lights = HashMap::new();
        for (key, value) in fields {
            let name = usual(&key.text);
            if !names.contains(name) {
                let help = match closest(name, custom.iter().map(|state| state.name.as_str())) {
                    _ if Light::from_name(name).is_some() => {
                        "a light's own state cannot be given another".into()
                    }
                    Some(state) => format!("did you mean {}?", code(state)),
                    None => "add it to `states`, or remove it here".into(),
                };
                let message = format!("{} is not a custom state of this rule set", code(name));
                return Err(self.error(key.range.clone(), message).with_help(help));
            }
            lights.insert(name, self.light(value)?);
        }
        for state in custom {
            state.light = lights.get(state.name.as_str()).copied().unwrap_or(state.light);
        }
        Ok(())
    }

    fn light(&self, node: &YamlNode) -> Result<Light, Diagnostic> {
        let name = &self.scalar(node, "a light")?.text;
        Light::from_name(name).ok_or_else(|| {
            self.error(node.range(), format!("{} is not a light", code(name)))
                .with_help(one_of(name, &Light::ALL.map(Light::as_str)))
        })
    }
}
