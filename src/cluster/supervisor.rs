//! Repeats discovery, and keeps one follower running for each feed as kinds come and go.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use http::StatusCode;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::Cluster;
use super::backoff::Backoff;
use super::client::JSON;
use super::discovery::Discovery;
use super::follow::Follower;
use super::targets::Targets;
use crate::live::{Event, Failure, Feed, FeedPlan};

/// The pause between discoveries, and the shorter one while a kind is awaited or may be gone.
const PAUSE: Duration = Duration::from_secs(10);
const SHORT_PAUSE: Duration = Duration::from_secs(1);

pub struct AbortOnDrop(JoinHandle<()>);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub struct Supervisor {
    cluster: Cluster,
    targets: Targets,
    events: mpsc::Sender<Event>,
    relist: watch::Receiver<()>,
    rediscover: Arc<Notify>,
    discovery: Discovery,
    followers: HashMap<Arc<Feed>, AbortOnDrop>,
}

impl Supervisor {
    pub fn start(
        cluster: Cluster,
        targets: Targets,
        events: mpsc::Sender<Event>,
        relist: watch::Receiver<()>,
    ) -> AbortOnDrop {
        let (rediscover, discovery, followers) = Default::default();
        let supervisor = Self { cluster, targets, events, relist, rediscover, discovery, followers };
        AbortOnDrop(tokio::spawn(supervisor.run()))
    }

    async fn run(mut self) {
        self.send(Event::WatchBegan).await;
        let mut backoff = Backoff::default();
        let mut announced: Option<Arc<FeedPlan>> = None;
        loop {
            match self.plan().await {
                Ok(plan) => {
                    backoff.reset();
                    let pause = if plan.missing.is_empty() { PAUSE } else { SHORT_PAUSE };
                    if announced.as_deref() != Some(&plan) {
                        self.adopt(announced.insert(Arc::new(plan))).await;
                    }
                    sleep(SHORT_PAUSE).await;
                    let _ = timeout(pause - SHORT_PAUSE, self.rediscover.notified()).await;
                }
                Err(failure) => {
                    announced = None;
                    let delay = backoff.next_delay(Some(&failure));
                    self.send(Event::Unreachable(failure)).await;
                    sleep(delay).await;
                }
            }
        }
    }

    /// Discovery leaves out kinds while their server is down or starting. So a kind that we follow stays
    /// until a request for it says that it is gone.
    async fn plan(&mut self) -> Result<FeedPlan, Failure> {
        let mut discovery = self.cluster.discover().await?;
        let mut known: HashSet<String> =
            discovery.served.iter().map(|served| served.kind.to_string()).collect();
        for feed in self.followers.keys() {
            let name = feed.kind.to_string();
            if known.contains(&name) {
                continue;
            }
            if discovery.doubt_about(Some(&feed.kind.group)).is_some() || !self.is_gone(feed).await {
                let earlier = self.discovery.served.iter().filter(|served| served.kind.to_string() == name);
                discovery.served.extend(earlier.cloned());
                known.insert(name);
            }
        }
        self.discovery = discovery;
        Ok(self.targets.plan(&self.discovery))
    }

    async fn is_gone(&self, feed: &Feed) -> bool {
        let answer = self.cluster.get(&feed.list_url(&[("limit", "1")]), JSON).await;
        // Rights are checked before routes, so without them discovery is all that we have.
        answer.is_err_and(|failure| failure.is(StatusCode::NOT_FOUND) || failure.is_forbidden())
    }

    async fn adopt(&mut self, plan: &Arc<FeedPlan>) {
        let wanted: HashSet<_> = plan.feeds.iter().collect();
        let dropped: Vec<_> = self.followers.extract_if(|feed, _| !wanted.contains(feed)).collect();
        for (_, mut task) in dropped {
            task.0.abort();
            // Once it has ended, nothing of its own can come after the plan.
            let _ = (&mut task.0).await;
        }
        self.send(Event::Planned(plan.clone())).await;
        for feed in &plan.feeds {
            self.followers.entry(feed.clone()).or_insert_with(|| {
                let follower = Follower {
                    cluster: self.cluster.clone(),
                    feed: feed.clone(),
                    events: self.events.clone(),
                    rediscover: self.rediscover.clone(),
                };
                AbortOnDrop(tokio::spawn(follower.run(self.relist.clone())))
            });
        }
    }

    async fn send(&self, event: Event) {
        // With no listener left, this task is about to be aborted.
        let _ = self.events.send(event).await;
    }
}
