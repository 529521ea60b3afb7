//! Resources under their owners, and what is wrong under those that need it.

use std::mem::replace;

use foldhash::HashMap;

use super::edges::{Adjacency, Bond, Edge, mark, spread_least};
use super::index::Node;
use super::standing::{IN_VAIN, Standing};
use super::{Graph, Reference};
use crate::Light;
use crate::live::State;
use crate::live::store::SUPERSEDED;
use crate::syntax::StandardState;

/// Deeper rows are indented no further.
const DEEPEST_INDENT: usize = 16;

/// Of what a selector matches, only this many of the worst get a row there. Many selectors can match the same.
const MOST_SELECTED: usize = 10;

/// One line of a tree.
///
/// ```no_run
/// # fn example(row: statelight::live::TreeRow) {
/// println!("{}{} {}", row.branches, row.resource, row.worst);
/// # }
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct TreeRow<'a> {
    /// Which resource it is.
    pub resource: Reference,
    /// The resource itself, unless it is Missing or the inventory keeps none.
    pub json: Option<&'a [u8]>,
    /// What it counts as: its own state, `Missing` or `Superseded`.
    pub counts_as: State,
    /// Whether it is not Online, and another has taken its place.
    pub is_superseded: bool,
    /// What is wrong that its own verdict cannot say.
    pub remark: Option<String>,
    /// How many rows it is beneath.
    pub depth: usize,
    /// The lines that lead to it, such as `│  └─ `.
    pub branches: String,
    /// Whether the row above needs it, and does not own it.
    pub is_need: bool,
    /// Whether it has another row, which has what is beneath it.
    pub is_repeat: bool,
    /// The worst light of it and of all that it owns and needs.
    pub worst: Light,
}

impl<'a> Graph<'a> {
    /// Each selected resource, with nothing beneath it.
    ///
    /// ```
    /// let inventory = statelight::live::Inventory::new(&statelight::Rules::builtin().evaluator(), true);
    /// assert_eq!(inventory.graph().rows().count(), 0);
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = TreeRow<'a>> {
        let worst = self.worst();
        self.selected().filter_map(move |node| self.row(node, &worst))
    }

    /// Each selected resource, followed by all that it owns, and by those of its needs that have something wrong. `shows`
    /// is asked once about each of those, and what it refuses is left out unless something beneath it is shown.
    ///
    /// ```
    /// let inventory = statelight::live::Inventory::new(&statelight::Rules::builtin().evaluator(), true);
    /// assert!(inventory.graph().tree(true, |state| state.light != statelight::Light::Online).is_empty());
    /// ```
    pub fn tree(&self, is_worst_first: bool, mut shows: impl FnMut(&State) -> bool) -> Vec<TreeRow<'a>> {
        let (size, worst) = (self.standings.len(), self.worst());
        let mut edges = self.branches();
        let [down, up] = Adjacency::both(size, &edges);
        let mut is_hidden = vec![true; size];
        for node in mark(&mut vec![false; size], self.selected(), |node| down.needs(node)) {
            let state = if self.selects_in_vain(node) { IN_VAIN.into() } else { self.counts_as(node) };
            is_hidden[node as usize] = !shows(&state);
        }
        spread_least(&mut is_hidden, |node| up.needs(node));
        edges.retain(|edge| !is_hidden[edge.to as usize]);
        let mut roots = Vec::from_iter(self.selected().filter(|&node| !is_hidden[node as usize]));
        if is_worst_first {
            edges.sort_by_key(|edge| worst[edge.to as usize]);
            roots.sort_by_key(|&node| worst[node as usize]);
        }
        let [down, _] = Adjacency::both(size, &edges);
        // What another selected resource owns comes under that. What is left of those is in cycles.
        let mut is_owned = vec![false; size];
        mark(&mut is_owned, roots.iter().flat_map(|&node| down.ownerships(node)), |node| {
            down.ownerships(node)
        });
        let is_leaf = |node| down.ownerships(node).next().is_none();
        roots.sort_by_key(|&node| (is_owned[node as usize], is_owned[node as usize] && is_leaf(node)));
        let mut layout =
            Layout { graph: self, down, worst, is_owned, is_shown: vec![false; size], rows: Vec::new() };
        roots.into_iter().for_each(|root| layout.add(root));
        layout.rows
    }

    /// For each node, the worst light of it and of all that it owns and needs.
    pub(super) fn worst(&self) -> Vec<Light> {
        let mut worst = self.troubles();
        (0..).zip(&mut worst).for_each(|(node, light)| *light = self.light(node).min(*light));
        spread_least(&mut worst, |node| self.up.ownerships(node));
        worst
    }

    /// The same by needs alone. A cordoned Node is no trouble to its Pods, so what is resting counts for nothing here.
    fn troubles(&self) -> Vec<Light> {
        let is_troubled = |node| self.standing(node).is_troubled() || self.selects_in_vain(node);
        let own = (0..self.standings.len() as Node)
            .map(|node| if is_troubled(node) { self.light(node) } else { Light::Online });
        let mut lights = Vec::from_iter(own);
        spread_least(&mut lights, |node| self.up.needs(node));
        lights
    }

    /// The edges of the tree. They pass over selections, and have no repeats.
    fn branches(&self) -> Vec<Edge> {
        let (troubles, mut edges, mut below) = (self.troubles(), Vec::new(), Vec::new());
        let mut samples = HashMap::<Node, Vec<Node>>::default();
        let is_wrong = |node: &Node| troubles[*node as usize] != Light::Online;
        for (from, _) in self.index.present() {
            below.extend(self.down.ownerships(from).map(|node| (node, false)));
            for need in self.down.needs(from).filter(is_wrong) {
                if !self.is_selection(need) {
                    below.push((need, true));
                    continue;
                }
                let members = samples.entry(need).or_insert_with(|| {
                    let mut members = Vec::from_iter(self.down.needs(need).filter(is_wrong));
                    members.sort_by_key(|&node| troubles[node as usize]);
                    members
                });
                below.extend(members.iter().take(MOST_SELECTED).map(|&node| (node, true)));
            }
            below.sort_unstable();
            below.dedup_by_key(|(node, _)| *node);
            let bond = |is_need| if is_need { Bond::Needs } else { Bond::Owns };
            edges.extend(below.drain(..).map(|(to, is_need)| Edge { from, to, bond: bond(is_need) }));
        }
        edges
    }

    fn light(&self, node: Node) -> Light {
        match (self.index.member(node), self.standing(node)) {
            (None, Standing::Missing) => Light::Offline,
            (None, _) | (_, Standing::Superseded) => Light::Online,
            _ if self.selects_in_vain(node) => IN_VAIN.light,
            (Some(member), _) => member.record.state().light,
        }
    }

    pub(super) fn counts_as(&self, node: Node) -> State {
        match self.index.member(node).map(|member| member.record.state()) {
            None => StandardState::MISSING.into(),
            Some(own) if own.light != Light::Online && self.standing(node) == Standing::Superseded => {
                SUPERSEDED.clone()
            }
            Some(own) => own.clone(),
        }
    }

    fn row(&self, node: Node, worst: &[Light]) -> Option<TreeRow<'a>> {
        let counts_as = self.counts_as(node);
        Some(TreeRow {
            resource: self.reference(node)?,
            json: self.index.member(node).and_then(|member| member.json),
            is_superseded: self.standing(node) == Standing::Superseded && counts_as == *SUPERSEDED,
            counts_as,
            remark: self.empty_selections.get(&node).map(|empty| empty.message()),
            depth: 0,
            branches: String::new(),
            is_need: false,
            is_repeat: false,
            worst: worst[node as usize],
        })
    }
}

struct Layout<'g, 'a> {
    graph: &'g Graph<'a>,
    down: Adjacency,
    worst: Vec<Light>,
    /// Whether it is owned by something that is selected.
    is_owned: Vec<bool>,
    is_shown: Vec<bool>,
    rows: Vec<TreeRow<'a>>,
}

impl Layout<'_, '_> {
    fn add(&mut self, root: Node) {
        if self.is_shown[root as usize] {
            return;
        }
        // With each node go its own branches and those that its children carry on.
        let mut stack = vec![(root, false, 0, String::new(), String::new())];
        while let Some((node, is_need, depth, branches, stem)) = stack.pop() {
            let is_selected = self.graph.index.member(node).is_some_and(|member| member.is_selected);
            // A need does not take a resource away from its own place.
            let has_own_place = is_need && (is_selected || self.is_owned[node as usize]);
            let is_repeat = has_own_place || replace(&mut self.is_shown[node as usize], true);
            let row = self.graph.row(node, &self.worst);
            self.rows.extend(row.map(|row| TreeRow { depth, branches, is_need, is_repeat, ..row }));
            for (from_end, &(child, bond)) in
                self.down.of(node).iter().rev().enumerate().take_while(|_| !is_repeat)
            {
                let (branch, onward) = if from_end == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
                let onward = if depth < DEEPEST_INDENT { onward } else { "" };
                let [branches, stem] = [branch, onward].map(|line| format!("{stem}{line}"));
                stack.push((child, bond == Bond::Needs, depth + 1, branches, stem));
            }
        }
    }
}
