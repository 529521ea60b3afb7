//! When to judge resources again, for rules that read the clock.

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;

/// Holds at most one time for each key.
pub struct Schedule<K> {
    times: BTreeMap<K, SystemTime>,
    queue: BTreeSet<(SystemTime, K)>,
}

impl<K> Default for Schedule<K> {
    fn default() -> Self {
        Self { times: BTreeMap::new(), queue: BTreeSet::new() }
    }
}

impl<K: Ord + Clone> Schedule<K> {
    /// Replaces the time of `key`, usually with `Verdict::next_change`. `None` takes it off the schedule.
    pub fn set(&mut self, key: K, time: Option<SystemTime>) {
        if let Some(earlier) = self.times.remove_entry(&key) {
            self.queue.remove(&(earlier.1, earlier.0));
        }
        if let Some(time) = time {
            self.times.insert(key.clone(), time);
            self.queue.insert((time, key));
        }
    }

    pub fn next_due(&self) -> Option<SystemTime> {
        self.queue.first().map(|(time, _)| *time)
    }

    /// Takes off the earliest key whose time has come.
    pub fn pop_due(&mut self, now: SystemTime) -> Option<K> {
        self.next_due().filter(|&time| time <= now)?;
        let (_, key) = self.queue.pop_first()?;
        self.times.remove(&key);
        Some(key)
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn keys_come_once_each_at_their_latest_time() {
        let at = |seconds| UNIX_EPOCH + Duration::from_secs(seconds);
        let mut schedule = Schedule::default();
        for (key, time) in [("moved", Some(1)), ("kept", Some(2)), ("removed", Some(1)), ("moved", Some(3))] {
            schedule.set(key, time.map(at));
        }
        schedule.set("removed", None);
        assert_eq!((schedule.next_due(), schedule.pop_due(at(1))), (Some(at(2)), None));
        let due: Vec<_> = std::iter::from_fn(|| schedule.pop_due(at(3))).collect();
        assert_eq!((due, schedule.next_due()), (vec!["kept", "moved"], None));
    }
}
