//! How long to wait before trying again.

use std::time::Duration;

use crate::live::Failure;

const FIRST: Duration = Duration::from_millis(200);
const LONGEST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Backoff {
    failures: u32,
}

impl Backoff {
    /// Twice as long each time, with jitter so that clients spread out, and never less than the server asked.
    pub fn next_delay(&mut self, failure: Option<&Failure>) -> Duration {
        let longest = FIRST.saturating_mul(2u32.saturating_pow(self.failures)).min(LONGEST);
        self.failures = self.failures.saturating_add(1);
        let asked = failure.and_then(|failure| failure.retry_after).unwrap_or_default();
        asked.max(longest.mul_f64(0.5 + fastrand::f64() / 2.0))
    }

    pub fn reset(&mut self) {
        self.failures = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_grow_to_a_limit() {
        let mut backoff = Backoff::default();
        let delays: Vec<_> = (0..100).map(|_| backoff.next_delay(None)).collect();
        assert!(delays[0] <= FIRST && delays[..6].is_sorted());
        assert!(delays[6..].iter().all(|delay| (LONGEST / 2..=LONGEST).contains(delay)));
        backoff.reset();
        assert!(backoff.next_delay(None) <= FIRST);
    }
}
