//! The part of history that the records hold: the changes that have not been followed by another.

use std::cmp::Reverse;
use std::ops::{Bound, Range};

use super::{Doubts, Filter, Moment, Place, Record, SCAN_STEP, State, Stay, Store, StoreState, step_down};
use crate::Light;

/// Which changes are asked for.
pub struct HistoryQuery<'a> {
    pub filter: &'a Filter,
    pub period: Range<Moment>,
    /// For a reader of events: oldest first, and with the changes that leave the filter's states too.
    pub is_replay: bool,
    pub limit: usize,
}

impl HistoryQuery<'_> {
    /// `None` is a deletion, and the lack of a previous state.
    pub fn takes_states(&self, state: Option<&State>, previous: Option<&State>) -> bool {
        self.filter.takes_change(
            state,
            previous.filter(|_| self.is_replay || state.is_none() && self.takes_every_state()),
        )
    }

    pub fn takes_every_state(&self) -> bool {
        self.filter.states.is_empty() && self.filter.lights.is_empty()
    }

    /// Keeps the first of `found`, in order, and narrows the period to what could still come before the last. Of two
    /// for one change, the later in `found` stays.
    pub fn narrow(&mut self, found: &mut Vec<Stay>) {
        found.reverse();
        found.sort_by_key(|stay| self.rank(stay.began));
        found.dedup_by_key(|stay| stay.began);
        found.truncate(self.limit);
        match found.get(self.limit - 1) {
            Some(last) if self.is_replay => self.period.end = last.began + 1,
            Some(last) => self.period.start = last.began,
            None => {}
        }
    }

    fn rank(&self, moment: Moment) -> (Moment, Reverse<Moment>) {
        (if self.is_replay { moment } else { 0 }, Reverse(moment))
    }
}

impl Store {
    pub fn ongoing(&self, query: &mut HistoryQuery<'_>) -> Vec<Stay> {
        let (filter, no_doubts, mut found) = (query.filter, Doubts::default(), Vec::new());
        let (text_filter, mut takes_labels) = (filter.text_filter(), filter.label_test());
        let mut from = Bound::Unbounded;
        while let Some(place) = self.next_place(&mut from, |it| filter.takes_place(&it.place, &no_doubts)) {
            let (takes_text, mut end) = (text_filter.of_texts_at(&place), usize::MAX);
            while end > 0 {
                let state = self.0.read();
                let (Some(partition), Some(chronicle)) = (state.by_place.get(&place), &state.chronicle)
                else {
                    break;
                };
                let records =
                    step_down(partition, &mut end, SCAN_STEP).filter(|it| query.period.contains(&it.began));
                let mut records = Vec::from_iter(records.filter(|record| {
                    query.takes_states(Some(record.counted_state()), chronicle.previous_of(record))
                        && takes_labels(&record.labels)
                        && (text_filter.takes_all()
                            || takes_text(
                                record.name_bytes(),
                                chronicle.first_message(record).map(str::as_bytes),
                            ))
                }));
                if records.len() > query.limit {
                    records.select_nth_unstable_by_key(query.limit, |record| query.rank(record.began));
                }
                found
                    .extend(records.iter().take(query.limit).map(|record| chronicle.stay_of(&place, record)));
                if found.len() >= 2 * query.limit {
                    query.narrow(&mut found);
                }
            }
        }
        query.narrow(&mut found);
        found
    }
}

impl StoreState {
    /// Shows `see` each place that the filter takes, with when each of its resources took on its light.
    pub fn each_onset(
        &self,
        filter: &Filter,
        mut see: impl FnMut(&Place, &mut dyn Iterator<Item = (Moment, Light)>),
    ) {
        let (no_doubts, mut takes_labels) = (Doubts::default(), filter.label_test());
        for partition in self.by_place.values().filter(|it| filter.takes_place(&it.place, &no_doubts)) {
            let named = filter.name.as_ref().map(|name| partition.records.get(name.as_bytes()));
            let records = partition.records.iter().take_while(|_| named.is_none()).chain(named.flatten());
            let onset = |record: &Record| (record.began, record.counted_state().light);
            see(&partition.place, &mut records.filter(|record| takes_labels(&record.labels)).map(onset));
        }
    }
}
