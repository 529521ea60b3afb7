//! A label that a resource lacks is its owner's, and failing that its namespace's.
//!
//! A record gets its labels when it is put. Owners and namespaces come in any order, so a change to one of those marks
//! its namespace, which is worked out again before a query. A removal marks nothing: what goes with its owner should
//! still be that team's as it goes.

use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;

use foldhash::HashSet;
use indexmap::set::MutableValues;

use super::labels::MAX_LABEL_KEYS;
use super::{Labels, Place, Record, Store, StoreState, Target, Tie, WRITE_STEP};
use crate::syntax::ast::Need;

/// Owners may form a cycle.
const MAX_OWNERS: usize = 8;
/// Past this many, any kind counts as one that owns.
const MAX_OWNER_KINDS: usize = 1024;

#[derive(Default)]
pub struct Inheritance {
    pub keys: Arc<[String]>,
    /// One copy of each set. While there is none, nothing can be inherited.
    shared: HashSet<Labels>,
    /// How many there were when those that no record has were last dropped.
    shared_in_use: usize,
    owner_kinds: HashSet<String>,
    /// Clusters, each with a namespace or with `None` for all.
    marked: BTreeSet<(String, Option<String>)>,
}

impl Inheritance {
    pub fn is_in_use(&self) -> bool {
        !self.shared.is_empty()
    }

    pub(super) fn share(&mut self, labels: Labels) -> Labels {
        if let Some(known) = self.shared.get(&labels).or(labels.is_empty().then_some(&labels)) {
            return known.clone();
        }
        if self.shared.len() > 2 * self.shared_in_use + 1024 {
            self.shared.retain(Labels::is_shared);
            self.shared_in_use = self.shared.len();
        }
        self.shared.insert(labels.clone());
        labels
    }
}

/// A Node's claim on its static Pods says nothing of whose they are.
pub fn owner_of(record: &Record) -> Option<Target<'_>> {
    let mut ties = record.ties.iter().take_while(|_| record.ties.has_lineage);
    ties.find_map(|tie| match tie {
        Tie::OwnedBy(owner, need, _) if need != Need::Never => Some(owner),
        _ => None,
    })
}

fn is_namespace(place: &Place) -> bool {
    place.kind == "Namespace" && place.group.is_empty()
}

impl StoreState {
    /// Gives a record that is about to be put the labels that it inherits.
    #[inline]
    pub(super) fn label(&mut self, place: &Place, record: &mut Record) {
        let Inheritance { keys, owner_kinds, .. } = &mut self.inheritance;
        if keys.is_empty() {
            return;
        }
        if let Some(owner) = owner_of(record).filter(|owner| !owner_kinds.contains(owner.kind)) {
            owner_kinds.extend((owner_kinds.len() < MAX_OWNER_KINDS).then(|| owner.kind.to_owned()));
        }
        if !record.labels.is_empty() || self.inheritance.is_in_use() {
            self.inherit(place, record);
        }
    }

    fn inherit(&mut self, place: &Place, record: &mut Record) {
        let has_own_of = |old: &&Record| {
            let mut own = record.labels.iter();
            old.own_labels == record.own_labels && own.all(|(key, value)| old.labels.get(key) == Some(value))
        };
        if let Some(old) =
            self.get(place, record.name()).filter(has_own_of).filter(|old| old.ties == record.ties)
        {
            record.labels = old.labels.clone();
            return;
        }
        let labels = self.labels_of(place, record);
        record.labels = self.inheritance.share(labels);
        let Inheritance { owner_kinds, marked, .. } = &mut self.inheritance;
        if is_namespace(place) {
            marked.insert((place.cluster.clone(), Some(record.name().to_owned())));
        }
        if owner_kinds.contains(&place.kind) || owner_kinds.len() == MAX_OWNER_KINDS {
            marked.insert((place.cluster.clone(), Some(place.namespace.clone()).filter(|it| !it.is_empty())));
        }
    }

    fn labels_of(&self, place: &Place, record: &Record) -> Labels {
        let (keys, mut values) = (&self.inheritance.keys, [None; MAX_LABEL_KEYS]);
        let find = |group: &str, kind: &str, namespace: &str, name: &str| {
            let [group, kind, namespace] = [group, kind, namespace].map(String::from);
            self.get(&Place { namespace, kind, group, cluster: place.cluster.clone() }, name)
        };
        let owners = std::iter::successors(Some(record), |record| {
            let Target { group, kind, namespace, name, uid, .. } = owner_of(record)?;
            let owner = find(group, kind, namespace.unwrap_or(&place.namespace), name);
            owner.or_else(|| find(group, kind, "", name)).filter(|owner| owner.ties.uid.may_be(uid))
        });
        let namespace = (!place.namespace.is_empty()).then(|| find("", "Namespace", "", &place.namespace));
        for source in owners.take(1 + MAX_OWNERS).chain(namespace.flatten()) {
            for (index, key) in
                keys.iter().enumerate().filter(|(index, _)| source.own_labels >> index & 1 == 1)
            {
                values[index] = values[index].or_else(|| source.labels.get(key));
            }
        }
        Labels::new(keys, |index| values[index])
    }

    /// Goes down from `end` by one step, as any scan that lets go of the lock does.
    fn relabel(&mut self, place: &Place, end: &mut usize) {
        let top = self.by_place.get(place).map_or(0, |partition| partition.records.len()).min(*end);
        *end = top.saturating_sub(WRITE_STEP);
        for index in *end..top {
            let record = &self.by_place[place].records[index];
            let labels = self.labels_of(place, record);
            if labels != record.labels {
                let (labels, partition) = (self.inheritance.share(labels), self.by_place.get_mut(place));
                let record = partition.and_then(|partition| partition.records.get_index_mut2(index));
                record.expect("the lock was held").labels = labels;
            }
        }
    }
}

impl Store {
    /// Calls must not overlap.
    pub fn settle_labels(&self) {
        if self.0.read().inheritance.marked.is_empty() {
            return;
        }
        let marked = mem::take(&mut self.0.write().inheritance.marked);
        for cluster in BTreeSet::from_iter(marked.iter().map(|(cluster, _)| cluster)) {
            let is_marked =
                |namespace: Option<&String>| marked.contains(&(cluster.clone(), namespace.cloned()));
            for place in
                self.places_of(cluster).iter().filter(|it| is_marked(None) || is_marked(Some(&it.namespace)))
            {
                let mut end = usize::MAX;
                while end > 0 {
                    self.0.write().relabel(place, &mut end);
                }
            }
        }
    }
}
