//! Pages of resources, worst first.
//!
//! Places are kept in order and records are not, which keeps a push cheap. A page reads only the
//! places that it shows, and picks the first names in each.

use std::ops::Bound;
use std::sync::Arc;

use statelight::Light;

use super::{Filter, Place, Record, SCAN_STEP, Shelf, StaleKinds, State, Store, step_down};

/// A point in the order of a list. It stays valid whatever comes and goes.
pub struct Position {
    pub light: Light,
    pub place: Arc<Place>,
    pub name: String,
}

pub struct Page {
    pub items: Vec<(Arc<Place>, Record)>,
    /// The last item's position, if more follow.
    pub next: Option<Position>,
}

impl Store {
    pub fn list(&self, filter: &Filter, stale: &StaleKinds, after: Option<&Position>, limit: usize) -> Page {
        let mut items = Vec::new();
        for light in Light::ALL.into_iter().filter(|&light| after.is_none_or(|after| light >= after.light)) {
            let after = after.filter(|after| after.light == light);
            let takes_state = |state: &State| state.light == light && filter.takes_state(state);
            let takes_shelf = |shelf: &Shelf| {
                shelf.counts.iter().any(|(state, _)| takes_state(state))
                    && filter.takes_place(&shelf.place, stale)
            };
            let mut from = after.map_or(Bound::Unbounded, |after| Bound::Included(after.place.clone()));
            while items.len() <= limit
                && let Some(place) = self.next_place(&mut from, takes_shelf)
            {
                let past = after.filter(|after| after.place == place).map(|after| after.name.as_bytes());
                let takes_text = filter.text_test(&place);
                let wanted = |record: &Record| {
                    past.is_none_or(|past| record.name_bytes() > past) && takes_text(record)
                };
                let records = match &filter.name {
                    Some(name) => {
                        let record = self.0.read().get(&place, name).cloned();
                        Vec::from_iter(record.filter(|it| takes_state(it.state()) && wanted(it)))
                    }
                    None => self.first_by_name(&place, limit + 1 - items.len(), takes_state, wanted),
                };
                items.extend(records.into_iter().map(|record| (place.clone(), record)));
            }
        }
        let has_more = items.len() > limit;
        items.truncate(limit);
        let next = items.last().filter(|_| has_more).map(|(place, record)| Position {
            light: record.state().light,
            place: place.clone(),
            name: record.name().to_owned(),
        });
        Page { items, next }
    }

    fn first_by_name(
        &self,
        place: &Place,
        count: usize,
        takes_state: impl Fn(&State) -> bool,
        wanted: impl Fn(&Record) -> bool,
    ) -> Vec<Record> {
        let mut first: Vec<Record> = Vec::new();
        let mut end = usize::MAX;
        while end > 0 {
            let shelves = self.0.read();
            let Some(shelf) = shelves.by_place.get(place) else { break };
            let bar = first.get(count - 1).map(Record::name_bytes);
            let mut records: Vec<&Record> = step_down(shelf, &mut end, SCAN_STEP).collect();
            records.retain(|record| takes_state(record.state()));
            // Each name is a cache miss. In a loop of their own, the misses overlap.
            let mut found: Vec<_> = records.into_iter().map(|record| (record.name_bytes(), record)).collect();
            found.retain(|&(name, record)| bar.is_none_or(|bar| name < bar) && wanted(record));
            if found.len() > count {
                found.select_nth_unstable_by_key(count, |&(name, _)| name);
            }
            first.extend(found.into_iter().take(count).map(|(_, record)| record.clone()));
            drop(shelves);
            first.sort_by(|a, b| a.name_bytes().cmp(b.name_bytes()));
            // A record that a removal moved down is seen twice.
            first.dedup();
            first.truncate(count);
        }
        first
    }
}
