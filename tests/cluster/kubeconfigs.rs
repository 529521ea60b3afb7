//! Kubeconfigs and flags, each tried with kubectl too.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::login::Login;
use crate::proxy::{Fate, Proxy};
use crate::server::ApiServer;
use crate::space::Space;

#[test]
#[ignore = "needs an API server"]
fn the_first_file_to_say_a_thing_wins_and_an_empty_field_says_nothing() {
    let mut login = Login::new(ApiServer::shared());
    for field in ["certificate-authority-data", "proxy-url", "tls-server-name"] {
        login.cluster[field] = json!("");
    }
    for field in ["tokenFile", "username", "password", "client-certificate", "client-key-data", "as"] {
        login.user[field] = json!("");
    }
    login.user["exec"] = json!(null);
    let files = [
        login.write("empty", ""),
        login.write(
            "first",
            "apiVersion: v1\nkind: Config\ncurrent-context: \"\"\nclusters: null\nusers: []\n",
        ),
        login.path("kubeconfig"),
        login.write("last", "current-context: other\nusers: [{name: u, user: {token: wrong}}]"),
    ];
    login.variables = vec![("KUBECONFIG", files.map(|path| path.display().to_string()).join(":"))];
    login.both_connect_as(
        "guest",
        "--context=first --disable-compression=1 --context= --user= --token= --server= --kubeconfig=",
    );
}

#[test]
#[ignore = "needs an API server"]
fn wrapped_base64_and_utf16_are_read() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    let encoded = BASE64_STANDARD.encode(fs::read(api.file("certs/apiserver.crt")).unwrap());
    let lines: Vec<_> = encoded.as_bytes().chunks(76).map(String::from_utf8_lossy).collect();
    login.cluster["certificate-authority"].take();
    login.cluster["certificate-authority-data"] = json!(lines.join("\r\n") + "\n");
    login.both_connect_as("guest", "");

    let utf16: Vec<_> =
        format!("\u{feff}{}", login.kubeconfig()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    login.both_connect_as("guest", &format!("--kubeconfig {}", login.write("utf16", utf16).display()));
}

#[test]
#[ignore = "needs an API server"]
fn a_token_file_is_trimmed_and_wins_over_a_token() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    let guest = api.token("guest");
    login.write("token", format!("{guest}\n"));
    for user in [
        json!({"tokenFile": "token"}),
        json!({"tokenFile": "absent/../token"}),
        json!({"tokenFile": "token", "token": "stale"}),
        json!({"tokenFile": "absent", "token": guest}),
    ] {
        login.user = user;
        login.both_connect_as("guest", "");
    }
    login.user = json!({"tokenFile": login.write("stale", "stale")});
    login.both_say(r#"User "guest""#, "You must be logged in", &format!("--token {guest}"));

    login.user = json!({"auth-provider": {"name": "oidc", "config": {"id-token": guest}}});
    login.probe("").says(r#"User "guest""#);
}

#[test]
#[ignore = "needs an API server"]
fn flags_need_no_kubeconfig_and_override_one() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    let flags = format!("-s https://127.0.0.1:{} --token {}", api.port(), api.token("guest"));
    let authority = format!("--certificate-authority {}", api.file("certs/apiserver.crt").display());
    login.cluster["server"] = json!("https://127.0.0.1:0");
    login.cluster["tls-server-name"] = json!("elsewhere.test");
    login.user = json!({"token": "stale"});
    login.both_connect_as("guest", &flags);
    login.both_connect_as("guest", &format!("{flags} --insecure-skip-tls-verify=true"));

    login.variables = vec![("KUBECONFIG", "/nonexistent".into())];
    login.both_connect_as("guest", &format!("{flags} {authority} --tls-server-name kubernetes"));
    login.both_connect_as("guest", &format!("{flags} --insecure-skip-tls-verify"));
    let wrong_name = format!("{flags} {authority} --tls-server-name elsewhere.test");
    login.both_say("not valid for name", "not elsewhere.test", &wrong_name);
    login.variables.push(("SSL_CERT_FILE", api.file("client-ca.crt").display().to_string()));
    login.both_say(
        "unknown authority",
        "unknown authority",
        &format!("{flags} --insecure-skip-tls-verify=false"),
    );
    login.variables.push(("SSL_CERT_FILE", api.file("certs/apiserver.crt").display().to_string()));
    login.both_connect_as("guest", &flags);
}

#[test]
#[ignore = "needs an API server"]
fn impersonation_reaches_the_server() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    login.user = json!({"token": api.token("admin"), "as": "zoë", "as-groups": ["system:masters"]});
    login.run("get namespace/default").exits(0).says("Online");
    login.both_connect_as("zoë", "--as-group others");

    // This user may impersonate users, and nothing else about them.
    api.kubectl(&["create", "clusterrole", "actor", "--verb=impersonate", "--resource=users"]);
    api.kubectl(&["create", "clusterrolebinding", "actor", "--clusterrole=actor", "--user=actor"]);
    login.issue_certificate("actor", "ed25519");
    login.user = json!({"client-certificate": "actor.crt", "client-key": "actor.key"});
    login.both_connect_as("ann", "--as ann");
    login.both_say(r#""u-7" is forbidden"#, r#""u-7" is forbidden"#, "--as ann --as-uid u-7");
    login.user["as-user-extra"] = json!({"example.test/team": ["red"]});
    login.probe("--as ann").says("userextras/example.test/team");
}

#[test]
#[ignore = "needs an API server"]
fn a_server_with_no_scheme_is_plain_http_and_gets_no_credentials() {
    let space = Space::new("no-scheme");
    let proxy = Proxy::new(&space);
    proxy.set_rule(|head| {
        head.to_lowercase()
            .contains("authorization")
            .then_some(Fate::Answer("400 Bad Request", "credentials"))
    });
    let mut login = Login::new(space.api);
    login.cluster["server"] = json!(proxy.address());
    login.run("get namespace/default").exits(0).says("Online");
    login.start(space.api.kubectl_command().args(["get", "namespace/default"])).exits(0).says("Active");

    let basic = "authorization: Basic bWU6cEBzcw==";
    proxy.set_rule(move |head| head.contains(basic).then_some(Fate::Answer("400 Bad Request", "a login")));
    login.probe(&format!("-s http://me:p%40ss@{}", proxy.address())).says("a login");
}
