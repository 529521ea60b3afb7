//! `get --tree`: resources under their owners.
//!
//! Owner references may form any graph, with cycles and long chains, so nothing here recurses.

use std::collections::{HashMap, HashSet};
use std::time::SystemTime;

use serde::Deserialize;
use statelight::{Evaluator, Light};

use super::listing::{Arrangement, Listing};
use super::rows::{message, or_dash, time_in_state};
use crate::cluster::Id;
use crate::output::{Output, Page, Tally};

pub const HEADINGS: &[&str] = &["NAMESPACE", "NAME", "STATE", "WORST", "SINCE", "MESSAGE"];

/// Deeper rows are indented no further.
const DEEPEST_INDENT: usize = 16;

#[derive(Default, Deserialize)]
struct Resource {
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    uid: String,
    owner_references: Vec<Owner>,
}

#[derive(Deserialize)]
struct Owner {
    uid: String,
}

struct Node {
    id: Id,
    json: Vec<u8>,
    metadata: Metadata,
    is_selected: bool,
}

#[derive(Default)]
pub struct Forest {
    nodes: Vec<Node>,
    ids: HashSet<Id>,
}

/// A node's place in the output.
#[derive(Debug, PartialEq)]
struct Row {
    node: usize,
    depth: usize,
    branches: String,
    /// Whether it has come before, under another owner or in a cycle.
    is_repeat: bool,
}

impl Forest {
    /// One that is not selected shows only beneath one that is. Selected ones must come first.
    pub fn add(&mut self, id: Id, json: Vec<u8>, is_selected: bool) {
        let Resource { metadata } = serde_json::from_slice(&json).unwrap_or_default();
        if (is_selected || !metadata.owner_references.is_empty()) && self.ids.insert(id.clone()) {
            self.nodes.push(Node { id, json, metadata, is_selected });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn render(
        &self,
        evaluator: &mut Evaluator,
        arrangement: &Arrangement,
        output: Output,
        now: Option<SystemTime>,
    ) -> Listing {
        let mut graph = self.graph();
        let judge = |node: &Node| {
            evaluator.evaluate(&node.json).ok().map(|verdict| (verdict.state().to_owned(), verdict.light()))
        };
        let states: Vec<_> = self.nodes.iter().map(judge).collect();
        let lights = states.iter().map(|state| state.as_ref().map_or(Light::Unknown, |(_, light)| *light));
        let worst = graph.least(lights.collect());
        let mut selected: Vec<_> =
            (0..self.nodes.len()).filter(|&node| self.nodes[node].is_selected).collect();
        let mut tally = Tally::default();
        for row in graph.rows(&selected).iter().filter(|row| !row.is_repeat) {
            states[row.node].iter().for_each(|(state, light)| tally.add(state, *light, 1));
        }
        // An owner stays as long as anything beneath it does.
        let hides = |state: &Option<(String, Light)>| {
            state.as_ref().is_some_and(|(state, light)| !arrangement.shows(state, *light))
        };
        let is_hidden = graph.least(states.iter().map(hides).collect());
        for siblings in graph.children.iter_mut().chain([&mut selected]) {
            siblings.retain(|&node| !is_hidden[node]);
            if arrangement.is_worst_first() {
                siblings.sort_by_key(|&node| worst[node]);
            }
        }
        let mut page = Page::new(output);
        for row in graph.rows(&selected).iter().filter(|row| !row.is_repeat || output == Output::Table) {
            let (Node { id, json, .. }, worst) = (&self.nodes[row.node], worst[row.node]);
            let verdict = match evaluator.evaluate(json) {
                Ok(verdict) => verdict,
                Err(error) => {
                    page.push_error(&id.to_string(), &error);
                    continue;
                }
            };
            let repeat = if row.is_repeat { " (see above)" } else { "" };
            let name =
                format!("{}{}/{}{repeat}", row.branches, or_dash(verdict.kind()), or_dash(verdict.name()));
            let cells = [
                (&*or_dash(verdict.namespace()), None),
                (&*name, None),
                (verdict.state(), Some(verdict.light())),
                (worst.as_str(), Some(worst)),
                (&*time_in_state(&verdict, now), None),
                (&*message(&verdict), None),
            ];
            page.push_row(&verdict, &cells);
            if output == Output::Json {
                let end = page.text.len() - "}\n".len();
                page.text
                    .splice(end..end, format!(r#","depth":{},"worst":"{worst}""#, row.depth).into_bytes());
            }
        }
        Listing::of_page(page, tally)
    }

    fn graph(&self) -> Graph {
        let nodes = self.nodes.iter().enumerate();
        let by_uid: HashMap<_, _> = nodes.clone().map(|(index, node)| (&node.metadata.uid, index)).collect();
        let edges = nodes.flat_map(|(child, node)| {
            let owners = node.metadata.owner_references.iter().filter_map(|owner| by_uid.get(&owner.uid));
            owners.map(move |&owner| (owner, child))
        });
        Graph::new(self.nodes.len(), edges)
    }
}

struct Graph {
    children: Vec<Vec<usize>>,
    owners: Vec<Vec<usize>>,
}

impl Graph {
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

    /// The selected nodes that no other one owns, each with all beneath it, and then those left in cycles.
    fn rows(&self, selected: &[usize]) -> Vec<Row> {
        let mut is_owned = vec![false; self.children.len()];
        let mut unvisited = selected.to_vec();
        while let Some(node) = unvisited.pop() {
            unvisited.extend(
                self.children[node].iter().filter(|&&child| !std::mem::replace(&mut is_owned[child], true)),
            );
        }
        let mut roots = selected.to_vec();
        roots.sort_by_key(|&node| (is_owned[node], is_owned[node] && self.children[node].is_empty()));
        let (mut rows, mut is_shown) = (Vec::new(), vec![false; self.children.len()]);
        for root in roots {
            if !is_shown[root] {
                self.add_rows(root, &mut is_shown, &mut rows);
            }
        }
        rows
    }

    fn add_rows(&self, root: usize, is_shown: &mut [bool], rows: &mut Vec<Row>) {
        // With each node go its own branches and those that its children carry on.
        let mut stack = vec![(root, 0, String::new(), String::new())];
        while let Some((node, depth, branches, stem)) = stack.pop() {
            let is_repeat = std::mem::replace(&mut is_shown[node], true);
            rows.push(Row { node, depth, branches, is_repeat });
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

    fn draw(graph: &Graph, selected: &[usize]) -> Vec<String> {
        let line =
            |row: Row| format!("{}{}{}", row.branches, row.node, if row.is_repeat { " again" } else { "" });
        graph.rows(selected).into_iter().map(line).collect()
    }

    #[test]
    fn a_selected_node_beneath_another_is_no_root() {
        let graph = Graph::new(5, [(3, 1), (3, 2), (1, 0)]);
        assert_eq!(draw(&graph, &[0, 3]), ["3", "├─ 1", "│  └─ 0", "└─ 2"]);
    }

    #[test]
    fn a_shared_child_counts_for_both_owners() {
        let graph = Graph::new(4, [(0, 2), (1, 2), (2, 3)]);
        assert_eq!(draw(&graph, &[0, 1]), ["0", "└─ 2", "   └─ 3", "1", "└─ 2 again"]);
        assert_eq!(graph.least(vec![Offline, Online, Online, Warning]), [Offline, Warning, Warning, Warning]);
    }

    #[test]
    fn cycles_are_shown_and_end() {
        let graph = Graph::new(4, [(1, 2), (2, 1), (2, 0), (3, 3)]);
        assert_eq!(draw(&graph, &[0, 1, 2, 3]), ["1", "└─ 2", "   ├─ 1 again", "   └─ 0", "3", "└─ 3 again"]);
        assert_eq!(graph.least(vec![Offline, Online, Online, Online]), [Offline, Offline, Offline, Online]);
    }

    #[test]
    fn a_long_chain_needs_no_stack_and_no_wide_rows() {
        let rows = Graph::new(100_000, (1..100_000).map(|child| (child - 1, child))).rows(&[0]);
        assert_eq!(rows.len(), 100_000);
        assert!(rows.iter().all(|row| row.branches.len() < 100));
    }
}
