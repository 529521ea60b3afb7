//! The routes, and what every request passes through.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Extension, Router};

use super::params::Params;
use super::refusal::Refusal;
use super::site::{Shared, Site};
use super::tokens::Rights;
use super::{badge, causes, dashboard, evaluate, events, history, reads, senders, writes};

pub const FAILED: &str = "a background task of the server failed";

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// It has no fallback, so that it can be merged with a router that has one.
pub fn router<S>(site: &Arc<Site>) -> Router<S> {
    // The routes that change a cluster check the right to do so themselves, once they know which it is.
    Router::new()
        .route("/v1/evaluate", post(evaluate::evaluate))
        .route("/v1/resources", get(reads::resources))
        .route("/v1/summary", get(reads::summary))
        .route("/v1/causes", get(causes::list))
        .route("/v1/relations", get(causes::relations))
        .route("/v1/history", get(history::changes))
        .route("/v1/availability", get(history::availability))
        .route("/v1/notifications", get(history::notifications))
        .route("/v1/badge.svg", get(badge::by_query))
        .route("/v1/status", get(reads::status))
        .route("/v1/events", get(events::stream))
        .route("/metrics", get(reads::metrics))
        .route_layer(middleware::from_fn(authorize_reading))
        .route("/v1/resources", post(writes::push).delete(writes::remove_all))
        .route("/v1/heartbeat", post(senders::heartbeat))
        .route("/v1/gaps", delete(senders::dismiss_gaps))
        .route_layer(middleware::from_fn_with_state(site.clone(), authenticate))
        .route("/badges/{file}", get(badge::by_name))
        .merge(dashboard::routes())
        .merge(probes())
        .method_not_allowed_fallback(Refusal::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "the route takes another method",
        ))
        .route_layer(middleware::from_fn_with_state(site.clone(), surround))
        .with_state(site.clone())
}

/// For a server that has a listener to itself.
pub fn whole_router(site: &Arc<Site>) -> Router {
    router(site).merge(refusing(
        site,
        Refusal::new(StatusCode::NOT_FOUND, "there is no such route"),
        Router::new(),
    ))
}

/// A busy server is alive: if its probes failed, it would be restarted for nothing.
pub fn refusing_router(site: &Arc<Site>, refusal: Refusal) -> Router {
    let own = refusal.clone();
    let turn_away = move |State(site): Shared, params: Params, request: Request| async move {
        writes::turn_away(&site, params, request, own).await
    };
    refusing(site, refusal.clone(), probes().route("/v1/resources", post(turn_away).fallback(refusal)))
}

/// Refuses all but `routes`.
fn refusing(site: &Arc<Site>, refusal: Refusal, routes: Router<Arc<Site>>) -> Router {
    let surround = middleware::from_fn_with_state(site.clone(), surround);
    routes.fallback(refusal).layer(surround).with_state(site.clone())
}

fn probes() -> Router<Arc<Site>> {
    Router::new().route("/healthz", get("ok\n")).route("/readyz", get(reads::readiness))
}

async fn authenticate(State(site): Shared, mut request: Request, next: Next) -> Result<Response, Refusal> {
    site.access.check_origin(&request)?;
    let rights = site.access.rights(request.headers())?;
    request.extensions_mut().insert(rights);
    Ok(next.run(request).await)
}

async fn authorize_reading(
    Extension(rights): Extension<Rights>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    rights.check_read()?;
    Ok(next.run(request).await)
}

async fn surround(State(site): Shared, request: Request, next: Next) -> Response {
    let mut response = match site.access.check_host(&request) {
        Ok(()) if *site.service.has_failed.borrow() => {
            Refusal::new(StatusCode::SERVICE_UNAVAILABLE, FAILED).into_response()
        }
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    if response.status().as_u16() >= 400 {
        site.service.counters.count_refusal(response.status().as_u16());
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
