//! One root cause, from when it is first seen until everybody has been told of its end. The like resources of one
//! owner, such as a Deployment's Pods, are one incident.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Light;
use crate::live::store::{Moment, owner_of};
use crate::live::{Cause, Place};

/// How many of the resources that an incident affects are named.
const MAX_AFFECTED: usize = 20;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct IncidentKey {
    pub cluster: String,
    pub group: String,
    pub kind: String,
    pub namespace: String,
    /// The owner's kind and name; or with no owner, nothing and the resource's own name.
    whose: [String; 2],
}

/// Its JSON is a part of the server's data format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Incident {
    pub id: u64,
    pub key: IncidentKey,
    /// By name.
    pub members: BTreeMap<String, Member>,
    /// How many causes it had when it last had any. Not all of those are members.
    pub count: usize,
    /// Once it has lasted.
    pub notice: Option<Notice>,
    pub ended: Option<Moment>,
    /// By destination, for each that is to hear of it.
    pub told: BTreeMap<String, Option<Told>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub since: Moment,
    pub light_since: Moment,
    /// When it ceased to be a cause. It stays while it is not known to be well.
    pub left: Option<Moment>,
    pub sign: Sign,
    pub facts: Facts,
}

/// What shows that a member is a cause.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Sign {
    Verdict,
    Absence,
    /// Only other resources do, as for a Service that selects nothing.
    Relations,
    /// Nothing does: it has gone, and its owner may be about to replace it.
    Vacancy,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    pub api_version: String,
    pub state: String,
    #[serde(with = "light_name")]
    pub light: Light,
    pub message: String,
    pub labels: BTreeMap<String, String>,
    pub affects: Vec<Map<String, Value>>,
    pub total_affected: usize,
}

/// What is said of an incident. Its name, labels and start never change, and its light only gets worse, since a receiver
/// knows it by those.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    pub name: String,
    pub since: Moment,
    pub count: usize,
    pub facts: Facts,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Told {
    pub at: Moment,
    #[serde(with = "light_name")]
    pub light: Light,
    pub is_of_end: bool,
}

impl IncidentKey {
    pub fn of(cluster: &str, cause: &Cause) -> Self {
        let (id, owner) = (cause.resource.id.clone(), cause.record.as_ref().and_then(owner_of));
        let whose =
            owner.map_or([String::new(), id.name], |owner| [owner.kind, owner.name].map(String::from));
        Self { cluster: cluster.to_owned(), group: id.group, kind: id.kind, namespace: id.namespace, whose }
    }

    pub fn has_owner(&self) -> bool {
        !self.whose[0].is_empty()
    }

    pub fn place(&self) -> Place {
        let Self { cluster, group, kind, namespace, .. } = self.clone();
        Place { cluster, group, kind, namespace }
    }
}

impl Member {
    /// It takes over the times of its `forerunner`.
    pub fn of(cause: &Cause, forerunner: Option<&Member>, now: Moment) -> Self {
        let sign = match &cause.record {
            None => Sign::Absence,
            Some(record) if *record.state() == cause.state => Sign::Verdict,
            Some(_) => Sign::Relations,
        };
        let facts = Facts {
            api_version: cause.resource.api_version.clone(),
            state: cause.state.name.to_string(),
            light: cause.state.light,
            message: if cause.record.as_ref().is_some_and(|it| it.is_secret) {
                String::new()
            } else {
                cause.message.clone()
            },
            labels: cause.labels().iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
            affects: cause.affects().take(MAX_AFFECTED).map(|reference| reference.to_map()).collect(),
            total_affected: cause.affected_count(),
        };
        let since = forerunner.map_or(now, |it| it.since.min(now));
        let light_since =
            forerunner.filter(|it| it.facts.light == facts.light).map_or(now, |it| it.light_since.min(now));
        Self { since, light_since, left: None, sign, facts }
    }
}

impl Incident {
    /// Makes or renews the notice from the worst of the causes that were there by `deadline`. A worse light must have
    /// lasted as long.
    pub fn renew_notice(&mut self, deadline: Moment) {
        let is_worse = |member: &Member| {
            self.notice.as_ref().is_some_and(|notice| member.facts.light < notice.facts.light)
        };
        let has_lasted = |it: &Member| {
            // What is absent and needed still explains its dependants, so nothing else would be told.
            let is_at_fault = it.left.is_none() || it.sign == Sign::Absence;
            is_at_fault && (if is_worse(it) { it.light_since } else { it.since }) <= deadline
        };
        let lasting = self.members.iter().filter(|(_, member)| has_lasted(member));
        let Some((name, worst)) = lasting.min_by_key(|(_, member)| (member.facts.light, member.since)) else {
            return;
        };
        let (count, mut facts) = (self.count, worst.facts.clone());
        let (name, since) = match self.notice.take() {
            Some(old) if facts.light > old.facts.light => return self.notice = Some(Notice { count, ..old }),
            Some(old) => {
                facts.labels = old.facts.labels;
                (old.name, old.since)
            }
            None => (name.clone(), worst.since),
        };
        self.notice = Some(Notice { name, since, count, facts });
    }
}

mod light_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Light;

    pub fn serialize<S: Serializer>(light: &Light, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(light.as_str())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Light, D::Error> {
        Light::from_name(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a light"))
    }
}
