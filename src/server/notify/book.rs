//! The incidents, as causes come and go.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use anyhow::Context;

use super::incident::{Incident, IncidentKey, Member, Sign};
use crate::Light;
use crate::live::store::{Doubts, Moment};
use crate::live::{Cause, Place, Tracker};

/// How many incidents that have ended are kept once everybody has been told, and how many before that.
const MAX_SETTLED: usize = 1000;
const MAX_ENDED: usize = 10_000;
/// Of one incident's members, only so many are followed. The others would tell nothing new.
const MAX_MEMBERS: usize = 100;

#[derive(Default)]
pub struct Book {
    pub incidents: BTreeMap<u64, Incident>,
    open: BTreeMap<IncidentKey, u64>,
    /// Those that have changed or gone since they were last stored.
    pub changed: BTreeSet<u64>,
    latest: u64,
}

impl Book {
    pub fn restore(stored: Vec<String>) -> anyhow::Result<Self> {
        let mut book = Self::default();
        for json in stored {
            let incident: Incident = serde_json::from_str(&json).context("a stored incident is damaged")?;
            book.open.extend(incident.ended.is_none().then(|| (incident.key.clone(), incident.id)));
            book.latest = book.latest.max(incident.id);
            book.incidents.insert(incident.id, incident);
        }
        Ok(book)
    }

    pub fn take_changes(&mut self) -> Vec<(u64, Option<String>)> {
        let json =
            |id| self.incidents.get(&id).map(|it| serde_json::to_string(it).expect("its keys are text"));
        mem::take(&mut self.changed).into_iter().map(|id| (id, json(id))).collect()
    }

    /// Those that have an open incident.
    pub fn clusters(&self) -> impl Iterator<Item = &String> {
        self.open.keys().map(|key| &key.cluster)
    }

    /// Takes all the causes that a cluster has `now`. Only if it `is_whole` can it show a relation to be mended.
    pub fn observe(
        &mut self,
        (cluster, causes): (&str, &[Cause]),
        (tracker, doubts, is_whole): (&Tracker, &Doubts, bool),
        now: Moment,
    ) {
        let mut found = BTreeMap::<IncidentKey, Vec<&Cause>>::new();
        causes.iter().for_each(|cause| found.entry(IncidentKey::of(cluster, cause)).or_default().push(cause));
        self.open
            .keys()
            .filter(|key| key.cluster == cluster)
            .for_each(|key| _ = found.entry(key.clone()).or_default());
        for (key, mut causes) in found {
            // What is stale tells nothing either way.
            if doubts.is_stale(&key.place()) {
                continue;
            }
            let id = self.open.get(&key).copied().unwrap_or_else(|| self.begin(&key, now));
            let incident = self.incidents.get_mut(&id).expect("it is open");
            let (old, mut members) = (&incident.members, BTreeMap::new());
            causes.sort_by_key(|cause| (cause.state.light, !old.contains_key(&cause.resource.id.name)));
            for cause in causes.into_iter().take(MAX_MEMBERS) {
                let name = &cause.resource.id.name;
                let since = old.get(name).map_or(now, |member| member.since);
                members.insert(name.clone(), Member::of(&key, cause, since));
            }
            // Once somebody has been told, a deeper cause is no end.
            for (name, member) in old.iter().filter(|_| incident.notice.is_some()) {
                let light =
                    tracker.store().read().get(&key.place(), name).map(|record| record.counted_state().light);
                let may_last = match member.sign {
                    Sign::Verdict => light.is_some_and(|light| light != Light::Online),
                    Sign::Absence => light.is_none() && !is_whole,
                    Sign::Relations => light.is_some() && !is_whole,
                };
                if may_last && members.len() < MAX_MEMBERS {
                    members
                        .entry(name.clone())
                        .or_insert_with(|| Member { is_cause: false, ..member.clone() });
                }
            }
            self.changed.extend((members != incident.members).then_some(id));
            incident.members = members;
            if incident.members.is_empty() {
                self.end(&key, now);
            }
        }
    }

    fn begin(&mut self, key: &IncidentKey, now: Moment) -> u64 {
        self.latest = now.max(self.latest + 1);
        let (id, (members, notice, ended, told)) = (self.latest, Default::default());
        self.incidents.insert(id, Incident { id, key: key.clone(), members, notice, ended, told });
        self.open.insert(key.clone(), id);
        id
    }

    fn end(&mut self, key: &IncidentKey, now: Moment) {
        let id = self.open.remove(key).expect("it is open");
        match self.incidents.get_mut(&id).filter(|incident| incident.notice.is_some()) {
            Some(incident) => incident.ended = Some(now),
            None => drop(self.incidents.remove(&id)),
        }
        self.changed.insert(id);
    }

    /// Gives a notice to each incident that has a cause from before `deadline`, for all of `destinations` to hear.
    pub fn give_notices(
        &mut self,
        deadline: Moment,
        is_current: impl Fn(&Place) -> bool,
        destinations: &[&str],
    ) {
        for (_, id) in self.open.iter().filter(|(key, _)| is_current(&key.place())) {
            let incident = self.incidents.get_mut(id).expect("it is open");
            let before = (incident.notice.clone(), incident.told.len());
            incident.renew_notice(deadline);
            for &destination in destinations.iter().filter(|_| incident.notice.is_some()) {
                incident.told.entry(destination.to_owned()).or_default();
            }
            self.changed
                .extend((before.0 != incident.notice || before.1 != incident.told.len()).then_some(*id));
        }
    }

    /// Forgets the oldest of those that have ended.
    pub fn prune(&mut self, destinations: &[&str]) {
        let ended = self.incidents.values().rev().filter(|incident| incident.ended.is_some());
        let is_settled = |incident: &Incident| {
            destinations
                .iter()
                .filter_map(|&it| incident.told.get(it))
                .all(|told| told.is_some_and(|told| told.is_of_end))
        };
        let old = ended
            .enumerate()
            .filter(|(newer, it)| *newer >= MAX_ENDED || *newer >= MAX_SETTLED && is_settled(it));
        for id in Vec::from_iter(old.map(|(_, incident)| incident.id)) {
            self.incidents.remove(&id);
            self.changed.insert(id);
        }
    }
}
