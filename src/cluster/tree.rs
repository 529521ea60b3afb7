//! Resources under their owners.
//!
//! Owner references may form any graph, with cycles and long chains, so nothing here recurses.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use crate::live::Id;
use crate::{Evaluator, Light};

/// Deeper rows are indented no further.
const DEEPEST_INDENT: usize = 16;

#[derive(Default, Deserialize)]
struct OwnedHead {
    metadata: Ownership,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Ownership {
    uid: String,
    owner_references: Vec<Owner>,
}

#[derive(Deserialize)]
struct Owner {
    uid: String,
}

struct Owned {
    id: Id,
    json: Vec<u8>,
    metadata: Ownership,
    is_selected: bool,
}

/// Resources and what they own, from [`Survey::forest`](super::Survey::forest).
///
/// ```
/// let mut evaluator = statelight::Rules::builtin().evaluator();
/// assert!(statelight::cluster::Forest::default().rows(&mut evaluator, false, |_, _| true).is_empty());
/// ```
#[derive(Default)]
pub struct Forest {
    nodes: Vec<Owned>,
    ids: HashSet<Id>,
}

/// One line of a tree.
///
/// ```no_run
/// # fn example(row: statelight::cluster::TreeRow) {
/// println!("{}{} {}", row.branches, row.id, row.worst);
/// # }
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct TreeRow<'a> {
    /// Which resource it is.
    pub id: &'a Id,
    /// The resource itself.
    pub json: &'a [u8],
    /// How many owners are above it.
    pub depth: usize,
    /// The lines that lead to it, such as `│  └─ `.
    pub branches: String,
    /// Whether it has come before, under another owner or in a cycle. What it owns is not repeated.
    pub is_repeat: bool,
    /// The worst light of it and all beneath it.
    pub worst: Light,
}

/// A node's place in the output.
#[derive(Debug, PartialEq)]
struct Placement {
    node: usize,
    depth: usize,
    branches: String,
    /// Whether it has come before, under another owner or in a cycle.
    is_repeat: bool,
}

impl Forest {
    /// One that is not selected shows only beneath one that is. Selected ones must come first.
    pub(super) fn add(&mut self, id: Id, json: Vec<u8>, is_selected: bool) {
        let OwnedHead { metadata } = serde_json::from_slice(&json).unwrap_or_default();
        if (is_selected || !metadata.owner_references.is_empty()) && self.ids.insert(id.clone()) {
            self.nodes.push(Owned { id, json, metadata, is_selected });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Each selected resource, followed by all that it owns. `shows` is asked once about each of those, and what it
    /// refuses is left out unless something beneath it is shown.
    ///
    /// ```no_run
    /// # fn example(forest: statelight::cluster::Forest, mut evaluator: statelight::Evaluator) {
    /// let unwell = forest.rows(&mut evaluator, true, |_, light| light != statelight::Light::Online);
    /// # }
    /// ```
    pub fn rows(
        &self,
        evaluator: &mut Evaluator,
        is_worst_first: bool,
        mut shows: impl FnMut(&str, Light) -> bool,
    ) -> Vec<TreeRow<'_>> {
        let mut graph = self.graph();
        let mut selected = Vec::from_iter((0..self.nodes.len()).filter(|&node| self.nodes[node].is_selected));
        let judge = |(node, is_owned): (&Owned, bool)| {
            let verdict =
                (node.is_selected || is_owned).then(|| evaluator.evaluate(&node.json).ok()).flatten();
            verdict.map_or((Light::Unknown, false), |it| (it.light(), !shows(it.state(), it.light())))
        };
        let (lights, is_refused) = self.nodes.iter().zip(graph.beneath(&selected)).map(judge).unzip();
        let (worst, is_hidden): (Vec<Light>, Vec<bool>) = (graph.least(lights), graph.least(is_refused));
        for siblings in graph.children.iter_mut().chain([&mut selected]) {
            siblings.retain(|&node| !is_hidden[node]);
            if is_worst_first {
                siblings.sort_by_key(|&node| worst[node]);
            }
        }
        let row = |Placement { node, depth, branches, is_repeat }| {
            let Owned { id, json, .. } = &self.nodes[node];
            TreeRow { id, json, depth, branches, is_repeat, worst: worst[node] }
        };
        graph.rows(&selected).into_iter().map(row).collect()
    }

    fn graph(&self) -> OwnerGraph {
        let nodes = self.nodes.iter().enumerate();
        let by_uid: HashMap<_, _> = nodes.clone().map(|(index, node)| (&node.metadata.uid, index)).collect();
        let edges = nodes.flat_map(|(child, node)| {
            let owners = node.metadata.owner_references.iter().filter_map(|owner| by_uid.get(&owner.uid));
            owners.map(move |&owner| (owner, child))
        });
        OwnerGraph::new(self.nodes.len(), edges)
    }
}

struct OwnerGraph {
    children: Vec<Vec<usize>>,
    owners: Vec<Vec<usize>>,
}

impl OwnerGraph {
    /// Each edge is an owner and its child.
    fn new(size: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut graph = Self { children: vec![Vec::new(); size], owners: vec![Vec::new(); size] };
        for (owner, child) in edges {
            graph.children[owner].push(child);
            graph.owners[child].push(owner);
        }
        graph
    }

    /// For each node, the least value of itself and all beneath it, such as the worst light. The work grows
    /// with the number of values that the type has.
    fn least<T: Copy + Ord>(&self, mut values: Vec<T>) -> Vec<T> {
        let mut changed: Vec<_> = (0..values.len()).collect();
        while let Some(child) = changed.pop() {
            for &owner in &self.owners[child] {
                if values[child] < values[owner] {
                    values[owner] = values[child];
                    changed.push(owner);
                }
            }
        }
        values
    }

    /// For each node, whether it is beneath one of `selected`.
    fn beneath(&self, selected: &[usize]) -> Vec<bool> {
        let mut is_owned = vec![false; self.children.len()];
        let mut unvisited = selected.to_vec();
        while let Some(node) = unvisited.pop() {
            unvisited.extend(
                self.children[node].iter().filter(|&&child| !std::mem::replace(&mut is_owned[child], true)),
            );
        }
        is_owned
    }

    /// The selected nodes that no other one owns, each with all beneath it, and then those left in cycles.
    fn rows(&self, selected: &[usize]) -> Vec<Placement> {
        let (is_owned, mut roots) = (self.beneath(selected), selected.to_vec());
        roots.sort_by_key(|&node| (is_owned[node], is_owned[node] && self.children[node].is_empty()));
        let (mut rows, mut is_shown) = (Vec::new(), vec![false; self.children.len()]);
        for root in roots {
            if !is_shown[root] {
                self.add_rows(root, &mut is_shown, &mut rows);
            }
        }
        rows
    }

    fn add_rows(&self, root: usize, is_shown: &mut [bool], rows: &mut Vec<Placement>) {
        // With each node go its own branches and those that its children carry on.
        let mut stack = vec![(root, 0, String::new(), String::new())];
        while let Some((node, depth, branches, stem)) = stack.pop() {
            let is_repeat = std::mem::replace(&mut is_shown[node], true);
            rows.push(Placement { node, depth, branches, is_repeat });
            for (from_end, &child) in self.children[node].iter().rev().enumerate().filter(|_| !is_repeat) {
                let (branch, onward) = if from_end == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
                let onward = if depth < DEEPEST_INDENT { onward } else { "" };
                stack.push((child, depth + 1, format!("{stem}{branch}"), format!("{stem}{onward}")));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use Light::{Offline, Online, Warning};

    use super::*;

    fn draw(graph: &OwnerGraph, selected: &[usize]) -> Vec<String> {
        let line = |row: Placement| {
            format!("{}{}{}", row.branches, row.node, if row.is_repeat { " again" } else { "" })
        };
        graph.rows(selected).into_iter().map(line).collect()
    }

    #[test]
    fn a_selected_node_beneath_another_is_no_root() {
        let graph = OwnerGraph::new(5, [(3, 1), (3, 2), (1, 0)]);
        assert_eq!(draw(&graph, &[0, 3]), ["3", "├─ 1", "│  └─ 0", "└─ 2"]);
    }

    #[test]
    fn a_shared_child_counts_for_both_owners() {
        let graph = OwnerGraph::new(4, [(0, 2), (1, 2), (2, 3)]);
        assert_eq!(draw(&graph, &[0, 1]), ["0", "└─ 2", "   └─ 3", "1", "└─ 2 again"]);
        assert_eq!(graph.least(vec![Offline, Online, Online, Warning]), [Offline, Warning, Warning, Warning]);
    }

    #[test]
    fn cycles_are_shown_and_end() {
        let graph = OwnerGraph::new(4, [(1, 2), (2, 1), (2, 0), (3, 3)]);
        assert_eq!(draw(&graph, &[0, 1, 2, 3]), ["1", "└─ 2", "   ├─ 1 again", "   └─ 0", "3", "└─ 3 again"]);
        assert_eq!(graph.least(vec![Offline, Online, Online, Online]), [Offline, Offline, Offline, Online]);
    }

    #[test]
    fn a_long_chain_needs_no_stack_and_no_wide_rows() {
        let rows = OwnerGraph::new(100_000, (1..100_000).map(|child| (child - 1, child))).rows(&[0]);
        assert_eq!(rows.len(), 100_000);
        assert!(rows.iter().all(|row| row.branches.len() < 100));
    }
}
