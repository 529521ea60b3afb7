//! The bounds on what clients can make the server hold.

use std::sync::LazyLock;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;

use super::store::Capacity;
use crate::cluster::parse_duration;
use crate::options::parse_size;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// How many resources to hold
    #[arg(long, value_name = "N", default_value_t = 2_000_000, value_parser = count(u32::MAX))]
    pub max_resources: usize,

    /// The memory for the bytes of resources that wait on the clock
    #[arg(long, value_name = "SIZE", default_value = "512MiB", value_parser = parse_size)]
    pub max_kept: usize,

    /// The largest request body, before and after decompression
    #[arg(long, value_name = "SIZE", default_value = "256MiB", value_parser = parse_size)]
    pub max_body: usize,

    /// How many POST requests to work on at once, and how many GET requests
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = count(1024))]
    pub max_requests: usize,

    /// How many threads judge one pushed body [default: one a core, at most 4]
    #[arg(long, value_name = "N", value_parser = count(64))]
    threads: Option<usize>,

    /// How many event streams may be open
    #[arg(long, value_name = "N", default_value_t = 128, value_parser = count(1 << 20))]
    pub max_streams: usize,

    /// How many connections may be open
    #[arg(long, value_name = "N", default_value_t = 512, value_parser = count(1 << 20))]
    pub max_connections: usize,

    /// How many events a reader may fall behind, rounded up to a power of two
    #[arg(long, value_name = "N", default_value_t = 65_536, value_parser = count(1 << 24))]
    pub max_backlog: usize,

    /// How many series statelight_resources has before small groups are merged
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = count(u32::MAX))]
    pub max_series: usize,

    /// How long to wait for a client to send or to read
    #[arg(long, value_name = "DURATION", default_value = "30s", value_parser = parse_timeout)]
    pub client_timeout: Duration,
}

impl Limits {
    pub fn threads(&self) -> usize {
        // Asking the system reads several files. Past a few, threads only wait for their turn at the store.
        static DEFAULT: LazyLock<usize> = LazyLock::new(|| statelight::parallel::cores().min(4));
        self.threads.unwrap_or(*DEFAULT)
    }

    pub fn capacity(&self) -> Capacity {
        Capacity { resources: self.max_resources, kept_size: self.max_kept, backlog: self.max_backlog }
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
