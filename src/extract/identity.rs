//! Reads the few members that say what a resource is, without a plan.

use super::cursor::{Text, Token};
use super::{Cell, CellKind, JsonCursor, RowId, Slots, text};
use crate::program::Header;
use crate::scan::{Backend, Scanned, Simd, SimdTask};

/// The first `apiVersion` and `kind` that are text, as they are spelt. Extraction notices if one
/// comes again, or if the resource is malformed.
#[inline(always)]
pub fn peek_type<S: Simd>(cursor: JsonCursor<'_, S>, open: usize) -> [Option<&[u8]>; 2] {
    let [mut api_version, mut kind] = [None; 2];
    cursor.members(
        open,
        #[inline(always)]
        |key, value| {
            let wanted = match value.byte {
                b'"' if is(key, b"apiVersion") => &mut api_version,
                b'"' if is(key, b"kind") => &mut kind,
                _ => return cursor.skip(value),
            };
            let text = cursor.string(value.at)?;
            *wanted = Some(text.raw());
            (api_version.is_none() || kind.is_none()).then_some(text.after())
        },
    );
    [api_version, kind]
}

/// A part that is malformed is absent.
#[derive(Clone, Copy, Default)]
pub struct IdentityCells {
    pub namespace: Cell,
    pub name: Cell,
    /// Whether a part is malformed, or may stand behind something that is.
    pub is_in_doubt: bool,
}

impl Slots {
    /// The namespace and the name of the resource that they were filled from.
    #[inline(always)]
    pub fn identity(&self, backend: Backend, scanned: &Scanned, header: &Header) -> IdentityCells {
        let facts = self.facts(scanned);
        let cell = |slot| facts.cell(RowId::RESOURCE, slot);
        let mut found =
            IdentityCells { namespace: cell(header.namespace), name: cell(header.name), is_in_doubt: false };
        if !self.has_identity && cell(header.metadata).kind() == CellKind::Object {
            found = backend.run(ReadMetadata { scanned, open: cell(header.metadata).start() });
        }
        let is_name = |cell: &Cell| cell.is_present() && cell.kind() < CellKind::Array;
        if !is_name(&found.name) {
            found.name =
                [cell(header.id), cell(header.claim_id)].into_iter().find(is_name).unwrap_or_default();
        }
        found
    }
}

struct ReadMetadata<'a> {
    scanned: &'a Scanned,
    open: usize,
}

impl SimdTask for ReadMetadata<'_> {
    type Output = IdentityCells;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> IdentityCells {
        let mut found = IdentityCells::default();
        let end = read_metadata(JsonCursor::new(simd, self.scanned), self.open, &mut found);
        IdentityCells { is_in_doubt: found.is_in_doubt || end.is_none(), ..found }
    }
}

#[inline(always)]
fn read_metadata<S: Simd>(
    cursor: JsonCursor<'_, S>,
    open: usize,
    found: &mut IdentityCells,
) -> Option<usize> {
    cursor.members(
        open,
        #[inline(always)]
        |key, value| {
            if is(key, b"name") {
                read(cursor, value, &mut found.name, &mut found.is_in_doubt)
            } else if is(key, b"namespace") {
                read(cursor, value, &mut found.namespace, &mut found.is_in_doubt)
            } else {
                cursor.skip(value)
            }
        },
    )
}

#[inline(always)]
pub(super) fn read<S: Simd>(
    cursor: JsonCursor<'_, S>,
    value: Token,
    cell: &mut Cell,
    is_in_doubt: &mut bool,
) -> Option<usize> {
    let scalar = cursor.scalar(value);
    *cell = scalar.map_or(Cell::default(), |(cell, _)| cell);
    match scalar {
        Some((_, end)) => Some(end),
        None => {
            *is_in_doubt |= value.byte == b'"';
            cursor.skip(value)
        }
    }
}

#[inline(always)]
pub(super) fn is<const N: usize>(key: Text<'_>, name: &[u8; N]) -> bool {
    if key.is_plain { key.len == N && key.raw() == name } else { text::spells(key.raw(), name) }
}
