//! The server's figures, on loopback, with every answer checked: `cargo bench --bench serve`.
//!
//! It builds the release that it is compared with, unless `BASELINE` names that program. The delay from a cluster needs `K8S_BIN`, the folder with etcd, kube-apiserver and kubectl.

#[path = "../tests/cluster/server.rs"]
mod api_server;
#[expect(dead_code, reason = "only the small workload is used")]
mod common;
#[path = "../tests/serve/process.rs"]
mod process;
#[path = "report/race.rs"]
mod race;

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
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
/// The last release that stored nothing.
const RELEASE: &str = "25c9884";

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
    let baseline = baseline();
    pushing(&workload, &baseline);
    snapshots(&workload, &baseline);
    let million = restart(&workload, memory(&workload));
    summaries(&workload, &million);
    queries(&workload, &million);
    drop(million);
    match env::var_os("K8S_BIN") {
        Some(_) => cluster_delay(),
        None => println!("From a cluster to /v1/events: not measured, since K8S_BIN is not set"),
    }
}

fn baseline() -> PathBuf {
    env::var_os("BASELINE").map(PathBuf::from).unwrap_or_else(|| {
        let folder = env::temp_dir().join(format!("statelight-{RELEASE}"));
        let script = r#"mkdir -p "$1" && git archive "$0" | tar -xC "$1" && cd "$1" &&
            cargo build --release --locked --bin statelight --target-dir target"#;
        assert!(Command::new("sh").args(["-c", script, RELEASE]).arg(&folder).status().unwrap().success());
        folder.join("target/release/statelight")
    })
}

fn start_baseline(program: &Path) -> Process {
    Process::listening(Command::new(program).args(["serve", "--listen", "127.0.0.1:0"]).args(RULES))
}

fn pushing(workload: &Workload, baseline: &Path) {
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
    let empty = |start: &dyn Fn() -> Process| Vec::from_iter((0..=ROUNDS).map(|_| start()));
    let (old, new) = (empty(&|| start_baseline(baseline)), empty(&|| Process::start(&RULES)));
    let (mut next_old, mut next_new) = (old.iter(), new.iter());
    let field = vec![
        contender(RELEASE, || workload.push_to(next_old.next().unwrap())),
        contender("stored", || workload.push_to(next_new.next().unwrap())),
        contender("eval --threads 1 -o json, output discarded", || drop(eval(Stdio::null()))),
    ];
    print(&format!("a million new ones, in batches of {BATCH}"), &race(field, ROUNDS, workload.count()));
    let field = vec![
        contender(RELEASE, || workload.push_to(&old[0])),
        contender("stored", || workload.push_to(&new[0])),
    ];
    print("the same again, unchanged", &race(field, 2 * ROUNDS, workload.count()));
}

/// One cluster's snapshot, which drops one resource and brings another, beside few other clusters and beside many.
fn snapshots(workload: &Workload, baseline: &Path) {
    const SIZE: usize = 100;
    const REQUESTS: usize = 100;
    let lines = Vec::from_iter(workload.batches[0].lines().take(SIZE + 1));
    let bodies = [lines[..SIZE].join("\n"), lines[1..].join("\n")];
    let replace = |server: &Process, cluster: usize, body: &str| {
        let response = server
            .agent
            .post(server.url(&format!("/v1/resources?cluster={cluster}&replace=true")))
            .send(body);
        let receipt: Value = serde_json::from_reader(response.unwrap().into_body().into_reader()).unwrap();
        assert_eq!(receipt["accepted"], SIZE);
        receipt["removed"].clone()
    };
    println!(
        "| µs for a snapshot of {SIZE} | among 200 clusters | among 2,000 | ratio |\n|---|---:|---:|---:|"
    );
    let starts: [(&str, &dyn Fn() -> Process); 2] =
        [(RELEASE, &|| start_baseline(baseline)), ("stored", &|| Process::start(&RULES))];
    for (name, start) in starts {
        let field = [200, 2000].map(|clusters| {
            let (server, bodies) = (start(), &bodies);
            (0..clusters).for_each(|cluster| assert_eq!(replace(&server, cluster, &bodies[1]), 0));
            contender("", move || {
                (0..REQUESTS).for_each(|turn| assert_eq!(replace(&server, 7, &bodies[turn % 2]), 1))
            })
        });
        let times = race(field.into(), 9, REQUESTS);
        let (few, many) = (times[0].1 / 1e3, times[1].1 / 1e3);
        println!("| {name} | {few:.0} | {many:.0} | {:.2} |", many / few);
    }
    println!();
}

/// Kills the server that holds the workload, and gives the one that takes its place.
fn restart(workload: &Workload, mut server: Process) -> Process {
    let data = server.data.take().unwrap();
    let mut seconds = Vec::new();
    for _ in 0..ROUNDS {
        server.kill();
        let start = Instant::now();
        server = Process::start(&[&RULES[..], &["--data", data.path().to_str().unwrap()]].concat());
        assert_eq!(counts(&get(&server, "/v1/summary")), workload.expected);
        seconds.push(start.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    let size: u64 = fs::read_dir(&data).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    println!(
        "From a restart with a million to the right summary: median {:.1} s, worst {:.1} s",
        seconds[ROUNDS / 2],
        seconds[ROUNDS - 1]
    );
    println!("The data folder: {} bytes a resource", size as usize / workload.count());
    print_peak("a million restored", &server, workload.count());
    println!();
    server.data = Some(data);
    server
}

/// Gives the server, which then holds the workload.
fn memory(workload: &Workload) -> Process {
    let server = Process::start(&RULES);
    (0..10).for_each(|_| workload.push_to(&server));
    print_peak("a million pushed ten times", &server, workload.count());

    let (related, mut pods) = (Process::start(&[]), (0..).map(pod));
    (0..workload.batches.len()).for_each(|_| push(&related, &String::from_iter(pods.by_ref().take(BATCH))));
    assert_eq!(get(&related, "/v1/summary")["states"], json!({"Online": workload.count()}));
    print_peak("a million Pods and their relations, by the packs", &related, workload.count());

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

/// It has an owner, labels, a Node, an account, a ConfigMap and a Secret.
fn pod(number: usize) -> String {
    let (app, uid) =
        (format!("service-{}", number / 10), |number| format!("{number:08x}-0000-4000-8000-000000000000"));
    let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": format!("{app}-5d8f7c9b64"), "uid": uid(number / 10)});
    let pod = json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {
            "name": format!("{app}-5d8f7c9b64-{:05}", number % 10), "namespace": format!("team-{}", number / 10 % 50),
            "uid": uid(number), "resourceVersion": (number + 1).to_string(), "creationTimestamp": "2026-01-05T00:00:00Z",
            "labels": {"app": app, "pod-template-hash": "5d8f7c9b64"}, "ownerReferences": [owner],
        },
        "spec": {
            "nodeName": format!("node-{}", number % 5000), "serviceAccountName": "default",
            "containers": [{"name": "main", "envFrom": [{"configMapRef": {"name": app}}, {"secretRef": {"name": app}}]}],
        },
        "status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "2026-01-05T00:00:09Z"}],
        },
    });
    format!("{pod}\n")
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
