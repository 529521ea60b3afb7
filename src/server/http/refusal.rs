//! Why a request gets no answer.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tokio::task::JoinError;

use crate::live::Rejection;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn of(cluster: &str, rejection: &Rejection) -> Self {
        let message = match rejection {
            Rejection::TooManyClusters => {
                return Self::new(StatusCode::INSUFFICIENT_STORAGE, rejection.to_string());
            }
            Rejection::Watched => {
                format!("{cluster:?} is a watched cluster, which takes no pushes; choose another name")
            }
            Rejection::SnapshotUnderWay => format!("another request is replacing the cluster {cluster:?}"),
            _ => rejection.to_string(),
        };
        Self::new(StatusCode::CONFLICT, message)
    }

    pub fn unwritable(cause: String) -> Self {
        Self::new(StatusCode::INSUFFICIENT_STORAGE, format!("{cause}; what was acknowledged before is safe"))
    }

    pub fn of_panic(_: JoinError) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the request failed; see the log")
    }

    /// The whole response, for a connection that has no request to answer.
    pub fn to_http(&self) -> String {
        let body = json!({"error": self.message}).to_string();
        let headers = format!("content-type: application/json\r\ncontent-length: {}\r\n", body.len());
        format!("HTTP/1.1 {}\r\n{headers}connection: close\r\n\r\n{body}", self.status)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::SERVICE_UNAVAILABLE => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        let advice = advice.map(|(name, value)| [(name, HeaderValue::from_static(value))]);
        (self.status, advice, Json(json!({"error": self.message}))).into_response()
    }
}
