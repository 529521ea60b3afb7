//! A running command, whose output a test can wait on.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::server::isolated;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// Long enough for a command to do what it should not.
const QUIET: Duration = Duration::from_millis(1500);

/// `statelight` with these words as arguments, and no cluster yet.
pub fn statelight(words: &str) -> Command {
    let mut command = isolated(env!("CARGO_BIN_EXE_statelight"));
    command.args(words.split_whitespace());
    command
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !holds() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        thread::sleep(Duration::from_millis(50));
    }
    true
}

struct Stream {
    text: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

impl Stream {
    fn new(pipe: impl Read + Send + 'static) -> Self {
        let text = Arc::new(Mutex::new(String::new()));
        let shared = text.clone();
        let lines = BufReader::new(pipe).lines().map_while(Result::ok);
        let reader =
            thread::spawn(move || lines.for_each(|line| shared.lock().unwrap().push_str(&(line + "\n"))));
        Self { text, reader: Some(reader) }
    }
}

/// Killed when it is dropped.
pub struct Run {
    child: Child,
    streams: [Stream; 2],
}

impl Run {
    pub fn new(command: &mut Command) -> Self {
        Self::with_input(command, "")
    }

    pub fn with_input(command: &mut Command, input: &str) -> Self {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let streams = [Stream::new(child.stdout.take().unwrap()), Stream::new(child.stderr.take().unwrap())];
        Self { child, streams }
    }

    pub fn stdout(&self) -> String {
        self.streams[0].text.lock().unwrap().clone()
    }

    pub fn stderr(&self) -> String {
        self.streams[1].text.lock().unwrap().clone()
    }

    /// The lines of standard output, with one space between columns.
    pub fn rows(&self) -> Vec<String> {
        self.stdout().lines().map(squeeze).collect()
    }

    /// Of each line of standard output, which must be JSON, these members joined by spaces. An absent one is `-`.
    pub fn members(&self, names: &[&str]) -> Vec<String> {
        let pick = |line: &str| {
            let object: Value = serde_json::from_str(line).unwrap();
            Vec::from_iter(names.iter().map(|name| object[name].as_str().unwrap_or("-"))).join(" ")
        };
        self.stdout().lines().map(pick).collect()
    }

    /// Waits until either stream has `text`, with one space between columns.
    #[track_caller]
    pub fn says(mut self, text: &str) -> Self {
        let has_text = |run: &Self| run.all().lines().any(|line| squeeze(line).contains(text));
        eventually(|| has_text(&self) || self.status().is_some());
        assert!(has_text(&self), "no `{text}` in:\n{}", self.all());
        self
    }

    #[track_caller]
    pub fn exits(mut self, expected: i32) -> Self {
        eventually(|| self.status().is_some());
        assert_eq!(self.status(), Some(expected), "{}", self.all());
        self
    }

    #[track_caller]
    pub fn goes_on(mut self) -> Self {
        thread::sleep(QUIET);
        assert_eq!(self.status(), None, "{}", self.all());
        self
    }

    /// Once it has one, all output has been read.
    fn status(&mut self) -> Option<i32> {
        let status = self.child.try_wait().unwrap()?;
        self.streams
            .iter_mut()
            .filter_map(|stream| stream.reader.take())
            .for_each(|reader| reader.join().unwrap());
        Some(status.code().unwrap_or(-1))
    }

    fn all(&self) -> String {
        self.stdout() + &self.stderr()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn squeeze(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}
