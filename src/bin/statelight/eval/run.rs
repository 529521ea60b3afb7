//! What the threads of one `eval` share.

use std::sync::{Mutex, MutexGuard};

use statelight::{Evaluator, Rules};

use super::outlet::Outlet;
use super::sheet::Sheet;
use crate::fail_on::FailOn;
use crate::options::EvaluatorOptions;
use crate::output::Output;
use crate::progress::ProgressMeter;

pub const UNPOISONED: &str = "no thread panics with the lock";

pub struct EvalRun<'a> {
    pub output: Output,
    pub threads: usize,
    /// With `--junit`.
    pub fails_cases: Option<&'a FailOn>,
    pub outlet: Mutex<Outlet<'a>>,
    pub progress: ProgressMeter,
    pub options: EvaluatorOptions,
    pub rules: Rules,
}

impl<'a> EvalRun<'a> {
    pub fn evaluator(&self) -> Evaluator {
        self.options.evaluator(&self.rules)
    }

    pub fn outlet(&self) -> MutexGuard<'_, Outlet<'a>> {
        self.outlet.lock().expect(UNPOISONED)
    }

    pub fn print(&self, sheet: &mut Sheet<'_>) {
        if sheet.page.has_errors() {
            self.progress.suspend(|| self.outlet().print(sheet));
        } else {
            self.outlet().print(sheet);
        }
    }
}
