//! What we show the server, and when it is fetched afresh.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderValue;
use jiff::Timestamp;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::kubeconfig::{UserEntry, is_set, unreadable};
use super::plugin::Plugin;
use super::settings::Settings;
use super::tls::ClientCertificate;
use crate::live::Failure;

/// How long what was read from files is used, as in client-go.
const FILE_LIFETIME: Duration = Duration::from_secs(60);

/// How long a renewal that did not help stands, so that hundreds of watches do not each run the plugin.
const PAUSE: Duration = Duration::from_secs(5);

#[derive(Clone, Default, PartialEq)]
pub struct Identity {
    pub authorization: Option<HeaderValue>,
    pub certificate: Option<ClientCertificate>,
}

pub struct Credentials(Arc<Mutex<Cache>>);

struct Cache {
    source: Source,
    latest: Result<Identity, Failure>,
    /// By the wall clock, which also runs while a laptop sleeps.
    expiry: Option<Timestamp>,
    /// When `latest` was fetched, if that was because the server had refused what came before.
    refused_at: Option<Instant>,
    /// Why the plugin gave nothing in place of `latest`. One broken API may refuse what all others still accept.
    renewal_failure: Option<Failure>,
}

enum Source {
    Fixed,
    Kubeconfig(Box<UserEntry>),
    Plugin(Box<Plugin>),
}

impl Credentials {
    pub async fn new(settings: &Settings) -> anyhow::Result<Self> {
        let Settings { server, user, .. } = settings;
        let mut user = user.clone();
        if let Some((name, password)) = &server.login {
            (user.username, user.password) = (name.clone(), password.clone());
            user.token.clear();
            user.token_file.clear();
        }
        let is_explicit = user.has_token() || user.has_password() || user.certificate().is_some();
        let (source, identity, expiry) = match &user.exec {
            // As in kubectl, nothing but a login in the URL itself is sent in the clear.
            _ if !server.is_tls() => {
                let authorization = server.login.as_ref().map(|(name, password)| basic(name, password));
                (Source::Fixed, Identity { authorization, certificate: None }, None)
            }
            Some(exec) if !is_explicit => {
                let plugin = Plugin::new(exec, &settings.cluster)?;
                let (identity, expiry) = plugin.run().await?;
                (Source::Plugin(plugin.into()), identity, expiry.map(usable_until))
            }
            _ => {
                let identity =
                    Identity { authorization: authorization(&user)?, certificate: certificate(&user)? };
                (Source::Kubeconfig(user.into()), identity, Some(Timestamp::now() + FILE_LIFETIME))
            }
        };
        let cache = Cache { source, latest: Ok(identity), expiry, refused_at: None, renewal_failure: None };
        Ok(Self(Arc::new(Mutex::new(cache))))
    }

    pub async fn current(&self) -> Result<Identity, Failure> {
        self.get(None).await
    }

    /// What to try after the server has refused an identity. It may be the same one.
    pub async fn instead_of(&self, refused: &Identity) -> Result<Identity, Failure> {
        let identity = self.get(Some(refused)).await?;
        let failure = self.0.lock().await.renewal_failure.clone().filter(|_| identity == *refused);
        failure.map_or(Ok(identity), Err)
    }

    async fn get(&self, refused: Option<&Identity>) -> Result<Identity, Failure> {
        let mut cache = self.0.clone().lock_owned().await;
        let is_refused = refused.is_some_and(|refused| cache.latest.as_ref() == Ok(refused))
            && cache.refused_at.is_none_or(|at| at.elapsed() > PAUSE);
        if !is_refused && !cache.has_expired() {
            return cache.latest.clone();
        }
        // In a task of its own, so that a request that times out does not cut a login short.
        let renewal = tokio::spawn(async move {
            cache.renew().await;
            cache.refused_at = is_refused.then(Instant::now);
            cache.latest.clone()
        });
        renewal.await.map_err(|error| Failure::caused_by("cannot renew the credentials", &error))?
    }
}

impl Cache {
    fn has_expired(&self) -> bool {
        self.expiry.is_some_and(|expiry| expiry <= Timestamp::now())
    }

    async fn renew(&mut self) {
        self.renewal_failure = None;
        match (&self.source, &mut self.latest) {
            (Source::Kubeconfig(user), Ok(identity)) => {
                reread_files(user, identity);
                self.expiry = Some(Timestamp::now() + FILE_LIFETIME);
            }
            (Source::Plugin(plugin), _) => {
                match plugin.run().await.map_err(|error| Failure::new(format!("{error:#}"))) {
                    Ok((identity, expiry)) => {
                        (self.latest, self.expiry) = (Ok(identity), expiry.map(usable_until))
                    }
                    Err(failure) if !self.has_expired() => self.renewal_failure = Some(failure),
                    Err(failure) => {
                        (self.latest, self.expiry) = (Err(failure), Some(Timestamp::now() + PAUSE))
                    }
                }
            }
            _ => {}
        }
    }
}

/// Credentials that arrive expired may only mean that our clock is ahead.
fn usable_until(expiry: Timestamp) -> Timestamp {
    let now = Timestamp::now();
    if expiry <= now { now + PAUSE } else { expiry }
}

/// Keeps what it has where a file is unusable, as it may be in the middle of a rotation.
fn reread_files(user: &UserEntry, identity: &mut Identity) {
    if user.token_file.is_file()
        && let Ok(token) = token_in_file(user)
    {
        identity.authorization = Some(token);
    }
    if [user.certificate(), user.key()].iter().flatten().all(|pem| pem.is_regular_file())
        && let Ok(certificate) = certificate(user)
    {
        identity.certificate = certificate;
    }
}

fn authorization(user: &UserEntry) -> anyhow::Result<Option<HeaderValue>> {
    ensure!(
        !(user.has_token() && user.has_password()),
        "the user has both a token and a password; give only one"
    );
    if is_set(&user.token_file) {
        return match token_in_file(user) {
            Err(_) if !user.token.is_empty() => bearer(&user.token).map(Some),
            from_file => from_file.map(Some),
        };
    }
    match &user.auth_provider {
        _ if user.has_token() => bearer(&user.token).map(Some),
        _ if user.has_password() => Ok(Some(basic(&user.username, &user.password))),
        Some(provider) if provider.name == "oidc" => {
            bearer(provider.config.get("id-token").context("the auth provider `oidc` has no id-token")?)
                .map(Some)
        }
        Some(provider) => {
            bail!("the auth provider `{}` is not supported; use a credential plugin", provider.name)
        }
        None => Ok(None),
    }
}

fn token_in_file(user: &UserEntry) -> anyhow::Result<HeaderValue> {
    let path = &user.token_file;
    let token = fs::read_to_string(path).map_err(|error| unreadable("token file", path, &error))?;
    bearer(&token).with_context(|| format!("cannot use the token file {}", path.display()))
}

fn certificate(user: &UserEntry) -> anyhow::Result<Option<ClientCertificate>> {
    let Some(chain) = user.certificate() else { return Ok(None) };
    let key = user.key().context("the client certificate has no client-key")?;
    ClientCertificate::new(&chain.read()?, &key.read()?).map(Some)
}

pub fn bearer(token: &str) -> anyhow::Result<HeaderValue> {
    let token = token.trim();
    ensure!(!token.is_empty(), "the token is empty");
    secret(format!("Bearer {token}")).context("the token has a line break or another control character")
}

pub fn basic(name: &str, password: &str) -> HeaderValue {
    secret(format!("Basic {}", BASE64_STANDARD.encode(format!("{name}:{password}"))))
        .expect("base64 fits a header")
}

fn secret(text: String) -> Option<HeaderValue> {
    let mut value = HeaderValue::try_from(text).ok()?;
    value.set_sensitive(true);
    Some(value)
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::kubeconfig::Exec;
    use super::*;

    #[tokio::test]
    async fn a_failed_renewal_fails_only_the_request_that_was_refused() {
        let exec = Exec {
            api_version: "client.authentication.k8s.io/v1".into(),
            command: "false".into(),
            ..Exec::default()
        };
        let identity = Identity { authorization: bearer("valid").ok(), certificate: None };
        let credentials = Credentials(Arc::new(Mutex::new(Cache {
            source: Source::Plugin(Plugin::new(&exec, &Default::default()).unwrap().into()),
            latest: Ok(identity.clone()),
            expiry: None,
            refused_at: None,
            renewal_failure: None,
        })));
        for _ in 0..2 {
            assert!(
                credentials
                    .instead_of(&identity)
                    .await
                    .is_err_and(|failure| failure.to_string().contains("`false` failed"))
            );
            assert!(credentials.current().await == Ok(identity.clone()));
        }
    }
}
