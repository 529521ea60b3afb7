//! Watches one cluster, and feeds its resources to servers, which judge them.
//!
//! The watch keeps a `Mirror` of the cluster. Each server has a `Link` that brings it up to date from that, at its
//! own pace. So a server that is slow or down holds up no other, and costs the cluster nothing.

mod client;
mod link;
mod mirror;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use self::client::Client;
use self::link::Link;
use self::mirror::Mirror;
use super::state_folder::random_word;
use super::{outbound, to_io_error};
use crate::cluster::Watch;
use crate::printable;

/// How long the servers get to hear that the pusher stops.
const FAREWELL: Duration = Duration::from_secs(3);

/// A server to feed.
///
/// ```
/// let server = statelight::server::Destination { url: "https://status.example.org".into(), token_file: None };
/// assert!(!server.is_local());
/// ```
pub struct Destination {
    /// With any prefix that its routes are under.
    pub url: String,
    /// It is read again for each session.
    pub token_file: Option<PathBuf>,
}

impl Destination {
    /// Whether it is on this machine's loopback.
    ///
    /// ```
    /// assert!(statelight::server::Destination { url: "http://localhost:8080".into(), token_file: None }.is_local());
    /// ```
    pub fn is_local(&self) -> bool {
        outbound::parse_url(&self.url).is_some_and(|url| outbound::is_on_loopback(&url))
    }
}

/// Whom a [`Pusher`] feeds, and how.
///
/// ```
/// use statelight::server::{Destination, PusherOptions};
///
/// let server = Destination { url: "https://status.example.org".into(), token_file: Some("token".into()) };
/// let options = PusherOptions::new("prod", vec![server]);
/// ```
pub struct PusherOptions {
    /// The name that the servers hold the resources under.
    pub cluster: String,
    /// Each gets everything.
    pub destinations: Vec<Destination>,
    /// The authorities that the servers' certificates are checked against, in place of the system's.
    pub authorities: Option<PathBuf>,
    /// The pause between heartbeats. After four such pauses in silence, a server takes the cluster for stale.
    pub heartbeat: Duration,
    /// Takes each line of the log, which is safe for a terminal.
    pub log: Box<dyn Fn(&str) + Send + Sync>,
}

impl PusherOptions {
    /// With a heartbeat every five seconds, and no log.
    ///
    /// ```
    /// assert_eq!(statelight::server::PusherOptions::new("prod", Vec::new()).heartbeat.as_secs(), 5);
    /// ```
    pub fn new(cluster: &str, destinations: Vec<Destination>) -> Self {
        let (cluster, heartbeat) = (cluster.to_owned(), Duration::from_secs(5));
        Self { cluster, destinations, authorities: None, heartbeat, log: Box::new(|_| ()) }
    }
}

/// What `statelight push` does: it feeds servers with a cluster's resources, and never gives up.
///
/// ```no_run
/// # use statelight::{cluster::*, server::*};
/// # async fn example(options: PusherOptions, client: kube::Client) -> Result<(), Box<dyn std::error::Error>> {
/// let watch = Watch::start(&Cluster::new(client), &Selection::default())?;
/// Pusher::new(options)?.run(watch, async { _ = tokio::signal::ctrl_c().await }).await;
/// # Ok(()) }
/// ```
pub struct Pusher {
    mirror: Arc<Mirror>,
    links: Vec<Link>,
    log: Log,
}

#[derive(Clone)]
struct Log(Arc<dyn Fn(&str) + Send + Sync>);

impl Log {
    fn write(&self, message: impl std::fmt::Display) {
        (self.0)(&printable(&message.to_string()));
    }
}

impl Pusher {
    /// It fails for a bad URL, and for a file that cannot be used. It asks nothing of the servers yet.
    ///
    /// ```
    /// use statelight::server::{Destination, Pusher, PusherOptions};
    ///
    /// let nowhere = Destination { url: "status".into(), token_file: None };
    /// assert!(Pusher::new(PusherOptions::new("prod", vec![nowhere])).is_err());
    /// ```
    pub fn new(options: PusherOptions) -> io::Result<Self> {
        let PusherOptions { cluster, destinations, authorities, heartbeat, log } = options;
        let (mirror, log) = (Arc::new(Mirror::new(destinations.len())), Log(log.into()));
        let link = |(index, destination)| {
            // Each link has a name of its own, so that two URLs of one server do not end each other's sessions.
            let client = Client::new(destination, &cluster, authorities.as_deref(), random_word()?)?;
            Ok(Link::new(client, (mirror.clone(), index), heartbeat, log.clone()))
        };
        let links = destinations
            .into_iter()
            .enumerate()
            .map(link)
            .collect::<anyhow::Result<_>>()
            .map_err(to_io_error)?;
        Ok(Self { mirror, links, log })
    }

    /// Runs until `stop` returns, and then tells the servers that the cluster is stale.
    ///
    /// ```no_run
    /// # async fn example(pusher: statelight::server::Pusher, watch: statelight::cluster::Watch) {
    /// pusher.run(watch, std::future::pending()).await;
    /// # }
    /// ```
    pub async fn run(mut self, watch: Watch, stop: impl Future<Output = ()>) {
        tokio::select! {
            () = self.mirror.follow(watch, &self.log) => {}
            _ = join_all(self.links.iter_mut().map(Link::feed)) => {}
            () = stop => {}
        }
        let _ = timeout(FAREWELL, join_all(self.links.iter_mut().map(Link::leave))).await;
    }
}
