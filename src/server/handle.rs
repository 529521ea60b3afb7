//! A server, as its user holds it.

use std::io;
use std::sync::Arc;
use std::time::SystemTime;

use axum::Router;
use tokio::net::TcpListener;

use super::background::{CLOCK_TICK, FILE_POLL};
use super::http::{self, Access, Site};
use super::service::Service;
use super::{RuleFiles, ServerOptions, watch};
use crate::Evaluator;
use crate::cluster::Watch;
use crate::live::{Event, VerdictChange};

/// Holds the latest verdict of each resource, and shows them over HTTP. Its background work, such as judging again by
/// the clock, goes on until it and all its routers are dropped.
///
/// ```
/// use statelight::server::{Server, ServerOptions};
///
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> std::io::Result<()> {
/// let options = ServerOptions::new(([127, 0, 0, 1], 8080).into());
/// let server = Server::new(statelight::Rules::builtin().evaluator(), options)?;
/// let app: axum::Router = axum::Router::new().nest("/status", server.router());
/// # Ok(()) }
/// ```
pub struct Server(Arc<Site>);

impl Server {
    /// A server that judges with the evaluator's rules and options. It fails if anyone on the network could use it
    /// and the options do not say that they may, or if the token file is bad.
    ///
    /// ```
    /// # use statelight::server::*;
    /// # #[tokio::main(flavor = "current_thread")]
    /// # async fn main() {
    /// let open_to_all = ServerOptions::new(([0, 0, 0, 0], 8080).into());
    /// assert!(Server::new(statelight::Rules::builtin().evaluator(), open_to_all).is_err());
    /// # }
    /// ```
    pub fn new(evaluator: Evaluator, options: ServerOptions) -> io::Result<Self> {
        let access = options.limits.check().and_then(|()| Access::new(&options));
        let access = Arc::new(access.map_err(|error| io::Error::other(format!("{error:#}")))?);
        let site = Site::new(Arc::new(Service::new(evaluator, options.limits, options.log)), access.clone());
        site.background.repeat(&site.service, CLOCK_TICK, |service| {
            service
                .tracker
                .advance(SystemTime::now(), &mut |change: &VerdictChange| service.announce(change));
        });
        if access.has_changeable_token() {
            let mut was_broken = false;
            site.background
                .repeat(&site.service, FILE_POLL, move |service| access.reload(service, &mut was_broken));
        }
        Ok(Self(Arc::new(site)))
    }

    /// Loads the rules again whenever their files change.
    ///
    /// ```no_run
    /// # use statelight::{Rules, server::*};
    /// # fn example(options: ServerOptions) -> Result<(), Box<dyn std::error::Error>> {
    /// let files = RuleFiles::new(vec!["rules".into()], || Rules::from_paths(["rules"]));
    /// let server = Server::new(files.load()?.evaluator(), options)?;
    /// server.follow_rules(files);
    /// # Ok(()) }
    /// ```
    pub fn follow_rules(&self, mut files: RuleFiles) {
        self.0.background.repeat(&self.0.service, FILE_POLL, move |service| files.poll(service));
    }

    /// Holds the resources of `watch` under the name `cluster`, which then takes no pushes. It fails if a cluster is
    /// watched already.
    ///
    /// ```no_run
    /// # use statelight::{cluster::*, server::*};
    /// # fn example(server: Server, client: kube::Client) -> Result<(), Box<dyn std::error::Error>> {
    /// server.watch("prod", Watch::start(&Cluster::new(client), &Selection::default())?)?;
    /// # Ok(()) }
    /// ```
    pub fn watch(&self, cluster: &str, watch: Watch) -> io::Result<()> {
        let Site { service, background, .. } = &*self.0;
        service
            .watched
            .set(cluster.to_owned())
            .map_err(|_| io::Error::other("a server watches one cluster"))?;
        // From here on, and not only from the first event, summaries are incomplete.
        service
            .tracker
            .apply(cluster, Event::WatchBegan, SystemTime::now(), &mut |change: &VerdictChange| {
                service.announce(change)
            })
            .map_err(io::Error::other)?;
        background.start(service, watch::follow(service.clone(), cluster.to_owned(), watch));
        Ok(())
    }

    /// Every route, to serve as it is or under a prefix. It checks access and bounds requests and bodies. Connections
    /// are left to whatever serves it.
    ///
    /// ```no_run
    /// # fn example(server: statelight::server::Server) {
    /// let app: axum::Router = axum::Router::new().route("/hello", axum::routing::get("hi")).merge(server.router());
    /// # }
    /// ```
    pub fn router<S>(&self) -> Router<S> {
        http::router(&self.0)
    }

    /// Ends the event streams, which never end by themselves. Call it when a graceful shutdown of a mounted router
    /// begins.
    ///
    /// ```no_run
    /// # async fn example(server: statelight::server::Server) {
    /// let _ = tokio::signal::ctrl_c().await;
    /// server.drain();
    /// # }
    /// ```
    pub fn drain(&self) {
        self.0.is_draining.send_replace(true);
    }

    /// Serves the routes with limits on connections, until `stop` returns. It then ends the event streams, and gives
    /// the requests under way 25 seconds, or until `stop` returns again.
    ///
    /// ```no_run
    /// # async fn example(server: statelight::server::Server) -> std::io::Result<()> {
    /// let listener = tokio::net::TcpListener::bind("127.0.0.1:8080").await?;
    /// server.listen(listener, async || _ = tokio::signal::ctrl_c().await).await
    /// # }
    /// ```
    pub async fn listen(&self, listener: TcpListener, stop: impl AsyncFnMut()) -> io::Result<()> {
        self.0.access.check_address(listener.local_addr()?)?;
        let mut has_failed = self.0.service.has_failed.subscribe();
        tokio::select! {
            result = http::listen(self.0.clone(), listener, stop) => result,
            _ = has_failed.wait_for(|&has_failed| has_failed) => Err(io::Error::other(http::FAILED)),
        }
    }
}
