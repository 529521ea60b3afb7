//! Which bytes are a resource.

use serde::Deserialize;
use serde_json::{Deserializer, Value};

pub const MAX_DEPTH: usize = 512;

/// The object that serde_json reads from `bytes` after any byte order mark, if it is within the depth limit.
pub fn parse(bytes: &[u8]) -> Option<Value> {
    if depth(bytes) > MAX_DEPTH {
        return None;
    }
    let mut json = Deserializer::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    json.disable_recursion_limit();
    Value::deserialize(&mut json).ok().filter(|value| json.end().is_ok() && value.is_object())
}

/// Counted in the text, since a repeated member can replace the deepest value.
fn depth(bytes: &[u8]) -> usize {
    let (mut depth, mut deepest, mut quoted) = (0_usize, 0, false);
    let mut bytes = bytes.iter();
    while let Some(byte) = bytes.next() {
        match (byte, quoted) {
            (b'"', _) => quoted = !quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
