//! `statelight diff`: what an edit to rules changes.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use statelight::{Light, Rules, Verdict};

use crate::exit::{Answer, Status};
use crate::inputs::each_verdict;
use crate::options::{EvaluatorOptions, ReportFormat, load_rules};
use crate::report;
use crate::text::{json_line, printable, printable_json};

#[derive(clap::Args)]
pub struct Args {
    /// The rules before: a file, or a folder of them
    old: PathBuf,

    /// The rules after
    new: PathBuf,

    /// Resources to count the changes in: JSON or YAML files, folders of them, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Put the built-in packs behind both
    #[arg(long)]
    builtin: bool,

    /// What to print
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: ReportFormat,

    #[command(flatten)]
    evaluator: EvaluatorOptions,
}

/// An old and a new state, each with its light.
type Transition = [(String, Light); 2];

/// What shows that a pair occurs.
#[derive(Default)]
struct Occurrence {
    resource: Option<Value>,
    now: Option<SystemTime>,
    /// How many of the given resources change so.
    count: usize,
}

struct Differences {
    changes: BTreeMap<Transition, Occurrence>,
    is_out_of_budget: bool,
    /// How many resources were given, if any input was.
    total: Option<usize>,
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    let load = |path: &PathBuf| {
        load_rules(&[path]).map(|rules| if args.builtin { rules.then(&Rules::builtin()) } else { rules })
    };
    let (old, new) = (load(&args.old)?, load(&args.new)?);
    let whole_seconds = Duration::from_secs(UNIX_EPOCH.elapsed()?.as_secs());
    let now = *args.evaluator.now.get_or_insert(UNIX_EPOCH + whole_seconds);
    let diff = old.diff(&new, now);
    let changes = diff.changes().iter().map(|change| {
        let pair = [
            (change.old_state().into(), change.old_light()),
            (change.new_state().into(), change.new_light()),
        ];
        (pair, Occurrence { resource: change.resource().cloned(), now: change.now(), count: 0 })
    });
    let mut differences =
        Differences { changes: changes.collect(), is_out_of_budget: diff.is_out_of_budget(), total: None };
    let reading = if args.files.is_empty() { Status::Done } else { differences.count(&args, &old, &new)? };
    match args.output {
        ReportFormat::Text => differences.write_text(&mut Answer)?,
        ReportFormat::Json => differences.write_json(&mut Answer)?,
    }
    Ok(match reading {
        Status::Error => Status::Error,
        _ if differences.shown().next().is_some() => Status::Finding,
        _ if diff.is_equivalent() => Status::Done,
        _ => Status::Undecided,
    })
}

impl Differences {
    fn count(&mut self, args: &Args, old: &Rules, new: &Rules) -> anyhow::Result<Status> {
        let outcome = |verdict: &Verdict| (verdict.state().to_owned(), verdict.light());
        let (mut new, total) = (args.evaluator.evaluator(new), self.total.insert(0));
        each_verdict(&args.files, &mut args.evaluator.evaluator(old), |before| {
            *total += 1;
            let resource = before.resource();
            // A deleted resource has its state from the watch event, whatever the rules.
            if before.is_deleted() {
                return Ok(ControlFlow::Continue(()));
            }
            let pair = [outcome(&before), outcome(&new.evaluate(resource)?)];
            if pair[0] != pair[1] {
                let occurrence = self.changes.entry(pair).or_default();
                occurrence.count += 1;
                // A given resource settles a pair that the search could not.
                if occurrence.resource.is_none() {
                    (occurrence.resource, occurrence.now) =
                        (serde_json::from_slice(resource).ok(), args.evaluator.now);
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }

    fn shown(&self) -> impl Iterator<Item = (&Transition, &Occurrence, &Value)> {
        self.changes
            .iter()
            .filter_map(|(pair, occurrence)| Some((pair, occurrence, occurrence.resource.as_ref()?)))
    }

    /// What is neither proved nor shown.
    fn doubts(&self) -> Vec<String> {
        let open = self.changes.iter().filter(|(_, occurrence)| occurrence.resource.is_none());
        let open =
            open.map(|(pair, _)| format!("could not decide whether any resource goes {}", arrow(pair)));
        let cut_short = "could not decide everything: the comparison is past its budget";
        open.chain(self.is_out_of_budget.then(|| cut_short.into())).collect()
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        for (pair, occurrence, resource) in self.shown() {
            let at =
                occurrence.now.and_then(spelt).map(|now| format!(", with --now {now}")).unwrap_or_default();
            writeln!(out, "{}{at}\n  {}", printable(&arrow(pair)), printable_json(resource))?;
        }
        self.doubts().iter().try_for_each(|doubt| writeln!(out, "{}", printable(doubt)))?;
        if self.changes.is_empty() && !self.is_out_of_budget {
            writeln!(out, "equivalent: both give every resource the same state and light")?;
        }
        let Some(total) = self.total else { return Ok(()) };
        let changed: usize = self.changes.values().map(|occurrence| occurrence.count).sum();
        writeln!(out, "\n{changed} of {total} given resources change")?;
        let width = changed.to_string().len();
        let mut counted = self.changes.iter().filter(|(_, occurrence)| occurrence.count > 0);
        counted.try_for_each(|(pair, occurrence)| {
            writeln!(out, "  {:>width$}  {}", occurrence.count, printable(&arrow(pair)))
        })
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        self.doubts().iter().for_each(report::warning);
        self.shown().try_for_each(|([old, new], occurrence, resource)| {
            let line = json!({
                "old": old.0,
                "new": new.0,
                "oldLight": old.1.as_str(),
                "newLight": new.1.as_str(),
                "resource": resource,
                "now": occurrence.now.and_then(spelt),
                "count": self.total.map(|_| occurrence.count),
            });
            writeln!(out, "{}", json_line(line))
        })
    }
}

fn arrow(pair: &Transition) -> String {
    let is_relit = pair[0].0 == pair[1].0;
    let [old, new] = pair
        .each_ref()
        .map(|(state, light)| if is_relit { format!("{state} (light {light})") } else { state.clone() });
    format!("{old} -> {new}")
}

fn spelt(time: SystemTime) -> Option<String> {
    jiff::Timestamp::try_from(time).ok().map(|time| time.to_string())
}
