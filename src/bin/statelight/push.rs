//! `statelight push`: watches one cluster, and feeds servers.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use clap::builder::NonEmptyStringValueParser;
use statelight::cluster::{Cluster, Watch};
use statelight::server::{Destination, Pusher, PusherOptions, StateFolder};

use crate::cluster_options::{ConnectArgs, ScopeArgs, block_on};
use crate::daemon::{self, Signals, parse_timeout};
use crate::exit::Status;

#[derive(clap::Args)]
#[command(mut_arg("namespace", |arg| arg.help("The namespace [default: all]")))]
pub struct Args {
    /// The types to follow [default: all but Secrets, Events and computed kinds]
    #[arg(value_name = "TYPE,...")]
    types: Vec<String>,

    /// A server to feed; may be repeated, or have commas
    #[arg(long, value_name = "URL", required = true, value_delimiter = ',')]
    to: Vec<String>,

    /// The name that the servers hold the cluster's resources under
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    cluster_name: String,

    /// A file with the servers' token; give one for all, or one for each [default: on loopback, `statelight token`]
    #[arg(long, value_name = "PATH")]
    token_file: Vec<PathBuf>,

    /// The certificates that the servers' are checked against [default: the system's]
    #[arg(long, value_name = "PATH")]
    tls_ca: Option<PathBuf>,

    /// The pause between heartbeats; after four missed ones the cluster is stale
    #[arg(long, value_name = "DURATION", default_value = "5s", value_parser = parse_timeout)]
    heartbeat: Duration,

    #[command(flatten)]
    scope: ScopeArgs,

    #[command(flatten)]
    cluster: ConnectArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let destinations = destinations(args.to, &args.token_file)?;
    let selection = daemon::selection(args.types, args.scope, "push")?;
    let pusher = Pusher::new(PusherOptions {
        authorities: args.tls_ca,
        heartbeat: args.heartbeat,
        log: Box::new(daemon::log),
        ..PusherOptions::new(&args.cluster_name, destinations)
    })?;
    block_on(async {
        let watch = Watch::start(&Cluster::connect(&args.cluster.options()).await?, &selection)?;
        let mut signals = Signals::new()?;
        pusher.run(watch, signals.next()).await;
        Ok(Status::Done)
    })?
}

fn destinations(urls: Vec<String>, token_files: &[PathBuf]) -> anyhow::Result<Vec<Destination>> {
    ensure!(
        token_files.len() <= 1 || token_files.len() == urls.len(),
        "give one --token-file, or one for each --to"
    );
    let mut token_files = token_files.iter().cycle().cloned();
    let destination = |url| {
        let mut destination = Destination { url, token_file: token_files.next() };
        // The user's own token opens all their servers, so it never leaves the machine unasked.
        if destination.token_file.is_none() && destination.is_local() {
            let token = StateFolder::find().and_then(|folder| folder.token());
            destination.token_file =
                token.inspect_err(|error| daemon::log(&format!("warning: {error}"))).ok();
        }
        destination
    };
    Ok(urls.into_iter().map(destination).collect())
}
