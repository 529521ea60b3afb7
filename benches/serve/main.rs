//! The server's figures, on loopback, with every answer checked: `cargo bench --bench serve`.
//!
//! It builds the release that it is compared with, unless `BASELINE` names that program. The delay from a cluster needs `K8S_BIN`, the folder with etcd, kube-apiserver and kubectl.

#[path = "../../tests/cluster/server.rs"]
mod api_server;
#[expect(dead_code, reason = "only the small workload is used")]
#[path = "../common/mod.rs"]
mod common;
mod footprint;
mod history;
#[path = "../../tests/serve/process.rs"]
mod process;
#[path = "../report/race.rs"]
mod race;
mod rates;

use std::path::Path;
use std::time::Instant;
use std::{env, fs, thread};

use serde_json::{Value, json};
use statelight::Light;

use crate::api_server::ApiServer;
use crate::common::{Counts, SHAPES, lines};
use crate::process::{Process, eventually};
use crate::race::{contender, race};

const RULES: [&str; 2] = ["--rules", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/example-2.yaml")];
/// The small workload is taken this many times, under other names, to make a million.
const COPIES: usize = 5;
const BATCH: usize = 10_000;
const ROUNDS: usize = 5;

struct Workload {
    batches: Vec<String>,
    expected: Counts,
}

impl Workload {
    fn new() -> Self {
        let small = SHAPES[0].bytes();
        let batches = (0..COPIES).flat_map(|copy| {
            let rename = move |batch: &[&[u8]]| {
                let text = String::from_utf8(batch.join(&b'\n')).unwrap() + "\n";
                text.replace(r#"","namespace":"#, &format!(r#"{copy}","namespace":"#))
            };
            lines(&small).chunks(BATCH).map(rename).collect::<Vec<_>>()
        });
        Self { batches: batches.collect(), expected: SHAPES[0].expected.map(|count| count * COPIES) }
    }

    fn count(&self) -> usize {
        self.batches.len() * BATCH
    }

    fn push_to(&self, server: &Process) {
        self.batches.iter().for_each(|batch| push(server, batch));
        assert_eq!(counts(&get(server, "/v1/summary")), self.expected);
    }
}

fn push(server: &Process, batch: &str) {
    let response = server.agent.post(server.url("/v1/resources")).send(batch).unwrap();
    let receipt: Value = serde_json::from_reader(response.into_body().into_reader()).unwrap();
    assert_eq!(receipt["accepted"], BATCH);
}

fn get(server: &Process, target: &str) -> Value {
    let text = server.agent.get(server.url(target)).call().unwrap().into_body().read_to_string().unwrap();
    serde_json::from_str(&text).unwrap()
}

fn counts(summary: &Value) -> Counts {
    Light::ALL.map(|light| summary["states"][light.as_str()].as_u64().unwrap() as usize)
}

fn main() {
    let workload = Workload::new();
    let baseline = rates::baseline();
    rates::pushing(&workload, &baseline);
    rates::snapshots(&workload, &baseline);
    let million = footprint::restart(&workload, footprint::memory(&workload));
    summaries(&workload, &million);
    queries(&workload, &million);
    drop(million);
    history::history(&workload);
    match env::var_os("K8S_BIN") {
        Some(_) => cluster_delay(),
        None => println!("From a cluster to /v1/events: not measured, since K8S_BIN is not set"),
    }
}

fn summaries(workload: &Workload, million: &Process) {
    const REQUESTS: usize = 200;
    let small = Process::start(&RULES);
    push(&small, &workload.batches[0]);
    println!("| µs a request | at {BATCH} | at a million | ratio |\n|---|---:|---:|---:|");
    for target in ["/v1/summary", "/v1/summary?by=namespace"] {
        let field = [(&small, BATCH), (million, workload.count())].map(|(server, total)| {
            contender("", move || (0..REQUESTS).for_each(|_| assert_eq!(get(server, target)["total"], total)))
        });
        let times = race(field.into(), 15, REQUESTS);
        let (few, many) = (times[0].1 / 1e3, times[1].1 / 1e3);
        println!("| {target} | {few:.0} | {many:.0} | {:.2} |", many / few);
    }
    println!();
}

fn queries(workload: &Workload, million: &Process) {
    let crowded = Process::start(&RULES);
    workload
        .batches
        .iter()
        .for_each(|batch| push(&crowded, &batch.replace(r#""namespace":"#, r#""ignored":"#)));
    let first: Value = serde_json::from_str(workload.batches[0].lines().next().unwrap()).unwrap();
    let by_name = format!("name={}", first["metadata"]["name"].as_str().unwrap());
    let cases =
        [("limit=100", 100), ("light=Online", 100), (&by_name, 1), ("q=quota", 100), ("q=not-in-any", 0)];
    println!("| ms for /v1/resources? at a million | in 50 namespaces | in one |\n|---|---:|---:|");
    for (query, count) in cases {
        let target = &format!("/v1/resources?{query}");
        let field = [million, &crowded].map(|server| {
            contender("", move || assert_eq!(get(server, target)["items"].as_array().unwrap().len(), count))
        });
        let times = race(field.into(), 9, 1);
        println!("| {query} | {:.1} | {:.1} |", times[0].1 / 1e6, times[1].1 / 1e6);
    }
    println!();
}

fn size_of_data(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len() as usize).sum()
}

fn cluster_delay() {
    let api = ApiServer::start();
    api.apply(include_str!("../../tests/serve/widget-crd.yaml"));
    api.kubectl(&["wait", "--for=condition=Established", "crd/widgets.example.org"]);
    let server = Process::start(&["--watch", "--kubeconfig", api.kubeconfig().to_str().unwrap()]);
    eventually(|| (get(&server, "/v1/status")["watch"]["ready"] == true).then_some(()));
    let mut events = server.events("?kind=Widget");
    let mut delays =
        Vec::from_iter([("True", "Online"), ("False", "Offline")].repeat(10).iter().map(|(ready, state)| {
            let widget = json!({
                "apiVersion": "example.org/v1", "kind": "Widget", "metadata": {"name": "a"},
                "status": {"conditions": [{"type": "Ready", "status": ready}]},
            });
            thread::scope(|scope| {
                let start = Instant::now();
                scope.spawn(|| api.apply(&widget.to_string()));
                assert_eq!(events.next().unwrap().1["state"], *state);
                start.elapsed().as_millis()
            })
        }));
    delays.sort();
    let (median, worst) = (delays[delays.len() / 2], delays[delays.len() - 1]);
    println!(
        "From starting `kubectl apply` to its event on /v1/events: median {median} ms, worst {worst} ms of 20"
    );
}
