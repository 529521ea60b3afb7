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
use super::connect::{self, ConnectOptions, DEFAULT_PATIENCE};
use crate::live::Failure;

pub(super) const JSON: &str = "application/json";

/// How many requests, other than watches, are under way at once.
const CONCURRENCY: usize = 8;

/// How often a request is sent while the server asks us to slow down.
const ATTEMPTS: usize = 7;

/// A page of 500 resources of etcd's largest size fits.
pub(super) const LARGEST_ANSWER: usize = 1 << 30;

/// A Kubernetes API server. Clones share its connections, and its limit of eight requests at once beside watches.
///
/// ```no_run
/// # async fn example() -> Result<(), Box<dyn std::error::Error>> {
/// let cluster = statelight::cluster::Cluster::new(kube::Client::try_default().await?);
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Cluster(Arc<Session>);

struct Session {
    client: Client,
    /// For messages.
    server: String,
    login: String,
    /// How long the server may stay silent before the head of an answer, and within its body.
    head_patience: Duration,
    body_patience: Duration,
    turns: Semaphore,
}

impl Cluster {
    /// The cluster that `client` talks to. A request fails if it brings nothing for 30 seconds.
    ///
    /// ```no_run
    /// # fn example(config: kube::Config) -> kube::Result<()> {
    /// let cluster = statelight::cluster::Cluster::new(config.try_into()?);
    /// # Ok(()) }
    /// ```
    pub fn new(client: Client) -> Self {
        Self::with_patience(
            client,
            ["the client's address".to_owned(), String::new()],
            DEFAULT_PATIENCE,
            DEFAULT_PATIENCE,
        )
    }

    /// Finds the cluster and gets credentials as kubectl does, which `kube`'s own client does not in every case. It
    /// sends nothing to the server.
    ///
    /// ```no_run
    /// # async fn example() -> Result<(), statelight::live::Failure> {
    /// let cluster = statelight::cluster::Cluster::connect(&Default::default()).await?;
    /// # Ok(()) }
    /// ```
    pub async fn connect(options: &ConnectOptions) -> Result<Self, Failure> {
        let (client, server) = connect::client(options).await.map_err(Failure::of_chain)?;
        // This client times the head itself, so that the time that a user takes to log in does not count.
        Ok(Self::with_patience(client, server, Duration::MAX, options.patience()))
    }

    fn with_patience(
        client: Client,
        [server, login]: [String; 2],
        head_patience: Duration,
        body_patience: Duration,
    ) -> Self {
        let turns = Semaphore::new(CONCURRENCY);
        Self(Arc::new(Session { client, server, login, head_patience, body_patience, turns }))
    }

    /// The server's address, without credentials.
    /// Tells one API server and user from another.
    pub(super) fn vantage(&self) -> String {
        format!("{} {}", self.0.server, self.0.login)
    }

    pub(super) fn server(&self) -> &str {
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
            let is_asked = failure.is(StatusCode::TOO_MANY_REQUESTS) || failure.retry_after.is_some();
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
        let response = timeout(self.0.head_patience, self.0.client.send(request))
            .await
            .map_err(|_| Failure::silence_of(self.server()))?
            .map_err(|error| Failure::of_client(self.server(), &error))?;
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
        while let Some(bytes) = self.read(&mut body, self.0.body_patience).await? {
            if answer.len() + bytes.len() > LARGEST_ANSWER {
                return Err(Failure::new("the server's answer is larger than 1 GiB"));
            }
            answer.extend_from_slice(&bytes);
        }
        Ok(answer)
    }
}
