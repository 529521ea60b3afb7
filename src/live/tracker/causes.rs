//! The graph of what a tracker holds.

use std::collections::BTreeSet;

use super::Tracker;
use crate::live::graph::{self, Graph, Holdings, Item};
use crate::live::ledger::Ledger;
use crate::live::{Cause, FeedHealth, Id, Reference, State};

impl Tracker {
    /// The root causes in a cluster, those that affect most first. It reads every record of the cluster.
    ///
    /// ```
    /// # use statelight::live::*;
    /// # let (tracker, now) = (Tracker::new(statelight::Rules::builtin().evaluator()), std::time::SystemTime::now());
    /// let node = r#"{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"},
    ///     "status": {"conditions": [{"type": "Ready", "status": "Unknown", "message": "no heartbeat"}]}}"#;
    /// tracker.apply("prod", Event::Pushed(node.into()), now, &mut ())?;
    /// assert_eq!(tracker.causes("prod")[0].to_string(), "Offline   Node/n1   no heartbeat");
    /// # Ok::<(), Rejection>(())
    /// ```
    pub fn causes(&self, cluster: &str) -> Vec<Cause> {
        let mut holdings = Holdings::default();
        self.add_to(&mut holdings, cluster, true);
        Graph::new(&holdings).causes()
    }

    /// What a resource needs, and all that needs it. `None` if it is not held. It reads every record of the cluster.
    pub(crate) fn neighbours(&self, cluster: &str, id: &Id) -> Option<[Vec<(Reference, State)>; 2]> {
        self.store.read().get(&id.place(cluster).to_place(), &id.name)?;
        let mut holdings = Holdings::default();
        self.add_to(&mut holdings, cluster, true);
        Graph::new(&holdings).neighbours(id)
    }

    /// Adds the records of a cluster, and what they prove absent. What was pushed counts as a dump.
    pub(crate) fn add_to(&self, holdings: &mut Holdings, cluster: &str, is_selected: bool) {
        // Asked before and after: a list that ends or breaks meanwhile proves nothing of what was copied.
        let whole = || {
            let (health, clusters) = (self.health(cluster), self.clusters.read());
            let feeds = health
                .feeds
                .iter()
                .filter(|(_, feed)| *feed == FeedHealth::Current && !health.is_stale(feed));
            let is_dump = !clusters.watched.contains_key(cluster)
                && clusters.ledgers.get(cluster).is_none_or(Ledger::is_whole);
            (BTreeSet::from_iter(feeds.map(|(feed, _)| feed.clone())), is_dump)
        };
        let (feeds_before, was_dump) = whole();
        self.store.each_of(cluster, |place, record| {
            holdings.items.push(Item::new(place.clone(), record.clone(), is_selected));
        });
        let (feeds, is_dump) = whole();
        feeds.intersection(&feeds_before).for_each(|feed| holdings.coverage.add(feed));
        holdings.coverage.is_dump = was_dump && is_dump && self.store.read().has_room();
    }

    /// The clusters that have a resource.
    pub(crate) fn clusters(&self) -> BTreeSet<String> {
        self.store.read().clusters().cloned().collect()
    }

    /// Brings up to date which labels are inherited, and which records count as superseded. Each query that counts or lists does this first.
    pub(crate) fn settle(&self) {
        let _alone = self.settling.lock();
        self.store.settle_labels();
        self.store.settle(graph::superseded);
    }
}
