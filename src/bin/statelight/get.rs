//! `statelight get`: verdicts on the resources of a live cluster.

mod gaps;
mod listing;
mod live;
mod rows;
mod tree;

use std::cell::RefCell;
use std::collections::BTreeSet;

use anyhow::{bail, ensure};
use futures_util::future::join_all;
use statelight::Evaluator;

use self::gaps::Gaps;
use self::listing::{Arrangement, Listing, SortKey};
use self::tree::Forest;
use crate::cluster::{
    self, Cluster, ClusterOptions, Discovery, Id, Mirror, Object, Plan, Scope, Selection, Source, Watch,
};
use crate::exit::{self, Status};
use crate::fail_on::FailOn;
use crate::manifests::{Manifest, ManifestOptions};
use crate::options::{EvaluatorOptions, RuleOptions};
use crate::output::{Output, Printer, Tally};
use crate::report;

const NO_KIND: &str = "no kind could be listed";

#[derive(clap::Args)]
pub struct Args {
    /// What to judge, as for kubectl: deploy,pods or deploy/web or deploy web [default: every kind
    /// but Secrets, Events and computed ones]
    #[arg(value_name = "TYPE[/NAME]")]
    targets: Vec<String>,

    #[command(flatten)]
    manifests: ManifestOptions,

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
    scope: Scope,

    #[command(flatten)]
    cluster: ClusterOptions,
}

impl Args {
    /// Whether the user said what to read, so that it is an error if that cannot be read.
    fn is_named(&self) -> bool {
        !self.targets.is_empty() || !self.manifests.is_empty()
    }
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
    let manifests = args.manifests.read(&args.scope, "get")?;
    cluster::block_on(async {
        let cluster = Cluster::connect(&args.cluster).await?;
        let discovery = cluster.discover().await?;
        let selection = select(&args, &manifests, &cluster, &discovery)?;
        let plan = selection.plan(&discovery);
        let mut has_errors = false;
        for missing in plan.missing.iter().filter(|missing| !missing.is_absent_hook()) {
            ensure!(missing.is_from_manifest() && !args.watch, "{missing}");
            report::error(missing);
            has_errors = true;
        }
        if args.watch {
            ensure!(args.manifests.is_empty() || !plan.sources.is_empty(), "no manifest is left to watch");
            let mirror = Mirror::new(Watch::start(cluster, selection), evaluator);
            return live::follow(mirror, args.output, &arrangement, args.is_named()).await;
        }
        let mut look = Look {
            args: &args,
            arrangement: &arrangement,
            cluster,
            discovery,
            gaps: Gaps::default(),
            has_errors,
        };
        let headings = if args.tree { tree::HEADINGS } else { rows::HEADINGS };
        let mut printer = Printer::with_headings(args.output, headings);
        let listing =
            if args.tree { look.tree(&plan, evaluator).await? } else { look.flat(&plan, evaluator).await? };
        let results: Vec<_> =
            listing.pages.into_values().flatten().map(|mut page| printer.print(&mut page)).collect();
        // A closed pipe must not turn a finding into success.
        match results.into_iter().try_for_each(|result| result).and_then(|()| printer.finish()) {
            Err(error) if !exit::is_closed_pipe(&error) => bail!("cannot write the output: {error}"),
            _ => Ok(look.conclude(&printer, &listing.tally, &fail_on, &selection)),
        }
    })
}

fn select(
    args: &Args,
    manifests: &[Manifest],
    cluster: &Cluster,
    discovery: &Discovery,
) -> anyhow::Result<Selection> {
    if !args.is_named() {
        return Ok(Selection::everything(cluster, &args.scope));
    }
    let mut selection = Selection::of_words(&args.targets, discovery, cluster, &args.scope)?;
    for manifest in manifests {
        manifest.add_to(&mut selection)?;
        manifest.skip.inspect(|skip| cluster::note(format_args!("skipped: {}: {skip}", manifest.label())));
    }
    Ok(selection)
}

/// One look at the cluster.
struct Look<'a> {
    args: &'a Args,
    arrangement: &'a Arrangement,
    cluster: Cluster,
    discovery: Discovery,
    gaps: Gaps,
    /// Whether something that the user named could not be read.
    has_errors: bool,
}

impl Look<'_> {
    async fn flat(&mut self, plan: &Plan, evaluator: Evaluator) -> anyhow::Result<Listing> {
        let Args { output, evaluator: options, .. } = self.args;
        let (evaluator, arrangement) = (RefCell::new(evaluator), self.arrangement);
        let add = |listing: &mut Listing, source: &Source, object: Object| {
            let mut evaluator = evaluator.borrow_mut();
            let verdict = evaluator.evaluate(&object.json);
            if let Some(page) = listing.page_for(verdict.as_ref().ok(), arrangement, *output) {
                rows::push(page, *output, &Id::of(&source.kind, &object), verdict, options.now);
            }
        };
        Ok(self.read(plan, Listing::default, add).await?.into_iter().fold(Listing::default(), Listing::join))
    }

    async fn tree(&mut self, plan: &Plan, mut evaluator: Evaluator) -> anyhow::Result<Listing> {
        let Args { output, evaluator: options, scope, .. } = self.args;
        let add =
            |all: &mut Vec<_>, source: &Source, object| all.push((Id::of(&source.kind, &object), object));
        let mut forest = Forest::default();
        for (id, object) in self.read(plan, Vec::new, add).await?.into_iter().flatten() {
            forest.add(id, object.json, true);
        }
        let has_read_all =
            !self.args.is_named() && scope.selector.is_none() && scope.field_selector.is_none();
        if !has_read_all && !forest.is_empty() {
            let mut rest = Selection::dependents(&self.cluster, scope, plan).plan(&self.discovery);
            rest.sources.retain(|source| !plan.sources.contains(source));
            let lists = self.read_what_can_be(&rest, false, Vec::new, add).await;
            lists.into_iter().flatten().for_each(|(id, object)| forest.add(id, object.json, false));
        }
        Ok(forest.render(&mut evaluator, self.arrangement, *output, options.now))
    }

    async fn read<T>(
        &mut self,
        plan: &Plan,
        start: impl Fn() -> T,
        add: impl Fn(&mut T, &Source, Object),
    ) -> anyhow::Result<Vec<T>> {
        let lists = self.read_what_can_be(plan, self.args.is_named(), start, add).await;
        if lists.is_empty() && !self.args.is_named() {
            self.gaps.report();
            bail!(NO_KIND);
        }
        Ok(lists)
    }

    /// What cannot be read is an error if the user named it, and otherwise a gap.
    async fn read_what_can_be<T>(
        &mut self,
        plan: &Plan,
        is_named: bool,
        start: impl Fn() -> T,
        add: impl Fn(&mut T, &Source, Object),
    ) -> Vec<T> {
        let (cluster, start, add) = (&self.cluster, &start, &add);
        let lists = join_all(plan.sources.iter().map(|source| {
            let start = move || {
                (start(), Id::named_by(source).filter(|id| plan.requires(id)).collect::<BTreeSet<_>>())
            };
            cluster.list(source, start, move |(total, absent), object| {
                absent.remove(&Id::of(&source.kind, &object));
                add(total, source, object);
            })
        }));
        let (mut totals, mut errors) = (Vec::new(), Vec::new());
        for (source, list) in plan.sources.iter().zip(lists.await) {
            match list {
                Ok((total, absent)) => {
                    totals.push(total);
                    errors.extend(absent.iter().map(|id| format!("{id}: not found")));
                }
                Err(failure) if is_named => errors.push(format!("{source}: {failure}")),
                Err(failure) => self.gaps.add(source, &failure),
            }
        }
        plan.unavailable.iter().for_each(|(api, failure)| self.gaps.add(api, failure));
        self.has_errors |= !errors.is_empty();
        errors.into_iter().for_each(report::error);
        totals
    }

    /// `tally` has all that was read, whatever `--state` has let through.
    fn conclude(&self, printer: &Printer, tally: &Tally, fail_on: &FailOn, selection: &Selection) -> Status {
        self.gaps.report();
        if self.has_errors || printer.bad_records.count() > 0 {
            return Status::Error;
        }
        if tally.iter().next().is_none() {
            let place = if self.args.manifests.is_empty() { &selection.place() } else { "for the manifests" };
            cluster::note(format_args!("No resources found {place}."));
            if !self.args.fail_on.is_empty() {
                report::error("--fail-on has no resource to check");
                return Status::Error;
            }
        } else if printer.tally.iter().next().is_none() {
            cluster::note(format_args!("No resource is {}.", self.args.state.join(" or ")));
        }
        if fail_on.is_met(tally) {
            return Status::Finding;
        }
        if !self.args.fail_on.is_empty() && !self.gaps.is_empty() {
            report::error("--fail-on cannot vouch for kinds that were not read; name the types to check");
            return Status::Error;
        }
        Status::Done
    }
}
