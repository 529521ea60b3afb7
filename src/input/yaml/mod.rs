//! YAML resources, which are turned into JSON a document at a time.

mod dialect;
mod documents;
mod kubectl;
mod scalar;
mod terminal;
mod to_json;
mod writer;

pub use documents::Documents;
pub use kubectl::find_damage;
pub use to_json::{find_json, to_json};
