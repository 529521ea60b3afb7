//! Builds a `kube::Client` that connects wherever kubectl does.
//!
//! `Settings` are chosen from the flags, the `Kubeconfig` and the Pod. Each request then gets its
//! `Credentials`, and a connection from the `Pool`, which has the `Dialer` open new ones.

mod address;
mod authorities;
mod credentials;
mod dial;
mod gzip;
mod impersonation;
mod kubeconfig;
mod options;
mod plugin;
mod pod;
mod pool;
mod proxy;
mod settings;
pub(super) mod tls;
mod trust;

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use http::header::{ACCEPT_ENCODING, AUTHORIZATION};
use http::{HeaderMap, HeaderValue, Request, Response, StatusCode};
use kube::Client;
use kube::client::Body;
use tokio::time::timeout;

use self::address::Address;
use self::credentials::{Credentials, Identity};
use self::dial::Dialer;
pub use self::options::{ConnectOptions, DEFAULT_PATIENCE};
use self::pool::{Pool, PooledBody};
use self::settings::Settings;
use crate::live::Failure;

/// A client for requests without a body, and the server's address for messages.
/// It runs any credential plugin, and sends nothing to the server.
pub(super) async fn client(options: &ConnectOptions) -> anyhow::Result<(Client, [String; 2])> {
    let settings = Settings::choose(options)?;
    let mut headers = impersonation::headers(&settings.user)?;
    if !settings.cluster.disable_compression {
        headers.insert(ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
    }
    let transport = Arc::new(Transport {
        headers,
        pool: Pool::new(Dialer::new(&settings)?),
        credentials: Credentials::new(&settings).await?,
        server: settings.server.clone(),
        patience: options.patience(),
    });
    let service = tower::service_fn(move |request: Request<Body>| {
        let transport = transport.clone();
        async move { transport.send(request.map(|_| ())).await.map(gzip::decompress) }.boxed()
    });
    Ok((Client::new(service, settings.namespace), [settings.server.to_string(), settings.login]))
}

struct Transport {
    server: Address,
    /// Added to every request.
    headers: HeaderMap,
    credentials: Credentials,
    pool: Pool,
    /// How long to wait for the head of a response. A login does not count, since it may wait for the user.
    patience: Duration,
}

impl Transport {
    /// Sends the request once more if the server refuses the credentials and there are others to be had.
    async fn send(&self, mut request: Request<()>) -> Result<Response<PooledBody>, Failure> {
        *request.uri_mut() = self
            .server
            .join(request.uri())
            .map_err(|error| Failure::caused_by("cannot make the request", &error))?;
        request.headers_mut().extend(self.headers.clone());
        let identity = self.credentials.current().await?;
        let response = self.send_as(&identity, request.clone()).await?;
        if response.status() != StatusCode::UNAUTHORIZED {
            return Ok(response);
        }
        let renewed = self.credentials.instead_of(&identity).await?;
        if renewed == identity {
            return Ok(response);
        }
        drop(response);
        self.send_as(&renewed, request).await
    }

    async fn send_as(
        &self,
        identity: &Identity,
        mut request: Request<()>,
    ) -> Result<Response<PooledBody>, Failure> {
        request.headers_mut().extend(identity.authorization.clone().map(|value| (AUTHORIZATION, value)));
        let response = timeout(self.patience, self.pool.send(request, identity.certificate.as_ref())).await;
        response.map_err(|_| Failure::silence_of(&self.server))?
    }
}
