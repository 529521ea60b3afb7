//! A cluster changes while its watches break and come back. The tracker is never Online by mistake, and catches up.

use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use statelight::Light;
use statelight::live::{Capacity, Event, Failure, FeedPlan, Filter, Tracker};

use crate::world::{Body, FEEDS, Key, RULES, SELECTIVE, WATCHED, at, config, feed};

#[derive(Clone, Debug)]
enum Happening {
    Write(Key, Option<Body>),
    Disconnect(usize),
    /// The watch goes on with the events that it missed, or else the feed is listed again.
    Reconnect(usize, bool),
    /// A list breaks off after so many resources.
    BreakList(usize, usize),
    Pass(u64),
    Reload(usize),
}

fn happening() -> impl Strategy<Value = Happening> {
    let feed = || 0..FEEDS.len();
    let key = (feed(), 0..2u8).prop_map(|(feed, number)| Key::in_feed(WATCHED, feed, number));
    // Mostly well, or the whole would seldom be Online.
    let body = prop_oneof![4 => Just(Some(Body::Up)), 3 => Body::any().prop_map(Some), 2 => Just(None)];
    prop_oneof![
        10 => (key, body).prop_map(|(key, body)| Happening::Write(key, body)),
        2 => feed().prop_map(Happening::Disconnect),
        10 => (feed(), any::<bool>()).prop_map(|(feed, resumes)| Happening::Reconnect(feed, resumes)),
        1 => (feed(), 0..3usize).prop_map(|(feed, count)| Happening::BreakList(feed, count)),
        5 => (0..6u64).prop_map(Happening::Pass),
        1 => (0..RULES.len()).prop_map(Happening::Reload),
    ]
}

enum Link {
    Open,
    /// With the events that a resumed watch would bring.
    Broken(Vec<Event>),
    NeedsList,
}

struct Simulation {
    tracker: Tracker,
    cluster: BTreeMap<Key, Body>,
    links: [Link; FEEDS.len()],
    rules: usize,
    now: u64,
    /// Until then the clock may be held back for a feed that was resumed.
    caught_up: u64,
}

/// The last feed has a selector, so a resource can leave it while the feed beside it keeps that resource.
fn selects(feed: usize, key: &Key, body: Body) -> bool {
    key.is_in(feed) && (feed != SELECTIVE || body == Body::Up)
}

impl Simulation {
    fn new(resources: usize) -> Self {
        let tracker =
            Tracker::with_capacity(RULES[0].evaluator(), Capacity { resources, kept_size: usize::MAX });
        let links = FEEDS.map(|_| Link::NeedsList);
        let simulation = Self { tracker, cluster: BTreeMap::new(), links, rules: 0, now: 100, caught_up: 0 };
        simulation.send(Event::Planned(Arc::new(FeedPlan::new((0..FEEDS.len()).map(feed)))));
        simulation
    }

    fn send(&self, event: Event) {
        let _ = self.tracker.apply(WATCHED, event, at(self.now), &mut ());
    }

    fn list(&mut self, index: usize, breaks_after: Option<usize>) {
        self.send(Event::ListBegan(feed(index)));
        let selected = self.cluster.iter().filter(|(key, body)| selects(index, key, **body));
        for (key, body) in selected.take(breaks_after.unwrap_or(usize::MAX)) {
            self.send(Event::Applied(feed(index), body.object(key)));
        }
        let (event, link) = match breaks_after {
            Some(_) => (Event::Lost(feed(index), Failure::new("cut")), Link::NeedsList),
            None => (Event::ListEnded(feed(index)), Link::Open),
        };
        self.send(event);
        self.links[index] = link;
    }

    fn write(&mut self, key: Key, body: Option<Body>) {
        let old = match body {
            Some(body) => self.cluster.insert(key.clone(), body),
            None => self.cluster.remove(&key),
        };
        for index in 0..FEEDS.len() {
            let event = match [old, body].map(|body| body.filter(|&body| selects(index, &key, body))) {
                [_, Some(body)] => Event::Applied(feed(index), body.object(&key)),
                [Some(old), None] => Event::Deleted(feed(index), old.object(&key)),
                [None, None] => continue,
            };
            match &mut self.links[index] {
                Link::Open => self.send(event),
                Link::Broken(missed) => missed.push(event),
                Link::NeedsList => {}
            }
        }
    }

    fn take(&mut self, happening: Happening) {
        match happening {
            Happening::Write(key, body) => self.write(key, body.map(|body| body.written_at(self.now))),
            Happening::Disconnect(index) if matches!(self.links[index], Link::Open) => {
                self.send(Event::Lost(feed(index), Failure::new("cut")));
                self.links[index] = Link::Broken(Vec::new());
            }
            Happening::Disconnect(_) => {}
            Happening::Reconnect(index, resumes) => {
                match std::mem::replace(&mut self.links[index], Link::Open) {
                    Link::Open => {}
                    Link::Broken(missed) if resumes => {
                        self.caught_up = self.now + 2;
                        [Event::Resumed(feed(index))]
                            .into_iter()
                            .chain(missed)
                            .for_each(|event| self.send(event));
                    }
                    Link::Broken(_) | Link::NeedsList => self.list(index, None),
                }
            }
            Happening::BreakList(index, count) => self.list(index, Some(count)),
            Happening::Pass(seconds) => self.now += seconds,
            Happening::Reload(rules) => {
                self.rules = rules;
                self.tracker.reload(&RULES[rules]);
            }
        }
        if self.tracker.take_relist(WATCHED, at(self.now)) {
            for index in 0..FEEDS.len() {
                match self.links[index] {
                    Link::Open => self.list(index, None),
                    _ => self.links[index] = Link::NeedsList,
                }
            }
        }
        self.tracker.advance(at(self.now), &mut ());
    }

    fn truth(&self) -> Vec<(Light, String, String, String)> {
        let judge = |(key, body): (&Key, &Body)| {
            (
                body.judge(self.rules, self.now).light,
                key.namespace.clone(),
                key.kind.clone(),
                key.name.clone(),
            )
        };
        let mut truth = Vec::from_iter(self.cluster.iter().map(judge));
        truth.sort();
        truth
    }

    /// What the tracker holds, if it vouches for all of that.
    fn claim(&self) -> Option<Vec<(Light, String, String, String)>> {
        let totals = self.tracker.summary(&Filter::default(), &[]).whole;
        let items = self.tracker.list(&Filter::default(), None, usize::MAX).items.into_iter();
        let held = items.map(|it| {
            (it.state().light, it.place.namespace.clone(), it.place.kind.clone(), it.name().into())
        });
        (!totals.is_incomplete && totals.stale.total() == 0).then(|| held.collect())
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn what_the_tracker_vouches_for_is_true(happenings in vec(happening(), 0..120), capacity in 4..10usize) {
        let mut simulation = Simulation::new(capacity);
        for happening in happenings {
            simulation.take(happening);
            if let Some(claim) = simulation.claim().filter(|_| simulation.now >= simulation.caught_up) {
                prop_assert_eq!(claim, simulation.truth());
            }
        }
        (0..FEEDS.len()).for_each(|index| simulation.take(Happening::Reconnect(index, true)));
        // Longer than any pause between two lists.
        (0..3).for_each(|_| simulation.take(Happening::Pass(601)));
        // A tracker that is just full asks for no list, so it cannot learn that what it left out has gone.
        if simulation.cluster.len() != capacity {
            let fits = simulation.cluster.len() < capacity;
            prop_assert_eq!(simulation.claim(), fits.then(|| simulation.truth()));
        }
    }
}
