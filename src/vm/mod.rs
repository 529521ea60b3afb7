//! Runs a program over filled slots.

mod blocks;
mod details;
mod machine;
mod steps;
pub mod time;
mod value;

pub use details::{ConditionFields, Phrase, VerdictDetails};
pub use machine::{Machine, Scratch};
pub use steps::decide;
