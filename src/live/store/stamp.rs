//! Who sent a record, and under which rules it was judged.

/// One feed of a watched cluster, or the pushes to a cluster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FeedId(u32);

/// One list of a feed, or one snapshot. Numbers are compared only for equality, so they may wrap around.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListNumber(u32);

/// The feed that last sent a record, and the latest list of that feed then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub feed: FeedId,
    pub list: ListNumber,
}

/// One loading of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Generation(u64);

impl FeedId {
    /// Moves on to the next id, and gives it.
    pub fn advance(&mut self) -> Self {
        self.0 = skipping_zero(self.0);
        *self
    }
}

impl ListNumber {
    pub fn next(self) -> Self {
        Self(skipping_zero(self.0))
    }
}

/// Zero is for pushes outside a snapshot.
fn skipping_zero(number: u32) -> u32 {
    number.checked_add(1).unwrap_or(1)
}

impl Stamp {
    pub const PUSHED: Self = Self { feed: FeedId(0), list: ListNumber(0) };

    pub fn of(feed: FeedId) -> Self {
        Self { feed, list: ListNumber::default() }
    }

    /// Whether the same feed sent it, and not since the list of `latest` began.
    pub fn precedes(self, latest: Self) -> bool {
        self.feed == latest.feed && self.list != latest.list
    }
}

impl Generation {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
