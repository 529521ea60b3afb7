//! `statelight get`: verdicts on the resources of a live cluster.

mod gaps;
mod listing;
mod live;
mod rows;

use std::cell::RefCell;
use std::time::SystemTime;

use anyhow::{bail, ensure};
use statelight::Evaluator;
use statelight::cluster::{Cluster, Manifest, Survey};
use statelight::live::gate::Outcome;
use statelight::live::{Object, Tracker};

use self::gaps::Gaps;
use self::listing::{Arrangement, Listing, SortKey};
use crate::cluster_options::{ConnectArgs, ManifestArgs, ScopeArgs, block_on};
use crate::exit::{self, Status};
use crate::fail_on::FailOn;
use crate::options::{EvaluatorOptions, RuleOptions};
use crate::output::{Output, Printer};
use crate::report;

const NO_KIND: &str = "no kind could be listed";

#[derive(clap::Args)]
pub struct Args {
    /// What to judge, as for kubectl: deploy,pods or deploy/web or deploy web [default: every kind
    /// but Secrets, Events and computed ones]
    #[arg(value_name = "TYPE[/NAME]")]
    targets: Vec<String>,

    #[command(flatten)]
    manifests: ManifestArgs,

    #[command(flatten)]
    rules: RuleOptions,

    /// What to print
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Output,

    /// Go on to print each change of a verdict
    #[arg(short, long, conflicts_with_all = ["tree", "fail_on", "now", "sort_by"])]
    watch: bool,

    /// Nest what each resource owns under it, with the worst light there
    #[arg(long)]
    tree: bool,

    /// Print only the resources that have one of these states or lights
    #[arg(long, value_name = "STATE,...", value_delimiter = ',')]
    state: Vec<String>,

    /// What to order the resources by
    #[arg(long, value_name = "KEY", value_enum)]
    sort_by: Option<SortKey>,

    /// Exit with 1 if a resource has one of these states or lights
    #[arg(long, value_name = "STATE,...", value_delimiter = ',')]
    fail_on: Vec<String>,

    #[command(flatten)]
    evaluator: EvaluatorOptions,

    #[command(flatten)]
    scope: ScopeArgs,

    #[command(flatten)]
    cluster: ConnectArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let is_summary = args.output == Output::Summary;
    ensure!(!(args.watch && is_summary), "--watch never ends, so it has no summary");
    ensure!(
        !(args.sort_by.is_some() && is_summary),
        "a summary lists no resources, so --sort-by cannot order it"
    );
    let rules = args.rules.load()?;
    let fail_on = FailOn::new("--fail-on", args.fail_on.clone(), &rules)?;
    let arrangement = Arrangement::new(&args.state, args.sort_by, &rules)?;
    let evaluator = args.evaluator.evaluator(&rules);
    let selection = args.manifests.selection(args.targets, args.scope, "get")?;
    let (output, now, is_named) = (args.output, args.evaluator.now, selection.is_named());
    block_on(async {
        let mut survey = Survey::new(&Cluster::connect(&args.cluster.options()).await?, &selection).await?;
        let manifests = selection.manifests.iter().flatten().map(Manifest::row);
        for row in manifests.filter(|row| row.outcome == Outcome::Skipped) {
            report::line(format_args!("skipped: {row}"));
        }
        if args.watch {
            return live::follow(survey.watch()?, Tracker::new(evaluator), output, &arrangement, is_named)
                .await;
        }
        let (headings, listing) = match args.tree {
            true => (
                rows::TREE_HEADINGS,
                rows::tree(&survey.forest().await, evaluator, &arrangement, output, now),
            ),
            false => (rows::HEADINGS, flat(&mut survey, evaluator, &arrangement, output, now).await),
        };
        survey.errors.iter().for_each(report::error);
        let mut gaps = Gaps::default();
        survey.gaps.iter().for_each(|(kind, failure)| gaps.add(kind, failure));
        if survey.feeds_read == 0 && !is_named {
            gaps.report();
            bail!(NO_KIND);
        }

        let mut printer = Printer::with_headings(output, headings);
        let results: Vec<_> =
            listing.pages.into_values().flatten().map(|mut page| printer.print(&mut page)).collect();
        // A closed pipe must not turn a finding into success.
        match results.into_iter().try_for_each(|result| result).and_then(|()| printer.finish()) {
            Err(error) if !exit::is_closed_pipe(&error) => bail!("cannot write the output: {error}"),
            _ => gaps.report(),
        }
        if !survey.errors.is_empty() || printer.bad_records.count() > 0 {
            return Ok(Status::Error);
        }
        if listing.tally.iter().next().is_none() {
            let place = if selection.manifests.is_none() { &survey.place() } else { "for the manifests" };
            report::line(format_args!("No resources found {place}."));
            ensure!(args.fail_on.is_empty(), "--fail-on has no resource to check");
        } else if printer.tally.iter().next().is_none() {
            report::line(format_args!("No resource is {}.", args.state.join(" or ")));
        }
        if fail_on.is_met(&listing.tally) {
            return Ok(Status::Finding);
        }
        ensure!(
            args.fail_on.is_empty() || gaps.is_empty(),
            "--fail-on cannot vouch for kinds that were not read; name the types to check"
        );
        Ok(Status::Done)
    })?
}

async fn flat(
    survey: &mut Survey,
    evaluator: Evaluator,
    arrangement: &Arrangement,
    output: Output,
    now: Option<SystemTime>,
) -> Listing {
    let evaluator = RefCell::new(evaluator);
    let add = |listing: &mut Listing, id, object: Object| {
        let mut evaluator = evaluator.borrow_mut();
        let verdict = evaluator.evaluate(&object.json);
        if let Some(page) = listing.page_for(verdict.as_ref().ok(), arrangement, output) {
            rows::push(page, output, &id, verdict.as_ref(), now);
        }
    };
    survey.list(Listing::default, add).await.into_iter().fold(Listing::default(), Listing::join)
}
