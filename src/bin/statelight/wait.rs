//! `statelight wait`: a gate that opens when resources are Online.

mod consumers;
mod decide;
mod gate;
mod progress;
mod results;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use statelight::Rules;

use self::decide::{Goal, Review, Row};
use self::gate::Gate;
use self::progress::Progress;
use self::results::{Ending, Results};
use crate::cluster::{self, ClusterOptions, Scope};
use crate::exit::Status;
use crate::junit::JunitFile;
use crate::manifests::ManifestOptions;
use crate::options::{Report, RuleOptions};

/// What kubectl makes of a negative timeout.
const WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(clap::Args)]
pub struct Args {
    /// What to wait for, as for kubectl: deploy/web or deploy web or deploy,jobs
    #[arg(value_name = "TYPE[/NAME]", required_unless_present_any = ["filename", "kustomize"])]
    targets: Vec<String>,

    #[command(flatten)]
    manifests: ManifestOptions,

    /// Accepted for kubectl's sake; a type with no name always means all of its resources
    #[arg(long)]
    all: bool,

    /// The states to wait for, such as Online,Suspended or Deleted; or create; or condition=NAME[=VALUE]
    #[arg(long = "for", value_name = "STATE,...", value_delimiter = ',', default_value = "Online")]
    wanted: Vec<String>,

    /// The states or lights that end the wait with 1, or `none` [default: Offline; none with --for Deleted,
    /// create or a condition]
    #[arg(long, value_name = "STATE,...", value_delimiter = ',')]
    fail_on: Option<Vec<String>>,

    /// How long to wait; 0 looks once, and a negative duration is a week
    #[arg(long, value_name = "DURATION", default_value = "5m", value_parser = parse_timeout, allow_hyphen_values = true)]
    timeout: Duration,

    /// What to print at the end
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Report,

    /// Also write a JUnit report, with a case for each resource
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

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

pub fn run(args: Args) -> anyhow::Result<Status> {
    let junit = args.junit.as_deref().map(|path| JunitFile::create(path, "statelight wait")).transpose()?;
    let mut review = Review::default();
    let ending = match args.rules.load() {
        // Only as text: a broken pipe among an error's causes would end the command with 0.
        Ok(rules) => {
            wait(&args, &rules, &mut review).unwrap_or_else(|error| Ending::Error(anyhow!("{error:#}")))
        }
        Err(diagnostic) => Ending::Error(diagnostic.into()),
    };
    Results { ending, review }.deliver(args.output, junit)
}

/// However it ends, `review` is left with how things last stood.
fn wait(args: &Args, rules: &Rules, review: &mut Review) -> anyhow::Result<Ending> {
    let goal = Goal::new(&args.wanted, args.fail_on.as_deref(), rules)?;
    let (skipped, awaited): (Vec<_>, Vec<_>) = args
        .manifests
        .read(&args.scope, "wait for")?
        .into_iter()
        .partition(|manifest| manifest.skip.is_some());
    let ending = if awaited.is_empty() && args.targets.is_empty() {
        let cause =
            if skipped.is_empty() { "no manifest matches the selector" } else { Review::NOTHING_LEFT };
        Ok(Ending::Failed(cause.to_owned()))
    } else {
        *review = Review::unread(awaited.iter().map(Row::of_manifest).collect());
        let progress = Progress::new(args.quiet);
        let mut gate = Gate { args, goal: &goal, progress: &progress, evaluator: rules.evaluator(), review };
        let ending = cluster::block_on(gate.wait(&awaited));
        progress.clear();
        ending
    };
    review.rows.extend(skipped.iter().map(Row::of_manifest));
    ending
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    match text.strip_prefix('-').map(cluster::parse_duration) {
        Some(length) => Ok(if length?.is_zero() { Duration::ZERO } else { WEEK }),
        None => cluster::parse_duration(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_negative_timeout_is_a_week() {
        let timeouts = ["-1s", "-1", "-0s", "2m", "-q", "--1s", "-"].map(|text| parse_timeout(text).ok());
        let [week, zero, minutes] = [WEEK, Duration::ZERO, Duration::from_secs(120)].map(Some);
        assert_eq!(timeouts, [week, week, zero, minutes, None, None, None]);
    }
}
