//! A kubeconfig that a test shapes, and that both kubectl and `statelight` are tried with.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Run, statelight};
use crate::server::{ApiServer, isolated};

/// Nobody but `admin` may read this kind, so the refusal tells whom the server took us for.
const PROBE: &str = "get csidrivers";

pub struct Login<'a> {
    api: &'a ApiServer,
    folder: TempDir,
    pub cluster: Value,
    pub user: Value,
    pub variables: Vec<(&'static str, String)>,
}

impl<'a> Login<'a> {
    /// As `guest`.
    pub fn new(api: &'a ApiServer) -> Self {
        let server = format!("https://127.0.0.1:{}", api.port());
        Self {
            api,
            folder: TempDir::new().unwrap(),
            cluster: json!({"server": server, "certificate-authority": api.file("certs/apiserver.crt")}),
            user: json!({"token": api.token("guest")}),
            variables: Vec::new(),
        }
    }

    /// A path beside the kubeconfig.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Makes NAME.key, and NAME.crt for the user of that name. With no extensions it is X.509 v1.
    pub fn issue_certificate(&self, name: &str, key_type: &str) {
        let [authority, key] = ["client-ca.crt", "client-ca.key"].map(|file| self.api.file(file));
        let (folder, authority, key) = (self.folder.path(), authority.display(), key.display());
        openssl(
            folder,
            &format!("req -newkey {key_type} -nodes -subj /CN={name} -keyout {name}.key -out csr"),
        );
        openssl(
            folder,
            &format!("x509 -req -in csr -CA {authority} -CAkey {key} -set_serial 1 -out {name}.crt"),
        );
    }

    pub fn kubeconfig(&self) -> String {
        let kubeconfig = json!({
            "current-context": "c",
            "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}],
            "clusters": [{"name": "c", "cluster": self.cluster}],
            "users": [{"name": "u", "user": self.user}],
        });
        kubeconfig.to_string()
    }

    pub fn start(&self, command: &mut Command) -> Run {
        command.env("KUBECONFIG", self.write("kubeconfig", self.kubeconfig()));
        Run::new(command.envs(self.variables.clone()))
    }

    pub fn run(&self, words: &str) -> Run {
        self.start(&mut statelight(words))
    }

    pub fn probe(&self, flags: &str) -> Run {
        self.run(&format!("{PROBE} {flags}")).exits(2)
    }

    pub fn probe_with_kubectl(&self, flags: &str) -> Run {
        self.start(self.api.kubectl_command().args(format!("{PROBE} {flags}").split_whitespace())).exits(1)
    }

    #[track_caller]
    pub fn both_connect_as(&self, user: &str, flags: &str) {
        let refusal = format!(r#"User "{user}" cannot"#);
        self.both_say(&refusal, &refusal, flags);
    }

    #[track_caller]
    pub fn both_say(&self, ours: &str, kubectls: &str, flags: &str) {
        self.probe(flags).says(ours);
        self.probe_with_kubectl(flags).says(kubectls);
    }
}

pub const P256: &str = "ec -pkeyopt ec_paramgen_curve:P-256";

pub fn openssl(folder: &Path, words: &str) -> String {
    Run::new(isolated("openssl").args(words.split_whitespace()).current_dir(folder)).exits(0).stdout()
}
