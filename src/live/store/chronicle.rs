//! The changes of state, for a store whose history is kept.
//!
//! A record knows when its state began and what came before, so the changes that still hold cost no more than that.
//! Only when a state ends is it handed on, whole, with its end. So that a restart knows them too, each record's latest
//! change is stored as its *mark*.
//!
//! A state here is the one that is counted, so it may be `Superseded`.

use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use foldhash::HashMap;
use indexmap::IndexSet;

use super::{Journal, Labels, Place, Record, State};

/// Microseconds since 1970. Each change has a later one than the last, which is therefore its id too.
pub type Moment = u64;

pub fn microseconds(duration: Duration) -> Moment {
    duration.as_micros().try_into().unwrap_or(Moment::MAX)
}

pub fn moment_of(time: SystemTime) -> Moment {
    microseconds(time.duration_since(UNIX_EPOCH).unwrap_or_default())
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
    /// The latest change that had been made when it was last worked out what is superseded.
    pub(super) settled: Moment,
    /// A record has the index of its previous state here, plus one.
    states: IndexSet<State, foldhash::fast::RandomState>,
    /// By the moment of its change, for each record whose message is another by now.
    first_messages: HashMap<Moment, Option<Box<str>>>,
    /// Those that have yet to be stored, each with whether its resource went at its end.
    pub ended: Vec<(Stay, bool)>,
    pub(super) scratch: Vec<u8>,
}

impl Chronicle {
    pub fn new(clock: fn() -> SystemTime, listener: TurnListener) -> Self {
        let (latest, settled, states, first_messages, ended, scratch) = Default::default();
        Self { clock, listener, latest, settled, states, first_messages, ended, scratch }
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
        self.first_messages.get(&record.began).map_or_else(|| record.storable_message(), Option::as_deref)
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
                self.first_messages
                    .entry(old.began)
                    .or_insert_with(|| old.storable_message().map(Into::into));
            }
            return;
        }
        let (moment, previous) = (self.tick(), old.map(Record::counted_state));
        old.inspect(|old| self.end(place, old, false, journal));
        (record.began, record.previous) = (moment, self.number(previous));
        record.mark = self.write_mark(place, record, previous, journal);
        (self.listener)(&Turn { moment, place, record, previous, is_gone: false });
    }

    /// `record` is `old` with its mark as superseded turned over. What was superseded all along, for all that any query
    /// has seen, leaves no stay in its own state.
    pub(super) fn flip(
        &mut self,
        place: &Arc<Place>,
        (old, was_seen): (&Record, bool),
        record: &mut Record,
        journal: &mut Journal,
    ) {
        if was_seen || old.is_superseded {
            return self.replace(place, Some(old), record, journal);
        }
        let previous = self.previous_of(old).cloned();
        journal.drop(old.mark);
        record.mark = self.write_mark(place, record, previous.as_ref(), journal);
        let moment = self.tick();
        (self.listener)(&Turn { moment, place, record, previous: Some(old.counted_state()), is_gone: false });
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
    pub(super) fn number(&mut self, state: Option<&State>) -> u16 {
        state.map_or(0, |state| {
            let index =
                self.states.get_index_of(state).unwrap_or_else(|| self.states.insert_full(state.clone()).0);
            u16::try_from(index + 1).unwrap_or(0)
        })
    }
}
