//! Reads the few members that say what a resource is, without a plan.

use super::cursor::{Text, Token};
use super::{Cell, JsonCursor, text};
use crate::scan::{Simd, SimdTask};

/// The first `apiVersion` and `kind` that are text, as they are spelt. Extraction notices if one
/// comes again, or if the resource is malformed.
#[inline(always)]
pub fn peek_type(cursor: JsonCursor<'_>, open: usize) -> [Option<&[u8]>; 2] {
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
            let text = cursor.string(value)?;
            *wanted = Some(text.raw());
            (api_version.is_none() || kind.is_none()).then_some(text.after())
        },
    );
    [api_version, kind]
}

/// Finds the namespace and the name.
pub struct Identify<'a>(pub JsonCursor<'a>);

/// A part that is malformed, or no scalar, is absent.
#[derive(Clone, Copy, Default)]
pub struct IdentityCells {
    pub namespace: Cell,
    pub name: Cell,
    /// Whether a part is malformed, or may stand behind something that is.
    pub is_in_doubt: bool,
}

impl SimdTask for Identify<'_> {
    type Output = IdentityCells;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> IdentityCells {
        let cursor = self.0;
        let (mut found, [mut id, mut claim_id]) = (IdentityCells::default(), [Cell::default(); 2]);
        cursor.members(
            cursor.token(0).at,
            #[inline(always)]
            |key, value| {
                if is(key, b"metadata") {
                    [found.namespace, found.name] = [Cell::default(); 2];
                    if value.byte == b'{' {
                        match read_metadata(cursor, value.at, &mut found) {
                            None => found.is_in_doubt = true,
                            end => return end,
                        }
                    }
                } else if is(key, b"id") {
                    return read(cursor, value, &mut id, &mut found.is_in_doubt);
                } else if is(key, b"claim-id") {
                    return read(cursor, value, &mut claim_id, &mut found.is_in_doubt);
                }
                cursor.skip(value)
            },
        );
        let name = [found.name, id].into_iter().find(|cell| cell.is_present()).unwrap_or(claim_id);
        IdentityCells { name, ..found }
    }
}

#[inline(always)]
fn read_metadata(cursor: JsonCursor<'_>, open: usize, found: &mut IdentityCells) -> Option<usize> {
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
fn read(cursor: JsonCursor<'_>, value: Token, cell: &mut Cell, is_in_doubt: &mut bool) -> Option<usize> {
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
fn is<const N: usize>(key: Text<'_>, name: &[u8; N]) -> bool {
    if key.is_plain { key.len == N && key.raw() == name } else { text::spells(key.raw(), name) }
}
