//! Finds the root causes, and what each affects.
//!
//! What is troubled *blames* each troubled need that can explain it. A cause is where blame ends: at a node that blames
//! nothing, or in a cycle that blames nothing outside itself.

use std::cmp::Reverse;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::cause::{Affected, Cause, Role};
use super::edges::{Adjacency, Bond, Edge, dead_ends, mark};
use super::index::Node;
use super::lineage::Child;
use super::standing::{IN_VAIN, Standing, says_nothing};
use super::{Graph, Reference};
use crate::Light;
use crate::live::Id;
use crate::live::store::Tie;
use crate::syntax::StandardState;
use crate::syntax::ast::Trait;

/// How many other members of a cycle a message names.
const NAMED_IN_CYCLE: usize = 3;

impl Graph<'_> {
    /// The root causes among the selected resources and all that they need, those that affect most first.
    ///
    /// ```
    /// let inventory = statelight::live::Inventory::new(&statelight::Rules::builtin().evaluator(), false);
    /// assert!(inventory.graph().causes().is_empty());
    /// ```
    pub fn causes(&self) -> Vec<Cause> {
        let (mut diagnosis, is_needed) = (Diagnosis::new(self), self.needed_by(self.selected()));
        let mut sets = self.ends_of_blame();
        sets.retain(|set| is_needed[set[0] as usize]);
        let mut causes = Vec::from_iter(sets.into_iter().filter_map(|set| diagnosis.cause(set)));
        causes.sort_by_key(|cause| (Reverse(cause.affected_count()), cause.state.light, cause.node));
        causes
    }

    /// Whether any resource is selected.
    ///
    /// ```
    /// let inventory = statelight::live::Inventory::new(&statelight::Rules::builtin().evaluator(), false);
    /// assert!(!inventory.graph().has_selected());
    /// ```
    pub fn has_selected(&self) -> bool {
        self.selected().next().is_some()
    }

    /// How many selected resources are Unknown only for lack of a rule. None is taken for a cause.
    ///
    /// ```
    /// let inventory = statelight::live::Inventory::new(&statelight::Rules::builtin().evaluator(), false);
    /// assert_eq!(inventory.graph().count_unknown(), 0);
    /// ```
    pub fn count_unknown(&self) -> usize {
        let selected = self.index.present().filter(|(_, member)| member.is_selected);
        selected.filter(|(_, member)| says_nothing(member.record) && !member.record.name().is_empty()).count()
    }

    /// The selected resources that are superseded.
    pub(crate) fn superseded(&self) -> impl Iterator<Item = Id> {
        let superseded = self.selected().filter(|&node| self.standing(node) == Standing::Superseded);
        superseded.filter_map(|node| Some(self.reference(node)?.id))
    }

    /// A cause, and all that owns it.
    pub(crate) fn with_owners(&self, cause: &Cause) -> Vec<Id> {
        let (mut found, mut open) = (HashSet::from_iter([cause.node]), vec![cause.node]);
        while let Some(node) = open.pop() {
            open.extend(self.up.ownerships(node).filter(|&owner| found.insert(owner)));
        }
        found.into_iter().filter_map(|node| Some(self.reference(node)?.id)).collect()
    }

    /// The resources that need to select something and do not, each with a message.
    pub(crate) fn selecting_nothing(&self) -> impl Iterator<Item = (Id, String)> {
        self.empty_selections
            .iter()
            .filter_map(|(&node, empty)| Some((self.reference(node)?.id, empty.message())))
    }

    /// Whether it selects nothing, and nothing else is to blame for that.
    pub(super) fn selects_in_vain(&self, node: Node) -> bool {
        self.empty_selections.get(&node).is_some_and(|empty| !empty.is_explained)
    }

    pub(super) fn is(&self, node: Node, name: Trait) -> bool {
        self.index.member(node).is_some_and(|member| member.record.ties.is(name))
    }

    fn ends_of_blame(&self) -> Vec<Vec<Node>> {
        let mut standings = self.standings.clone();
        let users_of = |wanted| {
            let nodes = (0..).zip(&self.standings).filter(move |(_, standing)| **standing == wanted);
            nodes.flat_map(|(node, _)| self.up.needs(node))
        };
        // A Service has no status to show that it is down, nor has what is passive.
        let passive = users_of(Standing::Missing).filter(|&node| self.is(node, Trait::Passive));
        for node in users_of(Standing::Down).chain(passive) {
            if matches!(standings[node as usize], Standing::Well | Standing::Impaired) {
                standings[node as usize] = Standing::Unwell;
            }
        }
        self.empty_selections.keys().for_each(|&node| standings[node as usize] = Standing::Unwell);
        let troubled =
            Vec::from_iter((0..).zip(&standings).filter(|(_, it)| it.is_troubled()).map(|(node, _)| node));
        let mut blame = Vec::new();
        for &from in
            troubled.iter().filter(|&&node| !self.is(node, Trait::AtFault) && !self.selects_in_vain(node))
        {
            let explains = |&&(to, bond): &&(Node, Bond)| match standings[to as usize] {
                _ if bond == Bond::OnlyOwns => false,
                Standing::Impaired => {
                    bond == Bond::Owns
                        || matches!(standings[from as usize], Standing::Impaired | Standing::Down)
                }
                other => other.is_troubled(),
            };
            blame.extend(self.down.of(from).iter().filter(explains).map(|&(to, bond)| Edge {
                from,
                to,
                bond,
            }));
        }
        dead_ends(&troubled, &Adjacency::both(standings.len(), &blame))
    }
}

/// What the causes of one graph share.
struct Diagnosis<'g, 'a> {
    graph: &'g Graph<'a>,
    /// For each member that says whose it is, that owner if it is a member.
    owners: Vec<Option<Option<Node>>>,
    /// For each owner, the latest of its attempts that failed.
    last_attempts: HashMap<Node, (&'a str, Node)>,
    /// What has finished, and whose owner has made something since, which may be another attempt.
    followed: HashSet<Node>,
    described: HashMap<Node, Arc<Affected>>,
    /// All that needs one of some nodes, by those nodes. Replicas have the same ones above them.
    closures: HashMap<Vec<Node>, Arc<[Arc<Affected>]>>,
    /// All false between uses.
    marks: Vec<bool>,
}

impl<'g, 'a> Diagnosis<'g, 'a> {
    fn new(graph: &'g Graph<'a>) -> Self {
        let (mut owners, mut last_attempts) =
            (vec![None; graph.standings.len()], HashMap::<Node, (&str, Node)>::default());
        let mut followed = HashSet::default();
        for child @ &Child { node, owner, made, .. } in &graph.lineage.children {
            followed.extend(
                (graph.is(node, Trait::Finished) && graph.lineage.has_successor(child)).then_some(node),
            );
            owners[node as usize] = Some(owners[node as usize].flatten().or(owner));
            let has_failed = graph.standing(node) == Standing::Superseded
                && graph.index.members[node as usize].record.state().light == Light::Offline;
            if let Some(owner) = owner.filter(|_| has_failed) {
                let last = last_attempts.entry(owner).or_insert((made, node));
                *last = (*last).max((made, node));
            }
        }
        let (described, closures) = Default::default();
        Self {
            graph,
            owners,
            last_attempts,
            followed,
            described,
            closures,
            marks: vec![false; graph.standings.len()],
        }
    }

    /// A cycle is one cause, under the name of its worst member.
    fn cause(&mut self, mut set: Vec<Node>) -> Option<Cause> {
        let graph = self.graph;
        set.retain(|&node| graph.standing(node) != Standing::Down);
        set.sort_by_key(|&node| (graph.index.member(node).map(|member| member.record.state().light), node));
        let (&node, others) = set.split_first()?;
        let record = graph.index.member(node).map(|member| member.record);
        let empty = graph.empty_selections.get(&node).filter(|empty| !empty.is_explained);
        let (state, own) = match (record, empty) {
            (None, _) => (StandardState::MISSING.into(), None),
            (_, Some(empty)) => (IN_VAIN.into(), Some(empty.message())),
            (Some(record), None) => {
                (record.state().clone(), record.message().map(|text| text.trim().to_owned()))
            }
        };
        let mut message = own.unwrap_or_default();
        let remark = graph.remarks.get(&node).map(|(_, remark)| remark.trim().to_owned());
        for more in [self.last_attempt(node), remark, self.cycle(others)].into_iter().flatten() {
            if !message.contains(&more) {
                message = if message.is_empty() { more } else { format!("{message}; {more}") };
            }
        }
        Some(Cause {
            resource: graph.reference(node)?,
            state,
            message,
            is_final: graph.is(node, Trait::Final) && !self.followed.contains(&node),
            node,
            owner: self.owners[node as usize].flatten(),
            record: record.cloned(),
            closure: self.closure(node),
        })
    }

    /// A Job that has failed does not say why its Pods did.
    fn last_attempt(&self, node: Node) -> Option<String> {
        let (_, attempt) = self.last_attempts.get(&node).filter(|_| self.graph.is(node, Trait::Finished))?;
        Some(format!("last attempt: {}", self.graph.index.member(*attempt)?.record.message()?.trim()))
    }

    fn cycle(&self, others: &[Node]) -> Option<String> {
        let named = others.iter().take(NAMED_IN_CYCLE).filter_map(|&node| self.graph.reference(node));
        let names = Vec::from_iter(named.map(|reference: Reference| reference.to_string())).join(", ");
        match others.len() {
            0 => None,
            1..=NAMED_IN_CYCLE => Some(format!("in a cycle with {names}")),
            count => Some(format!("in a cycle with {names} and {} more", count - NAMED_IN_CYCLE)),
        }
    }

    /// All that needs `node`, in the members' order. In a cycle that includes itself.
    fn closure(&mut self, node: Node) -> Arc<[Arc<Affected>]> {
        let graph = self.graph;
        let above = Vec::from_iter(graph.up.needs(node));
        if let Some(known) = self.closures.get(&above) {
            return known.clone();
        }
        let mut nodes = mark(&mut self.marks, above.iter().copied(), |node| graph.up.needs(node));
        nodes.iter().for_each(|&node| self.marks[node as usize] = false);
        nodes.sort_unstable();
        let closure: Arc<[_]> = nodes.into_iter().filter_map(|node| self.describe(node)).collect();
        self.closures.insert(above, closure.clone());
        closure
    }

    fn describe(&mut self, node: Node) -> Option<Arc<Affected>> {
        if let Some(known) = self.described.get(&node) {
            return Some(known.clone());
        }
        let makes = |tie| matches!(tie, Tie::Makes(..));
        let is_owner = self.graph.down.ownerships(node).next().is_some()
            || self.graph.index.member(node)?.record.ties.iter().any(makes);
        let role = match (self.owners[node as usize], is_owner) {
            (Some(Some(_)), true) => Role::Middle,
            (Some(_), false) => Role::Part,
            (_, true) => Role::Owner,
            (None, false) => Role::Alone,
        };
        let labels = self.graph.index.member(node)?.record.labels.clone();
        let affected = Arc::new(Affected { node, reference: self.graph.reference(node)?, role, labels });
        self.described.insert(node, affected.clone());
        Some(affected)
    }
}
