//! Questions about the past.

use std::io::Write;
use std::time::Instant;

use serde_json::json;

use crate::process::Process;
use crate::race::{contender, race};
use crate::{Workload, get, push, size_of_data};

/// Each of a million resources comes, and then changes its state nine times, all within the day.
pub fn history(workload: &Workload) {
    const STATES: usize = 10;
    let mut rules = tempfile::Builder::new().suffix(".yaml").tempfile().unwrap();
    write!(
        rules,
        "resourceStatus: {{states: {{Online: {{.up: True}}, Offline: {{$message: 'it is down'}}}}}}"
    )
    .unwrap();
    let mut server = Process::start(&["--rules", rules.path().to_str().unwrap()]);
    let (start, mut middle) = (Instant::now(), jiff::Timestamp::now());
    for round in 0..STATES {
        let up = format!(r#"{{"up":{},"apiVersion""#, round % 2 == 1);
        workload.batches.iter().for_each(|batch| push(&server, &batch.replace(r#"{"apiVersion""#, &up)));
        middle = if round == STATES / 2 { jiff::Timestamp::now() } else { middle };
    }
    let changes = STATES * workload.count();
    let size = size_of_data(server.data.as_ref().unwrap().path());
    println!(
        "Ten million changes: {:.1} µs and {} bytes each",
        start.elapsed().as_secs_f64() * 1e6 / changes as f64,
        size / changes
    );
    let name = get(&server, "/v1/resources?namespace=team-7&limit=1")["items"][0]["name"].take();
    let pages = [
        (String::new(), 100),
        ("namespace=team-7".to_owned(), 100),
        (format!("until={middle}"), 100),
        (format!("namespace=team-7&light=Offline&until={middle}"), 100),
        (format!("namespace=team-7&name={}", name.as_str().unwrap()), STATES),
    ];
    let in_namespace = get(&server, "/v1/summary?namespace=team-7")["total"].as_f64().unwrap();
    let mut field = Vec::from_iter(pages.iter().map(|(query, count)| {
        let (target, server) = (format!("/v1/history?{query}"), &server);
        contender(target.clone(), move || {
            assert_eq!(get(server, &target)["items"].as_array().unwrap().len(), *count)
        })
    }));
    let target = "/v1/availability?namespace=team-7";
    field.push(contender(target, || {
        let (answer, lived) = (get(&server, target), start.elapsed().as_secs_f64() * in_namespace);
        let [down, up] =
            ["Offline", "Online"].map(|light| answer["resourceSeconds"][light].as_f64().unwrap());
        assert!(down > 0.3 * lived && (0.9 * lived..lived).contains(&(down + up)), "{answer}");
    }));
    println!("| With ten million changes | ms |\n|---|---:|");
    race(field, 9, 1).iter().for_each(|(target, time)| println!("| {target} | {:.1} |", time / 1e6));
    let data = server.data.take().unwrap();
    drop(server);
    let start = Instant::now();
    let server =
        Process::start(&["--rules", rules.path().to_str().unwrap(), "--data", data.path().to_str().unwrap()]);
    assert_eq!(get(&server, "/v1/summary")["states"], json!({"Online": workload.count()}));
    println!("A restart with those: {:.1} s\n", start.elapsed().as_secs_f64());
}
