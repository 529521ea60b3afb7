//! Chooses what a server's certificate is checked against.

use std::sync::Arc;

use anyhow::{Context, ensure};
use parking_lot::Mutex;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, Error, SignatureScheme};

use super::authorities::Authorities;
use super::kubeconfig::{ClusterEntry, Pem};
use super::tls::cryptography;

pub struct Trust {
    authority: Option<Pem>,
    latest: Mutex<Arc<dyn ServerCertVerifier>>,
}

impl Trust {
    pub fn new(cluster: &ClusterEntry) -> anyhow::Result<Self> {
        let authority = cluster.authority();
        ensure!(
            authority.is_none() || !cluster.insecure_skip_tls_verify,
            "the cluster has both a certificate-authority and insecure-skip-tls-verify; give only one"
        );
        let verifier: Arc<dyn ServerCertVerifier> = match &authority {
            Some(pem) => Arc::new(Authorities::read(pem)?),
            None if cluster.insecure_skip_tls_verify => Arc::new(Anyone),
            None => Arc::new(
                rustls_platform_verifier::Verifier::new(cryptography())
                    .context("the cluster has no certificate-authority, and the system's cannot be used")?,
            ),
        };
        Ok(Self { authority, latest: Mutex::new(verifier) })
    }

    /// Reads a file of authorities again, since a cluster may rotate them.
    pub fn verifier(&self) -> Arc<dyn ServerCertVerifier> {
        let file = self.authority.as_ref().filter(|pem| pem.is_regular_file());
        if let Some(Ok(authorities)) = file.map(Authorities::read) {
            *self.latest.lock() = Arc::new(authorities);
        }
        self.latest.lock().clone()
    }
}

/// For `insecure-skip-tls-verify`. A signature by a key that nobody vouches for proves nothing, so none is checked.
#[derive(Debug)]
struct Anyone;

impl ServerCertVerifier for Anyone {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Ok(HandshakeSignatureValid::assertion())
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Ok(HandshakeSignatureValid::assertion())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        cryptography().signature_verification_algorithms.supported_schemes()
    }
}
