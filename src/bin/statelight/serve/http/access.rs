//! Who may use the server.

use std::fs::File;
use std::io::{self, Read};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, bail, ensure};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use encoding_rs_io::DecodeReaderBytes;
use parking_lot::RwLock;
use subtle::ConstantTimeEq;

use super::Refusal;
use crate::serve::{log, reload};

const MAX_TOKEN: usize = 4096;

#[derive(clap::Args)]
#[command(next_help_heading = "Access")]
pub struct AccessOptions {
    /// The address to listen on; any but loopback needs --token-file or --allow-unauthenticated
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = parse_address)]
    pub listen: SocketAddr,

    /// A file with the bearer token that clients must send
    #[arg(long, value_name = "PATH")]
    token_file: Option<PathBuf>,

    /// Let anyone who can reach the address read and change what is held
    #[arg(long, conflicts_with = "token_file")]
    allow_unauthenticated: bool,

    /// A name that a proxy in front of the server is reached by; may be repeated
    #[arg(long, value_name = "HOST", value_parser = parse_host)]
    allow_host: Vec<String>,
}

pub struct Access {
    is_loopback: bool,
    proxies: Vec<String>,
    token: Option<(PathBuf, RwLock<String>)>,
}

impl Access {
    pub fn new(options: AccessOptions) -> anyhow::Result<Self> {
        let is_loopback = options.listen.ip().to_canonical().is_loopback();
        let token = match options.token_file {
            Some(path) => Some((path.clone(), RwLock::new(read_token(&path)?))),
            None if is_loopback || options.allow_unauthenticated => None,
            None => bail!(
                "{} is not a loopback address: give --token-file, or --allow-unauthenticated to let anyone in",
                options.listen.ip()
            ),
        };
        Ok(Self { is_loopback, proxies: options.allow_host, token })
    }

    /// Takes up a new token, as when a mounted Secret changes. A file that holds none changes nothing.
    pub fn follow_token_file(&self) -> ! {
        // A pipe can be read only once.
        let token = self.token.as_ref().filter(|(path, _)| path.is_file());
        let mut was_broken = false;
        loop {
            thread::sleep(reload::POLL);
            let Some((path, token)) = token else { continue };
            let result = read_token(path);
            match &result {
                Ok(new) if *new != *token.read() => {
                    new.clone_into(&mut token.write());
                    log("reloaded the token");
                }
                Err(error) if !was_broken => log(format_args!("error: keeping the old token: {error:#}")),
                _ => {}
            }
            was_broken = result.is_err();
        }
    }

    /// On loopback, a foreign name means a page whose DNS has been pointed at this machine.
    pub fn check_host(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let is_known = |host: Authority| is_local(host.host()) || self.is_proxy(&host);
        if !self.is_loopback || host_of(headers).is_some_and(is_known) {
            return Ok(());
        }
        Err(Refusal::new(StatusCode::FORBIDDEN, "the Host header must name this machine, or an --allow-host"))
    }

    /// Keeps other sites' pages from using the browser that shows them.
    pub fn check_origin(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let is_ours = |origin: Authority| self.is_proxy(&origin) || Some(origin) == host_of(headers);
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

fn host_of(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.as_bytes().try_into().ok()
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

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let full = if text.starts_with(':') { format!("0.0.0.0{text}") } else { text.to_owned() };
    let address = full.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.ok_or("expected a host and a port, such as 127.0.0.1:8080")
}

fn parse_host(text: &str) -> Result<String, &'static str> {
    let host = text.parse::<Authority>().map(|authority| authority.host().to_owned());
    host.or(Err("expected a host name, such as status.example.org"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn access(listen: &str, allow_unauthenticated: bool) -> anyhow::Result<Access> {
        let listen = parse_address(listen).unwrap();
        Access::new(AccessOptions { listen, token_file: None, allow_unauthenticated, allow_host: Vec::new() })
    }

    #[test]
    fn only_loopback_is_open_without_a_waiver() {
        for address in ["127.0.0.1:0", "127.8.9.1:0", "[::1]:0", "[::ffff:127.0.0.1]:0"] {
            assert!(access(address, false).is_ok(), "{address}");
        }
        for address in [":0", "0.0.0.0:0", "[::]:0", "192.0.2.1:0"] {
            assert!(access(address, false).is_err() && access(address, true).is_ok(), "{address}");
        }
    }

    #[test]
    fn any_host_may_name_a_public_address_but_the_origin_must_match() {
        let access = access(":0", true).unwrap();
        let mut headers = HeaderMap::from_iter([(header::HOST, "status.example.org".parse().unwrap())]);
        assert!(access.check_host(&headers).is_ok());
        for (origin, is_allowed) in [("https://status.example.org", true), ("https://example.org", false)] {
            headers.insert(header::ORIGIN, origin.parse().unwrap());
            assert_eq!(access.check_origin(&headers).is_ok(), is_allowed);
        }
    }
}
