//! The bearer tokens, and what each allows.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use axum::http::{HeaderMap, StatusCode, header};
use parking_lot::RwLock;
use subtle::ConstantTimeEq;

use super::refusal::Refusal;
use crate::server::service::Service;
use crate::server::{ServerOptions, read_token};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    All,
    Read,
    Push(String),
}

/// What one request may do.
#[derive(Clone)]
pub struct Rights(Vec<Role>);

pub struct Tokens {
    files: Vec<(Role, PathBuf)>,
    folder: Option<PathBuf>,
    held: RwLock<Held>,
}

#[derive(Default, PartialEq)]
struct Held {
    tokens: BTreeMap<(Role, PathBuf), String>,
    faults: Vec<String>,
}

impl Tokens {
    /// `None` if the options let anyone in.
    pub fn new(options: &ServerOptions) -> anyhow::Result<Option<Self>> {
        let general = [(Role::All, &options.token_file), (Role::Read, &options.read_token_file)];
        let general = general.into_iter().filter_map(|(role, path)| Some((role, path.clone()?)));
        let bound = options
            .push_token_files
            .iter()
            .map(|(cluster, path)| (Role::Push(cluster.clone()), path.clone()));
        let (files, folder) = (Vec::from_iter(general.chain(bound)), options.push_token_folder.clone());
        if files.is_empty() && folder.is_none() {
            ensure!(options.allow_unauthenticated, "give a token file, or allow anyone in");
            return Ok(None);
        }
        let tokens = Self { files, folder, held: RwLock::default() };
        let held = tokens.read(&Held::default());
        ensure!(held.faults.is_empty(), "{}", held.faults[0]);
        *tokens.held.write() = held;
        Ok(Some(tokens))
    }

    /// Takes up new tokens, as when a mounted Secret changes.
    pub fn reload(&self, service: &Service) {
        let old = self.held.read();
        let new = self.read(&old);
        if new.tokens != old.tokens {
            service.log("reloaded the tokens");
        }
        for fault in new.faults.iter().filter(|fault| !old.faults.contains(fault)) {
            service.log(format_args!("error: keeping the old token: {fault}"));
        }
        drop(old);
        *self.held.write() = new;
    }

    /// A file that holds no token leaves its old one in force. One that leaves the folder takes its token with it.
    fn read(&self, old: &Held) -> Held {
        let mut new = Held::default();
        let in_folder = self.folder.as_deref().map_or(Ok(Vec::new()), files_in).unwrap_or_else(|error| {
            new.faults.push(format!("{error:#}"));
            old.tokens.keys().filter(|key| !self.files.contains(key)).cloned().collect()
        });
        for key in self.files.iter().cloned().chain(in_folder) {
            let (old, path) = (old.tokens.get(&key), &key.1);
            // A pipe can be read only once.
            let is_pipe = old.is_some() && path.exists() && !path.is_file();
            let token =
                (!is_pipe).then(|| read_token(path).map_err(|error| new.faults.push(error.to_string())).ok());
            new.tokens.extend(token.flatten().or(old.cloned()).map(|token| (key, token)));
        }
        new
    }

    pub fn rights(&self, headers: &HeaderMap) -> Result<Rights, Refusal> {
        let credentials =
            headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, given)) = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            let message = "the request needs the header Authorization: Bearer TOKEN";
            return Err(Refusal::new(StatusCode::UNAUTHORIZED, message));
        };
        let held = self.held.read();
        let matching =
            held.tokens.iter().filter(|(_, token)| given.trim().as_bytes().ct_eq(token.as_bytes()).into());
        let roles = Vec::from_iter(matching.map(|((role, _), _)| role.clone()));
        (!roles.is_empty())
            .then_some(Rights(roles))
            .ok_or(Refusal::new(StatusCode::UNAUTHORIZED, "the bearer token is wrong"))
    }
}

/// A mounted Secret has hidden entries of its own.
fn files_in(folder: &Path) -> anyhow::Result<Vec<(Role, PathBuf)>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| format!("cannot read the token folder {}", folder.display()))?;
    let files = entries.iter().filter_map(|entry| {
        let cluster = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
        entry.path().is_file().then(|| (Role::Push(cluster), entry.path()))
    });
    Ok(files.collect())
}

impl Rights {
    pub fn all() -> Self {
        Self(vec![Role::All])
    }

    pub fn check_read(&self) -> Result<(), Refusal> {
        self.check(&Role::Read, || "the token may only push".to_owned())
    }

    pub fn check_change(&self, cluster: &str) -> Result<(), Refusal> {
        self.check(&Role::Push(cluster.to_owned()), || match self.0.contains(&Role::Read) {
            true => "the token may only read".to_owned(),
            false => format!("the token may not change the cluster {cluster:?}"),
        })
    }

    fn check(&self, needed: &Role, why_not: impl Fn() -> String) -> Result<(), Refusal> {
        let is_allowed = self.0.iter().any(|role| *role == Role::All || role == needed);
        is_allowed.then_some(()).ok_or_else(|| Refusal::new(StatusCode::FORBIDDEN, why_not()))
    }
}
