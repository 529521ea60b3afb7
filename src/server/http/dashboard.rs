//! The dashboard's files. They hold no data, so they need no token.

use axum::Router;
use axum::extract::OriginalUri;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

const PAGE: &str = include_str!("../dashboard/index.html");
const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($name:literal, $media_type:expr) => {
        (concat!("/assets/", $name), $media_type, include_str!(concat!("../dashboard/", $name)))
    };
}

const FILES: &[(&str, &str, &str)] = &[
    ("/index.html", HTML, PAGE),
    asset!("style.css", "text/css; charset=utf-8"),
    asset!("icon.svg", "image/svg+xml"),
    asset!("api.js", SCRIPT),
    asset!("availability.js", SCRIPT),
    asset!("causes.js", SCRIPT),
    asset!("changes.js", SCRIPT),
    asset!("detail.js", SCRIPT),
    asset!("dom.js", SCRIPT),
    asset!("feeds.js", SCRIPT),
    asset!("filters.js", SCRIPT),
    asset!("location.js", SCRIPT),
    asset!("main.js", SCRIPT),
    asset!("navigation.js", SCRIPT),
    asset!("notices.js", SCRIPT),
    asset!("overview.js", SCRIPT),
    asset!("parts.js", SCRIPT),
    asset!("resources.js", SCRIPT),
    asset!("totals.js", SCRIPT),
    asset!("words.js", SCRIPT),
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new().route("/", get(front_page)), |router, &(path, media_type, text)| {
        router.route(path, get(([(header::CONTENT_TYPE, media_type)], text)))
    })
}

/// The page's links are relative, so under a prefix such as `/status` it needs an address inside that prefix.
async fn front_page(OriginalUri(uri): OriginalUri) -> Response {
    match uri.path().rsplit('/').next().unwrap_or_default() {
        "" => ([(header::CONTENT_TYPE, HTML)], PAGE).into_response(),
        prefix => {
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            Redirect::temporary(&format!("./{prefix}/index.html{query}")).into_response()
        }
    }
}
