//! Builds the struct column of `Rules.verdicts`.

use std::sync::Arc;

use arrow_array::builder::{ArrayBuilder, LargeStringBuilder};
use arrow_array::{ArrayRef, StructArray};
use arrow_buffer::NullBufferBuilder;
use arrow_schema::Field;
use pyo3::PyResult;
use pyo3::exceptions::PyValueError;
use statelight::{Error, Verdict};

use crate::conditions::ConditionsBuilder;
use crate::texts;

const TEXTS: [&str; 9] =
    ["apiVersion", "kind", "namespace", "name", "state", "light", "rules", "message", "since"];
const CONDITIONS: &str = "conditions";
const ERROR: &str = "error";

/// A field that is not asked for has no builder.
pub struct VerdictsBuilder {
    names: Vec<String>,
    texts: [Option<LargeStringBuilder>; TEXTS.len()],
    conditions: Option<ConditionsBuilder>,
    errors: Option<LargeStringBuilder>,
    nulls: NullBufferBuilder,
}

impl VerdictsBuilder {
    /// With no `names`, every field. `rows` is a hint.
    pub fn new(names: Option<Vec<String>>, rows: usize) -> PyResult<Self> {
        let known = [&TEXTS[..], &[CONDITIONS, ERROR]].concat();
        let names = names.unwrap_or_else(|| known.iter().map(ToString::to_string).collect());
        if let Some(fault) = find_fault(&names, &known) {
            return Err(PyValueError::new_err(format!("{fault}; the fields are {}", known.join(", "))));
        }
        let wants = |field: &str| names.iter().any(|name| name == field);
        let text = |field| wants(field).then(|| texts::builder(rows));
        let conditions = wants(CONDITIONS).then(|| ConditionsBuilder::new(rows));
        let (texts, errors) = (TEXTS.map(text), text(ERROR));
        Ok(Self { names, texts, conditions, errors, nulls: NullBufferBuilder::new(0) })
    }

    /// `None` is a null row.
    #[inline(always)]
    pub fn append(&mut self, row: Option<Result<&Verdict<'_>, &Error>>) {
        self.nulls.append(row.is_some());
        let verdict = row.and_then(Result::ok);
        let [api_version, kind, namespace, name, state, light, rules, message, since] = &mut self.texts;
        append(api_version, || verdict?.api_version());
        append(kind, || verdict?.kind());
        append(namespace, || verdict?.namespace());
        append(name, || verdict?.name());
        append(state, || Some(verdict?.state()));
        append(light, || Some(verdict?.light().as_str()));
        append(rules, || verdict?.rules());
        append(message, || verdict?.message());
        append(since, || verdict?.since());
        if let (Some(column), Some(Err(error))) = (&mut self.errors, row) {
            pad(column, self.nulls.len() - 1);
            column.append_value(error.to_string());
        }
        if let Some(column) = &mut self.conditions {
            column.append(verdict.map(Verdict::conditions));
        }
    }

    pub fn finish(mut self) -> ArrayRef {
        self.errors.iter_mut().for_each(|column| pad(column, self.nulls.len()));
        let mut take = |name: &str| -> Option<ArrayRef> {
            Some(match TEXTS.iter().position(|&text| text == name) {
                Some(index) => Arc::new(self.texts[index].take()?.finish()),
                None if name == ERROR => Arc::new(self.errors.take()?.finish()),
                None => self.conditions.take()?.finish(),
            })
        };
        let (fields, arrays): (Vec<_>, _) = (self.names.iter())
            .map(|name| {
                let array = take(name).expect("each name has its builder");
                (Field::new(name, array.data_type().clone(), true), array)
            })
            .unzip();
        Arc::new(StructArray::new(fields.into(), arrays, self.nulls.finish()))
    }
}

#[inline(always)]
fn append<T: AsRef<str>>(column: &mut Option<LargeStringBuilder>, value: impl FnOnce() -> Option<T>) {
    if let Some(column) = column {
        texts::append(column, value);
    }
}

/// Errors are rare, so the nulls between them go in together.
fn pad(column: &mut LargeStringBuilder, rows: usize) {
    column.append_nulls(rows - column.len());
}

fn find_fault(names: &[String], known: &[&str]) -> Option<String> {
    let fault = |(index, name): (usize, &String)| match known.contains(&name.as_str()) {
        true => names[..index].contains(name).then(|| format!("{name:?} is asked for twice")),
        false => Some(format!("no field is named {name:?}")),
    };
    match names.is_empty() {
        true => Some("no field is asked for".to_owned()),
        false => names.iter().enumerate().find_map(fault),
    }
}
