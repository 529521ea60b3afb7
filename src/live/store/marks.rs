//! A mark is a record's latest change, as it is stored so that a restart knows when each state began.

use std::mem;
use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::{
    Chronicle, Decision, EntryId, Generation, Journal, Labels, Moment, Place, PlaceKey, Record, Sort, State,
    StoreState, Texts,
};
use crate::Light;

/// In postcard's encoding it is a part of the server's data format. A light is its index.
#[derive(Serialize, Deserialize)]
struct Mark<'a> {
    place: [&'a str; 4],
    name: &'a str,
    version: Option<&'a str>,
    labels: &'a str,
    state: (u8, &'a str),
    is_superseded: bool,
    previous: Option<(u8, &'a str)>,
    message: Option<&'a str>,
    began: Moment,
}

impl Chronicle {
    pub(super) fn write_mark(
        &mut self,
        place: &Place,
        record: &Record,
        previous: Option<&State>,
        journal: &mut Journal,
    ) -> Option<EntryId> {
        let mark = Mark {
            place: [&place.cluster, &place.group, &place.kind, &place.namespace],
            name: record.name(),
            version: record.version(),
            labels: record.labels.as_text(),
            state: (record.state().light as u8, &record.state().name),
            is_superseded: record.is_superseded,
            previous: previous.map(|state| (state.light as u8, &*state.name)),
            message: record.storable_message(),
            began: record.began,
        };
        self.scratch.clear();
        self.scratch =
            postcard::to_extend(&mark, mem::take(&mut self.scratch)).expect("a Vec takes any bytes");
        journal.add(Sort::Marks, &self.scratch)
    }
}

/// Turns marks into records, which stand until their resources have been judged or listed again.
#[derive(Default)]
pub struct MarkReader {
    places: IndexSet<Arc<Place>, foldhash::fast::RandomState>,
    decisions: Vec<Arc<Decision>>,
    scratch: Vec<u8>,
}

pub struct Marked {
    place: Arc<Place>,
    record: Record,
    previous: Option<State>,
}

impl MarkReader {
    /// `None` if the bytes are no mark.
    pub fn read(&mut self, id: EntryId, bytes: &[u8]) -> Option<Marked> {
        let mark: Mark = postcard::from_bytes(bytes).ok()?;
        let [cluster, group, kind, namespace] = mark.place;
        let key = PlaceKey { namespace, kind, group, cluster };
        let index = self
            .places
            .get_index_of(&key)
            .unwrap_or_else(|| self.places.insert_full(key.to_place().into()).0);
        let previous = match mark.previous {
            Some(previous) => Some(self.decision(previous)?.state.clone()),
            None => None,
        };
        let texts =
            Texts { name: mark.name, message: mark.message, version: mark.version, ..Texts::default() };
        let mut record = Record::new(&texts, self.decision(mark.state)?, &mut self.scratch);
        (record.began, record.mark, record.is_superseded) = (mark.began, Some(id), mark.is_superseded);
        record.labels = Labels::from_text(mark.labels);
        Some(Marked { place: self.places[index].clone(), record, previous })
    }

    fn decision(&mut self, (light, name): (u8, &str)) -> Option<Arc<Decision>> {
        let light = *Light::ALL.get(usize::from(light))?;
        let known = self.decisions.iter().position(|it| it.state.light == light && *it.state.name == *name);
        let index = known.unwrap_or_else(|| {
            let state = State { light, name: name.into() };
            self.decisions.push(Arc::new(Decision::new(state, None, None, Generation::FIRST)));
            self.decisions.len() - 1
        });
        Some(self.decisions[index].clone())
    }
}

impl StoreState {
    /// It is no change, so the chronicle does not hear of it.
    pub fn restore_mark(&mut self, Marked { place, mut record, previous }: Marked) {
        let mut chronicle = self.chronicle.take().expect("only a chronicle makes marks");
        record.previous = chronicle.number(previous.as_ref());
        chronicle.latest = chronicle.latest.max(record.began);
        chronicle.settled = chronicle.latest;
        record.labels = self.inheritance.share(record.labels);
        // No resource has these bits, so whatever replaces it works its labels out anew.
        record.own_labels = u16::MAX;
        self.insert(&place, record, |_, _| ());
        self.chronicle = Some(chronicle);
    }
}
