//! `POST /v1/evaluate`.

use std::convert::Infallible;
use std::mem;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use tokio::sync::mpsc;

use super::body::Upload;
use super::params::Params;
use super::refusal::Refusal;
use super::site::Shared;
use crate::{Error, Evaluator, Format, JsonObject, Verdict};

const RESPONSE_CHUNK: usize = 64 << 10;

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
