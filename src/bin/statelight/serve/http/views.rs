//! What the store holds, as the routes spell it.

use std::ops::Not;

use serde::Serialize;
use serde_json::{Map, Value, json};
use statelight::Light;

use crate::serve::service::Service;
use crate::serve::store::{Change, Counts, HeldCondition, Place, Record, RuleLocation, Tally};

/// A verdict as `eval -o json` prints it, with what only the server knows.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Resource<'a> {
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
    pub stale: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub outdated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous_state: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous_light: Option<&'a str>,
    #[serde(skip_serializing_if = "Not::not")]
    deleted: bool,
}

impl<'a> Resource<'a> {
    pub fn new(place: &'a Place, record: &'a Record) -> Self {
        Self {
            state: &record.state().name,
            light: record.state().light.as_str(),
            rules: record.decision.rules.as_deref(),
            rule: record.decision.rule.as_ref(),
            message: record.message(),
            since: record.since(),
            conditions: record.conditions().collect(),
            ..Self::identity(place, record)
        }
    }

    pub fn of_change(change: &'a Change) -> Self {
        let Change { place, record, previous, deleted } = change;
        let resource = match deleted {
            true => {
                Self { state: "Deleted", light: Light::Offline.as_str(), ..Self::identity(place, record) }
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

pub fn tally(tally: &Tally) -> Map<String, Value> {
    let mut sorted: Vec<_> = tally.all.iter().collect();
    sorted.sort();
    let mut states = Map::new();
    for (state, count) in sorted {
        let sum = states.entry(&*state.name).or_insert(Value::Null);
        *sum = (sum.as_u64().unwrap_or(0) + count as u64).into();
    }
    let members = [
        ("total", Some(tally.all.total().into())),
        ("states", Some(states.into())),
        ("lights", Some(lights(&tally.all))),
        ("light", tally.light().map(|light| light.as_str().into())),
        ("stale", (tally.stale.total() > 0).then(|| lights(&tally.stale))),
        ("incomplete", tally.is_incomplete.then_some(true.into())),
    ];
    members.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}

fn lights(counts: &Counts) -> Value {
    Light::ALL.into_iter().map(|light| (light.as_str(), counts.of_light(light))).collect()
}

pub fn status(service: &Service) -> Value {
    let (edition, statistics) = (service.edition(), service.store.statistics());
    let loaded_at = jiff::Timestamp::try_from(edition.loaded_at).unwrap_or_default();
    let mut status = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "resources": statistics.counts.total(),
        "maxResources": statistics.capacity.resources,
        "failedSnapshots": service.snapshots.failed(),
        "rules": {
            "generation": edition.generation,
            "loadedAt": format!("{loaded_at:.0}"),
            "outdated": statistics.outdated(edition.generation),
        },
    });
    if let Some(error) = &*service.rules_error.read() {
        status["rules"]["error"] = json!(error);
    }
    if let Some(health) = service.health.as_ref().map(|health| health.read()) {
        status["watch"] = json!({
            "cluster": health.cluster,
            "ready": health.is_ready,
            "kinds": health.kinds.len(),
            "problems": health.problems().collect::<Vec<_>>(),
            "gaps": health.gaps,
        });
        if let Some(error) = &health.unreachable {
            status["watch"]["error"] = json!(error);
        }
    }
    status
}
