//! Lint and diff on the built-in packs.

use statelight::Rules;
use statelight::internals::ast::{Group, RuleSet, TestKind};
use statelight::internals::{from_rule_sets, rule_sets};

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

fn reverse_tests(groups: &mut [Group]) {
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

#[test]
fn nine_in_ten_mutants_that_drop_a_group_are_decided() {
    let (original, rule_sets) = (Rules::builtin(), builtin());
    let places = rule_sets.iter().enumerate().flat_map(|(set, rule_set)| {
        let rules = rule_set.states.iter().enumerate();
        rules.flat_map(move |(state, rule)| (0..rule.groups.len()).map(move |group| (set, state, group)))
    });
    let (mut equivalent, mut different, mut partly, mut undecided) = (0, 0, 0, 0);
    for (set, state, group) in places.step_by(effort(97, 1)) {
        let mut mutant = rule_sets.clone();
        let dropped = mutant[set].states[state].groups.remove(group);
        let diff = checked_diff(&original, &from_rule_sets(mutant));
        let is_complete =
            !diff.is_out_of_budget() && diff.changes().iter().all(|change| change.resource().is_some());
        match (diff.is_equivalent(), is_shown_to_differ(&diff)) {
            (true, _) => equivalent += 1,
            (_, true) => (different, partly) = (different + 1, partly + usize::from(!is_complete)),
            _ => {
                undecided += 1;
                println!("undecided without the group at {:?}", dropped.span);
            }
        }
    }
    let all = equivalent + different + undecided;
    println!(
        "of {all} mutants, {equivalent} are proved equivalent, {different} are shown to differ \
         ({partly} of them with some pair of states left open), and {undecided} are undecided"
    );
    assert!(different > 0 && undecided * 10 <= all);
}
