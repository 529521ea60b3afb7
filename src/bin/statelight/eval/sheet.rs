//! All that one thread makes of some records: their output, their test cases and what they were.

use statelight::{Error, Paging, Verdict};

use super::strays::is_stray;
use crate::fail_on::FailOn;
use crate::junit::{CaseEnding, Cases};
use crate::output::{Output, Page};

pub struct Sheet<'a> {
    pub page: Page,
    pub cases: Cases,
    pub paging: Paging,
    /// Whether any record was more than a stray. A bad record may have been a resource.
    pub has_resource: bool,
    /// How many records came before the first such.
    pub strays: u64,
    /// With `--junit`, what fails a case.
    fail_on: Option<&'a FailOn>,
}

impl<'a> Sheet<'a> {
    pub fn new(output: Output, fail_on: Option<&'a FailOn>) -> Self {
        let (cases, paging) = Default::default();
        Self { page: Page::new(output), cases, paging, has_resource: false, strays: 0, fail_on }
    }

    #[inline]
    pub fn push(&mut self, file: &str, result: &Result<Verdict<'_>, Error>) {
        self.page.push(file, result);
        if !self.has_resource {
            self.has_resource = !is_stray(result);
            self.strays += u64::from(!self.has_resource);
        }
        if let Some(fail_on) = self.fail_on {
            self.push_case(file, result, fail_on);
        }
    }

    pub fn push_unreadable(&mut self, file: &str, cause: &str) {
        self.page.push_unreadable(file, cause);
        self.has_resource = true;
        if self.fail_on.is_some() {
            self.cases.push(file, file, CaseEnding::Error(cause));
        }
    }

    #[inline(never)]
    fn push_case(&mut self, file: &str, result: &Result<Verdict<'_>, Error>, fail_on: &FailOn) {
        let verdict = match result {
            Ok(verdict) => verdict,
            Err(error) => {
                let name = format!("{file}:{}", error.line());
                return self.cases.push(file, &name, CaseEnding::Error(error.message()));
            }
        };
        let name = match verdict.name() {
            Some(name) => {
                Vec::from_iter([verdict.namespace(), verdict.kind(), Some(name)].into_iter().flatten())
                    .join("/")
            }
            None => format!("{file}:{}", verdict.line()),
        };
        if !fail_on.matches(verdict.state(), verdict.light()) {
            return self.cases.push(file, &name, CaseEnding::Passed);
        }
        let message = verdict.message().map(|message| format!(": {}", message.trim())).unwrap_or_default();
        self.cases.push(file, &name, CaseEnding::Failed(&format!("{}{message}", verdict.state())));
    }
}
