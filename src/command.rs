//! What only the `statelight` command needs of the library. Outside the compatibility promise.

use std::collections::BTreeSet;

pub use crate::printable::{is_unprintable, printable};
use crate::program::Program;
use crate::{Error, Evaluator, Rules, Verdict};

/// Each rule set's plan, slots and instructions, for people.
pub fn disassemble(rules: &Rules) -> String {
    let listings = rules.rule_sets().iter().zip(rules.programs());
    Vec::from_iter(listings.map(|(set, program)| format!("rule set {:?}\n\n{program}", set.name))).join("\n")
}

/// The paths that take the slow lane, in byte order and once each.
pub fn slow_paths(rules: &Rules) -> Vec<String> {
    let mut labels = BTreeSet::new();
    for Program { plan, .. } in rules.programs() {
        let slow = plan.nodes.iter().flat_map(|node| &node.slow);
        labels.extend(slow.map(|(_, results)| plan.node(*results).label.clone()));
    }
    labels.into_iter().collect()
}

/// Does all that `evaluate` does but run the VM, so that the two can be timed apart.
pub fn extract(evaluator: &mut Evaluator, json: &[u8]) -> Result<(), Error> {
    evaluator.run(json, false)
}

/// The scanner's back end: `avx2`, `neon` or `scalar`.
pub fn scanner(evaluator: &Evaluator) -> &'static str {
    evaluator.backend.name()
}

/// The verdict on the same resource once it is gone.
pub fn deleted(verdict: Verdict<'_>) -> Verdict<'_> {
    verdict.deleted()
}

/// Whether a name or namespace that the verdict lacks is really absent, and not malformed.
pub fn has_sound_identity(verdict: &Verdict<'_>) -> bool {
    !verdict.identity().is_in_doubt
}
