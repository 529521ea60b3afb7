//! `statelight serve`: the latest verdict of each resource, over HTTP.

mod options;
mod signals;

use std::io::{self, Write};

use anyhow::{Context, ensure};
use clap::builder::NonEmptyStringValueParser;
use statelight::cluster::{Cluster, Selection, Watch};
use statelight::server::{RuleFiles, Server, ServerOptions};
use tokio::net::TcpListener;
use tokio::runtime;

use self::options::{AccessArgs, LimitArgs};
use self::signals::Signals;
use crate::cluster_options::{ConnectArgs, ScopeArgs};
use crate::exit::Status;
use crate::options::{EvaluatorOptions, RuleOptions};

/// Beside those of requests: for the server's own work, name look-ups and credential plugins.
const OTHER_THREADS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    evaluator: EvaluatorOptions,

    #[command(flatten)]
    access: AccessArgs,

    #[command(flatten)]
    watch: WatchArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Watching a cluster")]
#[command(mut_group("ScopeArgs", |group| group.requires("watch")))]
#[command(mut_group("ConnectArgs", |group| group.requires("watch")))]
#[command(mut_arg("namespace", |arg| arg.help("The namespace [default: all]")))]
struct WatchArgs {
    /// Follow a cluster: these types, or else all but Secrets, Events and computed kinds
    #[arg(long, value_name = "TYPE,...", num_args = 0..=1)]
    watch: Option<Vec<String>>,

    /// The name that the cluster's resources are held under
    #[arg(long, value_name = "NAME", default_value = "local", requires = "watch")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    cluster_name: String,

    #[command(flatten)]
    scope: ScopeArgs,

    #[command(flatten)]
    cluster: ConnectArgs,
}

impl WatchArgs {
    async fn start(self, server: &Server) -> anyhow::Result<()> {
        let Some(types) = self.watch else { return Ok(()) };
        ensure!(
            !types.iter().any(|name| name.contains('/')),
            "--watch takes types, not names; narrow them with --selector"
        );
        let mut scope = self.scope.scope()?;
        scope.all_namespaces |= scope.namespace.is_none();
        let cluster = Cluster::connect(&self.cluster.options()).await?;
        let watch = Watch::start(&cluster, &Selection { types, manifests: None, scope })?;
        Ok(server.watch(&self.cluster_name, watch)?)
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let Args { rules, evaluator, access, watch, limits } = args;
    let options = ServerOptions { log: Box::new(log), ..access.options(limits) };
    let (address, threads) = (options.address, 2 * options.limits.max_requests + OTHER_THREADS);
    let runtime = runtime::Builder::new_multi_thread().max_blocking_threads(threads).enable_all().build()?;
    let result = runtime.block_on(async {
        let files = RuleFiles::new(rules.rules.clone(), move || rules.load());
        let server = Server::new(evaluator.evaluator(&files.load()?), options)?;
        server.follow_rules(files);
        let listener =
            TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
        watch.start(&server).await?;
        let mut signals = Signals::new()?;
        server.listen(listener, async || signals.next().await).await?;
        Ok(Status::Done)
    });
    // The process ends next. Shutting the runtime down would make the threads that still wait on it panic.
    std::mem::forget(runtime);
    result
}

fn log(message: &str) {
    let line = format!("{:.3} {message}\n", jiff::Timestamp::now());
    // With standard error closed there is nowhere left to complain.
    let _ = io::stderr().write_all(line.as_bytes());
}
