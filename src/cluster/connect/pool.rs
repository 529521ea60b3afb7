//! Shares connections among requests.
//!
//! hyper's own pool keeps one HTTP/2 connection, on which a request beyond the server's limit on streams would
//! queue behind watches, and it opens a socket for each request until the first handshake ends. This one opens
//! one connection at a time, and another only when all are full.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use http::{Request, Response};
use http_body_util::Empty;
use hyper::body::{Body, Frame, Incoming};
use hyper::client::conn::{http1, http2};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, timeout};
use tower::BoxError;

use super::dial::{Dialer, Protocol, Stream};
use super::tls::ClientCertificate;
use crate::live::Failure;

/// A connection is pinged when it has been silent this long, and is given up if no answer comes in time.
const PING_AFTER: Duration = Duration::from_secs(5);
const PING_TIMEOUT: Duration = Duration::from_secs(8);

/// A connection's window has room for those of all its streams, so a stream that is not read holds up no other.
const MOST_STREAMS: usize = 1000;
const STREAM_WINDOW: u32 = 2 << 20;
const CONNECTION_WINDOW: u32 = STREAM_WINDOW * MOST_STREAMS as u32;

const DIAL_TIMEOUT: Duration = Duration::from_secs(30);

/// How many connections from the pool a request may try, since the server may just have closed or begun to drain them.
const REUSES: usize = 3;

pub struct Pool {
    dialer: Dialer,
    connections: Mutex<Vec<Arc<Connection>>>,
    /// Held while a connection that may be shared is being opened.
    last_dial: tokio::sync::Mutex<LastDial>,
}

enum LastDial {
    MayBeShared,
    WasHttp1,
    Failed(Instant, Failure),
}

struct Connection {
    sender: Mutex<Sender>,
    /// One permit for each further request that it can carry.
    room: Arc<Semaphore>,
    certificate: Option<ClientCertificate>,
}

enum Sender {
    Http1(http1::SendRequest<Empty<Bytes>>),
    Http2(http2::SendRequest<Empty<Bytes>>),
}

/// One request's place on a connection, which stays open for it even after it has left the pool.
struct Lease {
    connection: Arc<Connection>,
    _place: OwnedSemaphorePermit,
}

/// The body of a response, which holds its place until it is dropped.
pub struct PooledBody {
    body: Incoming,
    _lease: Lease,
}

impl Pool {
    pub fn new(dialer: Dialer) -> Self {
        Self { dialer, connections: Mutex::default(), last_dial: LastDial::MayBeShared.into() }
    }

    /// Sends a request that is safe to repeat, on a connection that showed `certificate`.
    pub async fn send(
        &self,
        request: Request<()>,
        certificate: Option<&ClientCertificate>,
    ) -> Result<Response<PooledBody>, Failure> {
        let mut reuses = 0..REUSES;
        loop {
            let (lease, is_new) = self.lease(certificate).await?;
            match lease.connection.send(request.clone(), &self.dialer).await {
                Ok(response) => return Ok(response.map(|body| PooledBody { body, _lease: lease })),
                Err(error) if !is_new && !error.is_timeout() && reuses.next().is_some() => {}
                Err(error) => return Err(self.dialer.failure(&error)),
            }
        }
    }

    /// Also tells whether the connection was opened for this lease.
    async fn lease(&self, certificate: Option<&ClientCertificate>) -> Result<(Lease, bool), Failure> {
        if let Some(lease) = self.vacancy(certificate) {
            return Ok((lease, false));
        }
        let began = Instant::now();
        let mut last_dial = self.last_dial.lock().await;
        if let Some(lease) = self.vacancy(certificate) {
            return Ok((lease, false));
        }
        let opened = match &*last_dial {
            LastDial::Failed(at, failure) if *at > began => return Err(failure.clone()),
            // No other request could use this connection, so none waits for it.
            LastDial::WasHttp1 => {
                drop(last_dial);
                let opened = self.open(certificate).await;
                last_dial = self.last_dial.lock().await;
                opened
            }
            _ => self.open(certificate).await,
        };
        *last_dial = match &opened {
            Ok(lease) if matches!(*lease.connection.sender.lock(), Sender::Http1(_)) => LastDial::WasHttp1,
            Ok(_) => LastDial::MayBeShared,
            Err(failure) => LastDial::Failed(Instant::now(), failure.clone()),
        };
        Ok((opened?, true))
    }

    fn vacancy(&self, certificate: Option<&ClientCertificate>) -> Option<Lease> {
        let mut connections = self.connections.lock();
        connections
            .retain(|connection| !connection.is_closed() && connection.certificate.as_ref() == certificate);
        connections.iter().filter(|connection| connection.is_ready()).find_map(Lease::on)
    }

    async fn open(&self, certificate: Option<&ClientCertificate>) -> Result<Lease, Failure> {
        let handshake = async {
            match self.dialer.dial(certificate).await? {
                (stream, Protocol::Http1) => begin_http1(stream).await,
                (stream, Protocol::Http2) => begin_http2(stream).await,
            }
        };
        let outcome =
            timeout(DIAL_TIMEOUT, handshake).await.unwrap_or_else(|_| Err("the handshake timed out".into()));
        let (sender, streams) = outcome.map_err(|error| self.dialer.failure(&*error))?;
        let connection = Arc::new(Connection {
            sender: Mutex::new(sender),
            room: Semaphore::new(streams).into(),
            certificate: certificate.cloned(),
        });
        let lease = Lease::on(&connection).expect("a new connection has room");
        self.connections.lock().push(connection);
        Ok(lease)
    }
}

async fn begin_http1(stream: Stream) -> Result<(Sender, usize), BoxError> {
    let (sender, driver) = http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(driver);
    Ok((Sender::Http1(sender), 1))
}

/// Also gives how many streams the server allows at once.
async fn begin_http2(stream: Stream) -> Result<(Sender, usize), BoxError> {
    let (sender, mut driver) = http2::Builder::new(TokioExecutor::new())
        .timer(TokioTimer::new())
        .keep_alive_interval(PING_AFTER)
        .keep_alive_timeout(PING_TIMEOUT)
        .keep_alive_while_idle(true)
        .initial_stream_window_size(STREAM_WINDOW)
        .initial_connection_window_size(CONNECTION_WINDOW)
        .initial_max_send_streams(0)
        .handshake(TokioIo::new(stream))
        .await?;
    // The limit is in the server's first frame, and hyper offers no way to wait for that.
    while driver.current_max_send_streams() == 0 {
        tokio::select! {
            ending = &mut driver => return Err(ending.map_or_else(Into::into, |()| "it closed the connection".into())),
            () = sleep(Duration::from_millis(2)) => {}
        }
    }
    let streams = driver.current_max_send_streams().clamp(1, MOST_STREAMS);
    tokio::spawn(driver);
    Ok((Sender::Http2(sender), streams))
}

impl Connection {
    fn send(
        &self,
        request: Request<()>,
        dialer: &Dialer,
    ) -> BoxFuture<'static, hyper::Result<Response<Incoming>>> {
        let mut request = request.map(|()| Empty::new());
        match &mut *self.sender.lock() {
            Sender::Http1(sender) => {
                dialer.adapt_to_http1(&mut request);
                sender.send_request(request).boxed()
            }
            Sender::Http2(sender) => sender.send_request(request).boxed(),
        }
    }

    fn is_ready(&self) -> bool {
        match &*self.sender.lock() {
            Sender::Http1(sender) => sender.is_ready(),
            Sender::Http2(sender) => sender.is_ready(),
        }
    }

    fn is_closed(&self) -> bool {
        match &*self.sender.lock() {
            Sender::Http1(sender) => sender.is_closed(),
            Sender::Http2(sender) => sender.is_closed(),
        }
    }
}

impl Lease {
    fn on(connection: &Arc<Connection>) -> Option<Self> {
        Some(Self {
            _place: connection.room.clone().try_acquire_owned().ok()?,
            connection: connection.clone(),
        })
    }
}

impl Body for PooledBody {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        Pin::new(&mut self.body).poll_frame(context)
    }
}

#[cfg(all(test, feature = "serve"))]
mod tests {
    use std::convert::Infallible;

    use http_body_util::{BodyExt, Full};
    use hyper::server::conn::http2::Builder;
    use hyper::service::service_fn;

    use super::*;

    #[tokio::test]
    async fn streams_that_are_not_read_hold_up_no_other() {
        const STREAMS: usize = 12;
        let large = Bytes::from(vec![0; 2 * STREAM_WINDOW as usize]);
        let length = large.len();
        let service = service_fn(move |_| {
            std::future::ready(Ok::<_, Infallible>(Response::new(Full::new(large.clone()))))
        });
        let (ours, theirs) = tokio::io::duplex(1 << 16);
        let mut server = Builder::new(TokioExecutor::new());
        tokio::spawn(
            server.max_concurrent_streams(STREAMS as u32).serve_connection(TokioIo::new(theirs), service),
        );

        let Ok((Sender::Http2(mut sender), STREAMS)) = begin_http2(Box::new(ours)).await else {
            panic!("the server's limit was not learnt");
        };
        let mut responses = Vec::new();
        for _ in 0..STREAMS {
            let request = Request::get("https://server.test/").body(Empty::new()).unwrap();
            responses.push(sender.send_request(request).await.unwrap());
        }
        let last = timeout(Duration::from_secs(60), responses.pop().unwrap().collect()).await;
        assert_eq!(last.unwrap().unwrap().to_bytes().len(), length);
    }
}
