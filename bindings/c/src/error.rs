//! Errors, and the fence that keeps panics from the caller.

use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::text::{OwnedText, Text};

/// What went wrong.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(non_camel_case_types, reason = "these are the names in C")]
pub enum ErrorKind {
    /// A NULL handle, an impossible length or an unknown flag.
    STATELIGHT_BAD_ARGUMENT = 1,
    /// The rules cannot be read or do not compile.
    STATELIGHT_BAD_RULES = 2,
    /// The resource is not a JSON object, or is past a limit. The evaluator is still usable.
    STATELIGHT_BAD_RESOURCE = 3,
    /// A bug in Statelight. An evaluator that met it gives it from then on.
    STATELIGHT_INTERNAL = 4,
}

/// Why a call failed.
pub struct Error {
    kind: ErrorKind,
    message: OwnedText,
    line: u64,
    column: u64,
}

impl Error {
    fn new(kind: ErrorKind, message: &str) -> Self {
        Self { kind, message: OwnedText::new(message), line: 0, column: 0 }
    }

    pub fn argument(message: String) -> Self {
        Self::new(ErrorKind::STATELIGHT_BAD_ARGUMENT, &message)
    }

    pub fn rules(message: String) -> Self {
        Self::new(ErrorKind::STATELIGHT_BAD_RULES, &message)
    }

    pub fn internal(cause: &str) -> Self {
        Self::new(ErrorKind::STATELIGHT_INTERNAL, &format!("internal error: {cause}"))
    }
}

impl From<statelight::Diagnostic> for Error {
    fn from(diagnostic: statelight::Diagnostic) -> Self {
        let [line, column] = [diagnostic.line(), diagnostic.column()].map(|place| place.unwrap_or(0) as u64);
        Self { line, column, ..Self::rules(diagnostic.to_string()) }
    }
}

impl From<statelight::Error> for Error {
    fn from(error: statelight::Error) -> Self {
        let (line, column) = (error.line(), error.column());
        Self { line, column, ..Self::new(ErrorKind::STATELIGHT_BAD_RESOURCE, &error.to_string()) }
    }
}

/// Runs the body of an exported function, and hands its error or panic to the caller.
#[inline]
pub fn guard<T>(
    error: Option<&mut MaybeUninit<Box<Error>>>,
    body: impl FnOnce() -> Result<T, Error>,
) -> Option<T> {
    let failure = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(value)) => return Some(value),
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            Error::internal(text.or(panic.downcast_ref().copied()).unwrap_or("a panic"))
        }
    };
    if let Some(error) = error {
        error.write(Box::new(failure));
    }
    None
}

/// What went wrong. NULL gives `STATELIGHT_BAD_ARGUMENT`.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_error_get_kind(error: Option<&Error>) -> ErrorKind {
    error.map_or(ErrorKind::STATELIGHT_BAD_ARGUMENT, |error| error.kind)
}

/// The place, the cause and any likely fix. Valid until the error is freed.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_error_get_message(error: Option<&Error>) -> Text {
    error.map_or(Text::ABSENT, |error| error.message.as_text())
}

/// The line, from 1, or 0 if the error has no place.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_error_get_line(error: Option<&Error>) -> u64 {
    error.map_or(0, |error| error.line)
}

/// The column, from 1, or 0 if the error has no place. It counts characters in rules and bytes in a resource.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_error_get_column(error: Option<&Error>) -> u64 {
    error.map_or(0, |error| error.column)
}

/// Frees an error and its message.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_error_free(error: Option<Box<Error>>) {
    drop(error);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let mut slot = MaybeUninit::uninit();
        let result: Option<()> =
            guard(Some(&mut slot), || panic!("slot {} is missing", std::hint::black_box(7)));
        assert!(result.is_none());
        // SAFETY: `guard` stores an error whenever it gives `None`.
        let error = unsafe { slot.assume_init() };
        assert_eq!(error.kind, ErrorKind::STATELIGHT_INTERNAL);
        assert_eq!(error.message, OwnedText::new("internal error: slot 7 is missing"));
    }
}
