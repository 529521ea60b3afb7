//! Walks the masks with a plan, and fills slots with spans of the input.

mod cell;
mod cursor;
mod identity;
mod slots;
pub mod text;
mod validate;
mod walk;

pub use cell::{Cell, Kind, RowId};
pub use cursor::Cursor;
pub use identity::{Identify, Identity, peek_type};
pub use slots::{Facts, Fault, Slots, without_repeats};
pub use validate::{validate, validate_scanned};
