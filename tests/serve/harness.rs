//! A server with rules of its own, and requests whose answers are checked against the OpenAPI file.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::{HeaderMap, Request};

use crate::openapi;
pub use crate::process::{PATIENCE, Process, eventually};

pub const RULES: &str = "\
resourceStatus:
  name: widgets
  states:
    Expired: {.expires: dueWithin(0s)}
    Online: {Ready: True}
    Offline: {Ready: False}
    Progressing: {Ready: Unknown}
  lights: {Expired: Offline}
";

/// A resource whose `Ready` has this status.
pub fn widget(namespace: &str, name: &str, ready: &str) -> Value {
    json!({
        "apiVersion": "example.org/v1", "kind": "Widget", "metadata": {"namespace": namespace, "name": name},
        "status": {"conditions": [{"type": "Ready", "status": ready}]},
    })
}

/// A widget in the namespace `a`, with more members in its `metadata`.
pub fn widget_with(name: &str, ready: &str, metadata: Value) -> Value {
    let mut resource = widget("a", name, ready);
    resource["metadata"].as_object_mut().unwrap().extend(metadata.as_object().unwrap().clone());
    resource
}

pub fn versioned(name: &str, ready: &str, resource_version: u64) -> Value {
    widget_with(name, ready, json!({"uid": name, "resourceVersion": resource_version.to_string()}))
}

/// What a server that cannot start says.
#[track_caller]
pub fn failure_of(command: &mut Command) -> String {
    let mut process = Process::spawn(command);
    assert_eq!(process.exit_status().code(), Some(2));
    eventually(|| Some(process.log()).filter(|log| log.contains("error")))
}

pub fn deleted(resource: Value) -> Value {
    json!({"type": "DELETED", "object": resource})
}

pub fn ndjson(resources: impl IntoIterator<Item = Value>) -> String {
    resources.into_iter().map(|resource| format!("{resource}\n")).collect()
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn assert_refusal(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text);
        assert!(self.json()["error"].as_str().unwrap().contains(words), "{}", self.text);
    }
}

pub struct Server {
    process: Process,
    folder: TempDir,
}

impl Deref for Server {
    type Target = Process;

    fn deref(&self) -> &Process {
        &self.process
    }
}

impl DerefMut for Server {
    fn deref_mut(&mut self) -> &mut Process {
        &mut self.process
    }
}

impl Server {
    /// With [`RULES`].
    pub fn start(arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("rules.yaml"), RULES).unwrap();
        Self::with_rules_in(folder, arguments)
    }

    pub fn with_rules_in(folder: TempDir, arguments: &[&str]) -> Self {
        let process = Process::start(&[&["--rules", folder.path().to_str().unwrap()], arguments].concat());
        Self { process, folder }
    }

    pub fn of(process: Process) -> Self {
        Self { process, folder: TempDir::new().unwrap() }
    }

    /// Kills it, and starts it again on the same address, with the same rules and data.
    pub fn restart(&mut self, arguments: &[&str]) {
        self.kill();
        let (rules, data) = (self.folder.path().to_str().unwrap(), self.process.data.take());
        let mut all = vec!["--rules", rules, "--listen", &self.process.address];
        all.extend(data.iter().flat_map(|data| ["--data", data.path().to_str().unwrap()]));
        self.process = Process::start(&[&all, arguments].concat());
        self.process.data = data;
    }

    pub fn data(&self) -> &Path {
        self.process.data.as_ref().unwrap().path()
    }

    /// The summary's light, and whether it is incomplete.
    #[track_caller]
    pub fn standing(&self, query: &str) -> (String, bool) {
        let summary = self.json(&format!("/v1/summary?{query}"));
        (summary["light"].as_str().unwrap_or_default().to_owned(), summary["incomplete"] == true)
    }

    #[track_caller]
    pub fn wait_for_standing(&self, query: &str, light: &str, is_incomplete: bool) {
        eventually(|| (self.standing(query) == (light.to_owned(), is_incomplete)).then_some(()));
    }

    /// A cluster's entry in `/v1/status`, or null.
    pub fn cluster(&self, name: &str) -> Value {
        let status = self.json("/v1/status");
        status["clusters"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == name)
            .cloned()
            .unwrap_or_default()
    }

    /// A path in the folder of rules.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    #[track_caller]
    pub fn request(
        &self,
        method: &str,
        target: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Reply {
        let request = Request::builder().method(method).uri(self.url(target));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (parts, body) = self.agent.run(request.body(body.as_ref()).unwrap()).unwrap().into_parts();
        let text = std::io::read_to_string(body.into_reader()).unwrap();
        let reply = Reply { status: parts.status.as_u16(), headers: parts.headers, text };
        openapi::check_reply(method, target, &reply);
        reply
    }

    #[track_caller]
    pub fn get(&self, target: &str) -> Reply {
        self.request("GET", target, &[], "")
    }

    #[track_caller]
    pub fn post(&self, target: &str, body: impl AsRef<[u8]>) -> Reply {
        self.request("POST", target, &[], body)
    }

    #[track_caller]
    pub fn json(&self, target: &str) -> Value {
        let reply = self.get(target);
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.json()
    }

    #[track_caller]
    pub fn push(&self, resources: impl IntoIterator<Item = Value>) {
        let reply = self.post("/v1/resources", ndjson(resources));
        assert_eq!((reply.status, &reply.json()["rejected"]), (200, &json!(0)), "{}", reply.text);
    }

    /// One member of each item on a page.
    #[track_caller]
    pub fn column(&self, member: &str, query: &str) -> Vec<Value> {
        let page = self.json(&format!("/v1/resources?{query}"));
        page["items"].as_array().unwrap().iter().map(|item| item[member].clone()).collect()
    }

    /// The value of one series, which is named without the common prefix.
    pub fn metric(&self, series: &str) -> Option<f64> {
        let prefix = format!("statelight_{series} ");
        self.get("/metrics").text.lines().find_map(|line| Some(line.strip_prefix(&prefix)?.parse().unwrap()))
    }

    /// A connection on which `start` has been sent.
    pub fn connect(&self, start: &str) -> TcpStream {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(start.as_bytes()).unwrap();
        socket
    }

    /// A POST that the server is working on, and whose body is still to be sent.
    pub fn begin_post(&self, target: &str, length: usize) -> TcpStream {
        let headers = format!(
            "Host: localhost\r\nConnection: close\r\nExpect: 100-continue\r\nContent-Length: {length}"
        );
        let mut socket = self.connect(&format!("POST {target} HTTP/1.1\r\n{headers}\r\n\r\n"));
        let mut interim = [0; 25];
        socket.read_exact(&mut interim).unwrap();
        assert_eq!(&interim, b"HTTP/1.1 100 Continue\r\n\r\n");
        socket
    }
}

/// The last response on a connection. It must not be chunked.
pub fn read_reply(mut socket: &TcpStream) -> Reply {
    let mut whole = String::new();
    socket.read_to_string(&mut whole).unwrap();
    let (head, text) = whole.split_once("\r\n\r\n").unwrap();
    Reply { status: head[9..12].parse().unwrap(), headers: HeaderMap::new(), text: text.to_owned() }
}
