//! One document: the resource that it names, or why it names none.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use crate::Verdict;
use anyhow::{Context, ensure};
use serde_json::Value;

use crate::cluster::targets::{TargetName, Targets};
use crate::live::gate::{Fields, IGNORED, Outcome, ReviewRow, UNREAD, identity};
use crate::live::{Id, Intent};

/// The names under which kustomize finds its file.
const KUSTOMIZATION_FILES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// One document of kubectl's `-f` or `-k`.
///
/// ```
/// # let mut selection = statelight::cluster::Selection::default();
/// selection.read_manifests(&["examples/deploy/kubernetes.yaml".into()], &[], "check")?;
/// let manifests: Vec<statelight::cluster::Manifest> = selection.manifests.unwrap();
/// # Ok::<(), statelight::live::Failure>(())
/// ```
#[derive(Clone, Debug)]
pub struct Manifest {
    file: String,
    api_version: String,
    /// With the namespace as it is written. A hook that has no name has its `generateName` here.
    id: Id,
    pub(super) skip: Option<Skip>,
    pub(super) labels: Value,
    is_nameless: bool,
    intent: Intent,
}

/// Why a document is not looked for in the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Ignored,
    Kustomization,
    KappConfig,
    LocalConfig,
    NamelessSecret,
}

impl Manifest {
    pub(super) fn new(file: &str, verdict: &Verdict<'_>) -> anyhow::Result<Self> {
        let text = |value: Option<Cow<'_, str>>| value.unwrap_or_default().into_owned();
        let fields = Fields::of(verdict.resource())?;
        let (api_version, kind, name) =
            (text(verdict.api_version()), text(verdict.kind()), text(verdict.name()));
        let prefix = fields.generate_name().filter(|_| name.is_empty() && fields.is_hook());
        let id = Id::described(&api_version, &kind, &text(verdict.namespace()), prefix.unwrap_or(&name));
        let mut manifest = Self {
            file: file.to_owned(),
            api_version,
            id,
            skip: None,
            labels: fields.metadata["labels"].clone(),
            is_nameless: prefix.is_some(),
            intent: Intent {
                is_hook: fields.is_hook(),
                is_suspended: fields.is_suspended() || fields.is_paused(),
            },
        };
        manifest.skip = manifest.reason_to_skip(&fields);
        if manifest.skip.is_none() {
            ensure!(!manifest.api_version.is_empty(), "it has no apiVersion");
            ensure!(!manifest.id.kind.is_empty(), "it has no kind");
            ensure!(!manifest.id.name.is_empty(), "it has no metadata.name");
        }
        Ok(manifest)
    }

    fn reason_to_skip(&self, fields: &Fields) -> Option<Skip> {
        let local = fields.annotation("config.kubernetes.io/local-config");
        match (&*self.id.group, &*self.id.kind) {
            _ if self.is_kustomization() => Some(Skip::Kustomization),
            ("kapp.k14s.io", "Config") => Some(Skip::KappConfig),
            // As in kustomize, any value but false counts.
            _ if !(local.is_null() || local == "false" || local == false) => Some(Skip::LocalConfig),
            _ if fields.is_ignored() => Some(Skip::Ignored),
            ("", "Secret") if self.is_nameless => Some(Skip::NamelessSecret),
            _ => None,
        }
    }

    /// kustomize needs neither `apiVersion` nor `kind`. Flux's Kustomization has both, and is a resource.
    fn is_kustomization(&self) -> bool {
        let file_name = Path::new(&self.file).file_name().unwrap_or_default();
        let has_its_name = KUSTOMIZATION_FILES.iter().any(|name| file_name == *name);
        match (&*self.api_version, &*self.id.kind) {
            ("", "" | "Kustomization" | "Component") if has_its_name => true,
            ("", "Kustomization") => self.id.name.is_empty(),
            _ => self.id.group == "kustomize.config.k8s.io",
        }
    }

    /// Adds its resource, unless it is skipped.
    pub(crate) fn add_to(&self, targets: &mut Targets) -> anyhow::Result<()> {
        if self.skip.is_some() {
            return Ok(());
        }
        let name =
            if self.is_nameless { TargetName::Prefix } else { TargetName::Exact }(self.id.name.clone());
        targets
            .add_manifest(&self.api_version, &self.id, name, self.intent)
            .with_context(|| self.file.clone())
    }

    /// How it stands before anything has been read from the cluster: skipped, with the reason, or else pending.
    ///
    /// ```
    /// # let mut selection = statelight::cluster::Selection::default();
    /// selection.read_manifests(&["examples/deploy/kubernetes.yaml".into()], &[], "check")?;
    /// assert_eq!(selection.manifests.unwrap()[0].row().outcome, statelight::live::gate::Outcome::Pending);
    /// # Ok::<(), statelight::live::Failure>(())
    /// ```
    pub fn row(&self) -> ReviewRow {
        let (outcome, reason) = match self.skip {
            Some(skip) => (Outcome::Skipped, skip.to_string()),
            None => (Outcome::Pending, UNREAD.to_owned()),
        };
        let json = identity(&self.api_version, &self.id, None);
        ReviewRow { label: self.label(), ..ReviewRow::new(&self.id, json, outcome, reason) }
    }

    /// The resource, or the file of a document that names none.
    fn label(&self) -> String {
        if self.id.kind.is_empty() || self.id.name.is_empty() {
            self.file.clone()
        } else {
            self.id.to_string()
        }
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Skip::Ignored => IGNORED,
            Skip::Kustomization => "a kustomization never reaches a cluster",
            Skip::KappConfig => "kapp's Config never reaches a cluster",
            Skip::LocalConfig => "it has the annotation config.kubernetes.io/local-config",
            Skip::NamelessSecret => "a hook with no name could only be found by reading all Secrets",
        })
    }
}
