//! The names of states that a user may ask about.

use super::Rules;
use crate::syntax::StandardState;

impl Rules {
    /// The state that `name` means in any letter case, or else all the states that there are. A check for any other
    /// name could never fail. The standard states count whatever the rules, so that one query serves many rule sets.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Stuck: {Ready: False}}}")?;
    /// assert_eq!([rules.find_state("stuck"), rules.find_state("DELETED")], [Ok("Stuck"), Ok("Deleted")]);
    /// assert!(rules.find_state("Stuk").is_err_and(|known| known.contains(&"Stuck")));
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn find_state(&self, name: &str) -> Result<&str, Vec<&str>> {
        let standard = StandardState::ALL.into_iter().chain([StandardState::DELETED]).map(|state| state.name);
        if let Some(state) = standard.clone().find(|state| state.eq_ignore_ascii_case(name)) {
            return Ok(state);
        }
        let custom = self.states().into_iter().filter(|state| !standard.clone().any(|known| known == *state));
        let known = Vec::from_iter(standard.clone().chain(custom));
        known.iter().copied().find(|state| state.eq_ignore_ascii_case(name)).ok_or(known)
    }
}
