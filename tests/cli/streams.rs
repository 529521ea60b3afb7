//! Threads, live streams and closed pipes.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::support::*;

#[test]
fn output_is_the_same_for_every_thread_count() {
    let part = |n: usize| match n % 97 {
        0 => "{\"cut\":\n".to_owned(),
        1 => format!("{{\n  \"id\": {n}\n}}\n"),
        2 => format!("{{\"items\": [{{\"id\": {n}}}]}}\n"),
        _ => line(&n.to_string(), ["True", "False", "?"][n % 3]),
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, (0..8000).map(part).collect::<String>()).unwrap();
    for (output, lines) in [("json", 8000), ("table", 8000 - 83 + 1), ("summary", 3)] {
        let [one, two, five] = [1, 2, 5].map(|threads| {
            let outcome =
                finish(start(&format!("{EVAL} -o {output} --threads {threads}"), &[file.path()]), "");
            (outcome.stdout, outcome.stderr)
        });
        assert_eq!(one.0.lines().count(), lines);
        assert!(one == two && one == five, "-o {output}");
    }
}

#[test]
fn verdicts_appear_while_the_input_is_open() {
    for options in
        ["-o state --threads 1", "-o json --threads 3", "-o table --threads 1", "-o table --threads 3"]
    {
        let mut child = start(&format!("{EVAL} {options}"), &[]);
        let mut stdin = child.stdin.take().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        for (ready, state) in [("True", "Online"), ("False", "Offline")] {
            stdin.write_all(line("a", ready).as_bytes()).unwrap();
            while !lines.recv_timeout(Duration::from_secs(60)).expect(options).contains(state) {}
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for threads in [1, 3] {
        let mut child = start(&format!("{EVAL} -o state --threads {threads}"), &[]);
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(line("a", "True").as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}
