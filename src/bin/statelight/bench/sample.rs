//! The resources to measure on, held in memory.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Context, ensure};
use statelight::Rules;

use crate::inputs::Input;
use crate::options::EvaluatorOptions;
use crate::report;

/// More would add nothing to a measurement.
const MAX_BYTES: usize = 256 << 20;
const MAX_RESOURCES: usize = 1_000_000;
const MAX_ERRORS_SHOWN: usize = 10;

#[derive(Default)]
pub struct Sample {
    bytes: Vec<u8>,
    resources: Vec<Range<usize>>,
    /// The first resource of each `apiVersion` and `kind`.
    firsts: Vec<Range<usize>>,
    pub bad_records: usize,
}

impl Sample {
    pub fn read(inputs: &[Input], options: &EvaluatorOptions) -> anyhow::Result<Self> {
        // The rules under test stay unused, so that their first use can be timed. Reading strictly
        // leaves no record that one of them would accept and another refuse.
        let mut evaluator = options.evaluator(&Rules::compile("resourceStatus: {states: {Unknown: {}}}")?);
        evaluator.set_strict(true);
        let (mut sample, mut types) = (Sample::default(), HashSet::new());
        'inputs: for input in inputs {
            let mut reader = evaluator.read_as(input.open().context(input.name.clone())?, input.format);
            while let Some(result) = reader.next() {
                if sample.bytes.len() >= MAX_BYTES || sample.len() >= MAX_RESOURCES {
                    report::warning(format_args!("measuring on the first {} resources only", sample.len()));
                    break 'inputs;
                }
                match result {
                    Ok(verdict) => {
                        let start = sample.bytes.len();
                        sample.bytes.extend_from_slice(verdict.resource());
                        sample.resources.push(start..sample.bytes.len());
                        if types.insert(
                            [verdict.api_version(), verdict.kind()].map(|text| text.map(String::from)),
                        ) {
                            sample.firsts.push(start..sample.bytes.len());
                        }
                    }
                    Err(error) => {
                        sample.bad_records += 1;
                        if sample.bad_records <= MAX_ERRORS_SHOWN {
                            let (line, column, cause) = (error.line(), error.column(), error.message());
                            report::error(format_args!("{}:{line}:{column}: {cause}", input.name));
                        }
                    }
                }
            }
        }
        if sample.bad_records > MAX_ERRORS_SHOWN {
            report::error(format_args!("{} bad records in all", sample.bad_records));
        }
        ensure!(sample.len() > 0, "there is no resource to measure on");
        Ok(sample)
    }

    pub fn len(&self) -> usize {
        self.resources.len()
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn resources(&self) -> impl Iterator<Item = &[u8]> {
        self.resources.iter().map(|range| &self.bytes[range.clone()])
    }

    pub fn one_of_each_type(&self) -> impl Iterator<Item = &[u8]> {
        self.firsts.iter().map(|range| &self.bytes[range.clone()])
    }
}
