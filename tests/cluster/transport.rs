//! What goes over the wire: proxies, shared connections, pings and gzip.

use serde_json::json;

use crate::login::Login;
use crate::proxy::{Fate, Proxy};
use crate::run::eventually;
use crate::server::{ApiServer, isolated};
use crate::space::Space;
use crate::tunnel::Tunnel;

/// As `admin`, through a tunnel that sees each connection.
fn tunnelled(api: &ApiServer) -> (Login<'_>, Tunnel) {
    let (mut login, tunnel) = (Login::new(api), Tunnel::to(api.port()));
    login.user["token"] = json!(api.token("admin"));
    login.cluster["proxy-url"] = json!(tunnel.url());
    (login, tunnel)
}

#[test]
#[ignore = "needs an API server"]
fn a_proxy_url_is_used_with_its_login() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    // Only the proxy is asked for this name.
    login.cluster["server"] = json!("https://cluster.invalid");
    login.cluster["tls-server-name"] = json!("kubernetes");
    login.variables = vec![("NO_PROXY", "*".into())];
    for (scheme, parts) in [
        ("http", ["CONNECT cluster.invalid:443 ", "Proxy-Authorization: Basic bWU6cEBzcw=="]),
        ("socks5", ["SOCKS me:p@ss@", "cluster.invalid"]),
    ] {
        let tunnel = Tunnel::to(api.port());
        login.cluster["proxy-url"] = json!(format!("{scheme}://me:p%40ss@{}", tunnel.address));
        login.both_connect_as("guest", "");
        let requests = tunnel.requests();
        assert!(
            requests.iter().all(|request| parts.iter().all(|part| request.contains(part))),
            "{requests:?}"
        );
    }
    login.cluster["proxy-url"] = json!("http://me:hunter2@127.0.0.1:0");
    login.probe("").says("https://cluster.invalid through the proxy http://127.0.0.1:0: Connection refused");
}

#[test]
#[ignore = "needs an API server"]
fn the_environment_chooses_a_proxy_as_for_kubectl() {
    let api = ApiServer::shared();
    let mut login = Login::new(api);
    login.cluster["tls-server-name"] = json!("kubernetes");
    // Linux takes 0.0.0.0 to mean loopback, and the rules for proxies do not.
    let with_port = format!("other.test, 0.0.0.0:{}", api.port());
    for (host, variable, no_proxy, is_used) in [
        ("0.0.0.0", "HTTPS_PROXY", "", true),
        ("0.0.0.0", "https_proxy", "0.0.0.0:1,10.0.0.0/8", true),
        ("0.0.0.0", "HTTPS_PROXY", &with_port, false),
        ("0.0.0.0", "HTTPS_PROXY", "0.0.0.0/8", false),
        ("0.0.0.0", "HTTP_PROXY", "", false),
        ("127.0.0.1", "HTTPS_PROXY", "", false),
    ] {
        login.cluster["server"] = json!(format!("https://{host}:{}", api.port()));
        for probe in [Login::probe, Login::probe_with_kubectl] {
            let tunnel = Tunnel::to(api.port());
            login.variables = vec![(variable, tunnel.address.to_string()), ("NO_PROXY", no_proxy.into())];
            probe(&login, "").says(r#"User "guest""#);
            assert_eq!(!tunnel.requests().is_empty(), is_used, "{host} {variable} {no_proxy}");
        }
    }
}

#[test]
#[ignore = "needs an API server"]
fn plain_requests_go_to_a_proxy_with_their_full_url() {
    let space = Space::new("forwarded");
    let proxy = Proxy::new(&space);
    proxy.set_rule(|_| Some(Fate::Answer("403 Forbidden", "the proxy says no")));
    let mut login = Login::new(space.api);
    login.variables = vec![("HTTP_PROXY", proxy.address().to_string())];
    login.probe("-s 0.0.0.0:0/prefix").says("the proxy says no");
    assert!(!proxy.requests("GET http://0.0.0.0:0/prefix/api").is_empty());
}

#[test]
#[ignore = "needs an API server"]
fn large_answers_come_compressed_on_one_connection() {
    let space = Space::new("gzip");
    let metadata = json!({"namespace": space.name, "name": "large"});
    let large = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"a": "a".repeat(900_000)}});
    space.api.apply(&large.to_string());
    let (login, tunnel) = tunnelled(space.api);
    login.run("get -n gzip").exits(0).says("ConfigMap large");
    assert!(tunnel.take_downloaded() < 200_000);
    assert_eq!(tunnel.requests().len(), 1);
    login.run("get -n gzip --disable-compression").exits(0).says("ConfigMap large");
    assert!(tunnel.take_downloaded() > 900_000);
}

#[test]
#[ignore = "needs an API server"]
fn a_ping_finds_a_dead_connection() {
    let space = Space::new("pings");
    space.widgets(&["a"], "True");
    let (login, tunnel) = tunnelled(space.api);
    let run = login.run("get widgets -n pings --watch --request-timeout 0").says("Widget a Online");
    space.set_ready("a", "Unknown");
    let run = run.says("Widget a Progressing");
    tunnel.go_silent();
    space.set_ready("a", "False");
    let run = run.says("Widget a Offline");
    // A watch that outlasts its own time limit is given up in other words.
    let said = run.stderr();
    assert!(said.contains("lost the connection") && !said.contains("did not answer"), "{said}");
    assert_eq!(tunnel.requests().len(), 2);
}

#[test]
#[ignore = "needs an API server"]
fn more_kinds_are_watched_than_there_are_sockets_or_streams_on_one() {
    const KINDS: usize = 45;
    let api = ApiServer::start_with_flags("--http2-max-streams-per-connection=10");
    let apply_for_each_kind = |manifest: &str| {
        api.apply(&(0..KINDS).map(|number| manifest.replace('#', &number.to_string())).collect::<String>());
    };
    apply_for_each_kind(
        "---\n{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: k#s.many.test}, \
         spec: {group: many.test, scope: Cluster, names: {kind: K#, plural: k#s, categories: [many]}, \
         versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}\n",
    );
    assert!(eventually(|| api.kubectl(&["api-resources", "--api-group=many.test"]).lines().count() > KINDS));
    apply_for_each_kind("---\n{apiVersion: many.test/v1, kind: K#, metadata: {name: listed}}\n");

    let (login, tunnel) = tunnelled(&api);
    let script = r#"ulimit -n 24 && exec "$0" get many --watch -o state"#;
    let run = login.start(isolated("sh").args(["-c", script, env!("CARGO_BIN_EXE_statelight")]));
    assert!(eventually(|| run.rows().len() == KINDS), "{}", run.stderr());
    apply_for_each_kind("---\n{apiVersion: many.test/v1, kind: K#, metadata: {name: watched}}\n");
    assert!(eventually(|| run.rows().len() == 2 * KINDS), "{}", run.stderr());
    assert_eq!((tunnel.requests().len(), &*run.stderr()), (5, ""));
}

#[test]
#[ignore = "needs an API server"]
fn a_server_that_sheds_connections_costs_no_request() {
    let api = ApiServer::start_with_flags("--goaway-chance=0.02");
    let (login, tunnel) = tunnelled(&api);
    let mut runs = 0;
    assert!(eventually(|| {
        assert_eq!(login.run("get -A").exits(0).says("Namespace default").stderr(), "");
        runs += 1;
        tunnel.requests().len() >= runs + 5
    }));
}
