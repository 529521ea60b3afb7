//! The example manifests, against a real API server.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::api_server::ApiServer;
use crate::harness::{Process, eventually};
use crate::process::statelight;

const ACCOUNT: &str = "system:serviceaccount:statelight:statelight";

#[test]
#[ignore = "needs an API server"]
fn the_manifests_apply_and_their_rights_suffice_and_only_read() {
    let api = ApiServer::start();
    // The namespace warns of a Pod that its policy would refuse.
    for file in ["rights", "kubernetes", "pusher"].map(|name| format!("examples/deploy/{name}.yaml")) {
        api.kubectl(&["apply", "--validate=strict", "--warnings-as-errors", "-f", &file]);
    }
    let can = |verb, resource| {
        let mut command = api.kubectl_command();
        command
            .args(["auth", "can-i", verb, resource, "--all-namespaces", "--as", ACCOUNT])
            .output()
            .unwrap()
            .stdout
    };
    eventually(|| (can("watch", "deployments") == b"yes\n").then_some(()));
    for (verb, resource) in
        [("list", "secrets"), ("get", "secrets"), ("create", "pods"), ("patch", "deployments")]
    {
        assert_eq!(can(verb, resource), b"no\n", "{verb} {resource}");
    }

    // Each container's own arguments, with its volumes in a folder and its address on loopback.
    let fetch = |name: &str| -> Value {
        serde_json::from_str(&api.kubectl(&["get", "-n", "statelight", name, "-o", "json"])).unwrap()
    };
    let root = TempDir::new().unwrap();
    let rules = fetch("configmap/statelight-rules")["data"]["widgets.yaml"].take();
    for (path, text) in [
        ("server/etc/statelight/rules/widgets.yaml", rules.as_str().unwrap()),
        ("server/etc/statelight/token/token", "for-all"),
        ("server/etc/statelight/token/read-token", "to-read"),
        ("server/etc/statelight/push-tokens/east", "for-east"),
        ("pusher/etc/statelight/token/token", "for-east"),
    ] {
        fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
        fs::write(root.path().join(path), text).unwrap();
    }
    let command = |container: &Value, folder: &str, (address, local): (&str, &str)| {
        let (mut command, mounts) = (statelight(), container["volumeMounts"].as_array().unwrap());
        for argument in container["args"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()) {
            let is_mounted = |mount: &Value| argument.contains(mount["mountPath"].as_str().unwrap());
            assert!(!argument.contains("=/") || mounts.iter().any(is_mounted), "{argument}");
            let root = format!("={}/", root.path().join(folder).display());
            command.arg(argument.replace("=/", &root).replace(address, local));
        }
        command.arg("--kubeconfig").arg(api.kubeconfig()).args(["--as", ACCOUNT]);
        command
    };
    let [container, pusher] = ["deployment/statelight", "deployment/statelight-pusher"]
        .map(|name| fetch(name)["spec"]["template"]["spec"]["containers"][0].take());
    let server = Process::listening(&mut command(&container, "server", ("0.0.0.0:8080", "127.0.0.1:0")));
    let pusher =
        Process::spawn(&mut command(&pusher, "pusher", ("https://status.example.org", &server.url(""))));

    for probe in ["startupProbe", "livenessProbe", "readinessProbe"] {
        let url = server.url(container[probe]["httpGet"]["path"].as_str().unwrap());
        eventually(|| server.agent.get(&url).call().unwrap().status().is_success().then_some(()));
    }
    pusher.wait_for_log("sent a snapshot");
    let get = |target: &str| -> Value {
        let response = server.agent.get(server.url(target)).header("authorization", "Bearer to-read").call();
        serde_json::from_reader(response.unwrap().into_body().into_reader()).unwrap()
    };
    for (index, cluster) in ["east", "local"].into_iter().enumerate() {
        assert_eq!(get("/v1/status")["clusters"][index]["watch"]["problems"], json!([]));
        let deployments = get(&format!("/v1/resources?kind=Deployment&cluster={cluster}"));
        assert_eq!(deployments["items"][0]["name"], "statelight");
    }
}
