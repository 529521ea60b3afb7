//! Connections, from accepting them to draining them.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

use super::permits::Permits;
use super::refusal::Refusal;
use super::routes::{refusing_router, whole_router};
use super::site::Site;

/// Within the 30 seconds that Kubernetes gives a Pod to stop.
const DRAIN: Duration = Duration::from_secs(25);
const LINGER: Duration = Duration::from_secs(2);
/// Past this many connections that are being refused, the next is just closed.
const MAX_REFUSALS: usize = 128;
/// The first byte of every TLS connection.
const TLS_HANDSHAKE: u8 = 22;

trait Socket: AsyncRead + AsyncWrite + Unpin {}

impl<S: AsyncRead + AsyncWrite + Unpin> Socket for S {}

/// Serves until `stop` returns, and then until the requests under way are done or it returns again.
pub async fn listen(site: Arc<Site>, listener: TcpListener, mut stop: impl AsyncFnMut()) -> io::Result<()> {
    let (router, pool) = (
        whole_router(&site),
        Permits::new(site.service.limits.max_connections, "connections (--max-connections)"),
    );
    let refusing = refusing_router(&site, pool.refusal.clone());
    let mut tasks = JoinSet::new();
    let scheme = if site.access.tls.is_some() { "https" } else { "http" };
    site.service.log(format_args!("listening on {scheme}://{}", listener.local_addr()?));
    // One call for the whole loop, so that nothing that it has begun to wait for is lost.
    let mut first_stop = Box::pin(stop());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = tasks.join_next() => continue,
            () = &mut first_stop => break,
        };
        let site = site.clone();
        match accepted.map(|(socket, _)| (socket, pool.enter())) {
            Ok((socket, Ok(permit))) => {
                let router = router.clone();
                tasks.spawn(async move {
                    greet(&site, router, socket, true).await;
                    drop(permit);
                });
            }
            Ok((socket, Err(_))) if tasks.len() < site.service.limits.max_connections + MAX_REFUSALS => {
                let router = refusing.clone();
                tasks.spawn(async move { greet(&site, router, socket, false).await });
            }
            Ok(_) => {}
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                site.service.log(format_args!("error: cannot accept a connection: {error}"));
                sleep(Duration::from_secs(1)).await;
            }
        }
    }

    drop((listener, first_stop));
    site.service.log("draining");
    site.is_draining.send_replace(true);
    tokio::select! {
        () = async { while tasks.join_next().await.is_some() {} } => {}
        () = sleep(DRAIN) => site.service.log("warning: some requests were cut short"),
        () = stop() => {}
    }
    Ok(())
}

/// A connection that is not welcome gets one request, and little time for it.
async fn greet(site: &Site, router: Router, socket: TcpStream, is_welcome: bool) {
    // Without it an event could wait for the one before to be acknowledged.
    let _ = socket.set_nodelay(true);
    let patience = if is_welcome { site.service.limits.client_timeout } else { LINGER };
    let Some(tls) = &site.access.tls else {
        return converse(site, router, socket, is_welcome, patience).await;
    };
    let handshake = async {
        let mut first = [TLS_HANDSHAKE];
        socket.peek(&mut first).await.ok()?;
        if first != [TLS_HANDSHAKE] {
            close(site, socket, Some(Refusal::bad_request("the server speaks TLS; use https://"))).await;
            return None;
        }
        tls.acceptor().accept(socket).await.ok()
    };
    let stream = tokio::select! {
        stream = timeout(patience, handshake) => stream,
        () = site.draining() => return,
    };
    if let Ok(Some(stream)) = stream {
        converse(site, router, stream, is_welcome, patience).await;
    }
}

async fn converse(
    site: &Site,
    router: Router,
    mut socket: impl Socket,
    is_welcome: bool,
    patience: Duration,
) {
    let is_late = {
        let mut timed = TimeoutWriter::new(&mut socket);
        timed.set_timeout(Some(patience));
        let timed = pin!(timed);
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(patience).keep_alive(is_welcome);
        let mut connection = builder.serve_connection(TokioIo::new(timed), TowerToHyperService::new(router));
        let result = tokio::select! {
            biased;
            result = &mut connection => result,
            () = site.draining() => {
                std::pin::Pin::new(&mut connection).graceful_shutdown();
                (&mut connection).await
            }
        };
        // An idle connection times out too. Its client would take a refusal for the answer to its next request.
        result.is_err_and(|error| error.is_timeout()) && !connection.into_parts().read_buf.is_empty()
    };
    let late =
        || Refusal::new(StatusCode::REQUEST_TIMEOUT, "no whole request came in time (--client-timeout)");
    close(site, socket, is_late.then(late)).await;
}

/// Reads on for a moment. Closing with input unread resets the connection, and the client that is
/// still sending would never see why it was refused.
async fn close(site: &Site, mut socket: impl Socket, refusal: Option<Refusal>) {
    let farewell = async {
        if let Some(refusal) = refusal {
            site.service.counters.count_refusal(refusal.status.as_u16());
            socket.write_all(refusal.to_http().as_bytes()).await?;
        }
        socket.shutdown().await?;
        tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
    };
    // The connection is over, whatever comes of this.
    let _ = timeout(LINGER, farewell).await;
}
