//! Pushes that arrive out of order.

use std::io::Write;

use serde_json::{Value, json};

use crate::harness::{Server, deleted, eventually, ndjson, read_reply, versioned, widget, widget_with};

const REPLACE: &str = "/v1/resources?replace=true";

fn states(server: &Server) -> Value {
    let items = server.json("/v1/resources")["items"].take();
    items.as_array().unwrap().iter().map(|it| (it["name"].as_str().unwrap(), it["state"].clone())).collect()
}

#[test]
fn the_later_of_two_pushes_stands_whichever_arrives_last() {
    let (monday, tuesday) = ("2026-01-05T00:00:00Z", "2026-01-06T00:00:00Z");
    // The earlier, the later, and whether that can be told from them.
    let cases = [
        (json!({"uid": "u", "resourceVersion": "9"}), json!({"uid": "u", "resourceVersion": "10"}), true),
        (json!({"resourceVersion": "9"}), json!({"resourceVersion": "18446744073709551615"}), true),
        (json!({"uid": "u", "generation": 1}), json!({"uid": "u", "generation": 2}), true),
        (
            json!({"generation": 1, "resourceVersion": "b"}),
            json!({"generation": 2, "resourceVersion": "a"}),
            true,
        ),
        (
            json!({"uid": "old", "resourceVersion": "5", "generation": 7}),
            json!({"uid": "new", "resourceVersion": "6", "generation": 1}),
            true,
        ),
        (
            json!({"uid": "old", "resourceVersion": "900", "creationTimestamp": monday}),
            json!({"uid": "rebuilt", "resourceVersion": "3", "creationTimestamp": tuesday}),
            true,
        ),
        (json!({"uid": "old", "generation": 7}), json!({"uid": "new", "generation": 1}), false),
        (json!({"resourceVersion": "b"}), json!({"resourceVersion": "a"}), false),
        (json!({"resourceVersion": "010"}), json!({"resourceVersion": "09"}), false),
        (json!({"resourceVersion": "7"}), json!({"resourceVersion": "7"}), false),
        (json!({"resourceVersion": "7"}), json!({}), false),
        (json!({}), json!({}), false),
    ];
    let (server, mut ignored) = (Server::start(&[]), 0);
    for (index, (earlier, later, can_be_told)) in cases.into_iter().enumerate() {
        for is_late in [false, true] {
            let name = format!("{index}-{is_late}");
            let mut pushes =
                [widget_with(&name, "True", earlier.clone()), widget_with(&name, "False", later.clone())];
            pushes.rotate_left(is_late.into());
            let receipt = server.post("/v1/resources", ndjson(pushes)).json();
            assert_eq!(
                states(&server)[&name],
                if is_late && !can_be_told { "Online" } else { "Offline" },
                "{name}"
            );
            let older = (is_late && can_be_told).then_some(1);
            assert_eq!((&receipt["accepted"], &receipt["older"]), (&json!(2), &json!(older)), "{name}");
            ignored += older.unwrap_or(0);
        }
    }
    assert_eq!(server.metric("older_records_total"), Some(ignored.into()));
    assert_eq!(server.standing(""), ("Offline".into(), false));
}

#[test]
fn every_order_of_a_history_ends_in_its_last_state() {
    let life = |name: &str| {
        let at = |uid, version: u8, ready| {
            widget_with(name, ready, json!({"uid": uid, "resourceVersion": version.to_string()}))
        };
        [
            at("a", 1, "True"),
            deleted(at("a", 2, "True")),
            at("b", 3, "True"),
            at("b", 4, "False"),
            deleted(at("b", 5, "False")),
        ]
    };
    let (server, mut random) = (Server::start(&[]), fastrand::Rng::with_seed(1));
    let mut expected = json!({});
    for round in 0..600 {
        let (name, length) = (round.to_string(), 1 + round % 5);
        let mut events = life(&name)[..length].to_vec();
        random.shuffle(&mut events);
        server.push(events);
        if let Some(state) = [Some("Online"), None, Some("Online"), Some("Offline"), None][length - 1] {
            expected[name] = state.into();
        }
    }
    let items = server.json("/v1/resources?limit=1000")["items"].take();
    let found =
        items.as_array().unwrap().iter().map(|it| (it["name"].as_str().unwrap(), it["state"].clone()));
    assert_eq!(Value::from_iter(found), expected);
}

#[test]
fn a_deletion_with_only_a_uid_is_for_that_resource_alone_and_outlasts_a_restart() {
    let mut server = Server::start(&[]);
    let with_uid = |name, uid| widget_with(name, "False", json!({"uid": uid}));
    server.push([
        with_uid("again", "new"),
        deleted(with_uid("again", "old")),
        deleted(with_uid("gone", "only")),
    ]);
    server.push([
        deleted(versioned("left", "True", 5)),
        versioned("kept", "False", 5),
        deleted(widget("a", "plain", "True")),
    ]);
    server.restart(&[]);
    server.push([with_uid("gone", "only"), versioned("left", "True", 5), versioned("kept", "True", 4)]);
    server.push([widget("a", "plain", "False")]);
    assert_eq!(states(&server), json!({"again": "Offline", "kept": "Offline", "plain": "Offline"}));

    // It had only left a selector.
    server.push([versioned("left", "True", 6)]);
    assert_eq!(states(&server)["left"], "Online");
}

#[test]
fn only_a_whole_snapshot_goes_back_to_lower_versions() {
    let mut server = Server::start(&[]);
    server.push([versioned("a", "False", 900), deleted(versioned("b", "True", 901))]);
    let restored = ndjson([versioned("a", "True", 5), versioned("b", "True", 6)]);
    let reply = server.post(REPLACE, format!("{restored}{{"));
    assert_eq!(
        (reply.status, &reply.json()["older"], states(&server)),
        (400, &json!(2), json!({"a": "Offline"}))
    );

    let mut events = server.events("");
    assert_eq!(
        server.post(REPLACE, restored).json(),
        json!({"accepted": 2, "rejected": 0, "errors": [], "removed": 0})
    );
    assert_eq!(events.next().unwrap().1["previousState"], "Offline", "it changes, and does not go and come");
    server.restart(&[]);
    assert_eq!(server.standing(""), ("Online".into(), false));
    server.push([versioned("a", "False", 7)]);
    assert_eq!(states(&server), json!({"a": "Offline", "b": "Online"}));
}

#[test]
fn a_slow_snapshot_yields_to_what_is_pushed_meanwhile() {
    let server = Server::start(&[]);
    server.push([
        versioned("restored", "True", 900),
        widget("a", "plain", "True"),
        widget("a", "dropped", "True"),
    ]);
    let head = ndjson([widget("a", "early", "True")]);
    let tail = ndjson([
        versioned("restored", "True", 5),
        versioned("newer", "True", 5),
        versioned("late", "False", 5),
        widget("a", "plain", "True"),
        widget("a", "deleted", "True"),
    ]);
    let mut slow = server.begin_post(REPLACE, head.len() + tail.len());
    slow.write_all(head.as_bytes()).unwrap();
    eventually(|| states(&server).get("early").map(drop));
    server.push([
        versioned("restored", "False", 6),
        versioned("newer", "False", 6),
        versioned("late", "True", 4),
        widget("a", "plain", "False"),
        widget("a", "early", "False"),
        widget("a", "extra", "False"),
        deleted(widget("a", "deleted", "True")),
    ]);
    slow.write_all(tail.as_bytes()).unwrap();
    let receipt = read_reply(&slow).json();
    assert_eq!(receipt["removed"], 1, "{receipt}");
    let names = ["early", "extra", "late", "newer", "plain", "restored"];
    assert_eq!(states(&server), Value::from_iter(names.map(|name| (name, "Offline"))));
}

#[test]
fn what_went_stays_gone_across_a_snapshot_unless_that_shows_the_cluster_to_have_gone_back() {
    for (highest, expected) in
        [(12, &["kept", "left-out"][..]), (3, &["deleted", "during", "kept", "left-out", "swept"])]
    {
        let server = Server::start(&[]);
        server.push(["swept", "left-out"].map(|name| versioned(name, "False", 10)));
        server.push(["deleted", "during"].map(|name| deleted(versioned(name, "False", 11))));
        let body = ndjson([versioned("kept", "True", highest)]);
        let mut slow = server.begin_post(REPLACE, body.len());
        server.push([versioned("during", "True", 9)]);
        slow.write_all(body.as_bytes()).unwrap();
        assert_eq!(read_reply(&slow).status, 200);
        server.push([
            versioned("deleted", "True", 9),
            versioned("swept", "True", 9),
            versioned("left-out", "True", 10),
        ]);
        assert_eq!(server.column("name", ""), expected);
    }
    let server = Server::start(&[]);
    server.push([versioned("a", "False", 10), deleted(widget("a", "a", "True")), versioned("a", "True", 9)]);
    assert_eq!(states(&server), json!({}));
}
