//! What the generated sequences do not reach.

use std::sync::Arc;

use serde_json::json;
use statelight::live::{Capacity, Event, Failure, FeedPlan, Filter, Tracker, VerdictChange};
use statelight::{Light, Rules};

use crate::world::{Body, Key, PUSHED, RULES, WATCHED, at, feed};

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
    assert_eq!(light(&tracker), Some(Light::Online));
    tracker.advance(at(111), &mut ());
    assert_eq!((light(&tracker), tracker.next_due()), (Some(Light::Unknown), None));
}

#[test]
fn the_evaluators_options_outlast_a_reload() {
    let mut evaluator = RULES[0].evaluator();
    evaluator.set_now(Some(at(100))).set_strict(true);
    let tracker = Tracker::new(evaluator);
    tracker.reload(&RULES[1]);
    push(&tracker, Body::Seen(100), 500);
    assert_eq!((light(&tracker), tracker.next_due()), (Some(Light::Online), None));
    assert!(
        tracker.apply(PUSHED, Event::Pushed(r#"{"id": 1, "spec": [oops]}"#.into()), at(0), &mut ()).is_err()
    );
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
