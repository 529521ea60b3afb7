//! The extraction plan: every path that the rules read, merged into one trie.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Dictionary, ELEMENT, IdVec, ListId, PlanNodeId, ScopeId, Slot, SlowPath};

pub struct ExtractionPlan {
    pub nodes: IdVec<PlanNodeId, PlanNode>,
    /// How many slots a row of each scope has.
    pub widths: IdVec<ScopeId, u32>,
    pub header: Header,
    /// How many steps the longest path has.
    pub depth: u32,
    pub root: FillTarget,
    /// Added to a node's id, it gives a number that no node of any other plan in this process has.
    pub first_number: u64,
}

/// The root members that pick a chain, tell a list or an event from a resource, or name the resource.
#[derive(Clone, Copy, Default)]
pub struct Header {
    pub api_version: Slot,
    pub kind: Slot,
    pub items: Slot,
    pub event_type: Slot,
    pub object: Slot,
    pub metadata: Slot,
    pub name: Slot,
    pub namespace: Slot,
    pub id: Slot,
    pub claim_id: Slot,
}

/// One place in a resource. Its value goes to `slot` in the current row of `scope`.
#[derive(Default)]
pub struct PlanNode {
    pub parent: PlanNodeId,
    pub depth: u32,
    /// Whether no rule needs it, or for `metadata`, any of its fields.
    pub is_for_identity: bool,
    pub scope: ScopeId,
    pub slot: Slot,
    pub fields: Dictionary<FillTarget>,
    pub children: Option<Children>,
    /// Paths that start here and take the slow lane, each with the node that takes the array of
    /// what it selects.
    pub slow: Vec<(SlowPath, PlanNodeId)>,

    /// The path to here, for people.
    pub label: String,
}

/// A node, with what the extractor needs to fill it from a scalar without looking the node up.
#[derive(Clone, Copy, Default)]
pub struct FillTarget {
    pub node: PlanNodeId,
    pub slot: Slot,
    /// Whether it has fields to look for in an object.
    pub has_fields: bool,
    /// Whether the elements of an array get rows.
    pub has_children: bool,
    /// Whether it has slow paths, or makes rows of what is no array.
    pub has_extras: bool,
    pub has_slow_paths: bool,
}

/// How a node's value yields rows. An array always yields one for each element.
pub struct Children {
    pub element: FillTarget,
    pub width: u32,
    /// Whether an object yields one for each member, as wildcards and filters need.
    pub members: bool,
    /// Where a value that is no array keeps the one row in which it stands for itself.
    pub lone: Option<Slot>,
    pub types: Option<Types>,
}

/// The finds on `type`, fused into the pass that makes the rows.
///
/// Each wanted type has two slots in the parent's row. The first holds the last child of that
/// type, and the second the last value of that type. They differ only when the parent is an object.
pub struct Types {
    pub key: Slot,
    pub slots: Dictionary<Slot>,
}

impl Default for ExtractionPlan {
    fn default() -> Self {
        let mut plan = ExtractionPlan {
            nodes: IdVec::default(),
            widths: IdVec::default(),
            header: Header::default(),
            depth: 0,
            root: FillTarget::default(),
            first_number: 0,
        };
        plan.add_scope(PlanNodeId::ROOT, "$".into(), 0);
        let [api_version, kind, items, event_type, object, metadata, id, claim_id] =
            ["apiVersion", "kind", "items", "type", "object", "metadata", "id", "claim-id"]
                .map(|name| plan.field_slot(PlanNodeId::ROOT, name));
        plan.header = Header {
            api_version,
            kind,
            items,
            event_type,
            object,
            metadata,
            id,
            claim_id,
            ..Header::default()
        };
        plan
    }
}

impl ExtractionPlan {
    #[inline(always)]
    pub fn node(&self, id: PlanNodeId) -> &PlanNode {
        &self.nodes[id]
    }

    /// Whether a member has a node, or lies where a wildcard or a slow path could find it.
    #[allow(dead_code, reason = "only the server asks")]
    pub fn may_read(&self, path: &[&str]) -> bool {
        let mut node = self.node(PlanNodeId::ROOT);
        for name in path {
            if !node.slow.is_empty()
                || node.children.as_ref().is_some_and(|it| it.members || it.lone.is_some())
            {
                return true;
            }
            let Some(field) = node.fields.get(name.as_bytes()) else { return false };
            node = self.node(field.node);
        }
        true
    }

    pub fn field(&mut self, parent: PlanNodeId, name: &str) -> PlanNodeId {
        if let Some(field) = self.node(parent).fields.inserted(name) {
            return field.node;
        }
        let field = self.add_node(parent, &format!(".{}", name.escape_debug()));
        self.nodes[parent].fields.insert(name, FillTarget { node: field, ..FillTarget::default() });
        field
    }

    pub fn field_slot(&mut self, parent: PlanNodeId, name: &str) -> Slot {
        let field = self.field(parent, name);
        self.node(field).slot
    }

    /// The node for the elements of an array at `parent`.
    pub fn elements(&mut self, parent: PlanNodeId) -> PlanNodeId {
        self.children(parent).element.node
    }

    /// The same node, which now takes the members of an object too.
    pub fn elements_or_members(&mut self, parent: PlanNodeId) -> PlanNodeId {
        let children = self.children(parent);
        children.members = true;
        children.element.node
    }

    /// Makes a value at `parent` that is no array yield itself, and gives the slot of that row.
    pub fn lone(&mut self, parent: PlanNodeId) -> Slot {
        let slot = self.children(parent).lone.unwrap_or_else(|| self.add_slot(self.node(parent).scope));
        *self.children(parent).lone.insert(slot)
    }

    /// The first of the two slots for the children of `parent` whose `type` is `name`.
    pub fn typed(&mut self, parent: PlanNodeId, name: &str) -> Slot {
        if let Some(slot) = self.types(parent).slots.inserted(name) {
            return slot;
        }
        let scope = self.node(parent).scope;
        let slot = self.add_slot(scope);
        self.add_slot(scope);
        self.types(parent).slots.insert(name, slot);
        slot
    }

    /// The node that takes the array of what `path` selects from `parent`.
    pub fn slow(&mut self, parent: PlanNodeId, path: SlowPath) -> PlanNodeId {
        if let Some(&(_, results)) = self.node(parent).slow.iter().find(|(known, _)| *known == path) {
            return results;
        }
        let results = self.add_node(parent, &path.to_string());
        self.nodes[parent].slow.push((path, results));
        results
    }

    /// Readies the plan for extraction, once every path is in.
    pub fn seal(&mut self) {
        self.add_identity();
        let targets: IdVec<PlanNodeId, _> = self.nodes.ids().map(|id| self.target(id)).collect();
        let widths: IdVec<PlanNodeId, _> = self.nodes.iter().map(|node| self.widths[node.scope]).collect();
        static NUMBERED: AtomicU64 = AtomicU64::new(0);
        self.first_number = NUMBERED.fetch_add(self.nodes.len() as u64, Ordering::Relaxed);
        self.root = targets[PlanNodeId::ROOT];
        for node in self.nodes.iter_mut() {
            self.depth = self.depth.max(node.depth);
            node.fields.values_mut().for_each(|field| *field = targets[field.node]);
            node.fields.seal();
            if let Some(children) = &mut node.children {
                children.element = targets[children.element.node];
                children.width = widths[children.element.node];
                children.types.iter_mut().for_each(|types| types.slots.seal());
            }
        }
    }

    #[inline(always)]
    pub fn target(&self, id: PlanNodeId) -> FillTarget {
        let node = self.node(id);
        let has_slow_paths = !node.slow.is_empty();
        let has_rows =
            node.children.as_ref().is_some_and(|children| children.members || children.lone.is_some());
        FillTarget {
            node: id,
            slot: node.slot,
            has_fields: !node.fields.is_empty(),
            has_children: node.children.is_some(),
            has_extras: has_slow_paths || has_rows,
            has_slow_paths,
        }
    }

    fn add_identity(&mut self) {
        let (metadata, first_new) = (self.field(PlanNodeId::ROOT, "metadata"), self.nodes.next_id());
        self.nodes[metadata].is_for_identity = self.node(metadata).fields.is_empty();
        [self.header.name, self.header.namespace] = ["name", "namespace"].map(|name| {
            let field = self.field(metadata, name);
            self.nodes[field].is_for_identity = field >= first_new;
            self.node(field).slot
        });
    }

    fn children(&mut self, parent: PlanNodeId) -> &mut Children {
        let children = self.nodes[parent].children.take().unwrap_or_else(|| {
            let node = self.add_scope(parent, self.label_under(parent, "[*]"), self.node(parent).depth + 1);
            let element = FillTarget { node, ..FillTarget::default() };
            Children { element, width: 0, members: false, lone: None, types: None }
        });
        self.nodes[parent].children.insert(children)
    }

    fn types(&mut self, parent: PlanNodeId) -> &mut Types {
        let element = self.elements(parent);
        let key = self.field_slot(element, "type");
        self.children(parent).types.get_or_insert_with(|| Types { key, slots: Dictionary::default() })
    }

    fn add_scope(&mut self, parent: PlanNodeId, label: String, depth: u32) -> PlanNodeId {
        let scope = self.widths.push(ELEMENT.next().index() as u32);
        self.nodes.push(PlanNode { parent, depth, scope, slot: ELEMENT, label, ..PlanNode::default() })
    }

    fn add_node(&mut self, parent: PlanNodeId, step: &str) -> PlanNodeId {
        let scope = self.node(parent).scope;
        let slot = self.add_slot(scope);
        self.nodes.push(PlanNode {
            parent,
            depth: self.node(parent).depth + 1,
            scope,
            slot,
            label: self.label_under(parent, step),
            ..PlanNode::default()
        })
    }

    /// Long labels lose their start, so that a deep path does not cost the square of its length.
    fn label_under(&self, parent: PlanNodeId, step: &str) -> String {
        let label = &self.node(parent).label;
        match label.char_indices().nth_back(120) {
            Some((cut, _)) => format!("…{}{step}", &label[cut..]),
            None => format!("{label}{step}"),
        }
    }

    fn add_slot(&mut self, scope: ScopeId) -> Slot {
        self.widths[scope] += 1;
        Slot::new(self.widths[scope] as usize - 1)
    }
}
