//! Reads the few members that say what a resource is, without a plan.

use super::cursor::{Text, Token};
use super::{Cell, Cursor, text};
use crate::scan::{Simd, Task};

/// The first `apiVersion` and `kind` that are text, as they are spelt. Extraction notices if one
/// comes again, or if the resource is malformed.
#[inline(always)]
pub fn peek_type(cursor: Cursor<'_>, open: usize) -> [Option<&[u8]>; 2] {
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

/// Finds the namespace and the name. One that is malformed, or no scalar, is absent.
pub struct Identity<'a>(pub Cursor<'a>);

impl Task for Identity<'_> {
    type Output = [Cell; 2];

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> Self::Output {
        let cursor = self.0;
        let [mut namespace, mut name, mut id, mut claim_id] = [Cell::default(); 4];
        cursor.members(
            cursor.token(0).at,
            #[inline(always)]
            |key, value| {
                if is(key, b"metadata") {
                    [namespace, name] = [Cell::default(); 2];
                    if value.byte == b'{'
                        && let Some(end) = read_metadata(cursor, value.at, &mut namespace, &mut name)
                    {
                        return Some(end);
                    }
                } else if is(key, b"id") {
                    return read(cursor, value, &mut id);
                } else if is(key, b"claim-id") {
                    return read(cursor, value, &mut claim_id);
                }
                cursor.skip(value)
            },
        );
        [namespace, [name, id].into_iter().find(|cell| cell.is_present()).unwrap_or(claim_id)]
    }
}

#[inline(always)]
fn read_metadata(cursor: Cursor<'_>, open: usize, namespace: &mut Cell, name: &mut Cell) -> Option<usize> {
    cursor.members(
        open,
        #[inline(always)]
        |key, value| {
            if is(key, b"name") {
                read(cursor, value, name)
            } else if is(key, b"namespace") {
                read(cursor, value, namespace)
            } else {
                cursor.skip(value)
            }
        },
    )
}

#[inline(always)]
fn read(cursor: Cursor<'_>, value: Token, cell: &mut Cell) -> Option<usize> {
    let scalar = cursor.scalar(value);
    *cell = scalar.map_or(Cell::default(), |(cell, _)| cell);
    match scalar {
        Some((_, end)) => Some(end),
        None => cursor.skip(value),
    }
}

#[inline(always)]
fn is<const N: usize>(key: Text<'_>, name: &[u8; N]) -> bool {
    if key.is_plain { key.len == N && key.raw() == name } else { text::spells(key.raw(), name) }
}
