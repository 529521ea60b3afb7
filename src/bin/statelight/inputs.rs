//! The resources that a command's arguments name.

use std::ops::ControlFlow;
use std::path::PathBuf;

use statelight::{Evaluator, Inputs, Verdict};

use crate::exit::Status;
use crate::report::BadRecords;

/// No argument means standard input.
pub fn find(paths: &[PathBuf]) -> Inputs {
    if paths.is_empty() { Inputs::find(&["-"]) } else { Inputs::find(paths) }
}

/// Hands `each` the verdict on every resource that the arguments name, on this thread, until it breaks.
/// A bad record or file is reported and passed over, and makes the status an error.
pub fn each_verdict(
    paths: &[PathBuf],
    evaluator: &mut Evaluator,
    mut each: impl FnMut(Verdict) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<Status> {
    let mut errors = BadRecords::default();
    'inputs: for input in find(paths).inputs {
        let name = &input.name;
        let mut reader = match input.open() {
            Ok(source) => evaluator.read_as(source, input.format),
            Err(error) => {
                errors.add(1, [format!("{name}: {error}")]);
                continue;
            }
        };
        while let Some(result) = reader.next() {
            let message = match result.map(|verdict| (verdict.line(), each(verdict))) {
                Ok((_, Ok(ControlFlow::Continue(())))) => continue,
                Ok((_, Ok(ControlFlow::Break(())))) => break 'inputs,
                // The rules may read a part of the record that the reader passed over.
                Ok((line, Err(error))) if error.is::<statelight::Error>() => {
                    format!("{name}:{line}: {error}")
                }
                Ok((_, Err(error))) => return Err(error),
                Err(error) => format!("{name}:{}:{}: {}", error.line(), error.column(), error.message()),
            };
            errors.add(1, [message]);
        }
    }
    errors.finish();
    Ok(if errors.count() > 0 { Status::Error } else { Status::Done })
}
