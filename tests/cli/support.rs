//! Runs the binary.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

use tempfile::TempDir;

pub const EVAL: &str = "eval -r examples/ui-schema.yaml";

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_statelight"));
    command
        .args(words.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Starts `statelight` in the repository's root, with `words` and then `more` as arguments.
pub fn start(words: &str, more: &[&std::path::Path]) -> Child {
    command(words).args(more).current_dir(env!("CARGO_MANIFEST_DIR")).spawn().unwrap()
}

pub fn finish(mut child: Child, stdin: &str) -> Outcome {
    let mut pipe = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A command that fails early does not read its input.
        scope.spawn(move || pipe.write_all(stdin.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(words: &str, stdin: &str) -> Outcome {
    finish(start(words, &[]), stdin)
}

/// A new folder with these files.
pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn run_in(folder: &TempDir, words: &str) -> Outcome {
    finish(command(words).current_dir(folder).spawn().unwrap(), "")
}

/// A PersistentVolumeClaim, which the packs call Online if it is `Bound` and Offline if it is `Lost`.
pub fn claim(name: &str, phase: &str) -> String {
    let metadata = serde_json::json!({"namespace": "shop", "name": name});
    format!(
        r#"{{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{metadata},"status":{{"phase":"{phase}"}}}}"#
    ) + "\n"
}

/// A line of NDJSON: Online if `ready` is `True`, and Offline if it is `False`.
pub fn line(name: &str, ready: &str) -> String {
    let conditions =
        serde_json::json!([{"type": "Ready", "status": ready}, {"type": "Synced", "status": "True"}]);
    format!("{}\n", serde_json::json!({"metadata": {"name": name}, "status": {"conditions": conditions}}))
}
