//! Durations as rules spell them: `90s`, `1h30m`, `1d`.

use std::time::Duration;

pub(super) const DAY: u64 = 86_400;

/// Each unit and its seconds, longest first.
const UNITS: [(char, u64); 4] = [('d', DAY), ('h', 3600), ('m', 60), ('s', 1)];

/// Adds up whole numbers of `s`, `m`, `h` and `d`, which may come in any order.
/// Gives `None` for any other text, and for more seconds than a `u64` holds.
pub fn read_duration(text: &str) -> Option<Duration> {
    let mut parts = text.split_inclusive(|c: char| !c.is_ascii_digit());
    let seconds = parts.try_fold(0_u64, |total, part| {
        let (count, unit) = UNITS.iter().find_map(|&(unit, each)| Some((part.strip_suffix(unit)?, each)))?;
        total.checked_add(count.parse::<u64>().ok()?.checked_mul(unit)?)
    })?;
    (!text.is_empty()).then_some(Duration::from_secs(seconds))
}

/// The whole seconds of `duration`, in the longest units that fit.
pub(super) fn spell_duration(duration: Duration) -> String {
    let (mut text, mut rest) = (String::new(), duration.as_secs());
    for (unit, each) in UNITS {
        if rest >= each {
            text += &format!("{}{unit}", rest / each);
            rest %= each;
        }
    }
    if text.is_empty() { "0s".into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_add_up() {
        for (text, seconds, spelt) in
            [("0s", 0, "0s"), ("90s", 90, "1m30s"), ("30m1h", 5400, "1h30m"), ("1d01s", 86_401, "1d1s")]
        {
            assert_eq!(read_duration(text), Some(Duration::from_secs(seconds)), "{text}");
            assert_eq!(spell_duration(Duration::from_secs(seconds)), spelt);
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "1", "s", "1h30", "+1s", "-1s", "1.5s", "500ms", "1 s", "1é", "999999999999999999d"]
        {
            assert_eq!(read_duration(text), None, "{text}");
        }
    }
}
