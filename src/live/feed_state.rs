//! What a tracker knows of one feed.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::store::Stamp;
use super::{Failure, Feed, FeedHealth, Id};

/// No event tells when a resumed watch has brought all that it missed. So the clock is held back for this long, or
/// it could fail a resource that has since turned healthy.
const CATCH_UP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct FeedState {
    /// What the feed's records get now.
    pub stamp: Stamp,
    pub has_sent: bool,
    is_listing: bool,
    was_listed: bool,
    failure: Option<Failure>,
    /// When it came back without a list.
    pub resumed_at: Option<SystemTime>,
    shortage: Shortage,
    /// The other feeds that can have some of its resources.
    pub rivals: Vec<Arc<Feed>>,
    /// Its own latest version of each such resource, which stands if a rival lets go.
    pub copies: BTreeMap<Id, (Stamp, Vec<u8>)>,
}

/// Whether some resources of a feed found no room. Only a whole list that began afterwards ends that.
#[derive(Clone, Copy, Default, PartialEq)]
enum Shortage {
    #[default]
    None,
    BeforeThisList,
    SinceThisList,
}

impl FeedState {
    pub fn new(stamp: Stamp) -> Self {
        Self { stamp, ..Self::default() }
    }

    /// What it has sent stays, but is stale until a new list has ended.
    pub fn restart(&mut self) {
        (self.is_listing, self.was_listed, self.failure) = (false, false, None);
    }

    pub fn begin_list(&mut self) {
        self.stamp.list = self.stamp.list.next();
        self.is_listing = true;
        if self.lacks_room() {
            self.shortage = Shortage::BeforeThisList;
        }
    }

    /// The stamp of the list under way, if there is one.
    pub fn open_list(&self) -> Option<Stamp> {
        self.is_listing.then_some(self.stamp)
    }

    pub fn end_list(&mut self) {
        (self.is_listing, self.was_listed, self.failure, self.resumed_at) = (false, true, None, None);
        if self.shortage == Shortage::BeforeThisList {
            self.shortage = Shortage::None;
        }
    }

    pub fn lose(&mut self, failure: Failure) {
        self.failure = Some(failure);
    }

    /// A list that broke off has left a gap, which no resumed watch fills.
    pub fn resume(&mut self, now: SystemTime) {
        if self.was_listed && !self.is_listing && self.failure.take().is_some() {
            self.resumed_at = Some(now);
        }
    }

    /// Notes a version of a resource, and gives the stamp for its record.
    pub fn receive(&mut self, id: &Id, json: &[u8]) -> Stamp {
        self.has_sent = true;
        if self.rivals.iter().any(|rival| id.is_within(rival)) {
            self.copies.insert(id.clone(), (self.stamp, json.to_vec()));
        }
        self.stamp
    }

    pub fn note_lack_of_room(&mut self) {
        self.shortage = Shortage::SinceThisList;
    }

    pub fn lacks_room(&self) -> bool {
        self.shortage != Shortage::None
    }

    pub fn is_current(&self) -> bool {
        self.was_listed && self.failure.is_none()
    }

    pub fn is_forbidden(&self) -> bool {
        self.failure.as_ref().is_some_and(Failure::is_forbidden)
    }

    /// When it will have caught up, if that is after `now`.
    pub fn caught_up_at(&self, now: SystemTime) -> Option<SystemTime> {
        self.resumed_at.filter(|&time| time <= now).map(|time| time + CATCH_UP).filter(|&end| now < end)
    }

    pub fn health(&self) -> FeedHealth {
        match (self.failure.clone(), self.was_listed) {
            (None, false) => FeedHealth::Listing,
            (None, true) if self.lacks_room() => FeedHealth::ShortOfRoom,
            (None, true) => FeedHealth::Current,
            (Some(failure), false) => FeedHealth::Failing(failure),
            (Some(failure), true) => FeedHealth::Lost(failure),
        }
    }
}
