//! `statelight serve`, as its clients see it. Every answer is also checked against docs/openapi.yaml.
//!
//! The tests that need other programs are ignored here, and run by `.ci/serve`.

mod access;
#[path = "../cluster/server.rs"]
mod api_server;
mod availability;
mod badges;
mod causes;
mod crashes;
mod dashboard;
mod deploy;
mod doubts;
mod events;
mod fleet;
mod harness;
mod history;
mod labels;
mod limits;
mod metrics;
mod mounting;
mod notifying;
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
