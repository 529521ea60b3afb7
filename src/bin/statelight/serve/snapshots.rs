//! The pushes that replace all of a cluster's resources.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;

/// Bounds the names that failing clients can leave behind.
const MAX_FAILED: usize = 4096;

#[derive(Clone, Default)]
pub struct Snapshots(Arc<Mutex<Clusters>>);

#[derive(Default)]
struct Clusters {
    under_way: BTreeSet<String>,
    failed: BTreeSet<String>,
}

impl Snapshots {
    /// One at a time for each cluster, or a slow old snapshot could overwrite a newer one.
    pub fn begin(&self, cluster: &str) -> Option<Snapshot> {
        let is_free = self.0.lock().under_way.insert(cluster.to_owned());
        is_free.then(|| Snapshot { all: self.clone(), cluster: cluster.to_owned(), is_whole: false })
    }

    /// The clusters whose latest snapshot was not taken whole.
    pub fn failed(&self) -> Vec<String> {
        self.0.lock().failed.iter().cloned().collect()
    }
}

/// It counts as failed if it is dropped before it is whole.
pub struct Snapshot {
    all: Snapshots,
    cluster: String,
    is_whole: bool,
}

impl Snapshot {
    pub fn complete(mut self) {
        self.is_whole = true;
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        let mut clusters = self.all.0.lock();
        clusters.under_way.remove(&self.cluster);
        if self.is_whole {
            clusters.failed.remove(&self.cluster);
        } else if clusters.failed.len() < MAX_FAILED {
            clusters.failed.insert(self.cluster.clone());
        }
    }
}
