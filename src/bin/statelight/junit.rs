//! `--junit`: a report in the XML that CI systems show as test results.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{anyhow, ensure};
use quick_xml::escape::escape;
use tempfile::SpooledTempFile;

use crate::text::printable;

/// The counts come first in the file, so the cases wait for them: in memory up to this size, then on disk.
const SPOOL: usize = 8 << 20;

/// How a case ended, and why. The first line of the text is its summary.
#[derive(Clone, Copy)]
pub enum CaseEnding<'a> {
    Passed,
    Failed(&'a str),
    /// It could not be checked.
    Error(&'a str),
    #[cfg_attr(not(feature = "cluster"), expect(dead_code, reason = "only `wait` skips"))]
    Skipped(&'a str),
}

/// Cases that any thread can render.
#[derive(Default)]
pub struct Cases {
    xml: String,
    counts: CaseCounts,
}

#[derive(Default)]
struct CaseCounts {
    tests: u64,
    failures: u64,
    errors: u64,
    skipped: u64,
}

impl Cases {
    /// CI systems group the cases by `class`.
    pub fn push(&mut self, class: &str, name: &str, ending: CaseEnding<'_>) {
        self.counts.tests += 1;
        self.xml += &format!(r#"    <testcase classname="{}" name="{}""#, as_xml(class), as_xml(name));
        let (element, count, text) = match ending {
            CaseEnding::Passed => return self.xml += "/>\n",
            CaseEnding::Failed(text) => ("failure", &mut self.counts.failures, text),
            CaseEnding::Error(text) => ("error", &mut self.counts.errors, text),
            CaseEnding::Skipped(text) => ("skipped", &mut self.counts.skipped, text),
        };
        *count += 1;
        let lines: Vec<_> = text.lines().map(as_xml).collect();
        let (summary, details) = (lines.first().map_or("", String::as_str), lines.join("\n"));
        self.xml +=
            &format!(">\n      <{element} message=\"{summary}\">{details}</{element}>\n    </testcase>\n");
    }
}

/// XML cannot hold control characters, U+FFFE or U+FFFF, even as references.
fn as_xml(text: &str) -> String {
    escape(printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")).into_owned()
}

pub struct JunitFile {
    path: PathBuf,
    file: File,
    suite: &'static str,
    began: Instant,
    cases: BufWriter<SpooledTempFile>,
    counts: CaseCounts,
}

impl JunitFile {
    /// Empties the file at once, so that a bad path fails early and an earlier run's report cannot stand for this one.
    pub fn create(path: &Path, suite: &'static str) -> anyhow::Result<Self> {
        // As in `--junit *.yaml`, where the name of the report was forgotten.
        ensure!(
            may_overwrite(path),
            "--junit: {} is no earlier report, and is not overwritten",
            path.display()
        );
        Ok(Self {
            path: path.to_owned(),
            file: File::create(path).map_err(|error| unwritable(path, &error))?,
            suite,
            began: Instant::now(),
            cases: BufWriter::new(SpooledTempFile::new(SPOOL)),
            counts: CaseCounts::default(),
        })
    }

    /// Leaves `cases` empty.
    pub fn add(&mut self, cases: &mut Cases) -> anyhow::Result<()> {
        let Cases { xml, counts } = std::mem::take(cases);
        self.counts.tests += counts.tests;
        self.counts.failures += counts.failures;
        self.counts.errors += counts.errors;
        self.counts.skipped += counts.skipped;
        self.cases.write_all(xml.as_bytes()).map_err(|error| unwritable(&self.path, &error))
    }

    /// Adds the last cases, and writes the file.
    pub fn finish(mut self, mut cases: Cases) -> anyhow::Result<()> {
        self.add(&mut cases)?;
        self.write().map_err(|error| unwritable(&self.path, &error))
    }

    /// Writes the report, if there is one, of a run that ends with `error`, and gives that back.
    pub fn abandon(report: Option<Self>, error: anyhow::Error) -> anyhow::Error {
        if let Some(report) = report {
            let mut cases = Cases::default();
            cases.push(report.suite, report.suite, CaseEnding::Error(&format!("{error:#}")));
            report.finish(cases).unwrap_or_else(crate::report::error);
        }
        error
    }

    fn write(&mut self) -> io::Result<()> {
        let (suite, seconds) = (self.suite, self.began.elapsed().as_secs_f64());
        let CaseCounts { tests, failures, errors, skipped } = self.counts;
        let totals = format!(
            r#"name="{suite}" tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{seconds:.3}""#
        );
        let declaration = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
        write!(self.file, "{declaration}\n<testsuites {totals}>\n  <testsuite {totals}>\n")?;
        self.cases.rewind()?;
        io::copy(self.cases.get_mut(), &mut self.file)?;
        self.file.write_all(b"  </testsuite>\n</testsuites>\n")
    }
}

fn may_overwrite(path: &Path) -> bool {
    let mut first = [b'<'];
    let is_other = path.is_file()
        && File::open(path).and_then(|mut file| file.read(&mut first)).is_ok()
        && first != *b"<";
    !is_other || path.extension().is_some_and(|extension| extension == "xml")
}

/// Not with the error as its cause: a broken pipe among the causes would end the command with 0.
fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("--junit: cannot write {}: {error}", path.display())
}
