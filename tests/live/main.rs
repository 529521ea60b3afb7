//! The tracker, driven by seeded sequences of events. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` search further.

mod against_model;
mod against_world;
mod cases;
mod model;
mod world;
