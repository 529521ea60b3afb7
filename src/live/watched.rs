//! What a tracker knows of the watch of one cluster: its feeds, and how far each can be trusted.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::store::{Doubts, FeedId, Place, Stamp, Unseen};
use super::{Failure, Feed, FeedHealth, FeedPlan, Health, split_api_version};

/// The shortest and the longest pause before a cluster is listed again for resources that it has and we lack.
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Watched {
    plan: Option<Arc<FeedPlan>>,
    pub unreachable: Option<Failure>,
    feeds: BTreeMap<Arc<Feed>, FeedState>,
    latest_id: FeedId,
    is_ready: bool,
    /// Whether the rules have changed since the cluster was last listed.
    pub is_outdated: bool,
    /// Whether a feed's `dispute` has opened since the cluster was last listed.
    has_disputed_removal: bool,
    /// When the cluster was last listed for resources that we lack, and the pause until the next time.
    last_refill: Option<(SystemTime, Duration)>,
}

#[derive(Default)]
pub struct FeedState {
    /// What the feed's records get now.
    pub stamp: Stamp,
    is_listing: bool,
    was_listed: bool,
    failure: Option<Failure>,
    /// A resource found no room.
    shortage: Gap,
    /// Another feed removed a resource that this one may still have.
    dispute: Gap,
}

/// A reason why a feed may have resources that are not held. Only a whole list that began after it closes it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Gap {
    #[default]
    Closed,
    Open,
    Closing,
}

impl Gap {
    fn is_open(self) -> bool {
        self != Self::Closed
    }
}

impl FeedState {
    pub fn begin_list(&mut self) {
        self.stamp.list = self.stamp.list.next();
        self.is_listing = true;
        self.move_gaps(Gap::Open, Gap::Closing);
    }

    /// The stamp of the list under way, if there is one.
    pub fn open_list(&self) -> Option<Stamp> {
        self.is_listing.then_some(self.stamp)
    }

    pub fn end_list(&mut self) {
        (self.is_listing, self.was_listed, self.failure) = (false, true, None);
        self.move_gaps(Gap::Closing, Gap::Closed);
    }

    fn move_gaps(&mut self, from: Gap, to: Gap) {
        [&mut self.shortage, &mut self.dispute]
            .into_iter()
            .filter(|gap| **gap == from)
            .for_each(|gap| *gap = to);
    }

    pub fn lose(&mut self, failure: Failure) {
        self.failure = Some(failure);
    }

    /// A list that broke off has left a gap, which no resumed watch fills.
    pub fn resume(&mut self) {
        if self.was_listed && !self.is_listing {
            self.failure = None;
        }
    }

    pub fn note_lack_of_room(&mut self) {
        self.shortage = Gap::Open;
    }

    fn is_current(&self) -> bool {
        self.was_listed && self.failure.is_none()
    }

    fn health(&self) -> FeedHealth {
        match (self.failure.clone(), self.was_listed) {
            (None, false) => FeedHealth::Listing,
            (None, true) if self.shortage.is_open() => FeedHealth::ShortOfRoom,
            (None, true) => FeedHealth::Current,
            (Some(failure), false) => FeedHealth::Failing(failure),
            (Some(failure), true) => FeedHealth::Lost(failure),
        }
    }
}

impl Watched {
    pub fn feed(&mut self, feed: &Feed) -> Option<&mut FeedState> {
        self.feeds.get_mut(feed)
    }

    /// Gives the feeds whose resources are gone with them.
    pub fn adopt(&mut self, plan: Arc<FeedPlan>) -> Vec<(Arc<Feed>, FeedId)> {
        let mut dropped = mem::take(&mut self.feeds);
        self.feeds = plan.feeds.iter().filter_map(|feed| dropped.remove_entry(feed)).collect();
        for feed in &plan.feeds {
            self.feeds.entry(feed.clone()).or_insert_with(|| {
                // A kind that moved to another version keeps its resources, until the first list there says otherwise.
                let earlier = dropped.keys().find(|earlier| feed.succeeds(earlier)).cloned();
                let earlier = earlier.and_then(|earlier| dropped.remove(&earlier));
                let stamp = earlier.map_or_else(|| Stamp::of(self.latest_id.advance()), |state| state.stamp);
                FeedState { stamp, ..FeedState::default() }
            });
        }
        (self.plan, self.unreachable) = (Some(plan), None);
        dropped.into_iter().map(|(feed, state)| (feed, state.stamp.feed)).collect()
    }

    /// Feeds can overlap, as a selector and a name do. When one lets go of a resource that another has sent too, only
    /// a list shows whether that other still has it.
    pub fn dispute_removal(&mut self, place: &Place) {
        for (feed, state) in &mut self.feeds {
            if feed.reaches(&place.group, &place.kind, &place.namespace) {
                (state.dispute, self.has_disputed_removal) = (Gap::Open, true);
            }
        }
    }

    pub fn note_readiness(&mut self) {
        let has_begun = |state: &FeedState| state.was_listed || state.failure.is_some();
        self.is_ready = self.is_ready || self.plan.is_some() && self.feeds.values().all(has_begun);
    }

    pub fn health(&self) -> Health {
        Health {
            plan: self.plan.clone(),
            unreachable: self.unreachable.clone(),
            feeds: self.feeds.iter().map(|(feed, state)| (feed.clone(), state.health())).collect(),
            is_ready: self.is_ready,
        }
    }

    pub fn is_stale(&self, place: &Place) -> bool {
        self.stale_feeds().any(|feed| feed.reaches(&place.group, &place.kind, &place.namespace))
    }

    fn stale_feeds(&self) -> impl Iterator<Item = &Arc<Feed>> {
        let stale = self.feeds.iter().filter(|(_, state)| self.unreachable.is_some() || !state.is_current());
        stale.map(|(feed, _)| feed)
    }

    /// What is forbidden is not unseen: like Secrets, it is left out by someone's choice.
    pub fn add_doubts(&self, cluster: &str, doubts: &mut Doubts) {
        self.stale_feeds().for_each(|feed| doubts.add_stale(cluster, feed));
        let all = || Unseen::all_of(cluster);
        let Some(plan) = self.plan.as_ref().filter(|_| self.unreachable.is_none()) else {
            return doubts.unseen.push(all());
        };
        for (feed, state) in &self.feeds {
            let is_forbidden = state.failure.as_ref().is_some_and(Failure::is_forbidden);
            if !is_forbidden && (!state.is_current() || state.shortage.is_open() || state.dispute.is_open()) {
                let (group, kind) = (Some(feed.kind.group.clone()), Some(feed.kind.kind.clone()));
                doubts.unseen.push(Unseen { group, kind, ..all() });
            }
        }
        for (api, _) in plan.unavailable.iter().filter(|(_, failure)| !failure.is_forbidden()) {
            doubts.unseen.push(Unseen { group: Some(split_api_version(api).0.to_owned()), ..all() });
        }
        if plan.missing.iter().any(|missing| missing.is_in_doubt) {
            doubts.unseen.push(all());
        }
    }

    /// Whether to list every feed now. For what found no room, the pauses grow while it does not fit.
    pub fn take_relist(&mut self, now: SystemTime, has_room: bool) -> bool {
        let lacks_room = self.feeds.values().any(|state| state.shortage.is_open());
        // A clock that was set back must not stretch a pause.
        let has_paused = |pause| {
            self.last_refill
                .is_none_or(|(time, _)| now.duration_since(time).map_or(true, |past| past >= pause))
        };
        let pause = self.last_refill.filter(|_| lacks_room).map_or(SHORTEST_PAUSE, |(_, pause)| pause);
        let refills = lacks_room && has_room && has_paused(pause)
            || self.has_disputed_removal && has_paused(SHORTEST_PAUSE);
        if refills {
            self.has_disputed_removal = false;
            self.last_refill = Some((now, LONGEST_PAUSE.min(4 * pause)));
        } else if let Some((_, next)) = &mut self.last_refill {
            *next = pause;
        }
        mem::take(&mut self.is_outdated) || refills
    }
}
