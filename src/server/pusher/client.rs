//! A pusher's requests to one server.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use http::StatusCode;
use http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use reqwest::{RequestBuilder, Url};
use serde::Deserialize;
use tokio::time::{Instant, sleep};

use super::Destination;
use crate::live::Failure;
use crate::live::ledger::SyncStep;
use crate::server::heartbeat::{Echo, Heartbeat};
use crate::server::outbound;
use crate::server::read_token;

const BUSY_PAUSE: Duration = Duration::from_millis(250);
const BUSY_PATIENCE: Duration = Duration::from_secs(15);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Client {
    http: reqwest::Client,
    url: Url,
    cluster: String,
    token_file: Option<PathBuf>,
    token: Option<String>,
    pusher: String,
    session: u64,
}

/// A receipt, or a refusal.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Answer {
    error: Option<String>,
    rejected: Option<u64>,
    errors: Vec<Answer>,
}

impl Client {
    pub fn new(
        destination: Destination,
        cluster: &str,
        authorities: Option<&Path>,
        pusher: String,
    ) -> anyhow::Result<Self> {
        let url = outbound::parse_url(&destination.url);
        let url = url.with_context(|| {
            format!("`{}` is not a URL that starts with http:// or https://", destination.url)
        })?;
        ensure!(
            url.username().is_empty()
                && url.password().is_none()
                && url.query().is_none()
                && url.fragment().is_none(),
            "a server's URL takes no user, query or fragment"
        );
        let token = destination.token_file.as_deref().map(read_token).transpose()?;
        let http = outbound::client(&url, authorities, REQUEST_TIMEOUT)?;
        Ok(Self {
            http,
            url,
            cluster: cluster.to_owned(),
            token_file: destination.token_file,
            token,
            pusher,
            session: 0,
        })
    }

    pub fn name(&self) -> &str {
        self.url.as_str().trim_end_matches('/')
    }

    /// A token that has changed ends a session, so this is when it is read again. A pipe can be read only once.
    pub fn begin_session(&mut self) -> Result<(), Failure> {
        self.session += 1;
        if let Some(path) = self.token_file.as_deref().filter(|path| path.is_file()) {
            self.token = Some(read_token(path).map_err(|error| Failure::new(error.to_string()))?);
        }
        Ok(())
    }

    /// Gives why the server left out some of the records, if it did.
    pub async fn push(&self, body: Vec<u8>) -> Result<Option<String>, Failure> {
        let request = self.post("resources", None).header(CONTENT_TYPE, "application/x-ndjson");
        let (status, body) = send(request.header(CONTENT_ENCODING, "zstd").body(body)).await?;
        let answer: Answer = serde_json::from_slice(&body).unwrap_or_default();
        // With these the server has read the whole body, and has noted what it lacks.
        let is_whole =
            [StatusCode::OK, StatusCode::BAD_REQUEST, StatusCode::INSUFFICIENT_STORAGE].contains(&status);
        match answer.rejected.filter(|_| is_whole) {
            Some(_) => Ok(answer.errors.into_iter().next().and_then(|first| first.error)),
            None => Err(refusal(status, &body)),
        }
    }

    pub async fn beat(&self, step: Option<SyncStep>, heartbeat: &Heartbeat) -> Result<Echo, Failure> {
        let body = serde_json::to_vec(heartbeat).expect("it has only text and numbers");
        let (status, body) =
            send(self.post("heartbeat", step).header(CONTENT_TYPE, "application/json").body(body)).await?;
        serde_json::from_slice(&body)
            .ok()
            .filter(|_| status == StatusCode::OK)
            .ok_or_else(|| refusal(status, &body))
    }

    fn post(&self, route: &str, step: Option<SyncStep>) -> RequestBuilder {
        let mut url = outbound::join(&self.url, ["v1", route]);
        url.query_pairs_mut()
            .append_pair("cluster", &self.cluster)
            .append_pair("session", &format!("{}.{}", self.pusher, self.session))
            .extend_pairs(step.map(|step| ("step", step.name())));
        self.token.iter().fold(self.http.post(url), RequestBuilder::bearer_auth)
    }
}

/// A busy server is tried again. Beginning anew would only add to its load, as when a whole fleet reconnects.
async fn send(request: RequestBuilder) -> Result<(StatusCode, Vec<u8>), Failure> {
    let began = Instant::now();
    loop {
        let answer = outbound::send(request.try_clone().expect("its body is no stream")).await?;
        if answer.0 != StatusCode::SERVICE_UNAVAILABLE || began.elapsed() > BUSY_PATIENCE {
            return Ok(answer);
        }
        sleep(BUSY_PAUSE.mul_f64(0.5 + fastrand::f64())).await;
    }
}

fn refusal(status: StatusCode, body: &[u8]) -> Failure {
    let cause = serde_json::from_slice(body).ok().and_then(|answer: Answer| answer.error);
    let message =
        format!("{status}: {}", cause.as_deref().unwrap_or("that is not the answer of a Statelight server"));
    Failure { code: Some(status.as_u16()), ..Failure::new(message) }
}
