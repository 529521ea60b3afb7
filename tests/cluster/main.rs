//! `get` and `wait` against a real API server. The tests that need one are ignored unless asked for; see .ci/cluster.
#![cfg(unix)]

mod connecting;
mod faults;
mod get;
mod outages;
mod proxy;
mod run;
mod server;
mod space;
mod wait;
