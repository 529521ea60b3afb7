//! The server's figures, on loopback, with every answer checked: `cargo bench --bench serve`.
//!
//! The delay from a cluster needs `K8S_BIN`, the folder with etcd, kube-apiserver and kubectl.

#[path = "../tests/cluster/server.rs"]
mod api_server;
#[expect(dead_code, reason = "only the small workload is used")]
mod common;
#[path = "../tests/serve/process.rs"]
mod process;
#[path = "report/race.rs"]
mod race;

use std::io::{BufRead, Write};
use std::process::Stdio;
use std::time::Instant;
use std::{env, fs, thread};

use serde_json::{Value, json};
use statelight::Light;

use crate::api_server::ApiServer;
use crate::common::{Counts, SHAPES, lines};
use crate::process::{Process, eventually, statelight};
use crate::race::{contender, print, race};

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
    pushing(&workload);
    let million = memory(&workload);
    summaries(&workload, &million);
    queries(&workload, &million);
    drop(million);
    match env::var_os("K8S_BIN") {
        Some(_) => cluster_delay(),
        None => println!("From a cluster to /v1/events: not measured, since K8S_BIN is not set"),
    }
}

fn pushing(workload: &Workload) {
    let mut file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    workload.batches.iter().for_each(|batch| file.write_all(batch.as_bytes()).unwrap());
    file.as_file().sync_all().unwrap();
    let eval = |output: Stdio| {
        let mut command = statelight();
        command.arg("eval").args(RULES).args(["--threads", "1", "-o", "json"]).arg(file.path());
        let output = command.stdout(output).output().unwrap();
        assert!(output.status.success());
        output.stdout
    };
    let mut found = [0; 4];
    for line in eval(Stdio::piped()).lines() {
        let verdict: Value = serde_json::from_str(&line.unwrap()).unwrap();
        found[Light::from_name(verdict["state"].as_str().unwrap()).unwrap() as usize] += 1;
    }
    assert_eq!(found, workload.expected);

    // They start and stop outside the time that is taken.
    let empty = Vec::from_iter((0..=ROUNDS).map(|_| Process::start(&RULES)));
    let (mut next_empty, full) = (empty.iter(), Process::start(&RULES));
    let single = Process::start(&[&RULES[..], &["--threads", "1"]].concat());
    let field = vec![
        contender("eval --threads 1 -o json, output discarded", || drop(eval(Stdio::null()))),
        contender("pushed to an empty server", || workload.push_to(next_empty.next().unwrap())),
        contender("pushed again", || workload.push_to(&full)),
        contender("pushed again, with --threads 1", || workload.push_to(&single)),
    ];
    print(&format!("a million, in batches of {BATCH}"), &race(field, ROUNDS, workload.count()));
}

/// Gives the server, which then holds the workload.
fn memory(workload: &Workload) -> Process {
    let server = Process::start(&RULES);
    (0..10).for_each(|_| workload.push_to(&server));
    print_peak("a million pushed ten times", &server, workload.count());

    let scattered = Process::start(&RULES);
    let batches = &workload.batches[..20];
    let alone = |line: &str| {
        let mut resource: Value = serde_json::from_str(line).unwrap();
        resource["metadata"]["namespace"] = resource["metadata"]["name"].clone();
        format!("{resource}\n")
    };
    batches.iter().for_each(|batch| push(&scattered, &batch.lines().map(alone).collect::<String>()));
    print_peak("200,000 that each have their own namespace", &scattered, batches.len() * BATCH);
    println!();
    server
}

fn print_peak(what: &str, server: &Process, count: usize) {
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")) {
        Some(peak) => println!(
            "The whole process's peak resident size, with {what}: {} bytes a resource",
            peak.parse::<usize>().unwrap() * 1024 / count
        ),
        None => println!("Memory: not known on this system"),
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

fn cluster_delay() {
    let api = ApiServer::start();
    api.apply(include_str!("../tests/serve/widget-crd.yaml"));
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
