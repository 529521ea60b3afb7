//! What `--fail-on` cannot vouch for, since it did not see it.

use statelight::Paging;

/// What was read of the inputs.
#[derive(Default)]
pub struct Coverage {
    pub has_resource: bool,
    pub paging: Paging,
    /// The named inputs that had no resource and not even an empty list, as when the command behind them failed.
    pub blank_inputs: Vec<String>,
}

impl Coverage {
    /// A line for each reason to doubt that the input is all that the user meant to check.
    pub fn doubts(&self) -> Vec<String> {
        let mut doubts = self.missing_pages();
        if self.has_resource {
            doubts.extend(self.blank_inputs.iter().map(|name| format!("{name} has no resource")));
        } else {
            doubts.push("the input has no resource".to_owned());
        }
        doubts
    }

    pub fn missing_pages(&self) -> Vec<String> {
        let mut kinds: Vec<_> = self.paging.incomplete().collect();
        kinds.dedup();
        let describe = |kind| format!("the input has only part of a {kind}, which goes on in another page");
        kinds.into_iter().map(describe).collect()
    }
}
