//! What `statelight serve` serves: the routes, the metrics and the dashboard. It needs the feature `serve`, and a
//! Tokio runtime.

mod background;
mod counters;
mod handle;
mod http;
mod metrics;
mod options;
mod push;
mod reload;
mod service;
mod watch;

pub use handle::Server;
pub use options::{Limits, ServerOptions};
pub use reload::RuleFiles;
