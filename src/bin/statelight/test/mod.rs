//! `statelight test`: checks rules against resources with expected verdicts.

mod log;

use std::io::Write;
use std::path::PathBuf;

use miette::Severity;
use statelight::ruletest::TestRunner;

use self::log::{TestLog, TestOutput};
use crate::exit::{Answer, Status};
use crate::junit::JunitFile;
use crate::options::RuleOptions;
use crate::report;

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
    output: TestOutput,

    /// Write a JUnit report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let junit = args.junit.as_deref().map(|path| JunitFile::create(path, "statelight test")).transpose()?;
    let mut runner = TestRunner::default();
    runner.set_rules(args.rules.rules).set_builtin(args.rules.builtin);
    let results: Vec<_> = args.paths.iter().flat_map(|path| runner.run(path)).collect();
    runner.warnings().iter().for_each(|warning| report::diagnostic(warning, Severity::Warning));

    let mut log = TestLog::new(args.output);
    results.iter().for_each(|result| log.add(result));
    let (mut groups, mut reached) = (0, 0);
    for (group, is_reached) in runner.coverage() {
        groups += 1;
        if is_reached { reached += 1 } else { log.add_unreached(group, args.fail_on_unreached) }
    }
    if groups > 0 {
        log.say(&format!("{reached} of {groups} groups reached"));
    }
    let TestLog { passed, failed, errors, .. } = log;
    let not_run = if errors > 0 { format!(", {errors} could not be run") } else { String::new() };
    log.say(&format!("{passed} passed, {failed} failed{not_run}"));

    log.lines.iter().try_for_each(|line| writeln!(Answer, "{line}"))?;
    junit.map_or(Ok(()), |junit| junit.finish(log.cases))?;
    Ok(if errors > 0 {
        Status::Error
    } else if failed > 0 || args.fail_on_unreached && reached < groups {
        Status::Finding
    } else {
        Status::Done
    })
}
