//! Tells webhooks and Alertmanagers when a root cause has lasted, and when it ends.
//!
//! One task finds the causes and keeps the `Book` of incidents. Each `Destination` has a task that tells it what it has
//! not heard. None of them is ever waited for by a push.

mod book;
mod destination;
mod evidence;
mod incident;
mod payload;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use serde_json::{Value, json};

use self::book::Book;
use self::destination::Destination;
use self::evidence::Evidence;
use self::incident::Told;
use super::background::Background;
use super::service::Service;
use super::{NotifyOptions, moment_text};
use crate::live::Place;
use crate::live::ledger::Ledger;
use crate::live::store::{Moment, microseconds, moment_of};

const PAUSE: Duration = Duration::from_millis(250);
/// Finding a cluster's causes reads all of it. This many times as long passes before that is done again.
const REST_FACTOR: u32 = 9;

/// How long an owner has to replace a resource that has gone, before its incident ends.
const LONGEST_VACANCY: Moment = 10_000_000;

pub struct Notifier {
    pub destinations: Vec<Arc<Destination>>,
    after: Moment,
    book: Mutex<Book>,
    /// Held from taking the book's changes until the archive has them, so that they stay in order.
    saving: Mutex<()>,
}

/// What a cluster was like when its causes were last found.
struct Seen {
    revision: ((u64, usize), usize, bool),
    rest_until: Instant,
}

pub fn destinations(options: &NotifyOptions) -> anyhow::Result<Vec<Arc<Destination>>> {
    let urls = options
        .webhooks
        .iter()
        .map(|url| (url, false))
        .chain(options.alertmanagers.iter().map(|url| (url, true)));
    let mut all: Vec<Arc<Destination>> = Vec::new();
    for (url, is_alertmanager) in urls {
        let destination = Destination::new(url, is_alertmanager)?;
        anyhow::ensure!(
            all.iter().all(|other| other.id != destination.id),
            "a URL at {} is given twice",
            destination.name
        );
        all.push(destination.into());
    }
    Ok(all)
}

/// Unlike history's, this clock can go back. That one would stand still, and no cause would last.
fn now() -> Moment {
    moment_of(SystemTime::now())
}

impl Notifier {
    pub fn new(
        destinations: Vec<Arc<Destination>>,
        after: Duration,
        service: &Service,
    ) -> anyhow::Result<Arc<Self>> {
        let book = Book::restore(service.archive.incidents()?)?.into();
        let after = microseconds(after);
        Ok(Arc::new(Self { destinations, after, book, saving: Mutex::default() }))
    }

    pub fn start(self: &Arc<Self>, background: &Background, service: &Arc<Service>) {
        if !self.destinations.is_empty() || self.book.lock().clusters().next().is_some() {
            let (own, mut seen) = (self.clone(), BTreeMap::new());
            background.repeat(service, PAUSE, move |service| own.turn(service, &mut seen));
        }
        for destination in &self.destinations {
            background.start(service, destination.clone().serve(self.clone(), service.clone()));
        }
    }

    fn turn(&self, service: &Service, seen: &mut BTreeMap<String, Seen>) {
        let tracker = &service.tracker;
        let (mut clusters, doubts) = (tracker.clusters(), tracker.doubts());
        clusters.extend(self.book.lock().clusters().cloned());
        seen.retain(|cluster, _| clusters.contains(cluster));
        let mut unseen = BTreeMap::<&str, usize>::new();
        doubts.unseen().for_each(|(cluster, _)| *unseen.entry(cluster).or_default() += 1);
        // An incident neither falls due nor ends by what was seen before the latest change.
        let mut behind = BTreeSet::new();
        for cluster in clusters {
            let is_settled = || tracker.ledger(&cluster, Ledger::is_whole).unwrap_or(true);
            let records = tracker.store().read().revision(&cluster);
            let revision = (records, unseen.get(&*cluster).copied().unwrap_or(0), is_settled());
            match seen.get(&cluster) {
                Some(seen) if seen.revision == revision => continue,
                Some(seen) if Instant::now() < seen.rest_until => {
                    behind.insert(cluster);
                    continue;
                }
                _ => {}
            }
            let began = Instant::now();
            tracker.settle();
            let causes = tracker.causes(&cluster);
            let is_whole = revision.1 == 0 && revision.2 && is_settled() && tracker.store().read().has_room();
            let members = self.book.lock().members_in(&cluster);
            let evidence = Evidence::new(tracker, &doubts, is_whole, &members);
            self.book.lock().observe(&cluster, &causes, &evidence, now());
            seen.insert(
                cluster,
                Seen { revision, rest_until: Instant::now() + began.elapsed() * REST_FACTOR },
            );
        }
        let (ids, now) = (Vec::from_iter(self.destinations.iter().map(|it| &*it.id)), now());
        let mut book = self.book.lock();
        let is_current = |place: &Place| !doubts.is_stale(place) && !behind.contains(&place.cluster);
        book.end_idle(now.saturating_sub(self.after.min(LONGEST_VACANCY)), is_current, now);
        book.give_notices(now.saturating_sub(self.after), is_current, &ids);
        book.prune(&ids);
    }

    /// Stores the incidents that have changed.
    fn save(&self, Service { tracker, archive, .. }: &Service) {
        let _in_order = self.saving.lock();
        let changes = self.book.lock().take_changes();
        if !changes.is_empty() {
            archive.set_incidents(changes);
            archive.save_if_well(tracker);
        }
    }

    fn note_told(&self, destination: &str, told: impl Iterator<Item = (u64, Told)>) {
        let book = &mut *self.book.lock();
        for (id, told) in told {
            let old =
                book.incidents.get_mut(&id).map(|it| it.told.insert(destination.to_owned(), Some(told)));
            book.changed.extend(old.filter(|old| *old != Some(Some(told))).map(|_| id));
        }
    }

    /// The latest incidents that have a notice, each as a webhook gets it, and with who has been told what.
    pub fn list(&self, limit: usize) -> Vec<Value> {
        let book = self.book.lock();
        let items = book.incidents.values().rev().filter_map(|incident| {
            let mut item = payload::webhook(incident, incident.notice.as_ref()?, incident.ended.is_some());
            let told = self.destinations.iter().filter_map(|destination| {
                let Told { at, is_of_end, .. } = (*incident.told.get(&destination.id)?)?;
                let status = if is_of_end { "resolved" } else { "firing" };
                Some(json!({"to": destination.name, "status": status, "time": moment_text(at)}))
            });
            item.insert("told".to_owned(), told.collect());
            Some(item.into())
        });
        items.take(limit).collect()
    }
}
