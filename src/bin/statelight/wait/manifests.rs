//! `-f`: the resources that manifests describe.

use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use statelight::{Rules, Verdict};

use crate::cluster::Selection;
use crate::inputs::Input;

pub struct Manifest {
    file: String,
    api_version: String,
    kind: String,
    namespace: Option<String>,
    name: String,
}

/// Any fault is an error, since a manifest that is passed over is a resource that nobody waits for.
pub fn read(paths: &[PathBuf]) -> anyhow::Result<Vec<Manifest>> {
    let mut manifests = Vec::new();
    // Only the reader is wanted, and no verdict.
    let mut evaluator = Rules::compile("resourceStatus: {states: {Unknown: {}}}")?.evaluator();
    for path in paths {
        let before = manifests.len();
        for input in Input::all(std::slice::from_ref(path)) {
            // Not as a cause: a broken pipe among the causes would end the command with 0.
            let source = input.open().map_err(|error| anyhow!("{}: {error}", input.name))?;
            let mut reader = evaluator.read_as(source, input.format);
            let first = manifests.len();
            while let Some(verdict) = reader.next() {
                let verdict = verdict
                    .map_err(|error| anyhow!("{}:{}: {}", input.name, error.line(), error.message()))?;
                // It says how to build manifests, and never reaches a cluster.
                if verdict
                    .api_version()
                    .is_some_and(|version| version.starts_with("kustomize.config.k8s.io/"))
                {
                    continue;
                }
                let place = format!("{}: resource {}", input.name, manifests.len() - first + 1);
                manifests.push(Manifest::new(&input.name, &verdict).context(place)?);
            }
        }
        ensure!(manifests.len() > before, "-f {}: there is no resource to wait for", path.display());
    }
    Ok(manifests)
}

impl Manifest {
    fn new(file: &str, verdict: &Verdict<'_>) -> anyhow::Result<Self> {
        let required = |value: Option<std::borrow::Cow<'_, str>>, field: &str| {
            value
                .filter(|value| !value.is_empty())
                .map(String::from)
                .with_context(|| format!("it has no {field}"))
        };
        Ok(Self {
            file: file.to_owned(),
            api_version: required(verdict.api_version(), "apiVersion")?,
            kind: required(verdict.kind(), "kind")?,
            namespace: verdict.namespace().map(String::from),
            name: required(verdict.name(), "metadata.name")?,
        })
    }

    pub fn add_to(&self, selection: &mut Selection) -> anyhow::Result<()> {
        let Self { file, api_version, kind, namespace, name } = self;
        selection.add_manifest(api_version, kind, namespace.as_deref(), name).with_context(|| file.clone())
    }
}
