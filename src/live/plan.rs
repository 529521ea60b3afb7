//! The feeds that cover what was asked of a cluster, and what no feed covers.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{ApiKind, Failure, Feed, Id};

/// The feeds that cover what was asked of a cluster.
///
/// ```
/// use statelight::live::{Failure, Feed, FeedPlan};
///
/// let mut plan = FeedPlan::new([Feed::new("v1", "Pod", None).into()]);
/// plan.unavailable.push(("example.org/v1".into(), Failure::new("its API server does not answer")));
/// ```
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FeedPlan {
    /// In the order in which they were asked for.
    pub feeds: Vec<Arc<Feed>>,
    /// The `apiVersion` of each API that is down and may have kinds to follow. They make summaries incomplete.
    pub unavailable: Vec<(String, Failure)>,
    /// The resources that were asked for by name.
    pub(crate) named: BTreeMap<Id, Named>,
    /// The Helm hooks that have no name, each under its `generateName`.
    pub(crate) nameless_hooks: BTreeMap<Id, Named>,
    pub(crate) missing: Vec<MissingType>,
    /// Whether all kinds were asked for, and none by its name.
    pub(crate) is_of_every_kind: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Named {
    pub kind: Arc<ApiKind>,
    pub intent: Intent,
}

/// What a manifest means for its resource, beyond that it should exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// Helm makes a hook only at certain moments, and may delete it afterwards.
    pub is_hook: bool,
    pub is_suspended: bool,
}

/// A type that was asked for and that the cluster does not list.
#[derive(Debug, PartialEq, Eq)]
pub struct MissingType {
    pub message: String,
    /// The resource that was asked for, if one was named, with its `apiVersion` if a manifest gave that.
    pub resource: Option<(Id, String)>,
    /// Whether the cluster may have the type all the same, in an API that is down.
    pub is_in_doubt: bool,
    pub is_from_manifest: bool,
    pub is_hook: bool,
    pub names_its_group: bool,
}

impl FeedPlan {
    /// A plan of just these feeds.
    ///
    /// ```
    /// use statelight::live::{Feed, FeedPlan};
    ///
    /// assert_eq!(FeedPlan::new([Feed::new("v1", "Pod", None).into()]).feeds.len(), 1);
    /// ```
    pub fn new(feeds: impl IntoIterator<Item = Arc<Feed>>) -> Self {
        Self { feeds: feeds.into_iter().collect(), ..Self::default() }
    }

    /// Whether it is an error that this resource does not exist.
    pub(crate) fn requires(&self, id: &Id) -> bool {
        self.named.get(id).is_some_and(|named| !named.intent.is_hook)
    }
}

impl Intent {
    /// Of a resource that is asked for twice. Each of these excuses something, so both must agree.
    pub fn and(self, other: Self) -> Self {
        Self { is_hook: self.is_hook && other.is_hook, is_suspended: self.is_suspended && other.is_suspended }
    }
}

impl MissingType {
    /// Whether it is a hook that surely does not exist, which is no fault.
    pub fn is_absent_hook(&self) -> bool {
        self.is_hook && !self.is_in_doubt
    }
}
