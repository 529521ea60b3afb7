//! The routes that take resources.

use std::convert::Infallible;
use std::mem;

use axum::Json;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Serialize;
use serde_json::json;
use statelight::{Evaluator, Format};
use tokio::sync::mpsc;

use super::body::{Upload, too_large};
use super::params::Params;
use super::{Refusal, Shared};
use crate::output::{Output, Page};
use crate::serve::push::{self, Receipt};
use crate::serve::service::Service;
use crate::serve::snapshots::Snapshot;

const RESPONSE_CHUNK: usize = 64 << 10;

#[derive(Serialize)]
struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    receipt: Receipt,
}

pub async fn push(State(server): Shared, mut params: Params, request: Request) -> Result<Response, Refusal> {
    let cluster = params.cluster()?.unwrap_or_default();
    let replaces = params.flag("replace")?.unwrap_or(false);
    params.finish()?;
    check_not_watched(&server.service, &cluster)?;
    let snapshot = replaces.then(|| begin_snapshot(&server.service, &cluster)).transpose()?;
    let mut upload = Upload::new(request, &server.limits)?;
    let (service, limits) = (server.service.clone(), server.limits.clone());
    let work = move || {
        let format = upload.format;
        let snapshot = snapshot.map(|snapshot| (snapshot, service.store.begin_list()));
        let mut receipt = push::push(&service, &cluster, &mut upload, format, &limits);
        let refusal = upload.failure.or_else(|| receipt.is_too_large.then(|| too_large(limits.max_body)));
        let refusal = refusal.or_else(|| snapshot.as_ref().and_then(|_| doubt(&receipt)));
        if let Some((snapshot, list)) = snapshot.filter(|_| refusal.is_none()) {
            // Also on a full server, or else the next snapshot would not fit either.
            receipt.removed = Some(service.store.sweep(|place| place.cluster == cluster, list));
            if receipt.without_room == 0 {
                snapshot.complete();
            }
        }
        let refusal = refusal.or_else(|| shortfall(&receipt));
        let status = refusal.as_ref().map_or(StatusCode::OK, |refusal| refusal.status);
        (status, Json(Answer { error: refusal.map(|refusal| refusal.message), receipt }))
    };
    server.writes.run(work).await
}

pub async fn remove_all(State(server): Shared, mut params: Params) -> Result<Response, Refusal> {
    let cluster = params.cluster()?;
    params.finish()?;
    let cluster = cluster
        .ok_or(Refusal::bad_request("the query parameter cluster is needed, though it may be empty"))?;
    check_not_watched(&server.service, &cluster)?;
    let (service, snapshot) = (server.service.clone(), begin_snapshot(&server.service, &cluster)?);
    let work = move || {
        let removed = service.store.sweep(|place| place.cluster == cluster, service.store.begin_list());
        snapshot.complete();
        Json(json!({"removed": removed}))
    };
    server.writes.run(work).await
}

fn check_not_watched(service: &Service, cluster: &str) -> Result<(), Refusal> {
    if service.health.as_ref().is_some_and(|health| health.read().cluster == cluster) {
        let message =
            format!("{cluster:?} is the watched cluster, which takes no pushes; choose another name");
        return Err(Refusal::new(StatusCode::CONFLICT, message));
    }
    Ok(())
}

fn begin_snapshot(service: &Service, cluster: &str) -> Result<Snapshot, Refusal> {
    let busy = || {
        Refusal::new(StatusCode::CONFLICT, format!("another request is replacing the cluster {cluster:?}"))
    };
    service.snapshots.begin(cluster).ok_or_else(busy)
}

fn shortfall(receipt: &Receipt) -> Option<Refusal> {
    if receipt.without_room > 0 {
        let message = format!("the server is full, and left out {} of the records", receipt.without_room);
        return Some(Refusal::new(StatusCode::INSUFFICIENT_STORAGE, message));
    }
    (receipt.accepted == 0 && receipt.rejected > 0).then(|| Refusal::bad_request("every record is bad"))
}

/// Why the body may lack resources that still exist, and so must remove none.
fn doubt(receipt: &Receipt) -> Option<Refusal> {
    let cause = match (receipt.accepted + receipt.without_room, receipt.rejected - receipt.without_room) {
        (0, 0) => "the body has no resource, as when kubectl fails; DELETE removes all",
        (_, 0) if receipt.paging.incomplete().next().is_some() => {
            "a list in the body goes on in another page"
        }
        (_, 0) => return None,
        _ => "some records are bad",
    };
    Some(Refusal::bad_request(format!("nothing was removed, since {cause}")))
}

/// The body is read whole first: most clients read nothing until they have sent everything, and the
/// verdicts can be many times its size. Those go out as the client takes them.
pub async fn evaluate(State(server): Shared, params: Params, request: Request) -> Result<Response, Refusal> {
    params.finish()?;
    let upload = Upload::new(request, &server.limits)?;
    let (permit, format) = (server.writes.enter()?, upload.format);
    let (input, memory) = upload.buffer(&server.buffers).await?;
    let mut evaluator = server.service.edition().evaluator();
    evaluator.set_max_input(server.limits.max_body);
    let (sender, mut receiver) = mpsc::channel(2);
    tokio::task::spawn_blocking(move || {
        send_verdicts(evaluator, &input, format, &sender);
        drop((permit, memory, sender));
    });
    let chunks = stream::poll_fn(move |context| receiver.poll_recv(context));
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(chunks)).into_response())
}

fn send_verdicts(
    mut evaluator: Evaluator,
    input: &[u8],
    format: Format,
    sender: &mpsc::Sender<Result<Vec<u8>, Infallible>>,
) {
    let mut reader = evaluator.read_as(input, format);
    let mut page = Page::new(Output::Json);
    loop {
        let has_more = reader.next().as_ref().map(|result| page.push("request", result)).is_some();
        let is_due = !has_more || page.text.len() >= RESPONSE_CHUNK;
        if is_due && sender.blocking_send(Ok(mem::take(&mut page.text))).is_err() || !has_more {
            return;
        }
    }
}
