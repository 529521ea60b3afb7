//! Runs the binary.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

pub const EVAL: &str = "eval -r examples/ui-schema.yaml";

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Starts `statelight` in the repository's root, with `words` and then `more` as arguments.
pub fn start(words: &str, more: &[&std::path::Path]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_statelight"));
    command.args(words.split_whitespace()).args(more).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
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

/// A line of NDJSON: Online if `ready` is `True`, and Offline if it is `False`.
pub fn line(name: &str, ready: &str) -> String {
    let conditions =
        serde_json::json!([{"type": "Ready", "status": ready}, {"type": "Synced", "status": "True"}]);
    format!("{}\n", serde_json::json!({"metadata": {"name": name}, "status": {"conditions": conditions}}))
}
