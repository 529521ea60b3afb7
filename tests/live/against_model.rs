//! Any sequence of events, sensible or not, leaves the tracker and the model alike.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use statelight::live::{
    Capacity, Dimension, Event, Failure, FeedPlan, Filter, Id, Observer, Place, Rejection, State, Tracker,
    VerdictChange,
};
use statelight::{Error, Light, Verdict};

use crate::model::{Model, Step};
use crate::world::{Body, FEEDS, Judged, Key, PUSHED, RULES, WATCHED, at, config, feed};

/// A resource, with its state before and after.
type Told = (Key, Option<String>, Option<String>);

fn step() -> impl Strategy<Value = Step> {
    let feed = || 0..FEEDS.len();
    let pushed = || {
        let cluster = prop_oneof![9 => Just(PUSHED), 1 => Just(WATCHED)];
        (cluster, feed(), 0..2u8).prop_map(|(cluster, feed, number)| Key::in_feed(cluster, feed, number))
    };
    let watched = || (feed(), 0..3u8).prop_map(|(feed, number)| (feed, Key::in_feed(WATCHED, feed, number)));
    prop_oneof![
        6 => (pushed(), Body::any()).prop_map(|(key, body)| Step::Push(key, body)),
        1 => pushed().prop_map(Step::Withdraw),
        4 => prop_oneof![2 => Just(Step::BeginSnapshot), 2 => Just(Step::EndSnapshot), 1 => Just(Step::FailSnapshot)],
        3 => prop_oneof![5 => btree_set(feed(), 2..=4).prop_map(Step::Plan), 1 => Just(Step::Unreachable), 1 => Just(Step::BeginWatch)],
        16 => (watched(), Body::any()).prop_map(|((feed, key), body)| Step::Apply(feed, key, body)),
        3 => watched().prop_map(|(feed, key)| Step::Delete(feed, key)),
        20 => prop_oneof![2 => feed().prop_map(Step::BeginList), 3 => feed().prop_map(Step::EndList)],
        5 => prop_oneof![2 => feed().prop_map(Step::Lose), 3 => feed().prop_map(Step::Resume)],
        8 => (0..5u64, prop::bool::weighted(0.8)).prop_map(|(seconds, is_told)| Step::Pass(seconds, is_told)),
        1 => (0..RULES.len()).prop_map(Step::Reload),
    ]
}

fn key_of(place: &Place, name: &str) -> Key {
    let Place { namespace, kind, cluster, .. } = place.clone();
    Key { namespace, kind, cluster, name: name.into() }
}

#[derive(Default)]
struct Heard {
    told: Vec<Told>,
    judged: BTreeSet<Key>,
}

impl Observer for Heard {
    fn changed(&mut self, change: &VerdictChange) {
        assert!(change.verdict.is_some() || change.place.cluster == PUSHED);
        let name = |state: Option<&State>| state.map(|state| state.name.to_string());
        self.told.push((key_of(change.place, &change.id().name), name(change.previous), name(change.state)));
    }

    fn judged(&mut self, id: &Id, _: Result<&Verdict<'_>, &Error>) {
        let Id { namespace, kind, name, .. } = id.clone();
        self.judged.insert(Key { namespace, kind, cluster: WATCHED.into(), name });
    }
}

fn perform(tracker: &Tracker, step: Step, now: u64, observer: &mut Heard) -> Result<(), Rejection> {
    let failure = Failure::new("down");
    let (cluster, event) = match step {
        Step::Push(key, body) => (key.cluster.clone(), Event::Pushed(body.json(&key))),
        Step::Withdraw(key) => (key.cluster.clone(), Event::Withdrawn(Body::Up.json(&key))),
        Step::BeginSnapshot => (PUSHED.into(), Event::SnapshotBegan),
        Step::EndSnapshot => (PUSHED.into(), Event::SnapshotEnded),
        Step::FailSnapshot => (PUSHED.into(), Event::SnapshotFailed),
        Step::Plan(feeds) => {
            (WATCHED.into(), Event::Planned(Arc::new(FeedPlan::new(feeds.into_iter().map(feed)))))
        }
        Step::BeginWatch => (WATCHED.into(), Event::WatchBegan),
        Step::Unreachable => (WATCHED.into(), Event::Unreachable(failure)),
        Step::BeginList(index) => (WATCHED.into(), Event::ListBegan(feed(index))),
        Step::Apply(index, key, body) => (WATCHED.into(), Event::Applied(feed(index), body.object(&key))),
        Step::Delete(index, key) => (WATCHED.into(), Event::Deleted(feed(index), Body::Up.object(&key))),
        Step::EndList(index) => (WATCHED.into(), Event::ListEnded(feed(index))),
        Step::Lose(index) => (WATCHED.into(), Event::Lost(feed(index), failure)),
        Step::Resume(index) => (WATCHED.into(), Event::Resumed(feed(index))),
        Step::Pass(_, is_told) => {
            if is_told {
                tracker.advance(at(now), observer);
                assert!(tracker.next_due().is_none_or(|due| due > at(now)));
            }
            return Ok(());
        }
        Step::Reload(rules) => {
            tracker.reload(&RULES[rules]);
            return Ok(());
        }
    };
    tracker.apply(&cluster, event, at(now), observer)
}

fn verdicts(model: &Model) -> BTreeMap<Key, Judged> {
    model.held.iter().map(|(key, held)| (key.clone(), held.judged.clone())).collect()
}

fn differences(before: &BTreeMap<Key, Judged>, after: &BTreeMap<Key, Judged>) -> Vec<Told> {
    let mut keys =
        Vec::from_iter(before.keys().chain(after.keys()).filter(|key| before.get(key) != after.get(key)));
    keys.sort();
    keys.dedup();
    let state = |judged: Option<&Judged>| judged.map(|judged| judged.state.clone());
    keys.into_iter().map(|key| (key.clone(), state(before.get(key)), state(after.get(key)))).collect()
}

fn assert_same_lists(tracker: &Tracker, model: &Model, page_size: usize) {
    let (mut listed, mut after) = (Vec::new(), None);
    loop {
        let page = tracker.list(&Filter::default(), after.as_ref(), page_size);
        listed.extend(page.items.iter().map(|it| {
            let State { light, name } = it.state();
            let judged =
                Judged { light: *light, state: name.to_string(), message: it.message().map(String::from) };
            (*light, key_of(&it.place, it.name()), judged, it.is_stale, it.is_outdated)
        }));
        let Some(next) = page.next else { break };
        after = Some(next);
    }
    let held = model.held.iter();
    let mut expected = Vec::from_iter(held.map(|(key, it)| {
        (it.judged.light, key.clone(), it.judged.clone(), model.is_stale(key), it.is_outdated)
    }));
    expected.sort();
    assert_eq!(listed, expected);
}

fn assert_same_summaries(tracker: &Tracker, model: &Model) {
    let grouped = tracker.summary(&Filter::default(), &[Dimension::Cluster, Dimension::Kind]);
    assert_eq!(tracker.summary(&Filter::default(), &[]).whole.all.total(), model.held.len());
    for (cluster, kind) in [(PUSHED, "Widget"), (PUSHED, "Gadget"), (WATCHED, "Widget"), (WATCHED, "Gadget")]
    {
        let filter = Filter { clusters: vec![cluster.into()], kinds: vec![kind.into()], ..Filter::default() };
        let totals = tracker.summary(&filter, &[]).whole;
        let held = || model.held.iter().filter(|(key, _)| key.cluster == cluster && key.kind == kind);
        for light in Light::ALL {
            assert_eq!(totals.all.of_light(light), held().filter(|(_, it)| it.judged.light == light).count());
        }
        let (stale, is_incomplete) =
            (held().filter(|(key, _)| model.is_stale(key)).count(), model.is_incomplete(cluster, kind));
        assert_eq!((totals.stale.total(), totals.is_incomplete), (stale, is_incomplete), "{cluster} {kind}");
        let best = if stale > 0 || is_incomplete { Light::Unknown } else { Light::Online };
        let light = held().map(|(_, it)| it.judged.light.min(best)).min();
        let group = grouped.groups.iter().find(|(values, _)| *values == [cluster, kind]);
        assert_eq!((totals.light(), group.and_then(|(_, totals)| totals.light())), (light, light));
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_tracker_agrees_with_the_model(steps in vec(step(), 0..150), capacity in 3..20usize, page_size in 2..9usize) {
        let tracker = Tracker::with_capacity(RULES[0].evaluator(), Capacity { resources: capacity, kept_size: usize::MAX });
        tracker.apply(WATCHED, Event::WatchBegan, at(0), &mut ()).unwrap();
        let mut model = Model::new(capacity);
        for mut step in steps {
            if let Step::Push(_, body) | Step::Apply(_, _, body) = &mut step {
                *body = body.written_at(model.now);
            }
            let (before, expected) = (verdicts(&model), model.take(&step));
            let mut heard = Heard::default();
            let result = perform(&tracker, step, model.now, &mut heard);
            heard.told.sort();
            prop_assert_eq!(result, expected);
            prop_assert_eq!(heard.told, differences(&before, &verdicts(&model)));
            prop_assert_eq!(&heard.judged, &model.judged);
            assert_same_lists(&tracker, &model, page_size);
            assert_same_summaries(&tracker, &model);
        }
    }
}
