//! The server's certificate, which is read again when its files change.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use parking_lot::Mutex;
use rustls::ServerConfig;
use rustls::sign::SingleCertAndKey;
use tokio_rustls::TlsAcceptor;

use crate::cluster::{certified_key, cryptography};
use crate::server::service::Service;

/// The bytes of the chain and of the key, or why they cannot be read.
type Files = Result<[Vec<u8>; 2], String>;

pub struct Tls {
    paths: [PathBuf; 2],
    /// With the files as they were last read.
    current: Mutex<(TlsAcceptor, Files)>,
}

impl Tls {
    pub fn new(chain: &Path, key: &Path) -> anyhow::Result<Self> {
        let paths = [chain, key].map(Path::to_owned);
        let files = read(&paths);
        Ok(Self { current: Mutex::new((acceptor(&files)?, files)), paths })
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        self.current.lock().0.clone()
    }

    /// The two files change one after the other, and in between the old pair stays.
    pub fn reload(&self, service: &Service) {
        // A pipe can be read only once.
        if self.paths.iter().any(|path| path.exists() && !path.is_file()) {
            return;
        }
        let (files, (current, known)) = (read(&self.paths), &mut *self.current.lock());
        if files == *known {
            return;
        }
        match acceptor(&files) {
            Ok(new) => {
                *current = new;
                service.log("reloaded the certificate");
            }
            Err(error) => service.log(format_args!("error: keeping the old certificate: {error:#}")),
        }
        *known = files;
    }
}

fn read(paths: &[PathBuf; 2]) -> Files {
    let [chain, key] = paths
        .each_ref()
        .map(|path| fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display())));
    Ok([chain?, key?])
}

fn acceptor(files: &Files) -> anyhow::Result<TlsAcceptor> {
    let [chain, key] = files.as_ref().map_err(|error| anyhow::Error::msg(error.clone()))?;
    let resolver = SingleCertAndKey::from(certified_key("TLS", chain, key)?);
    let builder = ServerConfig::builder_with_provider(cryptography()).with_safe_default_protocol_versions();
    let config =
        builder.context("cannot set up TLS")?.with_no_client_auth().with_cert_resolver(Arc::new(resolver));
    Ok(Arc::new(config).into())
}
