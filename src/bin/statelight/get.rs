//! `statelight get`: verdicts on the resources of a live cluster.

mod gaps;
mod live;
mod rows;
mod tree;

use std::cell::RefCell;
use std::collections::BTreeSet;

use anyhow::{bail, ensure};
use futures_util::future::join_all;
use statelight::Evaluator;

use self::gaps::Gaps;
use self::tree::Forest;
use crate::cluster::{
    self, Cluster, ClusterOptions, Discovery, Id, Mirror, Object, Plan, Scope, Selection, Source, Watch,
};
use crate::exit::{self, Status};
use crate::fail_on::FailOn;
use crate::options::{EvaluatorOptions, RuleOptions};
use crate::output::{Output, Page, Printer};
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    /// What to judge, as for kubectl: deploy,pods or deploy/web or deploy web [default: every kind
    /// but Secrets and Events]
    #[arg(value_name = "TYPE[/NAME]")]
    targets: Vec<String>,

    #[command(flatten)]
    rules: RuleOptions,

    /// What to print
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Output,

    /// Go on to print each change of a verdict
    #[arg(short, long, conflicts_with_all = ["tree", "fail_on", "now"])]
    watch: bool,

    /// Nest what each resource owns under it, with the worst light there
    #[arg(long)]
    tree: bool,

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

pub fn run(args: Args) -> anyhow::Result<Status> {
    ensure!(!(args.watch && args.output == Output::Summary), "--watch never ends, so it has no summary");
    let rules = args.rules.load()?;
    let fail_on = FailOn::new("--fail-on", args.fail_on.clone(), &rules)?;
    let evaluator = args.evaluator.evaluator(&rules);
    cluster::block_on(async {
        let cluster = Cluster::connect(&args.cluster).await?;
        let discovery = cluster.discover().await?;
        let selection = match args.targets.is_empty() {
            true => Selection::everything(&cluster, &args.scope),
            false => Selection::of_words(&args.targets, &discovery, &cluster, &args.scope)?,
        };
        let plan = selection.plan(&discovery);
        if let Some(missing) = plan.missing.first() {
            bail!("{missing}");
        }
        if args.watch {
            let mirror = Mirror::new(Watch::start(cluster, selection), evaluator);
            return live::follow(mirror, args.output, !args.targets.is_empty()).await;
        }
        let mut look = Look { args: &args, cluster, discovery, gaps: Gaps::default(), has_errors: false };
        let headings = if args.tree { tree::HEADINGS } else { rows::HEADINGS };
        let mut printer = Printer::with_headings(args.output, headings);
        let mut pages =
            if args.tree { look.tree(&plan, evaluator).await? } else { look.flat(&plan, evaluator).await? };
        let results: Vec<_> = pages.iter_mut().map(|page| printer.print(page)).collect();
        // A closed pipe must not turn a finding into success.
        match results.into_iter().try_for_each(|result| result).and_then(|()| printer.finish()) {
            Err(error) if !exit::is_closed_pipe(&error) => bail!("cannot write the output: {error}"),
            _ => Ok(look.conclude(&printer, &fail_on, &selection)),
        }
    })
}

/// One look at the cluster.
struct Look<'a> {
    args: &'a Args,
    cluster: Cluster,
    discovery: Discovery,
    gaps: Gaps,
    /// Whether something that the user named could not be read.
    has_errors: bool,
}

impl Look<'_> {
    async fn flat(&mut self, plan: &Plan, evaluator: Evaluator) -> anyhow::Result<Vec<Page>> {
        let Args { output, evaluator: options, targets, .. } = self.args;
        let evaluator = RefCell::new(evaluator);
        let add = |page: &mut Page, source: &Source, object: Object| {
            let id = Id::of(&source.kind, &object);
            rows::push(page, *output, &id, evaluator.borrow_mut().evaluate(&object.json), options.now);
        };
        self.read(plan, !targets.is_empty(), || Page::new(*output), add).await
    }

    async fn tree(&mut self, plan: &Plan, mut evaluator: Evaluator) -> anyhow::Result<Vec<Page>> {
        let Args { output, evaluator: options, targets, scope, .. } = self.args;
        let add =
            |all: &mut Vec<_>, source: &Source, object| all.push((Id::of(&source.kind, &object), object));
        let mut forest = Forest::default();
        for (id, object) in self.read(plan, !targets.is_empty(), Vec::new, add).await?.into_iter().flatten() {
            forest.add(id, object.json, true);
        }
        let has_read_all = targets.is_empty() && scope.selector.is_none() && scope.field_selector.is_none();
        if !has_read_all && !forest.is_empty() {
            let have_namespaces = plan.sources.iter().all(|source| source.kind.is_namespaced);
            let mut rest = Selection::dependents(&self.cluster, scope, have_namespaces).plan(&self.discovery);
            rest.sources.retain(|source| !plan.sources.contains(source));
            let lists = self.read_what_can_be(&rest, false, Vec::new, add).await;
            lists.into_iter().flatten().for_each(|(id, object)| forest.add(id, object.json, false));
        }
        Ok(vec![forest.render(&mut evaluator, *output, options.now)])
    }

    async fn read<T>(
        &mut self,
        plan: &Plan,
        is_named: bool,
        start: impl Fn() -> T,
        add: impl Fn(&mut T, &Source, Object),
    ) -> anyhow::Result<Vec<T>> {
        let lists = self.read_what_can_be(plan, is_named, start, add).await;
        if lists.is_empty() && !self.has_errors {
            self.gaps.report();
            bail!("no kind could be listed");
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
            let start = move || (start(), Id::named_by(source).collect::<BTreeSet<_>>());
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

    fn conclude(&self, printer: &Printer, fail_on: &FailOn, selection: &Selection) -> Status {
        self.gaps.report();
        if self.has_errors || printer.error_count > 0 {
            return Status::Error;
        }
        if printer.tally.iter().next().is_none() {
            cluster::note(format_args!("No resources found {}.", selection.place()));
        }
        if fail_on.is_met(&printer.tally) {
            return Status::Finding;
        }
        if !self.args.fail_on.is_empty() && !self.gaps.is_empty() {
            report::error("--fail-on cannot vouch for kinds that were not read; name the types to check");
            return Status::Error;
        }
        Status::Done
    }
}
