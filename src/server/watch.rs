//! Gives the tracker the events of a watched cluster, and tells the log, the metrics and event streams how that goes.

use std::fmt::Display;
use std::mem::{self, discriminant};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::background::CLOCK_TICK;
use super::service::Service;
use super::staleness;
use crate::cluster::Watch;
use crate::live::{Event, Feed, FeedHealth, Health, Id, Observer};
use crate::{Error, Verdict};

/// A report goes over every feed, so one for each event would take quadratic time.
const REPORT_PAUSE: Duration = Duration::from_millis(100);

pub async fn follow(service: Arc<Service>, cluster: String, mut watch: Watch) {
    let mut relay =
        Relay { service, cluster, reported: Health::default(), reported_at: None, has_news: false };
    loop {
        let first = timeout(CLOCK_TICK, watch.next()).await;
        let events = Vec::from_iter(first.into_iter().chain(watch.ready()));
        let turn = spawn_blocking(move || {
            let should_relist = relay.take(events);
            (relay, should_relist)
        });
        let Ok((returned, should_relist)) = turn.await else { return };
        relay = returned;
        if should_relist {
            watch.relist();
        }
    }
}

struct Relay {
    service: Arc<Service>,
    cluster: String,
    /// What the log and the event streams have been told.
    reported: Health,
    reported_at: Option<Instant>,
    has_news: bool,
}

struct Listener {
    is_readable: bool,
}

impl Observer for Listener {
    fn judged(&mut self, _: &Id, verdict: Result<&Verdict<'_>, &Error>) {
        self.is_readable = verdict.is_ok();
    }
}

impl Relay {
    /// Gives whether the cluster should be listed again.
    fn take(&mut self, events: Vec<Event>) -> bool {
        let service = self.service.clone();
        let counters = &service.counters;
        for event in events {
            let (is_applied, is_deleted) =
                (matches!(event, Event::Applied(..)), matches!(event, Event::Deleted(..)));
            if matches!(event, Event::Lost(..) | Event::Unreachable(_)) {
                counters.watch_errors.inc();
            }
            let mut listener = Listener { is_readable: true };
            match service.tracker.apply(&self.cluster, event, SystemTime::now(), &mut listener) {
                Err(_) => {
                    counters.count_records("watch", 0, 0, 1);
                    self.has_news = true;
                }
                Ok(()) if is_applied => {
                    counters.count_records(
                        "watch",
                        listener.is_readable.into(),
                        (!listener.is_readable).into(),
                        0,
                    );
                }
                Ok(()) if is_deleted => {}
                Ok(()) => self.has_news = true,
            }
        }
        service.archive.keep_up_if_well(&service.tracker);
        if self.has_news && self.reported_at.is_none_or(|time| time.elapsed() >= REPORT_PAUSE) {
            (self.has_news, self.reported_at) = (false, Some(Instant::now()));
            self.report();
            // It may have found a kind to be readable.
            service.archive.save_if_well(&service.tracker);
        }
        if self.reported.plan.is_some() && self.reported.unreachable.is_none() {
            service.watched.write().insert(self.cluster.clone(), Some(SystemTime::now()));
        }
        service.tracker.take_relist(&self.cluster, SystemTime::now())
    }

    fn report(&mut self) {
        let service = &self.service;
        let old = mem::replace(&mut self.reported, service.tracker.health(&self.cluster));
        let new = &self.reported;
        match (&old.unreachable, &new.unreachable) {
            (None, Some(failure)) => {
                self.log(format_args!("error: the cluster's resources are stale: {failure}"))
            }
            (Some(_), None) => self.log("the cluster answers again"),
            _ => {}
        }
        let old_gaps = old.gaps();
        for gap in new.gaps().iter().filter(|gap| !old_gaps.contains(gap)) {
            self.log(format_args!("warning: {gap}"));
        }
        for (feed, health) in &new.feeds {
            let earlier = old.feeds.binary_search_by_key(&feed, |(feed, _)| feed);
            self.report_feed(feed, earlier.map_or(&FeedHealth::Listing, |index| &old.feeds[index].1), health);
        }
        if new.is_ready && !old.is_ready {
            let live = new.by_kind().values().filter(|health| !new.is_stale(health)).count();
            self.log(format_args!("watching {live} kinds"));
        }
        staleness::tell_of_watched(service, &self.cluster, new.report().lost());
    }

    fn log(&self, message: impl Display) {
        match self.service.watched.read().len() {
            1 => self.service.log(message),
            _ => self.service.log(format_args!("{}: {message}", self.cluster)),
        }
    }

    fn report_feed(&self, feed: &Feed, old: &FeedHealth, new: &FeedHealth) {
        let sort = |health: &FeedHealth| (discriminant(health), health.is_forbidden());
        match (old, new) {
            _ if sort(old) == sort(new) => {}
            (_, FeedHealth::Failing(cause) | FeedHealth::Lost(cause)) => {
                self.log(format_args!("warning: cannot watch {feed}: {cause}"));
            }
            (_, FeedHealth::ShortOfRoom) => {
                self.log(format_args!("warning: some {feed} are left out: {}", self.service.why_full()));
            }
            (FeedHealth::Listing, _) | (_, FeedHealth::Listing) => {}
            (_, FeedHealth::Current) => self.log(format_args!("watching {feed} again")),
        }
    }
}
