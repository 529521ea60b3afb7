//! Has kubectl or kustomize build a kustomization.

use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{bail, ensure};

/// kubectl is first, since its version of kustomize is the one that `kubectl apply -k` used.
const BUILDERS: [(&str, &str); 2] = [("kubectl", "kustomize"), ("kustomize", "build")];

/// The manifests, as YAML.
pub fn build(folder: &Path) -> anyhow::Result<Vec<u8>> {
    for (program, verb) in BUILDERS {
        // After `--`, a folder cannot pass for a flag such as --enable-exec.
        let output = match Command::new(program).args([verb, "--"]).arg(folder).stdin(Stdio::null()).output()
        {
            Ok(output) => output,
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            Err(error) => bail!("cannot run {program}: {error}"),
        };
        let said = String::from_utf8_lossy(&output.stderr);
        let said = Vec::from_iter(said.split_whitespace()).join(" ");
        ensure!(output.status.success(), "`{program} {verb}` failed ({}): {said}", output.status);
        return Ok(output.stdout);
    }
    bail!("a kustomization needs kubectl or kustomize to build it, and neither is on the PATH")
}
