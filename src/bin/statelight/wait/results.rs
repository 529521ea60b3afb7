//! What a wait says when it is over: as text, as JSON and as a JUnit report.

use std::io::{self, BufWriter, Write};

use anyhow::anyhow;

use super::decide::{Outcome, Review, Row};
use crate::exit::{Answer, Status};
use crate::junit::{CaseEnding, Cases, JunitFile};
use crate::options::Report;
use crate::text::{json_string, printable};
use crate::{cluster, report};

/// How many lines of one sort go to standard error.
const SHOWN: usize = 50;

pub enum Ending {
    Passed(String),
    Failed(String),
    Error(anyhow::Error),
}

pub struct Results {
    pub ending: Ending,
    pub review: Review,
}

impl Results {
    pub fn deliver(mut self, output: Report, junit: Option<JunitFile>) -> anyhow::Result<Status> {
        self.explain();
        match (output, &self.ending) {
            (Report::Json, _) => {
                if let Err(error) = self.write_json(&mut BufWriter::new(Answer)) {
                    self.ending = Ending::Error(anyhow!("cannot write the output: {error}"));
                }
            }
            // The exit status is the answer, whether or not anyone reads this.
            (Report::Text, Ending::Passed(success)) => drop(writeln!(Answer, "{}", self.summary(success))),
            (Report::Text, _) => {}
        }
        let written = junit.map_or(Ok(()), |file| file.finish(self.cases()));
        match self.ending {
            Ending::Passed(_) => written.map(|()| Status::Done),
            Ending::Failed(_) => written.map(|()| Status::Finding),
            Ending::Error(error) => {
                written.unwrap_or_else(report::error);
                Err(error)
            }
        }
    }

    /// Tells on standard error what was not held to the goal, and what held the wait up.
    fn explain(&self) {
        for outcome in [Outcome::Skipped, Outcome::Settled] {
            show(self.review.with(outcome).map(Row::line), &format!("{}: ", word(outcome)));
        }
        if let Ending::Failed(cause) = &self.ending {
            report::error(cause);
            let unmet =
                [Outcome::Failed, Outcome::Missing, Outcome::Pending].map(|each| self.review.with(each));
            show(
                self.review.obstacles.iter().cloned().chain(unmet.into_iter().flatten().map(Row::line)),
                "  ",
            );
        }
    }

    fn summary(&self, success: &str) -> String {
        let mut text = printable(success).into_owned();
        for outcome in [Outcome::Settled, Outcome::Skipped] {
            if let count @ 1.. = self.review.with(outcome).count() {
                text += &format!(", {count} {}", word(outcome));
            }
        }
        text
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        for Row { json, outcome, reason, .. } in &self.review.rows {
            let members = json.strip_suffix('}').expect("a row has an object");
            let comma = if members == "{" { "" } else { "," };
            write!(out, r#"{members}{comma}"outcome":"{}""#, word(*outcome))?;
            if !reason.is_empty() {
                write!(out, r#","reason":{}"#, json_string(reason))?;
            }
            writeln!(out, "}}")?;
        }
        out.flush()
    }

    fn cases(&self) -> Cases {
        let Review { rows, obstacles, .. } = &self.review;
        let mut cases = Cases::default();
        for Row { label, kind, outcome, reason, .. } in rows {
            let ending = match (outcome, &self.ending) {
                (Outcome::Met | Outcome::Settled, _) => CaseEnding::Passed,
                (Outcome::Skipped, _) => CaseEnding::Skipped(reason),
                (_, Ending::Error(_)) => CaseEnding::Error(reason),
                _ => CaseEnding::Failed(reason),
            };
            cases.push(if kind.is_empty() { "wait" } else { kind }, label, ending);
        }
        // A wait that did not pass must not look green because no resource is to blame.
        let is_explained = obstacles.is_empty() && rows.iter().any(|row| row.outcome.holds_up());
        match &self.ending {
            Ending::Error(error) => cases.push("wait", "wait", CaseEnding::Error(&format!("{error:#}"))),
            Ending::Failed(cause) if !is_explained => {
                cases.push("wait", "wait", CaseEnding::Failed(&format!("{cause}\n{}", obstacles.join("\n"))));
            }
            Ending::Failed(_) | Ending::Passed(_) => {}
        }
        cases
    }
}

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Met => "met",
        Outcome::Settled => "settled",
        Outcome::Skipped => "skipped",
        Outcome::Missing => "missing",
        Outcome::Pending => "pending",
        Outcome::Failed => "failed",
    }
}

fn show(mut lines: impl Iterator<Item = String>, prefix: &str) {
    lines.by_ref().take(SHOWN).for_each(|line| cluster::note(format_args!("{prefix}{line}")));
    if let rest @ 1.. = lines.count() {
        cluster::note(format_args!("{prefix}and {rest} more"));
    }
}
