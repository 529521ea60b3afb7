//! Pushes and snapshots, side by side with the last release that stored nothing.

use std::env;
use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use statelight::Light;

use crate::process::{Process, statelight};
use crate::race::{contender, print, race};
use crate::{BATCH, ROUNDS, RULES, Workload};

const RELEASE: &str = "25c9884";

pub fn baseline() -> PathBuf {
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

pub fn pushing(workload: &Workload, baseline: &Path) {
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
pub fn snapshots(workload: &Workload, baseline: &Path) {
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
