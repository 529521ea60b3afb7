//! The names of states that a user may ask about.

use statelight::Light;

/// They pass whatever the rules, so that one command line or query serves many rule sets.
const USUAL: [&str; 4] = ["Progressing", "Suspended", "Terminating", "Deleted"];

/// Refuses a name that no verdict can have, since a check for it could never fail. Letter case does not count.
pub fn check_names<'a>(names: &[String], states: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let mut known = [Light::ALL.map(Light::as_str), USUAL].concat();
    for state in states {
        if !known.contains(&state) {
            known.push(state);
        }
    }
    match names.iter().find(|name| !known.iter().any(|state| state.eq_ignore_ascii_case(name))) {
        Some(name) => Err(format!("no state or light is called `{name}`; there are {}", known.join(", "))),
        None => Ok(()),
    }
}
