//! Certificates as people make them, each tried with kubectl too.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::login::{Login, P256, openssl};
use crate::server::ApiServer;
use crate::tunnel::Tunnel;

#[test]
#[ignore = "needs an API server"]
fn version_1_client_certificates_are_taken() {
    let mut login = Login::new(ApiServer::shared());
    for (name, key_type) in [("ann", "rsa:2048"), ("bob", P256)] {
        login.issue_certificate(name, key_type);
        // The forms of PKCS #1 and SEC 1, which kubeadm and k3s write.
        openssl(&login.path(""), &format!("pkey -in {name}.key -traditional -out {name}.old"));
        for key in ["key", "old"] {
            login.user =
                json!({"client-certificate": format!("{name}.crt"), "client-key": format!("{name}.{key}")});
            login.both_connect_as(name, "");
        }
    }
    let [certificate, key] = ["ann.crt", "ann.key"].map(|name| login.path(name).display().to_string());
    login.both_connect_as("ann", &format!("--client-certificate {certificate} --client-key {key}"));
    login.both_say("does not belong to", "does not match", &format!("--client-key {key}"));
}

#[test]
#[ignore = "needs an API server"]
fn the_file_of_authorities_is_read_for_each_connection() {
    let api = ApiServer::shared();
    let (mut login, tunnel) = (Login::new(api), Tunnel::to(api.port()));
    login.user["token"] = json!(api.token("admin"));
    login.cluster["proxy-url"] = json!(tunnel.url());
    login.cluster["certificate-authority"] = json!("ca.crt");
    let trust = |name: &str| login.write("ca.crt", fs::read(api.file(name)).unwrap());
    trust("certs/apiserver.crt");
    let run = login.run("get namespace/default --watch").says("Online");
    trust("client-ca.crt");
    tunnel.cut();
    let run = run.says("unknown authority");
    trust("certs/apiserver.crt");
    run.says("no longer stale");
}

/// The server chooses its certificate by the name that is asked for. It also stands for those without HTTP/2.
#[test]
#[ignore = "needs an API server"]
fn a_server_may_be_its_own_authority_if_its_name_and_dates_are_right() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str| folder.path().join(name).display().to_string();
    let make = |name: &str, more: &str| {
        let subject = "-subj /CN=own -addext subjectAltName=DNS:own.test,DNS:expired.test,DNS:pinned.test";
        let files = format!("-keyout {name}.key -out {name}.crt");
        openssl(folder.path(), &format!("req -x509 -newkey {P256} -nodes {subject} {files} {more}"));
    };
    make("own", "");
    make("lookalike", "");
    make("pinned", "-CA lookalike.crt -CAkey lookalike.key -addext basicConstraints=CA:FALSE");
    openssl(folder.path(), "x509 -in own.crt -signkey own.key -days 0 -out expired.crt");
    assert!(openssl(folder.path(), "x509 -in expired.crt -noout -text").contains("CA:TRUE"));
    let served = [
        ("own", "own", "own.test,other.test"),
        ("expired", "own", "expired.test"),
        ("pinned", "pinned", "pinned.test"),
    ]
    .map(|(certificate, key, names)| {
        format!("--tls-sni-cert-key={}.crt,{}.key:{names}", file(certificate), file(key))
    });
    let api = ApiServer::start_with_flags(&format!("--disable-http2-serving {}", served.join(" ")));

    let login = Login::new(&api);
    let trusting = |authority: &str, name: &str| {
        format!("--certificate-authority {}.crt --tls-server-name {name}", file(authority))
    };
    login.both_connect_as("guest", &trusting("own", "own.test"));
    login.both_connect_as("guest", &trusting("pinned", "pinned.test"));
    login.both_say("not valid for name", "not other.test", &trusting("own", "other.test"));
    login.both_say("certificate expired", "has expired", &trusting("expired", "expired.test"));
    login.both_say(
        "is not in the certificate-authority",
        "unknown authority",
        &trusting("lookalike", "own.test"),
    );
    login.both_say("unknown authority", "unknown authority", &trusting("own", "pinned.test"));

    let watch = login.run(&format!("get namespaces --watch --token {}", api.token("admin"))).says("default");
    api.kubectl(&["create", "namespace", "later"]);
    watch.says("Namespace later Online");
}

#[test]
#[ignore = "needs an API server"]
fn a_certificate_signs_and_serves_only_if_it_says_that_it_may() {
    const AUTHORITY: &str = "basicConstraints=CA:TRUE";
    let folder = TempDir::new().unwrap();
    let file = |name: &str| folder.path().join(name).display().to_string();
    let make = |name: &str, signer: &str, extensions: &str, more: &str| {
        fs::write(file("extensions"), format!("subjectAltName=DNS:{name}.test\n{extensions}")).unwrap();
        openssl(
            folder.path(),
            &format!("req -newkey {P256} -nodes -subj /CN={name} -keyout {name}.key -out csr"),
        );
        let signing = if signer == name {
            format!("-signkey {name}.key")
        } else {
            format!("-CA {signer}.crt -CAkey {signer}.key")
        };
        openssl(
            folder.path(),
            &format!("x509 -req -in csr -extfile extensions {signing} {more} -out {name}.crt"),
        );
    };
    make("root", "root", AUTHORITY, "");
    make("last", "root", "basicConstraints=CA:TRUE,pathlen:0", "");
    make("too-deep", "last", AUTHORITY, "");
    make("leaf", "root", "basicConstraints=CA:FALSE", "");
    make("no-signing", "root", &format!("{AUTHORITY}\nkeyUsage=digitalSignature"), "");
    make("expired", "expired", AUTHORITY, "-days -1");
    make("client", "client", &format!("{AUTHORITY}\nextendedKeyUsage=clientAuth"), "");
    make("sha1", "sha1", "", "-sha1");
    let mut flags = ["client", "sha1"]
        .map(|name| format!("--tls-sni-cert-key={0}.crt,{0}.key:{name}.test", file(name)))
        .to_vec();
    for signer in ["last", "too-deep", "leaf", "no-signing", "expired"] {
        let name = format!("by-{signer}");
        make(&name, signer, "", "");
        let chain = [&*name, signer, "root"].map(|name| fs::read(file(&format!("{name}.crt"))).unwrap());
        fs::write(file(&format!("{name}.crt")), chain.concat()).unwrap();
        flags.push(format!("--tls-sni-cert-key={0}.crt,{0}.key:{name}.test", file(&name)));
    }
    let api = ApiServer::start_with_flags(&flags.join(" "));

    let login = Login::new(&api);
    let trusting = |authority: &str, server: &str| {
        format!("--certificate-authority {}.crt --tls-server-name {server}.test", file(authority))
    };
    for (authority, server) in [("root", "by-last"), ("last", "by-last"), ("sha1", "sha1")] {
        login.both_connect_as("guest", &trusting(authority, server));
    }
    for (authority, server) in
        [("last", "by-too-deep"), ("leaf", "by-leaf"), ("root", "by-no-signing"), ("expired", "by-expired")]
    {
        login.both_say("has expired or may not sign", "x509: ", &trusting(authority, server));
    }
    login.both_say("not meant for a server", "incompatible key usage", &trusting("client", "client"));
}
