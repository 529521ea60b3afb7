//! Cuts a resource down to what matters.

use serde_json::Value;

/// A longer array is there to be counted, and is not tried element by element.
const LONGEST_SHRUNK: usize = 64;

/// Removes members and elements for as long as `still_shows` holds.
pub fn shrink(resource: &mut Value, still_shows: &mut impl FnMut(&Value) -> bool) {
    while shrink_at(resource, "", still_shows) {}
}

/// Says whether it removed anything at or below the JSON pointer.
fn shrink_at(resource: &mut Value, pointer: &str, still_shows: &mut impl FnMut(&Value) -> bool) -> bool {
    let keys: Vec<String> = match resource.pointer(pointer) {
        Some(Value::Object(members)) if members.len() <= LONGEST_SHRUNK => {
            members.keys().rev().cloned().collect()
        }
        Some(Value::Array(elements)) if elements.len() <= LONGEST_SHRUNK => {
            (0..elements.len()).rev().map(|index| index.to_string()).collect()
        }
        _ => return false,
    };
    let mut has_shrunk = false;
    for key in keys {
        let mut smaller = resource.clone();
        match (smaller.pointer_mut(pointer), key.parse()) {
            (Some(Value::Object(members)), _) => drop(members.shift_remove(&key)),
            (Some(Value::Array(elements)), Ok(index)) => drop(elements.remove(index)),
            _ => continue,
        }
        if still_shows(&smaller) {
            (*resource, has_shrunk) = (smaller, true);
        } else {
            let child = format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"));
            has_shrunk |= shrink_at(resource, &child, still_shows);
        }
    }
    has_shrunk
}
