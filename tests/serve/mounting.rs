//! The library's router, inside a user's own application.

use std::time::{Duration, SystemTime};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, StatusCode, header};
use axum::routing::get;
use serde_json::{Value, json};
use statelight::Rules;
use statelight::server::{Limits, Server, ServerOptions};
use tower::ServiceExt;

fn options() -> ServerOptions {
    ServerOptions { allow_unauthenticated: true, ..ServerOptions::new(([127, 0, 0, 1], 0).into()) }
}

fn server(options: ServerOptions) -> std::io::Result<Server> {
    let rules =
        Rules::compile("resourceStatus: {states: {Offline: {.seen: olderThan(1m)}, Online: {}}}").unwrap();
    Server::new(rules.evaluator(), options)
}

/// With the host in the URI, as HTTP/2 has it. A body makes it a POST. A redirect gives where it leads.
async fn ask(app: &Router, target: &str, body: &str) -> (StatusCode, String) {
    let request = Request::builder().method(if body.is_empty() { "GET" } else { "POST" });
    let request = request.uri(format!("http://localhost{target}")).body(Body::from(body.to_owned())).unwrap();
    let (head, body) = app.clone().oneshot(request).await.unwrap().into_parts();
    let body = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
    (head.status, head.headers.get(header::LOCATION).map_or(body, |it| it.to_str().unwrap().into()))
}

#[tokio::test]
async fn a_mounted_router_serves_and_follows_the_clock_after_its_server_is_dropped() {
    let app = Router::new().route("/", get("mine")).nest("/status", server(options()).unwrap().router());
    let seen = jiff::Timestamp::try_from(SystemTime::now() - Duration::from_secs(59)).unwrap();
    let resource = json!({"id": "pump", "seen": seen.to_string()}).to_string();
    assert_eq!(ask(&app, "/status/v1/resources", &resource).await.0, StatusCode::OK);
    let turns_offline = async {
        loop {
            let summary: Value = serde_json::from_str(&ask(&app, "/status/v1/summary", "").await.1).unwrap();
            if summary["light"] == "Offline" {
                break;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), turns_offline).await.unwrap();

    assert_eq!(ask(&app, "/", "").await.1, "mine");
    assert_eq!(ask(&app, "/status?q=a", "").await.1, "./status/index.html?q=a");
    assert!(ask(&app, "/status/index.html", "").await.1.contains("assets/main.js"));
    assert_eq!(ask(&app, "/status/assets/main.js", "").await.0, StatusCode::OK);
}

#[tokio::test]
async fn a_merged_router_keeps_its_token_to_its_own_routes() {
    let token = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&token, "example-token").unwrap();
    let server = server(ServerOptions { token_file: Some(token.path().into()), ..options() }).unwrap();
    let app = Router::new().route("/hello", get("hi")).fallback(async || "elsewhere").merge(server.router());
    assert_eq!(ask(&app, "/v1/summary", "").await.0, StatusCode::UNAUTHORIZED);
    assert_eq!([ask(&app, "/hello", "").await.1, ask(&app, "/other", "").await.1], ["hi", "elsewhere"]);
}

#[test]
fn a_router_that_outlives_its_background_work_vouches_for_nothing() {
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let app = runtime().block_on(async { server(options()).unwrap().router() });
    for target in ["/v1/summary", "/healthz"] {
        assert_eq!(runtime().block_on(ask(&app, target, "")).0, StatusCode::SERVICE_UNAVAILABLE);
    }
}

#[tokio::test]
async fn a_limit_of_zero_is_an_error() {
    let options = ServerOptions { limits: Limits { max_backlog: 0, ..Limits::default() }, ..options() };
    assert!(server(options).is_err_and(|error| error.to_string().starts_with("max_backlog must be")));
}

#[tokio::test]
async fn draining_ends_an_event_stream() {
    let server = server(options()).unwrap();
    let app = server.router();
    let drain = async {
        tokio::task::yield_now().await;
        server.drain();
    };
    let ((_, events), ()) = tokio::join!(ask(&app, "/v1/events", ""), drain);
    assert!(events.contains("event: shutdown"), "{events}");
}
