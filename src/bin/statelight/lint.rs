//! `statelight lint`: what cannot be meant in rules that compile.

use std::io::{self, Write};
use std::path::PathBuf;

use miette::Severity;
use serde_json::json;
use statelight::{Diagnostic, Rules};

use crate::exit::{Answer, Status};
use crate::options::Report;
use crate::report;
use crate::text::{json_line, takes_colour};

#[derive(clap::Args)]
pub struct Args {
    /// Rule files, or folders of them. Each is checked on its own, a folder's files together
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// What to print
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Report,

    /// Leave out the notes
    #[arg(short, long)]
    quiet: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (mut stdout, colour) = (Answer, takes_colour(&io::stdout()));
    let (mut errors, mut warnings, mut notes) = (0, 0, 0);
    for path in &args.paths {
        let findings = match Rules::from_paths([path]) {
            Ok(rules) => rules.lint(),
            Err(error) => {
                errors += 1;
                report::diagnostic(&error, Severity::Error);
                if args.output == Report::Json {
                    writeln!(stdout, "{}", as_json("invalid", "error", &error))?;
                }
                continue;
            }
        };
        for finding in findings.iter().filter(|finding| finding.is_warning() || !args.quiet) {
            let (level, count) =
                if finding.is_warning() { ("warning", &mut warnings) } else { ("note", &mut notes) };
            *count += 1;
            let text = match args.output {
                Report::Json => as_json(finding.code(), level, finding.diagnostic()),
                Report::Text => {
                    report::labelled(&format!("{level}[{}]", finding.code()), finding.diagnostic(), colour)
                }
            };
            writeln!(stdout, "{text}")?;
        }
    }
    if args.output == Report::Text {
        let counted =
            |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
        let counts =
            [(errors > 0, errors, "error"), (true, warnings, "warning"), (!args.quiet, notes, "note")];
        let counts: Vec<_> =
            counts.into_iter().filter(|count| count.0).map(|(_, count, what)| counted(count, what)).collect();
        writeln!(stdout, "{}", counts.join(", "))?;
    }
    Ok(match (errors, warnings) {
        (0, 0) => Status::Done,
        (0, _) => Status::Finding,
        _ => Status::Error,
    })
}

fn as_json(code: &str, level: &str, diagnostic: &Diagnostic) -> String {
    json_line(json!({
        "code": code,
        "level": level,
        "file": diagnostic.file(),
        "line": diagnostic.line(),
        "column": diagnostic.column(),
        "message": diagnostic.message(),
        "help": diagnostic.help(),
    }))
}
