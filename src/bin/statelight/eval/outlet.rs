//! Where the sheets go, in input order, and the exit status that they add up to.

use std::io;
use std::{mem, process};

use super::coverage::Coverage;
use super::sheet::Sheet;
use crate::exit::{self, Status};
use crate::fail_on::FailOn;
use crate::junit::{CaseEnding, Cases, JunitFile};
use crate::output::Printer;
use crate::report;

pub struct Outlet<'a> {
    pub printer: Printer,
    pub coverage: Coverage,
    /// With `--fail-on`.
    pub gate: Option<&'a FailOn>,
    pub junit: Option<JunitFile>,
}

impl Outlet<'_> {
    /// Leaves `sheet` empty.
    pub fn print(&mut self, sheet: &mut Sheet<'_>) {
        self.coverage.has_resource |= mem::take(&mut sheet.has_resource);
        sheet.strays = 0;
        if let Some(Err(error)) = self.junit.as_mut().map(|junit| junit.add(&mut sheet.cases)) {
            process::exit(exit::failure(&error) as i32);
        }
        let result = self.printer.print(&mut sheet.page);
        self.stop_unless(result);
    }

    pub fn flush(&mut self) {
        let result = self.printer.flush();
        self.stop_unless(result);
    }

    /// Once all input has been read. `note` follows the output.
    pub fn finish(&mut self, note: Option<String>) -> Status {
        if let Some(error) = self.printer.finish().err().filter(|error| !exit::is_closed_pipe(error)) {
            return self.fail_to_write(&error);
        }
        note.into_iter().for_each(report::note);
        if self.gate.is_none() {
            self.coverage.missing_pages().into_iter().for_each(report::warning);
        }
        self.conclude(&self.coverage.doubts())
    }

    /// If the output is gone the process ends here, since another thread may be waiting on a stream that never ends.
    fn stop_unless(&mut self, written: io::Result<()>) {
        let status = match written {
            Ok(()) => return,
            Err(error) if exit::is_closed_pipe(&error) => {
                self.conclude(&["the output was closed before the input ended".to_owned()])
            }
            Err(error) => self.fail_to_write(&error),
        };
        process::exit(status as i32)
    }

    fn fail_to_write(&mut self, error: &io::Error) -> Status {
        let message = format!("cannot write the output: {error}");
        report::error(&message);
        self.write_junit(&[message]);
        Status::Error
    }

    /// A finding stands whatever the doubts, but a pass does not.
    fn conclude(&mut self, doubts: &[String]) -> Status {
        let doubts = if self.gate.is_some() { doubts } else { &[] };
        doubts.iter().for_each(|doubt| report::error(format_args!("--fail-on cannot pass: {doubt}")));
        if !self.write_junit(doubts) || self.printer.bad_records.count() > 0 {
            Status::Error
        } else if self.gate.is_some_and(|fail_on| fail_on.is_met(&self.printer.tally)) {
            Status::Finding
        } else if doubts.is_empty() {
            Status::Done
        } else {
            Status::Error
        }
    }

    /// Gives whether all went well.
    fn write_junit(&mut self, errors: &[String]) -> bool {
        let mut cases = Cases::default();
        errors.iter().for_each(|error| cases.push("statelight eval", error, CaseEnding::Error(error)));
        let result = self.junit.take().map_or(Ok(()), |junit| junit.finish(cases));
        result.map_err(|error| exit::failure(&error)).is_ok()
    }
}
