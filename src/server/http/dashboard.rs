//! The dashboard's files. They hold no data, so they need no token.

use axum::Router;
use axum::extract::OriginalUri;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

const PAGE: &str = include_str!("../dashboard/index.html");
const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const FILES: [(&str, &str, &str); 10] = [
    ("/index.html", HTML, PAGE),
    ("/assets/style.css", "text/css; charset=utf-8", include_str!("../dashboard/style.css")),
    ("/assets/icon.svg", "image/svg+xml", include_str!("../dashboard/icon.svg")),
    ("/assets/main.js", SCRIPT, include_str!("../dashboard/main.js")),
    ("/assets/api.js", SCRIPT, include_str!("../dashboard/api.js")),
    ("/assets/dom.js", SCRIPT, include_str!("../dashboard/dom.js")),
    ("/assets/location.js", SCRIPT, include_str!("../dashboard/location.js")),
    ("/assets/notices.js", SCRIPT, include_str!("../dashboard/notices.js")),
    ("/assets/overview.js", SCRIPT, include_str!("../dashboard/overview.js")),
    ("/assets/resources.js", SCRIPT, include_str!("../dashboard/resources.js")),
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.into_iter().fold(Router::new().route("/", get(front_page)), |router, (path, media_type, text)| {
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
