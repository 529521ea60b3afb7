//! The changes of state, for a store whose history is kept.
//!
//! A record knows when its state began and what came before, so the changes that still hold cost no more than that.
//! Only when a state ends is it handed on, whole, with its end. So that a restart knows them too, each record's latest
//! change is stored as its *mark*.
//!
//! A state here is the one that is counted, so it may be `Superseded`.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use foldhash::HashMap;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::{Decision, EntryId, Journal, Labels, Place, PlaceKey, Record, Sort, State, StoreState, Texts};
use crate::Light;

/// Microseconds since 1970. Each change has a later one than the last, which is therefore its id too.
pub type Moment = u64;

pub fn moment_of(time: SystemTime) -> Moment {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as Moment
}

pub fn time_of(moment: Moment) -> SystemTime {
    UNIX_EPOCH + Duration::from_micros(moment)
}

/// One resource's stay in one state.
#[derive(Clone)]
pub struct Stay {
    pub place: Arc<Place>,
    pub name: Box<str>,
    pub version: Option<Box<str>>,
    pub labels: Labels,
    pub began: Moment,
    /// `None` while it lasts.
    pub ended: Option<Moment>,
    /// `None` for a resource that has gone. That takes no time.
    pub state: Option<State>,
    /// `None` for a resource that is new.
    pub previous: Option<State>,
    /// As it was at the start.
    pub message: Option<Box<str>>,
}

/// A change as it is made.
pub struct Turn<'a> {
    pub moment: Moment,
    pub place: &'a Arc<Place>,
    /// For a resource that has gone, the last that was held.
    pub record: &'a Record,
    pub previous: Option<&'a State>,
    pub is_gone: bool,
}

pub type TurnListener = Box<dyn Fn(&Turn<'_>) + Send + Sync>;

pub struct Chronicle {
    clock: fn() -> SystemTime,
    /// It is called under the store's lock.
    listener: TurnListener,
    pub latest: Moment,
    /// A record has the index of its previous state here, plus one.
    states: IndexSet<State, foldhash::fast::RandomState>,
    /// By the moment of its change, for each record whose message is another by now.
    first_messages: HashMap<Moment, Option<Box<str>>>,
    /// Those that have yet to be stored, each with whether its resource went at its end.
    pub ended: Vec<(Stay, bool)>,
    scratch: Vec<u8>,
}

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

/// A rule can put a Secret's data in its message.
pub fn storable_message<'a>(place: &Place, message: Option<&'a str>) -> Option<&'a str> {
    message.filter(|_| !place.kind.eq_ignore_ascii_case("Secret"))
}

impl Chronicle {
    pub fn new(clock: fn() -> SystemTime, listener: TurnListener) -> Self {
        let (latest, states, first_messages, ended, scratch) = Default::default();
        Self { clock, listener, latest, states, first_messages, ended, scratch }
    }

    /// The time, or the latest change if the clock has been set back.
    pub fn now(&self) -> Moment {
        self.latest.max(moment_of((self.clock)()))
    }

    /// A moment that is later than any so far.
    pub fn tick(&mut self) -> Moment {
        self.latest = self.now().max(self.latest + 1);
        self.latest
    }

    pub fn stay_of(&self, place: &Arc<Place>, record: &Record) -> Stay {
        Stay {
            place: place.clone(),
            name: record.name().into(),
            version: record.version().map(Into::into),
            labels: record.labels.clone(),
            began: record.began,
            ended: None,
            state: Some(record.counted_state().clone()),
            previous: self.previous_of(record).cloned(),
            message: self.first_message(record).map(Into::into),
        }
    }

    pub fn first_message<'a>(&'a self, record: &'a Record) -> Option<&'a str> {
        self.first_messages.get(&record.began).map_or_else(|| record.message(), Option::as_deref)
    }

    pub fn previous_of(&self, record: &Record) -> Option<&State> {
        self.states.get_index(usize::from(record.previous.checked_sub(1)?))
    }

    /// `record` takes the place of `old`.
    #[inline]
    pub(super) fn replace(
        &mut self,
        place: &Arc<Place>,
        old: Option<&Record>,
        record: &mut Record,
        journal: &mut Journal,
    ) {
        if let Some(old) = old.filter(|old| old.counted_state() == record.counted_state()) {
            (record.began, record.previous, record.mark) = (old.began, old.previous, old.mark);
            if old.message_bytes() != record.message_bytes() {
                self.first_messages.entry(old.began).or_insert_with(|| old.message().map(Into::into));
            }
            return;
        }
        let (moment, previous) = (self.tick(), old.map(Record::counted_state));
        old.inspect(|old| self.end(place, old, false, journal));
        (record.began, record.previous) = (moment, self.number(previous));
        record.mark = self.write_mark(place, record, previous, journal);
        (self.listener)(&Turn { moment, place, record, previous, is_gone: false });
    }

    pub(super) fn remove(&mut self, place: &Arc<Place>, record: &Record, journal: &mut Journal) {
        let moment = self.tick();
        self.end(place, record, true, journal);
        // The deletion is stored as a stay of its own, which needs a moment to end at.
        self.latest += 1;
        (self.listener)(&Turn {
            moment,
            place,
            record,
            previous: Some(record.counted_state()),
            is_gone: true,
        });
    }

    fn end(&mut self, place: &Arc<Place>, record: &Record, is_gone: bool, journal: &mut Journal) {
        self.ended.push((Stay { ended: Some(self.latest), ..self.stay_of(place, record) }, is_gone));
        self.first_messages.remove(&record.began);
        journal.drop(record.mark);
    }

    /// Past 65,535 states, the resource looks new.
    fn number(&mut self, state: Option<&State>) -> u16 {
        state.map_or(0, |state| {
            let index =
                self.states.get_index_of(state).unwrap_or_else(|| self.states.insert_full(state.clone()).0);
            u16::try_from(index + 1).unwrap_or(0)
        })
    }

    fn write_mark(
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
            message: storable_message(place, record.message()),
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
            self.decisions.push(Arc::new(Decision::new(state, None, None, super::Generation::FIRST)));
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
        record.labels = self.inheritance.share(record.labels);
        // No resource has these bits, so whatever replaces it works its labels out anew.
        record.own_labels = u16::MAX;
        self.insert(&place, record, |_, _| ());
        self.chronicle = Some(chronicle);
    }
}
