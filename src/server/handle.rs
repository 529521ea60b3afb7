//! A server, as its user holds it.

use std::io;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Context;
use axum::Router;
use tokio::net::TcpListener;

use super::background::{CLOCK_TICK, FILE_POLL};
use super::http::{self, Access, Badges, Site};
use super::lookout::LOOK_PAUSE;
use super::notify::{self, Notifier};
use super::service::Service;
use super::upkeep::{self, Upkeep};
use super::{RuleFiles, ServerOptions, staleness, to_io_error, watch};
use crate::Evaluator;
use crate::cluster::Watch;
use crate::live::Event;

/// Holds the latest verdict of each resource, and shows them over HTTP. Its background work, such as judging again by
/// the clock, goes on until it and all its routers are dropped.
///
/// ```
/// use statelight::server::{Server, ServerOptions};
///
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> std::io::Result<()> {
/// let options = ServerOptions { allow_unauthenticated: true, ..ServerOptions::new(([127, 0, 0, 1], 8080).into()) };
/// let server = Server::new(statelight::Rules::builtin().evaluator(), options)?;
/// let app: axum::Router = axum::Router::new().nest("/status", server.router());
/// # Ok(()) }
/// ```
pub struct Server(Arc<Site>);

impl Server {
    /// A server that judges with the evaluator's rules and options. It blocks while it judges what is in
    /// the data folder. It fails if anyone could use it and the options do not say that they may, or if one of their
    /// files or folders cannot be used.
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
        Self::start(evaluator, options).map_err(to_io_error)
    }

    fn start(evaluator: Evaluator, options: ServerOptions) -> anyhow::Result<Self> {
        options.check()?;
        let access = Arc::new(Access::new(&options)?);
        let ServerOptions { data, labels, badges, notify, limits, log, .. } = options;
        let destinations = notify::destinations(&notify)?;
        let service = Service::new(evaluator, data.as_deref(), labels, limits, log);
        let service =
            service.and_then(|service| upkeep::restore(&service).map(|()| service)).with_context(|| {
                format!(
                    "cannot use the data folder {}",
                    data.as_deref().unwrap_or("in memory".as_ref()).display()
                )
            })?;
        service.log(match &data {
            Some(folder) => format!(
                "restored {} resources from {}",
                service.tracker.statistics().counts.total(),
                folder.display()
            ),
            None => "starting empty: what is pushed is held in memory, and a restart loses it".to_owned(),
        });
        let tick = |service: &Service| {
            service.tracker.advance(SystemTime::now(), &mut ());
            staleness::tell_of_pushed(service);
        };
        // A cluster that fell silent while the server was down must not look fresh even for a moment.
        tick(&service);
        let look = |service: &Service| service.lookout.lock().look(service);
        look(&service);
        let (badges, notifier) =
            (Badges::new(badges, &service)?, Notifier::new(destinations, notify.after, &service)?);
        let (site, mut upkeep) =
            (Site::new(Arc::new(service), access.clone(), badges, notifier), Upkeep::new());
        site.background.repeat(&site.service, CLOCK_TICK, tick);
        site.background.repeat(&site.service, CLOCK_TICK, move |service| upkeep.turn(service));
        site.background.repeat(&site.service, FILE_POLL, move |service| access.reload(service));
        site.background.repeat(&site.service, LOOK_PAUSE, look);
        site.notifier.start(&site.background, &site.service);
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

    /// Holds the resources of `watch` under the name `cluster`, which then takes no pushes. What was pushed to it goes.
    /// It fails if that name is watched already.
    ///
    /// ```no_run
    /// # use statelight::{cluster::*, server::*};
    /// # fn example(server: Server, client: kube::Client) -> Result<(), Box<dyn std::error::Error>> {
    /// server.watch("prod", Watch::start(&Cluster::new(client), &Selection::default())?)?;
    /// # Ok(()) }
    /// ```
    pub fn watch(&self, cluster: &str, watch: Watch) -> io::Result<()> {
        let Site { service, background, .. } = &*self.0;
        if service.watched.write().insert(cluster.to_owned(), None).is_some() {
            return Err(io::Error::other(format!("two watched clusters have the name {cluster:?}")));
        }
        service.tracker.claim(cluster, &watch.vantage);
        // From here on, and not only from the first event, summaries are incomplete.
        service
            .tracker
            .apply(cluster, Event::WatchBegan, SystemTime::now(), &mut ())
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
        self.0.service.tracker.forget_unwatched();
        let mut has_failed = self.0.service.has_failed.subscribe();
        let result = tokio::select! {
            result = http::listen(self.0.clone(), listener, stop) => result,
            _ = has_failed.wait_for(|&has_failed| has_failed) => Err(io::Error::other(http::FAILED)),
        };
        // Only times are lost if this fails, and the clusters then look older than they are.
        let service = self.0.service.clone();
        let _ = tokio::task::spawn_blocking(move || upkeep::save_all(&service)).await;
        result
    }
}
