//! A namespace for one test, and the resources that tests put there.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Once;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Run, eventually, statelight};
use crate::server::ApiServer;

pub struct Space<'a> {
    pub api: &'a ApiServer,
    pub name: &'a str,
    folder: TempDir,
}

impl<'a> Space<'a> {
    /// On the shared server, which has the kind Widget.
    pub fn new(name: &'a str) -> Self {
        static WIDGETS: Once = Once::new();
        let api = ApiServer::shared();
        WIDGETS.call_once(|| install(api, "Widget"));
        Self::on(api, name)
    }

    pub fn on(api: &'a ApiServer, name: &'a str) -> Self {
        api.kubectl(&["create", "namespace", name]);
        Self { api, name, folder: TempDir::new().unwrap() }
    }

    pub fn kubectl(&self, words: &str) -> String {
        self.api.kubectl(&words.split_whitespace().chain(["-n", self.name]).collect::<Vec<_>>())
    }

    /// `statelight` in this namespace, and in a folder of its own.
    pub fn command(&self, words: &str) -> Command {
        let mut command = statelight(words);
        command
            .args(["-n", self.name])
            .env("KUBECONFIG", self.api.kubeconfig())
            .current_dir(self.folder.path());
        command
    }

    pub fn run(&self, words: &str) -> Run {
        Run::new(&mut self.command(words))
    }

    /// Writes a file where `statelight` runs.
    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Writes a manifest, and creates what it describes.
    pub fn create(&self, file: &str, text: &str) {
        self.kubectl(&format!("create -f {}", self.write(file, text).display()));
    }

    /// Ends the Pods of a Job in the phase `Succeeded` or `Failed`, as a kubelet would.
    pub fn end_job(&self, name: &str, phase: &str) {
        let pods = || {
            self.kubectl(&format!(
                "get pods -l job-name={name} --field-selector status.phase=Pending -o name"
            ))
        };
        assert!(eventually(|| !pods().is_empty()));
        self.set_status(&pods(), &json!({"phase": phase}));
    }

    /// Makes a Widget for each name, with a current status in which `Ready` is `ready`.
    pub fn widgets(&self, names: &[&str], ready: &str) {
        self.resources("Widget", names, ready);
    }

    pub fn resources(&self, kind: &str, names: &[&str], ready: &str) {
        let item = |name: &&str| {
            let metadata = json!({"namespace": self.name, "name": name, "labels": {"name": name}});
            json!({"apiVersion": "example.test/v1", "kind": kind, "metadata": metadata})
        };
        let items: Vec<_> = names.iter().map(item).collect();
        self.api.apply(&json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string());
        let resources: Vec<_> = names.iter().map(|name| format!("{kind}/{name}")).collect();
        self.set_status(&resources.join(" "), &status(ready, ""));
    }

    pub fn set_ready(&self, name: &str, ready: &str) {
        self.set_status(&format!("widget/{name}"), &status(ready, ""));
    }

    pub fn set_status(&self, resources: &str, status: &Value) {
        self.patch(&format!("{resources} --subresource=status"), &json!({"status": status}));
    }

    pub fn patch(&self, words: &str, patch: &Value) {
        let patch = patch.to_string();
        let start = ["patch", "--type=merge", "-n", self.name, "-p", &patch];
        self.api.kubectl(&start.into_iter().chain(words.split_whitespace()).collect::<Vec<_>>());
    }

    pub fn set_owner(&self, resource: &str, owner: &str) {
        let owner: Value = serde_json::from_str(&self.kubectl(&format!("get {owner} -o json"))).unwrap();
        let (name, uid) = (&owner["metadata"]["name"], &owner["metadata"]["uid"]);
        let reference =
            json!({"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": name, "uid": uid});
        self.patch(resource, &json!({"metadata": {"ownerReferences": [reference]}}));
    }

    /// Lets the user `guest` do what these arguments of `kubectl create role` say.
    pub fn grant(&self, role: &str, rights: &str) {
        self.kubectl(&format!("create role {role} {rights}"));
        self.kubectl(&format!("create rolebinding {role} --role={role} --user=guest"));
    }
}

/// Of the first generation. Online if `ready` is `True`, and Offline if it is `False`.
pub fn status(ready: &str, message: &str) -> Value {
    let reason = if ready == "False" { "Failed" } else { "Working" };
    let time = "2026-01-15T10:00:00Z";
    let condition = json!({"type": "Ready", "status": ready, "reason": reason, "message": message, "lastTransitionTime": time});
    json!({"observedGeneration": 1, "conditions": [condition]})
}

/// A manifest of a Widget, with more of its metadata in YAML's flow style.
pub fn widget(name: &str, metadata: &str) -> String {
    format!("---\napiVersion: example.test/v1\nkind: Widget\nmetadata: {{name: {name}, {metadata}}}\n")
}

/// Installs a CRD in the group `example.test`. Its short name is its first three letters.
pub fn install(api: &ApiServer, kind: &str) {
    let singular = kind.to_lowercase();
    // Kinds that come and go stay out of the category that other tests read meanwhile.
    let category = if kind == "Widget" { "toys" } else { "others" };
    let name = format!("{singular}s.example.test");
    api.apply(&format!(
        "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {{name: {name}}}
spec:
  group: example.test
  scope: Namespaced
  names: {{kind: {kind}, plural: {singular}s, shortNames: [{}], categories: [{category}]}}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {{status: {{}}}}
    schema: {{openAPIV3Schema: {{type: object, x-kubernetes-preserve-unknown-fields: true}}}}",
        &singular[..3]
    ));
    api.kubectl(&["wait", "--for=condition=Established", "crd", &name]);
}
