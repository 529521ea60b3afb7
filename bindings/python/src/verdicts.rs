//! Builds the struct column of `Rules.verdicts`.

use std::sync::Arc;

use arrow_array::builder::{LargeListBuilder, LargeStringBuilder, NullBufferBuilder, StructBuilder};
use arrow_array::{ArrayRef, StructArray};
use arrow_schema::{DataType, Field};
use pyo3::PyResult;
use pyo3::exceptions::PyValueError;
use statelight::{Condition, Error, Verdict};

type AppendText = fn(&mut LargeStringBuilder, &Verdict<'_>);

const TEXTS: [(&str, AppendText); 9] = [
    ("apiVersion", |column, verdict| column.append_option(verdict.api_version())),
    ("kind", |column, verdict| column.append_option(verdict.kind())),
    ("namespace", |column, verdict| column.append_option(verdict.namespace())),
    ("name", |column, verdict| column.append_option(verdict.name())),
    ("state", |column, verdict| column.append_value(verdict.state())),
    ("light", |column, verdict| column.append_value(verdict.light().as_str())),
    ("rules", |column, verdict| column.append_option(verdict.rules())),
    ("message", |column, verdict| column.append_option(verdict.message())),
    ("since", |column, verdict| column.append_option(verdict.since())),
];
const CONDITIONS: &str = "conditions";
const ERROR: &str = "error";

const PROPERTIES: [&str; 5] = ["type", "status", "reason", "message", "lastTransitionTime"];

/// In the order of `PROPERTIES`.
pub fn properties<'a>(condition: &'a Condition<'_>) -> [Option<&'a str>; 5] {
    [
        condition.type_name(),
        condition.status(),
        condition.reason(),
        condition.message(),
        condition.last_transition_time(),
    ]
}

pub struct VerdictsBuilder {
    fields: Vec<(String, FieldBuilder)>,
    nulls: NullBufferBuilder,
}

enum FieldBuilder {
    Text(LargeStringBuilder, AppendText),
    Conditions(LargeListBuilder<StructBuilder>),
    Error(LargeStringBuilder),
}

impl VerdictsBuilder {
    /// With no `names`, every field.
    pub fn new(names: Option<Vec<String>>) -> PyResult<Self> {
        let known: Vec<_> = TEXTS.iter().map(|(name, _)| *name).chain([CONDITIONS, ERROR]).collect();
        let refuse =
            |fault: String| PyValueError::new_err(format!("{fault}; the fields are {}", known.join(", ")));
        let mut fields = Vec::new();
        for name in names.unwrap_or_else(|| known.iter().map(ToString::to_string).collect()) {
            let builder =
                FieldBuilder::named(&name).ok_or_else(|| refuse(format!("no field is named {name:?}")))?;
            if fields.iter().any(|(earlier, _)| *earlier == name) {
                return Err(refuse(format!("{name:?} is asked for twice")));
            }
            fields.push((name, builder));
        }
        if fields.is_empty() {
            return Err(refuse("no field is asked for".to_owned()));
        }
        Ok(Self { fields, nulls: NullBufferBuilder::new(0) })
    }

    /// `None` is a null row.
    pub fn append(&mut self, row: Option<Result<Verdict<'_>, Error>>) {
        self.nulls.append(row.is_some());
        for (_, builder) in &mut self.fields {
            match (builder, &row) {
                (FieldBuilder::Text(column, append), Some(Ok(verdict))) => append(column, verdict),
                (FieldBuilder::Conditions(column), Some(Ok(verdict))) => append_conditions(column, verdict),
                (FieldBuilder::Error(column), Some(Err(error))) => column.append_value(error.to_string()),
                (FieldBuilder::Text(column, _) | FieldBuilder::Error(column), _) => column.append_null(),
                (FieldBuilder::Conditions(column), _) => column.append_null(),
            }
        }
    }

    pub fn finish(mut self) -> ArrayRef {
        let (fields, arrays): (Vec<_>, _) = (self.fields.into_iter())
            .map(|(name, builder)| {
                let array = builder.finish();
                (Field::new(name, array.data_type().clone(), true), array)
            })
            .unzip();
        Arc::new(StructArray::new(fields.into(), arrays, self.nulls.finish()))
    }
}

impl FieldBuilder {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            CONDITIONS => {
                let fields = PROPERTIES.map(|name| Field::new(name, DataType::LargeUtf8, true));
                let builders = PROPERTIES.map(|_| Box::new(LargeStringBuilder::new()) as _);
                Self::Conditions(LargeListBuilder::new(StructBuilder::new(fields.to_vec(), builders.into())))
            }
            ERROR => Self::Error(LargeStringBuilder::new()),
            _ => Self::Text(LargeStringBuilder::new(), TEXTS.iter().find(|(known, _)| *known == name)?.1),
        })
    }

    fn finish(self) -> ArrayRef {
        match self {
            Self::Text(mut column, _) | Self::Error(mut column) => Arc::new(column.finish()),
            Self::Conditions(mut column) => Arc::new(column.finish()),
        }
    }
}

fn append_conditions(column: &mut LargeListBuilder<StructBuilder>, verdict: &Verdict<'_>) {
    let elements = column.values();
    for condition in verdict.conditions() {
        for (index, value) in properties(condition).into_iter().enumerate() {
            let property = elements.field_builder::<LargeStringBuilder>(index);
            property.expect("every property is text").append_option(value);
        }
        elements.append(true);
    }
    column.append(true);
}
