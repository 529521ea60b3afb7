//! `statelight wait`: a gate that opens when resources are Online.
//!
//! Watches tell when to look. Only a fresh read of everything opens the gate, since a watch can lag or die unnoticed.

mod board;
mod generation;
mod goal;
mod manifests;
mod progress;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{bail, ensure};
use futures_util::future::join_all;
use statelight::Evaluator;
use tokio::time::{sleep, timeout};

use self::board::Board;
use self::goal::Goal;
use self::progress::Progress;
use crate::cluster::{self, Cluster, ClusterOptions, Health, Id, Mirror, Observer, Scope, Selection, Watch};
use crate::exit::Status;
use crate::options::RuleOptions;
use crate::report;
use crate::text::printable;

/// How long changes gather before the whole is looked over.
const BATCH: Duration = Duration::from_millis(50);

/// The pause after a fresh read has contradicted the watches.
const RECHECK: Duration = Duration::from_secs(1);

/// How many of the things that held the wait up are named.
const SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// What to wait for, as for kubectl: deploy/web or deploy web or deploy,jobs
    #[arg(value_name = "TYPE[/NAME]", required_unless_present = "filename")]
    targets: Vec<String>,

    /// Manifests of the resources to wait for: a file, a folder, or - for standard input; may be repeated
    #[arg(short, long, value_name = "FILE")]
    filename: Vec<PathBuf>,

    /// Accepted for kubectl's sake; folders are always read with their subfolders
    #[arg(short = 'R', long, hide = true)]
    recursive: bool,

    /// The states to wait for, such as Online,Suspended or Deleted
    #[arg(long = "for", value_name = "STATE,...", value_delimiter = ',', default_value = "Online")]
    wanted: Vec<String>,

    /// The states or lights that end the wait with 1, or `none` [default: Offline, or none with --for Deleted]
    #[arg(long, value_name = "STATE,...", value_delimiter = ',')]
    fail_on: Option<Vec<String>>,

    /// How long to wait; 0 looks once
    #[arg(long, value_name = "DURATION", default_value = "5m", value_parser = cluster::parse_duration)]
    timeout: Duration,

    /// Show no progress
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    scope: Scope,

    #[command(flatten)]
    cluster: ClusterOptions,
}

enum Ending {
    /// With this many resources.
    Passed(usize),
    Failed(String),
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let rules = args.rules.load()?;
    let goal = Goal::new(args.wanted.clone(), args.fail_on.clone(), &rules)?;
    let manifests = manifests::read(&args.filename)?;
    let progress = Progress::new(args.quiet);
    let obstacles = vec!["the cluster has not answered yet".to_owned()];
    let mut gate =
        Gate { args: &args, goal: &goal, progress: &progress, evaluator: rules.evaluator(), obstacles };
    let limit = if args.timeout.is_zero() { Duration::MAX } else { args.timeout };
    let ending = cluster::block_on(async {
        let waited = jiff::SignedDuration::try_from(args.timeout)?;
        let timed_out = |_| Ok(Ending::Failed(format!("timed out after {waited:#}, waiting for {goal}")));
        timeout(limit, gate.wait(&manifests)).await.unwrap_or_else(timed_out)
    });
    progress.clear();
    match ending? {
        Ending::Passed(count) => {
            // The exit status is the answer, whether or not anyone reads this.
            let _ = writeln!(io::stdout(), "{}", printable(&goal.success(count)));
            Ok(Status::Done)
        }
        Ending::Failed(cause) => {
            report::error(cause);
            gate.obstacles
                .iter()
                .take(SHOWN)
                .for_each(|obstacle| cluster::note(format_args!("  {obstacle}")));
            if gate.obstacles.len() > SHOWN {
                cluster::note(format_args!("  and {} more", gate.obstacles.len() - SHOWN));
            }
            Ok(Status::Finding)
        }
    }
}

struct Gate<'a> {
    args: &'a Args,
    goal: &'a Goal,
    progress: &'a Progress,
    evaluator: Evaluator,
    /// What last held the wait up.
    obstacles: Vec<String>,
}

impl Gate<'_> {
    async fn wait(&mut self, manifests: &[manifests::Manifest]) -> anyhow::Result<Ending> {
        let cluster = Cluster::connect(&self.args.cluster).await?;
        let selection = self.select(&cluster, manifests).await?;
        if self.args.timeout.is_zero() {
            let ending = self.look(&cluster, &selection).await?;
            return Ok(ending.unwrap_or_else(|| Ending::Failed(format!("not all are {}", self.goal))));
        }
        self.obstacles = vec!["nothing has been listed yet".to_owned()];
        let mut mirror =
            Mirror::new(Watch::start(cluster.clone(), selection.clone()), self.evaluator.clone());
        let mut board = Board::new(self.goal, &selection);
        loop {
            mirror.advance(BATCH, &mut board).await;
            let Some(plan) = mirror.plan() else {
                self.obstacles = troubles(&mirror)?;
                continue;
            };
            let troubles = troubles(&mirror)?;
            let is_listing = mirror.is_listing();
            let absences = if is_listing || !troubles.is_empty() { Vec::new() } else { board.absences(plan) };
            let general = [troubles, absences].concat();
            self.progress.update(board.take_news(), &general, board.score());
            let obstacles = [general, board.shortfalls().collect()].concat();
            if let Some(failure) = board.failure(plan) {
                self.obstacles = obstacles;
                return Ok(Ending::Failed(failure));
            }
            if is_listing || !obstacles.is_empty() {
                self.obstacles = obstacles;
                self.obstacles.extend(is_listing.then(|| "a list is still being read".to_owned()));
                continue;
            }
            self.obstacles = vec!["the cluster has not answered the last check".to_owned()];
            match self.look(&cluster, &selection).await {
                Ok(Some(ending)) => return Ok(ending),
                Ok(None) => {}
                Err(error) => self.obstacles = vec![error.to_string()],
            }
            sleep(RECHECK).await;
            mirror.relist();
        }
    }

    async fn select(
        &self,
        cluster: &Cluster,
        manifests: &[manifests::Manifest],
    ) -> anyhow::Result<Selection> {
        let discovery = cluster.discover().await?;
        let mut selection = if self.goal.wants_deletion() {
            // A mistyped second type must not be taken for a name, which would be gone already.
            Selection::of_types(&self.args.targets, cluster, &self.args.scope)?
        } else {
            Selection::of_words(&self.args.targets, &discovery, cluster, &self.args.scope)?
        };
        if let [first, second, ..] = &*self.args.targets
            && !selection.has_names()
        {
            report::warning(format_args!(
                "`{second}` is taken for a type; for a name, write {first}/{second}"
            ));
        }
        manifests.iter().try_for_each(|manifest| manifest.add_to(&mut selection))?;
        for missing in selection.plan(&discovery).missing.iter().filter(|missing| !missing.is_from_manifest())
        {
            // A mistyped type has no resources, which must not pass for their deletion.
            ensure!(!self.goal.wants_deletion(), "{missing}");
            ensure!(
                missing.names_its_group(),
                "{missing}; to wait for one that is not installed yet, write TYPE.GROUP"
            );
        }
        Ok(selection)
    }

    /// Reads everything afresh, and gives the ending if that settles it.
    async fn look(&mut self, cluster: &Cluster, selection: &Selection) -> anyhow::Result<Option<Ending>> {
        let plan = selection.plan(&cluster.discover().await?);
        let evaluator = &RefCell::new(&mut self.evaluator);
        let lists = join_all(plan.sources.iter().map(|source| {
            cluster.list(
                source,
                || Board::new(self.goal, selection),
                move |board, object| {
                    board
                        .judged(&Id::of(&source.kind, &object), evaluator.borrow_mut().evaluate(&object.json))
                },
            )
        }));
        let mut board = Board::new(self.goal, selection);
        for (source, list) in plan.sources.iter().zip(lists.await) {
            match list {
                Ok(part) => board.absorb(part),
                Err(failure) => bail!("{source}: {failure}"),
            }
        }
        self.obstacles = board.absences(&plan).into_iter().chain(board.shortfalls()).collect();
        let passed = self.obstacles.is_empty().then(|| Ending::Passed(board.score().1));
        Ok(board.failure(&plan).map(Ending::Failed).or(passed))
    }
}

/// Why the mirror may be out of date. A refusal from the start is an error, but later ones come and go
/// as an API server restarts.
fn troubles(mirror: &Mirror) -> anyhow::Result<Vec<String>> {
    let mut troubles = Vec::new();
    for (source, health) in mirror.health() {
        match health {
            Health::Failing(failure) if failure.is_refusal() => bail!("{source}: {failure}"),
            Health::Failing(failure) | Health::Lost(failure) => troubles.push(format!("{source}: {failure}")),
            Health::Listing | Health::Current => {}
        }
    }
    Ok(mirror.unreachable().map_or(troubles, |failure| vec![failure.to_string()]))
}
