//! Chooses the proxy, by Go's rules.

use std::env;
use std::net::IpAddr;

use anyhow::Context;
use ipnet::IpNet;

use super::address::Address;
use super::settings::Settings;

const SCHEMES: &[&str] = &["http", "https", "socks5", "socks5h"];

pub fn choose(Settings { server, cluster, .. }: &Settings) -> anyhow::Result<Option<Address>> {
    if !cluster.proxy_url.is_empty() {
        return Address::parse(&cluster.proxy_url, SCHEMES).context("cannot use the proxy-url").map(Some);
    }
    if is_exempt(server, &variable("NO_PROXY").unwrap_or_default()) {
        return Ok(None);
    }
    let name = if server.is_tls() { "HTTPS_PROXY" } else { "HTTP_PROXY" };
    variable(name)
        .map(|url| Address::parse(&url, SCHEMES).with_context(|| format!("cannot use {name}")))
        .transpose()
}

fn variable(name: &str) -> Option<String> {
    [name, &name.to_lowercase()].iter().filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty())
}

/// hyper's matcher follows curl, which knows neither ports nor `*.` in `NO_PROXY`.
fn is_exempt(server: &Address, no_proxy: &str) -> bool {
    let host = server.host().to_ascii_lowercase();
    let ip = host.parse::<IpAddr>().ok();
    let port = format!(":{}", server.port());
    let covers = |entry: &str| {
        if let Ok(network) = entry.parse::<IpNet>() {
            return ip.is_some_and(|ip| network.contains(&ip));
        }
        let name = entry.strip_suffix(&port).filter(|_| entry.parse::<IpAddr>().is_err()).unwrap_or(entry);
        match (ip, name.strip_prefix("*.").or(name.strip_prefix('.'))) {
            (Some(ip), _) => name.trim_matches(['[', ']']).parse() == Ok(ip),
            (None, Some(parent)) => host.ends_with(&format!(".{parent}")),
            (None, None) => host == name || host.ends_with(&format!(".{name}")),
        }
    };
    let no_proxy = no_proxy.to_ascii_lowercase();
    let mut entries = no_proxy.split(',').map(str::trim).filter(|entry| !entry.is_empty());
    host == "localhost"
        || ip.is_some_and(|ip| ip.is_loopback())
        || entries.any(|entry| entry == "*" || covers(entry))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_proxy_is_read_as_go_reads_it() {
        let cases: [(&str, &[&str], &[&str]); 5] = [
            (
                "api.example.test:6443",
                &["*", "a, Example.test", ".example.test", "*.example.test", "api.example.test:6443"],
                &["", ",", "ample.test", ".api.example.test", "example.test:443", "10.0.0.0/8"],
            ),
            (
                "10.1.2.3",
                &["*", "10.1.2.3", "10.1.2.3:443", "10.0.0.0/8"],
                &["2.3", "10.1.2.3:1", "10.2.0.0/16"],
            ),
            ("[fd00::1]", &["fd00::1", "[fd00::1]:443", "fd00::/8"], &["fd00::2", "fd00::1:443"]),
            ("localhost", &[""], &[]),
            ("127.0.0.2", &[""], &[]),
        ];
        for (host, covering, others) in cases {
            let server = Address::parse(&format!("https://{host}"), SCHEMES).unwrap();
            covering.iter().for_each(|list| assert!(is_exempt(&server, list), "{host} {list}"));
            others.iter().for_each(|list| assert!(!is_exempt(&server, list), "{host} {list}"));
        }
    }
}
