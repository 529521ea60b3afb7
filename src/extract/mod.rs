//! Walks a text with a plan, and fills slots with spans of the input.

mod cell;
mod cursor;
mod fill;
mod identity;
mod metadata;
mod skip;
mod slots;
mod strings;
pub mod text;
mod validate;
mod walk;

pub use cell::{Cell, CellKind, RowId};
pub use cursor::JsonCursor;
pub use fill::without_repeats;
pub use identity::{IdentityCells, peek_type};
pub use slots::{Facts, Fault, Slots};
pub use validate::{validate, validate_scanned};
#[cfg(test)]
pub use walk::{MOST_PASSED, MOST_UNREAD};
