//! What a tracker knows of the watch of one cluster: its feeds, and how far each can be trusted.
//!
//! Feeds can overlap, as a selector and a name do. The latest version from any of them is held. A feed with a selector
//! cannot tell a deletion from a resource that has left it. So when such a feed lets go, and when a feed is dropped,
//! the resource is *handed over* to another feed that still has it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::feed_state::FeedState;
use super::store::{Doubts, FeedId, Place, Stamp};
use super::{Failure, Feed, FeedHealth, FeedPlan, Health, Id, KindName};
use crate::syntax::ast::api_group;

/// The shortest and the longest pause before a cluster is listed again for resources that found no room.
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Watched {
    plan: Option<Arc<FeedPlan>>,
    pub unreachable: Option<Failure>,
    feeds: BTreeMap<Arc<Feed>, FeedState>,
    latest_id: FeedId,
    is_ready: bool,
    /// Whether every feed should be listed again at once.
    pub wants_list: bool,
    /// When the cluster was last listed for resources that found no room, and the pause until the next time.
    last_refill: Option<(SystemTime, Duration)>,
}

/// One feed has let go of a resource, and another has this version of it.
pub struct Handover {
    pub id: Id,
    pub from: FeedId,
    pub stamp: Stamp,
    pub json: Vec<u8>,
}

impl Watched {
    pub fn feed(&mut self, feed: &Feed) -> Option<&mut FeedState> {
        self.feeds.get_mut(feed)
    }

    /// A new watch vouches for nothing that an earlier one sent.
    pub fn restart(&mut self) {
        (self.plan, self.unreachable) = (None, None);
        self.feeds.values_mut().for_each(FeedState::restart);
    }

    /// Gives the feeds that are dropped, and those of their resources that stay.
    pub fn adopt(
        &mut self,
        plan: Arc<FeedPlan>,
        now: SystemTime,
    ) -> (Vec<(Arc<Feed>, FeedId)>, Vec<Handover>) {
        let mut dropped = mem::take(&mut self.feeds);
        self.feeds = plan.feeds.iter().filter_map(|feed| dropped.remove_entry(feed)).collect();
        if self.unreachable.take().is_some() {
            self.feeds.values_mut().for_each(|state| state.resumed_at = Some(now));
        }
        for feed in &plan.feeds {
            self.feeds.entry(feed.clone()).or_insert_with(|| {
                // A kind that moved to another version keeps its resources, until the first list there says otherwise.
                let earlier = dropped.keys().find(|earlier| feed.succeeds(earlier)).cloned();
                match earlier.and_then(|earlier| dropped.remove(&earlier)) {
                    Some(mut state) => {
                        state.restart();
                        state
                    }
                    None => FeedState::new(Stamp::of(self.latest_id.advance())),
                }
            });
        }
        let shared = dropped.values().flat_map(|state| state.copies.keys().map(|id| (id, state.stamp.feed)));
        let handovers = shared.filter_map(|(id, from)| self.handover(id, from)).collect();
        self.find_rivals(&plan);
        self.plan = Some(plan);
        (dropped.into_iter().map(|(feed, state)| (feed, state.stamp.feed)).collect(), handovers)
    }

    fn find_rivals(&mut self, plan: &FeedPlan) {
        for (feed, state) in &mut self.feeds {
            let rivals =
                Vec::from_iter(plan.feeds.iter().filter(|it| feed.overlaps(it) && *it != feed).cloned());
            // It has no copies of what it sent before it had that rival.
            if state.has_sent && rivals.iter().any(|rival| !state.rivals.contains(rival)) {
                state.restart();
                self.wants_list = true;
            }
            state.copies.retain(|id, _| rivals.iter().any(|rival| id.is_within(rival)));
            state.rivals = rivals;
        }
    }

    /// `feed` no longer has the resource. It is gone, unless this gives a handover.
    pub fn let_go(&mut self, feed: &Feed, id: &Id) -> Option<Handover> {
        let state = self.feeds.get_mut(feed)?;
        let (from, has_rivals) = (state.stamp.feed, !state.rivals.is_empty());
        state.copies.remove(id);
        (has_rivals && feed.has_selector()).then(|| self.handover(id, from)).flatten()
    }

    /// The same for all that the list of `feed` with this stamp lacks.
    pub fn let_go_unlisted(&mut self, feed: &Feed, list: Stamp) -> Vec<Handover> {
        let copies = self.feeds.get(feed).into_iter().flat_map(|state| &state.copies);
        let unlisted =
            Vec::from_iter(copies.filter(|(_, (stamp, _))| *stamp != list).map(|(id, _)| id.clone()));
        unlisted.iter().filter_map(|id| self.let_go(feed, id)).collect()
    }

    fn handover(&self, id: &Id, from: FeedId) -> Option<Handover> {
        let holders = self.feeds.values().filter_map(|state| Some((state, state.copies.get(id)?)));
        let (_, (stamp, json)) = holders.max_by_key(|(state, _)| state.is_current())?;
        Some(Handover { id: id.clone(), from, stamp: *stamp, json: json.clone() })
    }

    pub fn note_readiness(&mut self) {
        let has_begun = |state: &FeedState| state.health() != FeedHealth::Listing;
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
        self.plan.is_none()
            || self.stale_feeds().any(|feed| feed.reaches(&place.group, &place.kind, &place.namespace))
    }

    /// When every feed of the place will have caught up, if that is after `now`.
    pub fn caught_up_at(&self, place: &Place, now: SystemTime) -> Option<SystemTime> {
        let feeds =
            self.feeds.iter().filter(|(feed, _)| feed.reaches(&place.group, &place.kind, &place.namespace));
        feeds.filter_map(|(_, state)| state.caught_up_at(now)).max()
    }

    fn stale_feeds(&self) -> impl Iterator<Item = &Arc<Feed>> {
        let stale = self.feeds.iter().filter(|(_, state)| self.unreachable.is_some() || !state.is_current());
        stale.map(|(feed, _)| feed)
    }

    /// A forbidden kind is unseen if it was named, or was once `readable`. Any other is, like Secrets, left out by
    /// someone's choice.
    pub fn add_doubts(&self, cluster: &str, readable: &BTreeSet<KindName>, doubts: &mut Doubts) {
        let Some(plan) = self.plan.as_ref().filter(|_| self.unreachable.is_none()) else {
            return doubts.of(cluster).all_stale();
        };
        for Feed { kind, namespace, .. } in self.stale_feeds().map(Arc::as_ref) {
            doubts.of(cluster).stale_kind(&kind.group, &kind.kind, namespace.as_deref());
        }
        for (feed, state) in self.feeds.iter().filter(|(_, state)| !state.is_current() || state.lacks_room())
        {
            if !state.is_forbidden() || !plan.is_of_every_kind || readable.contains(&feed.kind.name()) {
                doubts.of(cluster).unseen_kind(&feed.kind.group, &feed.kind.kind);
            }
        }
        for (api, _) in plan.unavailable.iter().filter(|(_, failure)| !failure.is_forbidden()) {
            doubts.of(cluster).unseen_group(api_group(api));
        }
        if plan.missing.iter().any(|missing| missing.is_in_doubt) {
            doubts.of(cluster).all_unseen();
        }
    }

    /// Whether to list every feed now. For what found no room, the pauses grow while it does not fit.
    pub fn take_relist(&mut self, now: SystemTime, has_room: bool) -> bool {
        let lacks_room = self.feeds.values().any(FeedState::lacks_room);
        // A clock that was set back must not stretch a pause.
        let has_paused = |pause| {
            self.last_refill
                .is_none_or(|(time, _)| now.duration_since(time).map_or(true, |past| past >= pause))
        };
        let pause = self.last_refill.filter(|_| lacks_room).map_or(SHORTEST_PAUSE, |(_, pause)| pause);
        let refills = lacks_room && has_room && has_paused(pause);
        if refills {
            self.last_refill = Some((now, LONGEST_PAUSE.min(4 * pause)));
        } else if let Some((_, next)) = &mut self.last_refill {
            *next = pause;
        }
        mem::take(&mut self.wants_list) || refills
    }
}
