//! Credential plugins: what they are told, how often they run, and what is said when they fail.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::connecting::fails_in_one_line;
use crate::login::{Login, P256};
use crate::run::{Run, eventually, statelight};
use crate::server::{ApiServer, isolated};
use crate::space::Space;

const V1: &str = "client.authentication.k8s.io/v1";
const V1BETA1: &str = "client.authentication.k8s.io/v1beta1";

/// Notes what it is told, and prints the file for this run, or else the one for the last.
const SCRIPT: &str = r#"#!/bin/sh
cd "$(dirname "$0")"
printf '%s\n' "$KUBERNETES_EXEC_INFO" | head -n 1 >>runs
if [ -t 0 ]; then touch had-terminal; fi
cat "answer-$(wc -l <runs)" 2>/dev/null || cat answer-last
"#;

/// A plugin beside the kubeconfig that gives each of these in turn, and then stays with the last.
fn install(login: &mut Login, version: &str, statuses: &[Value]) {
    fs::set_permissions(login.write("plugin", SCRIPT), PermissionsExt::from_mode(0o700)).unwrap();
    login.write("runs", "");
    for (index, status) in statuses.iter().enumerate() {
        let answer = json!({"apiVersion": version, "kind": "ExecCredential", "status": status}).to_string();
        login.write(&format!("answer-{}", index + 1), &answer);
        login.write("answer-last", &answer);
    }
    login.user =
        json!({"exec": {"apiVersion": version, "command": "./plugin", "interactiveMode": "IfAvailable"}});
}

/// What the plugin was told in each run.
fn runs(login: &Login) -> Vec<Value> {
    login.read("runs").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn in_seconds(seconds: i64) -> String {
    format!("{:.0}", Timestamp::now() + SignedDuration::from_secs(seconds))
}

fn certificate(login: &Login, name: &str) -> Value {
    login.issue_certificate(name, P256);
    let [certificate, key] = ["crt", "key"].map(|ending| login.read(&format!("{name}.{ending}")));
    json!({"clientCertificateData": certificate, "clientKeyData": key})
}

#[test]
#[ignore = "needs an API server"]
fn a_plugin_runs_once_and_is_told_what_kubectl_tells_it() {
    let api = ApiServer::shared();
    for (version, provides_cluster) in [(V1, true), (V1BETA1, false)] {
        let mut login = Login::new(api);
        install(
            &mut login,
            version,
            &[json!({"token": api.token("guest"), "expirationTimestamp": in_seconds(55)})],
        );
        login.user["exec"]["provideClusterInfo"] = json!(provides_cluster);
        login.cluster["tls-server-name"] = json!("kubernetes");
        login.cluster["extensions"] =
            json!([{"name": "client.authentication.k8s.io/exec", "extension": {"a": [1, null]}}]);
        login.probe("").says(r#"User "guest""#);
        assert_eq!(runs(&login).len(), 1);
        login.probe_with_kubectl("");
        let runs = runs(&login);
        assert_eq!(runs[0], runs[1]);
        assert_eq!(runs[0]["spec"]["interactive"], false);
    }
}

#[test]
#[ignore = "needs an API server"]
fn a_plugin_runs_again_after_a_401_but_not_for_each_request() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    let refused = json!({"token": "revoked"});
    for (second, text) in [
        (json!({"token": api.token("guest")}), r#"User "guest""#),
        (certificate(&login, "ann"), r#"User "ann""#),
        (json!({"token": "also revoked"}), "did not accept the credentials"),
        (json!({}), "it needs a token"),
    ] {
        install(&mut login, V1, &[refused.clone(), second]);
        login.probe("").says(text);
        assert_eq!(runs(&login).len(), 2);
    }
}

#[test]
#[ignore = "needs an API server"]
fn a_slow_login_is_not_blamed_on_the_server() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    install(&mut login, V1, &[json!({"token": "revoked"}), json!({"token": api.token("guest")})]);
    login.write("plugin", format!("{SCRIPT}[ $(wc -l <runs) = 1 ] || sleep 6"));
    login.probe("--request-timeout 5s").says(r#"User "guest""#);
}

#[test]
#[ignore = "needs an API server"]
fn a_plugin_is_found_in_our_path_and_may_never_expire() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    install(
        &mut login,
        V1,
        &[json!({"token": api.token("guest"), "expirationTimestamp": "9999-12-31T23:59:59Z"})],
    );
    login.user["exec"]["command"] = json!("plugin");
    login.user["exec"]["env"] = json!([{"name": "PATH", "value": "/usr/bin:/bin"}]);
    login.variables = vec![("PATH", login.path("").display().to_string())];
    login.both_connect_as("guest", "");
}

#[test]
#[ignore = "needs an API server"]
fn an_expired_certificate_is_replaced_on_a_new_connection() {
    let space = Space::new("renewal");
    space.widgets(&["a"], "Unknown");
    space.grant("readers", "--verb=list,watch --resource=widgets");
    space.kubectl("create rolebinding first --role=readers --user=first");
    let mut login = Login::new(space.api);
    let mut statuses = [certificate(&login, "first"), certificate(&login, "guest")];
    statuses[0]["expirationTimestamp"] = json!(in_seconds(5));
    install(&mut login, V1, &statuses);
    let wait = login.run("wait widget/a -n renewal").says("Progressing");
    assert!(eventually(|| runs(&login).len() == 2));
    space.kubectl("delete rolebinding first");
    space.set_ready("a", "True");
    wait.exits(0);
    assert_eq!(runs(&login).len(), 2);
}

#[test]
#[ignore = "needs an API server"]
fn a_plugin_gives_way_to_other_credentials() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    install(&mut login, V1, &[json!({"token": api.token("admin")})]);
    login.both_connect_as("guest", &format!("--token {}", api.token("guest")));
    assert_eq!(runs(&login).len(), 0);
}

#[test]
#[ignore = "needs an API server"]
fn a_plugin_is_interactive_only_with_a_terminal_that_is_free() {
    let api = ApiServer::shared();
    let manifest = r#"{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "default"}}"#;
    let (get, wait) = (r#""$PROGRAM" get ns/default"#, r#"echo "$MANIFEST" | "$PROGRAM" wait -f -"#);
    for (mode, line, expected) in [
        ("IfAvailable", get, true),
        ("Always", get, true),
        ("Never", get, false),
        ("IfAvailable", wait, false),
    ] {
        let mut login = Login::new(api);
        install(&mut login, V1, &[json!({"token": api.token("admin")})]);
        login.user["exec"]["interactiveMode"] = json!(mode);
        let mut in_terminal = isolated("script");
        in_terminal.args(["--quiet", "--return", "--command", line, "/dev/null"]);
        login
            .start(in_terminal.env("PROGRAM", env!("CARGO_BIN_EXE_statelight")).env("MANIFEST", manifest))
            .exits(0);
        assert_eq!(runs(&login)[0]["spec"]["interactive"], expected, "{mode} {line}");
        assert_eq!(login.path("had-terminal").exists(), expected, "{mode} {line}");
    }
}

#[test]
fn a_plugin_that_fails_is_named_and_its_secrets_are_not() {
    // None of these gets as far as a request.
    let run = |changes: Value| {
        let mut exec =
            json!({"apiVersion": V1, "command": "sh", "env": [{"name": "KEY", "value": "hunter2"}]});
        exec.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let kubeconfig = json!({"users": [{"name": "u", "user": {"exec": exec}}]});
        let words = "get --kubeconfig /dev/stdin --user u -s https://127.0.0.1:0 --insecure-skip-tls-verify";
        Run::with_input(&mut statelight(words), &kubeconfig.to_string())
    };
    let running = |script: &str| json!({"args": ["-c", script]});
    let printing = |version: &str, status: Value| {
        running(&format!("echo '{}'", json!({"apiVersion": version, "status": status})))
    };
    let cases = [
        (
            json!({"command": "absent-plugin", "installHint": "Install it\n  so.\u{1b}[2J\n"}),
            r"`absent-plugin` was not found: Install it so.\u{1b}[2J",
        ),
        (json!({"command": "/dev/null"}), "cannot run the credential plugin `/dev/null`"),
        (json!({"apiVersion": "v1alpha1"}), "`sh` needs the apiVersion"),
        (json!({"interactiveMode": "Always"}), "standard input is not a terminal"),
        (running("echo $KEY; exit 3"), "`sh` failed (exit status: 3)"),
        (running("echo $KEY"), "`sh`: it is not an ExecCredential"),
        (running("exec yes $KEY 2>/dev/null"), "`sh` printed 1 MiB or more"),
        (printing(V1BETA1, json!({"token": "hunter2"})), "its apiVersion is not the kubeconfig's"),
        (printing(V1, json!({"clientKeyData": "hunter2"})), "both a client certificate and its key"),
        (printing(V1, json!({"token": "a", "expirationTimestamp": "hunter2"})), "is not a time"),
    ];
    for (changes, text) in cases {
        assert!(!fails_in_one_line(run(changes), text).contains("hunter2"));
    }
    let said = run(running("echo log in first >&2; exit 1")).exits(2).stderr();
    assert_eq!(said, "log in first\nerror: the credential plugin `sh` failed (exit status: 1)\n");
}
