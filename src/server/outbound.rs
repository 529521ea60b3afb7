//! The requests that a pusher and a notifier send.

use std::path::Path;
use std::time::Duration;

use http::StatusCode;
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, Url};

use super::http::is_local;
use crate::cluster::client_config;
use crate::live::Failure;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// No more of an answer is read.
const MAX_ANSWER: usize = 4 << 20;

pub fn parse_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

pub fn is_on_loopback(url: &Url) -> bool {
    url.host_str().is_some_and(is_local)
}

/// Adds to the URL's path, which may end in a slash or not.
pub fn join<const N: usize>(url: &Url, segments: [&str; N]) -> Url {
    let mut url = url.clone();
    url.path_segments_mut().expect("an HTTP URL has a path").pop_if_empty().extend(segments);
    url
}

pub fn client(url: &Url, authorities: Option<&Path>, timeout: Duration) -> anyhow::Result<Client> {
    // A redirect could lead the data anywhere, and a proxy has no business with what is for this machine.
    let builder = Client::builder().redirect(Policy::none());
    let builder = if is_on_loopback(url) { builder.no_proxy() } else { builder };
    Ok(builder
        .tls_backend_preconfigured(client_config(authorities, url.scheme() == "https")?)
        .user_agent(concat!("statelight/", env!("CARGO_PKG_VERSION")))
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(timeout)
        .build()?)
}

/// A failure leaves out the URL, which may hold a secret.
pub async fn send(request: RequestBuilder) -> Result<(StatusCode, Vec<u8>), Failure> {
    let failure = |error: reqwest::Error| {
        Failure::new(anyhow::Error::new(error.without_url()).root_cause().to_string())
    };
    let (mut response, mut body) = (request.send().await.map_err(failure)?, Vec::new());
    while body.len() < MAX_ANSWER
        && let Some(chunk) = response.chunk().await.map_err(failure)?
    {
        body.extend_from_slice(&chunk);
    }
    Ok((response.status(), body))
}
