//! What an edit to rules changes, over all resources.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::Value;

use super::classes::{Class, chain, classes, membership};
use super::logic::{Among, Answer, Bit, Budget, Circuit, FormulaId, Formulas, Prover, Setting};
use super::shrink::shrink;
use super::walk::state_groups;
use crate::syntax::Light;
use crate::syntax::ast::{Fallback, RuleSet};
use crate::{Evaluator, Rules};

/// The steps of work that one comparison may take.
const BUDGET: u64 = 400_000_000;
/// What it costs to run a resource through both programs, besides a step for each byte.
const RUN_STEPS: u64 = 100;

/// A state and its light.
type Outcome = (String, Light);

/// How two sets of rules differ. [`Rules::diff`] makes one.
#[derive(Clone, Debug)]
pub struct Diff {
    changes: Vec<Change>,
    is_out_of_budget: bool,
}

impl Diff {
    /// Whether it is proved that both give every resource, at any time, the same state and light.
    pub fn is_equivalent(&self) -> bool {
        self.changes.is_empty() && !self.is_out_of_budget
    }

    /// Each pair of an old and a new state that is shown to occur, or could not be ruled out.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Whether the work was cut short, so that there may be more changes than those listed.
    pub fn is_out_of_budget(&self) -> bool {
        self.is_out_of_budget
    }
}

/// A pair of an old and a new state, with a resource that shows it if one was found.
#[derive(Clone, Debug)]
pub struct Change {
    old: Outcome,
    new: Outcome,
    resource: Option<Value>,
    now: Option<SystemTime>,
}

impl Change {
    /// The state under the old rules.
    pub fn old_state(&self) -> &str {
        &self.old.0
    }

    /// The light under the old rules.
    pub fn old_light(&self) -> Light {
        self.old.1
    }

    /// The state under the new rules.
    pub fn new_state(&self) -> &str {
        &self.new.0
    }

    /// The light under the new rules.
    pub fn new_light(&self) -> Light {
        self.new.1
    }

    /// A small resource that both rules were run on, with these results. With `None`, the change
    /// is neither shown nor ruled out.
    pub fn resource(&self) -> Option<&Value> {
        self.resource.as_ref()
    }

    /// The time at which the resource shows the change, if its states depend on the clock.
    pub fn now(&self) -> Option<SystemTime> {
        self.now
    }
}

impl Rules {
    /// Compares these rules with `new` over all resources and times, by state and light.
    /// Resources that show a change do so at the time `now`.
    ///
    /// ```
    /// use statelight::Rules;
    ///
    /// let old = Rules::compile("resourceStatus: {states: {Online: {.ready: above(2)}}}")?;
    /// let new = Rules::compile("resourceStatus: {states: {Online: {.ready: atLeast(3)}}}")?;
    /// let diff = old.diff(&new, std::time::SystemTime::now());
    /// assert!(!diff.is_equivalent());
    /// let [change] = diff.changes() else { panic!() };
    /// assert_eq!((change.old_state(), change.new_state()), ("Online", "Unknown"));
    /// assert_eq!(change.resource(), Some(&serde_json::json!({"ready": 2.5})));
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn diff(&self, new: &Rules, now: SystemTime) -> Diff {
        let budget = Budget::new(BUDGET);
        let rule_sets: Vec<&RuleSet> =
            self.rule_sets().iter().chain(new.rule_sets()).map(|set| &**set).collect();
        let mut search = Search {
            judges: Judges { evaluators: [self.evaluator(), new.evaluator()], now, budget: budget.clone() },
            shown: BTreeMap::new(),
            open: BTreeSet::new(),
        };
        let classes = classes(&rule_sets, &budget).unwrap_or_default();
        let mut formulas = Formulas::default();
        let mut lowered = vec![None; rule_sets.len()];
        let (mut seen, mut is_complete) = (HashSet::new(), !classes.is_empty());
        let chains_of = |class: &Class| {
            let (old, new) =
                class.takers.split_at(class.takers.partition_point(|&set| set < self.rule_sets().len()));
            [old, new].map(|takers| chain(&rule_sets, takers.iter().copied()))
        };
        for class in &classes {
            let chains = chains_of(class);
            let [old, new] = chains.clone().map(|chain| {
                let lists = chain.into_iter().flat_map(|index| {
                    lowered[index].get_or_insert_with(|| decisions(&mut formulas, rule_sets[index])).clone()
                });
                let mut list: Vec<_> = lists.collect();
                list.push((formulas.all([]), (Light::Unknown.to_string(), Light::Unknown)));
                list
            });
            if old != new && seen.insert(chains.clone()) {
                let context = membership(&mut formulas, &rule_sets, &classes, &chains.concat(), |class| {
                    chains_of(class).concat()
                });
                is_complete &= search.class(&formulas, class, context, [&old, &new]);
            }
        }
        search.finish(is_complete)
    }
}

/// What a rule set gives: the outcome of the first formula that holds.
fn decisions(formulas: &mut Formulas, rule_set: &RuleSet) -> Vec<(FormulaId, Outcome)> {
    let when = formulas.when(rule_set);
    let mut list: Vec<_> = state_groups(rule_set)
        .map(|(state, group)| {
            let holds = formulas.group(rule_set, group);
            (formulas.all([when, holds]), (state.name.clone(), state.light))
        })
        .collect();
    if let Fallback::State(state) = &rule_set.fallback {
        list.push((when, (state.name.clone(), state.light)));
    }
    list
}

/// The two real programs.
struct Judges {
    evaluators: [Evaluator; 2],
    now: SystemTime,
    budget: Budget,
}

impl Judges {
    fn outcomes(&mut self, resource: &Value) -> Option<[Outcome; 2]> {
        let json = resource.to_string();
        self.budget.spend(RUN_STEPS + json.len() as u64);
        let [old, new] = self.evaluators.each_mut().map(|evaluator| {
            let verdict = evaluator.set_now(Some(self.now)).evaluate(&json).ok()?;
            Some((verdict.state().to_owned(), verdict.light()))
        });
        Some([old?, new?])
    }

    fn reads_clock(&mut self, resource: &Value) -> bool {
        self.evaluators.iter_mut().any(|evaluator| {
            [UNIX_EPOCH, self.now].into_iter().any(|time| {
                evaluator
                    .set_now(Some(time))
                    .evaluate_value(resource)
                    .is_ok_and(|verdict| verdict.next_change().is_some())
            })
        })
    }
}

struct Search {
    judges: Judges,
    shown: BTreeMap<[Outcome; 2], Value>,
    /// Pairs that some class could not settle.
    open: BTreeSet<[Outcome; 2]>,
}

impl Search {
    /// Settles each pair of outcomes among the resources of one class. Says whether it got to all of them.
    fn class(
        &mut self,
        formulas: &Formulas,
        class: &Class,
        context: FormulaId,
        lists: [&[(FormulaId, Outcome)]; 2],
    ) -> bool {
        let Search { judges, shown, open } = self;
        let budget = judges.budget.clone();
        let roots = lists.into_iter().flatten().map(|(formula, _)| *formula).chain([context]).collect();
        let mut prover = Prover::new(formulas, roots, &budget);
        let gives = |circuit: &mut Circuit, roots: &[Bit], side: usize, outcome: &Outcome| {
            let (decides, _) =
                circuit.firsts(roots[side * lists[0].len()..].iter().copied().take(lists[side].len()));
            circuit.or(decides
                .into_iter()
                .zip(lists[side])
                .filter(|(_, entry)| entry.1 == *outcome)
                .map(|(bit, _)| bit))
        };
        let [olds, news] = lists.map(|list| list.iter().map(|(_, outcome)| outcome).collect::<BTreeSet<_>>());
        let setting = Setting {
            now: judges.now,
            identity: [("apiVersion", class.api_version.as_deref()), ("kind", class.kind.as_deref())],
        };
        for old in olds {
            let may_change = prover.refute(Among::All, |circuit: &mut Circuit, roots: &[Bit]| {
                vec![roots[roots.len() - 1], gives(circuit, roots, 0, old), !gives(circuit, roots, 1, old)]
            });
            for &new in news.iter().filter(|&&new| new != old && may_change != Answer::Impossible) {
                let pair = [old.clone(), new.clone()];
                if shown.contains_key(&pair) {
                    continue;
                }
                let goal = |circuit: &mut Circuit, roots: &[Bit]| {
                    vec![roots[roots.len() - 1], gives(circuit, roots, 0, old), gives(circuit, roots, 1, new)]
                };
                let confirm = |mut resource: Value| {
                    let mut shows = |resource: &Value| {
                        !budget.is_spent() && judges.outcomes(resource).is_some_and(|found| found == pair)
                    };
                    let is_witness = shows(&resource);
                    if is_witness {
                        shrink(&mut resource, &mut shows);
                        shown.insert(pair.clone(), resource);
                    }
                    is_witness
                };
                if prover.find(&setting, goal, confirm) == Answer::Undecided {
                    if prover.is_abandoned() {
                        return false;
                    }
                    open.insert(pair);
                }
            }
        }
        true
    }

    fn finish(mut self, is_complete: bool) -> Diff {
        self.open.retain(|pair| !self.shown.contains_key(pair));
        let shown = self.shown.into_iter().map(|(pair, resource)| (pair, Some(resource)));
        let changes =
            shown.chain(self.open.into_iter().map(|pair| (pair, None))).map(|([old, new], resource)| {
                let now = resource
                    .as_ref()
                    .filter(|resource| self.judges.reads_clock(resource))
                    .map(|_| self.judges.now);
                Change { old, new, resource, now }
            });
        Diff { changes: changes.collect(), is_out_of_budget: !is_complete }
    }
}
