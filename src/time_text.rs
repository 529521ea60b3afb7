//! Times and durations as users write them.

use std::time::{Duration, SystemTime};

use crate::syntax;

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

/// Reads a duration as rules spell it, as kubectl does, or as a bare number of seconds. The error says what was
/// expected.
///
/// ```
/// assert_eq!(statelight::parse_duration("1d"), statelight::parse_duration("23h59m60s"));
/// ```
pub fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let as_in_kubectl = || {
        let seconds = text.parse().map(jiff::SignedDuration::from_secs);
        seconds.or_else(|_| text.parse()).ok()?.try_into().ok()
    };
    syntax::read_duration(text)
        .or_else(as_in_kubectl)
        .ok_or("expected a duration, such as 30s, 5m, 1h30m or 1d")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_rules_and_kubectl_read_them() {
        let cases = [
            ("0", 0),
            ("90", 90_000),
            ("500ms", 500),
            ("1.5s", 1_500),
            ("1h30m", 5_400_000),
            ("1d1s", 86_401_000),
        ];
        for (text, millis) in cases {
            assert_eq!(parse_duration(text), Ok(Duration::from_millis(millis)), "{text}");
        }
        for text in ["", "soon", "-1s", "-1", "-1d", "5x"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }
}
