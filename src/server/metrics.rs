//! The figures for Prometheus. Those with labels from resources are worked out at each scrape, so
//! that a series goes when its resources do.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::Light;
use prometheus_client::encoding::prometheus_text::encode;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;

use super::clusters::{self, Standing};
use super::service::Service;
use crate::live::{Counts, Dimension, FeedHealth, Filter, Health, KindName, Place};

/// Stands for every cluster, group, kind and namespace past `--max-series`.
const OTHER: &str = "(other)";

type Labels = Vec<(&'static str, String)>;

pub fn render(service: &Service) -> String {
    let mut registry = Registry::with_prefix("statelight");
    resources(&mut registry, service);
    unwell(&mut registry, service);
    activity(&mut registry, service);
    rules(&mut registry, service);
    clusters(&mut registry, service);
    if let healths @ [_, ..] = &service.healths()[..] {
        watches(&mut registry, service, healths);
    }
    let mut text = String::new();
    encode(&mut text, &registry).expect("a String takes any text");
    text
}

fn resources(registry: &mut Registry, service: &Service) {
    service.tracker.settle();
    let doubts = service.tracker.doubts();
    let places = service.tracker.store().counts_by_place(&Filter::default(), &doubts);
    let by_light = Light::ALL.map(|light| {
        (vec![("light", light.to_string())], places.iter().map(|(_, counts)| counts.of_light(light)).sum())
    });
    registry.register("lights", "Resources by light, stale ones included", gauges(by_light));
    let stale_count =
        places.iter().filter(|(place, _)| doubts.is_stale(place)).map(|(_, counts)| counts.total()).sum();
    registry.register(
        "stale_resources",
        "Resources whose watch is lost, or whose cluster has fallen silent",
        gauge(stale_count),
    );

    let places = merge_rest(places, service.limits.max_series);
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

/// Names the worst resources, so that an alert can say what broke.
fn unwell(registry: &mut Registry, Service { tracker, limits, .. }: &Service) {
    let filter = Filter { lights: vec![Light::Offline, Light::Warning, Light::Unknown], ..Filter::default() };
    let (keys, named) =
        (tracker.rules().label_keys.clone(), tracker.list(&filter, None, limits.max_named).items);
    let (family, names) = (Family::<Vec<(String, String)>, Gauge>::default(), label_names(keys.iter()));
    for resource in &named {
        let state = resource.state();
        let own = [("name", resource.name()), ("state", &state.name), ("light", state.light.as_str())];
        let own = Dimension::ALL.into_iter().map(|by| (by.name(), by.of(&resource.place))).chain(own);
        let kept =
            names.iter().zip(keys.iter()).filter_map(|(name, key)| Some((&**name, resource.label(key)?)));
        family
            .get_or_create(
                &own.chain(kept).map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            )
            .set(1);
    }
    registry.register("unwell_resource", "Each resource that is not Online, the worst first", family);
    let unnamed = tracker.summary(&filter, &[]).whole.all.total().saturating_sub(named.len());
    registry.register(
        "unwell_unnamed",
        "The resources that are not Online, past --max-named",
        gauge(unnamed),
    );
}

/// The names that kept labels have in Prometheus, as kube-state-metrics spells them. No two are the same.
pub fn label_names<'a>(keys: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut names = Vec::new();
    for key in keys {
        let mut name = format!("label_{}", key.replace(|it: char| !it.is_ascii_alphanumeric(), "_"));
        while names.contains(&name) {
            name.push('_');
        }
        names.push(name);
    }
    names
}

fn activity(registry: &mut Registry, service: &Service) {
    let (statistics, counters) = (service.tracker.statistics(), &service.counters);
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
        gauge(statistics.outdated),
    );
    registry.register(
        "failed_snapshots",
        "Clusters whose latest push with replace was not taken whole",
        gauge(service.tracker.failed_snapshots().len()),
    );
    registry.register("max_resources", "The limit on resources held", gauge(capacity.resources));
    registry.register(
        "kept_bytes",
        "The size of the watched resources that wait on the clock",
        gauge(statistics.kept_size),
    );
    registry.register(
        "records",
        "Records pushed or watched, by what became of them",
        counters.records.clone(),
    );
    registry.register(
        "older_records",
        "Pushed records that were ignored, since a later version is held",
        counters.older.clone(),
    );
    registry.register(
        "notifications",
        "Attempts to tell a destination of an incident",
        counters.notifications.clone(),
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
    let loaded_at =
        service.rules_loaded_at.read().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64();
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

fn clusters(registry: &mut Registry, service: &Service) {
    let mut standings = clusters::standings(service);
    standings.sort_by_key(|it| (!it.stale, !it.incomplete));
    standings.truncate(service.limits.max_series);
    let label = |standing: &Standing| vec![("cluster", standing.name.clone())];
    let each =
        |value: fn(&Standing) -> bool| gauges(standings.iter().map(|it| (label(it), value(it).into())));
    registry.register(
        "cluster_stale",
        "Whether a cluster has fallen silent or does not answer",
        each(|it| it.stale),
    );
    registry.register(
        "cluster_incomplete",
        "Whether a cluster may have resources that are not held",
        each(|it| it.incomplete),
    );
    let seconds = |time: SystemTime| time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as usize;
    let times = standings.iter().filter_map(|it| Some((label(it), seconds(it.last_seen?))));
    registry.register(
        "cluster_last_seen_timestamp_seconds",
        "When a cluster was last heard of",
        gauges(times),
    );
    let is_writable = service.archive.failure().is_none();
    registry.register(
        "storage_ok",
        "Whether the latest write to the data folder worked",
        gauge(is_writable.into()),
    );
}

fn watches(registry: &mut Registry, service: &Service, healths: &[(String, Health)]) {
    let label = |cluster: &String| Vec::from_iter((healths.len() > 1).then(|| ("cluster", cluster.clone())));
    let each = |value: fn(&Health) -> usize| {
        gauges(healths.iter().map(|(cluster, health)| (label(cluster), value(health))))
    };
    let per_kind = |test: fn(&Health, &FeedHealth) -> bool| {
        gauges(healths.iter().flat_map(|(cluster, health)| {
            health.by_kind().into_iter().map(move |(KindName { group, kind }, state)| {
                (
                    [label(cluster), vec![("group", group), ("kind", kind)]].concat(),
                    test(health, state).into(),
                )
            })
        }))
    };
    registry.register(
        "cluster_up",
        "Whether the cluster has been listed and still answers",
        each(|health| (health.is_ready && health.unreachable.is_none()).into()),
    );
    registry.register(
        "watch_up",
        "Whether a kind is being followed",
        per_kind(|health, kind| !health.is_stale(kind)),
    );
    registry.register(
        "watch_gaps",
        "API groups that do not answer, and types that are not installed",
        each(|health| health.gaps().len()),
    );
    let forbidden = per_kind(|_, kind| kind.is_forbidden());
    registry.register("watch_forbidden", "Whether the cluster refuses to show a kind", forbidden);
    registry.register(
        "watch_errors",
        "Failed requests to the clusters",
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
