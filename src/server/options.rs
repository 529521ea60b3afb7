//! Who may use a server, and how much they can make it hold.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use super::archive::history::Retention;
use crate::live::Capacity;
use crate::live::store::MAX_LABEL_KEYS;
use crate::parallel;

/// Where a server keeps its data, who may use it, and its limits.
///
/// ```
/// use statelight::server::ServerOptions;
///
/// let options = ServerOptions { token_file: Some("token".into()), ..ServerOptions::new("0.0.0.0:8080".parse()?) };
/// # Ok::<(), std::net::AddrParseError>(())
/// ```
pub struct ServerOptions {
    /// Where it will be listened for.
    pub address: SocketAddr,
    /// The folder that keeps what is pushed. With none, that goes with the server.
    pub data: Option<PathBuf>,
    /// A file with the bearer token that allows all. There must be one, unless `allow_unauthenticated` is set. Like
    /// the other files here, it is read again when it changes.
    pub token_file: Option<PathBuf>,
    /// A file with a token that only reads.
    pub read_token_file: Option<PathBuf>,
    /// Clusters, each with a file with a token that only changes that cluster.
    pub push_token_files: Vec<(String, PathBuf)>,
    /// A folder of such files, each named for its cluster.
    pub push_token_folder: Option<PathBuf>,
    /// A certificate chain and its key, in PEM files. With them [`Server::listen`](super::Server::listen) speaks TLS.
    pub tls: Option<(PathBuf, PathBuf)>,
    /// Lets anyone who can reach the address read and change what is held.
    pub allow_unauthenticated: bool,
    /// The host names that a proxy in front of the server is reached by.
    pub allowed_hosts: Vec<String>,
    /// The keys of the labels to keep, up to 15.
    pub labels: Vec<String>,
    /// Names, each with the query of a badge that `/badges/NAME.svg` then gives to anyone.
    pub badges: Vec<(String, String)>,
    /// Whom to tell of root causes.
    pub notify: NotifyOptions,
    /// The bounds on what clients can make it hold.
    pub limits: Limits,
    /// Takes each line of the log, which is safe for a terminal.
    pub log: Box<dyn Fn(&str) + Send + Sync>,
}

impl ServerOptions {
    /// With no data folder, no token, no log and the default limits.
    ///
    /// ```
    /// let options = statelight::server::ServerOptions::new(([127, 0, 0, 1], 8080).into());
    /// assert_eq!(options.limits.max_resources, 2_000_000);
    /// ```
    pub fn new(address: SocketAddr) -> Self {
        Self {
            address,
            data: None,
            token_file: None,
            read_token_file: None,
            push_token_files: Vec::new(),
            push_token_folder: None,
            tls: None,
            allow_unauthenticated: false,
            allowed_hosts: Vec::new(),
            labels: ["app.kubernetes.io/name", "app.kubernetes.io/part-of", "team"].map(String::from).into(),
            badges: Vec::new(),
            notify: NotifyOptions::default(),
            limits: Limits::default(),
            log: Box::new(|_| ()),
        }
    }
}

impl ServerOptions {
    pub(super) fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.labels.len() <= MAX_LABEL_KEYS,
            "a server keeps at most {MAX_LABEL_KEYS} labels"
        );
        for (index, key) in self.labels.iter().enumerate() {
            let is_key = !key.is_empty()
                && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./".contains(&byte));
            anyhow::ensure!(
                is_key,
                "{key:?} is not the key of a label, which has letters, digits and - _ . /"
            );
            anyhow::ensure!(!self.labels[..index].contains(key), "the label {key} is given twice");
        }
        self.limits.check()
    }
}

/// Whom a server tells when a root cause has lasted, and when it ends.
///
/// ```
/// use statelight::server::NotifyOptions;
///
/// let notify = NotifyOptions { alertmanagers: vec!["http://localhost:9093".into()], ..NotifyOptions::default() };
/// ```
#[derive(Clone)]
pub struct NotifyOptions {
    /// The URLs to post JSON to.
    pub webhooks: Vec<String>,
    /// The URLs of Alertmanagers, without the path of their API.
    pub alertmanagers: Vec<String>,
    /// How long a cause must last.
    pub after: Duration,
}

impl Default for NotifyOptions {
    fn default() -> Self {
        Self { webhooks: Vec::new(), alertmanagers: Vec::new(), after: Duration::from_secs(120) }
    }
}

/// The bounds on what clients can make a server hold. The manual's page on the server says what happens past each.
///
/// ```
/// let limits = statelight::server::Limits { max_resources: 10_000, ..Default::default() };
/// ```
#[derive(Clone, Debug)]
pub struct Limits {
    /// How many resources to hold.
    pub max_resources: usize,
    /// The bytes for the watched resources that wait on the clock.
    pub max_kept: usize,
    /// The bytes of a request body, before and after decompression.
    pub max_body: usize,
    /// How many POST requests to work on at once, and how many GET requests. Each takes a blocking thread.
    pub max_requests: usize,
    /// How many threads judge one pushed body: by default one a core, and at most four.
    pub threads: Option<usize>,
    /// How many event streams may be open.
    pub max_streams: usize,
    /// How many connections [`Server::listen`](super::Server::listen) keeps open.
    pub max_connections: usize,
    /// How many events a reader may fall behind, rounded up to a power of two.
    pub max_backlog: usize,
    /// How many series `statelight_resources` has before small groups are merged.
    pub max_series: usize,
    /// How long to wait for a client to send or to read.
    pub client_timeout: Duration,
    /// How long a pushed cluster may be silent before it is stale. `None` is for ever.
    pub stale_after: Option<Duration>,
    /// How long history is kept.
    pub retention: Duration,
    /// About how many bytes history may take: by default 2 GiB, or 128 MiB with no data folder.
    pub max_history: Option<usize>,
    /// How many resources that are not well the metrics name.
    pub max_named: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_resources: 2_000_000,
            max_kept: 512 << 20,
            max_body: 256 << 20,
            max_requests: 32,
            threads: None,
            max_streams: 128,
            max_connections: 512,
            max_backlog: 65_536,
            max_series: 10_000,
            client_timeout: Duration::from_secs(30),
            stale_after: Some(Duration::from_secs(15 * 60)),
            retention: Duration::from_secs(30 * 24 * 60 * 60),
            max_history: None,
            max_named: 1000,
        }
    }
}

impl Limits {
    pub(super) fn threads(&self) -> usize {
        // Asking the system reads several files. Past a few, threads only wait for their turn at the store.
        static DEFAULT: LazyLock<usize> = LazyLock::new(|| parallel::cores().min(4));
        self.threads.unwrap_or_else(|| *DEFAULT)
    }

    pub(super) fn retention(&self, is_on_disk: bool) -> Retention {
        let default = if is_on_disk { 2 << 30 } else { 128 << 20 };
        Retention { age: self.retention, size: self.max_history.map_or(default, |size| size as u64) }
    }

    pub(super) fn capacity(&self) -> Capacity {
        Capacity { resources: self.max_resources, kept_size: self.max_kept }
    }

    /// Refuses what the channels and semaphores behind the limits cannot take.
    fn check(&self) -> anyhow::Result<()> {
        let counts = [
            ("max_requests", self.max_requests),
            ("max_streams", self.max_streams),
            ("max_connections", self.max_connections),
            ("max_backlog", self.max_backlog),
        ];
        for (name, count) in counts {
            anyhow::ensure!((1..=1 << 24).contains(&count), "{name} must be from 1 to 16,777,216");
        }
        Ok(())
    }
}
