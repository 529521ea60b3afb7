//! Pages of resources, worst first.
//!
//! Places are kept in order and records are not, which keeps a push cheap. A page reads only the
//! places that it shows, and picks the first names in each.

use std::ops::Bound;
use std::sync::Arc;

use super::{Doubts, Filter, Partition, Place, Record, SCAN_STEP, State, Store, step_down};
use crate::Light;

/// What is held of one resource.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// let resource = &tracker.list(&Filter::default(), None, 1).items[0];
/// assert_eq!((resource.name(), resource.is_stale), ("db", false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Resource {
    /// Its cluster, API group, kind and namespace.
    pub place: Arc<Place>,
    /// Whether its feed is lost or its cluster has fallen silent, so that the verdict may no longer be true.
    pub is_stale: bool,
    /// Whether earlier rules judged it.
    pub is_outdated: bool,
    pub(crate) record: Record,
}

impl Resource {
    /// Its `metadata.name`, or else its `id` or `claim-id`.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// let resource = &tracker.list(&Filter::default(), None, 1).items[0];
    /// assert_eq!(resource.name(), "db");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name(&self) -> &str {
        self.record.name()
    }

    /// The verdict's state and light.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// let resource = &tracker.list(&Filter::default(), None, 1).items[0];
    /// assert_eq!(resource.state().light, Light::Offline);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self) -> &State {
        self.record.state()
    }

    /// Whether it is not Online, and another has taken its place. It then counts, and is filtered, as `Superseded` with
    /// the light Online.
    ///
    /// ```
    /// # fn example(resource: statelight::live::Resource) {
    /// let is_worrying = resource.state().light != statelight::Light::Online && !resource.is_superseded();
    /// # }
    /// ```
    pub fn is_superseded(&self) -> bool {
        self.record.is_superseded
    }

    /// The value of a [kept label](crate::live::Tracker::keep_labels): its own, its owner's or its namespace's.
    ///
    /// ```
    /// # fn example(resource: statelight::live::Resource) {
    /// println!("{} is for {}", resource.name(), resource.label("team").unwrap_or("nobody"));
    /// # }
    /// ```
    pub fn label(&self, key: &str) -> Option<&str> {
        self.record.labels.get(key)
    }

    /// The verdict's message, cut at 4,096 bytes.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// let resource = &tracker.list(&Filter::default(), None, 1).items[0];
    /// assert_eq!(resource.message(), Some("down"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn message(&self) -> Option<&str> {
        self.record.message()
    }

    /// The latest `lastTransitionTime` of the conditions that decided.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// let resource = &tracker.list(&Filter::default(), None, 1).items[0];
    /// assert_eq!(resource.since(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn since(&self) -> Option<&str> {
        self.record.since()
    }
}

/// A point in the order of a list. It stays valid whatever comes and goes.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// let after = ListPosition { light: Light::Offline, place: Default::default(), name: "db".into() };
/// assert!(tracker.list(&Filter::default(), Some(&after), 10).items.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ListPosition {
    /// Lists are ordered by this first, from the worst.
    pub light: Light,
    /// Then by this.
    pub place: Arc<Place>,
    /// And last by this.
    pub name: String,
}

/// One page of a list.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// let page = tracker.list(&Filter::default(), None, 10);
/// assert!(page.items.len() == 1 && page.next.is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct ResourcePage {
    /// Worst first.
    pub items: Vec<Resource>,
    /// The last item's position, if more follow.
    pub next: Option<ListPosition>,
}

impl Store {
    pub fn list(
        &self,
        filter: &Filter,
        doubts: &Doubts,
        after: Option<&ListPosition>,
        limit: usize,
    ) -> ResourcePage {
        let (mut items, text_filter, generation) =
            (Vec::new(), filter.text_filter(), self.0.read().generation);
        let mut takes_labels = filter.label_test();
        for light in Light::ALL.into_iter().filter(|&light| after.is_none_or(|after| light >= after.light)) {
            let after = after.filter(|after| after.light == light);
            let takes_state = |state: &State| state.light == light && filter.takes_state(state);
            let takes_partition = |partition: &Partition| {
                partition.counts.iter().any(|(state, _)| takes_state(state))
                    && filter.takes_place(&partition.place, doubts)
            };
            let mut from = after.map_or(Bound::Unbounded, |after| Bound::Included(after.place.clone()));
            while items.len() <= limit
                && let Some(place) = self.next_place(&mut from, takes_partition)
            {
                let past = after.filter(|after| after.place == place).map(|after| after.name.as_bytes());
                let takes_text = text_filter.at(&place);
                let mut wanted = |record: &Record| {
                    past.is_none_or(|past| record.name_bytes() > past)
                        && takes_labels(&record.labels)
                        && takes_text(record)
                };
                let records = match &filter.name {
                    Some(name) => {
                        let record = self.0.read().get(&place, name).cloned();
                        Vec::from_iter(record.filter(|it| takes_state(it.counted_state()) && wanted(it)))
                    }
                    None => self.first_by_name(
                        &place,
                        (limit - items.len()).saturating_add(1),
                        takes_state,
                        wanted,
                    ),
                };
                items.extend(records.into_iter().map(|record| Resource {
                    place: place.clone(),
                    is_stale: doubts.is_stale(&place),
                    is_outdated: record.decision.generation != generation,
                    record,
                }));
            }
        }
        let has_more = items.len() > limit;
        items.truncate(limit);
        let next = items.last().filter(|_| has_more).map(|Resource { place, record, .. }| ListPosition {
            light: record.counted_state().light,
            place: place.clone(),
            name: record.name().to_owned(),
        });
        ResourcePage { items, next }
    }

    fn first_by_name(
        &self,
        place: &Place,
        count: usize,
        takes_state: impl Fn(&State) -> bool,
        mut wanted: impl FnMut(&Record) -> bool,
    ) -> Vec<Record> {
        let mut first: Vec<Record> = Vec::new();
        let mut end = usize::MAX;
        while end > 0 {
            let state = self.0.read();
            let Some(partition) = state.by_place.get(place) else { break };
            let bar = first.get(count - 1).map(Record::name_bytes);
            let mut records: Vec<&Record> = step_down(partition, &mut end, SCAN_STEP).collect();
            records.retain(|record| takes_state(record.counted_state()));
            // Each name is a cache miss. In a loop of their own, the misses overlap.
            let mut found: Vec<_> = records.into_iter().map(|record| (record.name_bytes(), record)).collect();
            found.retain(|&(name, record)| bar.is_none_or(|bar| name < bar) && wanted(record));
            if found.len() > count {
                found.select_nth_unstable_by_key(count, |&(name, _)| name);
            }
            first.extend(found.into_iter().take(count).map(|(_, record)| record.clone()));
            drop(state);
            first.sort_by(|a, b| a.name_bytes().cmp(b.name_bytes()));
            // A record that a removal moved down is seen twice.
            first.dedup();
            first.truncate(count);
        }
        first
    }
}
