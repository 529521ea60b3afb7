//! The reference interpreter: the language's definition, read as directly as it can be.
//!
//! It walks the AST over fully parsed JSON, and shares no evaluation code with the engine.

mod json;
mod paths;
mod rule_set;
mod values;

use std::time::SystemTime;

use serde_json::{Value, json};
use statelight::Rules;
use statelight::internals::{self, ast::Fallback};

pub use json::{MAX_DEPTH, parse};
pub use paths::nodes;
use rule_set::Judge;

pub struct Reference {
    rules: Rules,
}

impl Reference {
    pub fn new(rules: &Rules) -> Self {
        Reference { rules: rules.clone() }
    }

    /// The verdict in the form of `statelight eval -o json`.
    pub fn verdict(&self, resource: &Value, now: SystemTime) -> Value {
        let now = jiff::Timestamp::try_from(now).unwrap().as_nanosecond();
        let mut verdict = internals::rule_sets(&self.rules)
            .iter()
            .find_map(|rule_set| decide(&Judge { rule_set, resource, now }))
            .unwrap_or_else(|| json!({"state": "Unknown", "light": "Unknown"}));
        let names = [&resource["metadata"]["name"], &resource["id"], &resource["claim-id"]];
        verdict["name"] = json!(names.into_iter().find_map(values::print));
        verdict["namespace"] = json!(values::print(&resource["metadata"]["namespace"]));
        verdict["apiVersion"] = json!(values::print(&resource["apiVersion"]));
        verdict["kind"] = json!(values::print(&resource["kind"]));
        without_absent(verdict)
    }
}

fn decide(judge: &Judge) -> Option<Value> {
    if !judge.matches() {
        return None;
    }
    let rule_set = judge.rule_set;
    let decided = rule_set.states.iter().find_map(|rule| {
        judge.first_holding(&rule.groups, judge.resource).map(|group| (&rule.state, Some(group)))
    });
    let (state, group) = match (decided, &rule_set.fallback) {
        (Some(decided), _) => decided,
        (None, Fallback::State(state)) => (state, None),
        (None, Fallback::Next) => return None,
    };
    let conditions = group.map_or(vec![], |group| judge.conditions(group, judge.resource));
    let texts = |field| conditions.iter().filter_map(move |condition| condition[field].as_str());
    let message = match group.and_then(|group| group.message.as_ref()) {
        Some(parts) => judge.message(parts, judge.resource),
        None => texts("message").next().map(String::from),
    };
    let times = texts("lastTransitionTime").filter(|text| values::time(text).is_some());
    Some(json!({
        "state": state.name,
        "light": state.light.as_str(),
        "rules": rule_set.name,
        "message": message,
        "since": times.max_by_key(|text| values::time(text)),
        "conditions": conditions,
    }))
}

/// An object without its nulls and empty lists.
fn without_absent(mut object: Value) -> Value {
    if let Value::Object(members) = &mut object {
        members.retain(|_, value| !value.is_null() && *value != json!([]));
    }
    object
}
