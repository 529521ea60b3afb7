//! GET requests to the API server, the only kind that we send.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use http::header::{ACCEPT, RETRY_AFTER, USER_AGENT};
use http::{Request, StatusCode};
use http_body_util::BodyExt;
use kube::client::{AuthError, Body};
use kube::{Client, Config};
use tokio::sync::{Mutex, Semaphore};
use tokio::time::{sleep, timeout};

use super::backoff::Backoff;
use super::{ClusterOptions, Failure};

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
    config: Config,
    client: Mutex<Client>,
    server: String,
    patience: Duration,
    turns: Semaphore,
}

impl Cluster {
    /// Reads the configuration and gets credentials. It sends nothing to the server.
    pub async fn connect(options: &ClusterOptions) -> anyhow::Result<Self> {
        let config = options.load().await?;
        let url = &config.cluster_url;
        let address = url.authority().and_then(|authority| authority.as_str().rsplit('@').next());
        Ok(Self(Arc::new(Connection {
            server: format!("{}://{}", url.scheme_str().unwrap_or("https"), address.unwrap_or_default()),
            client: Mutex::new(new_client(config.clone()).await?),
            patience: Some(options.request_timeout).filter(|limit| !limit.is_zero()).unwrap_or(Duration::MAX),
            turns: Semaphore::new(CONCURRENCY),
            config,
        })))
    }

    /// The server's address, without credentials.
    pub fn server(&self) -> &str {
        &self.0.server
    }

    pub(super) fn default_namespace(&self) -> &str {
        Some(&*self.0.config.default_namespace).filter(|name| !name.is_empty()).unwrap_or("default")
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
        let client = self.client().await?;
        let response = timeout(self.0.patience, client.send(request)).await.map_err(|_| self.silence())?;
        let response = response.map_err(|error| match error {
            kube::Error::Auth(_) => unusable_credentials(&error),
            kube::Error::Service(cause) if cause.is::<AuthError>() => {
                unusable_credentials(&kube::Error::Auth(*cause.downcast().expect("the type was checked")))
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
        let frame = timeout(patience, body.frame()).await.map_err(|_| self.silence())?.transpose();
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

    /// kube renews tokens itself, but a client certificate from a credential plugin needs a new client.
    async fn client(&self) -> Result<Client, Failure> {
        let mut client = self.0.client.lock().await;
        if client
            .valid_until()
            .is_some_and(|expiry| expiry <= std::time::SystemTime::now().try_into().unwrap_or(expiry))
        {
            *client = new_client(self.0.config.clone()).await?;
        }
        Ok(client.clone())
    }

    fn silence(&self) -> Failure {
        Failure::new(format!("the cluster at {} did not answer in time", self.server()))
    }
}

/// On a thread of its own, because it waits for any credential plugin.
async fn new_client(config: Config) -> Result<Client, Failure> {
    match tokio::task::spawn_blocking(|| Client::try_from(config)).await {
        Ok(Ok(client)) => Ok(client),
        Ok(Err(error)) => Err(unusable_credentials(&error)),
        Err(error) => Err(Failure::caused_by("cannot use the credentials", &error)),
    }
}

fn unusable_credentials(error: &kube::Error) -> Failure {
    Failure::new(match error {
        // kube's own text has the plugin's environment and output, where there may be secrets.
        kube::Error::Auth(AuthError::AuthExecRun { out, .. }) => {
            let said = String::from_utf8_lossy(&out.stderr);
            format!("the credential plugin failed ({}): {}", out.status, said.trim())
                .trim_end_matches([':', ' '])
                .to_owned()
        }
        kube::Error::Auth(AuthError::AuthExecParse(_)) => {
            "the credential plugin printed no ExecCredential".to_owned()
        }
        other => format!("cannot use the credentials: {other}"),
    })
}
