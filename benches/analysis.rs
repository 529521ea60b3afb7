//! Times `diff` on two rule sets of 80 conditions and 40 groups each, and on a pair that is past its budget.
//!
//! `cargo bench --bench analysis`

use std::time::{Duration, Instant, SystemTime};

use fastrand::Rng;
use statelight::{Diff, Rules};

const CONDITIONS: usize = 80;
const GROUPS: usize = 40;
const TESTS_IN_A_GROUP: usize = 6;
const STATES: [&str; 4] = ["Offline", "Warning", "Progressing", "Online"];
const RUNS: usize = 5;

/// A state, and its tests as `subject: test`.
type Group = (&'static str, Vec<String>);

/// Each group has two conditions of its own, so that all are used, and shares the others.
fn groups(seed: u64) -> Vec<Group> {
    let mut rng = Rng::with_seed(seed);
    let group = |index: usize| {
        let mut conditions = vec![2 * index, 2 * index + 1];
        while conditions.len() < TESTS_IN_A_GROUP {
            conditions
                .extend(Some(rng.usize(..CONDITIONS)).filter(|condition| !conditions.contains(condition)));
        }
        let checks = ["True", "False", "not True", "not False", "[False, Unknown]"];
        let tests =
            conditions.iter().map(|condition| format!("C{condition}: {}", checks[rng.usize(..checks.len())]));
        (STATES[index * STATES.len() / GROUPS], tests.collect())
    };
    (0..GROUPS).map(group).collect()
}

fn compile(groups: &[Group]) -> Rules {
    let states: String =
        groups.iter().map(|(state, tests)| format!("  - {state}: {{{}}}\n", tests.join(", "))).collect();
    Rules::compile(&format!("resourceStatus:\n  states:\n{states}")).expect("the rules are sound")
}

/// Online only if each of 13 conditions has one of 12 reasons to itself. That cannot be, and a SAT
/// solver takes exponential time to see it.
fn pigeonholes() -> Rules {
    let (pigeons, holes) = (0..13, 0..12);
    let mut groups = Vec::new();
    for pigeon in pigeons {
        let reasons: Vec<_> = holes.clone().map(|hole| format!("H{hole}")).collect();
        groups.push(("Unknown", vec![format!("C{pigeon}.reason: 'not [{}]'", reasons.join(", "))]));
        for (other, reason) in (0..pigeon).flat_map(|other| reasons.iter().map(move |reason| (other, reason)))
        {
            groups
                .push(("Unknown", [pigeon, other].map(|which| format!("C{which}.reason: {reason}")).into()));
        }
    }
    groups.push(("Online", Vec::new()));
    compile(&groups)
}

/// Prints the median time, and checks the answer.
fn measure(name: &str, runs: usize, old: &Rules, new: &Rules, is_right: impl Fn(&Diff) -> bool) {
    let time = |_| {
        let start = Instant::now();
        let diff = old.diff(new, SystemTime::UNIX_EPOCH);
        let elapsed = start.elapsed();
        assert!(is_right(&diff), "{name}: {diff:?}");
        elapsed
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    println!("{name:<52}{:>8.1} ms", times[runs / 2].as_secs_f64() * 1e3);
}

fn main() {
    let original = groups(1);
    let old = compile(&original);
    let all_shown = |diff: &Diff| {
        let changes = diff.changes();
        !diff.is_out_of_budget()
            && !changes.is_empty()
            && changes.iter().all(|change| change.resource().is_some())
    };

    let mut reordered = original.clone();
    reordered.chunks_mut(GROUPS / STATES.len()).for_each(<[Group]>::reverse);
    measure(
        "80 x 40, groups reordered: proved equivalent",
        RUNS,
        &old,
        &compile(&reordered),
        Diff::is_equivalent,
    );

    let mut edited = original.clone();
    edited[GROUPS / 2].1.pop();
    measure("80 x 40, one test dropped: every change shown", RUNS, &old, &compile(&edited), all_shown);
    measure("80 x 40, unrelated rules: every change shown", RUNS, &old, &compile(&groups(2)), all_shown);

    let nothing = compile(&[("Unknown", Vec::new())]);
    measure("pigeonholes: given up at the budget", 1, &pigeonholes(), &nothing, Diff::is_out_of_budget);
}
