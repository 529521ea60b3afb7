//! The routes by which a sender tells how its cluster stands.

use std::time::{Duration, SystemTime};

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use serde_json::json;

use super::body::Upload;
use super::params::Params;
use super::refusal::Refusal;
use super::site::Shared;
use super::tokens::Rights;
use crate::live::ledger::{Beat, Ledger, Session, SyncStep};
use crate::server::heartbeat::{Echo, Heartbeat};
use crate::server::options::Limits;
use crate::server::service::Service;

/// A report is held, and names each kind once.
const MAX_HEARTBEAT: usize = 2 << 20;

pub async fn heartbeat(
    State(site): Shared,
    Extension(rights): Extension<Rights>,
    mut params: Params,
    request: Request,
) -> Result<Response, Refusal> {
    let cluster = params.cluster_to_change(&rights)?;
    let (session, step) = (params.session()?, params.step()?);
    params.finish()?;
    let service = site.service.clone();
    let upload = Upload::new(request, &Limits { max_body: MAX_HEARTBEAT, ..service.limits.clone() })?;
    let (body, _memory) = upload.buffer(&site.heartbeat_buffers).await?;
    let beat = match session {
        Some(session) => Some(read_beat(session, step, &body)?),
        None if step.is_none() => None,
        None => return Err(Refusal::bad_request("the query parameter step needs a session")),
    };
    site.heartbeats.run(move || take(&service, &cluster, beat).map(Json)).await
}

fn read_beat(session: Session, step: Option<SyncStep>, body: &[u8]) -> Result<Beat, Refusal> {
    let Heartbeat { timeout_millis, watch } = serde_json::from_slice(body)
        .map_err(|error| Refusal::bad_request(format!("the body is not a heartbeat: {error}")))?;
    Ok(Beat { session, step, timeout: Duration::from_millis(timeout_millis), report: watch })
}

fn take(service: &Service, cluster: &str, beat: Option<Beat>) -> Result<Echo, Refusal> {
    let (Service { tracker, archive, limits, .. }, now) = (service, SystemTime::now());
    let has_step = beat.as_ref().is_some_and(|beat| beat.step.is_some());
    let result = match beat {
        Some(beat) => tracker.beat(cluster, beat, now, &mut ()),
        None => tracker.hear(cluster, now),
    };
    result.map_err(|rejection| Refusal::of(cluster, &rejection))?;
    match has_step {
        true => archive.save(tracker).map_err(Refusal::unwritable)?,
        false => archive.save_if_well(tracker),
    }
    Ok(Echo {
        wants_snapshot: tracker.ledger(cluster, Ledger::wants_snapshot).unwrap_or_default(),
        stale_after_millis: limits.stale_after.and_then(|limit| limit.as_millis().try_into().ok()),
    })
}

pub async fn dismiss_gaps(
    State(site): Shared,
    Extension(rights): Extension<Rights>,
    mut params: Params,
) -> Result<Response, Refusal> {
    let cluster = params.cluster_to_change(&rights)?;
    params.finish()?;
    let service = site.service.clone();
    let work = move || {
        let Service { tracker, archive, .. } = &*service;
        if !tracker.dismiss_gaps(&cluster) {
            return Err(Refusal::new(StatusCode::NOT_FOUND, format!("there is no cluster {cluster:?}")));
        }
        archive.save(tracker).map_err(Refusal::unwritable)?;
        Ok(Json(json!({"incomplete": tracker.doubts().is_incomplete(&cluster)})))
    };
    site.writes.run(work).await
}
