//! Opens a byte stream to the server: TCP, then any proxy's tunnel, then TLS.

use std::error::Error;
use std::future::ready;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, TryFutureExt};
use http::header::{HOST, PROXY_AUTHORIZATION};
use http::{HeaderValue, Request, Uri};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tower::{BoxError, ServiceExt, service_fn};

use super::address::Address;
use super::credentials::basic;
use super::proxy;
use super::settings::Settings;
use super::tls::{ClientCertificate, Tls};
use crate::live::Failure;

/// HTTP/1.1 has no pings, so TCP probes a connection that has been silent this long, every so often, so many times.
const PROBE_AFTER: Duration = Duration::from_secs(5);
const PROBE_EVERY: Duration = Duration::from_secs(3);
const PROBES: u32 = 3;

/// For all of a host's addresses together, so that one that is dead leaves time for the next.
const TCP_TIMEOUT: Duration = Duration::from_secs(20);

const HTTP1: &[u8] = b"http/1.1";
const HTTP2: &[u8] = b"h2";

pub trait Duplex: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Duplex for T {}

pub type Stream = Box<dyn Duplex>;

pub enum Protocol {
    Http1,
    Http2,
}

pub struct Dialer {
    server: Address,
    proxy: Option<Address>,
    /// There if the server or the proxy needs it. As in kubectl, both are checked in the same way.
    tls: Option<Tls>,
}

impl Dialer {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let proxy = proxy::choose(settings)?;
        let needs_tls = settings.server.is_tls() || proxy.as_ref().is_some_and(Address::is_tls);
        let tls = needs_tls.then(|| Tls::new(&settings.cluster)).transpose()?;
        Ok(Self { server: settings.server.clone(), proxy, tls })
    }

    pub async fn dial(
        &self,
        certificate: Option<&ClientCertificate>,
    ) -> Result<(Stream, Protocol), BoxError> {
        let stream = match &self.proxy {
            None => tcp(&self.server).await?,
            Some(proxy) => {
                let (stream, _) = self.secure(tcp(proxy).await?, proxy, &[HTTP1], certificate).await?;
                if self.forwarder().is_some() { stream } else { tunnel(stream, proxy, &self.server).await? }
            }
        };
        self.secure(stream, &self.server, &[HTTP2, HTTP1], certificate).await
    }

    /// HTTP/1.1 has the host in a header, and the full URL only for a proxy that forwards the request.
    pub fn adapt_to_http1<B>(&self, request: &mut Request<B>) {
        let host = HeaderValue::from_str(self.server.authority.as_str()).expect("a URL's host fits a header");
        request.headers_mut().insert(HOST, host);
        match self.forwarder() {
            Some(proxy) => {
                let login = proxy.login.as_ref().map(|(name, password)| basic(name, password));
                request.headers_mut().extend(login.map(|value| (PROXY_AUTHORIZATION, value)));
            }
            None => {
                *request.uri_mut() =
                    request.uri().path_and_query().cloned().map(Uri::from).unwrap_or_default()
            }
        }
    }

    pub fn failure(&self, error: &(dyn Error + 'static)) -> Failure {
        let route =
            self.proxy.as_ref().map(|proxy| format!(" through the proxy {proxy}")).unwrap_or_default();
        Failure::caused_by(format_args!("cannot reach the cluster at {}{route}", self.server), error)
    }

    /// An HTTP proxy takes plain requests as they are, and often allows no tunnel for them.
    fn forwarder(&self) -> Option<&Address> {
        self.proxy.as_ref().filter(|proxy| !self.server.is_tls() && !is_socks(proxy))
    }

    /// Adds TLS if `peer` has that scheme.
    async fn secure(
        &self,
        stream: Stream,
        peer: &Address,
        protocols: &[&[u8]],
        certificate: Option<&ClientCertificate>,
    ) -> Result<(Stream, Protocol), BoxError> {
        let Some(tls) = self.tls.as_ref().filter(|_| peer.is_tls()) else {
            return Ok((stream, Protocol::Http1));
        };
        let stream = tls.secure(stream, peer.host(), protocols, certificate).await?;
        let is_http2 = stream.get_ref().1.alpn_protocol() == Some(HTTP2);
        Ok((Box::new(stream), if is_http2 { Protocol::Http2 } else { Protocol::Http1 }))
    }
}

async fn tcp(peer: &Address) -> Result<Stream, BoxError> {
    let mut connector = HttpConnector::new();
    connector.enforce_http(false);
    connector.set_nodelay(true);
    connector.set_connect_timeout(Some(TCP_TIMEOUT));
    connector.set_keepalive(Some(PROBE_AFTER));
    connector.set_keepalive_interval(Some(PROBE_EVERY));
    connector.set_keepalive_retries(Some(PROBES));
    Ok(Box::new(connector.oneshot(peer.origin()).await?.into_inner()))
}

/// Has the proxy at the other end of `stream` connect it to the server.
fn tunnel(stream: Stream, proxy: &Address, server: &Address) -> BoxFuture<'static, Result<Stream, BoxError>> {
    let mut stream = Some(TokioIo::new(stream));
    let connector = service_fn(move |_: Uri| ready(stream.take().ok_or("the stream is already in use")));
    if is_socks(proxy) {
        let mut socks = SocksV5::new(proxy.origin(), connector);
        if let Some((name, password)) = proxy.login.clone() {
            socks = socks.with_auth(name, password);
        }
        socks
            .oneshot(server.origin())
            .map_ok(TokioIo::into_inner)
            .map_err(|error| error.to_string().into())
            .boxed()
    } else {
        let mut http = Tunnel::new(proxy.origin(), connector);
        if let Some((name, password)) = &proxy.login {
            http = http.with_auth(basic(name, password));
        }
        http.oneshot(server.origin()).map_ok(TokioIo::into_inner).err_into().boxed()
    }
}

fn is_socks(proxy: &Address) -> bool {
    proxy.scheme.starts_with("socks")
}
