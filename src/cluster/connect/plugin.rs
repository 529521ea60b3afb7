//! Runs a kubeconfig's credential plugin.
//!
//! Its arguments, environment and output may hold secrets, so no error quotes them. What it writes to
//! standard error goes straight to ours, since that is where plugins ask the user to log in.

use std::io::{self, IsTerminal};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio::process::Command;
use tokio::time::timeout;

use super::credentials::{Identity, bearer};
use super::kubeconfig::{ClusterEntry, Exec};
use super::tls::ClientCertificate;

const VERSIONS: [&str; 2] = ["client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"];

/// The extension of a cluster that is passed on to the plugin.
const EXTENSION: &str = "client.authentication.k8s.io/exec";

/// Enough for a login in a browser. Without a limit, one stuck run would stop `serve` from ever renewing.
const LONGEST_RUN: Duration = Duration::from_secs(15 * 60);
const LARGEST_OUTPUT: u64 = 1 << 20;

pub struct Plugin {
    exec: Exec,
    is_interactive: bool,
    /// The `ExecCredential` that the plugin is given.
    request: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExecCredential {
    api_version: Option<String>,
    status: Option<CredentialStatus>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CredentialStatus {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<String>,
}

impl Plugin {
    pub fn new(exec: &Exec, cluster: &ClusterEntry) -> anyhow::Result<Self> {
        ensure!(!exec.command.as_os_str().is_empty(), "the credential plugin has no command");
        let name = describe(exec);
        ensure!(
            VERSIONS.contains(&&*exec.api_version),
            "{name} needs the apiVersion {}",
            VERSIONS.join(" or ")
        );
        // Manifests on standard input have been read to their end by now, so a terminal there is free.
        let has_terminal = io::stdin().is_terminal();
        let is_interactive = match &*exec.interactive_mode {
            "Never" => false,
            "IfAvailable" | "" => has_terminal,
            "Always" if has_terminal => true,
            "Always" => bail!("{name} has the interactiveMode Always, and standard input is not a terminal"),
            other => bail!("{name} has the interactiveMode `{other}`, not Never, IfAvailable or Always"),
        };
        let mut spec = json!({"interactive": is_interactive});
        if exec.provide_cluster_info {
            spec["cluster"] = cluster_info(cluster)?;
        }
        let request =
            json!({"kind": "ExecCredential", "apiVersion": exec.api_version, "spec": spec}).to_string();
        Ok(Self { exec: exec.clone(), is_interactive, request })
    }

    /// Gives the credentials and when they expire.
    pub async fn run(&self) -> anyhow::Result<(Identity, Option<Timestamp>)> {
        let name = describe(&self.exec);
        let late = |_| anyhow!("{name} did not finish in {} minutes", LONGEST_RUN.as_secs() / 60);
        let output = timeout(LONGEST_RUN, self.output(&name)).await.map_err(late)??;
        self.parse(&output).with_context(|| format!("cannot use the output of {name}"))
    }

    async fn output(&self, name: &str) -> anyhow::Result<Vec<u8>> {
        let hint = self.exec.install_hint.split_whitespace().collect::<Vec<_>>().join(" ");
        let not_found = || anyhow!("{name} was not found{}{hint}", if hint.is_empty() { "" } else { ": " });
        // Left to `Command`, a bare name would be looked for in the PATH that the plugin is given.
        let program = match self.exec.command.components().count() {
            1 => which::which(&self.exec.command).map_err(|_| not_found())?,
            _ => self.exec.command.clone(),
        };
        let mut child = Command::new(program)
            .args(&self.exec.args)
            .envs(self.exec.env.iter().map(|variable| (&variable.name, &variable.value)))
            .env("KUBERNETES_EXEC_INFO", &self.request)
            .stdin(if self.is_interactive { Stdio::inherit() } else { Stdio::null() })
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => not_found(),
                _ => anyhow!("cannot run {name}: {error}"),
            })?;
        let mut output = Vec::new();
        let mut pipe = child.stdout.take().expect("it is piped").take(LARGEST_OUTPUT);
        pipe.read_to_end(&mut output).await.with_context(|| format!("cannot read from {name}"))?;
        ensure!(pipe.limit() > 0, "{name} printed 1 MiB or more");
        let status = child.wait().await.with_context(|| format!("cannot wait for {name}"))?;
        ensure!(status.success(), "{name} failed ({status})");
        Ok(output)
    }

    fn parse(&self, output: &[u8]) -> anyhow::Result<(Identity, Option<Timestamp>)> {
        let credential = serde_json::from_slice(output).ok().or_else(|| serde_yaml::from_slice(output).ok());
        let ExecCredential { api_version, status } = credential.context("it is not an ExecCredential")?;
        let expected = &self.exec.api_version;
        ensure!(api_version.as_ref() == Some(expected), "its apiVersion is not the kubeconfig's, {expected}");
        let status = status.unwrap_or_default();
        let [token, chain, key, expiry] = [
            status.token,
            status.client_certificate_data,
            status.client_key_data,
            status.expiration_timestamp,
        ]
        .map(|field| field.filter(|text| !text.is_empty()));
        let certificate = match (chain, key) {
            (Some(chain), Some(key)) => Some(ClientCertificate::new(chain.as_bytes(), key.as_bytes())?),
            (None, None) if token.is_some() => None,
            _ => bail!("it needs a token, or both a client certificate and its key"),
        };
        let identity = Identity { authorization: token.as_deref().map(bearer).transpose()?, certificate };
        // Plugins write "never" as the first time that Go has, or the last, which is past what jiff holds.
        let expiry = expiry.filter(|time| !time.starts_with("0001-") && !time.starts_with("9999-"));
        let expiry = expiry.map(|time| time.parse().ok().context("its expirationTimestamp is not a time"));
        Ok((identity, expiry.transpose()?))
    }
}

fn describe(exec: &Exec) -> String {
    format!("the credential plugin `{}`", exec.command.display())
}

fn cluster_info(cluster: &ClusterEntry) -> anyhow::Result<Value> {
    let authority = cluster.authority().map(|pem| pem.read()).transpose()?.unwrap_or_default();
    let extension = cluster.extensions.iter().find(|named| named.name == EXTENSION);
    let fields = [
        ("server", json!(cluster.server)),
        ("tls-server-name", json!(cluster.tls_server_name)),
        ("insecure-skip-tls-verify", json!(cluster.insecure_skip_tls_verify)),
        ("certificate-authority-data", json!(BASE64_STANDARD.encode(authority))),
        ("proxy-url", json!(cluster.proxy_url)),
        ("disable-compression", json!(cluster.disable_compression)),
    ];
    let given = fields.into_iter().filter(|(_, value)| *value != "" && *value != false);
    Ok(given.chain([("config", json!(extension.map(|named| &named.extension)))]).collect())
}
