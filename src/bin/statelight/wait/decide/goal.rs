//! Which verdicts a wait is for, and which end it early.

use std::fmt;

use anyhow::{bail, ensure};
use statelight::{Light, Rules, Verdict};

use super::condition::Condition;
use super::generation::Generations;
use crate::cluster::Fields;

/// These states tell of the spec, or say themselves that the status lags, so they hold whatever its generation.
const TRANSIT: [&str; 3] = ["Progressing", "Suspended", "Terminating"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    Met,
    #[default]
    Pending,
    /// The verdict would count, but it rests on a status of the first generation, and the spec is at the second.
    Stale(i64, i64),
    Failed,
}

pub struct Goal {
    wanted: Wanted,
    fail_on: Vec<String>,
}

enum Wanted {
    /// Any one of them.
    States(Vec<String>),
    /// All of them. With none, the resource only has to exist.
    Conditions(Vec<Condition>),
}

impl Goal {
    pub fn new(wanted: &[String], fail_on: Option<&[String]>, rules: &Rules) -> anyhow::Result<Self> {
        let wanted = Wanted::parse(wanted, rules)?;
        let is_none = |name: &String| name.is_empty() || name.eq_ignore_ascii_case("none");
        let fail_on = match (fail_on, &wanted) {
            (Some(names), _) if names.iter().all(is_none) => Vec::new(),
            (Some(names), _) => names
                .iter()
                .map(|name| spelling("--fail-on", name.trim(), rules))
                .collect::<Result<_, _>>()?,
            (None, Wanted::States(states)) if !has(states, "Deleted") => vec!["Offline".to_owned()],
            // What is being deleted is often broken, and the way to a condition such as Failed leads through Offline.
            (None, _) => Vec::new(),
        };
        Ok(Self { wanted, fail_on })
    }

    pub fn wants_deletion(&self) -> bool {
        self.wants("Deleted")
    }

    pub fn wants_online(&self) -> bool {
        self.wants("Online")
    }

    pub fn fails_on_deletion(&self) -> bool {
        has(&self.fail_on, "Deleted") || has(&self.fail_on, "Offline")
    }

    fn wants(&self, state: &str) -> bool {
        matches!(&self.wanted, Wanted::States(states) if has(states, state))
    }

    pub fn standing(&self, verdict: &Verdict<'_>, fields: &Fields) -> Standing {
        let by_state = self.standing_by_state(verdict, fields);
        let Wanted::Conditions(conditions) = &self.wanted else { return by_state };
        match conditions.iter().map(|each| each.standing(fields)).find(|&each| each != Standing::Met) {
            None => Standing::Met,
            Some(Standing::Pending) => by_state,
            Some(_) if by_state == Standing::Failed => by_state,
            Some(stale) => stale,
        }
    }

    fn standing_by_state(&self, verdict: &Verdict<'_>, fields: &Fields) -> Standing {
        let (state, light) = (verdict.state(), verdict.light());
        let is_wanted = self.wants(state) || (light == Light::Online && self.wants_online());
        // `--fail-on Warning` is for a stuck rollout, and would be of no use if it met every rollout.
        let is_transit = light == Light::Warning && TRANSIT.contains(&state);
        let is_failure = has(&self.fail_on, state) || (!is_transit && has(&self.fail_on, light.as_str()));
        if !is_wanted && !is_failure {
            return Standing::Pending;
        }
        let generations = Generations::of(verdict, fields).filter(|_| !is_transit);
        let stale = generations.and_then(|known| {
            let observed = if is_wanted { known.oldest_observed() } else { known.newest_observed() };
            observed
                .filter(|&observed| observed < known.current)
                .map(|observed| Standing::Stale(observed, known.current))
        });
        stale.unwrap_or(if is_wanted { Standing::Met } else { Standing::Failed })
    }

    /// The state and its message, and how the wanted conditions are.
    pub fn describe(&self, verdict: &Verdict<'_>, fields: &Fields, standing: Standing) -> String {
        let state = verdict.state();
        let mut text = match (standing, verdict.message().as_deref().map(str::trim)) {
            (Standing::Stale(observed, current), _) => {
                format!("the status ({state}) is of generation {observed}, and the spec is at {current}")
            }
            (_, None | Some("")) => state.to_owned(),
            (_, Some(message)) => format!("{state}: {message}"),
        };
        if let Wanted::Conditions(conditions) = &self.wanted {
            text.extend(conditions.iter().map(|condition| format!("; {}", condition.describe(fields))));
        }
        text
    }

    /// The last word when `count` resources are there and as wanted.
    pub fn success(&self, count: usize) -> String {
        match count {
            0 if self.wants_deletion() => "no resource is left".to_owned(),
            1 => format!("1 resource is {self}"),
            _ => format!("{count} resources are {self}"),
        }
    }
}

impl Wanted {
    fn parse(words: &[String], rules: &Rules) -> anyhow::Result<Self> {
        let (mut states, mut conditions) = (Vec::new(), Vec::new());
        for word in words.iter().map(|word| word.trim()) {
            match (word.split_once('='), spelling("--for", word, rules)) {
                (_, Ok(state)) => states.push(state),
                (Some((form, text)), _) if form.eq_ignore_ascii_case("condition") => {
                    conditions.push(Condition::parse(text)?);
                }
                (Some((form, _)), _) if form.eq_ignore_ascii_case("jsonpath") => bail!(
                    "--for=jsonpath is not supported; write the test as a rule for Online, and pass its file with -r"
                ),
                _ if word.eq_ignore_ascii_case("create") => {}
                (_, Err(unknown)) => return Err(unknown),
            }
        }
        ensure!(
            states.is_empty() || states.len() == words.len(),
            "--for takes either states, or create and conditions"
        );
        Ok(if states.is_empty() { Self::Conditions(conditions) } else { Self::States(states) })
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
        f.write_str(&match &self.wanted {
            Wanted::States(states) => states.join(" or "),
            Wanted::Conditions(conditions) if conditions.is_empty() => "created".to_owned(),
            Wanted::Conditions(conditions) => {
                Vec::from_iter(conditions.iter().map(Condition::to_string)).join(" and ")
            }
        })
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
        let goal = Goal::new(&Vec::from_iter(wanted.split(',').map(String::from)), None, &rules).unwrap();
        let json = json!({"metadata": {"generation": 2}, "status": status}).to_string();
        goal.standing(&rules.evaluator().evaluate(&json).unwrap(), &Fields::of(json.as_bytes()).unwrap())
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
    fn conditions_are_read_as_kubectl_reads_them() {
        let of = |conditions: &[Value]| json!({"observedGeneration": 1, "conditions": conditions});
        let ready = |status, generation| condition("Ready", status, generation);
        assert_eq!(standing("condition=ready", of(&[ready("True", Some(2))])), Met);
        assert_eq!(standing("condition=Ready", of(&[ready("True", None)])), Stale(1, 2));
        assert_eq!(standing("condition=Ready", of(&[ready("False", Some(2))])), Pending);
        assert_eq!(standing("condition=Ready=false", of(&[ready("False", Some(2))])), Met);
        assert_eq!(standing("condition=Ready=false", of(&[])), Pending);
        assert_eq!(
            standing("condition=Ready", of(&[ready("False", Some(2)), ready("True", Some(2))])),
            Pending
        );
        assert_eq!(standing("condition=Ready,condition=Synced", of(&[ready("True", Some(2))])), Pending);
        assert_eq!(standing("condition=ΤΈΛΟΣ", of(&[condition("τέλος", "True", Some(2))])), Met);
        assert_eq!(standing("create", of(&[ready("False", Some(2))])), Met);
    }

    #[test]
    fn an_odd_status_does_not_hide_its_generation() {
        for conditions in [json!({"Ready": true}), json!([1, null, {"type": 3}]), json!("none")] {
            let status = json!({"phase": "Up", "observedGeneration": 1, "conditions": conditions});
            assert_eq!(standing("Online", status), Stale(1, 2));
        }
    }
}
