//! What the store holds, as the routes spell it.

use std::borrow::Cow;
use std::ops::Not;

use crate::Light;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::live::store::{HeldCondition, Labels, Moment, Record, RuleLocation, Stay};
use crate::live::{Counts, Place, Resource, State, Totals};
use crate::server::moment_text;
use crate::server::service::StateChange;
use crate::syntax::StandardState;

/// A verdict as `eval -o json` prints it, with what only the server knows.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ResourceJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Moment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<String>,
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
    since: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Labels::is_empty")]
    labels: Labels,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    lasted_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Not::not")]
    ongoing: bool,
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
            since: Some(record.since().map_or_else(|| moment_text(record.began).into(), Cow::from)),
            conditions: record.conditions().collect(),
            ..Self::identity(place, record.name(), record.version(), &record.labels)
        }
    }

    pub fn of_change(change: &'a StateChange) -> Self {
        let StateChange { moment, place, record, previous, deleted } = change;
        let resource = match deleted {
            true => Self::identity(place, record.name(), record.version(), &record.labels),
            false => Self::new(place, record),
        };
        resource.into_change(*moment, Some(record.counted_state()).filter(|_| !deleted), previous.as_ref())
    }

    /// The change that began it.
    pub fn of_stay(stay: &'a Stay) -> Self {
        let resource = Self::identity(&stay.place, &stay.name, stay.version.as_deref(), &stay.labels);
        Self {
            message: stay.message.as_deref(),
            ..resource.into_change(stay.began, stay.state.as_ref(), stay.previous.as_ref())
        }
    }

    /// The same with how long it has lasted by `now`.
    pub fn of_stay_until(stay: &'a Stay, now: Moment) -> Self {
        let lasted =
            stay.state.as_ref().map(|_| seconds(stay.ended.unwrap_or(now).saturating_sub(stay.began).into()));
        Self { lasted_seconds: lasted, ongoing: stay.ended.is_none(), ..Self::of_stay(stay) }
    }

    /// With no `state`, it is a deletion.
    fn into_change(self, moment: Moment, state: Option<&'a State>, previous: Option<&'a State>) -> Self {
        let deleted = (StandardState::DELETED.name, StandardState::DELETED.light);
        let (name, light) = state.map_or(deleted, |state| (&*state.name, state.light));
        Self {
            id: Some(moment),
            time: Some(moment_text(moment)),
            state: name,
            light: light.as_str(),
            previous_state: previous.map(|state| &*state.name),
            previous_light: previous.map(|state| state.light.as_str()),
            deleted: state.is_none(),
            ..self
        }
    }

    fn identity(place: &'a Place, name: &'a str, version: Option<&str>, labels: &Labels) -> Self {
        let api_version = match (&*place.group, version) {
            ("", version) => version.map(String::from),
            (group, version) => Some(format!("{group}/{}", version.unwrap_or_default())),
        };
        let Place { cluster, kind, namespace, .. } = place;
        Self { cluster, api_version, kind, namespace, name, labels: labels.clone(), ..Self::default() }
    }
}

/// To the millisecond.
pub fn seconds(microseconds: u128) -> f64 {
    (microseconds / 1000) as f64 / 1000.0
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
