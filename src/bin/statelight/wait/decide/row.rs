//! How one awaited resource stands.

use std::rc::Rc;

use serde_json::json;

use crate::cluster::Id;
use crate::manifests::Manifest;
use crate::text::json_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Met,
    /// It is not in a wanted state, and yet has done all that it was meant to.
    Settled,
    Skipped,
    Missing,
    Pending,
    Failed,
}

#[derive(Clone)]
pub struct Row {
    pub label: String,
    pub kind: String,
    /// An object with the verdict, or where there is none, with what names the resource.
    pub json: Rc<str>,
    pub outcome: Outcome,
    /// Empty if the resource is there and as wanted.
    pub reason: String,
}

impl Outcome {
    pub fn holds_up(self) -> bool {
        matches!(self, Self::Missing | Self::Pending | Self::Failed)
    }
}

impl Row {
    pub(super) fn new(id: &Id, json: Rc<str>, outcome: Outcome, reason: impl Into<String>) -> Self {
        Self { label: id.to_string(), kind: id.kind.clone(), json, outcome, reason: reason.into() }
    }

    /// Before anything has been read from the cluster.
    pub fn of_manifest(manifest: &Manifest) -> Self {
        let (outcome, reason) = match manifest.skip {
            Some(skip) => (Outcome::Skipped, skip.to_string()),
            None => (Outcome::Pending, UNREAD.to_owned()),
        };
        let json = identity(&manifest.api_version, &manifest.id, None);
        Self { label: manifest.label(), ..Self::new(&manifest.id, json, outcome, reason) }
    }

    pub fn line(&self) -> String {
        format!("{}: {}", self.label, self.reason)
    }
}

pub(super) const UNREAD: &str = "it could not be read yet";

/// The members of a verdict that name a resource, and any state and light.
pub(super) fn identity(api_version: &str, id: &Id, verdict: Option<(&str, &str)>) -> Rc<str> {
    let [api_version, kind, namespace, name] = [api_version, &id.kind, &id.namespace, &id.name]
        .map(|text| Some(text).filter(|text| !text.is_empty()));
    let (state, light) = verdict.unzip();
    json_line(json!({
        "apiVersion": api_version, "kind": kind, "namespace": namespace, "name": name, "state": state, "light": light
    }))
    .into()
}
