//! Lint and diff on the built-in packs.

use std::thread;

use statelight::internals::ast::{RuleSet, TestGroup, TestKind};
use statelight::internals::{from_rule_sets, rule_sets};
use statelight::{Diff, Rules};

use crate::support::{checked_diff, effort, is_shown_to_differ};

fn builtin() -> Vec<RuleSet> {
    rule_sets(&Rules::builtin()).iter().map(|rule_set| (**rule_set).clone()).collect()
}

#[test]
fn they_lint_without_warnings_and_within_the_budget() {
    let findings = Rules::builtin().lint();
    let faults = findings.iter().filter(|finding| finding.is_warning() || finding.code() == "undecided");
    let faults: Vec<_> = faults.map(|finding| finding.diagnostic().to_string()).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

fn reverse_tests(groups: &mut [TestGroup]) {
    for group in groups {
        group.tests.reverse();
        for test in &mut group.tests {
            match &mut test.kind {
                TestKind::Value { checks, .. } => checks.reverse(),
                TestKind::Quantified { groups, .. } => reverse_tests(groups),
            }
        }
    }
}

#[test]
fn they_equal_a_copy_with_its_tests_reordered() {
    let mut copy = builtin();
    for rule_set in &mut copy {
        rule_set.matcher.when.iter_mut().for_each(|groups| reverse_tests(groups));
        rule_set.states.iter_mut().for_each(|rule| reverse_tests(&mut rule.groups));
    }
    assert!(checked_diff(&Rules::builtin(), &from_rule_sets(copy)).is_equivalent());
}

/// Reordered tests have the same normal form, but reordered groups take the solver.
#[test]
fn each_equals_a_copy_with_the_groups_of_its_states_reordered() {
    for rule_set in builtin().into_iter().step_by(effort(10, 1)) {
        let (name, mut copy) = (rule_set.name.clone(), rule_set.clone());
        copy.states.iter_mut().for_each(|rule| rule.groups.reverse());
        assert!(
            checked_diff(&from_rule_sets(vec![rule_set]), &from_rule_sets(vec![copy])).is_equivalent(),
            "{name}"
        );
    }
}

/// What diff makes of a mutant.
#[derive(PartialEq)]
enum Fate {
    Equivalent,
    Different,
    /// Shown to differ, with some pair of states left open.
    PartlyDecided,
    Undecided,
}

fn fate(diff: &Diff) -> Fate {
    let is_complete =
        !diff.is_out_of_budget() && diff.changes().iter().all(|change| change.resource().is_some());
    match (diff.is_equivalent(), is_shown_to_differ(diff), is_complete) {
        (true, ..) => Fate::Equivalent,
        (_, true, true) => Fate::Different,
        (_, true, false) => Fate::PartlyDecided,
        _ => Fate::Undecided,
    }
}

#[test]
fn every_mutant_that_drops_a_group_is_decided() {
    let (original, rule_sets) = (Rules::builtin(), builtin());
    let places = rule_sets.iter().enumerate().flat_map(|(set, rule_set)| {
        let rules = rule_set.states.iter().enumerate();
        rules.flat_map(move |(state, rule)| (0..rule.groups.len()).map(move |group| (set, state, group)))
    });
    let fate_without = |(set, state, group): (usize, usize, usize)| {
        let mut mutant = rule_sets.clone();
        let dropped = mutant[set].states[state].groups.remove(group);
        let fate = fate(&checked_diff(&original, &from_rule_sets(mutant)));
        if matches!(fate, Fate::PartlyDecided | Fate::Undecided) {
            println!("not settled without the group at {:?} of {}", dropped.span, rule_sets[set].name);
        }
        fate
    };
    // All the mutants take minutes, so every core has a share.
    let (places, cores) = (places.step_by(effort(97, 1)), thread::available_parallelism().unwrap().get());
    let fates: Vec<_> = thread::scope(|scope| {
        let shares = (0..cores).map(|core| places.clone().skip(core).step_by(cores));
        let threads =
            Vec::from_iter(shares.map(|share| scope.spawn(|| Vec::from_iter(share.map(fate_without)))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let [equivalent, different, partly, undecided] =
        [Fate::Equivalent, Fate::Different, Fate::PartlyDecided, Fate::Undecided]
            .map(|wanted| fates.iter().filter(|fate| **fate == wanted).count());
    println!(
        "of {} mutants, {equivalent} are proved equivalent and {} are shown to differ",
        fates.len(),
        different + partly
    );
    assert!(different > 0);
    assert_eq!(undecided, 0, "mutants that are undecided");
    assert_eq!(partly, effort(0, 12), "mutants that differ, but leave a pair of states open");
}
