//! Which cluster to talk to and as whom, found as kubectl finds it.

use std::env;
use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use http::Uri;
use hyper_util::client::proxy::matcher::Matcher;
use kube::Config;
use kube::config::{KubeConfigOptions, Kubeconfig, KubeconfigError};

#[derive(clap::Args)]
#[command(next_help_heading = "Connection")]
pub struct ClusterOptions {
    /// The kubeconfig file [default: $KUBECONFIG, ~/.kube/config, or the Pod's service account]
    #[arg(long, value_name = "PATH")]
    kubeconfig: Option<PathBuf>,

    /// The kubeconfig context [default: the current one]
    #[arg(long, value_name = "NAME")]
    context: Option<String>,

    /// The kubeconfig cluster [default: the context's]
    #[arg(long, value_name = "NAME")]
    cluster: Option<String>,

    /// The kubeconfig user [default: the context's]
    #[arg(long, value_name = "NAME")]
    user: Option<String>,

    /// A user to impersonate
    #[arg(long = "as", value_name = "USER")]
    as_user: Option<String>,

    /// A group to impersonate; may be repeated
    #[arg(long, value_name = "GROUP", requires = "as_user")]
    as_group: Vec<String>,

    /// How long the server may stay silent on one request; 0 sets no limit
    #[arg(long, value_name = "DURATION", default_value = "30s", value_parser = parse_duration)]
    pub(super) request_timeout: Duration,
}

impl ClusterOptions {
    pub(super) async fn load(&self) -> anyhow::Result<Config> {
        let mut config = match self.read_kubeconfig()? {
            Some(kubeconfig) => self.choose_from(kubeconfig).await?,
            None if env::var_os("KUBERNETES_SERVICE_HOST").is_some() && self.context.is_none() => {
                Config::incluster()
                    .map_err(|error| anyhow!("cannot use the Pod's service account: {error}"))?
            }
            None => bail!(
                "no cluster is configured: no kubeconfig in --kubeconfig, $KUBECONFIG or ~/.kube/config"
            ),
        };
        if self.as_user.is_some() {
            config.auth_info.impersonate.clone_from(&self.as_user);
            config.auth_info.impersonate_groups = Some(self.as_group.clone());
        }
        // kube's own retries would hide an API that is down for minutes.
        config.default_retry = false;
        Ok(config)
    }

    /// Unlike kube, kubectl passes over the files in `$KUBECONFIG` that do not exist.
    fn read_kubeconfig(&self) -> anyhow::Result<Option<Kubeconfig>> {
        let paths: Vec<PathBuf> = match (&self.kubeconfig, env::var_os("KUBECONFIG")) {
            (Some(path), _) => vec![path.clone()],
            (None, Some(list)) if !list.is_empty() => {
                env::split_paths(&list).filter(|path| path.exists()).collect()
            }
            _ => env::home_dir()
                .map(|home| home.join(".kube/config"))
                .into_iter()
                .filter(|path| path.exists())
                .collect(),
        };
        let mut merged = Kubeconfig::default();
        for path in paths {
            merged = Kubeconfig::read_from(&path)
                .and_then(|next| merged.merge(next))
                .map_err(describe)
                .with_context(|| format!("cannot use the kubeconfig {}", path.display()))?;
        }
        Ok(Some(merged).filter(|merged| !merged.contexts.is_empty() || !merged.clusters.is_empty()))
    }

    async fn choose_from(&self, kubeconfig: Kubeconfig) -> anyhow::Result<Config> {
        let proxy = self.proxy_in(&kubeconfig);
        let names = KubeConfigOptions {
            context: self.context.clone(),
            cluster: self.cluster.clone(),
            user: self.user.clone(),
        };
        let mut config = Config::from_custom_kubeconfig(kubeconfig, &names).await.map_err(describe)?;
        // kube 5.0 compares NO_PROXY with the proxy's address in place of the server's.
        let proxy = proxy.or_else(|| proxy_from_environment(&config.cluster_url));
        config.proxy_url =
            proxy.map(|url| url.parse()).transpose().context("the proxy's URL is not valid")?;
        Ok(config)
    }

    fn proxy_in(&self, kubeconfig: &Kubeconfig) -> Option<String> {
        let context = self.context.as_ref().or(kubeconfig.current_context.as_ref())?;
        let context = kubeconfig.contexts.iter().find(|named| &named.name == context)?.context.as_ref()?;
        let cluster = self.cluster.as_ref().unwrap_or(&context.cluster);
        let cluster = kubeconfig.clusters.iter().find(|named| &named.name == cluster)?.cluster.as_ref()?;
        cluster.proxy_url.clone().filter(|url| !url.is_empty())
    }
}

fn proxy_from_environment(server: &Uri) -> Option<String> {
    let variable = |name: &str| {
        [name.to_uppercase(), name.to_owned()]
            .iter()
            .filter_map(|name| env::var(name).ok())
            .find(|v| !v.is_empty())
    };
    let host = server.host()?.trim_matches(['[', ']']);
    let is_local = host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
    let proxy = variable("https_proxy").filter(|_| !is_local)?;
    let matcher =
        Matcher::builder().https(proxy.clone()).no(variable("no_proxy").unwrap_or_default()).build();
    matcher.intercept(server).map(|_| if proxy.contains("://") { proxy } else { format!("http://{proxy}") })
}

fn describe(error: KubeconfigError) -> anyhow::Error {
    match error {
        KubeconfigError::CurrentContextNotSet => {
            anyhow!("the kubeconfig has no current context; give --context")
        }
        KubeconfigError::LoadContext(name) => anyhow!("the kubeconfig has no context `{name}`"),
        KubeconfigError::LoadClusterOfContext(name) => anyhow!("the kubeconfig has no cluster `{name}`"),
        KubeconfigError::ReadConfig(cause, _) => cause.into(),
        // The lines after the first quote the file, credentials and all.
        other => anyhow!("{}", other.to_string().lines().next().unwrap_or_default()),
    }
}

/// Reads kubectl's durations, such as `90s` and `1h30m`, and a bare number of seconds.
pub fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().map(jiff::SignedDuration::from_secs);
    let duration = seconds.or_else(|_| text.parse()).ok().and_then(|signed| signed.try_into().ok());
    duration.ok_or("expected a duration, such as 30s, 5m or 1h30m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_kubectl_reads_them() {
        for (text, millis) in
            [("0", 0), ("90", 90_000), ("500ms", 500), ("1.5s", 1_500), ("1h30m", 5_400_000)]
        {
            assert_eq!(parse_duration(text), Ok(Duration::from_millis(millis)), "{text}");
        }
        for text in ["", "soon", "-1s", "-1", "5x"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }
}
