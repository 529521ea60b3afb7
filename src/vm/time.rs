//! Times as nanoseconds since the Unix epoch.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::civil::{Date, date};

pub const SECOND: i128 = 1_000_000_000;

/// The time that `text` spells in RFC 3339.
///
/// jiff's own parser takes many more spellings than these, and refuses `9999-12-31T23:59:59Z`,
/// which is how a certificate says that it never expires.
pub fn parse(text: &[u8]) -> Option<i128> {
    let (clock, rest) = text.split_first_chunk::<19>()?;
    if [clock[4], clock[7], clock[13], clock[16]] != *b"--::" || !matches!(clock[10], b'T' | b't' | b' ') {
        return None;
    }
    let two = |at: usize, most: u32| digits(&clock[at..at + 2]).filter(|&number| number <= most);
    let day = Date::new(digits(&clock[..4])? as i16, two(5, 12)? as i8, two(8, 31)? as i8).ok()?;
    // A leap second counts as the second before it.
    let in_day = two(11, 23)? * 3600 + two(14, 59)? * 60 + two(17, 60)?.min(59);

    let (nanoseconds, zone) = match rest.strip_prefix(b".") {
        Some(rest) => {
            let (fraction, zone) =
                rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
            let kept = &fraction[..fraction.len().min(9)];
            (digits(kept)? * 10u32.pow(9 - kept.len() as u32), zone)
        }
        None => (0, rest),
    };
    let offset = match zone {
        [b'Z' | b'z'] => 0,
        [sign @ (b'+' | b'-'), _, _, b':', _, _] => {
            let (hours, minutes) = (digits(&zone[1..3])?, digits(&zone[4..])?);
            let seconds = (hours < 24 && minutes < 60).then_some(i64::from(hours * 3600 + minutes * 60))?;
            if *sign == b'+' { seconds } else { -seconds }
        }
        _ => return None,
    };
    let seconds = day.duration_since(date(1970, 1, 1)).as_secs() + i64::from(in_day) - offset;
    Some(i128::from(seconds) * SECOND + i128::from(nanoseconds))
}

fn digits(text: &[u8]) -> Option<u32> {
    let all_digits = !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    all_digits.then(|| text.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')))
}

pub fn from_system(time: SystemTime) -> i128 {
    match time.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_nanos().cast_signed(),
        Err(before) => -before.duration().as_nanos().cast_signed(),
    }
}

pub fn to_system(time: i128) -> Option<SystemTime> {
    let distance =
        Duration::new((time / SECOND).unsigned_abs() as u64, (time % SECOND).unsigned_abs() as u32);
    if time < 0 { UNIX_EPOCH.checked_sub(distance) } else { UNIX_EPOCH.checked_add(distance) }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn agrees_with_jiff_on_rfc_3339() {
        for text in ["2026-05-31T22:00:00Z", "1969-12-31t23:59:60.5z", "2024-02-29 03:00:00.123456789-09:30"]
        {
            let expected = text.parse::<jiff::Timestamp>().unwrap().as_nanosecond();
            assert_eq!(parse(text.as_bytes()), Some(expected), "{text}");
        }
        assert_eq!(parse(b"9999-12-31T23:59:59Z"), Some(253_402_300_799 * super::SECOND));
    }

    #[test]
    fn refuses_what_is_not_a_time() {
        for text in [
            "2026-05-31",
            "2026-05-31T22:00:00",
            "2026-02-29T00:00:00Z",
            "2026-05-31T24:00:00Z",
            "2026-05-31T22:00:00.Z",
            "2026-05-31T22:00:00+0200",
            "2026-05-31T22:00:00Z ",
        ] {
            assert_eq!(parse(text.as_bytes()), None, "{text}");
        }
    }
}
