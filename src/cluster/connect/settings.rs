//! Chooses the cluster and the user from the flags, the kubeconfig and the Pod, in client-go's order.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, bail, ensure};

use super::address::Address;
use super::kubeconfig::{ClusterEntry, Context, Kubeconfig, UserEntry};
use super::options::ConnectOptions;
use super::pod::Pod;

pub struct Settings {
    pub server: Address,
    pub cluster: ClusterEntry,
    pub user: UserEntry,
    /// The user's name in the kubeconfig, and any that is impersonated.
    pub login: String,
    /// Empty if nothing names one.
    pub namespace: String,
}

impl Settings {
    pub fn choose(flags: &ConnectOptions) -> anyhow::Result<Self> {
        let kubeconfig = Kubeconfig::load(path(&flags.kubeconfig))?;
        let context = match text(&flags.context).unwrap_or(&kubeconfig.current_context) {
            "" => Context::default(),
            name => kubeconfig.context(name).with_context(|| missing("context", name))?,
        };
        let cluster_name = text(&flags.cluster).unwrap_or(&context.cluster);
        let user_name = text(&flags.user).unwrap_or(&context.user);
        let (cluster, user) = (kubeconfig.cluster(cluster_name), kubeconfig.user(user_name));
        ensure!(user.is_some() || text(&flags.user).is_none(), missing("user", user_name));
        let lacks_user = user.is_none() && !user_name.is_empty();
        let pod = Pod::ours();

        let (mut cluster, mut user) = match (cluster, &pod) {
            (Some(cluster), _) => (cluster, user.unwrap_or_default()),
            // The Pod's token is for the Pod's cluster, and never goes to `--server`.
            (None, _) if text(&flags.server).is_some() && text(&flags.cluster).is_none() => {
                (ClusterEntry::default(), user.unwrap_or_default())
            }
            (None, _) if !cluster_name.is_empty() => bail!(missing("cluster", cluster_name)),
            (None, Some(pod)) if text(&flags.user).is_none() => {
                ensure!(
                    pod.has_service_account() || text(&flags.token).is_some(),
                    "no cluster is configured: there is no kubeconfig for one, and the Pod has no service account token"
                );
                (pod.cluster(), pod.user())
            }
            (None, _) if kubeconfig.has_contexts() => {
                bail!("the kubeconfig has no current context with a cluster; give --context")
            }
            (None, _) => bail!(
                "no cluster is configured: no --server, and no kubeconfig in --kubeconfig, $KUBECONFIG or ~/.kube/config"
            ),
        };
        override_cluster(&mut cluster, flags);
        override_user(&mut user, flags);

        ensure!(!cluster.server.is_empty(), "the kubeconfig's cluster `{cluster_name}` has no server");
        let server =
            Address::parse(&cluster.server, &["https", "http"]).context("cannot use the server's address")?;
        // Here client-go goes on anonymously, and kubectl asks for a password.
        let is_anonymous = !user.has_token() && user.certificate().is_none() && server.login.is_none();
        ensure!(!(lacks_user && is_anonymous && server.is_tls()), missing("user", user_name));

        let of_pod = || pod.filter(Pod::has_service_account)?.namespace();
        let namespace = Some(context.namespace).filter(|name| !name.is_empty()).or_else(of_pod);
        let login = [user_name, text(&flags.as_user).unwrap_or_default()].join(" ");
        Ok(Self { server, cluster, user, login, namespace: namespace.unwrap_or_default() })
    }
}

fn override_cluster(cluster: &mut ClusterEntry, flags: &ConnectOptions) {
    if let Some(server) = text(&flags.server) {
        cluster.server = server.into();
        cluster.tls_server_name.clear();
    }
    if let Some(name) = text(&flags.tls_server_name) {
        cluster.tls_server_name = name.into();
    }
    // Either flag replaces all that the kubeconfig says about trust.
    let (authority, is_insecure) = (path(&flags.certificate_authority), flags.insecure_skip_tls_verify);
    if authority.is_some() || is_insecure {
        cluster.certificate_authority = authority.map(PathBuf::from).unwrap_or_default();
        cluster.certificate_authority_data.clear();
        cluster.insecure_skip_tls_verify = is_insecure;
    }
    cluster.disable_compression |= flags.disable_compression;
}

fn override_user(user: &mut UserEntry, flags: &ConnectOptions) {
    if let Some(token) = text(&flags.token) {
        user.token = token.into();
        user.token_file.clear();
    }
    if let Some(certificate) = path(&flags.client_certificate) {
        user.client_certificate = certificate.into();
        user.client_certificate_data.clear();
    }
    if let Some(key) = path(&flags.client_key) {
        user.client_key = key.into();
        user.client_key_data.clear();
    }
    if let Some(name) = text(&flags.as_user) {
        user.as_user = name.into();
    }
    if let Some(uid) = text(&flags.as_uid) {
        user.as_uid = uid.into();
    }
    if !flags.as_group.is_empty() {
        user.as_groups.clone_from(&flags.as_group);
    }
}

fn missing(what: &str, name: &str) -> String {
    format!("the kubeconfig has no {what} `{name}`")
}

fn text(flag: &Option<String>) -> Option<&str> {
    flag.as_deref().filter(|value| !value.is_empty())
}

fn path(flag: &Option<PathBuf>) -> Option<&Path> {
    flag.as_deref().filter(|value| !value.as_os_str().is_empty())
}
