//! The flags of `serve` that say who may use it, and how much.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use http::uri::Authority;
use statelight::parse_duration;
use statelight::server::{Limits, ServerOptions};

use crate::options::parse_size;

#[derive(clap::Args)]
#[command(next_help_heading = "Access")]
pub struct AccessArgs {
    /// The address to listen on; any but loopback needs --token-file or --allow-unauthenticated
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = parse_address)]
    pub listen: SocketAddr,

    /// A file with the bearer token that clients must send
    #[arg(long, value_name = "PATH")]
    token_file: Option<PathBuf>,

    /// Let anyone who can reach the address read and change what is held
    #[arg(long, conflicts_with = "token_file")]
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

    /// The memory for the bytes of resources that wait on the clock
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
}

impl AccessArgs {
    pub fn options(self, limits: LimitArgs) -> ServerOptions {
        let Self { listen, token_file, allow_unauthenticated, allow_host: allowed_hosts } = self;
        let limits = Limits {
            max_resources: limits.max_resources,
            max_kept: limits.max_kept,
            max_body: limits.max_body,
            max_requests: limits.max_requests,
            threads: limits.threads,
            max_streams: limits.max_streams,
            max_connections: limits.max_connections,
            max_backlog: limits.max_backlog,
            max_series: limits.max_series,
            client_timeout: limits.client_timeout,
        };
        ServerOptions {
            token_file,
            allow_unauthenticated,
            allowed_hosts,
            limits,
            ..ServerOptions::new(listen)
        }
    }
}

fn count(max: u32) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u64::from(max))
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let allowed = Duration::from_millis(1)..=Duration::from_secs(24 * 60 * 60);
    Some(parse_duration(text)?)
        .filter(|duration| allowed.contains(duration))
        .ok_or("expected from 1ms to 24h")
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
