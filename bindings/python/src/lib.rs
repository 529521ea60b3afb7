//! `statelight._native`: the part of the Python package that needs Rust. `statelight/_native.pyi` has its types.

mod capsule;
mod conditions;
mod engine;
mod rows;
mod texts;
mod verdicts;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{capsule::Column, engine::Engine};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// The system allocator maps each large column afresh, and the page faults take a tenth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
