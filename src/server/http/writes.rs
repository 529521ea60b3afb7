//! The routes that change a cluster's resources.

use axum::extract::{Request, State};
use axum::response::Response;
use axum::{Extension, Json};
use serde_json::json;

use super::body::Upload;
use super::delivery::Delivery;
use super::params::Params;
use super::refusal::Refusal;
use super::site::{Shared, Site};
use super::tokens::Rights;
use crate::live::Sender;
use crate::server::service::Service;

pub async fn push(
    State(site): Shared,
    Extension(rights): Extension<Rights>,
    mut params: Params,
    request: Request,
) -> Result<Response, Refusal> {
    let cluster = params.cluster()?.unwrap_or_default();
    rights.check_change(&cluster)?;
    let mut delivery = Delivery::new(&site.service, cluster);
    let prepare = || {
        let (replaces, session) = (params.flag("replace")?.unwrap_or(false), params.session()?);
        params.finish()?;
        match session {
            Some(_) if replaces => {
                return Err(Refusal::bad_request("a pusher's session takes no replace=true"));
            }
            Some(session) => delivery.sender = Sender::Pusher(session),
            None if replaces => delivery.begin_snapshot()?,
            None => {}
        }
        site.service
            .tracker
            .check_takes_pushes(&delivery.cluster)
            .map_err(|it| Refusal::of(&delivery.cluster, &it))?;
        Ok((Upload::new(request, &site.service.limits)?, site.writes.enter()?))
    };
    match prepare() {
        Ok((upload, permit)) => site.writes.run_with(permit, move || delivery.take(upload)).await,
        Err(refusal) => Err(delivery.refuse_aside(refusal).await),
    }
}

/// Answers a push on a connection that is not welcome.
pub async fn turn_away(site: &Site, mut params: Params, request: Request, refusal: Refusal) -> Refusal {
    let mut delivery = move || {
        let cluster = params.cluster()?.unwrap_or_default();
        site.access.check_origin(&request)?;
        site.access.rights(request.headers())?.check_change(&cluster)?;
        let sender = params.session()?.map_or(Sender::Lone, Sender::Pusher);
        let mut delivery = Delivery::new(&site.service, cluster);
        delivery.sender = sender;
        Ok::<_, Refusal>(delivery)
    };
    match delivery() {
        Ok(delivery) => delivery.refuse_aside(refusal).await,
        Err(_) => refusal,
    }
}

pub async fn remove_all(
    State(site): Shared,
    Extension(rights): Extension<Rights>,
    mut params: Params,
) -> Result<Response, Refusal> {
    let cluster = params.cluster_to_change(&rights)?;
    params.finish()?;
    let service = site.service.clone();
    let work = move || {
        let mut delivery = Delivery::of_nothing(&service, cluster);
        delivery.begin_snapshot()?;
        let removed = delivery.end_snapshot()?.removed;
        let Service { tracker, archive, .. } = &*delivery.service;
        tracker.forget_if_empty(&delivery.cluster);
        archive.save(tracker).map_err(Refusal::unwritable)?;
        Ok::<_, Refusal>(Json(json!({"removed": removed})))
    };
    site.writes.run(work).await
}
