//! A total order on terms, of which only the pairs that tests compare get variables.

use std::collections::{BTreeMap, BTreeSet};

use super::circuit::{Bit, Circuit, FALSE};
use super::ids::TermId;
use crate::syntax::Number;

/// Where a constant stands.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum ConstantRank {
    Number(Number),
    /// Nanoseconds since the Unix epoch.
    Time(i128),
    Text(String),
}

/// Each term with the terms that it is compared to.
pub type TermGraph = BTreeMap<TermId, BTreeSet<TermId>>;

#[derive(Default)]
pub struct Order {
    pub ranks: BTreeMap<TermId, ConstantRank>,
    less: BTreeMap<(TermId, TermId), Bit>,
    /// Constants are not among its keys.
    pub graph: TermGraph,
}

impl Order {
    pub fn less(&mut self, circuit: &mut Circuit, a: TermId, b: TermId) -> Bit {
        if let (Some(a), Some(b)) = (self.ranks.get(&a), self.ranks.get(&b)) {
            return (a < b).into();
        }
        if a == b {
            return FALSE;
        }
        if !self.less.contains_key(&(a, b)) {
            let both_ways = [(a, b), (b, a)].map(|(from, to)| {
                if !self.ranks.contains_key(&from) {
                    self.graph.entry(from).or_default().insert(to);
                }
                *self.less.entry((from, to)).or_insert(circuit.variable())
            });
            circuit.at_most_one(&both_ways);
        }
        self.less[&(a, b)]
    }

    pub fn equal(&mut self, circuit: &mut Circuit, a: TermId, b: TermId) -> Bit {
        let neither = [!self.less(circuit, a, b), !self.less(circuit, b, a)];
        circuit.and(neither)
    }

    /// Makes the order transitive. Terms are taken out one by one, sparsest first, and each leaves
    /// its neighbours compared with each other: far fewer triangles than all triples.
    pub fn close(&mut self, circuit: &mut Circuit) {
        let mut left: BTreeSet<_> = self.graph.keys().copied().collect();
        let mut queue: BTreeSet<_> =
            left.iter().map(|&term| (self.neighbours(term, &left).len(), term)).collect();
        while let Some((_, term)) = queue.pop_first() {
            if !left.remove(&term) {
                continue;
            }
            let variables = self.neighbours(term, &left);
            let mut constants: Vec<_> =
                self.graph[&term].iter().copied().filter(|other| self.ranks.contains_key(other)).collect();
            constants.sort_by_key(|constant| &self.ranks[constant]);
            for pair in constants.windows(2) {
                self.triangle(circuit, [term, pair[0], pair[1]]);
            }
            for (i, &variable) in variables.iter().enumerate() {
                if circuit.is_abandoned() {
                    return;
                }
                for &other in variables[..i].iter().chain(&constants) {
                    self.triangle(circuit, [term, variable, other]);
                }
            }
        }
    }

    fn neighbours(&self, term: TermId, among: &BTreeSet<TermId>) -> Vec<TermId> {
        self.graph[&term].iter().copied().filter(|other| among.contains(other)).collect()
    }

    fn triangle(&mut self, circuit: &mut Circuit, [a, b, c]: [TermId; 3]) {
        for (x, y, z) in [(a, b, c), (a, c, b), (b, a, c), (b, c, a), (c, a, b), (c, b, a)] {
            // If `x` is below `z`, then any `y` is above `x` or below `z`.
            let clause = [!self.less(circuit, x, z), self.less(circuit, x, y), self.less(circuit, y, z)];
            circuit.clause(&clause);
        }
    }
}
