//! The bodies of a pusher's heartbeat, and of the answer to it.

use serde::{Deserialize, Serialize};

use crate::live::WatchReport;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Heartbeat {
    /// How long the pusher may be silent.
    pub timeout_millis: u64,
    pub watch: WatchReport,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Echo {
    /// Whether the server has missed something that a snapshot could bring.
    pub wants_snapshot: bool,
    /// `--stale-after`, which the pusher must beat well within.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stale_after_millis: Option<u64>,
}
