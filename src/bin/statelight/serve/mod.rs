//! `statelight serve`: the latest verdict of each resource, over HTTP.

mod health;
mod http;
mod judge;
mod limits;
mod metrics;
mod push;
mod reload;
mod service;
mod snapshots;
mod store;
mod watch;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{Context, bail};
use clap::builder::NonEmptyStringValueParser;
use parking_lot::RwLock;
use tokio::net::TcpListener;
use tokio::runtime::{self, Handle};
use tokio::task::JoinSet;

use self::health::Health;
use self::http::{Access, AccessOptions, Server};
use self::judge::Edition;
use self::limits::Limits;
use self::metrics::Counters;
use self::service::Service;
use self::store::Store;
use crate::cluster::{Cluster, ClusterOptions, Scope, Selection, Watch};
use crate::exit::Status;
use crate::options::{EvaluatorOptions, RuleOptions};
use crate::text::printable;

/// The clock, the rule files, the token file and the cluster each have a thread.
const BACKGROUND_THREADS: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    evaluator: EvaluatorOptions,

    #[command(flatten)]
    access: AccessOptions,

    #[command(flatten)]
    watch: WatchOptions,

    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Watching a cluster")]
#[command(mut_group("Scope", |group| group.requires("watch")))]
#[command(mut_group("ClusterOptions", |group| group.requires("watch")))]
#[command(mut_arg("namespace", |arg| arg.help("The namespace [default: all]")))]
struct WatchOptions {
    /// Follow a cluster: these types, or else all but Secrets, Events and computed kinds
    #[arg(long, value_name = "TYPE,...", num_args = 0..=1)]
    watch: Option<Vec<String>>,

    /// The name that the cluster's resources are held under
    #[arg(long, value_name = "NAME", default_value = "local", requires = "watch")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    cluster_name: String,

    #[command(flatten)]
    scope: Scope,

    #[command(flatten)]
    cluster: ClusterOptions,
}

impl WatchOptions {
    async fn start(mut self) -> anyhow::Result<Option<Watch>> {
        let Some(types) = self.watch else { return Ok(None) };
        anyhow::ensure!(
            !types.iter().any(|name| name.contains('/')),
            "--watch takes types, not names; narrow them with --selector"
        );
        let cluster = Cluster::connect(&self.cluster).await?;
        self.scope.all_namespaces |= self.scope.namespace.is_none();
        let selection = match types.is_empty() {
            true => Selection::everything(&cluster, &self.scope),
            false => Selection::of_types(&[types.join(",")], &cluster, &self.scope)?,
        };
        Ok(Some(Watch::start(cluster, selection)))
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    // The threads beyond these are for name look-ups and credential plugins.
    let threads = 2 * args.limits.max_requests + BACKGROUND_THREADS + 16;
    let runtime = runtime::Builder::new_multi_thread().max_blocking_threads(threads).enable_all().build()?;
    let result = runtime.block_on(serve(args));
    // The process ends next. Shutting the runtime down would make the threads that still wait on it panic.
    std::mem::forget(runtime);
    result.map(|()| Status::Done)
}

async fn serve(args: Args) -> anyhow::Result<()> {
    let address = args.access.listen;
    let access = Access::new(args.access)?;
    let fingerprint = reload::fingerprint(&args.rules);
    let health = Health { cluster: args.watch.cluster_name.clone(), ..Health::default() };
    let service = Arc::new(Service {
        store: Store::new(args.limits.capacity()),
        edition: RwLock::new(Edition::new(args.rules.load()?, Arc::new(args.evaluator), 1)),
        rules_error: RwLock::default(),
        health: args.watch.watch.is_some().then(|| RwLock::new(health)),
        lost: Default::default(),
        snapshots: Default::default(),
        counters: Counters::new(),
    });
    let listener = TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    let watch = args.watch.start().await?;
    let relister = watch.as_ref().map(Watch::relister);
    let server = Server::new(service, access, args.limits);

    let mut background = JoinSet::<()>::new();
    let mut start = |work: Box<dyn FnOnce(&Server) + Send>| {
        let server = server.clone();
        background.spawn_blocking(move || work(&server));
    };
    start(Box::new(|server| server.service.follow_clock()));
    start(Box::new(|server| server.access.follow_token_file()));
    start(Box::new(move |server| {
        reload::follow(&server.service, &args.rules, fingerprint, || {
            relister.iter().for_each(|it| it.relist())
        })
    }));
    if let Some(watch) = watch {
        start(Box::new(|server| Handle::current().block_on(watch::follow(&server.service, watch))));
    }

    tokio::select! {
        result = http::listen(server, listener) => result,
        // Serving on would pass off old verdicts as live ones.
        _ = background.join_next() => bail!("a background task of the server failed"),
    }
}

fn log(message: impl Display) {
    let line = format!("{:.3} {}\n", jiff::Timestamp::now(), printable(&message.to_string()));
    // With standard error closed there is nowhere left to complain.
    let _ = io::stderr().write_all(line.as_bytes());
}
