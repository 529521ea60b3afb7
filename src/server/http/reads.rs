//! The routes that ask what is held.

use std::sync::atomic::Ordering;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::prometheus_text::CONTENT_TYPE;
use serde::Serialize;
use serde_json::{Map, Value};

use super::params::{self, Params};
use super::refusal::Refusal;
use super::site::Shared;
use super::status;
use super::views::{self, ResourceJson};
use crate::server::metrics;

#[derive(Serialize)]
struct PageJson<'a> {
    items: Vec<ResourceJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<String>,
}

pub async fn resources(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let mut filter = params.filter(&site.service)?;
    filter.stale = params.flag("stale")?;
    let (limit, after) = (params.limit(100, 1000)?, params.position()?);
    params.finish()?;
    let service = site.service.clone();
    let list = move || {
        let page = service.tracker.list(&filter, after.as_ref(), limit);
        let items = page.items.iter().map(ResourceJson::of_held);
        Json(PageJson { items: items.collect(), next: page.next.as_ref().map(params::cursor) })
            .into_response()
    };
    site.reads.run(list).await
}

pub async fn summary(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let mut filter = params.coarse_filter(&site.service)?;
    filter.stale = params.flag("stale")?;
    let ((by, names), limit) = (params.dimensions(&site.service)?, params.limit(10_000, 100_000)?);
    params.finish()?;
    let service = site.service.clone();
    let summarize = move || {
        let summary = service.tracker.summary(&filter, &by);
        let mut json = views::totals(&summary.whole);
        if !by.is_empty() {
            let groups = summary.groups.iter().take(limit).map(|(values, totals)| {
                let key = names.iter().zip(values).map(|(name, value)| (name.clone(), value.as_str().into()));
                key.chain(views::totals(totals)).collect::<Map<_, _>>()
            });
            json.insert("groups".to_owned(), groups.collect());
            json.insert("totalGroups".to_owned(), summary.groups.len().into());
        }
        Json(json)
    };
    site.reads.run(summarize).await
}

pub async fn status(State(site): Shared, params: Params) -> Result<Json<Value>, Refusal> {
    params.finish()?;
    tokio::task::spawn_blocking(move || Json(status::status(&site))).await.map_err(Refusal::of_panic)
}

pub async fn metrics(State(site): Shared) -> Result<Response, Refusal> {
    let service = site.service.clone();
    site.reads.run(move || ([(header::CONTENT_TYPE, CONTENT_TYPE)], metrics::render(&service))).await
}

/// A lost watch leaves the server ready: the dashboard has to be reachable to show it. For the same reason, one
/// cluster that has never answered does not hold back the others.
pub async fn readiness(State(site): Shared) -> Result<&'static str, Refusal> {
    let healths = site.service.healths();
    let is_settled = healths.iter().all(|(_, health)| health.is_ready || health.unreachable.is_some());
    let is_ready = healths.is_empty() || is_settled && healths.iter().any(|(_, health)| health.is_ready);
    match site.was_ready.fetch_or(is_ready && !healths.is_empty(), Ordering::Relaxed) || is_ready {
        true => Ok("ok\n"),
        false => Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "the cluster has not been listed yet")),
    }
}
