//! From what a server answers, or a connection does, to a `Failure`.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use http::StatusCode;
use serde::Deserialize;

use crate::live::Failure;

/// A proxy's error page is no use beyond its start.
const LONGEST_MESSAGE: usize = 500;
const LONGEST_RETRY_AFTER: u64 = 300;

/// The API's `Status` object.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ApiStatus {
    code: u16,
    message: String,
    details: StatusDetails,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StatusDetails {
    name: String,
    retry_after_seconds: Option<u64>,
}

impl Failure {
    /// Only the innermost cause tells the user anything, such as "Connection refused".
    pub(super) fn caused_by(context: impl fmt::Display, error: &(dyn Error + 'static)) -> Self {
        Self::new(format!("{context}: {}", causes(error).last().unwrap_or(error)))
    }

    /// With all the causes, as text.
    pub(super) fn of_chain(error: anyhow::Error) -> Self {
        Self::new(format!("{error:#}"))
    }

    pub(super) fn of_client(server: &str, error: &kube::Error) -> Self {
        if let Some(own) = causes(error).find_map(|cause| cause.downcast_ref::<Failure>()) {
            return own.clone();
        }
        // kube's own text can quote what a credential plugin printed, token and all.
        if causes(error).any(|cause| cause.is::<kube::client::AuthError>()) {
            return Self::new(format!("cannot get credentials for the cluster at {server}"));
        }
        Self::caused_by(format_args!("cannot reach the cluster at {server}"), error)
    }

    pub(super) fn silence_of(server: impl fmt::Display) -> Self {
        Self::new(format!("the cluster at {server} did not answer in time"))
    }

    pub(super) fn unreadable(error: serde_json::Error) -> Self {
        Self::new(format!("the answer is not a Kubernetes API server's: {error}"))
    }

    /// From the body of an error response, or with no `code` from the object of an `ERROR` event.
    pub(super) fn of_status(code: Option<StatusCode>, retry_after: Option<u64>, body: &[u8]) -> Self {
        let status: ApiStatus = serde_json::from_slice(body).unwrap_or_default();
        let code = code.or(StatusCode::from_u16(status.code).ok());
        let said =
            if status.message.is_empty() { String::from_utf8_lossy(body) } else { status.message.into() };
        let said: String = said.trim().chars().take(LONGEST_MESSAGE).collect();
        let message = match code {
            Some(StatusCode::UNAUTHORIZED) => {
                "the server did not accept the credentials (401 Unauthorized)".into()
            }
            Some(code) if said.is_empty() => format!("the server answered {code}"),
            Some(code) => format!("{said} ({code})"),
            None => said,
        };
        let seconds = retry_after.or(status.details.retry_after_seconds);
        let retry_after = seconds.map(|seconds| Duration::from_secs(seconds.min(LONGEST_RETRY_AFTER)));
        Self { code: code.map(u16::from), message, retry_after, subject: status.details.name }
    }

    pub(super) fn is(&self, code: StatusCode) -> bool {
        self.code == Some(code.as_u16())
    }

    /// Whether the user or the kind lacks this verb, and may yet have another.
    pub(super) fn is_denial(&self) -> bool {
        self.is_forbidden() || self.is(StatusCode::METHOD_NOT_ALLOWED)
    }

    /// Whether the server says that this resource does not exist. A 404 may also mean an unknown route.
    pub(super) fn is_absence_of(&self, name: &str) -> bool {
        self.is(StatusCode::NOT_FOUND) && self.subject == name
    }
}

fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| error.source())
}
