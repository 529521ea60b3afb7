//! The metrics that count what has happened.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;

pub struct Counters {
    pub records: Family<[(&'static str, &'static str); 2], Counter>,
    pub reloads: Family<[(&'static str, &'static str); 1], Counter>,
    pub refusals: Family<[(&'static str, u16); 1], Counter>,
    pub notifications: Family<[(&'static str, &'static str); 1], Counter>,
    pub older: Counter,
    pub watch_errors: Counter,
    pub overflows: Counter,
}

impl Counters {
    pub fn new() -> Self {
        let counters = Self {
            records: Family::default(),
            reloads: Family::default(),
            refusals: Family::default(),
            notifications: Family::default(),
            older: Counter::default(),
            watch_errors: Counter::default(),
            overflows: Counter::default(),
        };
        // A series that starts at its first event hides that event from `increase`.
        for via in ["push", "watch"] {
            counters.count_records(via, 0, 0, 0);
        }
        for result in ["loaded", "failed"] {
            counters.reloads.get_or_create(&[("result", result)]).inc_by(0);
        }
        [true, false].into_iter().for_each(|is_sent| counters.count_notifications(is_sent, 0));
        counters
    }

    pub fn count_notifications(&self, is_sent: bool, count: u64) {
        self.notifications
            .get_or_create(&[("result", if is_sent { "sent" } else { "failed" })])
            .inc_by(count);
    }

    pub fn count_records(&self, via: &'static str, accepted: u64, bad: u64, without_room: u64) {
        for (result, count) in [("accepted", accepted), ("bad", bad), ("full", without_room)] {
            self.records.get_or_create(&[("via", via), ("result", result)]).inc_by(count);
        }
    }

    pub fn count_reload(&self, is_loaded: bool) {
        self.reloads.get_or_create(&[("result", if is_loaded { "loaded" } else { "failed" })]).inc();
    }

    pub fn count_refusal(&self, status: u16) {
        self.refusals.get_or_create(&[("code", status)]).inc();
    }
}
