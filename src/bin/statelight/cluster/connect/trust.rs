//! Decides whether a server's certificate is to be believed.

use std::sync::Arc;

use anyhow::{Context, ensure};
use parking_lot::Mutex;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{WebPkiServerVerifier, verify_server_name};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

use super::kubeconfig::{Cluster, Pem};
use super::tls::cryptography;

pub struct Trust {
    authority: Option<Pem>,
    latest: Mutex<Arc<dyn ServerCertVerifier>>,
}

impl Trust {
    pub fn new(cluster: &Cluster) -> anyhow::Result<Self> {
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

/// Believes what these certificates have signed, and also, as Go does, the certificates themselves.
#[derive(Debug)]
struct Authorities {
    certificates: Vec<CertificateDer<'static>>,
    webpki: Arc<WebPkiServerVerifier>,
}

impl Authorities {
    fn read(pem: &Pem) -> anyhow::Result<Self> {
        let certificates: Vec<_> = CertificateDer::pem_slice_iter(&pem.read()?).flatten().collect();
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates.iter().cloned());
        ensure!(!roots.is_empty(), "the certificate-authority holds no certificate in PEM form");
        let webpki = WebPkiServerVerifier::builder_with_provider(roots.into(), cryptography()).build()?;
        Ok(Self { certificates, webpki })
    }
}

impl ServerCertVerifier for Authorities {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let is_listed = self.certificates.iter().any(|listed| listed == certificate);
        let intermediates = if is_listed { &[] } else { intermediates };
        match self.webpki.verify_server_cert(certificate, intermediates, name, ocsp, now) {
            // webpki checks the dates before it finds any of these faults, and the name after.
            Err(Error::InvalidCertificate(fault))
                if is_listed && (has_unknown_signer(&fault) || is_authority_as_server(&fault)) =>
            {
                verify_server_name(&certificate.try_into()?, name).map(|()| ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.webpki.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.webpki.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.webpki.supported_verify_schemes()
    }
}

/// A signature is bad where another authority has the same name.
pub fn has_unknown_signer(fault: &CertificateError) -> bool {
    matches!(fault, CertificateError::UnknownIssuer | CertificateError::BadSignature)
}

/// Whether the server's own certificate is marked `CA:TRUE`, as those of `openssl req -x509` are.
pub fn is_authority_as_server(fault: &CertificateError) -> bool {
    matches!(fault, CertificateError::Other(other) if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity))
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
