//! Keeps the store equal to a cluster.

use std::collections::HashMap;
use std::mem::{self, discriminant};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::RwLock;
use tokio::time::sleep;

use super::health::{Health, KindHealth};
use super::judge::{Judge, split};
use super::log;
use super::service::Service;
use super::store::{KindName, Place, Update};
use crate::cluster::{Change, Event, Object, Plan, Relister, Source, Watch};

/// The shortest and the longest pause before a cluster is listed again for what found no room.
const REFILL_PAUSES: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(600)];

pub async fn follow(service: &Service, watch: Watch) -> ! {
    let health = service.health.as_ref().expect("a service that watches has a health");
    let relister = watch.relister();
    tokio::select! {
        never = mirror(service, health, watch) => never,
        never = refill(service, health, relister) => never,
    }
}

async fn mirror(service: &Service, health: &RwLock<Health>, mut watch: Watch) -> ! {
    let cluster = health.read().cluster.clone();
    let judge = Judge::new(service.edition(), &cluster);
    let mut follower =
        Follower { service, health, cluster, judge, lists: HashMap::new(), dropped: Vec::new() };
    loop {
        let event = watch.next().await;
        let is_of_one_resource = matches!(event, Event::Changed(_, Change::Applied(_) | Change::Deleted(_)));
        match event {
            Event::Planned(plan) => follower.plan(&plan),
            Event::Unreachable(failure) => {
                service.counters.watch_errors.inc();
                if health.write().unreachable.replace(failure.to_string()).is_none() {
                    log(format_args!("error: the cluster's resources are stale: {failure}"));
                }
            }
            Event::Changed(source, change) => follower.change(&source, change),
        }
        if !is_of_one_resource {
            let lost = health.read().lost();
            service.lost.send_if_modified(|old| mem::replace(old, lost) != *old);
        }
    }
}

/// Lists again when there is room for resources that were left out, and ever less often while they do not fit.
async fn refill(service: &Service, health: &RwLock<Health>, relister: Relister) -> ! {
    let [shortest, longest] = REFILL_PAUSES;
    let mut pause = shortest;
    loop {
        sleep(pause).await;
        let statistics = service.store.statistics();
        if !health.read().kinds.values().any(|kind| matches!(kind, KindHealth::Incomplete(_))) {
            pause = shortest;
        } else if statistics.counts.total() < statistics.capacity.resources {
            relister.relist();
            pause = longest.min(4 * pause);
        }
    }
}

/// The latest list of one kind.
#[derive(Default)]
struct List {
    number: u64,
    /// Why a resource has been left out since it began.
    refusal: Option<String>,
}

struct Follower<'a> {
    service: &'a Service,
    health: &'a RwLock<Health>,
    cluster: String,
    judge: Judge,
    lists: HashMap<Arc<Source>, List>,
    /// Kinds that are gone, unless the next plan has them in another version.
    dropped: Vec<KindName>,
}

impl Follower<'_> {
    fn plan(&mut self, plan: &Plan) {
        for kind in mem::take(&mut self.dropped) {
            if !plan.sources.iter().any(|source| name_of(source) == kind) {
                self.sweep(&kind, u64::MAX);
            }
        }
        let unavailable =
            plan.unavailable.iter().map(|(api, failure)| format!("{api} is unavailable: {failure}"));
        let gaps: Vec<_> = unavailable.chain(plan.missing.iter().map(ToString::to_string)).collect();
        let silent = plan.unavailable.iter().filter(|(_, failure)| !failure.is_forbidden());
        let silent = silent.map(|(api, _)| Some(split(Some(api)).0.to_owned()));
        let doubted = plan.missing.iter().filter(|missing| missing.doubt.is_some()).map(|_| None);
        let mut health = self.health.write();
        health.silent_groups = silent.chain(doubted).collect();
        for source in &plan.sources {
            health.kinds.entry(name_of(source)).or_insert(KindHealth::Starting);
        }
        let (was_unreachable, old_gaps) =
            (health.unreachable.take(), mem::replace(&mut health.gaps, gaps.clone()));
        drop(health);
        was_unreachable.inspect(|_| log("the cluster answers again"));
        gaps.iter().filter(|gap| !old_gaps.contains(gap)).for_each(|gap| log(format_args!("warning: {gap}")));
        self.note_readiness();
    }

    fn change(&mut self, source: &Arc<Source>, change: Change) {
        let list = self.lists.entry(source.clone()).or_default();
        match change {
            Change::ListBegan => *list = List { number: self.service.store.begin_list(), refusal: None },
            Change::Applied(object) => self.apply(source, &object),
            Change::Deleted(object) => {
                let place = self.place_of(source, &object);
                self.service.store.apply([Update::Remove(place, object.name)]);
            }
            Change::ListEnded => {
                let number = list.number;
                self.sweep(&name_of(source), number);
            }
            Change::Healthy => {
                let health = list.refusal.clone().map_or(KindHealth::Live, KindHealth::Incomplete);
                self.set_health(source, health);
            }
            Change::Lost(failure) => {
                self.service.counters.watch_errors.inc();
                let health = if failure.is_forbidden() { KindHealth::Forbidden } else { KindHealth::Lost };
                self.set_health(source, health(failure.to_string()));
            }
            Change::Dropped => {
                self.dropped.push(name_of(source));
                self.lists.remove(source);
                self.health.write().kinds.remove(&name_of(source));
            }
        }
    }

    /// Removes the records of a kind that have not been seen since the list `number` began.
    fn sweep(&self, (group, kind): &KindName, number: u64) {
        let is_of_kind =
            |place: &Place| place.kind == *kind && place.group == *group && place.cluster == self.cluster;
        self.service.store.sweep(is_of_kind, number);
    }

    fn apply(&mut self, source: &Arc<Source>, object: &Object) {
        let counters = &self.service.counters;
        self.judge.switch_to(self.service.edition());
        let judged = self.judge.judge(&object.name, &object.json);
        let is_readable = judged.is_ok();
        let (Ok(record) | Err(record)) = judged;
        let refused = self.service.store.apply([Update::Put(self.place_of(source, object), record)]);
        let Some((_, full)) = refused.first() else {
            return counters.count_records("watch", is_readable.into(), (!is_readable).into(), 0);
        };
        counters.count_records("watch", 0, 0, 1);
        self.lists.entry(source.clone()).or_default().refusal = Some(full.to_string());
        if self.health.read().kinds.get(&name_of(source)) == Some(&KindHealth::Live) {
            self.set_health(source, KindHealth::Incomplete(full.to_string()));
        }
    }

    fn place_of(&mut self, source: &Source, object: &Object) -> Arc<Place> {
        self.judge.recorder.place(&source.kind.group, &source.kind.kind, &object.namespace)
    }

    fn set_health(&self, source: &Source, new: KindHealth) {
        use KindHealth::{Forbidden, Incomplete, Live, Lost, Starting};
        let old = self.health.write().kinds.insert(name_of(source), new.clone()).unwrap_or(Starting);
        match (&old, &new) {
            _ if discriminant(&old) == discriminant(&new) => {}
            (_, Lost(cause) | Forbidden(cause)) => {
                log(format_args!("warning: cannot watch {source}: {cause}"))
            }
            (_, Incomplete(cause)) => log(format_args!("warning: some {source} are left out: {cause}")),
            (Starting, _) | (_, Starting) => {}
            (_, Live) => log(format_args!("watching {source} again")),
        }
        self.note_readiness();
    }

    fn note_readiness(&self) {
        let mut health = self.health.write();
        if !health.is_ready && !health.kinds.values().any(|kind| *kind == KindHealth::Starting) {
            health.is_ready = true;
            let live = health.kinds.values().filter(|kind| health.is_live(kind)).count();
            drop(health);
            log(format_args!("watching {live} kinds"));
        }
    }
}

fn name_of(source: &Source) -> KindName {
    (source.kind.group.clone(), source.kind.kind.clone())
}
