//! Follows all that a selection covers.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use super::followers::{AbortOnDrop, Followers};
use super::supervisor::Supervisor;
use super::targets::Targets;
use super::{Cluster, Selection};
use crate::live::{Event, Failure, FeedPlan, Observer, Tracker};

/// How many events may wait for the listener before reading from the server pauses.
const BACKLOG: usize = 1024;

/// The longest sleep, since the wall clock may jump and another thread may reload the tracker's rules.
const NAP: Duration = Duration::from_secs(1);

/// The events of all that a selection covers, as kinds come and go. It never gives up, and stops when it is dropped.
/// A tracker cannot see that, so then give it [`Event::WatchEnded`].
///
/// ```no_run
/// use std::time::Duration;
/// use statelight::cluster::{Cluster, Selection, Watch};
/// use statelight::live::{Tracker, VerdictChange};
///
/// # async fn example(client: kube::Client) -> Result<(), statelight::live::Failure> {
/// let tracker = Tracker::new(statelight::Rules::builtin().evaluator());
/// let mut watch = Watch::start(&Cluster::new(client), &Selection::default())?;
/// let mut print = |change: &VerdictChange| println!("{}: {:?}", change.id(), change.state);
/// loop {
///     watch.drive(&tracker, "prod", Duration::ZERO, &mut print).await;
/// }
/// # }
/// ```
pub struct Watch {
    events: mpsc::Receiver<Event>,
    relist: watch::Sender<()>,
    /// Which API server it reads, and as whom.
    #[cfg_attr(
        not(feature = "serve"),
        allow(dead_code, reason = "only the server remembers an earlier watch")
    )]
    pub(crate) vantage: String,
    _supervisor: AbortOnDrop,
}

impl Watch {
    /// It fails only for a bad selection, and asks nothing of the cluster first. So a type need not be installed yet,
    /// and a name must be written `TYPE/NAME`.
    ///
    /// ```no_run
    /// # use statelight::cluster::*;
    /// # fn example(cluster: Cluster) -> Result<(), statelight::live::Failure> {
    /// let watch = Watch::start(&cluster, &Selection { types: vec!["deploy,jobs".into()], ..Selection::default() })?;
    /// # Ok(()) }
    /// ```
    pub fn start(cluster: &Cluster, selection: &Selection) -> Result<Self, Failure> {
        Ok(Self::of_targets(cluster, selection.targets(cluster.default_namespace(), None)?))
    }

    pub(super) fn of_targets(cluster: &Cluster, targets: Targets) -> Self {
        Self::led_by(cluster, |followers| Supervisor::new(targets, followers).run())
    }

    /// Follows the feeds of the latest plan that is sent.
    pub(super) fn of_plans(cluster: &Cluster, mut plans: watch::Receiver<Arc<FeedPlan>>) -> Self {
        Self::led_by(cluster, async move |mut followers| {
            loop {
                let plan = plans.borrow_and_update().clone();
                followers.adopt(&plan).await;
                if plans.changed().await.is_err() {
                    return std::future::pending().await;
                }
            }
        })
    }

    fn led_by<F>(cluster: &Cluster, lead: impl FnOnce(Followers) -> F) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let ((sender, events), (relist, relists)) = (mpsc::channel(BACKLOG), watch::channel(()));
        let leader = tokio::spawn(lead(Followers::new(cluster.clone(), sender, relists)));
        Self { events, relist, vantage: cluster.vantage(), _supervisor: AbortOnDrop(leader) }
    }

    /// The next event. Nothing is lost if this is cancelled.
    ///
    /// ```no_run
    /// # async fn example(mut watch: statelight::cluster::Watch) {
    /// println!("{:?}", watch.next().await);
    /// # }
    /// ```
    pub async fn next(&mut self) -> Event {
        self.events.recv().await.expect("the supervisor runs until the watch is dropped")
    }

    /// Has every feed listed again.
    ///
    /// ```no_run
    /// # fn example(watch: statelight::cluster::Watch, tracker: statelight::live::Tracker) {
    /// if tracker.take_relist("prod", std::time::SystemTime::now()) {
    ///     watch.relist();
    /// }
    /// # }
    /// ```
    pub fn relist(&self) {
        self.relist.send_replace(());
    }

    /// Keeps `tracker` up to date with the events, under the name `cluster`, and with the system's clock. It waits
    /// until something happens, and then takes in all that happens within `span`. Nothing is lost if it is cancelled.
    /// The clock is the whole tracker's, so the observer may also hear of its other clusters.
    ///
    /// ```no_run
    /// # async fn example(mut watch: statelight::cluster::Watch, tracker: statelight::live::Tracker) {
    /// while tracker.health("prod").is_listing() {
    ///     watch.drive(&tracker, "prod", std::time::Duration::from_millis(100), &mut ()).await;
    /// }
    /// # }
    /// ```
    pub async fn drive(
        &mut self,
        tracker: &Tracker,
        cluster: &str,
        span: Duration,
        observer: &mut impl Observer,
    ) {
        while !self.step(tracker, cluster, observer).await {}
        let _ = timeout(span, async {
            loop {
                self.step(tracker, cluster, observer).await;
            }
        })
        .await;
    }

    /// Gives whether anything happened.
    async fn step(&mut self, tracker: &Tracker, cluster: &str, observer: &mut impl Observer) -> bool {
        let now = SystemTime::now();
        if tracker.take_relist(cluster, now) {
            self.relist();
        }
        let nap = tracker.next_due().map_or(NAP, |due| due.duration_since(now).unwrap_or_default().min(NAP));
        if nap.is_zero() {
            tracker.judge_one_again(now, observer);
            tokio::task::coop::consume_budget().await;
            return true;
        }
        let Ok(event) = timeout(nap, self.next()).await else { return false };
        // The tracker itself notes what finds no room, and its summaries say so.
        let _ = tracker.apply(cluster, event, SystemTime::now(), observer);
        true
    }

    /// The events that have come already.
    #[cfg(feature = "serve")]
    pub(crate) fn ready(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.events.try_recv().ok()).take(BACKLOG)
    }
}
