//! `GET /v1/availability`. The expected times come from the server's own changes, so a slow machine makes no difference.

use std::thread::sleep;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::harness::{Server, deleted, ndjson, widget};
use crate::history::{changes, time};

const LIGHTS: [&str; 4] = ["Offline", "Warning", "Unknown", "Online"];

fn moment(change: &Value) -> Timestamp {
    Timestamp::from_microsecond(change["id"].as_i64().unwrap()).unwrap()
}

fn during(server: &Server, filter: &str, since: Timestamp, until: Timestamp) -> Value {
    server.json(&format!("/v1/availability?{filter}&since={since}&until={until}"))
}

/// The lights that had any time.
fn lights(seconds: &Value) -> Vec<&'static str> {
    LIGHTS.into_iter().filter(|light| seconds[light] != 0.0).collect()
}

#[test]
fn it_agrees_with_a_walk_through_the_changes() {
    let (server, mut random) = (Server::start(&[]), fastrand::Rng::with_seed(3));
    for _ in 0..150 {
        let name = random.u8(..3).to_string();
        let mut resource = widget(
            ["a", "b"][random.usize(..2)],
            &name,
            ["True", "True", "False", "Unknown", ""][random.usize(..5)],
        );
        resource["metadata"]["labels"] = json!({"team": name});
        server.push([if random.u8(..3) == 0 { deleted(resource) } else { resource }]);
        sleep(Duration::from_millis(random.u64(..8)));
    }
    let (all, end) = (changes(&server, "limit=1000"), Timestamp::now());
    for filter in ["", "namespace=a", "namespace=b&name=1", "label=team=2"] {
        for (since, until) in [(moment(&all[0]), end), (moment(&all[20]), moment(&all[60]))] {
            let (own, mut held) = (changes(&server, filter), std::collections::BTreeMap::new());
            let (mut worst, mut each) = ([0.0; 5], [0.0; 5]);
            let mut from = since;
            for (change, to) in own.iter().map(|it| (Some(it), moment(it))).chain([(None, until)]) {
                let length = to.clamp(since, until).duration_since(from).as_secs_f64();
                worst[held.values().copied().min().unwrap_or(4)] += length;
                held.values().for_each(|&light: &usize| each[light] += length);
                from = to.clamp(since, until);
                held.extend(change.map(|it| {
                    let light =
                        LIGHTS.iter().position(|light| it["light"] == *light && it["deleted"] != true);
                    (format!("{}/{}", it["namespace"], it["name"]), light.unwrap_or(4))
                }));
            }
            let answer = during(&server, filter, since, until);
            let is_near = |found: &Value, expected: f64| (found.as_f64().unwrap() - expected).abs() < 0.0011;
            for (index, light) in LIGHTS.into_iter().enumerate() {
                assert!(is_near(&answer["seconds"][light], worst[index]), "{filter}: {answer} {worst:?}");
                assert!(
                    is_near(&answer["resourceSeconds"][light], each[index]),
                    "{filter}: {answer} {each:?}"
                );
            }
            let share = |times: [f64; 5]| times[3] / times[..4].iter().sum::<f64>();
            assert!(
                is_near(&answer["absentSeconds"], worst[4]) && is_near(&answer["availability"], share(worst))
            );
            assert!(is_near(&answer["resourceAvailability"], share(each)));
        }
    }
}

#[test]
fn time_before_history_and_time_when_the_server_was_down_are_unknown() {
    let mut server = Server::start(&[]);
    server.push([widget("up", "a", "True"), widget("down", "a", "False")]);
    let day = server.json("/v1/availability?namespace=up");
    assert_eq!(time(&day["until"]).duration_since(time(&day["since"])).as_secs(), 86_400);
    assert!(
        day["seconds"]["Unknown"].as_f64().unwrap() > 86_000.0
            && day["availability"].as_f64().unwrap() < 0.01
    );

    server.kill();
    let down = Timestamp::now();
    sleep(Duration::from_millis(300));
    let still_down = Timestamp::now();
    server.restart(&[]);
    let back = Timestamp::now();
    sleep(Duration::from_millis(50));
    for (namespace, light) in [("namespace=up", "Online"), ("namespace=down", "Offline")] {
        for (since, until, expected) in [(down, still_down, "Unknown"), (back, Timestamp::now(), light)] {
            let answer = during(&server, namespace, since, until);
            assert_eq!(
                [lights(&answer["seconds"]), lights(&answer["resourceSeconds"])],
                [[expected]; 2],
                "{answer}"
            );
        }
    }
}

#[test]
fn stale_time_is_unknown_and_incomplete_time_is_not_online() {
    let mut server = Server::start(&[]);
    for (cluster, ready) in [("fine", "True"), ("gap", "True"), ("silent", "False")] {
        server.post(&format!("/v1/resources?cluster={cluster}"), ndjson([widget("a", "b", ready)]));
    }
    server.post("/v1/resources?cluster=gap", "{");
    let beat = json!({"timeoutMillis": 1, "watch": {}}).to_string();
    server.post("/v1/heartbeat?cluster=silent&session=a.1&step=begin", beat);
    server.wait_for_standing("cluster=silent&stale=true", "Offline", true);
    let since = Timestamp::now();
    sleep(Duration::from_millis(50));
    let until = Timestamp::now();
    for _ in ["at once", "after a restart"] {
        for (cluster, worst, each) in
            [("fine", "Online", "Online"), ("gap", "Unknown", "Online"), ("silent", "Unknown", "Unknown")]
        {
            let answer = during(&server, &format!("cluster={cluster}"), since, until);
            assert_eq!(
                [lights(&answer["seconds"]), lights(&answer["resourceSeconds"])],
                [[worst], [each]],
                "{cluster}"
            );
        }
        assert_eq!(during(&server, "", since, until)["availability"], 0.0);
        server.terminate();
        server.exit_status();
        server.restart(&[]);
    }
}
