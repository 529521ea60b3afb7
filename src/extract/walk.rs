//! The fast lane: follows the plan through the text, and skips all that it does not name.

use std::hash::BuildHasher;

use super::slots::Job;
use super::{Cell, Cursor, Fault, Kind, Slots, text};
use crate::program::{Children, Dictionary, Key, LINK, Node, NodeId, Plan};
use crate::scan::Simd;

/// Its steps give `None` on a fault, which is then in `fault`.
pub struct Walker<'a, S> {
    simd: S,
    cursor: Cursor<'a>,
    plan: &'a Plan,
    slots: &'a mut Slots,
    /// The position that cells give to the text's first byte.
    base: usize,
    /// Text that we wrote ourselves has no repeated members.
    may_repeat: bool,
    fault: Fault,
}

/// The slots in a parent's row to which a child writes itself, if it has a wanted `type`.
#[derive(Clone, Copy)]
enum Role {
    /// An element of an array is both a child and a value.
    Element,
    Member,
    Lone,
}

impl<'a, S: Simd> Walker<'a, S> {
    #[inline(always)]
    pub fn new(
        simd: S,
        cursor: Cursor<'a>,
        plan: &'a Plan,
        slots: &'a mut Slots,
        spilled_at: Option<usize>,
    ) -> Self {
        let (base, may_repeat) = (spilled_at.unwrap_or(0), spilled_at.is_none());
        Self { simd, cursor, plan, slots, base, may_repeat, fault: Fault::Malformed }
    }

    #[inline(always)]
    pub fn walk(&mut self, node: NodeId, row: usize, at: usize) -> Result<usize, Fault> {
        let (byte, at) = self.cursor.token(at);
        self.value(self.cursor, node, row, byte, at).ok_or(self.fault)
    }

    /// Fills the slots of `id` and of all under it from the value that starts with `byte` at `at`.
    #[inline(always)]
    fn value(&mut self, cursor: Cursor<'a>, id: NodeId, row: usize, byte: u8, at: usize) -> Option<usize> {
        let node = self.plan.node(id);
        let place = row + node.slot as usize;
        if self.slots.cells[place] != Cell::default() {
            return self.fail(Fault::Repeated);
        }
        let end = match byte {
            b'{' => self.object(node, row, at)?,
            b'[' => self.array(node, row, at)?,
            _ => {
                let (cell, end) = cursor.scalar(byte, at)?;
                self.slots.cells[place] = cell.rebased(self.base);
                end
            }
        };
        if node.has_extras {
            self.extras(id, row, byte, at, end)?;
        }
        Some(end)
    }

    #[inline(always)]
    fn object(&mut self, node: &'a Node, row: usize, open: usize) -> Option<usize> {
        self.simd.accelerate(
            #[inline(always)]
            move || {
                let cursor = self.cursor;
                self.slots.cells[row + node.slot as usize] = Cell::new(Kind::Object, self.base + open, 0);
                if node.fields.is_empty() {
                    return cursor.skip(b'{', open);
                }
                cursor.members(
                    open,
                    #[inline(always)]
                    |key, byte, at| match self.look_up(cursor, &node.fields, key) {
                        Some(field) => self.value(cursor, field, row, byte, at),
                        None => cursor.skip(byte, at),
                    },
                )
            },
        )
    }

    #[inline(always)]
    fn array(&mut self, node: &'a Node, row: usize, open: usize) -> Option<usize> {
        self.simd.accelerate(
            #[inline(always)]
            move || {
                let cursor = self.cursor;
                let mut last = 0;
                let end = match &node.children {
                    None => cursor.skip(b'[', open),
                    Some(children) => cursor.elements(
                        open,
                        #[inline(always)]
                        |byte, at| self.child(children, Role::Element, row, &mut last, byte, at),
                    ),
                };
                self.slots.cells[row + node.slot as usize] = Cell::new(Kind::Array, self.base + open, last);
                end
            },
        )
    }

    /// Adds a row after `last` for the value at `at`.
    #[inline(always)]
    fn child(
        &mut self,
        children: &Children,
        role: Role,
        parent: usize,
        last: &mut usize,
        byte: u8,
        at: usize,
    ) -> Option<usize> {
        let row = self.slots.add_row(children.width).map_or_else(|fault| self.fail(fault), Some)?;
        self.slots.cells[row + LINK as usize] = Cell::link(*last);
        *last = row;
        let end = self.value(self.cursor, children.element, row, byte, at)?;
        if let Some(types) = &children.types {
            let name = self.slots.cells[row + types.key as usize];
            if name.is_text()
                && let Some(slot) = self.look_up(
                    self.cursor,
                    &types.slots,
                    Cell::new(name.kind(), name.start() - self.base, name.len()),
                )
            {
                let pair = &mut self.slots.cells[parent + slot as usize..][..2];
                match role {
                    Role::Element => pair.fill(Cell::link(row)),
                    Role::Member => pair[0] = Cell::link(row),
                    Role::Lone => pair[1] = Cell::link(row),
                }
            }
        }
        Some(end)
    }

    #[inline(always)]
    fn look_up(&mut self, cursor: Cursor<'a>, dictionary: &Dictionary<u32>, text: Cell) -> Option<u32> {
        if text.kind() == Kind::Text {
            dictionary.get(Key::within(cursor.json, text.start(), text.len()))
        } else {
            self.look_up_rough(dictionary, text)
        }
    }

    #[cold]
    fn look_up_rough(&mut self, dictionary: &Dictionary<u32>, text: Cell) -> Option<u32> {
        dictionary.get(Key::new(text::plain(self.cursor.raw(text), &mut self.slots.scratch)))
    }

    /// What few nodes need of a value besides its fields and elements. It is walked again for each.
    #[inline(always)]
    fn extras(&mut self, id: NodeId, row: usize, byte: u8, at: usize, end: usize) -> Option<()> {
        let node = self.plan.node(id);
        if !node.slow.is_empty() {
            self.slots.jobs.push(Job {
                node: id,
                row,
                start: self.base + at,
                len: end.min(self.cursor.json.len()) - at,
            });
        }
        match &node.children {
            Some(children) if byte != b'[' && byte != b'n' => {
                self.rows_without_array(node, children, row, at)
            }
            _ => Some(()),
        }
    }

    #[inline(never)]
    fn rows_without_array(&mut self, node: &Node, children: &Children, row: usize, at: usize) -> Option<()> {
        self.simd.accelerate(
            #[inline(always)]
            move || {
                let byte = self.cursor.json[at];
                if let Some(slot) = children.lone {
                    let mut lone = 0;
                    self.child(children, Role::Lone, row, &mut lone, byte, at)?;
                    self.slots.cells[row + slot as usize] = Cell::link(lone);
                }
                if children.members && byte == b'{' {
                    let last = self.member_rows(children, row, at)?;
                    self.slots.cells[row + node.slot as usize] =
                        Cell::new(Kind::Object, self.base + at, last);
                }
                Some(())
            },
        )
    }

    #[inline(always)]
    fn member_rows(&mut self, children: &Children, parent: usize, open: usize) -> Option<usize> {
        let cursor = self.cursor;
        let first_hash = self.slots.key_hashes.len();
        let mut last = 0;
        cursor.members(
            open,
            #[inline(always)]
            |key, byte, at| {
                let name = text::decoded(cursor.raw(key), &mut self.slots.scratch);
                self.slots.key_hashes.push(foldhash::quality::FixedState::default().hash_one(name));
                self.child(children, Role::Member, parent, &mut last, byte, at)
            },
        )?;
        // Two keys with one hash cost a needless second reading, not a wrong answer.
        let hashes = &mut self.slots.key_hashes[first_hash..];
        hashes.sort_unstable();
        if self.may_repeat && hashes.windows(2).any(|pair| pair[0] == pair[1]) {
            return self.fail(Fault::Repeated);
        }
        self.slots.key_hashes.truncate(first_hash);
        Some(last)
    }

    #[cold]
    fn fail(&mut self, fault: Fault) -> Option<usize> {
        self.fault = fault;
        None
    }
}
