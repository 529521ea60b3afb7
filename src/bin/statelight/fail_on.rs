//! `--fail-on`: the states and lights that count as a finding.

use anyhow::bail;
use statelight::{Light, Rules};

use crate::output::Tally;

pub struct FailOn(Vec<String>);

impl FailOn {
    /// Refuses a name that no verdict can have, since that check could never fail. `flag` gave the names.
    pub fn new(flag: &str, names: Vec<String>, rules: &Rules) -> anyhow::Result<Self> {
        let names: Vec<String> = names.iter().map(|name| name.trim().to_owned()).collect();
        let mut known: Vec<&str> = Light::ALL.map(Light::as_str).into();
        // The usual states pass whatever the rules, so that one command line serves many rule sets.
        known.extend(["Progressing", "Suspended", "Terminating", "Deleted"]);
        let custom: Vec<&str> = rules.states().into_iter().filter(|state| !known.contains(state)).collect();
        known.extend(custom);
        match names.iter().find(|name| !known.iter().any(|state| state.eq_ignore_ascii_case(name))) {
            Some(name) => {
                bail!("{flag}: no state or light is called `{name}`; there are {}", known.join(", "))
            }
            None => Ok(Self(names)),
        }
    }

    pub fn matches(&self, state: &str, light: Light) -> bool {
        self.0
            .iter()
            .any(|name| name.eq_ignore_ascii_case(state) || name.eq_ignore_ascii_case(light.as_str()))
    }

    pub fn is_met(&self, tally: &Tally) -> bool {
        tally.iter().any(|(state, light, _)| self.matches(state, light))
    }
}
