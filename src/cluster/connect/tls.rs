//! The TLS handshake, and our side's certificate.

use std::io;
use std::sync::Arc;

use anyhow::{Context, ensure};
use rustls::client::WantsClientCert;
use rustls::crypto::CryptoProvider;
use rustls::crypto::ring::sign;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{CertificateError, ClientConfig, ConfigBuilder};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tower::BoxError;

use super::kubeconfig::ClusterEntry;
use super::trust::Trust;

#[derive(Clone)]
pub struct ClientCertificate(Arc<CertifiedKey>);

impl ClientCertificate {
    pub fn new(chain: &[u8], key: &[u8]) -> anyhow::Result<Self> {
        Ok(Self(certified_key("client", chain, key)?.into()))
    }
}

/// From PEM. It takes X.509 v1, which `openssl x509 -req` makes and rustls's own constructors refuse. An error says
/// `whose` certificate it is.
pub fn certified_key(whose: &str, chain: &[u8], key: &[u8]) -> anyhow::Result<CertifiedKey> {
    let chain: Vec<_> = CertificateDer::pem_slice_iter(chain).flatten().collect();
    // This is the only parser of webpki's that reads every version.
    let leaf = chain.first().and_then(|leaf| webpki::anchor_from_trusted_cert(leaf).ok());
    let leaf =
        leaf.with_context(|| format!("the {whose} certificate is not an X.509 certificate in PEM form"))?;
    let key = PrivateKeyDer::from_pem_slice(key).ok();
    let key = key.with_context(|| format!("the {whose} key is not an unencrypted key in PEM form"))?;
    let key = sign::any_supported_type(&key).ok().with_context(|| {
        format!(
            "the {whose} key is not RSA of 2048 to 4096 bits, Ed25519, or P-256 or P-384 with its public part"
        )
    })?;
    // webpki leaves out the DER header that the key's own form begins with.
    let is_pair = key.public_key().is_none_or(|public| public.ends_with(&leaf.subject_public_key_info));
    ensure!(is_pair, "the {whose} key does not belong to the {whose} certificate");
    Ok(CertifiedKey::new(chain, key))
}

/// For a server other than an API server. It trusts the authorities in a file, or else the system's. Those are
/// not looked for unless it `is_needed`, since a small image may have none.
#[cfg(feature = "serve")]
pub fn client_config(authorities: Option<&std::path::Path>, is_needed: bool) -> anyhow::Result<ClientConfig> {
    if !is_needed {
        let builder =
            ClientConfig::builder_with_provider(cryptography()).with_safe_default_protocol_versions()?;
        return Ok(builder.with_root_certificates(rustls::RootCertStore::empty()).with_no_client_auth());
    }
    let certificate_authority = authorities.map(Into::into).unwrap_or_default();
    let trust = Trust::new(&ClusterEntry { certificate_authority, ..ClusterEntry::default() })?;
    Ok(trusting(&trust)?.with_no_client_auth())
}

fn trusting(trust: &Trust) -> Result<ConfigBuilder<ClientConfig, WantsClientCert>, rustls::Error> {
    let builder =
        ClientConfig::builder_with_provider(cryptography()).with_safe_default_protocol_versions()?;
    Ok(builder.dangerous().with_custom_certificate_verifier(trust.verifier()))
}

impl PartialEq for ClientCertificate {
    fn eq(&self, other: &Self) -> bool {
        self.0.cert == other.0.cert
    }
}

pub struct Tls {
    trust: Trust,
    /// What the certificate is checked for in place of the host.
    name: Option<ServerName<'static>>,
}

impl Tls {
    pub fn new(cluster: &ClusterEntry) -> anyhow::Result<Self> {
        let name = Some(&cluster.tls_server_name).filter(|name| !name.is_empty()).map(|name| {
            name.clone().try_into().with_context(|| format!("cannot use the tls-server-name `{name}`"))
        });
        Ok(Self { trust: Trust::new(cluster)?, name: name.transpose()? })
    }

    /// Each connection has a configuration of its own, so no session outlives the certificate that began it.
    pub async fn secure<S: AsyncRead + AsyncWrite + Unpin>(
        &self,
        stream: S,
        host: &str,
        protocols: &[&[u8]],
        certificate: Option<&ClientCertificate>,
    ) -> Result<TlsStream<S>, BoxError> {
        let builder = trusting(&self.trust)?;
        let mut config = match certificate {
            Some(ours) => builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(ours.0.clone()))),
            None => builder.with_no_client_auth(),
        };
        config.alpn_protocols = protocols.iter().map(|protocol| protocol.to_vec()).collect();
        let name = self.name.clone().map_or_else(|| host.to_owned().try_into(), Ok)?;
        TlsConnector::from(Arc::new(config)).connect(name, stream).await.map_err(explain)
    }
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but it is what kube is built with here")]
pub fn cryptography() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

/// Puts words to the faults that rustls gives only a code for.
fn explain(error: io::Error) -> BoxError {
    use CertificateError::*;
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(fault)) => match fault {
            // A signature is bad where another authority has the same name.
            UnknownIssuer | BadSignature => {
                "its certificate is signed by an unknown authority, or by one that has expired or may not sign".into()
            }
            Other(other) if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) => {
                "its certificate is an authority's own (CA:TRUE), and is not in the certificate-authority".into()
            }
            UnsupportedSignatureAlgorithmContext { .. } | UnsupportedSignatureAlgorithmForPublicKeyContext { .. } => {
                "its certificate is signed with an algorithm that is not supported".into()
            }
            InvalidPurpose => "its certificate is not meant for a server".into(),
            _ => error.into(),
        },
        Some(rustls::Error::InvalidMessage(_)) => "it does not speak TLS".into(),
        _ => error.into(),
    }
}
