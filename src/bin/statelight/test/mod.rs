//! `statelight test`: checks rules against resources with expected verdicts.

mod expect;
mod file;
mod suite;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use statelight::{Format, Verdict};

use self::file::{Case, Resource, TestFile};
use self::suite::{Suite, Suites};
use crate::exit::{self, Answer, Status};
use crate::inputs::Input;
use crate::options::RuleOptions;
use crate::text::printable;

#[derive(clap::Args)]
#[command(
    mut_arg("rules", |arg| arg.help("A rule file or folder to test, in place of the test files' own `rules`; may be repeated")),
    mut_arg("builtin", |arg| arg.help("Put the built-in packs behind the rules under test"))
)]
pub struct Args {
    /// Test files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    rules: RuleOptions,

    /// Exit with 1 if some group of the rules decided no case
    #[arg(long)]
    fail_on_unreached: bool,
}

/// What a run has found so far.
#[derive(Default)]
struct Run {
    passed: usize,
    failed: usize,
    errors: usize,
    lines: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (mut run, mut suites) = (Run::default(), Suites::new(args.rules));
    for file in args.paths.iter().flat_map(|path| files_of(path)) {
        if let Err(error) = file.and_then(|file| run.file(&file, &mut suites)) {
            run.error(&error);
        }
    }
    let unreached = suites.report_coverage(&mut run.lines);
    let errors = if run.errors > 0 { format!(", {} could not be run", run.errors) } else { String::new() };
    run.lines.push(format!("{} passed, {} failed{errors}", run.passed, run.failed));

    run.lines.iter().try_for_each(|line| writeln!(Answer, "{}", printable(line)))?;
    Ok(if run.errors > 0 {
        Status::Error
    } else if run.failed > 0 || args.fail_on_unreached && unreached > 0 {
        Status::Finding
    } else {
        Status::Done
    })
}

/// The test file at `path`, or those in the folder there, which may hold rules and resources too.
fn files_of(path: &Path) -> Vec<anyhow::Result<TestFile>> {
    let in_folder = path.is_dir();
    let inputs = Input::all(&[path.to_owned()]);
    let read =
        |input: &Input| TestFile::read(input, in_folder).with_context(|| input.name.clone()).transpose();
    let mut files: Vec<_> = inputs.iter().filter_map(read).collect();
    if files.is_empty() {
        let cause =
            "the folder has no test file, which is one named *.test.yaml or with the root key `tests`";
        files.push(Err(anyhow::anyhow!("{}: {cause}", path.display())));
    }
    files
}

impl Run {
    fn file(&mut self, file: &TestFile, suites: &mut Suites) -> anyhow::Result<()> {
        let suite = suites.of(file)?;
        let clock = SystemTime::now();
        for case in &file.cases {
            let title = format!("{}: {}", file.name, case.name);
            match check(case, suite, case.now.unwrap_or(clock)) {
                Ok(faults) if faults.is_empty() => self.passed += 1,
                Ok(faults) => {
                    self.failed += 1;
                    self.lines.push(format!("FAILED {title}"));
                    self.lines.extend(faults.iter().map(|line| format!("  {line}").trim_end().to_owned()));
                    self.lines.push(String::new());
                }
                Err(error) => self.error(&error.context(title)),
            }
        }
        Ok(())
    }

    fn error(&mut self, error: &anyhow::Error) {
        exit::failure(error);
        self.errors += 1;
    }
}

/// The lines that tell how a case fails: none if it passes.
fn check(case: &Case, suite: &mut Suite, now: SystemTime) -> anyhow::Result<Vec<String>> {
    let Suite { rules, evaluator, reached, .. } = suite;
    evaluator.set_now(Some(now)).set_strict(true);
    let mut faults = Vec::new();
    let mut judge = |verdict: Verdict<'_>| -> anyhow::Result<()> {
        reached.extend(verdict.group());
        let differences = case.expect.differences(&verdict);
        if !differences.is_empty() {
            faults.extend(differences);
            let explanation = rules.explain(verdict.resource(), Some(now))?.to_string();
            faults.extend(explanation.lines().map(str::to_owned));
        }
        Ok(())
    };
    match &case.resource {
        Resource::Inline(value) => judge(evaluator.evaluate(&value.to_string())?)?,
        Resource::File(path) => {
            let name = || path.display().to_string();
            ensure!(!path.is_dir(), "{} is a folder, and `file` names one file", name());
            let mut reader =
                evaluator.read_as(std::fs::File::open(path).with_context(name)?, Format::of_path(path));
            let mut count = 0;
            while let Some(verdict) = reader.next() {
                judge(verdict.with_context(name)?)?;
                count += 1;
            }
            if count == 0 {
                bail!("{} holds no resource", name());
            }
        }
    }
    Ok(faults)
}
