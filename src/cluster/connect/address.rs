//! The URL of a server or a proxy.

use std::fmt;

use anyhow::{Context, ensure};
use http::Uri;
use http::uri::{Authority, InvalidUri};
use percent_encoding::percent_decode_str;

/// It is displayed without its login and its path.
#[derive(Clone)]
pub struct Address {
    /// In lower case.
    pub scheme: String,
    /// The host and any port.
    pub authority: Authority,
    /// With no slash at its end.
    pub path: String,
    /// The user name and password.
    pub login: Option<(String, String)>,
}

impl Address {
    /// With no scheme it is `http`, as in kubectl. Errors do not quote `text`, which may have a password.
    pub fn parse(text: &str, schemes: &[&str]) -> anyhow::Result<Self> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let scheme = scheme.to_ascii_lowercase();
        ensure!(schemes.contains(&&*scheme), "its scheme is not one of {}", schemes.join(", "));
        let rest = rest.split(['?', '#']).next().unwrap_or_default();
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (login, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        let login = (!login.is_empty()).then(|| {
            let (name, password) = login.split_once(':').unwrap_or((login, ""));
            [name, password].map(|part| percent_decode_str(part).decode_utf8_lossy().into_owned()).into()
        });
        let url: Uri = format!("{scheme}://{host}{path}").parse().ok().context("it is not a URL")?;
        let authority = url.authority().filter(|it| !it.host().is_empty()).context("it has no host")?.clone();
        ensure!(authority.port().is_some() || authority == authority.host(), "its port is not valid");
        Ok(Self { scheme, authority, path: path.trim_end_matches('/').to_owned(), login })
    }

    pub fn is_tls(&self) -> bool {
        self.scheme == "https"
    }

    /// An IPv6 address has no brackets here.
    pub fn host(&self) -> &str {
        self.authority.host().trim_matches(['[', ']'])
    }

    pub fn port(&self) -> u16 {
        self.authority.port_u16().unwrap_or(match &*self.scheme {
            "http" => 80,
            "https" => 443,
            _socks => 1080,
        })
    }

    /// The scheme, host and port.
    pub fn origin(&self) -> Uri {
        let origin = format!("{}://{}:{}", self.scheme, self.authority.host(), self.port());
        origin.parse().expect("its parts are from a URL")
    }

    /// The full URL for the path and query of `request`.
    pub fn join(&self, request: &Uri) -> Result<Uri, InvalidUri> {
        format!("{self}{}{}", self.path, request.path_and_query().map_or("/", |rest| rest.as_str())).parse()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.scheme, self.authority)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> anyhow::Result<Address> {
        Address::parse(text, &["http", "https"])
    }

    #[test]
    fn requests_go_below_the_servers_path() {
        for (server, url, port) in [
            ("host:8001", "http://host:8001/api?a=b", 8001),
            ("HTTPS://host/", "https://host/api?a=b", 443),
            ("https://u:p@[::1]:6443/k8s/c-1/?x#y", "https://[::1]:6443/k8s/c-1/api?a=b", 6443),
        ] {
            let address = parse(server).unwrap();
            assert_eq!(address.join(&Uri::from_static("/api?a=b")).unwrap(), url);
            assert_eq!(address.origin().port_u16(), Some(port));
        }
        assert_eq!(parse("me:p%40ss@host").unwrap().login, Some(("me".into(), "p@ss".into())));
    }

    #[test]
    fn a_bad_url_is_refused_and_not_quoted() {
        for text in ["ftp://me:hunter2@host", "https://", "https://:1", "me:hunter2/x@host", "a:99999", "a b"]
        {
            assert!(!parse(text).err().expect(text).to_string().contains("hunter2"));
        }
    }
}
