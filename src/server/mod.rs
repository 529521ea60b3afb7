//! What `statelight serve` serves: the routes, the metrics and the dashboard; and what `statelight push` does. It needs the feature `serve`, and a
//! Tokio runtime.

mod archive;
mod background;
mod clusters;
mod counters;
mod handle;
mod heartbeat;
mod http;
mod judges;
mod lookout;
mod metrics;
mod notify;
mod options;
mod outbound;
mod private;
mod push;
mod pusher;
mod reload;
mod service;
mod staleness;
mod state_folder;
mod token_file;
mod upkeep;
mod watch;

pub use handle::Server;
pub use options::{Limits, NotifyOptions, ServerOptions};
pub use pusher::{Destination, Pusher, PusherOptions};
pub use reload::RuleFiles;
pub use state_folder::StateFolder;
pub use token_file::read_token;

/// With all its causes in its text.
fn to_io_error(error: anyhow::Error) -> std::io::Error {
    std::io::Error::other(format!("{error:#}"))
}

/// In RFC 3339, to the millisecond.
fn moment_text(moment: crate::live::store::Moment) -> String {
    format!("{:.3}", jiff::Timestamp::try_from(crate::live::store::time_of(moment)).unwrap_or_default())
}
