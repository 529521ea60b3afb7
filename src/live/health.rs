//! How well the watch of a cluster is going.

use std::sync::Arc;

use super::{Failure, Feed, FeedPlan};

/// How well the watch of a cluster is going, at one moment.
///
/// ```
/// use statelight::live::{Event, Tracker};
///
/// let tracker = Tracker::new(statelight::Rules::builtin().evaluator());
/// tracker.apply("prod", Event::WatchBegan, std::time::SystemTime::now(), &mut ())?;
/// assert!(!tracker.health("prod").is_ready);
/// # Ok::<(), statelight::live::Rejection>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Health {
    /// The latest plan, once there is one.
    pub plan: Option<Arc<FeedPlan>>,
    /// Why the cluster does not answer, while it does not. Every feed is then stale.
    pub unreachable: Option<Failure>,
    /// Each feed of the plan, by API group and kind.
    pub feeds: Vec<(Arc<Feed>, FeedHealth)>,
    /// Whether there was a moment when every feed had been listed or had failed. It never turns false again.
    pub is_ready: bool,
}

/// How the following of one feed stands.
///
/// ```
/// use statelight::live::{Event, Feed, FeedHealth, FeedPlan, Tracker};
///
/// let tracker = Tracker::new(statelight::Rules::builtin().evaluator());
/// let plan = FeedPlan::new([Feed::new("v1", "Pod", None).into()]);
/// tracker.apply("prod", Event::Planned(plan.into()), std::time::SystemTime::now(), &mut ())?;
/// assert_eq!(tracker.health("prod").feeds[0].1, FeedHealth::Listing);
/// # Ok::<(), statelight::live::Rejection>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeedHealth {
    /// Its first list has neither ended nor failed.
    Listing,
    /// Changes arrive as they happen.
    Current,
    /// Changes arrive, but some of its resources found no room.
    ShortOfRoom,
    /// No list of it has been read to its end yet.
    Failing(Failure),
    /// It was current, and is no longer.
    Lost(Failure),
}

impl Health {
    /// Whether the plan, or the first list of a feed, has yet to come or fail.
    ///
    /// ```
    /// assert!(statelight::live::Health::default().is_listing());
    /// ```
    pub fn is_listing(&self) -> bool {
        self.plan.is_none() || self.feeds.iter().any(|(_, health)| *health == FeedHealth::Listing)
    }

    /// A line for each API that does not answer, and for each type that was asked for and is not installed. Such a type
    /// has no resources, so it leaves summaries complete: look here for one that is mistyped.
    ///
    /// ```
    /// statelight::live::Health::default().gaps().iter().for_each(|gap| eprintln!("warning: {gap}"));
    /// ```
    pub fn gaps(&self) -> Vec<String> {
        let Some(plan) = &self.plan else { return Vec::new() };
        let unavailable =
            plan.unavailable.iter().map(|(api, failure)| format!("{api} is unavailable: {failure}"));
        unavailable.chain(plan.missing.iter().map(|missing| missing.message.clone())).collect()
    }

    /// Whether what is held of a feed with this health may no longer be true.
    pub(crate) fn is_stale(&self, feed: &FeedHealth) -> bool {
        self.unreachable.is_some() || !matches!(feed, FeedHealth::Current | FeedHealth::ShortOfRoom)
    }
}

impl FeedHealth {
    pub(crate) fn is_forbidden(&self) -> bool {
        self.failure().is_some_and(Failure::is_forbidden)
    }

    /// What keeps it from being followed, if anything does.
    ///
    /// ```
    /// assert!(statelight::live::FeedHealth::Current.failure().is_none());
    /// ```
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failing(failure) | Self::Lost(failure) => Some(failure),
            Self::Listing | Self::Current | Self::ShortOfRoom => None,
        }
    }
}
