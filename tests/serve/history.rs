//! `GET /v1/history`, and events that are resumed.

use std::fs;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::api_server::ApiServer;
use crate::causes::{retried_job, with_packs};
use crate::harness::{Server, deleted, eventually, ndjson, widget};
use crate::openapi::check_event;
use crate::rules::{expiring, stricter_rules};
use crate::watching::{install_widgets, wait_for, wait_until_ready, watching};

/// All the pages, oldest first.
pub fn changes(server: &Server, query: &str) -> Vec<Value> {
    let (mut all, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = server.json(&format!("/v1/history?{query}&cursor={cursor}"));
        all.extend(page["items"].as_array().unwrap().iter().cloned());
        let Some(next) = page["next"].as_str() else { return all.into_iter().rev().collect() };
        cursor = next.to_owned();
    }
}

pub fn time(text: &Value) -> Timestamp {
    text.as_str().unwrap().parse().unwrap()
}

fn steps(server: &Server, query: &str) -> Vec<String> {
    let step = |it: &Value| format!("{} {}", it["name"].as_str().unwrap(), it["state"].as_str().unwrap());
    changes(server, query).iter().map(step).collect()
}

fn saying(mut resource: Value, message: &str) -> Value {
    resource["status"]["conditions"][0]["message"] = message.into();
    resource
}

#[test]
fn history_is_the_log_of_what_was_pushed_whatever_the_filter_the_page_size_and_the_restarts() {
    let (mut server, mut random) = (Server::start(&[]), fastrand::Rng::with_seed(20));
    let mut log: Vec<Value> = Vec::new();
    let is_same = |a: &Value, b: &Value| ["cluster", "namespace", "name"].iter().all(|key| a[key] == b[key]);
    for round in 0..60 {
        let (cluster, mut body) = (["east", "west"][random.usize(..2)], Vec::new());
        for _ in 0..random.usize(1..12) {
            let (namespace, name) = (["a", "b"][random.usize(..2)], random.u8(..4).to_string());
            let (ready, state) =
                [("True", "Online"), ("False", "Offline"), ("Unknown", "Progressing"), ("", "Deleted")]
                    [random.usize(..4)];
            let (message, team) = (format!("note-{}", random.u8(..3)), if name == "0" { "shop" } else { "" });
            let mut resource = saying(widget(namespace, &name, ready), &message);
            resource["metadata"]["labels"] = json!({"team": team});
            body.push(if state == "Deleted" { deleted(resource) } else { resource });
            let mut change =
                json!({"cluster": cluster, "namespace": namespace, "name": name, "state": state});
            let previous = log
                .iter()
                .rfind(|it| is_same(it, &change))
                .map_or(json!("Deleted"), |it| it["state"].clone());
            change["previousState"] = json!(Some(&previous).filter(|it| **it != "Deleted"));
            change["message"] = json!((state != "Deleted").then_some(message));
            log.extend((previous != state).then_some(change));
        }
        assert_eq!(server.post(&format!("/v1/resources?cluster={cluster}"), ndjson(body)).status, 200);
        if round % 20 == 10 {
            server.restart(&[]);
        }
    }
    let members = ["cluster", "namespace", "name", "state", "previousState", "message"];
    let brief = |it: &Value| Value::from_iter(members.map(|key| (key, it[key].clone())));
    type Test = fn(&Value) -> bool;
    let filters: [(&str, Test); 9] = [
        ("limit=1000", |_| true),
        ("limit=7", |_| true),
        ("limit=3&cluster=east&namespace=b", |it| it["cluster"] == "east" && it["namespace"] == "b"),
        ("limit=2&name=1", |it| it["name"] == "1"),
        ("limit=5&label=team=shop", |it| it["name"] == "0"),
        ("limit=5&light=Warning", |it| it["state"] == "Progressing"),
        ("limit=5&state=offline&namespace=a", |it| it["state"] == "Offline" && it["namespace"] == "a"),
        ("limit=5&state=Deleted,Progressing", |it| it["state"] == "Deleted" || it["state"] == "Progressing"),
        ("limit=5&q=NOTE-2", |it| it["message"] == "note-2"),
    ];
    for (query, test) in filters {
        let expected = Vec::from_iter(log.iter().filter(|it| test(it)).cloned());
        assert!(expected.len() > 10);
        assert_eq!(Vec::from_iter(changes(&server, query).iter().map(brief)), expected, "{query}");
    }

    let all = changes(&server, "limit=1000");
    for (index, change) in all.iter().enumerate().filter(|(_, it)| it["state"] != "Deleted") {
        let next = all[index + 1..].iter().find(|it| is_same(it, change));
        assert_eq!(change["ongoing"] == true, next.is_none());
        if let Some(next) = next {
            let lasted = time(&next["time"]).duration_since(time(&change["time"])).as_secs_f64();
            assert!((change["lastedSeconds"].as_f64().unwrap() - lasted).abs() < 0.002, "{change} {next}");
        }
    }
    let (since, until) = (time(&all[40]["time"]), time(&all[140]["time"]));
    let within = all.iter().filter(|it| (since..until).contains(&time(&it["time"])));
    let ids = |changes: &mut dyn Iterator<Item = &Value>| Vec::from_iter(changes.map(|it| it["id"].clone()));
    let query = format!("limit=9&since={since}&until={}", until.display_with_offset(jiff::tz::offset(2)));
    assert_eq!(ids(&mut changes(&server, &query).iter()), ids(&mut { within }));
    assert_eq!([changes(&server, "since=12h").len(), changes(&server, "until=1h").len()], [all.len(), 0]);

    let replayed = Vec::from_iter(
        server.events_after(&all[9]["id"].to_string(), "").take(all.len() - 10).map(|(_, it)| it),
    );
    assert_eq!(Vec::from_iter(replayed.iter().map(brief)), log[10..]);
}

#[test]
fn a_period_that_cannot_be_read_is_refused() {
    let server = Server::start(&[]);
    for query in ["since=yesterday", "since=1798710212", "until=2026-01-15", "cursor=x"] {
        server.get(&format!("/v1/history?{query}")).assert_refusal(400, "must be");
    }
    server.get("/v1/availability?since=1h&until=2h").assert_refusal(400, "later than until");
    assert_eq!(server.get("/v1/availability?since=99999d&until=9999-01-01T00:00:00Z").status, 200);
}

#[test]
fn times_go_by_the_servers_clock_and_a_verdict_with_no_since_keeps_the_one_that_it_got() {
    let arguments = ["--now", "2001-01-01T00:00:00Z"];
    let (mut server, start) =
        (Server::start(&arguments), Timestamp::now() - jiff::SignedDuration::from_millis(1));
    let mut dated = widget("a", "dated", "False");
    dated["status"]["conditions"][0]["lastTransitionTime"] = "1999-01-01T00:00:00Z".into();
    server.push([dated, widget("a", "undated", "False")]);
    let times = Vec::from_iter(changes(&server, "").iter().map(|it| it["time"].clone()));
    assert!(times.iter().all(|text| (start..Timestamp::now()).contains(&time(text))));
    server.restart(&arguments);
    server.push([saying(widget("a", "undated", "False"), "still down")]);
    assert_eq!(server.column("since", ""), [json!("1999-01-01T00:00:00Z"), times[1].clone()]);
    assert_eq!(
        server.json("/v1/causes?kind=Widget")["items"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["since"] == times[1])
            .count(),
        1
    );
}

#[test]
fn the_clock_the_rules_and_supersession_make_changes_too_and_a_restart_makes_none() {
    let mut server = Server::start(&[]);
    server.push([expiring("soon", 2), widget("a", "plain", "True")]);
    eventually(|| (steps(&server, "name=soon") == ["soon Online", "soon Expired"]).then_some(()));
    server.kill();
    fs::write(server.path("rules.yaml"), stricter_rules()).unwrap();
    server.restart(&[]);
    assert_eq!(steps(&server, ""), ["soon Online", "plain Online", "soon Expired", "plain Warning"]);

    let (mut server, [job, attempt]) = (with_packs(&[]), retried_job());
    server.push([attempt.clone(), job]);
    let expected = ["attempt Offline", "attempt Superseded"];
    assert_eq!(steps(&server, "kind=Pod"), expected);
    server.restart(&["--builtin"]);
    server.push([attempt]);
    assert_eq!(steps(&server, "kind=Pod"), expected);
}

#[test]
fn history_is_kept_for_its_retention() {
    let server = Server::start(&["--retention", "2s"]);
    let id = server.json("/v1/history")["since"].clone();
    server.push(["True", "False", "True"].map(|ready| widget("a", "b", ready)));
    let database = rusqlite::Connection::open(server.data().join("statelight.db")).unwrap();
    let count = |table: &str| {
        database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, i64>(0)).unwrap()
    };
    eventually(|| (count("stays") + count("scopes") == 0).then_some(()));
    assert!(changes(&server, "").is_empty() && time(&server.json("/v1/history")["since"]) > time(&id));
    assert_eq!(server.events_after(&time(&id).as_microsecond().to_string(), "").next().unwrap().0, "reset");
}

#[test]
fn history_stays_within_its_size_and_is_whole_from_where_it_says() {
    let mut server = Server::start(&["--max-history", "500KiB"]);
    for round in 0..40 {
        server.push((0..500).map(|n| {
            saying(widget(&(n % 7).to_string(), &n.to_string(), ["True", "False"][round % 2]), "a note")
        }));
    }
    server.restart(&["--max-history", "500KiB"]);
    let database = rusqlite::Connection::open(server.data().join("statelight.db")).unwrap();
    let size = "SELECT sum(pgsize) FROM dbstat WHERE name LIKE 'stays%'";
    eventually(|| {
        (database.query_row(size, [], |row| row.get::<_, i64>(0)).unwrap() <= 500 << 10).then_some(())
    });
    let kept = changes(&server, "limit=1000");
    assert!((2000..10_000).contains(&kept.len()), "{}", kept.len());
    assert!(
        kept.iter().rev().zip((0..500).rev().cycle()).all(|(change, name)| change["name"]
            .as_str()
            .unwrap()
            .parse()
            == Ok(name))
    );
}

#[test]
fn events_resume_across_a_restart_or_say_that_they_cannot() {
    let mut server = Server::start(&[]);
    let mut events = server.events("");
    server.push([widget("a", "b", "True")]);
    let last = events.next().unwrap().1["id"].to_string();
    server.push([
        widget("a", "b", "False"),
        widget("other", "c", "False"),
        widget("a", "b", "True"),
        widget("a", "d", "True"),
    ]);
    server.restart(&["--max-backlog", "3"]);
    let resumed = server.events_after(&last, "?namespace=a&light=Offline");
    server.push([widget("a", "d", "False")]);
    let steps = resumed.take(3).map(|(event_type, event)| {
        check_event(&event_type, &event);
        json!([event["name"], event["state"]])
    });
    assert_eq!(Value::from_iter(steps), json!([["b", "Offline"], ["b", "Online"], ["d", "Offline"]]));
    for id in [&*last, "1", "9000000000000000"] {
        assert_eq!(server.events_after(id, "").next().unwrap().0, "reset", "{id}");
    }
    server.request("GET", "/v1/events", &[("last-event-id", "x")], "").assert_refusal(400, "Last-Event-ID");
}

#[test]
#[ignore = "needs an API server"]
fn a_watched_cluster_goes_on_where_it_was() {
    let api = ApiServer::start();
    install_widgets(&api);
    for name in ["changes", "goes", "stays"] {
        api.apply(&widget("default", name, "True").to_string());
    }
    let mut server = watching(&api, &["widgets"]);
    wait_until_ready(&server);
    let (before, since) = (steps(&server, ""), server.column("since", "name=stays"));
    server.kill();
    api.apply(&widget("default", "changes", "False").to_string());
    api.kubectl(&["delete", "widget", "goes"]);
    api.pause();
    let kubeconfig = api.kubeconfig();
    server.restart(&["--kubeconfig", kubeconfig.to_str().unwrap(), "--watch", "widgets"]);
    assert_eq!(
        (server.column("stale", ""), server.standing("")),
        (vec![json!(true); 3], ("Unknown".into(), true))
    );
    api.resume();
    wait_for(&server, "name", "stale=false", json!(["changes", "stays"]));
    assert_eq!(steps(&server, "")[before.len()..], ["changes Offline", "goes Deleted"]);
    assert_eq!(server.column("since", "name=stays"), since);

    server.restart(&[]);
    assert_eq!((&server.json("/v1/summary")["total"], server.standing("").1), (&json!(0), false));
}
