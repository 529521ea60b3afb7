//! The routes that ask what has happened.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};

use super::params::Params;
use super::refusal::Refusal;
use super::site::Shared;
use super::views::{ResourceJson, seconds};
use crate::Light;
use crate::live::store::{HistoryQuery, Moment};
use crate::server::archive::history::Availability;
use crate::server::moment_text;

const DAY: Moment = 24 * 60 * 60 * 1_000_000;

#[derive(Serialize)]
struct PageJson<'a> {
    items: Vec<ResourceJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<String>,
    since: String,
}

pub async fn changes(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let service = site.service.clone();
    let (filter, [since, until]) = (params.filter(&service)?, params.period(service.tracker.now())?);
    let (limit, cursor) = (params.limit(100, 1000)?, params.change_cursor()?);
    params.finish()?;
    let work = move || {
        let period = since.unwrap_or(0)..until.into_iter().chain(cursor).min().unwrap_or(Moment::MAX);
        let query = HistoryQuery { filter: &filter, period, is_replay: false, limit: limit + 1 };
        let (stays, horizon) = service.archive.changes(&service.tracker, query).map_err(unreadable)?;
        let next = (stays.len() > limit).then(|| stays[limit - 1].began.to_string());
        let now = service.tracker.now();
        let items = stays.iter().take(limit).map(|stay| ResourceJson::of_stay_until(stay, now)).collect();
        Ok::<_, Refusal>(Json(PageJson { items, next, since: moment_text(horizon) }).into_response())
    };
    site.reads.run(work).await
}

pub async fn availability(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let (service, mut filter) = (site.service.clone(), params.scope_filter(&site.service)?);
    filter.name = params.one("name")?;
    let now = service.tracker.now();
    let [since, until] = params.period(now)?;
    params.finish()?;
    let until = until.map_or(now, |until| until.min(now));
    let since = since.map_or(until.saturating_sub(DAY), |since| since.min(until));
    let work = move || {
        service.lookout.lock().look(&service);
        let Availability { worst, absent, each } =
            service.archive.availability(&service.tracker, &filter, since..until).map_err(unreadable)?;
        let mut json = json!({"since": moment_text(since), "until": moment_text(until), "absentSeconds": seconds(absent.into())});
        for (times, share, lights) in [
            ("seconds", "availability", worst.map(u128::from)),
            ("resourceSeconds", "resourceAvailability", each),
        ] {
            json[times] =
                Value::from_iter(Light::ALL.map(|light| (light.as_str(), seconds(lights[light as usize]))));
            if let total @ 1.. = lights.iter().sum::<u128>() {
                json[share] = (lights[Light::Online as usize] as f64 / total as f64).into();
            }
        }
        Ok::<_, Refusal>(Json(json))
    };
    site.reads.run(work).await
}

pub async fn notifications(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let (limit, notifier) = (params.limit(100, 1000)?, site.notifier.clone());
    params.finish()?;
    site.reads.run(move || Json(json!({"items": notifier.list(limit)}))).await
}

/// An answer with the latest changes missing could be too good.
pub fn unreadable(error: anyhow::Error) -> Refusal {
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, format!("history cannot be read: {error}"))
}
