//! Walks the masks with a plan, and fills slots with spans of the input.

mod cell;
mod cursor;
mod fill;
mod identity;
mod slots;
pub mod text;
mod validate;
mod walk;

pub use cell::{Cell, Kind, RowId};
pub use cursor::Cursor;
pub use fill::without_repeats;
pub use identity::{Identify, Identity, peek_type};
pub use slots::{Facts, Fault, Slots};
pub use validate::{validate, validate_scanned};
