//! What a webhook and an Alertmanager are sent.

use serde_json::{Map, Value, json};

use super::incident::{Incident, Notice};
use crate::Light;
use crate::live::store::Moment;
use crate::server::metrics::label_names;
use crate::server::moment_text;

/// An alert that is not sent again within this time ends by itself. It is long, so that a restart does not end it.
const ALERT_LIFE: Moment = 60 * 60 * 1_000_000;

pub fn webhook(incident: &Incident, notice: &Notice, is_of_end: bool) -> Map<String, Value> {
    let (key, facts) = (&incident.key, &notice.facts);
    let json = json!({
        "id": incident.id,
        "status": if is_of_end { "resolved" } else { "firing" },
        "cluster": key.cluster,
        "apiVersion": facts.api_version,
        "kind": key.kind,
        "namespace": key.namespace,
        "name": notice.name,
        "count": notice.count,
        "state": facts.state,
        "light": facts.light.as_str(),
        "message": facts.message,
        "labels": (!facts.labels.is_empty()).then_some(&facts.labels),
        "since": moment_text(notice.since),
        "until": incident.ended.filter(|_| is_of_end).map(moment_text),
        "affects": facts.affects,
        "totalAffected": facts.total_affected,
    });
    let Value::Object(members) = json else { unreachable!("it is written as an object") };
    members.into_iter().filter(|(_, value)| !value.is_null() && value != "").collect()
}

/// For `POST /api/v2/alerts`. Its labels say which alert it is, so one with another `light` is another.
pub fn alert(
    incident: &Incident,
    notice: &Notice,
    light: Light,
    (ended, now): (Option<Moment>, Moment),
) -> Value {
    let (key, facts) = (&incident.key, &notice.facts);
    let severity = if light == Light::Offline { "critical" } else { "warning" };
    let own = [
        ("alertname", "StatelightRootCause"),
        ("severity", severity),
        ("light", light.as_str()),
        ("cluster", &key.cluster),
        ("group", &key.group),
        ("kind", &key.kind),
        ("namespace", &key.namespace),
        ("name", &notice.name),
    ];
    let kept = label_names(facts.labels.keys()).into_iter().zip(facts.labels.values().map(String::as_str));
    let labels = own.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(kept);
    let path = Vec::from_iter(
        [&*key.namespace, &key.kind, &notice.name].into_iter().filter(|part| !part.is_empty()),
    );
    json!({
        "labels": Value::from_iter(labels.filter(|(_, value)| !value.is_empty())),
        "annotations": {
            "summary": format!("{} is {}", path.join("/"), facts.state),
            "description": facts.message,
            "count": notice.count.to_string(),
            "affected": facts.total_affected.to_string(),
        },
        "startsAt": moment_text(notice.since),
        "endsAt": moment_text(ended.unwrap_or(now + ALERT_LIFE)),
    })
}
