//! Sorts all resources by which rule sets take their group and kind.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use super::logic::{Budget, FormulaId, Formulas};
use crate::syntax::ast::{Glob, Matcher, RuleSet};

/// What a step of the patterns' automaton costs, for each pattern that is still in the running.
const STEP_COST: u64 = 8;

/// The resources that the same rule sets take.
pub struct Class {
    /// An example.
    pub api_version: Option<String>,
    pub kind: Option<String>,
    /// The indexes of those rule sets, in order.
    pub takers: Vec<usize>,
}

/// Every class, unless the budget runs out.
pub fn classes(rule_sets: &[&RuleSet], budget: &Budget) -> Option<Vec<Class>> {
    let examples = |part: fn(&Matcher) -> &Option<Vec<Glob>>, never: Option<char>| {
        let globs = rule_sets.iter().flat_map(|rule_set| part(&rule_set.matcher).iter().flatten());
        let globs: Vec<_> = globs.map(|glob| glob.0.as_str()).collect::<BTreeSet<_>>().into_iter().collect();
        let texts = [None].into_iter().chain(distinguishing(&globs, never, budget)?.into_iter().map(Some));
        let mut seen = HashSet::new();
        let with_takers = texts.map(|text| {
            budget.spend(rule_sets.len() as u64 * STEP_COST);
            let fits = |globs: &Vec<Glob>| {
                text.as_ref().is_some_and(|text| globs.iter().any(|glob| glob.matches(text)))
            };
            let takes: Vec<_> =
                rule_sets.iter().map(|set| part(&set.matcher).as_ref().is_none_or(fits)).collect();
            (text, takes)
        });
        Some(
            with_takers
                .take_while(|_| !budget.is_spent())
                .filter(|(_, takes)| seen.insert(takes.clone()))
                .collect::<Vec<_>>(),
        )
    };
    let (groups, kinds) =
        (examples(|matcher| &matcher.groups, Some('/'))?, examples(|matcher| &matcher.kinds, None)?);
    let (mut classes, mut seen) = (Vec::new(), HashSet::new());
    for (kind, takes_kind) in kinds.iter().take_while(|_| !budget.is_spent()) {
        let candidates: Vec<_> = (0..rule_sets.len()).filter(|&index| takes_kind[index]).collect();
        for (group, takes_group) in &groups {
            budget.spend(STEP_COST + candidates.len() as u64);
            let takers: Vec<_> = candidates.iter().copied().filter(|&index| takes_group[index]).collect();
            if seen.insert(takers.clone()) {
                let api_version = group
                    .as_ref()
                    .map(|group| if group.is_empty() { "v1".into() } else { format!("{group}/v1") });
                classes.push(Class { api_version, kind: kind.clone(), takers });
            }
        }
    }
    (!budget.is_spent()).then_some(classes)
}

/// The rule sets among `takers` that a resource can get to.
pub fn chain(rule_sets: &[&RuleSet], takers: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut is_open = true;
    let reached =
        takers.into_iter().take_while(|&index| std::mem::replace(&mut is_open, !rule_sets[index].is_final()));
    reached.collect()
}

/// Says that a resource gets to just the rule sets `reached`, for rules that also test `.kind` or `.apiVersion`.
/// `chains` gives those that a class gets to.
pub fn membership(
    formulas: &mut Formulas,
    rule_sets: &[&RuleSet],
    classes: &[Class],
    reached: &[usize],
    chains: impl Fn(&Class) -> Vec<usize>,
) -> FormulaId {
    let takes_all = |class: &&Class| reached.iter().all(|index| class.takers.binary_search(index).is_ok());
    // Only rule sets that such a resource could get to need ruling out. The others cannot change its verdict.
    let rivals: BTreeSet<_> = classes.iter().filter(takes_all).flat_map(chains).collect();
    let parts = rivals.into_iter().map(|index| {
        let takes = formulas.takes(&rule_sets[index].matcher);
        if reached.contains(&index) { takes } else { formulas.not(takes) }
    });
    let parts: Vec<_> = parts.collect();
    formulas.all(parts)
}

/// A text for each set of `globs` that some text matches, and none with the character `never`.
/// It walks the patterns' joint automaton, so that no set is missed.
fn distinguishing(globs: &[&str], never: Option<char>, budget: &Budget) -> Option<Vec<String>> {
    let readable = globs.iter().map(|glob| glob.replace('*', "example")).chain(["example".to_owned()]);
    let mut texts: Vec<_> = readable.filter(|text| never.is_none_or(|never| !text.contains(never))).collect();
    let start = settled(globs.iter().copied().enumerate());
    let (mut seen, mut matched) = (HashSet::from([start.clone()]), HashSet::new());
    let mut pending = VecDeque::from([(String::new(), start)]);
    while let Some((text, state)) = pending.pop_front() {
        let ended: Vec<_> = state.iter().filter(|(_, rest)| rest.is_empty()).map(|(glob, _)| *glob).collect();
        if matched.insert(ended) {
            texts.push(text.clone());
        }
        let (mut by_next, mut starred) = (BTreeMap::<char, Vec<_>>::new(), Vec::new());
        for &(glob, rest) in &state {
            match rest.chars().next() {
                Some('*') => starred.push((glob, rest)),
                Some(next) => by_next.entry(next).or_default().push((glob, &rest[next.len_utf8()..])),
                None => {}
            }
        }
        let unexpected = ('a'..='z').chain('\u{100}'..).find(|other| !by_next.contains_key(other));
        by_next.extend(unexpected.map(|other| (other, Vec::new())));
        for (next, advanced) in by_next.into_iter().filter(|(next, _)| Some(*next) != never) {
            let state = settled(advanced.into_iter().chain(starred.iter().copied()));
            budget.spend(STEP_COST * (1 + state.len() as u64) + text.len() as u64);
            if seen.insert(state.clone()) {
                pending.push_back((format!("{text}{next}"), state));
            }
        }
        if budget.is_spent() {
            return None;
        }
    }
    Some(texts)
}

/// What is left of each pattern, and also what is left once a leading `*` has matched enough.
fn settled<'a>(rests: impl Iterator<Item = (usize, &'a str)>) -> Vec<(usize, &'a str)> {
    let mut state: Vec<_> =
        rests.flat_map(|(glob, rest)| [(glob, rest), (glob, rest.trim_start_matches('*'))]).collect();
    state.sort_unstable();
    state.dedup();
    state
}
