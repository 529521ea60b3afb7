//! The server's own state.

use serde_json::{Value, json};

use super::site::Site;
use crate::server::clusters::{standings, time_text};
use crate::server::moment_text;

pub fn status(Site { service, notifier, .. }: &Site) -> Value {
    let (now, destinations) = (service.tracker.now(), notifier.destinations.iter());
    let destinations = destinations.map(|it| match &*it.error.lock() {
        Some(error) => json!({"name": it.name, "error": error}),
        None => json!({"name": it.name}),
    });
    let statistics = service.tracker.statistics();
    let clusters = standings(service);
    let mut status = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "startedAt": time_text(service.started_at),
        "storage": {"durable": service.archive.folder.is_some()},
        "clusters": clusters,
        "labels": service.tracker.rules().label_keys[..],
        "history": {"since": moment_text(service.archive.horizon(now))},
        "notifications": Value::from_iter(destinations),
        "resources": statistics.counts.total(),
        "maxResources": statistics.capacity.resources,
        "failedSnapshots": service.tracker.failed_snapshots(),
        "rules": {
            "generation": statistics.generation,
            "loadedAt": time_text(*service.rules_loaded_at.read()),
            "outdated": statistics.outdated,
        },
    });
    if let Some(error) = &*service.rules_error.read() {
        status["rules"]["error"] = json!(error);
    }
    if let Some(failure) = service.archive.failure() {
        status["storage"]["error"] = json!(failure);
    }
    if let [only] = Vec::from_iter(clusters.iter().filter(|it| it.is_watched()))[..] {
        status["watch"] = json!(only.watch);
    }
    status
}
