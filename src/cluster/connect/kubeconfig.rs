//! Reads and merges kubeconfig files.
//!
//! As in client-go, a field that is missing, null or empty is the same thing, so most fields are plain strings.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context as _, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs_io::DecodeReaderBytes;
use path_clean::PathClean;
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Kubeconfig {
    pub current_context: String,
    contexts: Vec<NamedContext>,
    clusters: Vec<NamedCluster>,
    users: Vec<NamedUser>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NamedContext {
    name: String,
    context: Context,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NamedCluster {
    name: String,
    cluster: ClusterEntry,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NamedUser {
    name: String,
    user: UserEntry,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Context {
    pub cluster: String,
    pub user: String,
    pub namespace: String,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct ClusterEntry {
    pub server: String,
    pub tls_server_name: String,
    #[serde(deserialize_with = "boolean")]
    pub insecure_skip_tls_verify: bool,
    pub certificate_authority: PathBuf,
    pub certificate_authority_data: String,
    pub proxy_url: String,
    #[serde(deserialize_with = "boolean")]
    pub disable_compression: bool,
    pub extensions: Vec<Extension>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Extension {
    pub name: String,
    pub extension: Value,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct UserEntry {
    pub client_certificate: PathBuf,
    pub client_certificate_data: String,
    pub client_key: PathBuf,
    pub client_key_data: String,
    pub token: String,
    #[serde(rename = "tokenFile")]
    pub token_file: PathBuf,
    pub username: String,
    pub password: String,
    pub auth_provider: Option<AuthProvider>,
    pub exec: Option<Exec>,
    #[serde(rename = "as")]
    pub as_user: String,
    pub as_uid: String,
    pub as_groups: Vec<String>,
    pub as_user_extra: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct AuthProvider {
    pub name: String,
    pub config: BTreeMap<String, String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Exec {
    pub api_version: String,
    pub command: PathBuf,
    pub args: Vec<String>,
    pub env: Vec<Variable>,
    pub install_hint: String,
    #[serde(deserialize_with = "boolean")]
    pub provide_cluster_info: bool,
    pub interactive_mode: String,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Variable {
    pub name: String,
    pub value: String,
}

impl Kubeconfig {
    /// The file `named`, or else those of `$KUBECONFIG` or `~/.kube/config` that exist. The first to say a thing wins.
    pub fn load(named: Option<&Path>) -> anyhow::Result<Self> {
        let paths: Vec<PathBuf> = match (named, env::var_os("KUBECONFIG")) {
            (Some(path), _) => vec![path.to_owned()],
            (None, Some(list)) if !list.is_empty() => env::split_paths(&list).collect(),
            _ => env::home_dir().map(|home| home.join(".kube/config")).into_iter().collect(),
        };
        let mut merged = Self::default();
        for path in paths.iter().filter(|path| named.is_some() || path.exists()) {
            let next =
                Self::read(path).with_context(|| format!("cannot use the kubeconfig {}", path.display()))?;
            if merged.current_context.is_empty() {
                merged.current_context = next.current_context;
            }
            merged.contexts.extend(next.contexts);
            merged.clusters.extend(next.clusters);
            merged.users.extend(next.users);
        }
        Ok(merged)
    }

    pub fn has_contexts(&self) -> bool {
        !self.contexts.is_empty()
    }

    pub fn context(&self, name: &str) -> Option<Context> {
        self.contexts.iter().find(|entry| entry.name == name).map(|entry| entry.context.clone())
    }

    pub fn cluster(&self, name: &str) -> Option<ClusterEntry> {
        self.clusters.iter().find(|entry| entry.name == name).map(|entry| entry.cluster.clone())
    }

    pub fn user(&self, name: &str) -> Option<UserEntry> {
        self.users.iter().find(|entry| entry.name == name).map(|entry| entry.user.clone())
    }

    fn read(path: &Path) -> anyhow::Result<Self> {
        // Windows PowerShell writes UTF-16.
        let mut text = String::new();
        DecodeReaderBytes::new(fs::File::open(path)?).read_to_string(&mut text)?;
        let mut kubeconfig = Self::parse(&text)?;
        let path = path::absolute(path)?;
        kubeconfig.resolve_paths(path.parent().unwrap_or(&path));
        Ok(kubeconfig)
    }

    /// Errors give only a place, since the parsers' own words may quote a secret.
    fn parse(text: &str) -> anyhow::Result<Self> {
        let first_document = serde_yaml::Deserializer::from_str(text).next();
        let value = first_document.map(Value::deserialize).transpose().map_err(|error| {
            let place = error.location().map(|at| format!(" at line {}, column {}", at.line(), at.column()));
            anyhow!("it is not valid YAML{}", place.unwrap_or_default())
        })?;
        match value.unwrap_or_default() {
            Value::Null => Ok(Self::default()),
            mut value @ Value::Object(_) => {
                simplify(&mut value);
                serde_path_to_error::deserialize(value)
                    .map_err(|error| anyhow!("`{}` has the wrong type", error.path()))
            }
            _ => Err(anyhow!("it is not a YAML mapping")),
        }
    }

    fn resolve_paths(&mut self, folder: &Path) {
        let authorities = self.clusters.iter_mut().map(|entry| &mut entry.cluster.certificate_authority);
        let of_users = self.users.iter_mut().flat_map(|NamedUser { user, .. }| {
            // A bare command is looked for in PATH.
            let command = user.exec.as_mut().map(|exec| &mut exec.command);
            let command = command.filter(|command| command.components().count() > 1);
            [&mut user.client_certificate, &mut user.client_key, &mut user.token_file]
                .into_iter()
                .chain(command)
        });
        // As in Go, `..` takes off the name before it, even if that is a link.
        for path in authorities.chain(of_users).filter(|path| is_set(path)) {
            *path = folder.join(&path).clean();
        }
    }
}

impl ClusterEntry {
    pub fn authority(&self) -> Option<Pem> {
        Pem::new("certificate-authority", &self.certificate_authority_data, &self.certificate_authority)
    }
}

impl UserEntry {
    pub fn certificate(&self) -> Option<Pem> {
        Pem::new("client-certificate", &self.client_certificate_data, &self.client_certificate)
    }

    pub fn key(&self) -> Option<Pem> {
        Pem::new("client-key", &self.client_key_data, &self.client_key)
    }

    pub fn has_token(&self) -> bool {
        !self.token.is_empty() || is_set(&self.token_file)
    }

    pub fn has_password(&self) -> bool {
        !self.username.is_empty() || !self.password.is_empty()
    }
}

/// Certificates or a key, which the kubeconfig holds or names.
pub struct Pem {
    field: &'static str,
    base64: String,
    path: PathBuf,
}

impl Pem {
    fn new(field: &'static str, base64: &str, path: &Path) -> Option<Self> {
        (!base64.is_empty() || is_set(path)).then(|| Self { field, base64: base64.into(), path: path.into() })
    }

    pub fn read(&self) -> anyhow::Result<Vec<u8>> {
        if self.base64.is_empty() {
            return fs::read(&self.path).map_err(|error| unreadable(self.field, &self.path, &error));
        }
        let unwrapped: String = self.base64.split_ascii_whitespace().collect();
        BASE64_STANDARD.decode(unwrapped).map_err(|_| anyhow!("{}-data is not base64", self.field))
    }

    /// Whether it may change while we run. A pipe can be read only once.
    pub fn is_regular_file(&self) -> bool {
        self.base64.is_empty() && self.path.is_file()
    }
}

pub fn unreadable(field: &str, path: &Path, error: &io::Error) -> anyhow::Error {
    // Such a name is more likely the secret itself, put under the wrong key.
    let is_odd = path.as_os_str().len() > 200;
    anyhow!("cannot read the {field} {}: {error}", if is_odd { "file".as_ref() } else { path }.display())
}

pub fn is_set(path: &Path) -> bool {
    !path.as_os_str().is_empty()
}

/// Applies YAML's merge keys and drops what is null, except within what is passed on to a plugin.
fn simplify(value: &mut Value) {
    match value {
        Value::Array(items) => {
            items.retain(|item| !item.is_null());
            items.iter_mut().for_each(simplify);
        }
        Value::Object(members) => {
            members
                .iter_mut()
                .filter(|(key, _)| *key != "extension")
                .for_each(|(_, member)| simplify(member));
            let bases = match members.remove("<<") {
                Some(Value::Array(bases)) => bases,
                base => base.into_iter().collect(),
            };
            for (key, member) in bases.iter().filter_map(Value::as_object).flatten() {
                members.entry(key).or_insert_with(|| member.clone());
            }
            members.retain(|_, member| !member.is_null());
        }
        _ => {}
    }
}

/// kubectl reads YAML 1.1, which has more words for true and false.
fn boolean<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    let value = Value::deserialize(deserializer)?;
    let word = match &*value.as_str().unwrap_or_default().to_ascii_lowercase() {
        "y" | "yes" | "on" => Some(true),
        "n" | "no" | "off" => Some(false),
        _ => None,
    };
    value.as_bool().or(word).ok_or_else(|| de::Error::custom("not a boolean"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yaml_is_read_as_kubectl_reads_it() {
        let text = "users: [~, {name: u, cluster: stray}]\ncontexts: null\nclusters:\n- {name: a, cluster: &a {server: x, server: 'y', disable-compression: yes}}\n\
                    - {name: b, cluster: {<<: *a, proxy-url: ~, tls-server-name: t}}\n---\nignored: [";
        let cluster = Kubeconfig::parse(text).unwrap().cluster("b").unwrap();
        assert_eq!(
            (&*cluster.server, &*cluster.tls_server_name, cluster.disable_compression),
            ("y", "t", true)
        );
        for empty in ["", "# nothing\n", "{}"] {
            assert!(!Kubeconfig::parse(empty).unwrap().has_contexts());
        }
    }

    #[test]
    fn errors_give_a_place_and_no_value() {
        for (text, error) in [
            ("users: [{user: hunter2}]", "`users[0].user` has the wrong type"),
            ("users: [{user: {token: 1234}}]", "`users[0].user.token` has the wrong type"),
            ("users:\n- token: *hunter2", "it is not valid YAML at line 2, column 10"),
            ("hunter2", "it is not a YAML mapping"),
        ] {
            assert_eq!(Kubeconfig::parse(text).err().unwrap().to_string(), error);
        }
    }
}
