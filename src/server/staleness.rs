//! Tells the log and the event streams which clusters, and which kinds in them, are stale.

use std::collections::BTreeMap;

use super::service::Service;
use crate::live::KindName;

#[derive(Clone, Default, PartialEq)]
pub struct Staleness {
    /// Why all of a pushed cluster is stale.
    pub cause: Option<String>,
    /// The kinds whose watch is lost.
    pub kinds: Vec<KindName>,
}

pub fn tell_of_watched(service: &Service, cluster: &str, kinds: Vec<KindName>) {
    let new = (!kinds.is_empty()).then_some(Staleness { cause: None, kinds });
    service.stale.send_if_modified(|all| {
        let old = all.remove(cluster);
        all.extend(new.clone().map(|new| (cluster.to_owned(), new)));
        old != new
    });
}

pub fn tell_of_pushed(service: &Service) {
    let new = BTreeMap::from_iter(service.tracker.pushed_clusters(|cluster, ledger| {
        let kinds = ledger.pusher.as_ref().map(|pusher| pusher.report.lost()).unwrap_or_default();
        let staleness = Staleness { cause: ledger.why_stale().map(String::from), kinds };
        (staleness != Staleness::default()).then(|| (cluster.to_owned(), staleness))
    }));
    let (watched, mut old) = (service.watched.read(), BTreeMap::new());
    service.stale.send_if_modified(|all| {
        (*all, old) = std::mem::take(all).into_iter().partition(|(cluster, _)| watched.contains_key(cluster));
        all.extend(new.clone());
        old != new
    });
    let was_stale = |cluster: &str| old.get(cluster).is_some_and(|it| it.cause.is_some());
    for (cluster, Staleness { cause, .. }) in new.iter().filter(|(cluster, _)| !was_stale(cluster)) {
        cause
            .as_ref()
            .inspect(|cause| service.log(format_args!("warning: the cluster {cluster:?} is stale: {cause}")));
    }
}
