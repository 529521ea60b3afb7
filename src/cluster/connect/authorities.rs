//! Checks a server's certificate against the `certificate-authority`, as Go does.
//!
//! webpki lets any listed certificate sign, whatever that says of itself, and believes none as a server's own.

use std::time::Duration;

use anyhow::ensure;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use x509_parser::prelude::{X509Certificate, X509Version};

use super::kubeconfig::Pem;
use super::tls::cryptography;

#[derive(Debug)]
pub struct Authorities {
    listed: Vec<CertificateDer<'static>>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Authorities {
    pub fn read(pem: &Pem) -> anyhow::Result<Self> {
        let mut listed: Vec<_> = CertificateDer::pem_slice_iter(&pem.read()?).flatten().collect();
        listed.retain(|certificate| parse(certificate).is_ok());
        ensure!(!listed.is_empty(), "the certificate-authority holds no certificate in PEM form");
        Ok(Self { listed, algorithms: cryptography().signature_verification_algorithms })
    }

    /// Tries one authority at a time, since each has its own limit on the length of a chain.
    fn check_chain(
        &self,
        server: &ParsedCertificate<'_>,
        intermediates: &[CertificateDer<'_>],
        now: UnixTime,
    ) -> Result<(), Error> {
        let may_sign = |certificate: &&CertificateDer<'_>| longest_chain_under(certificate, now).is_some();
        let intermediates: Vec<_> = intermediates.iter().filter(may_sign).cloned().collect();
        let unknown = Error::from(CertificateError::UnknownIssuer);
        let mut fault = unknown.clone();
        for authority in &self.listed {
            let Some(longest) = longest_chain_under(authority, now) else { continue };
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates([authority.clone()]);
            let chain = &intermediates[..longest.min(intermediates.len())];
            match verify_server_cert_signed_by_trust_anchor(server, &roots, chain, now, self.algorithms.all) {
                Ok(()) => return Ok(()),
                Err(error) if error != unknown => fault = error,
                Err(_) => {}
            }
        }
        Err(fault)
    }
}

fn parse<'a>(certificate: &'a CertificateDer<'_>) -> Result<X509Certificate<'a>, CertificateError> {
    x509_parser::parse_x509_certificate(certificate)
        .map(|(_, parsed)| parsed)
        .or(Err(CertificateError::BadEncoding))
}

fn check_dates(certificate: &X509Certificate<'_>, now: UnixTime) -> Result<(), CertificateError> {
    let [first, last] = [certificate.validity.not_before, certificate.validity.not_after]
        .map(|time| UnixTime::since_unix_epoch(Duration::from_secs(time.timestamp().max(0).unsigned_abs())));
    match now {
        time if time < first => Err(CertificateError::NotValidYetContext { time, not_before: first }),
        time if time > last => Err(CertificateError::ExpiredContext { time, not_after: last }),
        _ => Ok(()),
    }
}

/// How many intermediates may stand between this certificate and a server's. `None` if it may sign nothing.
fn longest_chain_under(certificate: &CertificateDer<'_>, now: UnixTime) -> Option<usize> {
    let certificate = parse(certificate).ok()?;
    check_dates(&certificate, now).ok()?;
    certificate.key_usage().ok()?.is_none_or(|usage| usage.value.key_cert_sign()).then_some(())?;
    match certificate.basic_constraints().ok()? {
        Some(limits) => {
            limits.value.ca.then_some(limits.value.path_len_constraint.unwrap_or(u32::MAX) as usize)
        }
        None => (certificate.version != X509Version::V3).then_some(usize::MAX),
    }
}

/// A server's certificate that is listed itself needs no signer.
fn check_listed(certificate: &CertificateDer<'_>, now: UnixTime) -> Result<(), CertificateError> {
    let certificate = parse(certificate)?;
    check_dates(&certificate, now)?;
    let usage = certificate.extended_key_usage().or(Err(CertificateError::BadEncoding))?;
    let may_serve = usage.is_none_or(|usage| usage.value.server_auth || usage.value.any);
    may_serve.then_some(()).ok_or(CertificateError::InvalidPurpose)
}

impl ServerCertVerifier for Authorities {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let server = certificate.try_into()?;
        if self.listed.contains(certificate) {
            check_listed(certificate, now)?;
        } else {
            self.check_chain(&server, intermediates, now)?;
        }
        verify_server_name(&server, name).map(|()| ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
