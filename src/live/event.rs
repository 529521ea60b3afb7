//! What goes into a tracker.

use std::fmt;
use std::sync::Arc;

use super::{Failure, Feed, FeedPlan};

/// Something that has happened in one cluster.
///
/// ```
/// use std::{sync::Arc, time::SystemTime};
/// use statelight::live::{Event, Feed, FeedPlan, Filter, Object, Tracker};
///
/// let tracker = Tracker::new(statelight::Rules::builtin().evaluator());
/// let maps = Arc::new(Feed::new("v1", "ConfigMap", None));
/// let json = br#"{"apiVersion": "v1", "kind": "ConfigMap"}"#.to_vec();
/// for event in [
///     Event::Planned(Arc::new(FeedPlan::new([maps.clone()]))),
///     Event::ListBegan(maps.clone()),
///     Event::Applied(maps.clone(), Object { namespace: "shop".into(), name: "settings".into(), json }),
///     Event::ListEnded(maps.clone()),
///     // A list that lacks a resource removes it.
///     Event::ListBegan(maps.clone()),
///     Event::ListEnded(maps),
/// ] {
///     tracker.apply("prod", event, SystemTime::now(), &mut ())?;
/// }
/// assert_eq!(tracker.summary(&Filter::default(), &[]).whole.all.total(), 0);
/// # Ok::<(), statelight::live::Rejection>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A resource as JSON, which replaces any other of its API group, kind, namespace and name, unless the `uid`,
    /// `resourceVersion` or `generation` of that one shows it to be the later.
    Pushed(Vec<u8>),
    /// The pushed resource that this JSON names is gone, unless what is held is later.
    Withdrawn(Vec<u8>),
    /// The pushes until the snapshot ends stand for all the resources of the cluster. If it ends whole, they replace
    /// later versions too.
    SnapshotBegan,
    /// What was not pushed since the snapshot began is gone. After a bad record, which may have been any resource, this
    /// is the same as `SnapshotFailed`.
    SnapshotEnded,
    /// Nothing is removed, and the cluster is incomplete until a snapshot is taken whole.
    SnapshotFailed,

    /// The cluster is watched from now on, or watched anew. It is stale and incomplete until its feeds are listed. It
    /// takes no pushes, and what was pushed to it is gone.
    WatchBegan,
    /// Nobody watches the cluster any longer, so its resources are gone.
    WatchEnded,
    /// The feeds that are followed from now on. What only other feeds brought is gone.
    Planned(Arc<FeedPlan>),
    /// The cluster does not answer, so all its feeds are stale until the next plan.
    Unreachable(Failure),
    /// A list of the feed begins. It may begin again before it ends.
    ListBegan(Arc<Feed>),
    /// The feed has this resource, in a list or as a change.
    Applied(Arc<Feed>, Object),
    /// The resource is gone, or has left the feed.
    Deleted(Arc<Feed>, Object),
    /// What the feed has not applied since its list began is gone, and the feed is current.
    ListEnded(Arc<Feed>),
    /// What is known of the feed is stale, until it is resumed or listed again.
    Lost(Arc<Feed>, Failure),
    /// The feed goes on from where it was lost, with no change missed.
    Resumed(Arc<Feed>),
}

/// One version of a watched resource. Its feed gives the API group and the kind.
///
/// ```
/// let json = br#"{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"}}"#.to_vec();
/// let node = statelight::live::Object { namespace: String::new(), name: "n1".into(), json };
/// ```
#[derive(Clone, Debug)]
pub struct Object {
    /// Empty if the kind has no namespaces.
    pub namespace: String,
    /// What it is held under.
    pub name: String,
    /// What the rules judge.
    pub json: Vec<u8>,
}

/// Why an event changed nothing that is held.
///
/// ```
/// use statelight::live::{Event, Rejection, Tracker};
///
/// let tracker = Tracker::new(statelight::Rules::builtin().evaluator());
/// let result = tracker.apply("prod", Event::Pushed("{}".into()), std::time::SystemTime::now(), &mut ());
/// assert!(matches!(result, Err(Rejection::BadRecord(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// A pushed resource cannot be read, or has no name. Its cluster is incomplete until a snapshot is taken whole.
    BadRecord(String),
    /// The resource is new, and the tracker holds its limit. Its kind is incomplete until it is taken.
    Full,
    /// A later version of the resource is held, or it has been deleted since.
    Older,
    /// The cluster is new, and the tracker knows of 100,000.
    TooManyClusters,
    /// A pusher's session is over, so it must send everything again.
    NoSession,
    /// Another pusher feeds the cluster.
    OtherPusher,
    /// A push or a snapshot is for a cluster that is watched.
    Watched,
    /// A cluster has one snapshot at a time, or a slow old one could overwrite a newer one.
    SnapshotUnderWay,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BadRecord(cause) => cause,
            Self::Full => "the limit on resources is reached",
            Self::Older => "a later version is held",
            Self::TooManyClusters => "the limit of 100,000 clusters is reached",
            Self::NoSession => "the pusher's session is over",
            Self::OtherPusher => "another pusher feeds the cluster",
            Self::Watched => "the cluster is watched, so it takes no pushes",
            Self::SnapshotUnderWay => "another snapshot of the cluster is under way",
        })
    }
}

impl std::error::Error for Rejection {}
