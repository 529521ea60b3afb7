//! Request bodies, bounded in size and in time.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::Format;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use http_body_util::BodyExt;
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::refusal::Refusal;
use crate::server::options::Limits;

/// Each byte earns its sender the time that it takes at this many a second, so a trickle runs out.
const MIN_RATE: f64 = 1024.0;

pub struct Upload {
    pub format: Format,
    /// Why reading ended early.
    pub failure: Option<Refusal>,
    body: Body,
    runtime: Handle,
    unread: Bytes,
    received: usize,
    max_body: usize,
    timeout: Duration,
    /// How much longer the client may keep the server waiting.
    patience: Duration,
}

impl Upload {
    pub fn new(request: Request, limits: &Limits) -> Result<Self, Refusal> {
        let (parts, body) = request.into_parts();
        let text = |name| {
            parts.headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).to_lowercase())
        };
        // The reader knows gzip and zstd by their first bytes.
        if text(header::CONTENT_ENCODING).is_some_and(|name| !["identity", "gzip", "zstd"].contains(&&*name))
        {
            let message = "the body may be compressed only with gzip or zstd";
            return Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, message));
        }
        if body.size_hint().lower() > limits.max_body as u64 {
            return Err(too_large(limits.max_body));
        }
        let is_yaml = text(header::CONTENT_TYPE).is_some_and(|media_type| media_type.contains("yaml"));
        Ok(Self {
            format: if is_yaml { Format::Yaml } else { Format::Detect },
            failure: None,
            body,
            runtime: Handle::current(),
            unread: Bytes::new(),
            received: 0,
            max_body: limits.max_body,
            timeout: limits.client_timeout,
            patience: limits.client_timeout,
        })
    }

    /// The whole body, with its share of `memory`, which counts KiB.
    pub async fn buffer(
        mut self,
        memory: &Arc<Semaphore>,
    ) -> Result<(Vec<u8>, OwnedSemaphorePermit), Refusal> {
        let take = |kibibytes: usize| {
            memory.clone().try_acquire_many_owned(kibibytes as u32).map_err(|_| {
                let message = "the bodies that the server holds whole are at their limit (twice --max-body, to evaluate)";
                Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message)
            })
        };
        let (mut bytes, mut share) = (Vec::new(), take(0)?);
        while let Some(chunk) = self.next_chunk().await? {
            share.merge(take((bytes.len() + chunk.len()).div_ceil(1024) - share.num_permits())?);
            bytes.extend_from_slice(&chunk);
        }
        Ok((bytes, share))
    }

    async fn next_chunk(&mut self) -> Result<Option<Bytes>, Refusal> {
        let Some(room) = self.max_body.checked_sub(self.received) else {
            return Err(too_large(self.max_body));
        };
        let start = Instant::now();
        let Ok(frame) = tokio::time::timeout(self.patience, self.body.frame()).await else {
            return Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "the body is too slow (--client-timeout)"));
        };
        let frame =
            frame.transpose().map_err(|_| Refusal::bad_request("the body is cut short or badly framed"))?;
        let Some(chunk) = frame.map(|frame| frame.into_data().unwrap_or_default()) else { return Ok(None) };
        let earned = Duration::from_secs_f64(chunk.len() as f64 / MIN_RATE);
        self.patience = self.timeout.min(self.patience.saturating_sub(start.elapsed()) + earned);
        self.received += chunk.len();
        Ok(Some(chunk.slice(..chunk.len().min(room))))
    }
}

/// For a thread that may block. A body that ends early is an error, never an end.
impl Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() {
            if let Some(failure) = &self.failure {
                return Err(io::Error::other(failure.message.clone()));
            }
            match self.runtime.clone().block_on(self.next_chunk()) {
                Ok(Some(chunk)) => self.unread = chunk,
                Ok(None) => return Ok(0),
                Err(failure) => self.failure = Some(failure),
            }
        }
        let part = self.unread.split_to(buffer.len().min(self.unread.len()));
        buffer[..part.len()].copy_from_slice(&part);
        Ok(part.len())
    }
}

pub fn too_large(limit: usize) -> Refusal {
    let message = format!("the body is larger than the limit of {limit} bytes (--max-body)");
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
}
