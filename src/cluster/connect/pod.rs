//! What Kubernetes tells a Pod about its own cluster.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::kubeconfig::{ClusterEntry, UserEntry};

const ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

pub struct Pod {
    host: String,
    port: String,
}

impl Pod {
    /// The Pod that we run in, if any.
    pub fn ours() -> Option<Self> {
        Some(Self { host: variable("KUBERNETES_SERVICE_HOST")?, port: variable("KUBERNETES_SERVICE_PORT")? })
    }

    pub fn has_service_account(&self) -> bool {
        file("token").is_file()
    }

    pub fn cluster(&self) -> ClusterEntry {
        let host = if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() };
        ClusterEntry {
            server: format!("https://{host}:{}", self.port),
            certificate_authority: Some(file("ca.crt")).filter(|path| path.exists()).unwrap_or_default(),
            ..ClusterEntry::default()
        }
    }

    pub fn user(&self) -> UserEntry {
        UserEntry { token_file: file("token"), ..UserEntry::default() }
    }

    pub fn namespace(&self) -> Option<String> {
        variable("POD_NAMESPACE")
            .or_else(|| Some(fs::read_to_string(file("namespace")).ok()?.trim().to_owned()))
    }
}

fn file(name: &str) -> PathBuf {
    Path::new(ACCOUNT).join(name)
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
