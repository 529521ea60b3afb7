//! A server process on a loopback port of its own. The benchmark uses it too.
#![allow(dead_code, reason = "the tests and the benchmark each use a part of this")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::api_server::isolated;

/// How long anything may take before it counts as a hang.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Waits for `attempt` to give something.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "it did not happen");
        thread::sleep(Duration::from_millis(25));
    }
}

pub fn statelight() -> Command {
    isolated(env!("CARGO_BIN_EXE_statelight"))
}

/// Killed when it is dropped.
pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
    pub data: Option<TempDir>,
    pub address: String,
    pub agent: ureq::Agent,
}

impl Process {
    /// Unless the arguments say otherwise, it lets anyone in and has a data folder of its own.
    pub fn start(arguments: &[&str]) -> Self {
        let mentions = |text| arguments.iter().any(|argument| argument.contains(text));
        let data = (!mentions("--data") && !mentions("--in-memory"))
            .then(|| TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let mut command = statelight();
        command
            .arg("serve")
            .args(arguments)
            .args((!mentions("token-f")).then_some("--allow-unauthenticated"));
        command.args(data.iter().flat_map(|folder| ["--data".as_ref(), folder.path()]));
        if !mentions("--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        let mut process = Self::listening(&mut command);
        process.data = data;
        process
    }

    pub fn listening(command: &mut Command) -> Self {
        let mut process = Self::spawn(command);
        process.address = eventually(|| {
            assert_eq!(process.child.try_wait().unwrap(), None, "the server ended");
            let log = process.log();
            Some(log.split_once("listening on ")?.1.split_once("://")?.1.lines().next()?.to_owned())
        });
        process
    }

    /// Any command that logs to standard error.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let log = Arc::new(Mutex::new(String::new()));
        let (lines, sink) = (BufReader::new(child.stderr.take().unwrap()).lines(), log.clone());
        thread::spawn(move || lines.for_each(|line| sink.lock().unwrap().push_str(&(line.unwrap() + "\n"))));
        let config = ureq::config::Config::builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Self { child, log, data: None, address: String::new(), agent }
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn url(&self, target: &str) -> String {
        format!("http://{}{target}", self.address)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn wait_for_log(&self, text: &str) {
        eventually(|| self.log().contains(text).then_some(()));
    }

    pub fn terminate(&self) {
        self.signal("TERM");
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap())
    }

    /// The events from now on, each with its type.
    pub fn events(&self, query: &str) -> impl Iterator<Item = (String, Value)> + use<> {
        self.events_after("", query)
    }

    /// The same from after the event with this id. Each change is checked to have its id in both places.
    pub fn events_after(&self, last: &str, query: &str) -> impl Iterator<Item = (String, Value)> + use<> {
        let request = self.agent.get(self.url(&format!("/v1/events{query}")));
        let response = request.header("last-event-id", last).call().unwrap();
        assert_eq!(
            (response.status().as_u16(), response.body().mime_type()),
            (200, Some("text/event-stream"))
        );
        let (mut event_type, mut id) = (None, 0);
        BufReader::new(response.into_body().into_reader()).lines().filter_map(move |line| {
            let line = line.unwrap();
            match line.split_once(':') {
                Some(("event", name)) => event_type = Some(name.trim().to_owned()),
                Some(("id", number)) => id = number.trim().parse().unwrap(),
                Some(("data", json)) => {
                    let event: Value = serde_json::from_str(json).unwrap();
                    assert!(event_type.is_some() || event["id"].as_u64() == Some(id));
                    return Some((event_type.take().unwrap_or("message".into()), event));
                }
                _ => assert!(line.is_empty() || line.starts_with(':'), "{line:?}"),
            }
            None
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            eprintln!("The log:\n{}", self.log());
        }
    }
}
