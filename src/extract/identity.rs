//! Reads the few members that say what a resource is, without a plan.

use super::{Cell, Cursor, Kind, text};
use crate::scan::{Simd, Task};

/// The first `apiVersion` and `kind`; each is absent unless it is text. Extraction notices if one
/// comes again, or if the resource is malformed.
#[inline(always)]
pub fn peek_type(cursor: Cursor<'_>, open: usize) -> [Cell; 2] {
    let [mut api_version, mut kind] = [Cell::default(); 2];
    cursor.members(
        open,
        #[inline(always)]
        |key, byte, at| {
            let wanted = match byte {
                b'"' if is(cursor, key, b"apiVersion") => &mut api_version,
                b'"' if is(cursor, key, b"kind") => &mut kind,
                _ => return cursor.skip(byte, at),
            };
            let end;
            (*wanted, end) = cursor.string(at)?;
            (!api_version.is_present() || !kind.is_present()).then_some(end)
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
            cursor.token(0).1,
            #[inline(always)]
            |key, byte, at| {
                if is(cursor, key, b"metadata") {
                    [namespace, name] = [Cell::default(); 2];
                    if byte == b'{'
                        && let Some(end) = read_metadata(cursor, at, &mut namespace, &mut name)
                    {
                        return Some(end);
                    }
                } else if is(cursor, key, b"id") {
                    return read(cursor, byte, at, &mut id);
                } else if is(cursor, key, b"claim-id") {
                    return read(cursor, byte, at, &mut claim_id);
                }
                cursor.skip(byte, at)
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
        |key, byte, at| {
            if is(cursor, key, b"name") {
                read(cursor, byte, at, name)
            } else if is(cursor, key, b"namespace") {
                read(cursor, byte, at, namespace)
            } else {
                cursor.skip(byte, at)
            }
        },
    )
}

#[inline(always)]
fn read(cursor: Cursor<'_>, byte: u8, at: usize, cell: &mut Cell) -> Option<usize> {
    let scalar = cursor.scalar(byte, at);
    *cell = scalar.map_or(Cell::default(), |(cell, _)| cell);
    match scalar {
        Some((_, end)) => Some(end),
        None => cursor.skip(byte, at),
    }
}

#[inline(always)]
fn is<const N: usize>(cursor: Cursor<'_>, key: Cell, name: &[u8; N]) -> bool {
    if key.kind() == Kind::Text {
        key.len() == N && cursor.raw(key) == name
    } else {
        text::spells(cursor.raw(key), name)
    }
}
