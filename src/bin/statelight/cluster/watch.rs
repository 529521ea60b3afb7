//! Follows all that a selection covers, as kinds come and go.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use http::StatusCode;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::backoff::Backoff;
use super::client::JSON;
use super::follow::Follower;
use super::{Change, Cluster, Discovery, Failure, Plan, Selection, Source};

/// How many events may wait for the listener before reading from the server pauses.
const BACKLOG: usize = 1024;

/// The pause between discoveries, and the shorter one while a kind is awaited or may be gone.
const PAUSE: Duration = Duration::from_secs(10);
const SHORT_PAUSE: Duration = Duration::from_secs(1);

pub enum Event {
    /// What is followed from now on. It comes first, when discovery finds a difference, and after `Unreachable`.
    Planned(Arc<Plan>),
    /// Discovery failed, so even a watch that looks open may be dead.
    Unreachable(Failure),
    Changed(Arc<Source>, Change),
}

/// Never gives up, and stops when it is dropped.
pub struct Watch {
    events: mpsc::Receiver<Event>,
    relister: Relister,
    _supervisor: Task,
}

#[derive(Clone)]
pub struct Relister(watch::Sender<()>);

impl Relister {
    /// Has every source listed again.
    pub fn relist(&self) {
        self.0.send_replace(());
    }
}

impl Watch {
    pub fn start(cluster: Cluster, selection: Selection) -> Self {
        let (sender, events) = mpsc::channel(BACKLOG);
        let (relister, relist) = watch::channel(());
        let supervisor = Supervisor {
            cluster,
            selection,
            events: sender,
            relist,
            rediscover: Arc::default(),
            discovery: Discovery::default(),
            followers: HashMap::new(),
        };
        Self { events, relister: Relister(relister), _supervisor: Task(tokio::spawn(supervisor.run())) }
    }

    pub fn relister(&self) -> Relister {
        self.relister.clone()
    }

    /// Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Event {
        self.events.recv().await.expect("the supervisor runs until the watch is dropped")
    }
}

/// Aborted when it is dropped.
struct Task(JoinHandle<()>);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Repeats discovery, and keeps one follower running for each source.
struct Supervisor {
    cluster: Cluster,
    selection: Selection,
    events: mpsc::Sender<Event>,
    relist: watch::Receiver<()>,
    rediscover: Arc<Notify>,
    discovery: Discovery,
    followers: HashMap<Arc<Source>, Task>,
}

impl Supervisor {
    async fn run(mut self) {
        let mut backoff = Backoff::default();
        let mut announced: Option<Arc<Plan>> = None;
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
    async fn plan(&mut self) -> Result<Plan, Failure> {
        let mut discovery = self.cluster.discover().await?;
        let mut known: HashSet<String> =
            discovery.served.iter().map(|served| served.kind.to_string()).collect();
        for source in self.followers.keys() {
            let name = source.kind.to_string();
            if known.contains(&name) {
                continue;
            }
            if discovery.doubt_about(Some(&source.kind.group)).is_some() || !self.is_gone(source).await {
                let earlier = self.discovery.served.iter().filter(|served| served.kind.to_string() == name);
                discovery.served.extend(earlier.cloned());
                known.insert(name);
            }
        }
        self.discovery = discovery;
        Ok(self.selection.plan(&self.discovery))
    }

    async fn is_gone(&self, source: &Source) -> bool {
        let answer = self.cluster.get(&source.list_url(&[("limit", "1")]), JSON).await;
        // Rights are checked before routes, so without them discovery is all that we have.
        answer.is_err_and(|failure| failure.is(StatusCode::NOT_FOUND) || failure.is_forbidden())
    }

    async fn adopt(&mut self, plan: &Arc<Plan>) {
        let wanted: HashSet<_> = plan.sources.iter().collect();
        let dropped: Vec<_> = self.followers.extract_if(|source, _| !wanted.contains(source)).collect();
        for (source, mut task) in dropped {
            task.0.abort();
            // Once it has ended, nothing of its own can come after `Dropped`.
            let _ = (&mut task.0).await;
            self.send(Event::Changed(source, Change::Dropped)).await;
        }
        self.send(Event::Planned(plan.clone())).await;
        for source in &plan.sources {
            self.followers.entry(source.clone()).or_insert_with(|| {
                let follower = Follower {
                    cluster: self.cluster.clone(),
                    source: source.clone(),
                    events: self.events.clone(),
                    rediscover: self.rediscover.clone(),
                };
                Task(tokio::spawn(follower.run(self.relist.clone())))
            });
        }
    }

    async fn send(&self, event: Event) {
        // With no listener left, this task is about to be aborted.
        let _ = self.events.send(event).await;
    }
}
