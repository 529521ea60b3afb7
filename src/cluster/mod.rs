//! Reads resources from a Kubernetes API server, and never writes. It needs the feature `cluster`, and a Tokio runtime.
//!
//! A [`Cluster`] is any `kube::Client`, and a [`Selection`] says what to read from it, in kubectl's words. A [`Survey`]
//! reads that once. A [`Watch`] follows it, and gives the events that a [`Tracker`](crate::live::Tracker) takes. A
//! [`Wait`] follows it until a [`Goal`](crate::live::gate::Goal) is met.

mod backoff;
mod client;
mod connect;
mod consumers;
mod crds;
mod discovery;
mod dump;
mod failure;
mod follow;
mod followers;
mod list;
mod manifests;
mod object;
mod plan;
mod reach;
mod scope;
mod selection;
mod supervisor;
mod surroundings;
mod survey;
mod targets;
mod urls;
mod wait;
mod watch;

pub use client::Cluster;
pub use connect::ConnectOptions;
pub use manifests::Manifest;
pub use scope::Scope;
pub use selection::Selection;
pub use survey::Survey;
pub use wait::{Ending, Wait, WaitProgress};
pub use watch::Watch;
#[cfg(feature = "serve")]
pub(crate) use {
    backoff::Backoff,
    connect::tls::{certified_key, client_config, cryptography},
};
