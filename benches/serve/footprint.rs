//! What a million resources take: memory, disk, and time to restore.

use std::fs;
use std::time::Instant;

use serde_json::{Value, json};

use crate::process::Process;
use crate::{BATCH, ROUNDS, RULES, Workload, counts, get, push, size_of_data};

/// Gives the server, which then holds the workload.
pub fn memory(workload: &Workload) -> Process {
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

/// Kills the server that holds the workload, and gives the one that takes its place.
pub fn restart(workload: &Workload, mut server: Process) -> Process {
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
    println!(
        "From a restart with a million to the right summary: median {:.1} s, worst {:.1} s",
        seconds[ROUNDS / 2],
        seconds[ROUNDS - 1]
    );
    println!("The data folder: {} bytes a resource", size_of_data(data.path()) / workload.count());
    print_peak("a million restored", &server, workload.count());
    println!();
    server.data = Some(data);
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
