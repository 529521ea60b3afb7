//! Who may use the server.

use std::io;
use std::net::{IpAddr, SocketAddr};

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};

use super::refusal::Refusal;
use super::tls::Tls;
use super::tokens::{Rights, Tokens};
use crate::server::options::ServerOptions;
use crate::server::service::Service;

pub struct Access {
    is_loopback: bool,
    proxies: Vec<String>,
    tokens: Option<Tokens>,
    pub(super) tls: Option<Tls>,
}

impl Access {
    pub fn new(options: &ServerOptions) -> anyhow::Result<Self> {
        Ok(Self {
            is_loopback: options.address.ip().to_canonical().is_loopback(),
            proxies: options.allowed_hosts.clone(),
            tokens: Tokens::new(options)?,
            tls: options.tls.as_ref().map(|(chain, key)| Tls::new(chain, key)).transpose()?,
        })
    }

    /// Refuses a listener that others can reach, where the options promised that they cannot.
    pub fn check_address(&self, address: SocketAddr) -> io::Result<()> {
        match self.is_loopback == address.ip().to_canonical().is_loopback() {
            true => Ok(()),
            false => {
                Err(io::Error::other(format!("the listener is on {address}, and the options say otherwise")))
            }
        }
    }

    pub fn reload(&self, service: &Service) {
        self.tokens.iter().for_each(|tokens| tokens.reload(service));
        self.tls.iter().for_each(|tls| tls.reload(service));
    }

    /// On loopback, a foreign name means a page whose DNS has been pointed at this machine.
    pub fn check_host(&self, request: &Request) -> Result<(), Refusal> {
        let is_known = |host: Authority| is_local(host.host()) || self.is_proxy(&host);
        if !self.is_loopback || host_of(request).is_some_and(is_known) {
            return Ok(());
        }
        Err(Refusal::new(StatusCode::FORBIDDEN, "the Host header must name this machine, or an --allow-host"))
    }

    /// Keeps other sites' pages from using the browser that shows them.
    pub fn check_origin(&self, request: &Request) -> Result<(), Refusal> {
        let headers = request.headers();
        let is_ours = |origin: Authority| self.is_proxy(&origin) || Some(origin) == host_of(request);
        let is_allowed = match headers.get(header::ORIGIN) {
            Some(origin) => {
                let authority =
                    origin.to_str().ok().and_then(|origin| origin.split_once("://")?.1.parse().ok());
                authority.is_some_and(is_ours)
            }
            // A browser sends no Origin for an image or a frame, but does say this.
            None => headers.get("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none"),
        };
        is_allowed
            .then_some(())
            .ok_or_else(|| Refusal::new(StatusCode::FORBIDDEN, "the request is from another site"))
    }

    pub(super) fn rights(&self, headers: &HeaderMap) -> Result<Rights, Refusal> {
        self.tokens.as_ref().map_or(Ok(Rights::all()), |tokens| tokens.rights(headers))
    }

    fn is_proxy(&self, authority: &Authority) -> bool {
        self.proxies.iter().any(|proxy| proxy.eq_ignore_ascii_case(authority.host()))
    }
}

/// HTTP/2, which a mounted router may be served with, has the host in the URI.
fn host_of(request: &Request) -> Option<Authority> {
    match request.headers().get(header::HOST) {
        Some(host) => host.as_bytes().try_into().ok(),
        None => request.uri().authority().cloned(),
    }
}

pub fn is_local(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn access(listen: &str, allow_unauthenticated: bool) -> anyhow::Result<Access> {
        Access::new(&ServerOptions { allow_unauthenticated, ..ServerOptions::new(listen.parse().unwrap()) })
    }

    #[test]
    fn no_address_is_open_without_a_waiver() {
        for address in ["127.0.0.1:0", "[::1]:0", "0.0.0.0:0", "[::]:0", "192.0.2.1:0"] {
            assert!(access(address, false).is_err() && access(address, true).is_ok(), "{address}");
        }
    }

    #[test]
    fn any_host_may_name_a_public_address_but_the_origin_must_match() {
        let access = access("0.0.0.0:0", true).unwrap();
        let mut request =
            Request::get("/").header(header::HOST, "status.example.org").body(().into()).unwrap();
        assert!(access.check_host(&request).is_ok());
        for (origin, is_allowed) in [("https://status.example.org", true), ("https://example.org", false)] {
            request.headers_mut().insert(header::ORIGIN, origin.parse().unwrap());
            assert_eq!(access.check_origin(&request).is_ok(), is_allowed);
        }
    }
}
