//! The figures for Prometheus. Those with labels from resources are worked out at each scrape, so
//! that a series goes when its resources do.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use prometheus_client::encoding::prometheus_text::encode;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;
use statelight::Light;

use super::health::{Health, KindHealth};
use super::service::Service;
use super::store::{Counts, Dimension, Filter, Place};

/// Stands for every cluster, group, kind and namespace past `--max-series`.
const OTHER: &str = "(other)";

type Labels = Vec<(&'static str, String)>;

pub struct Counters {
    records: Family<[(&'static str, &'static str); 2], Counter>,
    reloads: Family<[(&'static str, &'static str); 1], Counter>,
    refusals: Family<[(&'static str, u16); 1], Counter>,
    pub watch_errors: Counter,
    pub overflows: Counter,
}

impl Counters {
    pub fn new() -> Self {
        let counters = Self {
            records: Family::default(),
            reloads: Family::default(),
            refusals: Family::default(),
            watch_errors: Counter::default(),
            overflows: Counter::default(),
        };
        // A series that starts at its first event hides that event from `increase`.
        for via in ["push", "watch"] {
            counters.count_records(via, 0, 0, 0);
        }
        for result in ["loaded", "failed"] {
            counters.reloads.get_or_create(&[("result", result)]).inc_by(0);
        }
        counters
    }

    pub fn count_records(&self, via: &'static str, accepted: u64, bad: u64, without_room: u64) {
        for (result, count) in [("accepted", accepted), ("bad", bad), ("full", without_room)] {
            self.records.get_or_create(&[("via", via), ("result", result)]).inc_by(count);
        }
    }

    pub fn count_reload(&self, is_loaded: bool) {
        self.reloads.get_or_create(&[("result", if is_loaded { "loaded" } else { "failed" })]).inc();
    }

    pub fn count_refusal(&self, status: u16) {
        self.refusals.get_or_create(&[("code", status)]).inc();
    }
}

pub fn render(service: &Service, max_series: usize) -> String {
    let mut registry = Registry::with_prefix("statelight");
    resources(&mut registry, service, max_series);
    activity(&mut registry, service);
    rules(&mut registry, service);
    if let Some(health) = &service.health {
        watch(&mut registry, service, &health.read());
    }
    let mut text = String::new();
    encode(&mut text, &registry).expect("a String takes any text");
    text
}

fn resources(registry: &mut Registry, service: &Service, max_series: usize) {
    let stale = service.stale_kinds();
    let places = service.store.counts_by_place(&Filter::default(), &stale);
    let by_light = Light::ALL.map(|light| {
        (vec![("light", light.to_string())], places.iter().map(|(_, counts)| counts.of_light(light)).sum())
    });
    registry.register("lights", "Resources by light, stale ones included", gauges(by_light));
    let stale_count =
        places.iter().filter(|(place, _)| stale.cover(place)).map(|(_, counts)| counts.total()).sum();
    registry.register("stale_resources", "Resources whose watch is lost", gauge(stale_count));

    let places = merge_rest(places, max_series);
    let series = places.iter().flat_map(|(place, counts)| {
        counts.iter().map(|(state, count)| {
            let mut labels = Vec::from(Dimension::ALL.map(|by| (by.name(), by.of(place).to_owned())));
            labels.extend([("state", state.name.to_string()), ("light", state.light.to_string())]);
            (labels, count)
        })
    });
    registry.register("resources", "Resources by place and state", gauges(series));
}

/// Keeps the worst places, and then the largest, that fit in `max_series`, and adds one for all the rest.
fn merge_rest(mut places: Vec<(Arc<Place>, Counts)>, max_series: usize) -> Vec<(Arc<Place>, Counts)> {
    places.sort_by_cached_key(|(_, counts)| (counts.worst(), Reverse(counts.total())));
    let mut series = 0;
    let fitting = places.iter().take_while(|(_, counts)| {
        series += counts.iter().count();
        series <= max_series
    });
    let mut rest = Counts::default();
    places.split_off(fitting.count()).iter().for_each(|(_, counts)| rest.add_all(counts));
    let other =
        Place { namespace: OTHER.into(), kind: OTHER.into(), group: OTHER.into(), cluster: OTHER.into() };
    places.push((Arc::new(other), rest));
    places
}

fn activity(registry: &mut Registry, service: &Service) {
    let (statistics, counters) = (service.store.statistics(), &service.counters);
    let (activity, capacity) = (statistics.activity, statistics.capacity);
    let transitions = Family::<_, Counter>::default();
    for (from, to) in Light::ALL.into_iter().flat_map(|from| Light::ALL.map(|to| (from, to))) {
        let count = activity.transitions[from as usize][to as usize];
        transitions.get_or_create(&[("from", from.as_str()), ("to", to.as_str())]).inc_by(count);
    }
    registry.register("transitions", "Changes of state, by the lights before and after", transitions);
    registry.register("resources_added", "Resources that came", ConstCounter::new(activity.added));
    registry.register("resources_removed", "Resources that went", ConstCounter::new(activity.removed));
    registry.register(
        "outdated_resources",
        "Resources that were judged before the latest reload of the rules",
        gauge(statistics.outdated(service.edition().generation)),
    );
    registry.register(
        "failed_snapshots",
        "Clusters whose latest push with replace was not taken whole",
        gauge(service.snapshots.failed().len()),
    );
    registry.register("max_resources", "The limit on resources held", gauge(capacity.resources));
    registry.register(
        "kept_bytes",
        "The size of the resources that wait on the clock",
        gauge(statistics.kept_size),
    );
    registry.register(
        "records",
        "Records pushed or watched, by what became of them",
        counters.records.clone(),
    );
    registry.register("http_errors", "Responses with a status of 400 or more", counters.refusals.clone());
    registry.register(
        "event_overflows",
        "Event streams closed for falling behind",
        counters.overflows.clone(),
    );
}

fn rules(registry: &mut Registry, service: &Service) {
    let is_current = service.rules_error.read().is_none();
    let loaded_at = service.edition().loaded_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64();
    registry.register("rules_ok", "Whether the rule files on disk loaded", gauge(is_current.into()));
    registry.register(
        "rules_loaded_timestamp_seconds",
        "When the rules in use loaded",
        ConstGauge::new(loaded_at),
    );
    registry.register(
        "rule_reloads",
        "Attempts to load changed rule files",
        service.counters.reloads.clone(),
    );
}

fn watch(registry: &mut Registry, service: &Service, health: &Health) {
    let per_kind = |test: &dyn Fn(&KindHealth) -> bool| {
        gauges(health.kinds.iter().map(|((group, kind), state)| {
            (vec![("group", group.clone()), ("kind", kind.clone())], test(state).into())
        }))
    };
    let is_up = health.is_ready && health.unreachable.is_none();
    registry.register(
        "cluster_up",
        "Whether the cluster has been listed and still answers",
        gauge(is_up.into()),
    );
    registry.register("watch_up", "Whether a kind is being followed", per_kind(&|kind| health.is_live(kind)));
    registry.register(
        "watch_gaps",
        "API groups that do not answer, and types that are not installed",
        gauge(health.gaps.len()),
    );
    let forbidden = per_kind(&|kind| matches!(kind, KindHealth::Forbidden(_)));
    registry.register("watch_forbidden", "Whether the cluster refuses to show a kind", forbidden);
    registry.register(
        "watch_errors",
        "Failed requests to the cluster",
        service.counters.watch_errors.clone(),
    );
}

fn gauge(value: usize) -> ConstGauge {
    ConstGauge::new(value as i64)
}

fn gauges(series: impl IntoIterator<Item = (Labels, usize)>) -> Family<Labels, Gauge> {
    let family = Family::<Labels, Gauge>::default();
    for (labels, value) in series {
        family.get_or_create(&labels).inc_by(value as i64);
    }
    family
}
