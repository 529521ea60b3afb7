//! Rule sets and resources, each a function of a tape of bytes.
//!
//! proptest and libFuzzer both supply and shrink such tapes, so one set of generators serves both.

mod damage;
mod paths;
mod resource;
mod rules;
mod schema;
mod tape;

pub use damage::{damaged_json, damaged_rules};
pub use paths::path;
pub use resource::resource;
pub use rules::rules;
pub use tape::Tape;
