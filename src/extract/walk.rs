//! The fast lane: follows the plan through the text, and skips all that it does not name.

use std::hash::BuildHasher;

use super::cursor::{Text, Token};
use super::slots::SlowJob;
use super::{Cell, CellKind, Fault, JsonCursor, RowId, Slots, text};
use crate::program::{Children, Dictionary, ExtractionPlan, FillTarget, LINK, PlanNode};
use crate::scan::Simd;

/// One pass over one text. Its steps give `None` on a fault, which is then in the slots.
pub struct Walk<'a, S> {
    pub simd: S,
    pub cursor: JsonCursor<'a>,
    pub plan: &'a ExtractionPlan,
    /// The position that cells give to the text's first byte. It is 0 for the input, and not for
    /// text that we wrote ourselves.
    pub base: usize,
}

/// The slots in a parent's row to which a child writes itself, if it has a wanted `type`.
#[derive(Clone, Copy)]
enum ChildRole {
    /// An element of an array is both a child and a value.
    Element,
    Member,
    Lone,
}

/// The rows of one container's children.
struct RowList {
    parent: RowId,
    last: RowId,
    role: ChildRole,
}

impl<'a, S: Simd> Walk<'a, S> {
    /// Fills the slots of `target`, and of all under it, from the value that starts with `first`.
    #[inline(always)]
    pub fn value(&self, slots: &mut Slots, target: &FillTarget, row: RowId, first: Token) -> Option<usize> {
        self.value_with(slots, target, row, first, Self::object)
    }

    /// `object` is `fields`, called or inlined.
    #[inline(always)]
    fn value_with(
        &self,
        slots: &mut Slots,
        target: &FillTarget,
        row: RowId,
        first: Token,
        object: impl FnOnce(&Self, &mut Slots, &PlanNode, RowId, usize) -> Option<usize>,
    ) -> Option<usize> {
        let cell = &mut slots.cells[row.position(target.slot)];
        if *cell != Cell::default() {
            return slots.fail(Fault::Repeated);
        }
        let end = if first.byte | 0x20 == b'{' {
            let node = self.plan.node(target.node);
            if first.byte == b'{' {
                *cell = Cell::container(CellKind::Object, self.base + first.at, RowId::NONE);
                object(self, slots, node, row, first.at)?
            } else {
                self.array(slots, node, row, first.at)?
            }
        } else {
            let (scalar, end) = self.cursor.scalar(first)?;
            *cell = scalar.rebased(self.base);
            end
        };
        if target.has_extras && (first.byte != b'[' || target.has_slow_paths) {
            self.extras(slots, target, row, first.at, end)?;
        }
        Some(end)
    }

    #[inline(always)]
    fn object(&self, slots: &mut Slots, node: &PlanNode, row: RowId, open: usize) -> Option<usize> {
        self.simd.accelerate_with(
            self,
            slots,
            node,
            row,
            open,
            #[inline(always)]
            |walk, slots, node, row, open| walk.fields(slots, node, row, open),
        )
    }

    #[inline(always)]
    fn fields(&self, slots: &mut Slots, node: &PlanNode, row: RowId, open: usize) -> Option<usize> {
        if node.fields.is_empty() {
            return self.cursor.skip_container(open);
        }
        self.cursor.members(
            open,
            #[inline(always)]
            |key, value| match self.look_up(slots, &node.fields, key) {
                Some(field) => self.value(slots, field, row, value),
                None => self.cursor.skip(value),
            },
        )
    }

    #[inline(always)]
    fn array(&self, slots: &mut Slots, node: &PlanNode, row: RowId, open: usize) -> Option<usize> {
        self.simd.accelerate_with(
            self,
            slots,
            node,
            row,
            open,
            #[inline(always)]
            |walk, slots, node, row, open| {
                let mut list = RowList { parent: row, last: RowId::NONE, role: ChildRole::Element };
                let end = match &node.children {
                    None => walk.cursor.skip_container(open),
                    Some(children) => walk.cursor.elements(
                        open,
                        #[inline(always)]
                        |element| walk.child(slots, children, &mut list, element),
                    ),
                };
                slots.cells[row.position(node.slot)] =
                    Cell::container(CellKind::Array, walk.base + open, list.last);
                end
            },
        )
    }

    /// Adds a row to `list` for the value that starts with `first`.
    #[inline(always)]
    fn child(
        &self,
        slots: &mut Slots,
        children: &Children,
        list: &mut RowList,
        first: Token,
    ) -> Option<usize> {
        let row = slots.add_row(children.width)?;
        slots.cells[row.position(LINK)] = Cell::link(list.last);
        list.last = row;
        let end = match list.role {
            // Conditions are small, so a call for each would be a good part of their cost.
            ChildRole::Element => self.value_with(
                slots,
                &children.element,
                row,
                first,
                #[inline(always)]
                |walk, slots, node, row, open| walk.fields(slots, node, row, open),
            ),
            ChildRole::Member | ChildRole::Lone => self.value(slots, &children.element, row, first),
        }?;
        if let Some(types) = &children.types
            && let name = slots.cells[row.position(types.key)]
            && name.is_text()
            && let name =
                self.cursor.text_at(name.start() - self.base, name.len(), name.kind() == CellKind::Text)
            && let Some(&slot) = self.look_up(slots, &types.slots, name)
        {
            let pair = &mut slots.cells[list.parent.position(slot)..][..2];
            match list.role {
                ChildRole::Element => pair.fill(Cell::link(row)),
                ChildRole::Member => pair[0] = Cell::link(row),
                ChildRole::Lone => pair[1] = Cell::link(row),
            }
        }
        Some(end)
    }

    #[inline(always)]
    fn look_up<'d, T: Copy + Default>(
        &self,
        slots: &mut Slots,
        dictionary: &'d Dictionary<T>,
        key: Text<'_>,
    ) -> Option<&'d T> {
        if key.is_plain {
            dictionary.get_quoted(key.view, key.len)
        } else {
            dictionary.get(text::plain(key.raw(), &mut slots.scratch))
        }
    }

    /// What few nodes need of a value besides its fields and elements. It is walked again for each.
    #[inline(never)]
    fn extras(
        &self,
        slots: &mut Slots,
        target: &FillTarget,
        row: RowId,
        at: usize,
        end: usize,
    ) -> Option<()> {
        if target.has_slow_paths {
            slots.jobs.push(SlowJob { node: target.node, row, start: self.base + at, len: end - at });
        }
        let (node, first) = (self.plan.node(target.node), self.cursor.token(at));
        let Some(children) = node.children.as_ref().filter(|_| !matches!(first.byte, b'[' | b'n')) else {
            return Some(());
        };
        self.simd.accelerate(
            #[inline(always)]
            move || {
                if let Some(slot) = children.lone {
                    let mut list = RowList { parent: row, last: RowId::NONE, role: ChildRole::Lone };
                    self.child(slots, children, &mut list, first)?;
                    slots.cells[row.position(slot)] = Cell::link(list.last);
                }
                if children.members && first.byte == b'{' {
                    let last = self.member_rows(slots, children, row, at)?;
                    slots.cells[row.position(node.slot)] =
                        Cell::container(CellKind::Object, self.base + at, last);
                }
                Some(())
            },
        )
    }

    #[inline(always)]
    fn member_rows(
        &self,
        slots: &mut Slots,
        children: &Children,
        parent: RowId,
        open: usize,
    ) -> Option<RowId> {
        let first_hash = slots.key_hashes.len();
        let mut list = RowList { parent, last: RowId::NONE, role: ChildRole::Member };
        self.cursor.members(
            open,
            #[inline(always)]
            |key, value| {
                let name = text::decoded(key.raw(), &mut slots.scratch);
                slots.key_hashes.push(foldhash::quality::FixedState::default().hash_one(name));
                self.child(slots, children, &mut list, value)
            },
        )?;
        // Two keys with one hash cost a needless second reading, not a wrong answer.
        let hashes = &mut slots.key_hashes[first_hash..];
        hashes.sort_unstable();
        if self.base == 0 && hashes.windows(2).any(|pair| pair[0] == pair[1]) {
            return slots.fail(Fault::Repeated);
        }
        slots.key_hashes.truncate(first_hash);
        Some(list.last)
    }
}
