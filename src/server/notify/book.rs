//! The incidents, as causes come and go.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use anyhow::Context;

use super::evidence::Evidence;
use super::incident::{Incident, IncidentKey, Member, Sign};
use crate::live::store::Moment;
use crate::live::{Cause, Place};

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

    /// Each member of the cluster's open incidents.
    pub fn members_in(&self, cluster: &str) -> Vec<(Place, String)> {
        let open = self.open.iter().filter(|(key, _)| key.cluster == cluster);
        open.flat_map(|(key, id)| self.incidents[id].members.keys().map(|name| (key.place(), name.clone())))
            .collect()
    }

    /// Takes all the causes that a cluster has `now`.
    pub fn observe(&mut self, cluster: &str, causes: &[Cause], evidence: &Evidence<'_>, now: Moment) {
        let mut found = BTreeMap::<IncidentKey, Vec<&Cause>>::new();
        for cause in causes {
            let key = IncidentKey::of(cluster, cause);
            if self.open.contains_key(&key) || !evidence.is_explained(&key.place(), cause) {
                found.entry(key).or_default().push(cause);
            }
        }
        self.open
            .keys()
            .filter(|key| key.cluster == cluster)
            .for_each(|key| _ = found.entry(key.clone()).or_default());
        // What is stale tells nothing either way.
        for (key, causes) in found.into_iter().filter(|(key, _)| !evidence.doubts.is_stale(&key.place())) {
            let id = self.open.get(&key).copied().unwrap_or_else(|| self.begin(&key, now));
            let incident = self.incidents.get_mut(&id).expect("it is open");
            let count = if causes.is_empty() { incident.count } else { causes.len() };
            let members = next_members(incident, causes, evidence, now);
            self.changed.extend((members != incident.members || count != incident.count).then_some(id));
            (incident.members, incident.count) = (members, count);
        }
    }

    /// Ends the incidents that have no member left, but for vacancies from before `deadline`.
    pub fn end_idle(&mut self, deadline: Moment, is_current: impl Fn(&Place) -> bool, now: Moment) {
        let is_over = |member: &Member| member.sign == Sign::Vacancy && member.left <= Some(deadline);
        let idle = self.open.iter().filter(|(_, id)| self.incidents[id].members.values().all(is_over));
        for key in Vec::from_iter(idle.map(|(key, _)| key).filter(|key| is_current(&key.place())).cloned()) {
            self.end(&key, now);
        }
    }

    fn begin(&mut self, key: &IncidentKey, now: Moment) -> u64 {
        self.latest = now.max(self.latest + 1);
        let (id, (members, count, notice, ended, told)) = (self.latest, Default::default());
        self.incidents.insert(id, Incident { id, key: key.clone(), members, count, notice, ended, told });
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

fn next_members(
    incident: &Incident,
    mut causes: Vec<&Cause>,
    evidence: &Evidence<'_>,
    now: Moment,
) -> BTreeMap<String, Member> {
    let (old, mut members) = (&incident.members, BTreeMap::new());
    causes.sort_by_key(|cause| (cause.state.light, !old.contains_key(&cause.resource.id.name)));
    for cause in causes.into_iter().take(MAX_MEMBERS) {
        // A Pod that fails in place of another is the same fault. One that starts after another is a rollout at work.
        let is_alike = |it: &&Member| *it.facts.state == *cause.state.name && it.facts.state != "Progressing";
        let name = &cause.resource.id.name;
        let forerunner = old.get(name).or_else(|| old.values().filter(is_alike).min_by_key(|it| it.since));
        members.insert(name.clone(), Member::of(cause, forerunner, now));
    }
    let has_causes = !members.is_empty();
    for (name, member) in old {
        if members.len() < MAX_MEMBERS
            && !members.contains_key(name)
            && let Some(sign) = evidence.lingers(incident, name, member.sign)
            && !(sign == Sign::Vacancy && has_causes)
        {
            let left = member.left.filter(|_| sign == member.sign).or(Some(now));
            members.insert(name.clone(), Member { sign, left, ..member.clone() });
        }
    }
    members
}
