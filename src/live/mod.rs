//! The current verdict of each resource, as events come and time passes.
//!
//! A [`Tracker`] takes [`Event`]s and the time, and tells an [`Observer`] of each [`VerdictChange`]. It reads
//! no clock, file or socket, so the same calls always give the same changes.
//!
//! Resources reach a tracker in two ways. They are *pushed*, one at a time or as a snapshot of a whole cluster. Or a
//! cluster is *watched*: each of its [`Feed`]s is listed and then followed, and the tracker knows when one is lost.
//!
//! The root [`Cause`]s of what is unwell come from a [`Graph`]: that of an [`Inventory`], or the tracker's own.

#![cfg_attr(
    not(feature = "serve"),
    allow(dead_code, unused_imports, reason = "only the server uses all of it")
)]

mod change;
mod event;
mod failure;
mod feed;
mod feed_state;
#[cfg(feature = "cluster")]
pub mod gate;
pub(crate) mod graph;
mod health;
mod id;
mod judge;
mod key_text;
pub(crate) mod ledger;
mod plan;
pub(crate) mod store;
mod tracker;
mod watch_report;
mod watched;

pub use change::{Observer, VerdictChange};
pub use event::{Event, Object, Rejection};
pub use failure::Failure;
pub use feed::Feed;
pub(crate) use feed::{ApiKind, api_version, is_custom_group, plural};
pub use graph::{Cause, CauseGroup, Graph, Inventory, Reference, TreeRow};
pub use health::{FeedHealth, Health};
pub use id::Id;
pub(crate) use judge::{Judge, MAX_IDENTITY};
pub use plan::FeedPlan;
pub(crate) use plan::{Intent, MissingType, Named};
pub use store::{
    Capacity, Counts, Dimension, Filter, ListPosition, Place, Resource, ResourcePage, State, Summary, Totals,
};
pub use tracker::Tracker;
pub(crate) use tracker::{Replaced, Sender};
pub(crate) use watch_report::{KindName, Problem, ProblemCause, WatchReport};
