//! Reads the members of `metadata` that a tracker needs whatever the rules are, without a plan.

use super::identity::{is, read};
use super::{Cell, CellKind, JsonCursor, RowId, Slots, text};
use crate::program::Header;
use crate::scan::{Backend, Scanned, Simd, SimdTask};

impl Slots {
    /// The `uid`, `creationTimestamp`, `resourceVersion` and `generation` in the resource's `metadata`.
    pub fn recency(&self, backend: Backend, scanned: &Scanned, header: &Header) -> [Cell; 4] {
        let metadata = self.facts(scanned).cell(RowId::RESOURCE, header.metadata);
        match metadata.kind() {
            CellKind::Object => backend.run(ReadRecency { scanned, open: metadata.start() }),
            _ => Default::default(),
        }
    }

    /// Shows `see` each of the resource's labels that has one of `keys`, with the index of its key.
    pub fn labels(
        &self,
        backend: Backend,
        scanned: &Scanned,
        header: &Header,
        keys: &[String],
        see: &mut dyn FnMut(usize, Cell),
    ) {
        let metadata = self.facts(scanned).cell(RowId::RESOURCE, header.metadata);
        if metadata.kind() == CellKind::Object {
            backend.run(ReadLabels { scanned, open: metadata.start(), keys, see });
        }
    }
}

struct ReadLabels<'a> {
    scanned: &'a Scanned,
    open: usize,
    keys: &'a [String],
    see: &'a mut dyn FnMut(usize, Cell),
}

impl SimdTask for ReadLabels<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let cursor = JsonCursor::new(simd, self.scanned);
        cursor.members(
            self.open,
            #[inline(always)]
            |key, labels| {
                if labels.byte != b'{' || !is(key, b"labels") {
                    return cursor.skip(labels);
                }
                cursor.members(
                    labels.at,
                    #[inline(always)]
                    |key, value| {
                        let is_it = |it: &String| {
                            if key.is_plain {
                                key.raw() == it.as_bytes()
                            } else {
                                text::spells(key.raw(), it.as_bytes())
                            }
                        };
                        let Some(index) = self.keys.iter().position(is_it) else { return cursor.skip(value) };
                        let mut cell = Cell::default();
                        read(cursor, value, &mut cell, &mut false).inspect(|_| (self.see)(index, cell))
                    },
                )
            },
        );
    }
}

struct ReadRecency<'a> {
    scanned: &'a Scanned,
    open: usize,
}

impl SimdTask for ReadRecency<'_> {
    type Output = [Cell; 4];

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> [Cell; 4] {
        let (cursor, mut cells) = (JsonCursor::new(simd, self.scanned), [Cell::default(); 4]);
        cursor.members(
            self.open,
            #[inline(always)]
            |key, value| {
                let names = [
                    is(key, b"uid"),
                    is(key, b"creationTimestamp"),
                    is(key, b"resourceVersion"),
                    is(key, b"generation"),
                ];
                match names.iter().position(|&is_it| is_it) {
                    Some(index) => read(cursor, value, &mut cells[index], &mut false),
                    None => cursor.skip(value),
                }
            },
        );
        cells
    }
}
