//! What is wrong with a record, and where.

use std::fmt;

/// A resource that could not be judged.
///
/// ```
/// let error = statelight::Rules::builtin().evaluator().evaluate("{\n  \"kind\" 7}").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 10: expected `:`");
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<ErrorParts>);

#[derive(Clone, Debug)]
struct ErrorParts {
    message: String,
    line: u64,
    column: u64,
    kind: ErrorKind,
    truncation: bool,
}

/// The kinds of [`Error`] that a caller may want to treat apart.
///
/// ```
/// # let mut evaluator = statelight::Rules::builtin().evaluator();
/// let error = evaluator.set_max_size(1).evaluate("{}").unwrap_err();
/// assert_eq!(error.kind(), statelight::ErrorKind::RecordTooLarge);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A record is well-formed, but is a scalar or an array where a resource should be.
    NotAnObject,
    /// A record is past [`Evaluator::set_max_size`](crate::Evaluator::set_max_size).
    RecordTooLarge,
    /// A stream is past [`Evaluator::set_max_input`](crate::Evaluator::set_max_input), and is read no further.
    InputTooLarge,
    /// Any other cause, such as malformed text.
    Other,
}

impl Error {
    /// An error at the start of its input.
    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Self {
        let kind = ErrorKind::Other;
        Self(Box::new(ErrorParts { message: message.into(), line: 1, column: 1, kind, truncation: false }))
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn truncation(message: impl Into<String>) -> Self {
        let mut error = Self::new(message);
        error.0.truncation = true;
        error
    }

    /// The refusal of a `what` that is past the size limit.
    #[cold]
    pub(crate) fn too_large(what: &str, max_size: usize) -> Self {
        let limit = match max_size {
            size if size >= 1 << 20 && size.is_multiple_of(1 << 20) => format!("{} MiB", size >> 20),
            size => format!("{size} bytes"),
        };
        Self::new(format!("the {what} is larger than the limit of {limit}"))
            .of_kind(ErrorKind::RecordTooLarge)
    }

    /// Places the error at `offset` in `bytes`.
    pub(crate) fn at(mut self, bytes: &[u8], offset: usize) -> Self {
        let before = &bytes[..offset];
        self.0.line = memchr::memchr_iter(b'\n', before).count() as u64 + 1;
        self.0.column = (offset - memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1)) as u64 + 1;
        self
    }

    /// Moves the error into a larger input, in which its own starts at this line and column.
    pub(crate) fn shifted(mut self, line: u64, column: u64) -> Self {
        if self.0.line == 1 {
            self.0.column += column - 1;
        }
        self.0.line += line - 1;
        self
    }

    /// Whether all is well up to the end of the input, which comes too soon.
    pub(crate) fn is_truncation(&self) -> bool {
        self.0.truncation
    }

    /// The cause, without the place.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// assert_eq!(evaluator.evaluate("{\n  \"kind\" 7}").unwrap_err().message(), "expected `:`");
    /// ```
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What kind of fault it is.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut reader = evaluator.read(&b"[\"text\"]"[..]);
    /// assert_eq!(reader.next().unwrap().unwrap_err().kind(), statelight::ErrorKind::NotAnObject);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line, from 1.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// assert_eq!(evaluator.evaluate("{\n  \"kind\" 7}").unwrap_err().line(), 2);
    /// ```
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column, in bytes from 1.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// assert_eq!(evaluator.evaluate("{\n  \"kind\" 7}").unwrap_err().column(), 10);
    /// ```
    pub fn column(&self) -> u64 {
        self.0.column
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.message())
    }
}

impl std::error::Error for Error {}
