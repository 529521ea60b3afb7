//! What needs the store's insides. tests/live holds the tracker to a model.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::*;
use crate::Light;

const ROOMY: Capacity = Capacity { resources: 1 << 20, kept_size: 1 << 20 };

fn place(namespace: impl ToString) -> Arc<Place> {
    Arc::new(Place { namespace: namespace.to_string(), ..Place::default() })
}

fn record(name: impl ToString, light: Light) -> Record {
    let state = State { light, name: light.as_str().into() };
    let decision = Arc::new(Decision::new(state, None, None, Generation::FIRST));
    Record::new(&Texts { name: &name.to_string(), ..Texts::default() }, decision, &mut Vec::new())
}

fn waiting(name: impl ToString, size: usize) -> Record {
    let mut record = record(name, Light::Online);
    record.kept = Some(Arc::new(Kept { json: Some(vec![0; size].into()), due: at(1) }));
    record
}

fn at(seconds: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds)
}

fn put(store: &Store, place: &Arc<Place>, record: Record) {
    store.write().put(place, record, |_, _| ());
}

fn everything(store: &Store, page_size: usize) -> Vec<String> {
    let (mut all, mut after) = (Vec::new(), None);
    loop {
        let page = store.list(&Filter::default(), &Doubts::default(), after.as_ref(), page_size);
        all.extend(page.items.iter().map(|it| it.name().to_owned()));
        after = page.next;
        if after.is_none() {
            return all;
        }
    }
}

#[test]
fn pages_hold_each_resource_that_stays_once_while_others_come_and_go() {
    let (store, count, is_done) = (Store::new(ROOMY), 3 * SCAN_STEP, AtomicBool::new(false));
    (0..count).for_each(|n| put(&store, &place("a"), record(n, Light::Online)));
    thread::scope(|scope| {
        for writer in [1, 2] {
            let (store, is_done) = (&store, &is_done);
            scope.spawn(move || {
                for n in (writer..count).step_by(3).cycle().take_while(|_| !is_done.load(Ordering::Relaxed)) {
                    store.write().remove(&place("a"), &n.to_string());
                    put(store, &place("a"), record(n, Light::ALL[n % 4]));
                    thread::yield_now();
                }
            });
        }
        let listed = everything(&store, 1000);
        is_done.store(true, Ordering::Relaxed);
        let mut stayed: Vec<usize> = listed.iter().map(|name| name.parse().unwrap()).collect();
        stayed.retain(|n| n % 3 == 0);
        stayed.sort();
        assert_eq!(stayed, Vec::from_iter((0..count).step_by(3)));
    });
    let state = store.read();
    let records = &state.by_place[&place("a")].records;
    for light in Light::ALL {
        assert_eq!(
            state.counts.of_light(light),
            records.iter().filter(|it| it.state().light == light).count()
        );
    }
}

#[test]
fn a_list_passes_more_places_than_one_step_takes() {
    let (store, count) = (Store::new(ROOMY), 2 * SCAN_STEP + 5);
    let light = |n| if [SCAN_STEP, count - 1].contains(&n) { Light::Offline } else { Light::Online };
    (0..count).for_each(|n| put(&store, &place(format!("{n:05}")), record(n, light(n))));
    let listed = everything(&store, 1000);
    assert_eq!((listed.len(), &listed[..2]), (count, &[SCAN_STEP, count - 1].map(|n| n.to_string())[..]));
}

#[test]
fn nothing_is_left_of_what_has_gone() {
    let (store, mut feed) = (Store::new(ROOMY), FeedId::default());
    let (shared_place, decision) = (place("a"), record("", Light::Online).decision);
    let mut send = |names: std::ops::Range<usize>| {
        let stamp = Stamp::of(feed.advance());
        for name in names {
            let mut record = waiting(name, 1);
            (record.decision, record.stamp) = (decision.clone(), stamp);
            put(&store, &shared_place, record);
        }
        stamp
    };
    let (first, _) = (send(0..1000), send(7..8));
    store.sweep("", |_| true, |stamp| stamp == first, |_| ());
    assert_eq!(everything(&store, 10), ["7"]);
    assert!(store.read().by_place[&shared_place].records.capacity() < 16);

    store.sweep("", |_| true, |_| true, |_| ());
    let Statistics { counts, kept_size, .. } = store.read().statistics();
    assert_eq!((counts.iter().count(), kept_size, store.read().next_due()), (0, 0, None));
    assert_eq!((Arc::strong_count(&shared_place), Arc::strong_count(&decision)), (1, 1));
}

#[test]
fn a_verdict_is_held_without_the_bytes_that_find_no_room() {
    let store = Store::new(Capacity { kept_size: 10, ..ROOMY });
    let kept_sizes = [6, 10, 11].map(|size| {
        put(&store, &place("a"), waiting("x", size));
        store.read().statistics().kept_size
    });
    assert_eq!((kept_sizes, store.read().next_due()), ([6, 10, 0], Some(at(1))));
}

#[test]
fn long_text_is_cut_between_characters() {
    let message = "é".repeat(record::MAX_TEXT);
    let texts = Texts { name: "n", message: Some(&message), since: Some(""), ..Texts::default() };
    let record = Record::new(&texts, record("", Light::Online).decision, &mut Vec::new());
    assert_eq!(record.message(), Some(&*format!("{}…", "é".repeat((record::MAX_TEXT - 3) / 2))));
    assert_eq!((record.version(), record.since(), record.conditions().count()), (None, Some(""), 0));
}
