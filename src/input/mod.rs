//! From the bytes that users have to one verdict a resource.
//!
//! A `PieceStream` decodes the input and cuts it into `Piece`s, by brackets and lines alone. A `PieceJudge`
//! turns each piece into verdicts. `Reader` runs the two in turn; `Splitter` and `Batch` let threads
//! share the second half. No cut depends on how many bytes a read happened to return.

mod batch;
mod buffer;
mod compression;
mod cursor;
mod envelope;
mod files;
mod format;
mod json;
mod judge;
mod line_start;
mod logs;
mod members;
mod paging;
mod piece;
mod reader;
mod stream;
mod yaml;

pub use batch::{Batch, Splitter};
#[cfg(feature = "cluster")]
pub(crate) use envelope::with_type;
pub use files::{Input, Inputs};
pub use format::Format;
pub use paging::Paging;
pub use reader::Reader;
