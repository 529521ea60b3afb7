//! What `statelight serve` serves: the routes, the metrics and the dashboard; and what `statelight push` does. It needs the feature `serve`, and a
//! Tokio runtime.

mod archive;
mod background;
mod clusters;
mod counters;
mod handle;
mod heartbeat;
mod http;
mod metrics;
mod options;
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
pub use options::{Limits, ServerOptions};
pub use pusher::{Destination, Pusher, PusherOptions};
pub use reload::RuleFiles;
pub use state_folder::StateFolder;
pub use token_file::read_token;

/// With all its causes in its text.
fn to_io_error(error: anyhow::Error) -> std::io::Error {
    std::io::Error::other(format!("{error:#}"))
}
