//! Reads resources from a Kubernetes API server, and never writes.
//!
//! A `Selection` says what the user asked for. Against a `Discovery` it gives a `Plan` of `Source`s, each one
//! list request. `Pages` reads a source once; `Watch` follows all of them, and discovery too. `Mirror`
//! makes verdicts of what a `Watch` reports.

mod backoff;
mod client;
mod config;
mod connect;
mod discovery;
mod failure;
mod fields;
mod follow;
mod id;
mod list;
mod mirror;
mod object;
mod plan;
mod selection;
mod source;
mod watch;

use std::fmt::Display;
use std::io::{self, Write};

pub use client::Cluster;
pub use config::{ClusterOptions, parse_duration};
pub use discovery::{Discovery, Kind};
pub use failure::Failure;
pub use fields::Fields;
pub use follow::Change;
pub use id::Id;
pub use mirror::{Health, Mirror, Observer};
pub use object::Object;
pub use plan::{Missing, Named, Plan};
pub use selection::{Intent, Name, Scope, Selection};
pub use source::Source;
#[cfg(feature = "serve")]
pub use watch::Relister;
pub use watch::{Event, Watch};

use crate::text::printable;

/// Runs a command's work on this thread, and does not wait for what it leaves behind, such as a credential plugin.
pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    result
}

/// A line on standard error that is neither a warning nor an error.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}
