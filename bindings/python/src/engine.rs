//! Compiled rules, and the evaluators that threads borrow.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use arrow_array::builder::LargeStringBuilder;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use statelight::{Diagnostic, Error, Evaluator, Rules, Verdict};

use crate::capsule::{self, Column};
use crate::rows;
use crate::verdicts::VerdictsBuilder;

pyo3::import_exception!(statelight._errors, RulesError);
pyo3::import_exception!(statelight._errors, ResourceError);

/// `now`, `strict` and `max_size`.
type Options = (Option<SystemTime>, bool, usize);

#[pyclass(frozen, module = "statelight._native")]
pub struct Engine {
    rules: Rules,
    idle: Mutex<Vec<Evaluator>>,
}

#[pymethods]
impl Engine {
    #[staticmethod]
    fn from_sources(py: Python<'_>, sources: Vec<(String, String)>) -> PyResult<Self> {
        py.detach(|| Rules::from_sources(sources)).map(Self::new).map_err(rules_error)
    }

    #[staticmethod]
    fn from_paths(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<Self> {
        py.detach(|| Rules::from_paths(paths)).map(Self::new).map_err(rules_error)
    }

    #[staticmethod]
    fn builtin(py: Python<'_>) -> Self {
        Self::new(py.detach(Rules::builtin))
    }

    fn then(&self, fallback: &Self) -> Self {
        Self::new(self.rules.then(&fallback.rules))
    }

    fn sources(&self) -> Vec<(&str, &str)> {
        self.rules.sources().collect()
    }

    fn warnings(&self) -> Vec<String> {
        self.rules.warnings().iter().map(ToString::to_string).collect()
    }

    /// Keeps the GIL: handing it over would take longer than the work.
    fn evaluate<'py>(&self, json: &Bound<'py, PyAny>, options: Options) -> PyResult<Bound<'py, PyTuple>> {
        let bytes = match json.cast::<PyString>() {
            Ok(text) => text.to_str()?.as_bytes(),
            Err(_) => json.extract()?,
        };
        self.with_evaluator(options, |evaluator| {
            verdict_tuple(json.py(), evaluator.evaluate(bytes).map_err(resource_error)?)
        })
    }

    fn states(&self, column: &Bound<'_, PyAny>, options: Options) -> PyResult<Column> {
        let mut states = LargeStringBuilder::new();
        self.judge_rows(column, options, |row| {
            states.append_option(row.and_then(Result::ok).map(|verdict| verdict.state()));
        })?;
        Ok(Column::new("state", Arc::new(states.finish())))
    }

    fn verdicts(
        &self,
        column: &Bound<'_, PyAny>,
        fields: Option<Vec<String>>,
        options: Options,
    ) -> PyResult<Column> {
        let mut verdicts = VerdictsBuilder::new(fields, column.len().unwrap_or(0))?;
        self.judge_rows(column, options, |row| verdicts.append(row))?;
        Ok(Column::new("verdict", verdicts.finish()))
    }
}

impl Engine {
    fn new(rules: Rules) -> Self {
        Self { rules, idle: Mutex::default() }
    }

    /// Hands `take` the result of each row, or `None` for a null, with the GIL released.
    fn judge_rows(
        &self,
        column: &Bound<'_, PyAny>,
        (now, strict, max_size): Options,
        mut take: impl FnMut(Option<Result<&Verdict<'_>, &Error>>) + Send,
    ) -> PyResult<()> {
        let chunks = capsule::import(column)?;
        // Every row sees the same time.
        self.with_evaluator((now.or_else(|| Some(SystemTime::now())), strict, max_size), |evaluator| {
            column.py().detach(|| {
                for chunk in chunks {
                    let chunk = chunk.map_err(capsule::arrow_error)?;
                    rows::for_each(&chunk, &mut |row| match row {
                        Some(json) => take(Some(evaluator.evaluate(json).as_ref())),
                        None => take(None),
                    });
                }
                Ok(())
            })
        })
    }

    /// An evaluator that panics is not put back.
    fn with_evaluator<T>(
        &self,
        (now, strict, max_size): Options,
        work: impl FnOnce(&mut Evaluator) -> T,
    ) -> T {
        let warm = self.idle().pop();
        let mut evaluator = warm.unwrap_or_else(|| self.rules.evaluator());
        let result = work(evaluator.set_now(now).set_strict(strict).set_max_size(max_size));
        self.idle().push(evaluator);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Evaluator>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The verdict's texts, its conditions, and its next change in microseconds since 1970.
fn verdict_tuple<'py>(py: Python<'py>, verdict: Verdict<'_>) -> PyResult<Bound<'py, PyTuple>> {
    let texts = (
        verdict.state(),
        verdict.light().as_str(),
        verdict.message(),
        verdict.since(),
        verdict.rules(),
        verdict.api_version(),
        verdict.kind(),
        verdict.namespace(),
        verdict.name(),
    );
    let conditions = (verdict.conditions().iter())
        .map(|it| [it.type_name(), it.status(), it.reason(), it.message(), it.last_transition_time()]);
    // Rounded up, so that a caller who waits until then sees the change.
    let next_change = (verdict.next_change())
        .map(|time| time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos().div_ceil(1000));
    (texts, conditions.collect::<Vec<_>>(), next_change).into_pyobject(py)
}

fn rules_error(fault: Diagnostic) -> PyErr {
    let (message, help) = (fault.message().to_owned(), fault.help().map(str::to_owned));
    RulesError::new_err((
        fault.to_string(),
        message,
        fault.line(),
        fault.column(),
        help,
        fault.file().to_owned(),
    ))
}

fn resource_error(fault: Error) -> PyErr {
    ResourceError::new_err((fault.to_string(), fault.message().to_owned(), fault.line(), fault.column()))
}
