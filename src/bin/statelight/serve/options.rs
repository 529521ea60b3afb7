//! The flags of `serve` that say where it keeps its data, who may use it, whom it tells, and its limits.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::builder::RangedU64ValueParser;
use http::uri::Authority;
use statelight::parse_duration;
use statelight::server::{Limits, NotifyOptions, ServerOptions, StateFolder};

use crate::daemon::parse_timeout;
use crate::options::parse_size;

#[derive(clap::Args)]
#[command(next_help_heading = "Storage")]
pub struct StorageArgs {
    /// The folder that keeps what is pushed [default: ~/.local/state/statelight/data]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,

    /// Keep nothing on disk, so that a restart loses what was pushed
    #[arg(long, conflicts_with = "data")]
    in_memory: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Teams and notifications")]
pub struct TeamArgs {
    /// A label to filter and group by; may be repeated [default: app.kubernetes.io/name, app.kubernetes.io/part-of, team]
    #[arg(long, value_name = "KEY", value_delimiter = ',')]
    label: Vec<String>,

    /// A badge that anyone may get at /badges/NAME.svg, such as shop=label=team=shop; may be repeated
    #[arg(long, value_name = "NAME=QUERY")]
    badge: Vec<String>,

    /// A URL to post JSON to when a root cause has lasted, and when it ends; may be repeated
    #[arg(long, value_name = "URL")]
    notify: Vec<String>,

    /// An Alertmanager to tell the same; may be repeated
    #[arg(long, value_name = "URL")]
    alertmanager: Vec<String>,

    /// How long a root cause must last before anyone is told
    #[arg(long, value_name = "DURATION", default_value = "2m", value_parser = parse_duration)]
    notify_after: Duration,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Access")]
pub struct AccessArgs {
    /// The address to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = parse_address)]
    listen: SocketAddr,

    /// A file with the bearer token that allows all [default: the one that `statelight token` prints]
    #[arg(long, value_name = "PATH")]
    token_file: Option<PathBuf>,

    /// A file with a token that only reads
    #[arg(long, value_name = "PATH")]
    read_token_file: Option<PathBuf>,

    /// A file with a token that only changes one cluster; may be repeated
    #[arg(long, value_name = "CLUSTER=PATH", value_parser = parse_push_token)]
    push_token_file: Vec<(String, PathBuf)>,

    /// A folder of such files, each named for its cluster
    #[arg(long, value_name = "FOLDER")]
    push_token_folder: Option<PathBuf>,

    /// A certificate chain in PEM form, to speak TLS with
    #[arg(long, value_name = "PATH", requires = "tls_key")]
    tls_cert: Option<PathBuf>,

    /// The certificate's key
    #[arg(long, value_name = "PATH", requires = "tls_cert")]
    tls_key: Option<PathBuf>,

    /// Let anyone who can reach the address read and change what is held
    #[arg(long, conflicts_with_all = ["token_file", "read_token_file", "push_token_file", "push_token_folder"])]
    allow_unauthenticated: bool,

    /// A name that a proxy in front of the server is reached by; may be repeated
    #[arg(long, value_name = "HOST", value_parser = parse_host)]
    allow_host: Vec<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// How many resources to hold
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_resources, value_parser = count(u32::MAX))]
    max_resources: usize,

    /// The memory for the bytes of watched resources that wait on the clock
    #[arg(long, value_name = "SIZE", default_value = "512MiB", value_parser = parse_size)]
    max_kept: usize,

    /// The largest request body, before and after decompression
    #[arg(long, value_name = "SIZE", default_value = "256MiB", value_parser = parse_size)]
    max_body: usize,

    /// How many POST requests to work on at once, and how many GET requests
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_requests, value_parser = count(1024))]
    max_requests: usize,

    /// How many threads judge one pushed body [default: one a core, at most 4]
    #[arg(long, value_name = "N", value_parser = count(64))]
    threads: Option<usize>,

    /// How many event streams may be open
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_streams, value_parser = count(1 << 20))]
    max_streams: usize,

    /// How many connections may be open
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_connections, value_parser = count(1 << 20))]
    max_connections: usize,

    /// How many events a reader may fall behind, rounded up to a power of two
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_backlog, value_parser = count(1 << 24))]
    max_backlog: usize,

    /// How many series statelight_resources has before small groups are merged
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_series, value_parser = count(u32::MAX))]
    max_series: usize,

    /// How long to wait for a client to send or to read
    #[arg(long, value_name = "DURATION", default_value = "30s", value_parser = parse_timeout)]
    client_timeout: Duration,

    /// How long a pushed cluster may be silent before it is stale; 0 or never sets no limit
    #[arg(long, value_name = "DURATION", default_value = "15m", value_parser = parse_stale_after)]
    stale_after: Duration,

    /// How long to keep history
    #[arg(long, value_name = "DURATION", default_value = "30d", value_parser = parse_duration)]
    retention: Duration,

    /// About how much history may take [default: 2GiB, or 128MiB with --in-memory]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    max_history: Option<usize>,

    /// How many resources that are not well the metrics name
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_named)]
    max_named: usize,
}

impl AccessArgs {
    /// Whether the server takes the user's own tokens.
    pub fn needs_own_token(&self) -> bool {
        self.token_file.is_none() && !self.allow_unauthenticated
    }

    pub fn options(self) -> anyhow::Result<ServerOptions> {
        let (mut token_file, mut read_token_file) = (self.token_file.clone(), self.read_token_file.clone());
        if self.needs_own_token() {
            let mut own = || {
                let folder = StateFolder::find()?;
                token_file = Some(folder.token()?);
                read_token_file = Some(read_token_file.take().map_or_else(|| folder.read_token(), Ok)?);
                anyhow::Ok(())
            };
            own().context("give --token-file, or --allow-unauthenticated to let anyone in")?;
        }
        Ok(ServerOptions {
            token_file,
            read_token_file,
            push_token_files: self.push_token_file,
            push_token_folder: self.push_token_folder,
            tls: self.tls_cert.zip(self.tls_key),
            allow_unauthenticated: self.allow_unauthenticated,
            allowed_hosts: self.allow_host,
            ..ServerOptions::new(self.listen)
        })
    }
}

impl StorageArgs {
    pub fn folder(self) -> anyhow::Result<Option<PathBuf>> {
        if self.in_memory || self.data.is_some() {
            return Ok(self.data);
        }
        Ok(Some(StateFolder::find().context("give --data or --in-memory")?.data()))
    }
}

impl TeamArgs {
    pub fn added_to(self, options: ServerOptions) -> ServerOptions {
        let split = |badge: &String| {
            badge
                .split_once('=')
                .map_or((badge.clone(), String::new()), |(name, query)| (name.into(), query.into()))
        };
        ServerOptions {
            labels: if self.label.is_empty() { options.labels } else { self.label },
            badges: self.badge.iter().map(split).collect(),
            notify: NotifyOptions {
                webhooks: self.notify,
                alertmanagers: self.alertmanager,
                after: self.notify_after,
            },
            ..options
        }
    }
}

impl LimitArgs {
    pub fn limits(self) -> Limits {
        Limits {
            max_resources: self.max_resources,
            max_kept: self.max_kept,
            max_body: self.max_body,
            max_requests: self.max_requests,
            threads: self.threads,
            max_streams: self.max_streams,
            max_connections: self.max_connections,
            max_backlog: self.max_backlog,
            max_series: self.max_series,
            client_timeout: self.client_timeout,
            stale_after: Some(self.stale_after).filter(|limit| !limit.is_zero()),
            retention: self.retention,
            max_history: self.max_history,
            max_named: self.max_named,
        }
    }
}

fn count(max: u32) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u64::from(max))
}

fn parse_stale_after(text: &str) -> Result<Duration, &'static str> {
    if text == "never" { Ok(Duration::ZERO) } else { parse_duration(text) }
}

fn parse_push_token(text: &str) -> Result<(String, PathBuf), &'static str> {
    text.split_once('=').map(|(cluster, path)| (cluster.into(), path.into())).ok_or("expected CLUSTER=PATH")
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let full = if text.starts_with(':') { format!("0.0.0.0{text}") } else { text.to_owned() };
    let address = full.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.ok_or("expected a host and a port, such as 127.0.0.1:8080")
}

fn parse_host(text: &str) -> Result<String, &'static str> {
    let host = text.parse::<Authority>().map(|authority| authority.host().to_owned());
    host.or(Err("expected a host name, such as status.example.org"))
}
