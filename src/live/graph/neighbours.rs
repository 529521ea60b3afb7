//! What one resource needs, and what it takes down with it.

use super::edges::mark;
use super::index::Node;
use super::{Graph, Reference};
use crate::live::{Id, State};

impl Graph<'_> {
    /// What it needs itself, and all that needs it at any remove, each worst first.
    pub(crate) fn neighbours(&self, id: &Id) -> Option<[Vec<(Reference, State)>; 2]> {
        let is_it = |(_, member): &(Node, &super::Member<'_>)| {
            member.shelf() == (&*id.group, &*id.kind, &*id.namespace) && member.record.name() == id.name
        };
        let (node, _) = self.index.present().find(is_it)?;
        let marks = || vec![false; self.standings.len()];
        let needs = mark(&mut marks(), self.down.needs(node), |need| {
            self.down.needs(need).filter(move |_| self.is_selection(need))
        });
        let affected = mark(&mut marks(), self.up.needs(node), |user| self.up.needs(user));
        Some([needs, affected].map(|nodes| {
            let others = nodes.into_iter().filter(|&other| other != node);
            let mut all =
                Vec::from_iter(others.filter_map(|node| Some((self.reference(node)?, self.counts_as(node)))));
            all.sort_by(|(a, a_state), (b, b_state)| (a_state.light, &a.id).cmp(&(b_state.light, &b.id)));
            all
        }))
    }
}
