//! Keeps one server equal to the mirror: a snapshot, then changes and heartbeats, and after any gap a new snapshot.

use std::sync::Arc;
use std::time::Duration;

use http::StatusCode;
use tokio::time::{Instant, sleep, timeout_at};

use super::Log;
use super::client::Client;
use super::mirror::{Body, Mirror, Sizes};
use crate::cluster::Backoff;
use crate::live::ledger::SyncStep;
use crate::live::{Failure, WatchReport};
use crate::server::heartbeat::Heartbeat;

/// They shrink for a server that takes less.
const FIRST_SIZES: Sizes = Sizes { body: 1 << 20, line: usize::MAX };
/// How many heartbeats a server may miss.
const MISSED_BEATS: u32 = 4;
/// The pauses before snapshots for what a server has missed. They grow, since a full server will miss it again.
const SHORTEST_REPAIR_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_REPAIR_PAUSE: Duration = Duration::from_secs(600);

pub struct Link {
    client: Client,
    mirror: Arc<Mirror>,
    index: usize,
    log: Log,
    heartbeat: Duration,
    sizes: Sizes,
    has_got_in: bool,
    repair_pause: Duration,
    backoff: Backoff,
    /// The failure that the log was last told of.
    trouble: Option<String>,
}

/// What the server was last told, and what it answered.
struct Told {
    report: WatchReport,
    at: Instant,
    next_at: Instant,
    wants_snapshot: bool,
}

impl Link {
    pub fn new(client: Client, (mirror, index): (Arc<Mirror>, usize), heartbeat: Duration, log: Log) -> Self {
        let (has_got_in, backoff, trouble) = Default::default();
        let (sizes, repair_pause) = (FIRST_SIZES, SHORTEST_REPAIR_PAUSE);
        Self { client, mirror, index, log, heartbeat, sizes, has_got_in, repair_pause, backoff, trouble }
    }

    /// It never returns.
    pub async fn feed(&mut self) {
        loop {
            let result = self.session().await;
            self.mirror.end_session(self.index);
            let Err(failure) = result else { continue };
            // The server may be restarting, with other limits.
            if failure.code.is_none_or(|code| code == StatusCode::CONFLICT.as_u16()) {
                self.sizes = FIRST_SIZES;
            }
            if self.trouble.replace(failure.to_string()).is_none_or(|told| told != failure.to_string()) {
                self.log.write(format_args!("error: cannot feed {}: {failure}", self.client.name()));
            }
            sleep(self.backoff.next_delay(Some(&failure))).await;
        }
    }

    pub async fn leave(&mut self) {
        // A server that does not hear it finds out when the heartbeats stop.
        let _ = self.beat(Some(SyncStep::Leave), self.mirror.report()).await;
    }

    /// Returns when the server has missed something, and it is time for another snapshot.
    async fn session(&mut self) -> Result<(), Failure> {
        self.client.begin_session()?;
        let step = if self.has_got_in { SyncStep::Begin } else { SyncStep::TakeOver };
        let mut told = self.beat(Some(step), self.mirror.report()).await?;
        self.has_got_in = true;
        self.mirror.begin_session(self.index);
        let mut synced_at = None;
        loop {
            let mut round = self.mirror.next_round(self.index);
            while let Some(body) = self.mirror.next_body(&mut round, self.sizes) {
                self.send(body).await?;
                // It may lag behind, but must not hide from the server that the watch has broken meanwhile.
                if Instant::now() >= told.next_at {
                    let now = self.mirror.report();
                    told = self.beat(None, worse_of(told.report, now)).await?;
                }
            }
            let report = round.report;
            // A snapshot of a cluster that has not been listed would remove all that is known of it.
            if synced_at.is_none() && report.ready {
                told = self.beat(Some(SyncStep::End), report).await?;
                synced_at = Some(told.at);
                self.log.write(format_args!("sent a snapshot to {}", self.client.name()));
                self.trouble = None;
                self.backoff.reset();
            } else if report != told.report || Instant::now() >= told.next_at {
                told = self.beat(None, report).await?;
            }
            match synced_at {
                Some(_) if !told.wants_snapshot => self.repair_pause = SHORTEST_REPAIR_PAUSE,
                Some(time) if time.elapsed() >= self.repair_pause => {
                    self.repair_pause = LONGEST_REPAIR_PAUSE.min(4 * self.repair_pause);
                    return Ok(());
                }
                _ => {}
            }
            let _ = timeout_at(told.next_at, self.mirror.wait_for_news(self.index)).await;
        }
    }

    async fn send(&mut self, Body { bytes, lines, size }: Body) -> Result<(), Failure> {
        let result = self.client.push(bytes).await;
        if result.as_ref().is_err_and(|failure| failure.code == Some(StatusCode::PAYLOAD_TOO_LARGE.as_u16()))
        {
            match lines {
                1 => self.sizes.line = self.sizes.line.min(size - 1),
                _ => self.sizes.body = size / 2,
            }
            // That is progress, and the next try need not wait.
            self.backoff.reset();
        }
        if let Some(refusal) = result? {
            self.log
                .write(format_args!("warning: {} left out some resources: {refusal}", self.client.name()));
        }
        Ok(())
    }

    async fn beat(&mut self, step: Option<SyncStep>, report: WatchReport) -> Result<Told, Failure> {
        let timeout_millis = (self.heartbeat * MISSED_BEATS).as_millis().try_into().unwrap_or(u64::MAX);
        let (heartbeat, at) = (Heartbeat { timeout_millis, watch: report }, Instant::now());
        let echo = self.client.beat(step, &heartbeat).await?;
        let limit = echo
            .stale_after_millis
            .map_or(Duration::MAX, |millis| Duration::from_millis(millis) / MISSED_BEATS);
        Ok(Told {
            report: heartbeat.watch,
            at,
            next_at: at + self.heartbeat.min(limit),
            wants_snapshot: echo.wants_snapshot,
        })
    }
}

/// The report to give while the server lacks some of what `new` speaks of: no trouble ends yet.
fn worse_of(old: WatchReport, mut new: WatchReport) -> WatchReport {
    let ended = Vec::from_iter(
        old.problems.into_iter().filter(|old| new.problems.iter().all(|new| new.name != old.name)),
    );
    new.problems.extend(ended);
    let listed = Vec::from_iter(old.listing.into_iter().filter(|kind| !new.listing.contains(kind)));
    new.listing.extend(listed);
    WatchReport { error: new.error.or(old.error), in_doubt: new.in_doubt || old.in_doubt, ..new }
}
