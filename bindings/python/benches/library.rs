//! The Rust library's side of `columns.py`, which starts it with a rule file and an NDJSON file.
//!
//! For each line `states` or `verdicts` on its input it makes one pass over the resources in memory,
//! and prints the seconds taken and the count of each light. It builds no output column.

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, io};

use statelight::Rules;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [rules, workload] = paths.as_slice() else {
        eprintln!("run bindings/python/benches/columns.py");
        return Ok(());
    };
    let mut evaluator = Rules::from_paths([rules])?.evaluator();
    let workload = fs::read_to_string(workload)?;
    let resources: Vec<_> = workload.lines().collect();
    for request in io::stdin().lines() {
        let wants_details = request? == "verdicts";
        let mut counts = [0; 4];
        let start = Instant::now();
        for resource in &resources {
            let verdict = evaluator.evaluate(resource)?;
            counts[verdict.light() as usize] += 1;
            if wants_details {
                black_box((verdict.api_version(), verdict.kind(), verdict.namespace(), verdict.name()));
                black_box((verdict.rules(), verdict.message(), verdict.since(), verdict.conditions()));
            }
        }
        println!("[{}, {counts:?}]", start.elapsed().as_secs_f64());
    }
    Ok(())
}
