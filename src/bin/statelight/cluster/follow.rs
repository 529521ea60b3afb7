//! Lists one source and then watches it, for as long as anyone listens.

use std::sync::Arc;
use std::time::Duration;

use http::StatusCode;
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{Instant, sleep};

use super::backoff::Backoff;
use super::client::{JSON, LARGEST_ANSWER};
use super::list::{Pages, is_denied};
use super::{Cluster, Event, Failure, Object, Source};

/// The server is asked to end each watch within this many seconds, so silence beyond that means a dead link.
const WATCH_SECONDS: std::ops::Range<u64> = 40..60;
const GRACE: Duration = Duration::from_secs(10);

/// A watch that lasted this long was working, and what ended it is a new trouble.
const SETTLED: Duration = Duration::from_secs(2);

/// The pause between two lists of a source that cannot be watched, and how many times as long as a list it is at least.
const POLL: Duration = Duration::from_secs(2);
const POLL_FACTOR: u32 = 20;

pub enum Change {
    /// A list begins. It may begin again before it ends.
    ListBegan,
    Applied(Object),
    /// It is gone, or no longer matches the selectors.
    Deleted(Object),
    /// What was not `Applied` since `ListBegan` is gone.
    ListEnded,
    /// Changes arrive as they happen. It follows each `ListEnded`, and each watch that resumes after `Lost`.
    Healthy,
    /// What is known of the source is stale until `Healthy`.
    Lost(Failure),
    /// The cluster no longer has the kind in this version. Nothing more comes from the source.
    Dropped,
}

#[derive(Deserialize)]
struct WatchEvent<'a> {
    #[serde(rename = "type")]
    action: &'a str,
    #[serde(borrow)]
    object: &'a RawValue,
}

pub(super) struct Follower {
    pub cluster: Cluster,
    pub source: Arc<Source>,
    pub events: mpsc::Sender<Event>,
    /// Tells discovery that the kind may be gone.
    pub rediscover: Arc<Notify>,
}

/// How far a watch has come.
struct Position {
    resource_version: String,
    /// Whether `Lost` was the last word.
    is_lost: bool,
}

impl Follower {
    /// Runs until it is aborted, and starts afresh at each change of `relist`.
    pub async fn run(self, mut relist: watch::Receiver<()>) {
        loop {
            relist.mark_unchanged();
            tokio::select! {
                () = self.follow() => {}
                Ok(()) = relist.changed() => {}
            }
        }
    }

    async fn follow(&self) {
        let mut backoff = Backoff::default();
        loop {
            let delay = match self.list_and_watch(&mut backoff).await {
                Ok(pause) => {
                    backoff.reset();
                    pause
                }
                Err(failure) => {
                    if failure.is(StatusCode::NOT_FOUND) {
                        self.rediscover.notify_one();
                    }
                    let delay = backoff.next_delay(Some(&failure));
                    self.send(Change::Lost(failure)).await;
                    delay
                }
            };
            sleep(delay).await;
        }
    }

    /// Ends when a new list is needed. If that is because there can be no watch, it gives the pause until then.
    async fn list_and_watch(&self, backoff: &mut Backoff) -> Result<Duration, Failure> {
        let (resource_version, list_time) = self.list().await?;
        let pause = POLL.max(list_time * POLL_FACTOR).min(POLL * 30);
        let mut position = Position { resource_version, is_lost: false };
        while !position.resource_version.is_empty() {
            let seconds = fastrand::u64(WATCH_SECONDS);
            let url = self.source.list_url(&[
                ("watch", "true"),
                ("allowWatchBookmarks", "true"),
                ("resourceVersion", &position.resource_version),
                ("timeoutSeconds", &seconds.to_string()),
            ]);
            let began = Instant::now();
            let interruption = match self.cluster.open(&url, JSON).await {
                Ok(body) => self.relay(body, Duration::from_secs(seconds) + GRACE, &mut position).await?,
                Err(failure) if is_denied(&failure) && !position.is_lost => break,
                Err(failure) if failure.is(StatusCode::TOO_MANY_REQUESTS) => Some(failure),
                // The server may come back with another history, in which our position means nothing.
                Err(failure) => return Err(failure),
            };
            let had_settled = began.elapsed() > SETTLED;
            if had_settled {
                backoff.reset();
            }
            if interruption.is_some() || !had_settled {
                let delay = backoff.next_delay(interruption.as_ref());
                let failure =
                    interruption.unwrap_or_else(|| Failure::new("the server ended the watch early"));
                position.is_lost = true;
                self.send(Change::Lost(failure)).await;
                sleep(delay).await;
            }
        }
        Ok(pause)
    }

    /// Gives the list's resource version, and how long its later pages took.
    async fn list(&self) -> Result<(String, Duration), Failure> {
        let mut pages = Pages::new(&self.cluster, &self.source);
        let mut page = pages.next().await?;
        let began = Instant::now();
        self.send(Change::ListBegan).await;
        while let Some(objects) = page {
            for object in objects {
                self.send(Change::Applied(object)).await;
            }
            page = pages.next().await?;
        }
        self.send(Change::ListEnded).await;
        self.send(Change::Healthy).await;
        Ok((pages.resource_version, began.elapsed()))
    }

    /// Passes on the events of one watch. It gives what broke the connection, if anything did, and fails
    /// where the watch cannot be resumed, as after `410 Gone`.
    async fn relay(
        &self,
        mut body: kube::client::Body,
        patience: Duration,
        position: &mut Position,
    ) -> Result<Option<Failure>, Failure> {
        if std::mem::take(&mut position.is_lost) {
            self.send(Change::Healthy).await;
        }
        let mut line = Vec::new();
        loop {
            let bytes = match self.cluster.read(&mut body, patience).await {
                Ok(Some(bytes)) => bytes,
                Ok(None) if line.is_empty() => return Ok(None),
                Ok(None) => return self.take_event(&line, position).await.map(|()| None),
                Err(failure) => return Ok(Some(failure)),
            };
            for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                line.extend_from_slice(piece);
                if line.ends_with(b"\n") {
                    self.take_event(&line, position).await?;
                    line.clear();
                } else if line.len() > LARGEST_ANSWER {
                    return Err(Failure::new("a watch event is larger than 1 GiB"));
                }
            }
        }
    }

    async fn take_event(&self, line: &[u8], position: &mut Position) -> Result<(), Failure> {
        if line.trim_ascii().is_empty() {
            return Ok(());
        }
        let event: WatchEvent = serde_json::from_slice(line).map_err(Failure::unreadable)?;
        let json = event.object.get().as_bytes();
        let change: Option<fn(Object) -> Change> = match event.action {
            "ADDED" | "MODIFIED" => Some(Change::Applied),
            "DELETED" => Some(Change::Deleted),
            "BOOKMARK" => None,
            _ => return Err(Failure::of_status(None, None, json)),
        };
        let object = Object::new(json, &self.source.kind)?;
        if !object.resource_version.is_empty() {
            position.resource_version.clone_from(&object.resource_version);
        }
        if let Some(change) = change.filter(|_| self.source.includes(&object)) {
            self.send(change(object)).await;
        }
        Ok(())
    }

    async fn send(&self, change: Change) {
        // With no listener left, this task is about to be aborted.
        let _ = self.events.send(Event::Changed(self.source.clone(), change)).await;
    }
}
