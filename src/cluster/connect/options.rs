//! Which cluster to talk to, and as whom.

use std::path::PathBuf;
use std::time::Duration;

/// kubectl's flags for a connection. The default connects as kubectl does with none. As there, an empty value is the
/// same as none.
///
/// ```
/// let options = statelight::cluster::ConnectOptions { context: Some("prod".into()), ..Default::default() };
/// ```
#[derive(Clone, Default)]
pub struct ConnectOptions {
    /// By default `$KUBECONFIG`, `~/.kube/config`, or the Pod's service account.
    pub kubeconfig: Option<PathBuf>,
    /// By default the current one.
    pub context: Option<String>,
    /// By default the context's.
    pub cluster: Option<String>,
    /// By default the context's.
    pub user: Option<String>,
    /// The address of the API server.
    pub server: Option<String>,
    /// The certificates that the API server's is checked against.
    pub certificate_authority: Option<PathBuf>,
    /// The name that the API server's certificate must have, if not the server's host.
    pub tls_server_name: Option<String>,
    /// Leaves the API server's certificate unchecked, which lets anyone on the way read the credentials.
    pub insecure_skip_tls_verify: bool,
    /// A bearer token.
    pub token: Option<String>,
    /// A certificate to log in with.
    pub client_certificate: Option<PathBuf>,
    /// The key of that certificate.
    pub client_key: Option<PathBuf>,
    /// A user to impersonate.
    pub as_user: Option<String>,
    /// Groups to impersonate.
    pub as_group: Vec<String>,
    /// A UID to impersonate.
    pub as_uid: Option<String>,
    /// Does not ask the API server for gzip.
    pub disable_compression: bool,
    /// How long the server may stay silent on one request: by default 30 seconds, and with zero for ever.
    pub request_timeout: Option<Duration>,
}

pub const DEFAULT_PATIENCE: Duration = Duration::from_secs(30);

impl ConnectOptions {
    pub(crate) fn patience(&self) -> Duration {
        Some(self.request_timeout.unwrap_or(DEFAULT_PATIENCE))
            .filter(|it| !it.is_zero())
            .unwrap_or(Duration::MAX)
    }
}
