//! Times as users write them.

use std::time::SystemTime;

/// Reads an RFC 3339 time, as `--now` and a test file's `now` take it. The error says what was expected.
///
/// ```
/// assert_eq!(statelight::parse_time("1970-01-01T01:00:00+01:00"), Ok(std::time::UNIX_EPOCH));
/// assert!(statelight::parse_time("soon").is_err());
/// ```
pub fn parse_time(text: &str) -> Result<SystemTime, &'static str> {
    let time: jiff::Timestamp =
        text.parse().or(Err("expected an RFC 3339 time, such as 2026-01-15T10:05:00Z"))?;
    SystemTime::try_from(time).or(Err("the system cannot represent this time"))
}
