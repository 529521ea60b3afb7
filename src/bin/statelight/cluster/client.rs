//! GET requests to the API server, the only kind that we send.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use http::header::{ACCEPT, RETRY_AFTER, USER_AGENT};
use http::{Request, StatusCode};
use http_body_util::BodyExt;
use kube::Client;
use kube::client::Body;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::backoff::Backoff;
use super::{ClusterOptions, Failure, connect};

pub(super) const JSON: &str = "application/json";

/// How many requests, other than watches, are under way at once.
const CONCURRENCY: usize = 8;

/// How often a request is sent while the server asks us to slow down.
const ATTEMPTS: usize = 7;

/// A page of 500 resources of etcd's largest size fits.
pub(super) const LARGEST_ANSWER: usize = 1 << 30;

#[derive(Clone)]
pub struct Cluster(Arc<Connection>);

struct Connection {
    client: Client,
    server: String,
    patience: Duration,
    turns: Semaphore,
}

impl Cluster {
    /// Reads the configuration and gets credentials. It sends nothing to the server.
    pub async fn connect(options: &ClusterOptions) -> anyhow::Result<Self> {
        let (client, server) = connect::client(options).await?;
        Ok(Self::new(client, server, options.patience()))
    }

    /// `server` is for messages. `patience` is how long it may stay silent within an answer.
    fn new(client: Client, server: String, patience: Duration) -> Self {
        Self(Arc::new(Connection { client, server, patience, turns: Semaphore::new(CONCURRENCY) }))
    }

    /// The server's address, without credentials.
    pub fn server(&self) -> &str {
        &self.0.server
    }

    pub(super) fn default_namespace(&self) -> &str {
        Some(self.0.client.default_namespace()).filter(|name| !name.is_empty()).unwrap_or("default")
    }

    /// The whole answer to a request, which is sent again while the server asks for that.
    pub(super) async fn get(&self, path: &str, accept: &str) -> Result<Vec<u8>, Failure> {
        let _turn = self.0.turns.acquire().await;
        let mut backoff = Backoff::default();
        let mut attempts = 1..ATTEMPTS;
        loop {
            let failure = match self.open(path, accept).await {
                Ok(body) => return self.read_to_end(body).await,
                Err(failure) => failure,
            };
            let is_asked = failure.is(StatusCode::TOO_MANY_REQUESTS) || failure.retry_after().is_some();
            if !is_asked || attempts.next().is_none() {
                return Err(failure);
            }
            sleep(backoff.next_delay(Some(&failure))).await;
        }
    }

    /// Sends one request, and gives the body of a successful answer unread.
    pub(super) async fn open(&self, path: &str, accept: &str) -> Result<Body, Failure> {
        let request = Request::get(path)
            .header(ACCEPT, accept)
            .header(USER_AGENT, concat!("statelight/", env!("CARGO_PKG_VERSION")))
            .body(Body::empty())
            .map_err(|error| Failure::caused_by("cannot make the request", &error))?;
        let response = self.0.client.send(request).await.map_err(|error| match error {
            kube::Error::Service(cause) if cause.is::<Failure>() => {
                *cause.downcast().expect("the type was checked")
            }
            _ => Failure::caused_by(format_args!("cannot reach the cluster at {}", self.server()), &error),
        })?;
        let (head, body) = response.into_parts();
        if head.status.is_success() {
            return Ok(body);
        }
        let retry_after = head.headers.get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let body = self.read_to_end(body).await.unwrap_or_default();
        Err(Failure::of_status(Some(head.status), retry_after, &body))
    }

    /// The next bytes of `body`, or `None` at its end.
    pub(super) async fn read(&self, body: &mut Body, patience: Duration) -> Result<Option<Bytes>, Failure> {
        let frame = timeout(patience, body.frame())
            .await
            .map_err(|_| Failure::silence_of(self.server()))?
            .transpose();
        let frame = frame.map_err(|error| {
            Failure::caused_by(format_args!("lost the connection to {}", self.server()), &error)
        })?;
        Ok(frame.map(|frame| frame.into_data().unwrap_or_default()))
    }

    async fn read_to_end(&self, mut body: Body) -> Result<Vec<u8>, Failure> {
        let mut answer = Vec::new();
        while let Some(bytes) = self.read(&mut body, self.0.patience).await? {
            if answer.len() + bytes.len() > LARGEST_ANSWER {
                return Err(Failure::new("the server's answer is larger than 1 GiB"));
            }
            answer.extend_from_slice(&bytes);
        }
        Ok(answer)
    }
}
