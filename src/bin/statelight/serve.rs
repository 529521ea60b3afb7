//! `statelight serve`: the latest verdict of each resource, over HTTP.

mod options;
mod watch;

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use anyhow::Context;
use statelight::server::{RuleFiles, Server, ServerOptions, read_token};
use tokio::net::TcpListener;
use tokio::runtime;

use self::options::{AccessArgs, LimitArgs, StorageArgs, TeamArgs};
use self::watch::WatchArgs;
use crate::daemon::{Signals, log};
use crate::exit::Status;
use crate::options::{EvaluatorOptions, RuleOptions};

/// Beside those of requests: for the server's own work, name look-ups and credential plugins.
const OTHER_THREADS: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    evaluator: EvaluatorOptions,

    #[command(flatten)]
    storage: StorageArgs,

    #[command(flatten)]
    access: AccessArgs,

    #[command(flatten)]
    watch: WatchArgs,

    #[command(flatten)]
    teams: TeamArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let Args { rules, evaluator, storage, access, watch, teams, limits } = args;
    let has_own_token = access.needs_own_token();
    let options = ServerOptions {
        data: storage.folder()?,
        limits: limits.limits(),
        log: Box::new(log),
        ..teams.added_to(access.options()?)
    };
    let (address, threads) = (options.address, 4 * options.limits.max_requests + OTHER_THREADS);
    let (is_tls, link_token) =
        (options.tls.is_some(), options.read_token_file.clone().filter(|_| has_own_token));
    let runtime = runtime::Builder::new_multi_thread().max_blocking_threads(threads).enable_all().build()?;
    let result = runtime.block_on(async {
        let files = RuleFiles::new(rules.rules.clone(), move || rules.load());
        let evaluator = evaluator.evaluator(&files.load()?);
        // A watch removes what was pushed under its name, so all that can fail comes first.
        let watches = watch.start().await?;
        let mut signals = Signals::new()?;
        let server = Server::new(evaluator, options)?;
        let listener =
            TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
        server.follow_rules(files);
        watches.into_iter().try_for_each(|(name, watch)| server.watch(&name, watch))?;
        if let Some(token_file) = link_token {
            invite(listener.local_addr()?, is_tls, &token_file)?;
        }
        server.listen(listener, async || signals.next().await).await?;
        Ok(Status::Done)
    });
    // The process ends next. Shutting the runtime down would make the threads that still wait on it panic.
    std::mem::forget(runtime);
    result
}

/// A log may be read by others, so only a terminal gets the link. A browser sends its fragment nowhere.
fn invite(mut address: SocketAddr, is_tls: bool, token_file: &Path) -> anyhow::Result<()> {
    log(
        "requests need the token that `statelight token` prints; with --read, it prints one for the dashboard",
    );
    // A pipe can be read only once.
    if io::stderr().is_terminal() && token_file.is_file() {
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let token = String::from_iter(form_urlencoded::byte_serialize(read_token(token_file)?.as_bytes()));
        log(&format!("open {}://{address}/#token={token}", if is_tls { "https" } else { "http" }));
    }
    Ok(())
}
