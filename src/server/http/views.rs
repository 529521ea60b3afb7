//! What the store holds, as the routes spell it.

use std::ops::Not;

use crate::Light;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::live::store::{HeldCondition, Record, RuleLocation};
use crate::live::{Counts, Place, Resource, Totals};
use crate::server::clusters::{standings, time_text};
use crate::server::service::{Service, StateChange};
use crate::syntax::StandardState;

/// A verdict as `eval -o json` prints it, with what only the server knows.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ResourceJson<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    cluster: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    api_version: Option<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    kind: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    namespace: &'a str,
    name: &'a str,
    state: &'a str,
    light: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a RuleLocation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    since: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conditions: Vec<HeldCondition<'a>>,
    #[serde(skip_serializing_if = "Not::not")]
    stale: bool,
    #[serde(skip_serializing_if = "Not::not")]
    outdated: bool,
    #[serde(skip_serializing_if = "Not::not")]
    superseded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous_state: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous_light: Option<&'a str>,
    #[serde(skip_serializing_if = "Not::not")]
    deleted: bool,
}

impl<'a> ResourceJson<'a> {
    pub fn of_held(resource: &'a Resource) -> Self {
        Self {
            stale: resource.is_stale,
            outdated: resource.is_outdated,
            superseded: resource.is_superseded(),
            ..Self::new(&resource.place, &resource.record)
        }
    }

    fn new(place: &'a Place, record: &'a Record) -> Self {
        Self {
            state: &record.state().name,
            light: record.state().light.as_str(),
            rules: record.decision.rules.as_deref(),
            rule: record.decision.rule(),
            message: record.message(),
            since: record.since(),
            conditions: record.conditions().collect(),
            ..Self::identity(place, record)
        }
    }

    pub fn of_change(change: &'a StateChange) -> Self {
        let StateChange { place, record, previous, deleted } = change;
        let resource = match deleted {
            true => {
                let StandardState { name, light } = StandardState::DELETED;
                Self { state: name, light: light.as_str(), ..Self::identity(place, record) }
            }
            false => Self::new(place, record),
        };
        Self {
            previous_state: previous.as_ref().map(|state| &*state.name),
            previous_light: previous.as_ref().map(|state| state.light.as_str()),
            deleted: *deleted,
            ..resource
        }
    }

    fn identity(place: &'a Place, record: &'a Record) -> Self {
        let api_version = match (&*place.group, record.version()) {
            ("", version) => version.map(String::from),
            (group, version) => Some(format!("{group}/{}", version.unwrap_or_default())),
        };
        let Place { cluster, kind, namespace, .. } = place;
        Self { cluster, api_version, kind, namespace, name: record.name(), ..Self::default() }
    }
}

pub fn totals(totals: &Totals) -> Map<String, Value> {
    let mut sorted: Vec<_> = totals.all.iter().collect();
    sorted.sort();
    let mut states = Map::new();
    for (state, count) in sorted {
        let sum = states.entry(&*state.name).or_insert(Value::Null);
        *sum = (sum.as_u64().unwrap_or(0) + count as u64).into();
    }
    let members = [
        ("total", Some(totals.all.total().into())),
        ("states", Some(states.into())),
        ("lights", Some(lights(&totals.all))),
        ("light", totals.light().map(|light| light.as_str().into())),
        ("stale", (totals.stale.total() > 0).then(|| lights(&totals.stale))),
        ("incomplete", totals.is_incomplete.then_some(true.into())),
    ];
    members.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}

fn lights(counts: &Counts) -> Value {
    Light::ALL.into_iter().map(|light| (light.as_str(), counts.of_light(light))).collect()
}

pub fn status(service: &Service) -> Value {
    let statistics = service.tracker.statistics();
    let clusters = standings(service);
    let mut status = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "startedAt": time_text(service.started_at),
        "storage": {"durable": service.archive.folder.is_some()},
        "clusters": clusters,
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
