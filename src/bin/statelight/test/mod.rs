//! `statelight test`: checks rules against resources with expected verdicts.

mod expect;
mod file;
mod results;
mod suite;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use statelight::{Format, Input, Inputs, Verdict};

use self::file::{Case, Resource, TestFile};
use self::results::{Output, Results, Subject};
use self::suite::{Suite, Suites};
use crate::exit::{Answer, Status};
use crate::junit::JunitFile;
use crate::options::RuleOptions;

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

    /// What to print
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Output,

    /// Write a JUnit report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let junit = args.junit.as_deref().map(|path| JunitFile::create(path, "statelight test")).transpose()?;
    let (mut results, mut suites) = (Results::new(args.output), Suites::new(args.rules));
    for (name, file) in args.paths.iter().flat_map(|path| files_of(path)) {
        if let Err(error) =
            file.context(name.clone()).and_then(|file| run_file(&file, &mut suites, &mut results))
        {
            results.error(Subject { file: &name, line: None, name: &name }, &error);
        }
    }
    let unreached = suites.report_coverage(&mut results, args.fail_on_unreached);
    let Results { passed, failed, errors, .. } = results;
    let not_run = if errors > 0 { format!(", {errors} could not be run") } else { String::new() };
    results.say(&format!("{passed} passed, {failed} failed{not_run}"));

    results.lines.iter().try_for_each(|line| writeln!(Answer, "{line}"))?;
    junit.map_or(Ok(()), |junit| junit.finish(results.cases))?;
    Ok(if errors > 0 {
        Status::Error
    } else if failed > 0 || args.fail_on_unreached && unreached > 0 {
        Status::Finding
    } else {
        Status::Done
    })
}

/// The test file at `path`, or those in the folder there, which may hold rules and resources too. Each has its name.
fn files_of(path: &Path) -> Vec<(String, anyhow::Result<TestFile>)> {
    let inputs = Inputs::find(&[path]).inputs;
    let read = |input: &Input| Some((input.name.clone(), TestFile::read(input).transpose()?));
    let mut files: Vec<_> = inputs.iter().filter_map(read).collect();
    if files.is_empty() {
        let cause =
            "the folder has no test file, which is one named *.test.yaml or with the root key `tests`";
        files.push((path.display().to_string(), Err(anyhow::anyhow!(cause))));
    }
    files
}

fn run_file(file: &TestFile, suites: &mut Suites, results: &mut Results) -> anyhow::Result<()> {
    let suite = suites.of(file)?;
    let clock = SystemTime::now();
    for case in &file.cases {
        let subject = Subject { file: &file.name, line: case.line, name: &case.name };
        match check(case, suite, case.now.unwrap_or(clock)) {
            Ok(faults) if faults.is_empty() => results.pass(subject),
            Ok(faults) => results.fail(subject, &faults),
            Err(error) => results.error(subject, &error.context(format!("{}: {}", file.name, case.name))),
        }
    }
    Ok(())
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
