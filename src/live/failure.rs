//! Why a cluster, or a part of it, cannot be read.

use std::error::Error;
use std::fmt;
use std::time::Duration;

/// Why a cluster, or a part of it, cannot be read. Its text may come from a server, so escape it where it is shown.
///
/// ```
/// let failure = statelight::live::Failure::new("connection refused");
/// assert_eq!(failure.to_string(), "connection refused");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The HTTP status, if a server answered.
    pub(crate) code: Option<u16>,
    pub(crate) message: String,
    pub(crate) retry_after: Option<Duration>,
    /// The name of the resource that the server speaks of.
    pub(crate) subject: String,
}

impl Failure {
    /// A failure that may pass.
    ///
    /// ```
    /// assert!(!statelight::live::Failure::new("timed out").is_refusal());
    /// ```
    pub fn new(message: impl Into<String>) -> Self {
        Self { code: None, message: message.into(), retry_after: None, subject: String::new() }
    }

    /// Whether the user lacks the right to read what was asked for.
    ///
    /// ```
    /// assert!(!statelight::live::Failure::new("timed out").is_forbidden());
    /// ```
    pub fn is_forbidden(&self) -> bool {
        self.code == Some(403)
    }

    /// Whether the request itself or the user's rights are at fault, so that trying again will not help.
    ///
    /// ```
    /// assert!(!statelight::live::Failure::new("timed out").is_refusal());
    /// ```
    pub fn is_refusal(&self) -> bool {
        matches!(self.code, Some(400 | 401 | 403 | 405 | 422))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Failure {}
