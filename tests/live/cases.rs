//! What the generated sequences do not reach.

use std::sync::Arc;
use std::thread;

use serde_json::json;
use statelight::live::{Capacity, Event, Failure, FeedPlan, Filter, Tracker, VerdictChange};
use statelight::{Light, Rules};

use crate::world::{Body, Key, PUSHED, RULES, SELECTIVE, WATCHED, at, feed};

fn push(tracker: &Tracker, body: Body, now: u64) {
    tracker.apply(PUSHED, Event::Pushed(body.json(&Key::in_feed(PUSHED, 0, 0))), at(now), &mut ()).unwrap();
}

fn light(tracker: &Tracker) -> Option<Light> {
    tracker.summary(&Filter::default(), &[]).whole.light()
}

#[test]
fn a_change_in_the_part_of_a_message_that_is_not_held_is_a_change() {
    let tracker = Tracker::new(
        Rules::compile("resourceStatus: {states: {Offline: {$message: '{.text}'}}}").unwrap().evaluator(),
    );
    let mut count = 0;
    for end in ["a", "a", "b"] {
        let json = json!({"id": "n", "text": "x".repeat(5000) + end}).to_string();
        tracker.apply("", Event::Pushed(json.into()), at(0), &mut |_: &VerdictChange| count += 1).unwrap();
    }
    assert_eq!(count, 2);
}

#[test]
fn a_verdict_whose_bytes_found_no_room_turns_unknown_when_it_is_due() {
    let tracker = Tracker::with_capacity(RULES[0].evaluator(), Capacity { resources: 1, kept_size: 10 });
    push(&tracker, Body::Seen(100), 100);
    tracker.reload(&RULES[0]);
    tracker.advance(at(110), &mut ());
    let own_light = || tracker.list(&Filter::default(), None, 1).items[0].state().light;
    assert_eq!(
        (own_light(), light(&tracker)),
        (Light::Online, Some(Light::Unknown)),
        "earlier rules judged it"
    );
    tracker.advance(at(111), &mut ());
    assert_eq!((own_light(), tracker.next_due()), (Light::Unknown, None));
}

#[test]
fn one_group_goes_through_its_grace_and_its_deadline_by_the_clock() {
    let rules = "resourceStatus: {states: {Warning: {$grace: 10s, $deadline: 1m, $since: epoch(.at)}}}";
    let tracker = Tracker::new(Rules::compile(rules).unwrap().evaluator());
    let start = at(0).duration_since(std::time::UNIX_EPOCH).unwrap().as_secs();
    let mut states = Vec::new();
    let mut note = |change: &VerdictChange| states.extend(change.state.map(|state| state.name.to_string()));
    tracker
        .apply("", Event::Pushed(json!({"id": "n", "at": start}).to_string().into()), at(0), &mut note)
        .unwrap();
    while let Some(due) = tracker.next_due() {
        tracker.advance(due, &mut note);
    }
    assert_eq!(states, ["Progressing", "Warning", "Offline"]);
}

#[test]
fn the_evaluators_options_outlast_a_reload() {
    let mut evaluator = RULES[0].evaluator();
    evaluator.set_now(Some(at(100))).set_strict(false);
    let tracker = Tracker::new(evaluator);
    tracker.reload(&RULES[1]);
    push(&tracker, Body::Seen(100), 500);
    assert_eq!((light(&tracker), tracker.next_due()), (Some(Light::Online), None));
    let spliced = || Event::Pushed(r#"{"id": 1, "spec": {"size": 3"zone": "west"}}"#.into());
    assert!(tracker.apply(PUSHED, spliced(), at(0), &mut ()).is_ok());
    assert!(Tracker::new(RULES[1].evaluator()).apply(PUSHED, spliced(), at(0), &mut ()).is_err());
}

#[test]
fn lists_for_what_found_no_room_come_ever_less_often() {
    let tracker = Tracker::with_capacity(RULES[0].evaluator(), Capacity { resources: 1, kept_size: 0 });
    let send = |event| _ = tracker.apply(WATCHED, event, at(0), &mut ());
    let [first, second] = [0, 1].map(|number| Body::Up.object(&Key::in_feed(WATCHED, 0, number)));
    send(Event::Planned(Arc::new(FeedPlan::new([feed(0)]))));
    send(Event::Applied(feed(0), first.clone()));
    send(Event::Applied(feed(0), second));
    assert!(!tracker.take_relist(WATCHED, at(0)), "there is no room yet");
    send(Event::Deleted(feed(0), first));
    let times = Vec::from_iter((0..2000).filter(|&second| tracker.take_relist(WATCHED, at(second))));
    assert_eq!(times, [0, 8, 40, 168, 680, 1280, 1880]);
    assert!(tracker.take_relist(WATCHED, at(0)), "the clock was set back");
}

#[test]
fn an_api_that_is_down_leaves_only_its_group_incomplete() {
    let tracker = Tracker::new(RULES[0].evaluator());
    let mut plan = FeedPlan::new([]);
    plan.unavailable.push(("example.org/v1".into(), Failure::new("down")));
    tracker.apply(WATCHED, Event::Planned(plan.into()), at(0), &mut ()).unwrap();
    let is_incomplete = |group: &str| {
        tracker.summary(&Filter { groups: vec![group.into()], ..Filter::default() }, &[]).whole.is_incomplete
    };
    assert_eq!(["example.org", "apps"].map(is_incomplete), [true, false]);
}

/// A tracker whose feeds have each listed one resource at second 100.
fn watching(feeds: &[usize], key: &Key, body: Body) -> Tracker {
    let tracker = Tracker::new(RULES[1].evaluator());
    let plan = Event::Planned(Arc::new(FeedPlan::new(feeds.iter().copied().map(feed))));
    let lists = feeds.iter().map(|&index| feed(index)).flat_map(|feed| {
        [
            Event::ListBegan(feed.clone()),
            Event::Applied(feed.clone(), body.object(key)),
            Event::ListEnded(feed),
        ]
    });
    assert_eq!(states_after(&tracker, [plan].into_iter().chain(lists), 100), ["Online"]);
    tracker
}

/// Lets time pass after each event, and gives the states that were told.
fn states_after(tracker: &Tracker, events: impl IntoIterator<Item = Event>, now: u64) -> Vec<String> {
    let mut states = Vec::new();
    let mut note =
        |change: &VerdictChange| states.push(change.state.map_or("gone", |it| &it.name).to_owned());
    for event in events {
        tracker.apply(WATCHED, event, at(now), &mut note).unwrap();
        tracker.advance(at(now), &mut note);
    }
    states
}

#[test]
fn the_clock_does_not_fail_what_a_resumed_watch_is_about_to_mend() {
    let key = Key::in_feed(WATCHED, 0, 0);
    let (mended, unchanged) = (watching(&[0], &key, Body::Seen(100)), watching(&[0], &key, Body::Seen(100)));
    for tracker in [&mended, &unchanged] {
        let gap = [Event::Lost(feed(0), Failure::new("cut")), Event::Resumed(feed(0))];
        assert!(states_after(tracker, gap, 200).is_empty());
    }
    assert!(states_after(&mended, [Event::Applied(feed(0), Body::Up.object(&key))], 201).is_empty());
    [&mended, &unchanged].iter().for_each(|tracker| tracker.advance(at(202), &mut ()));
    assert_eq!([light(&mended), light(&unchanged)], [Some(Light::Online), Some(Light::Offline)]);
}

#[test]
fn a_resource_that_leaves_a_selector_has_the_version_of_the_feed_that_keeps_it() {
    let key = Key::in_feed(WATCHED, 2, 0);
    let tracker = watching(&[2, SELECTIVE], &key, Body::Up);
    let (up, down) = (Body::Up.object(&key), Body::Down(0).object(&key));
    // The feed with the selector lags behind.
    let events = [
        Event::Applied(feed(2), down.clone()),
        Event::Applied(feed(SELECTIVE), up.clone()),
        Event::Deleted(feed(SELECTIVE), up),
    ];
    assert_eq!(states_after(&tracker, events, 100), ["Broken", "Online", "Broken"]);
    assert_eq!(states_after(&tracker, [Event::Deleted(feed(2), down)], 100), ["gone"]);
    assert!(!tracker.take_relist(WATCHED, at(100)), "a list would cut the watches short");
}

#[test]
fn a_cluster_passes_from_a_watch_to_pushes_and_back_with_nothing_left_over() {
    let key = Key::in_feed(WATCHED, 0, 0);
    let tracker = watching(&[0], &key, Body::Seen(100));
    let events =
        [Event::WatchEnded, Event::Pushed(Body::Up.json(&key)), Event::SnapshotBegan, Event::SnapshotFailed];
    assert_eq!(states_after(&tracker, events, 100), ["gone", "Online"]);
    assert_eq!(states_after(&tracker, [Event::WatchBegan, Event::Planned(Arc::default())], 100), ["gone"]);
    assert!(!tracker.summary(&Filter::default(), &[]).whole.is_incomplete && tracker.next_due().is_none());
}

#[test]
fn changes_from_many_threads_come_in_the_order_in_which_they_are_made() {
    let (tracker, key) =
        (watching(&[0], &Key::in_feed(WATCHED, 0, 0), Body::Up), Key::in_feed(WATCHED, 0, 1));
    let latest = std::sync::Mutex::new(None);
    let follow = |change: &VerdictChange| {
        let mut latest = latest.lock().unwrap();
        assert_eq!(std::mem::replace(&mut *latest, change.state.cloned()).as_ref(), change.previous);
    };
    let repeat = |work: &dyn Fn(u64)| (100..600).for_each(work);
    let send = |event, now| tracker.apply(WATCHED, event, at(now), &mut { follow }).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| repeat(&|now| send(Event::Applied(feed(0), Body::Seen(now).object(&key)), now)));
        scope.spawn(|| repeat(&|now| send(Event::Deleted(feed(0), Body::Up.object(&key)), now)));
        scope.spawn(|| repeat(&|now| tracker.advance(at(now + 8), &mut { follow })));
        scope.spawn(|| repeat(&|now| tracker.reload(&RULES[now as usize % 2])));
        scope.spawn(|| repeat(&|_| assert!(light(&tracker).is_some())));
    });
    let held = tracker.list(&Filter { name: Some(key.name.clone()), ..Filter::default() }, None, 1).items;
    assert_eq!(held.first().map(|it| it.state()), latest.lock().unwrap().as_ref());
}
