//! Several clusters, watched or pushed, against real API servers.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::api_server::ApiServer;
use crate::harness::{Process, Server, eventually, failure_of, widget};
use crate::metrics::promtool;
use crate::process::statelight;
use crate::tls::self_signed;
use crate::tokens::{own_token, with_own_token};
use crate::watching::{install_widgets, wait_for, wait_until_ready, watching};

/// It feeds the cluster `east`.
fn pusher(api: &ApiServer, state: &TempDir, urls: &[String], arguments: &[&str]) -> Process {
    let mut command = statelight();
    command.env("XDG_STATE_HOME", state.path()).env("KUBECONFIG", api.kubeconfig());
    command.args(["push", "--cluster-name", "east", "--heartbeat", "1s", "--to", &urls.join(",")]);
    Process::spawn(command.args(arguments))
}

fn with_widgets(names: &[&str]) -> ApiServer {
    let api = ApiServer::start();
    install_widgets(&api);
    names.iter().for_each(|name| api.apply(&widget("default", name, "True").to_string()));
    api
}

fn wait_for_cause(server: &Server, words: &str) {
    eventually(|| server.cluster("east")["cause"].as_str()?.contains(words).then_some(()));
}

#[test]
fn a_pusher_that_cannot_start_says_why() {
    let cases: [(&[&str], &str); 5] = [
        (&["--to", "localhost:8080"], "not a URL that starts with http"),
        (&["--to", "http://user:word@localhost"], "takes no user"),
        (&["--to", "http://localhost", "pods/web"], "push takes types, not names"),
        (
            &["--to", "http://localhost", "--token-file", "no-such-file"],
            "cannot read the token file no-such-file",
        ),
        (&["--to", "http://localhost", "--token-file", "a", "--token-file", "b"], "one for each --to"),
    ];
    for (arguments, words) in cases {
        let (mut command, state) = (statelight(), TempDir::new().unwrap());
        command.env("XDG_STATE_HOME", state.path()).args(["push", "--cluster-name", "east"]);
        let error = failure_of(command.args(arguments));
        assert!(error.contains(words), "{arguments:?}: {error}");
    }
}

#[test]
#[ignore = "needs an API server"]
fn two_servers_agree_through_restarts_outages_and_a_dead_pusher() {
    let (api, state) = (with_widgets(&["a", "b", "c"]), TempDir::new().unwrap());
    api.kubectl(&["create", "secret", "generic", "hidden"]);
    let (mut durable, mut forgetful) = (Server::start(&[]), Server::start(&["--in-memory"]));
    let urls = [durable.url(""), forgetful.url("/")];
    let mut first = pusher(&api, &state, &urls, &[]);
    let agree_on = |servers: [&Server; 2], names: Value, light: &str| {
        for server in servers {
            wait_for(server, "name", "kind=Widget", names.clone());
            server.wait_for_standing("kind=Widget", light, false);
        }
        let items = |server: &Server| ["name", "state"].map(|member| server.column(member, "limit=1000"));
        eventually(|| (items(servers[0]) == items(servers[1])).then_some(()));
    };
    agree_on([&durable, &forgetful], json!(["a", "b", "c"]), "Online");
    assert_eq!(durable.json("/v1/summary?kind=Secret&kind=Event&kind=")["total"], 0);
    assert_eq!(durable.column("cluster", "kind=Namespace&name=default"), ["east"]);

    durable.kill();
    api.kubectl(&["delete", "widget", "a"]);
    api.apply(&widget("default", "c", "False").to_string());
    wait_for(&forgetful, "name", "kind=Widget", json!(["c", "b"]));
    durable.restart(&[]);
    forgetful.restart(&["--in-memory"]);
    agree_on([&durable, &forgetful], json!(["c", "b"]), "Offline");

    api.apply(&widget("default", "c", "True").to_string());
    agree_on([&durable, &forgetful], json!(["b", "c"]), "Online");
    api.pause();
    durable.wait_for_standing("kind=Widget", "Unknown", true);
    assert_eq!(durable.column("stale", "kind=Widget"), [true, true]);
    api.resume();
    agree_on([&durable, &forgetful], json!(["b", "c"]), "Online");

    first.kill();
    wait_for_cause(&durable, "its pusher has fallen silent");
    assert_eq!(durable.standing("kind=Widget"), ("Unknown".into(), true));
    api.kubectl(&["delete", "widget", "b"]);
    let mut second = pusher(&api, &state, &urls, &[]);
    agree_on([&durable, &forgetful], json!(["c"]), "Online");

    // As in a rolling update: the newer one takes over, and the older one's end changes nothing.
    let mut third = pusher(&api, &state, &urls, &["widgets,secrets"]);
    second.wait_for_log("another pusher feeds the cluster");
    second.terminate();
    assert!(second.exit_status().success());
    wait_for(&durable, "name", "", json!(["hidden", "c"]));
    third.terminate();
    assert!(third.exit_status().success());
    assert_eq!(durable.cluster("east")["cause"], "its pusher has stopped");
}

#[test]
#[ignore = "needs an API server"]
fn a_pusher_makes_up_for_what_a_small_server_missed() {
    let (api, state) = (with_widgets(&["a", "b", "c"]), TempDir::new().unwrap());
    let server = Server::start(&["--max-resources", "2", "--max-body", "1000"]);
    let pusher = pusher(&api, &state, &[server.url("")], &["widgets"]);
    pusher.wait_for_log("left out some resources");
    assert_eq!(server.standing(""), ("Unknown".into(), true));
    api.kubectl(&["delete", "widget", "a"]);
    server.wait_for_standing("", "Online", false);
    assert_eq!(server.column("name", ""), ["b", "c"]);
}

#[test]
#[ignore = "needs an API server and openssl"]
fn a_pusher_finds_the_users_token_and_checks_the_certificate() {
    let (api, state) = (with_widgets(&["a"]), TempDir::new().unwrap());
    let plain = with_own_token(&state);
    let _local = pusher(&api, &state, &[plain.url("")], &["widgets"]);
    let header = format!("Bearer {}", own_token(&state, &["--read"]));
    let total =
        || plain.request("GET", "/v1/summary", &[("authorization", &header)], "").json()["total"].clone();
    eventually(|| (total() == 1).then_some(()));

    let path = |name: &str| state.path().join(name).to_str().unwrap().to_owned();
    ["server", "other"].into_iter().for_each(|name| self_signed(state.path(), name));
    ["all", "east"].into_iter().for_each(|name| fs::write(path(name), name).unwrap());
    let (chain, key, bound) = (path("server.crt"), path("server.key"), format!("east={}", path("east")));
    let secure = Server::start(&[
        "--tls-cert",
        &chain,
        "--tls-key",
        &key,
        "--token-file",
        &path("all"),
        "--push-token-file",
        &bound,
    ]);
    let push = |arguments: &[&str]| pusher(&api, &state, &[format!("https://{}", secure.address)], arguments);
    push(&["widgets", "--tls-ca", &path("other.crt"), "--token-file", &path("east")])
        .wait_for_log("certificate");
    push(&["widgets", "--tls-ca", &chain]).wait_for_log("the bearer token is wrong");
    push(&["widgets", "--tls-ca", &chain, "--token-file", &path("east")]).wait_for_log("sent a snapshot");
}

#[test]
#[ignore = "needs an API server"]
fn a_forbidden_kind_is_missed_if_it_was_named_or_once_readable() {
    let (api, state) = (with_widgets(&["a"]), TempDir::new().unwrap());
    for resource in ["widgets", "configmaps"] {
        api.kubectl(&["create", "clusterrole", resource, "--verb=list,watch", "--resource", resource]);
        api.kubectl(&["create", "clusterrolebinding", resource, "--clusterrole", resource, "--user=guest"]);
    }
    api.kubectl(&["create", "configmap", "settings", "-n", "kube-public"]);
    let kubeconfig = api.kubeconfig();
    let as_guest =
        ["--kubeconfig", kubeconfig.to_str().unwrap(), "--context=guest", "--cluster-name=east", "--watch"];
    let (mut watcher, fed, fed_by_name) = (Server::start(&as_guest), Server::start(&[]), Server::start(&[]));
    let by_name = watching(&api, &["widgets,pods", "--context=guest"]);
    let _named = pusher(&api, &state, &[fed_by_name.url("")], &["widgets,pods", "--context=guest"]);
    let mut of_all = pusher(&api, &state, &[fed.url("")], &["--context=guest"]);
    for server in [&by_name, &fed_by_name] {
        server.wait_for_standing("kind=Widget", "Online", false);
        assert_eq!(server.standing(""), ("Unknown".into(), true));
    }
    for server in [&watcher, &fed] {
        server.wait_for_standing("kind=Widget,Pod,ConfigMap&namespace=default", "Online", false);
    }

    // The programs that start afterwards never see the kind, and the servers still know that they could.
    api.kubectl(&["delete", "clusterrolebinding", "configmaps"]);
    of_all.kill();
    let of_all = pusher(&api, &state, &[fed.url("")], &["--context=guest"]);
    watcher.restart(&as_guest);
    wait_until_ready(&watcher);
    of_all.wait_for_log("sent a snapshot");
    assert_eq!(
        fed.column("stale", "name=settings"),
        [true],
        "a snapshot says nothing of what its pusher cannot see"
    );
    assert!(watcher.cluster("east")["cause"].as_str().unwrap().starts_with("ConfigMap is forbidden"));
    for server in [&watcher, &fed] {
        assert_eq!(
            [server.standing("kind=Widget,Pod").1, server.standing("kind=ConfigMap").1],
            [false, true]
        );
        assert_eq!(
            server.request("DELETE", "/v1/gaps?cluster=east", &[], "").json(),
            json!({"incomplete": false})
        );
        assert_eq!(server.standing("kind=Widget,ConfigMap"), ("Online".into(), false));
    }

    // What another user could read says nothing of this one.
    watcher.restart(
        &as_guest.map(|argument| if argument == "--context=guest" { "--context=admin" } else { argument }),
    );
    watcher.wait_for_log("watching");
    watcher.restart(&as_guest);
    wait_until_ready(&watcher);
    assert_eq!(watcher.standing(""), ("Online".into(), false));
}

#[test]
#[ignore = "needs two API servers and promtool"]
fn several_contexts_are_watched_each_on_its_own() {
    let (east, west, folder) = (with_widgets(&["a"]), with_widgets(&["b"]), TempDir::new().unwrap());
    let entries =
        |entry: &dyn Fn(&str, &ApiServer) -> Value| json!([entry("east", &east), entry("west", &west)]);
    let kubeconfig = json!({
        "clusters": entries(&|name, api| {
            let server = format!("https://127.0.0.1:{}", api.port());
            json!({"name": name, "cluster": {"server": server, "insecure-skip-tls-verify": true}})
        }),
        "users": entries(&|name, api| json!({"name": name, "user": {"token": api.token("admin")}})),
        "contexts": entries(&|name, _| json!({"name": name, "context": {"cluster": name, "user": name}})),
    });
    let path = folder.path().join("kubeconfig");
    fs::write(&path, kubeconfig.to_string()).unwrap();
    west.pause();
    let server = Server::start(&[
        "--watch",
        "widgets",
        "--context",
        "east,west",
        "--kubeconfig",
        path.to_str().unwrap(),
    ]);
    wait_until_ready(&server);
    assert_eq!(
        [server.standing("cluster=east"), server.standing("")],
        [("Online".into(), false), ("Unknown".into(), true)]
    );
    assert_eq!(
        json!([server.cluster("west")["stale"], server.cluster("west")["lastSeen"]]),
        json!([true, null])
    );
    assert_eq!(
        ["east", "west"].map(|name| server.metric(&format!(r#"cluster_up{{cluster="{name}"}}"#))),
        [Some(1.0), Some(0.0)]
    );
    promtool(&["check", "metrics"], &server.get("/metrics").text);

    west.resume();
    wait_for(&server, "cluster", "", json!(["east", "west"]));
    server.wait_for_standing("", "Online", false);
    eventually(|| server.cluster("west")["lastSeen"].as_str().map(drop));
    server.wait_for_log("west: the cluster answers again");
}

#[test]
#[ignore = "needs an API server"]
fn a_resource_that_is_too_large_for_the_server_costs_only_itself() {
    let (api, state) = (with_widgets(&["b", "c"]), TempDir::new().unwrap());
    let mut large = widget("default", "a", "False");
    large["padding"] = "x".repeat(30_000).into();
    api.apply(&large.to_string());
    let server = Server::start(&["--max-body", "20KiB"]);
    let _pusher = pusher(&api, &state, &[server.url("")], &["widgets"]);
    wait_for(&server, "name", "", json!(["b", "c"]));
    assert_eq!(server.standing(""), ("Unknown".into(), true));
    api.kubectl(&["delete", "widget", "a"]);
    server.wait_for_standing("", "Online", false);
}

#[test]
#[ignore = "needs an API server"]
fn a_busy_server_is_waited_for_within_one_snapshot() {
    let (api, state) = (with_widgets(&["a"]), TempDir::new().unwrap());
    let server = Server::start(&["--max-requests", "1"]);
    let mut other = server.begin_post("/v1/resources?cluster=west", 1);
    let mut command = statelight();
    command.env("XDG_STATE_HOME", state.path()).env("KUBECONFIG", api.kubeconfig());
    let pusher =
        Process::spawn(command.args(["push", "widgets", "--cluster-name=east", "--to", &server.url("")]));
    eventually(|| (server.metric(r#"http_errors_total{code="503"}"#) >= Some(2.0)).then_some(()));
    other.write_all(b"\n").unwrap();
    pusher.wait_for_log("sent a snapshot");
    assert_eq!(server.standing(""), ("Online".into(), false));
    assert!(!pusher.log().contains("cannot feed"));
}
