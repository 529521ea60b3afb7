//! `--tls-cert` and `--tls-key`, as curl sees them.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::api_server::isolated;
use crate::harness::{Server, eventually, read_reply};

/// Makes `NAME.crt` and `NAME.key`, as people do for a first try.
pub fn self_signed(folder: &Path, name: &str) {
    let words = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} \
        -addext subjectAltName=IP:127.0.0.1 -out {name}.crt -keyout {name}.key"
    );
    assert!(
        isolated("openssl")
            .args(words.split_whitespace())
            .current_dir(folder)
            .output()
            .unwrap()
            .status
            .success()
    );
}

#[test]
#[ignore = "needs openssl and curl"]
fn the_certificate_is_served_and_changes_only_as_a_pair() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let install = |name: &str, part: &str| {
        fs::copy(path(&format!("{name}.{part}")), path(&format!("tls.{part}"))).unwrap()
    };
    ["old", "new"].into_iter().for_each(|name| self_signed(folder.path(), name));
    for part in ["crt", "key"] {
        install("old", part);
    }
    let server = Server::start(&[
        "--tls-cert",
        &path("tls.crt"),
        "--tls-key",
        &path("tls.key"),
        "--client-timeout",
        "5s",
    ]);
    let is_trusted_by = |name: &str| {
        let url = format!("https://{}/v1/summary", server.address);
        let output =
            isolated("curl").args(["-sf", "--cacert", &path(&format!("{name}.crt")), &url]).output().unwrap();
        output.stdout.starts_with(br#"{"total":0"#)
    };
    let silent = server.connect("");
    assert_eq!(["old", "new"].map(is_trusted_by), [true, false]);
    read_reply(&server.connect("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"))
        .assert_refusal(400, "use https://");

    install("new", "crt");
    server.wait_for_log("keeping the old certificate: the TLS key does not belong");
    assert!(is_trusted_by("old"));
    install("new", "key");
    eventually(|| (["old", "new"].map(is_trusted_by) == [false, true]).then_some(()));
    assert_eq!(silent.peek(&mut [0]).unwrap(), 0, "a client that never shakes hands is dropped");
}
