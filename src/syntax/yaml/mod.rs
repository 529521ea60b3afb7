//! YAML documents as trees whose nodes know their place in the file.
//!
//! libyaml-safer decides what is valid and what it says. It gives one event at a time, so a file
//! that passes a limit is refused there and then.

mod errors;
mod node;
mod patch;
mod reader;
#[cfg(test)]
mod tests;

pub use node::{Style, YamlEntry, YamlNode, YamlScalar};
pub use reader::read;
