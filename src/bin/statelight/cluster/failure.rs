//! Why a request gave no answer.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use http::StatusCode;
use serde::Deserialize;

/// A proxy's error page is no use beyond its start.
const LONGEST_MESSAGE: usize = 500;
const LONGEST_RETRY_AFTER: u64 = 300;

/// Its text may come from the server, so escape it where it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    code: Option<StatusCode>,
    message: String,
    retry_after: Option<Duration>,
    /// The name of the resource that the server speaks of.
    name: String,
}

/// The API's `Status` object.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Status {
    code: u16,
    message: String,
    details: Details,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Details {
    name: String,
    retry_after_seconds: Option<u64>,
}

impl Failure {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { code: None, message: message.into(), retry_after: None, name: String::new() }
    }

    /// Only the innermost cause tells the user anything, such as "Connection refused".
    pub(super) fn caused_by(context: impl fmt::Display, error: &(dyn Error + 'static)) -> Self {
        let cause = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
        Self::new(format!("{context}: {cause}"))
    }

    pub(super) fn silence_of(server: impl fmt::Display) -> Self {
        Self::new(format!("the cluster at {server} did not answer in time"))
    }

    pub(super) fn unreadable(error: serde_json::Error) -> Self {
        Self::new(format!("the answer is not a Kubernetes API server's: {error}"))
    }

    /// From the body of an error response, or with no `code` from the object of an `ERROR` event.
    pub(super) fn of_status(code: Option<StatusCode>, retry_after: Option<u64>, body: &[u8]) -> Self {
        let status: Status = serde_json::from_slice(body).unwrap_or_default();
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
        Self { code, message, retry_after, name: status.details.name }
    }

    pub fn is_forbidden(&self) -> bool {
        self.is(StatusCode::FORBIDDEN)
    }

    /// Whether the request itself or the user's rights are at fault, so that trying again will not help.
    pub fn is_refusal(&self) -> bool {
        self.code.is_some_and(|code| matches!(code.as_u16(), 400 | 401 | 403 | 405 | 422))
    }

    pub(super) fn is(&self, code: StatusCode) -> bool {
        self.code == Some(code)
    }

    /// Whether the server says that this resource does not exist. A 404 may also mean an unknown route.
    pub(super) fn is_absence_of(&self, name: &str) -> bool {
        self.is(StatusCode::NOT_FOUND) && self.name == name
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        self.retry_after
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Failure {}
