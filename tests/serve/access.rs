use std::fs;

use tempfile::{NamedTempFile, TempDir};

use crate::harness::{Server, widget};
use crate::process::statelight;

#[test]
fn on_loopback_the_host_must_be_this_machine() {
    let server = Server::start(&["--allow-host", "status.example.org"]);
    let with_host = |path, host| server.request("GET", path, &[("host", host)], "");
    for host in ["localhost", "LOCALHOST:1", "127.0.0.1:80", "[::1]:8080", "status.example.org:443"] {
        assert_eq!(with_host("/v1/summary", host).status, 200, "{host}");
    }
    for host in ["example.org", "localhost.example.org", "127.0.0.1.example.org:80", "192.0.2.1"] {
        for path in ["/v1/summary", "/", "/metrics"] {
            with_host(path, host).assert_refusal(403, "Host header");
        }
    }
}

#[test]
fn another_site_can_neither_push_nor_read() {
    let server = Server::start(&["--allow-host", "status.example.org"]);
    let push = |origin| {
        server.request("POST", "/v1/resources", &[("origin", origin)], widget("a", "b", "True").to_string())
    };
    for origin in ["https://example.org", "null", "http://127.0.0.1:1", "http://localhost"] {
        push(origin).assert_refusal(403, "another site");
    }
    let from_elsewhere = [("sec-fetch-site", "cross-site")];
    server.request("GET", "/v1/events", &from_elsewhere, "").assert_refusal(403, "another site");
    assert_eq!(server.json("/v1/summary")["total"], 0);

    let own = server.url("");
    assert_eq!((push(&own).status, push("https://status.example.org").status), (200, 200));
    let page = server.request("GET", "/", &from_elsewhere, "");
    assert_eq!(page.status, 200, "a link to the dashboard works");
    assert!(page.headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'"));
}

#[test]
fn the_token_guards_all_data_and_can_be_changed() {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, "\u{feff}first-token\r\n").unwrap();
    let server = Server::start(&["--token-file", file.path().to_str().unwrap()]);
    for path in ["/v1/resources", "/v1/summary", "/v1/status", "/v1/events", "/metrics"] {
        server.get(path).assert_refusal(401, "Authorization: Bearer");
    }
    for path in ["/v1/resources", "/v1/evaluate"] {
        assert_eq!(server.post(path, "{}").headers["www-authenticate"], "Bearer");
    }
    for path in ["/", "/assets/main.js", "/healthz", "/readyz"] {
        assert_eq!(server.get(path).status, 200, "{path}");
    }
    let status = |header| server.request("GET", "/v1/summary", &[("authorization", header)], "").status;
    let headers = [
        "Bearer first-token",
        "bearer first-token",
        "Bearer first",
        "Bearer first-tokens",
        "Basic first-token",
    ];
    assert_eq!(headers.map(status), [200, 200, 401, 401, 401]);

    fs::write(&file, "second-token").unwrap();
    server.wait_for_log("reloaded the token");
    assert_eq!(["Bearer first-token", "Bearer second-token"].map(status), [401, 200]);
    fs::write(&file, "Bearer third-token").unwrap();
    server.wait_for_log("keeping the old token");
    assert_eq!(status("Bearer second-token"), 200);
    assert!(!server.log().contains("-token"));
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let (blank, running) = (NamedTempFile::new().unwrap(), Server::start(&[]));
    fs::write(&blank, "\n").unwrap();
    let (blank, any_port) = (blank.path().to_str().unwrap(), "127.0.0.1:0");
    let cases: [(&[&str], &str); 11] = [
        (&[any_port, "--watch", "pods/web"], "--watch takes types, not names"),
        (&[any_port, "--tls-cert", blank, "--tls-key", blank], "the TLS certificate is not an X.509"),
        (&[any_port, "--watch", "--context", "a,a"], "`a,a` has an empty or a repeated name"),
        (&[any_port, "--watch", "--context", "a,b", "--cluster-name", "c"], "one name for each context"),
        (&[any_port, "--read-token-file", blank, "--allow-unauthenticated"], "cannot be used with"),
        (&[&running.address], "cannot listen on 127.0.0.1:"),
        (&[any_port, "--token-file", blank], "must hold one word"),
        (&[any_port, "--token-file", "no-such-file"], "cannot read the token file no-such-file"),
        (&[any_port, "--rules", blank], "there is no rule set"),
        (&[any_port, "--watch", "--kubeconfig", "no-such-file"], "no-such-file"),
        (&[any_port, "--namespace", "shop"], "--watch"),
    ];
    for (arguments, words) in cases {
        let (mut command, state) = (statelight(), TempDir::new().unwrap());
        command.env("XDG_STATE_HOME", state.path()).args(["serve", "--listen"]);
        let output = command.args(arguments).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(words), "{arguments:?}: {error}");
    }
}
