//! How resources hang together, and what follows from that: root causes, trees, and what is superseded.
//!
//! Each record carries its *ties*, which are what its relations said of it. A [`Graph`] is made from some records in
//! time that is linear in their ties and in what their selectors match:
//!
//! 1. `index` and `links` resolve each tie to a member, or to a node that is Missing.
//! 2. `lineage` finds what is superseded, and `selectors` what is selected.
//! 3. `standing` tells what is unwell, and which needs count.

mod cause;
mod diagnosis;
mod edges;
mod holdings;
mod index;
mod inventory;
mod lineage;
mod links;
mod neighbours;
mod report;
mod selectors;
mod standing;
mod tree;
mod wants;

use std::time::SystemTime;

use foldhash::HashMap;

pub use self::cause::{Cause, Reference};
use self::edges::{Adjacency, Bond, Edge};
pub(crate) use self::holdings::{Coverage, Holdings, Item};
use self::index::{Index, Member, Node};
pub use self::inventory::Inventory;
use self::lineage::Lineage;
use self::links::{Extra, Links};
pub use self::report::CauseGroup;
use self::standing::{EmptySelection, Standing};
pub use self::tree::TreeRow;
pub(crate) use self::wants::Want;
use super::store::Record;
use super::{Id, Place};

/// Resources, with what each owns and needs. [`Inventory::graph`] makes one.
///
/// ```
/// use statelight::live::Inventory;
///
/// let mut inventory = Inventory::new(&statelight::Rules::builtin().evaluator(), false);
/// let dump = r#"
///     {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": {"nodeName": "n2"}}
///     {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"}, "status": {"conditions": [{"type": "Ready", "status": "True"}]}}"#;
/// inventory.read(dump.as_bytes(), statelight::Format::Json, |error| panic!("{error}"));
/// assert_eq!(inventory.graph().causes()[0].to_string(), "Missing   Node/n2");
/// ```
pub struct Graph<'a> {
    index: Index<'a>,
    extras: Vec<Extra<'a>>,
    /// From each node to what it owns and needs, and back.
    down: Adjacency,
    up: Adjacency,
    /// For each node.
    standings: Vec<Standing>,
    /// The members that need to select something, and do not.
    empty_selections: HashMap<Node, EmptySelection<'a>>,
    lineage: Lineage<'a>,
    remarks: HashMap<Node, (Option<SystemTime>, &'a str)>,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(Holdings { items, coverage }: &'a Holdings) -> Self {
        let members = items.iter().map(|Item { place, record, json, is_selected, is_gone }| Member {
            place,
            record,
            json: json.as_deref(),
            is_selected: *is_selected,
            is_gone: *is_gone,
        });
        let index = Index::new(members.collect());
        let mut links = Links::new(&index, coverage);
        let mut standings = standing::of_members(&index, &links);
        let empty_selections = standing::select(&index, coverage, &mut links, &mut standings);
        let Links { mut edges, extras, lineage, remarks, .. } = links;
        edges.retain_mut(|edge: &mut Edge| {
            let counts = standing::counts(&index, edge, &standings);
            let stays = counts || edge.bond != Bond::Needs && index.member(edge.to).is_some();
            edge.bond = if counts { edge.bond } else { Bond::OnlyOwns };
            stays
        });
        let [down, up] = Adjacency::both(standings.len(), &edges);
        Self { index, extras, down, up, standings, empty_selections, lineage, remarks }
    }

    fn standing(&self, node: Node) -> Standing {
        self.standings[node as usize]
    }

    fn is_selection(&self, node: Node) -> bool {
        self.index.member(node).is_none() && self.standing(node) != Standing::Missing
    }

    fn selected(&self) -> impl Iterator<Item = Node> {
        self.index.present().filter(|(_, member)| member.is_selected).map(|(node, _)| node)
    }

    /// For each node, whether one of `starts` is it or needs it.
    fn needed_by(&self, starts: impl IntoIterator<Item = Node>) -> Vec<bool> {
        let mut marks = vec![false; self.standings.len()];
        edges::mark(&mut marks, starts, |node| self.down.needs(node));
        marks
    }

    /// `None` for a selection.
    fn reference(&self, node: Node) -> Option<Reference> {
        let (shelf @ (group, ..), name, version) = match self.index.member(node) {
            Some(member) => {
                (member.shelf(), member.record.name(), member.record.version().unwrap_or_default())
            }
            None => match self.extras[node as usize - self.index.members.len()] {
                Extra::Missing { shelf, name, version } => (shelf, name, version),
                Extra::Selection => return None,
            },
        };
        Some(Reference { api_version: super::api_version(group, version), id: Id::from_parts(shelf, name) })
    }
}

/// Whether each of some records is superseded.
pub(super) fn superseded(records: &[(&Place, &Record)]) -> Vec<bool> {
    let member = |&(place, record)| Member { place, record, json: None, is_selected: true, is_gone: false };
    let coverage = Coverage::default();
    let index = Index::new(records.iter().map(member).collect());
    Links::new(&index, &coverage).lineage.superseded(&index)
}
