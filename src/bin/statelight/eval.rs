//! `statelight eval`: verdicts on the resources in files and on standard input.

use std::io;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{process, thread};

use statelight::{Batch, Evaluator, Rules};

use crate::exit::{self, Status};
use crate::fail_on::FailOn;
use crate::inputs::Input;
use crate::options::{EvaluatorOptions, RuleOptions};
use crate::output::{Output, Page, Printer};
use crate::parallel::{self, FULL_PAGE, Job};
use crate::progress::Progress;
use crate::report;

/// How long the rows of a live stream wait for others to be aligned with.
const TICK: Duration = Duration::from_millis(100);

/// A smaller file is done before threads would have started.
const SMALL_FILE: u64 = 64 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// JSON or YAML files, folders of them, or - for standard input [default: -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    rules: RuleOptions,

    /// What to print
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Output,

    /// Exit with 1 if a resource has one of these states or lights
    #[arg(long, value_name = "STATE,...", value_delimiter = ',')]
    fail_on: Vec<String>,

    /// How many threads judge resources, up to 1024 [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    #[command(flatten)]
    evaluator: EvaluatorOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let rules = args.rules.load()?;
    let inputs = Input::all(&args.files);
    let run = Run {
        output: args.output,
        threads: args.threads.map_or_else(parallel::cores, usize::from),
        fail_on: FailOn::new("--fail-on", args.fail_on, &rules)?,
        printer: Mutex::new(Printer::new(args.output)),
        progress: Progress::new(&inputs, args.output),
        options: args.evaluator,
        rules,
    };
    let mut evaluator = run.evaluator();
    let is_live_table = args.output == Output::Table && inputs.iter().any(|input| input.size.is_none());
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        let run = &run;
        if is_live_table || run.progress.is_wanted() {
            thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    run.progress.tick();
                    if is_live_table {
                        run.write(Printer::flush);
                    }
                }
            })?;
        }
        inputs.iter().for_each(|input| run.judge(&mut evaluator, input));
        io::Result::Ok(())
    })?;
    run.progress.clear();
    Ok(run.write(Printer::finish))
}

struct Run {
    output: Output,
    threads: usize,
    fail_on: FailOn,
    printer: Mutex<Printer>,
    progress: Progress,
    options: EvaluatorOptions,
    rules: Rules,
}

impl Run {
    fn evaluator(&self) -> Evaluator {
        self.options.evaluator(&self.rules)
    }

    fn judge(&self, evaluator: &mut Evaluator, input: &Input) {
        let mut page = Page::new(self.output);
        match input.open().map(|source| self.progress.track(source)) {
            Err(error) => {
                page.push_error(&input.name, None, &error.to_string());
                self.print(&mut page);
            }
            Ok(source) if self.threads > 1 && input.size.is_none_or(|size| size > SMALL_FILE) => {
                let job = Printing { run: self, file: &input.name };
                parallel::run(&job, self.threads, evaluator.split(source, input.format));
            }
            Ok(source) => {
                let mut reader = evaluator.read_as(source, input.format);
                while reader.wait() {
                    while let Some(result) = &reader.next_ready() {
                        page.push(&input.name, result);
                    }
                    self.print(&mut page);
                }
            }
        }
    }

    fn print(&self, page: &mut Page) {
        if page.has_errors() {
            self.progress.suspend(|| self.write(|printer| printer.print(page)));
        } else {
            self.write(|printer| printer.print(page));
        }
    }

    /// Runs `write`, and gives the status so far. If the output is gone the process ends here, since
    /// another thread may be waiting on a stream that never ends.
    fn write(&self, write: impl FnOnce(&mut Printer) -> io::Result<()>) -> Status {
        let mut printer = self.printer.lock().expect("no thread panics with the lock");
        let result = write(&mut printer);
        let status = match printer.error_count {
            0 if self.fail_on.is_met(&printer.tally) => Status::Finding,
            0 => Status::Done,
            _ => Status::Error,
        };
        match result {
            Ok(()) => status,
            Err(error) if exit::is_closed_pipe(&error) => process::exit(status as i32),
            Err(error) => {
                report::error(format_args!("cannot write the output: {error}"));
                process::exit(Status::Error as i32)
            }
        }
    }
}

struct Printing<'a> {
    run: &'a Run,
    file: &'a str,
}

impl Job for Printing<'_> {
    type Scratch = Evaluator;
    type Page = Page;

    fn new_scratch(&self) -> Evaluator {
        self.run.evaluator()
    }

    fn new_page(&self) -> Page {
        Page::new(self.run.output)
    }

    fn fill(&self, evaluator: &mut Evaluator, batch: &mut Batch, page: &mut Page) -> bool {
        while page.text.len() < FULL_PAGE {
            let Some(result) = &batch.next(evaluator) else { return false };
            page.push(self.file, result);
        }
        true
    }

    fn commit(&self, page: &mut Page) {
        self.run.print(page);
    }
}
