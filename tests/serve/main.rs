//! `statelight serve`, as its clients see it. Every answer is also checked against docs/openapi.yaml.
//!
//! The tests that need other programs are ignored here, and run by `.ci/serve`.

mod access;
#[path = "../cluster/server.rs"]
mod api_server;
mod causes;
mod crashes;
mod dashboard;
mod deploy;
mod doubts;
mod events;
mod fleet;
mod harness;
mod limits;
mod metrics;
mod mounting;
mod openapi;
mod order;
mod process;
mod pushing;
mod queries;
mod rules;
mod snapshots;
mod storage;
mod tls;
mod tokens;
mod watching;
