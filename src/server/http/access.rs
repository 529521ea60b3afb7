//! Who may use the server.

use std::fs::File;
use std::io::{self, Read};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use encoding_rs_io::DecodeReaderBytes;
use parking_lot::RwLock;
use subtle::ConstantTimeEq;

use super::refusal::Refusal;
use crate::server::options::ServerOptions;
use crate::server::service::Service;

const MAX_TOKEN: usize = 4096;

pub struct Access {
    is_loopback: bool,
    proxies: Vec<String>,
    token: Option<(PathBuf, RwLock<String>)>,
}

impl Access {
    pub fn new(options: &ServerOptions) -> anyhow::Result<Self> {
        let is_loopback = options.address.ip().to_canonical().is_loopback();
        let token = match &options.token_file {
            Some(path) => Some((path.clone(), RwLock::new(read_token(path)?))),
            None if is_loopback || options.allow_unauthenticated => None,
            None => bail!(
                "{} is not a loopback address: give --token-file, or --allow-unauthenticated to let anyone in",
                options.address.ip()
            ),
        };
        Ok(Self { is_loopback, proxies: options.allowed_hosts.clone(), token })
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

    /// A pipe can be read only once.
    pub fn has_changeable_token(&self) -> bool {
        self.token.as_ref().is_some_and(|(path, _)| path.is_file())
    }

    /// Takes up a new token, as when a mounted Secret changes. A file that holds none changes nothing.
    pub fn reload(&self, service: &Service, was_broken: &mut bool) {
        let Some((path, token)) = &self.token else { return };
        let result = read_token(path);
        match &result {
            Ok(new) if *new != *token.read() => {
                new.clone_into(&mut token.write());
                service.log("reloaded the token");
            }
            Err(error) if !*was_broken => {
                service.log(format_args!("error: keeping the old token: {error:#}"))
            }
            _ => {}
        }
        *was_broken = result.is_err();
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

    pub fn check_token(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let Some((_, token)) = &self.token else { return Ok(()) };
        let credentials =
            headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let message = match credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, given)) if given.trim().as_bytes().ct_eq(token.read().as_bytes()).into() => {
                return Ok(());
            }
            Some(_) => "the bearer token is wrong",
            None => "the request needs the header Authorization: Bearer TOKEN",
        };
        Err(Refusal::new(StatusCode::UNAUTHORIZED, message))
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

fn is_local(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

fn read_token(path: &Path) -> anyhow::Result<String> {
    let text = File::open(path)
        .and_then(|file| io::read_to_string(DecodeReaderBytes::new(file).take(2 * MAX_TOKEN as u64)))
        .with_context(|| format!("cannot read the token file {}", path.display()))?;
    let token = text.trim_start_matches('\u{feff}').trim();
    ensure!(
        (1..=MAX_TOKEN).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_graphic()),
        "the token file {} must hold one word of up to {MAX_TOKEN} visible ASCII characters",
        path.display()
    );
    Ok(token.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn access(listen: &str, allow_unauthenticated: bool) -> anyhow::Result<Access> {
        Access::new(&ServerOptions { allow_unauthenticated, ..ServerOptions::new(listen.parse().unwrap()) })
    }

    #[test]
    fn only_loopback_is_open_without_a_waiver() {
        for address in ["127.0.0.1:0", "127.8.9.1:0", "[::1]:0", "[::ffff:127.0.0.1]:0"] {
            assert!(access(address, false).is_ok(), "{address}");
        }
        for address in ["0.0.0.0:0", "[::]:0", "192.0.2.1:0"] {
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
