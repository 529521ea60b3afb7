//! `kill -9` at random moments, against a model. `SEED` repeats the requests of a run, though not its timing.

use std::collections::BTreeMap;
use std::time::Duration;
use std::{env, fs, thread};

use fastrand::Rng;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Server, deleted, ndjson};

const KILLS: usize = 20;
const CLUSTERS: [&str; 3] = ["a", "b", "c"];
const NAMES: u32 = 300;

/// The version of each resource, by name.
type Held = BTreeMap<u32, u64>;

struct Model {
    random: Rng,
    version: u64,
    held: [Held; 3],
    /// The acknowledged updates since each cluster's latest snapshot. Sending one again must change nothing.
    sent: [Vec<Value>; 3],
}

struct Request {
    cluster: usize,
    method: &'static str,
    is_snapshot: bool,
    records: Vec<Value>,
    after: Held,
}

impl Model {
    fn resource(&mut self, name: u32) -> Value {
        self.version += 1;
        let metadata = json!({"name": name.to_string(), "resourceVersion": self.version.to_string()});
        let size = if self.random.u8(..20) == 0 { 20_000 } else { 100 };
        json!({"kind": "Widget", "metadata": metadata, "padding": "x".repeat(self.random.usize(..size))})
    }

    /// It has no resource twice, so that each is as before or as after.
    fn request(&mut self) -> Request {
        let (cluster, dice) = (self.random.usize(..CLUSTERS.len()), self.random.u8(..100));
        let (method, is_snapshot) = (if dice == 0 { "DELETE" } else { "POST" }, dice < 8);
        let (mut records, mut after) = (Vec::new(), self.held[cluster].clone());
        if is_snapshot {
            after.clear();
            self.sent[cluster].clear();
        }
        let count = if dice == 0 { 0 } else { self.random.usize(1..if dice < 20 { 250 } else { 4 }) };
        for name in self.random.choose_multiple(0..NAMES, count) {
            let resource = self.resource(name);
            if !is_snapshot && self.random.u8(..4) == 0 {
                after.remove(&name);
                records.push(deleted(resource));
            } else {
                after.insert(name, self.version);
                records.push(resource);
            }
        }
        records.extend(self.random.choice(&self.sent[cluster]).cloned());
        Request { cluster, method, is_snapshot, records, after }
    }

    /// Gives the request that got no answer.
    fn push_until_killed(&mut self, server: &Server) -> Request {
        loop {
            let request = self.request();
            let replace = if request.is_snapshot && request.method == "POST" { "&replace=true" } else { "" };
            let url = server.url(&format!("/v1/resources?cluster={}{replace}", CLUSTERS[request.cluster]));
            let sent = ureq::http::Request::builder().method(request.method).uri(url);
            let Ok(reply) = server.agent.run(sent.body(ndjson(request.records.clone())).unwrap()) else {
                return request;
            };
            assert_eq!(reply.status(), 200);
            self.held[request.cluster] = request.after;
            self.sent[request.cluster].extend(request.records);
        }
    }
}

fn held_by(server: &Server, cluster: &str) -> Held {
    let items = server.json(&format!("/v1/resources?cluster={cluster}&limit=1000"))["items"].take();
    let number = |text: &Value| text.as_str().unwrap().parse::<u64>().unwrap();
    items.as_array().unwrap().iter().map(|it| (number(&it["name"]) as u32, number(&it["message"]))).collect()
}

#[test]
fn all_that_was_acknowledged_survives_and_nothing_else_appears() {
    let seed = env::var("SEED").map_or_else(|_| fastrand::u64(..), |seed| seed.parse().unwrap());
    println!("SEED={seed}");
    let rules = TempDir::new().unwrap();
    let text = "resourceStatus: {states: {Online: {$message: '{.metadata.resourceVersion}'}}}";
    fs::write(rules.path().join("rules.yaml"), text).unwrap();
    let mut server = Server::with_rules_in(rules, &[]);
    let mut model = Model {
        random: Rng::with_seed(seed),
        version: 0,
        held: Default::default(),
        sent: Default::default(),
    };
    for round in 0..KILLS {
        // Some runs last until blocks are packed anew, which begins after two seconds.
        let life = Duration::from_millis(model.random.u64(if round % 5 == 4 { 2000..2600 } else { 0..400 }));
        let unanswered = thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(life);
                server.signal("KILL");
            });
            model.push_until_killed(&server)
        });
        server.restart(&[]);
        for (index, cluster) in CLUSTERS.into_iter().enumerate() {
            let (found, before) = (held_by(&server, cluster), &model.held[index]);
            let after = if index == unanswered.cluster { &unanswered.after } else { before };
            for name in 0..NAMES {
                assert!(
                    [before.get(&name), after.get(&name)].contains(&found.get(&name)),
                    "{cluster}/{name}"
                );
            }
            if unanswered.is_snapshot && ![before, after].contains(&&found) {
                assert!(server.standing(&format!("cluster={cluster}")).1, "half a snapshot is incomplete");
            }
            model.held[index] = found;
        }
    }
    assert!(model.version > 500, "too little was pushed to tell");
}
