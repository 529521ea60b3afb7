//! `get` and `wait` against a real API server. The tests that need one are ignored unless asked for; see .ci/cluster.
#![cfg(unix)]

mod connecting;
mod faults;
mod get;
mod get_gate;
mod installs;
mod kubectl_flags;
mod outages;
mod proxy;
mod reports;
mod run;
mod server;
mod space;
mod wait;
