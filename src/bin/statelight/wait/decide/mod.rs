//! What a wait decides. Nothing here reads or prints.
//!
//! The `Goal` gives each verdict a standing, which is kept in a `Sighting`. The `Board` holds the sightings,
//! and makes a `Review` of them: a `Row` for each resource, and whether the wait is over.

mod board;
mod claim;
mod condition;
mod generation;
mod goal;
mod review;
mod reviewer;
mod row;
mod sighting;
mod suspension;

pub use board::Board;
pub use claim::{Demand, claims_of_pod, waits_for_consumer};
pub use goal::Goal;
pub use review::{Review, View};
pub use row::{Outcome, Row};
