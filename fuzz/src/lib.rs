//! The tests' generators, reference interpreter and checks, for the fuzz targets.

#[path = "../../tests/engine/oracle/mod.rs"]
pub mod oracle;
