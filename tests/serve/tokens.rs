//! The token that a server makes, and those with fewer rights.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::api_server::isolated;
use crate::harness::{Process, Server, eventually, widget};
use crate::process::statelight;

/// Whether the token may read, push to `east`, push to `west`, and delete `east`.
fn rights(server: &Server, token: &str) -> [u16; 4] {
    let (header, body) = (format!("Bearer {token}"), widget("a", "b", "True").to_string());
    let status = |(method, target): (&str, &str)| {
        let body = if method == "POST" && target.contains("resources") { &body } else { "" };
        server.request(method, target, &[("authorization", &header)], body).status
    };
    let groups: [&[_]; 4] = [
        &[
            ("GET", "/v1/resources"),
            ("GET", "/v1/status"),
            ("GET", "/v1/causes"),
            ("GET", "/metrics"),
            ("POST", "/v1/evaluate"),
        ],
        &[
            ("POST", "/v1/resources?cluster=east"),
            ("POST", "/v1/heartbeat?cluster=east"),
            ("DELETE", "/v1/gaps?cluster=east"),
        ],
        &[
            ("POST", "/v1/resources?cluster=west&replace=true"),
            ("POST", "/v1/resources"),
            ("POST", "/v1/resources?cluster=east,west"),
        ],
        &[("DELETE", "/v1/resources?cluster=east")],
    ];
    groups.map(|requests| {
        let statuses = Vec::from_iter(requests.iter().copied().map(status));
        assert!(statuses.iter().all(|&status| status == statuses[0]), "{requests:?} {statuses:?}");
        statuses[0]
    })
}

pub fn own_token(state: &TempDir, arguments: &[&str]) -> String {
    let output =
        statelight().env("XDG_STATE_HOME", state.path()).arg("token").args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

pub fn with_own_token(state: &TempDir) -> Server {
    let mut command = statelight();
    Server::of(Process::listening(
        command.env("XDG_STATE_HOME", state.path()).args(["serve", "--listen=127.0.0.1:0"]),
    ))
}

#[test]
fn with_no_token_file_the_server_makes_tokens_and_keeps_them_out_of_its_log() {
    let state = TempDir::new().unwrap();
    let server = with_own_token(&state);
    server.get("/v1/summary").assert_refusal(401, "Authorization");
    let (all, read) = (own_token(&state, &[]), own_token(&state, &["--read"]));
    assert_eq!([rights(&server, &all), rights(&server, &read)], [[200; 4], [200, 403, 403, 403]]);
    assert!(
        all.len() > 40 && !server.log().contains(&all) && !server.log().contains(&read),
        "{}",
        server.log()
    );
    assert_ne!(all, own_token(&TempDir::new().unwrap(), &[]));
    drop(server);
    assert_eq!(rights(&with_own_token(&state), &all), [200; 4]);
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_gets_a_link_that_only_reads() {
    let state = TempDir::new().unwrap();
    let screen = state.path().join("screen");
    let mut script: Command = isolated("script");
    script
        .env("XDG_STATE_HOME", state.path())
        .env("PROGRAM", statelight().get_program())
        .stdout(Stdio::null());
    let _terminal = Process::spawn(
        script.args(["-qfc", r#"echo $$; exec "$PROGRAM" serve --listen 127.0.0.1:0"#]).arg(&screen),
    );
    let text = eventually(|| fs::read_to_string(&screen).ok().filter(|text| text.contains("listening on")));
    // It ignores the loss of its terminal.
    let id = text.lines().map(str::trim).find(|line| line.parse::<u32>().is_ok()).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill {id}")]).status().unwrap().success());
    let address = text.split_once("listening on ").unwrap().1.trim();
    assert!(text.contains(&format!("open {address}/#token={}", own_token(&state, &["--read"]))), "{text}");
    assert!(!text.contains(&own_token(&state, &[])));
}

#[test]
fn each_token_has_only_its_own_rights() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::create_dir_all(path("clusters/..data")).unwrap();
    for name in ["all", "read", "east", "clusters/north"] {
        fs::write(path(name), name).unwrap();
    }
    let server = Server::start(&[
        &format!("--token-file={}", path("all")),
        &format!("--read-token-file={}", path("read")),
        &format!("--push-token-file=east={}", path("east")),
        &format!("--push-token-folder={}", path("clusters")),
    ]);
    let expected = [[200; 4], [200, 403, 403, 403], [403, 200, 403, 200], [403; 4], [401; 4]];
    assert_eq!(
        ["all", "read", "east", "clusters/north", "other"].map(|token| rights(&server, token)),
        expected
    );
    let summary = server.request("GET", "/v1/summary", &[("authorization", "Bearer read")], "").json();
    assert_eq!(summary["light"], "Online", "who may not push cannot make a cluster incomplete");

    fs::rename(path("clusters/north"), path("clusters/east")).unwrap();
    server.wait_for_log("reloaded the tokens");
    eventually(|| (rights(&server, "clusters/north") == [403, 200, 403, 200]).then_some(()));
    fs::remove_file(path("clusters/east")).unwrap();
    eventually(|| {
        server
            .request("GET", "/metrics", &[("authorization", "Bearer clusters/north")], "")
            .status
            .eq(&401)
            .then_some(())
    });
}
