//! Which verdicts a wait is for, and which end it early.

use std::fmt;

use anyhow::bail;
use statelight::{Light, Rules, Verdict};

use super::generation::Generations;

/// These states tell of the spec, or say themselves that the status lags, so they hold whatever its generation.
const TRANSIT: [&str; 3] = ["Progressing", "Suspended", "Terminating"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Met,
    Pending,
    /// The verdict would count, but it rests on a status of the first generation, and the spec is at the second.
    Stale(i64, i64),
    Failed,
}

pub struct Goal {
    wanted: Vec<String>,
    fail_on: Vec<String>,
}

impl Goal {
    pub fn new(wanted: Vec<String>, fail_on: Option<Vec<String>>, rules: &Rules) -> anyhow::Result<Self> {
        let spell = |flag, names: Vec<String>| -> anyhow::Result<Vec<_>> {
            names.iter().map(|name| spelling(flag, name.trim(), rules)).collect()
        };
        let wanted = spell("--for", wanted)?;
        let is_none = |name: &String| name.is_empty() || name.eq_ignore_ascii_case("none");
        let fail_on = match fail_on {
            Some(names) if names.iter().all(is_none) => Vec::new(),
            Some(names) => spell("--fail-on", names)?,
            // What is being deleted is often broken, before or on the way.
            None if has(&wanted, "Deleted") => Vec::new(),
            None => vec!["Offline".to_owned()],
        };
        Ok(Self { wanted, fail_on })
    }

    pub fn wants_deletion(&self) -> bool {
        has(&self.wanted, "Deleted")
    }

    pub fn standing(&self, verdict: &Verdict<'_>) -> Standing {
        let (state, light) = (verdict.state(), verdict.light());
        let is_wanted = has(&self.wanted, state) || (light == Light::Online && has(&self.wanted, "Online"));
        // `--fail-on Warning` is for a stuck rollout, and would be of no use if it met every rollout.
        let is_transit = light == Light::Warning && TRANSIT.contains(&state);
        let is_failure = has(&self.fail_on, state) || (!is_transit && has(&self.fail_on, light.as_str()));
        if !is_wanted && !is_failure {
            return Standing::Pending;
        }
        let is_timeless = is_transit || verdict.is_deleted();
        let generations = Generations::of(verdict).filter(|_| !is_timeless);
        let stale = generations.and_then(|known| {
            let observed = if is_wanted { known.oldest_observed() } else { known.newest_observed() };
            observed
                .filter(|&observed| observed < known.current)
                .map(|observed| Standing::Stale(observed, known.current))
        });
        stale.unwrap_or(if is_wanted { Standing::Met } else { Standing::Failed })
    }

    /// The last word when `count` resources are left and all is as wanted.
    pub fn success(&self, count: usize) -> String {
        match count {
            0 => "no resource is left".to_owned(),
            1 => format!("1 resource is {self}"),
            _ => format!("{count} resources are {self}"),
        }
    }
}

fn has(names: &[String], state: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(state))
}

/// The state that `name` means. kubectl's `--for=delete` is understood.
fn spelling(flag: &str, name: &str, rules: &Rules) -> anyhow::Result<String> {
    let usual = Light::ALL.map(Light::as_str).into_iter().chain(TRANSIT).chain(["Deleted"]);
    let mut known: Vec<&str> = usual.clone().collect();
    known.extend(rules.states().into_iter().filter(|state| !usual.clone().any(|usual| usual == *state)));
    let name = if name.eq_ignore_ascii_case("delete") { "Deleted" } else { name };
    match known.iter().find(|state| state.eq_ignore_ascii_case(name)) {
        Some(state) => Ok((*state).to_owned()),
        None => bail!("{flag}: no state is called `{name}`; there are {}", known.join(", ")),
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wanted.join(" or "))
    }
}

#[cfg(test)]
mod tests {
    use Standing::{Failed, Met, Pending, Stale};
    use serde_json::{Value, json};

    use super::*;

    /// They know nothing of generations.
    const RULES: &str = "
resourceStatus:
  states:
    Suspended: {.status.paused: True}
    Healthy: {.status.phase: Up}
    Online: {Ready: True}
    Offline: [{Ready: False}, {.status.phase: Down}]
    Progressing: {Ready: Unknown}
  lights: {Healthy: Online}";

    /// Of a resource at generation 2.
    fn standing(wanted: &str, status: Value) -> Standing {
        let rules = Rules::compile(RULES).unwrap();
        let goal = Goal::new(wanted.split(',').map(String::from).collect(), None, &rules).unwrap();
        let json = json!({"metadata": {"generation": 2}, "status": status}).to_string();
        goal.standing(&rules.evaluator().evaluate(&json).unwrap())
    }

    fn condition(name: &str, status: &str, generation: Option<u8>) -> Value {
        json!({"type": name, "status": status, "observedGeneration": generation})
    }

    #[test]
    fn states_are_wanted_by_name_and_online_also_by_light() {
        let ready = |status| json!({"conditions": [condition("Ready", status, None)]});
        assert_eq!(standing("online", ready("True")), Met);
        assert_eq!(standing("Online", json!({"phase": "Up"})), Met);
        assert_eq!(standing("Online,Warning", ready("Unknown")), Pending);
        assert_eq!(standing("Online", ready("False")), Failed);
        assert_eq!(standing("Offline", ready("False")), Met);
        assert_eq!(standing("Delete", ready("False")), Pending);
    }

    #[test]
    fn an_old_status_neither_passes_nor_fails() {
        for phase in ["Up", "Down"] {
            assert_eq!(standing("Online", json!({"phase": phase, "observedGeneration": 1})), Stale(1, 2));
            assert_eq!(standing("Online", json!({"phase": phase, "observedGeneration": "1"})), Stale(1, 2));
        }
        for status in ["True", "False"] {
            assert_eq!(
                standing("Online", json!({"conditions": [condition("Ready", status, Some(1))]})),
                Stale(1, 2)
            );
        }
        let behind = |name| json!({"observedGeneration": 2, "conditions": [condition("Ready", "True", None), condition(name, "True", Some(1))]});
        assert_eq!(standing("Online", behind("Synced")), Stale(1, 2));
        let ahead =
            |status| json!({"observedGeneration": 1, "conditions": [condition("Ready", status, Some(2))]});
        assert_eq!(standing("Online", ahead("True")), Stale(1, 2));
        assert_eq!(standing("Online", ahead("False")), Failed);
    }

    #[test]
    fn what_does_not_make_a_status_old() {
        let current = condition("Ready", "True", Some(2));
        for leftover in ["Ready", "Issuing"] {
            assert_eq!(
                standing("Online", json!({"conditions": [condition(leftover, "True", Some(1)), current]})),
                Met
            );
        }
        assert_eq!(standing("Online", json!({"phase": "Up", "observedGeneration": "7b9f-hash"})), Met);
        assert_eq!(standing("Suspended", json!({"paused": true, "observedGeneration": 1})), Met);
    }

    #[test]
    fn an_odd_status_does_not_hide_its_generation() {
        for conditions in [json!({"Ready": true}), json!([1, null, {"type": 3}]), json!("none")] {
            let status = json!({"phase": "Up", "observedGeneration": 1, "conditions": conditions});
            assert_eq!(standing("Online", status), Stale(1, 2));
        }
    }
}
