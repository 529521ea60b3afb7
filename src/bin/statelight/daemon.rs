//! What the commands share that run until they are stopped: their log, their signals and what they watch.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use statelight::cluster::Selection;
use statelight::parse_duration;

use crate::cluster_options::ScopeArgs;

pub fn log(message: &str) {
    let line = format!("{:.3} {message}\n", jiff::Timestamp::now());
    // With standard error closed there is nowhere left to complain.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Whole types, in all namespaces unless one is named. An error says that `taker` takes only types.
pub fn selection(types: Vec<String>, scope: ScopeArgs, taker: &str) -> anyhow::Result<Selection> {
    ensure!(
        !types.iter().any(|name| name.contains('/')),
        "{taker} takes types, not names; narrow them with --selector"
    );
    let mut scope = scope.scope()?;
    scope.all_namespaces |= scope.namespace.is_none();
    Ok(Selection { types, manifests: None, scope })
}

pub fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let allowed = Duration::from_millis(1)..=Duration::from_secs(24 * 60 * 60);
    Some(parse_duration(text)?)
        .filter(|duration| allowed.contains(duration))
        .ok_or("expected from 1ms to 24h")
}

#[cfg(unix)]
pub struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    pub fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        // People send SIGHUP to reload, which happens by itself. Its handler outlives this listener.
        drop(signal(SignalKind::hangup())?);
        // Past a limit on the size of files, a write should fail as on a full disk, and not end the process.
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    pub async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(windows)]
pub struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    pub fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    pub async fn next(&mut self) {
        self.0.recv().await;
    }
}
