//! Repeats discovery, and plans anew as kinds come and go.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use http::StatusCode;
use tokio::time::{sleep, timeout};

use super::backoff::Backoff;
use super::client::JSON;
use super::discovery::Discovery;
use super::followers::Followers;
use super::targets::Targets;
use crate::live::{Event, Failure, Feed, FeedPlan};

/// The pause between discoveries, and the shorter one while a kind is awaited or may be gone.
const PAUSE: Duration = Duration::from_secs(10);
const SHORT_PAUSE: Duration = Duration::from_secs(1);

const START_POLL: Duration = Duration::from_millis(250);
const LONGEST_START: Duration = Duration::from_secs(15);

pub struct Supervisor {
    targets: Targets,
    discovery: Discovery,
    followers: Followers,
}

impl Supervisor {
    pub fn new(targets: Targets, followers: Followers) -> Self {
        Self { targets, discovery: Discovery::default(), followers }
    }

    pub async fn run(mut self) {
        self.followers.send(Event::WatchBegan).await;
        let mut backoff = Backoff::default();
        let mut announced: Option<Arc<FeedPlan>> = None;
        loop {
            match self.plan().await {
                Ok(plan) => {
                    backoff.reset();
                    let pause = if plan.missing.is_empty() { PAUSE } else { SHORT_PAUSE };
                    if announced.as_deref() != Some(&plan) {
                        self.followers.adopt(announced.insert(Arc::new(plan))).await;
                    }
                    sleep(SHORT_PAUSE).await;
                    let _ = timeout(pause - SHORT_PAUSE, self.followers.rediscover.notified()).await;
                }
                Err(failure) => {
                    announced = None;
                    let delay = backoff.next_delay(Some(&failure));
                    self.followers.send(Event::Unreachable(failure)).await;
                    sleep(delay).await;
                    self.wait_while_starting().await;
                }
            }
        }
    }

    /// An API server that is starting answers as if no CRD were installed. One that stays unready for another reason
    /// may serve all the same.
    async fn wait_while_starting(&self) {
        let is_unready = |failure: Failure| failure.is(StatusCode::INTERNAL_SERVER_ERROR);
        let until_ready = async {
            while self.followers.cluster.get("/readyz", "*/*").await.is_err_and(is_unready) {
                sleep(START_POLL).await;
            }
        };
        let _ = timeout(LONGEST_START, until_ready).await;
    }

    /// Discovery leaves out kinds while their server is down or starting. So a kind that we follow stays
    /// until a request for it says that it is gone.
    async fn plan(&mut self) -> Result<FeedPlan, Failure> {
        let mut discovery = self.followers.cluster.discover().await?;
        let mut known: HashSet<String> =
            discovery.served.iter().map(|served| served.kind.to_string()).collect();
        for feed in self.followers.feeds() {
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
        let answer = self.followers.cluster.get(&feed.list_url(&[("limit", "1")]), JSON).await;
        // Rights are checked before routes, so without them discovery is all that we have.
        answer.is_err_and(|failure| failure.is(StatusCode::NOT_FOUND) || failure.is_forbidden())
    }
}
