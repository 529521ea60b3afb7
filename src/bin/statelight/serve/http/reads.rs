//! The routes that ask what is held.

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::prometheus_text::CONTENT_TYPE;
use serde::Serialize;
use serde_json::{Map, Value};

use super::params::{self, Params};
use super::views::{self, Resource};
use super::{Refusal, Shared};
use crate::serve::metrics;

#[derive(Serialize)]
struct List<'a> {
    items: Vec<Resource<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<String>,
}

pub async fn resources(State(server): Shared, mut params: Params) -> Result<Response, Refusal> {
    let mut filter = params.filter(&server.service)?;
    filter.stale = params.flag("stale")?;
    let (limit, after) = (params.limit(100, 1000)?, params.position()?);
    params.finish()?;
    let service = server.service.clone();
    let list = move || {
        let (stale, generation) = (service.stale_kinds(), service.edition().generation);
        let page = service.store.list(&filter, &stale, after.as_ref(), limit);
        let items = page.items.iter().map(|(place, record)| {
            let mut resource = Resource::new(place, record);
            resource.stale = stale.cover(place);
            resource.outdated = record.decision.generation < generation;
            resource
        });
        Json(List { items: items.collect(), next: page.next.as_ref().map(params::cursor) }).into_response()
    };
    server.reads.run(list).await
}

pub async fn summary(State(server): Shared, mut params: Params) -> Result<Response, Refusal> {
    let mut filter = params.coarse_filter(&server.service)?;
    filter.stale = params.flag("stale")?;
    let (by, limit) = (params.dimensions()?, params.limit(10_000, 100_000)?);
    params.finish()?;
    let service = server.service.clone();
    let summarize = move || {
        let summary = service.store.summary(&filter, &service.stale_kinds(), &service.unseen(), &by);
        let mut json = views::tally(&summary.whole);
        if !by.is_empty() {
            let groups = summary.groups.iter().take(limit).map(|(values, tally)| {
                let key =
                    by.iter().zip(values).map(|(by, value)| (by.name().to_owned(), value.as_str().into()));
                key.chain(views::tally(tally)).collect::<Map<_, _>>()
            });
            json.insert("groups".to_owned(), groups.collect());
            json.insert("totalGroups".to_owned(), summary.groups.len().into());
        }
        Json(json)
    };
    server.reads.run(summarize).await
}

pub async fn status(State(server): Shared, params: Params) -> Result<Json<Value>, Refusal> {
    params.finish()?;
    Ok(Json(views::status(&server.service)))
}

pub async fn metrics(State(server): Shared) -> Result<Response, Refusal> {
    let (service, max_series) = (server.service.clone(), server.limits.max_series);
    server
        .reads
        .run(move || ([(header::CONTENT_TYPE, CONTENT_TYPE)], metrics::render(&service, max_series)))
        .await
}

/// A lost watch leaves the server ready: the dashboard has to be reachable to show it.
pub async fn readiness(State(server): Shared) -> Result<&'static str, Refusal> {
    match server.service.health.as_ref().is_none_or(|health| health.read().is_ready) {
        true => Ok("ok\n"),
        false => Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "the cluster has not been listed yet")),
    }
}
