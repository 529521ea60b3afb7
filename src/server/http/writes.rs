//! The routes that take resources.

use std::convert::Infallible;
use std::mem;
use std::sync::Arc;
use std::time::SystemTime;

use crate::{Error, Evaluator, Format, JsonObject, Verdict};
use axum::Json;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde::Serialize;
use serde_json::json;
use tokio::sync::mpsc;

use super::body::{Upload, too_large};
use super::params::Params;
use super::refusal::Refusal;
use super::site::Shared;
use crate::live::{Event, Rejection, VerdictChange};
use crate::server::push::{self, Receipt};
use crate::server::service::Service;

const RESPONSE_CHUNK: usize = 64 << 10;

#[derive(Serialize)]
struct PushAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    receipt: Receipt,
}

pub async fn push(State(site): Shared, mut params: Params, request: Request) -> Result<Response, Refusal> {
    let cluster = params.cluster()?.unwrap_or_default();
    let replaces = params.flag("replace")?.unwrap_or(false);
    params.finish()?;
    site.service.tracker.check_takes_pushes(&cluster).map_err(|rejection| conflict(&cluster, &rejection))?;
    let snapshot = replaces.then(|| OpenSnapshot::begin(&site.service, &cluster)).transpose()?;
    let mut upload = Upload::new(request, &site.service.limits)?;
    let service = site.service.clone();
    let work = move || {
        let format = upload.format;
        let mut receipt = push::push(&service, &cluster, &mut upload, format);
        let refusal =
            upload.failure.or_else(|| receipt.is_too_large.then(|| too_large(service.limits.max_body)));
        let refusal = refusal.or_else(|| snapshot.as_ref().and_then(|_| doubt(&receipt)));
        receipt.removed = snapshot.filter(|_| refusal.is_none()).map(OpenSnapshot::end);
        let refusal = refusal.or_else(|| shortfall(&receipt));
        let status = refusal.as_ref().map_or(StatusCode::OK, |refusal| refusal.status);
        (status, Json(PushAnswer { error: refusal.map(|refusal| refusal.message), receipt }))
    };
    site.writes.run(work).await
}

pub async fn remove_all(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let cluster = params.cluster()?;
    params.finish()?;
    let cluster = cluster
        .ok_or(Refusal::bad_request("the query parameter cluster is needed, though it may be empty"))?;
    let snapshot = OpenSnapshot::begin(&site.service, &cluster)?;
    site.writes.run(move || Json(json!({"removed": snapshot.end()}))).await
}

/// The snapshot fails if this is dropped before its end.
struct OpenSnapshot {
    service: Arc<Service>,
    /// `None` once it has ended.
    cluster: Option<String>,
}

impl OpenSnapshot {
    fn begin(service: &Arc<Service>, cluster: &str) -> Result<Self, Refusal> {
        let result = service.tracker.apply(cluster, Event::SnapshotBegan, SystemTime::now(), &mut ());
        result.map_err(|rejection| conflict(cluster, &rejection))?;
        Ok(Self { service: service.clone(), cluster: Some(cluster.to_owned()) })
    }

    /// Gives how many resources it has removed.
    fn end(mut self) -> usize {
        self.close(Event::SnapshotEnded)
    }

    fn close(&mut self, event: Event) -> usize {
        let mut removed = 0;
        let mut observer = |change: &VerdictChange| {
            removed += 1;
            self.service.announce(change);
        };
        if let Some(cluster) = self.cluster.take() {
            let result = self.service.tracker.apply(&cluster, event, SystemTime::now(), &mut observer);
            result.expect("the end of a snapshot is never rejected");
        }
        removed
    }
}

impl Drop for OpenSnapshot {
    fn drop(&mut self) {
        self.close(Event::SnapshotFailed);
    }
}

fn conflict(cluster: &str, rejection: &Rejection) -> Refusal {
    let message = match rejection {
        Rejection::Watched => {
            format!("{cluster:?} is the watched cluster, which takes no pushes; choose another name")
        }
        _ => format!("another request is replacing the cluster {cluster:?}"),
    };
    Refusal::new(StatusCode::CONFLICT, message)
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
pub async fn evaluate(State(site): Shared, params: Params, request: Request) -> Result<Response, Refusal> {
    params.finish()?;
    let upload = Upload::new(request, &site.service.limits)?;
    let (permit, format) = (site.writes.enter()?, upload.format);
    let (input, memory) = upload.buffer(&site.buffers).await?;
    let mut evaluator = site.service.tracker.rules().evaluator();
    evaluator.set_max_input(site.service.limits.max_body);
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
    let mut lines = Vec::new();
    loop {
        let has_more = reader.next().map(|result| write_line(&result, &mut lines)).is_some();
        let is_due = !has_more || lines.len() >= RESPONSE_CHUNK;
        if is_due && sender.blocking_send(Ok(mem::take(&mut lines))).is_err() || !has_more {
            return;
        }
    }
}

fn write_line(result: &Result<Verdict<'_>, Error>, lines: &mut Vec<u8>) {
    match result {
        Ok(verdict) => verdict.write_json(lines),
        Err(error) => lines
            .extend(JsonObject::of_error(error.message(), "request", Some(error.line())).to_string().bytes()),
    }
    lines.push(b'\n');
}
