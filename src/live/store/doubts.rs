//! What a query cannot vouch for.

use std::collections::HashMap;
use std::sync::Arc;

use super::Place;
use crate::live::Feed;

#[derive(Default)]
pub struct Doubts {
    /// The feeds whose resources may no longer be as they are held, with their clusters, by kind.
    stale: HashMap<String, Vec<(String, Arc<Feed>)>>,
    pub unseen: Vec<Unseen>,
}

/// A part of a cluster that may have resources that are not held. `None` stands for any group or kind.
pub struct Unseen {
    pub cluster: String,
    pub group: Option<String>,
    pub kind: Option<String>,
}

impl Doubts {
    pub fn add_stale(&mut self, cluster: &str, feed: &Arc<Feed>) {
        self.stale.entry(feed.kind.kind.clone()).or_default().push((cluster.to_owned(), feed.clone()));
    }

    pub fn has_stale(&self) -> bool {
        !self.stale.is_empty()
    }

    pub fn is_stale(&self, place: &Place) -> bool {
        self.stale.get(&place.kind).into_iter().flatten().any(|(cluster, feed)| {
            *cluster == place.cluster && feed.reaches(&place.group, &place.kind, &place.namespace)
        })
    }
}

impl Unseen {
    pub fn all_of(cluster: &str) -> Self {
        Self { cluster: cluster.to_owned(), group: None, kind: None }
    }
}
