use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use proptest::prelude::*;
use statelight::Light;

use super::*;

const ROOMY: Capacity = Capacity { resources: 1 << 20, kept_size: 1 << 20, backlog: 1024 };

fn place(namespace: impl ToString) -> Arc<Place> {
    Arc::new(Place { namespace: namespace.to_string(), ..Place::default() })
}

fn record(name: impl ToString, light: Light) -> Record {
    let state = State { light, name: light.as_str().into() };
    let decision = Arc::new(Decision { state, rules: None, rule: None, generation: 1 });
    Record::new(&Texts { name: &name.to_string(), ..Texts::default() }, decision, &mut Vec::new())
}

fn waiting(name: &str, size: usize, due: u64) -> Update {
    let mut record = record(name, Light::Online);
    record.kept = Some(Arc::new(Kept { json: Some(vec![0; size].into()), due: at(due) }));
    Update::Put(place("a"), record)
}

fn at(seconds: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds)
}

/// Makes the records that are due Offline, and gives their names and the sizes of their bytes.
fn judge_due(store: &Store, seconds: u64, stale: &StaleKinds) -> Vec<(String, usize)> {
    let mut judged = Vec::new();
    store.judge_due(at(seconds), stale, |old| {
        judged.push((old.name().to_owned(), old.kept_size()));
        record(old.name(), Light::Offline)
    });
    judged
}

fn all_stale() -> StaleKinds {
    StaleKinds { cluster: String::new(), by_group: [(String::new(), [String::new()].into())].into() }
}

fn everything(store: &Store, page_size: usize) -> Vec<(Light, String, String)> {
    let (mut all, mut after) = (Vec::new(), None);
    loop {
        let page = store.list(&Filter::default(), &StaleKinds::default(), after.as_ref(), page_size);
        let items = page.items.iter();
        all.extend(
            items.map(|(place, it)| (it.state().light, place.namespace.clone(), it.name().to_owned())),
        );
        after = page.next;
        if after.is_none() {
            return all;
        }
    }
}

fn assert_counts_equal_a_recount(store: &Store) {
    let shelves = store.0.read();
    assert_eq!(shelves.newest.count, shelves.counts.total());
    for light in Light::ALL {
        let recount = |shelf: &Shelf| shelf.records.iter().filter(|it| it.state().light == light).count();
        for shelf in shelves.by_place.values() {
            assert!(!shelf.records.is_empty());
            assert_eq!(shelf.counts.of_light(light), recount(shelf));
        }
        assert_eq!(shelves.counts.of_light(light), shelves.by_place.values().map(recount).sum::<usize>());
    }
}

proptest! {
    #[test]
    fn the_store_agrees_with_a_plain_map(
        steps in prop::collection::vec((0..3u8, 0..12u8, prop::option::weighted(0.7, 0..4usize)), 0..100),
        page_size in 1..6usize,
    ) {
        let (store, mut model) = (Store::new(ROOMY), BTreeMap::new());
        let (mut changes, mut replayed) = (store.subscribe(), BTreeMap::new());
        for (namespace, name, light) in steps {
            let key = (namespace.to_string(), name.to_string());
            let light = light.map(|index| Light::ALL[index]);
            let (update, previous) = match light {
                Some(light) => (Update::Put(place(namespace), record(name, light)), model.insert(key, light)),
                None => (Update::Remove(place(namespace), name.to_string()), model.remove(&key)),
            };
            prop_assert!(store.apply([update]).is_empty());
            prop_assert_eq!(changes.len(), usize::from(previous != light));
            if let Ok(change) = changes.try_recv() {
                prop_assert_eq!(change.previous.as_ref().map(|state| state.light), previous);
                let key = (change.place.namespace.clone(), change.record.name().to_owned());
                if change.deleted { replayed.remove(&key) } else { replayed.insert(key, change.record.state().light) };
            }
        }
        prop_assert_eq!(&replayed, &model);
        let mut expected: Vec<_> = model.into_iter().map(|((namespace, name), light)| (light, namespace, name)).collect();
        expected.sort();
        prop_assert_eq!(everything(&store, page_size), expected);
        assert_counts_equal_a_recount(&store);
    }
}

#[test]
fn pages_hold_each_resource_that_stays_once_while_others_come_and_go() {
    let (store, count, is_done) = (Store::new(ROOMY), 3 * SCAN_STEP, AtomicBool::new(false));
    store.apply((0..count).map(|n| Update::Put(place("a"), record(n, Light::Online))));
    thread::scope(|scope| {
        for writer in [1, 2] {
            let (store, is_done) = (&store, &is_done);
            scope.spawn(move || {
                for n in (writer..count).step_by(3).cycle().take_while(|_| !is_done.load(Ordering::Relaxed)) {
                    let put = Update::Put(place("a"), record(n, Light::ALL[n % 4]));
                    store.apply([Update::Remove(place("a"), n.to_string()), put]);
                    thread::yield_now();
                }
            });
        }
        let listed = everything(&store, 1000);
        is_done.store(true, Ordering::Relaxed);
        let mut stayed: Vec<usize> = listed.iter().map(|(_, _, name)| name.parse().unwrap()).collect();
        stayed.retain(|n| n % 3 == 0);
        stayed.sort();
        assert_eq!(stayed, Vec::from_iter((0..count).step_by(3)));
    });
    assert_counts_equal_a_recount(&store);
}

#[test]
fn a_list_passes_more_places_than_one_step_takes() {
    let (store, count) = (Store::new(ROOMY), 2 * SCAN_STEP + 5);
    let light = |n| if [SCAN_STEP, count - 1].contains(&n) { Light::Offline } else { Light::Online };
    store.apply((0..count).map(|n| Update::Put(place(format!("{n:05}")), record(n, light(n)))));
    let listed = everything(&store, 1000);
    assert_eq!(
        (listed.len(), &listed[0].2, &listed[1].2),
        (count, &SCAN_STEP.to_string(), &(count - 1).to_string())
    );
}

#[test]
fn nothing_is_left_of_what_has_gone() {
    let store = Store::new(ROOMY);
    let (shared_place, model) = (place("a"), record("", Light::Online));
    let put = |n| {
        let mut record = record(n, Light::Online);
        record.decision = model.decision.clone();
        record.kept = Some(Arc::new(Kept { json: Some(Box::new([0])), due: at(1) }));
        Update::Put(shared_place.clone(), record)
    };
    store.apply((0..1000).map(put));
    let list = store.begin_list();
    store.apply([put(7)]);
    assert_eq!(store.sweep(|_| true, list), 999);
    assert_eq!(everything(&store, 10), [(Light::Online, "a".to_owned(), "7".to_owned())]);
    assert!(store.0.read().by_place[&shared_place].records.capacity() < 16);

    store.sweep(|_| true, u64::MAX);
    let shelves = store.0.read();
    assert_eq!((shelves.counts.iter().count(), shelves.kept_size, shelves.schedule.next_due()), (0, 0, None));
    assert_eq!((Arc::strong_count(&shared_place), Arc::strong_count(&model.decision)), (1, 1));
}

#[test]
fn a_full_store_still_takes_changes_and_deletions() {
    let store = Store::new(Capacity { resources: 2, ..ROOMY });
    let put = |name, light| Update::Put(place(name), record(name, light));
    let refused = store.apply(["a", "b", "c", "a"].map(|name| put(name, Light::Online)));
    assert_eq!(refused, [(2, Full(2))]);
    assert!(store.apply([Update::Remove(place("b"), "b".into()), put("d", Light::Offline)]).is_empty());
    assert_counts_equal_a_recount(&store);
}

#[test]
fn a_verdict_is_held_without_the_bytes_that_find_no_room() {
    let store = Store::new(Capacity { kept_size: 10, ..ROOMY });
    store.apply([waiting("x", 6, 1), waiting("x", 10, 1)]);
    assert_eq!(store.statistics().kept_size, 10);
    assert!(store.apply([waiting("x", 11, 1)]).is_empty());
    assert_eq!((store.statistics().counts.total(), store.statistics().kept_size), (1, 0));
    store.hasten(2);
    assert_eq!(judge_due(&store, 0, &StaleKinds::default()), []);
    assert_eq!(judge_due(&store, 1, &StaleKinds::default()), [("x".to_owned(), 0)]);
}

#[test]
fn a_stale_record_waits_until_its_watch_is_back() {
    let store = Store::new(ROOMY);
    store.apply([waiting("x", 6, 1)]);
    assert_eq!(judge_due(&store, 5, &all_stale()), []);
    assert_eq!(judge_due(&store, 6, &StaleKinds::default()), [("x".to_owned(), 6)]);
}

#[test]
fn only_the_latest_record_of_a_name_comes_due() {
    let store = Store::new(ROOMY);
    let settled = Update::Put(place("a"), record("settled", Light::Online));
    store.apply([
        waiting("due", 1, 5),
        waiting("put off", 2, 5),
        waiting("settled", 4, 5),
        waiting("put off", 8, 9),
        settled,
    ]);
    assert_eq!(judge_due(&store, 5, &StaleKinds::default()), [("due".to_owned(), 1)]);
    assert_eq!((store.statistics().kept_size, store.statistics().counts.of_light(Light::Offline)), (8, 1));
}

#[test]
fn long_text_is_cut_between_characters() {
    let message = "é".repeat(record::MAX_TEXT);
    let texts = Texts { name: "n", message: Some(&message), since: Some(""), ..Texts::default() };
    let record = Record::new(&texts, record("", Light::Online).decision, &mut Vec::new());
    assert_eq!(record.message(), Some(&*format!("{}…", "é".repeat((record::MAX_TEXT - 3) / 2))));
    assert_eq!((record.version(), record.since(), record.conditions().count()), (None, Some(""), 0));
}

#[test]
fn a_stale_group_is_never_online() {
    let store = Store::new(ROOMY);
    store.apply(
        [("a", Light::Online), ("b", Light::Offline)]
            .map(|(at, light)| Update::Put(place(at), record("n", light))),
    );
    let summary = store.summary(&Filter::default(), &all_stale(), &[], &[Dimension::Namespace]);
    let lights: Vec<_> =
        summary.groups.iter().map(|(key, tally)| (&*key[0], tally.light().unwrap())).collect();
    assert_eq!(
        (lights, summary.whole.stale.total()),
        (vec![("b", Light::Offline), ("a", Light::Unknown)], 2)
    );
}

#[test]
fn what_may_lack_resources_is_never_online() {
    let store = Store::new(ROOMY);
    for (cluster, kind) in [("pushed", "Pod"), ("watched", "Job"), ("watched", "Pod")] {
        let place = Place { cluster: cluster.into(), kind: kind.into(), ..Place::default() };
        store.apply([Update::Put(Arc::new(place), record("n", Light::Online))]);
    }
    // The whole first, and then the groups.
    let in_doubt = |kind: Option<&str>, filter: Filter| {
        let unseen = Unseen { kind: kind.map(String::from), ..Unseen::all_of("watched") };
        let summary =
            store.summary(&filter, &StaleKinds::default(), &[unseen], &[Dimension::Cluster, Dimension::Kind]);
        let all = [(vec![], summary.whole)].into_iter().chain(summary.groups);
        Vec::from_iter(all.filter(|(_, it)| it.light() == Some(Light::Unknown)).map(|(key, _)| key.join(" ")))
    };
    assert_eq!(in_doubt(Some("Pod"), Filter::default()), ["", "watched Pod"]);
    assert_eq!(in_doubt(None, Filter::default()), ["", "watched Job", "watched Pod"]);
    assert!(in_doubt(Some("Pod"), Filter { kinds: vec!["job".into()], ..Filter::default() }).is_empty());
    assert!(in_doubt(None, Filter { clusters: vec!["pushed".into()], ..Filter::default() }).is_empty());
}
