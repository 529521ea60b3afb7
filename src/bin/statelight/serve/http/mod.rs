//! The routes, and what every request passes through.

mod access;
mod body;
mod dashboard;
mod events;
mod listener;
mod params;
mod reads;
mod refusal;
mod views;
mod writes;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

pub use self::access::{Access, AccessOptions};
pub use self::listener::listen;
use self::refusal::Refusal;
use super::limits::Limits;
use super::service::Service;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

pub struct Server {
    pub service: Arc<Service>,
    pub access: Access,
    limits: Limits,
    /// Apart, so that slow uploads and open streams never keep a query waiting.
    writes: Pool,
    reads: Pool,
    streams: Pool,
    /// One permit for each KiB of the bodies that are held whole.
    buffers: Arc<Semaphore>,
    is_draining: watch::Sender<bool>,
}

type Shared = State<Arc<Server>>;

impl Server {
    pub fn new(service: Arc<Service>, access: Access, limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            service,
            access,
            writes: Pool::new(limits.max_requests, "POST requests (--max-requests)"),
            reads: Pool::new(limits.max_requests, "GET requests (--max-requests)"),
            streams: Pool::new(limits.max_streams, "event streams (--max-streams)"),
            buffers: Arc::new(Semaphore::new(2 * limits.max_body.div_ceil(1024))),
            is_draining: watch::Sender::new(false),
            limits,
        })
    }

    async fn draining(&self) {
        // The sender is ours, so the wait cannot fail.
        let _ = self.is_draining.subscribe().wait_for(|&is_draining| is_draining).await;
    }
}

/// Refuses what is past its size, and queues nothing.
struct Pool {
    permits: Arc<Semaphore>,
    refusal: Refusal,
}

impl Pool {
    fn new(size: usize, what: &str) -> Self {
        let message = format!("the server is at its limit of {size} {what}");
        let refusal = Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message);
        Self { permits: Arc::new(Semaphore::new(size)), refusal }
    }

    fn enter(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let permit = self.permits.clone().try_acquire_owned();
        permit.map_err(|_| self.refusal.clone())
    }

    /// Runs `work` off the network threads. It keeps its place in the pool even if its client leaves.
    async fn run<T: IntoResponse>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Response, Refusal> {
        let permit = self.enter()?;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work().into_response()
        });
        task.await
            .map_err(|_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "the request failed; see the log"))
    }
}

fn router(server: &Arc<Server>) -> Router {
    Router::new()
        .route("/v1/evaluate", post(writes::evaluate))
        .route("/v1/resources", get(reads::resources).post(writes::push).delete(writes::remove_all))
        .route("/v1/summary", get(reads::summary))
        .route("/v1/status", get(reads::status))
        .route("/v1/events", get(events::stream))
        .route("/metrics", get(reads::metrics))
        .route_layer(middleware::from_fn_with_state(server.clone(), authorize))
        .merge(dashboard::routes())
        .merge(probes())
        .fallback(Refusal::new(StatusCode::NOT_FOUND, "there is no such route"))
        .method_not_allowed_fallback(Refusal::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "the route takes another method",
        ))
        .layer(middleware::from_fn_with_state(server.clone(), surround))
        .with_state(server.clone())
}

/// A busy server is alive: if its probes failed, a restart would lose all that was pushed.
fn refusing_router(server: &Arc<Server>, refusal: Refusal) -> Router {
    let surround = middleware::from_fn_with_state(server.clone(), surround);
    probes().fallback(refusal).layer(surround).with_state(server.clone())
}

fn probes() -> Router<Arc<Server>> {
    Router::new().route("/healthz", get("ok\n")).route("/readyz", get(reads::readiness))
}

async fn authorize(State(server): Shared, request: Request, next: Next) -> Result<Response, Refusal> {
    server.access.check_origin(request.headers())?;
    server.access.check_token(request.headers())?;
    Ok(next.run(request).await)
}

async fn surround(State(server): Shared, request: Request, next: Next) -> Response {
    let mut response = match server.access.check_host(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    if response.status().as_u16() >= 400 {
        server.service.counters.count_refusal(response.status().as_u16());
    }
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
