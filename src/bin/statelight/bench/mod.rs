//! `statelight bench`: how fast rules are on the user's own resources.

mod measure;
mod print;
mod sample;

use std::io::{self, Write};
use std::path::PathBuf;

use crate::exit::Status;
use crate::inputs::Input;
use crate::options::{EvaluatorOptions, Report, RuleOptions};
use measure::Contender;
use sample::Sample;

#[derive(clap::Args)]
pub struct Args {
    /// JSON or YAML files, folders of them, or - for standard input [default: -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A rule file, or a folder of them; repeat it to compare them [default: the built-in packs]
    #[arg(short, long, value_name = "PATH")]
    rules: Vec<PathBuf>,

    /// Put the built-in packs behind each of the rules from --rules
    #[arg(long)]
    builtin: bool,

    /// What to print
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Report,

    /// How many times each measurement is taken; the median counts
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,

    #[command(flatten)]
    evaluator: EvaluatorOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let choices = match &args.rules[..] {
        [] => vec![Vec::new()],
        paths => paths.iter().map(|path| vec![path.clone()]).collect(),
    };
    let load = |rules| Contender::load(&RuleOptions { rules, builtin: args.builtin }, &args.evaluator);
    let mut contenders = choices.into_iter().map(load).collect::<Result<Vec<_>, _>>()?;
    let sample = Sample::read(&Input::all(&args.files), &args.evaluator)?;
    let results = measure::race(&mut contenders, &sample, args.rounds.into())?;

    let mut stdout = io::BufWriter::new(io::stdout().lock());
    match args.output {
        Report::Text => print::table(&mut stdout, &sample, &results)?,
        Report::Json => print::json(&mut stdout, &sample, &results)?,
    }
    stdout.flush()?;
    Ok(if sample.bad_records > 0 { Status::Error } else { Status::Done })
}
