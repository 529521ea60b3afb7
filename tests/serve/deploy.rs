//! The example manifests, against a real API server.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::api_server::ApiServer;
use crate::harness::{Process, eventually};

const ACCOUNT: &str = "system:serviceaccount:statelight:statelight";

#[test]
#[ignore = "needs an API server"]
fn the_manifests_apply_and_their_rights_suffice_and_only_read() {
    let api = ApiServer::start();
    // The namespace warns of a Pod that its policy would refuse.
    api.kubectl(&[
        "apply",
        "--validate=strict",
        "--warnings-as-errors",
        "-f",
        "examples/deploy/kubernetes.yaml",
    ]);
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

    // The container's own arguments, with its volumes in a folder and its address on loopback.
    let fetch = |name| -> Value {
        serde_json::from_str(&api.kubectl(&["get", "-n", "statelight", name, "-o", "json"])).unwrap()
    };
    let root = TempDir::new().unwrap();
    fs::create_dir(root.path().join("rules")).unwrap();
    fs::create_dir(root.path().join("token")).unwrap();
    fs::write(root.path().join("token/token"), "example").unwrap();
    for (name, text) in fetch("configmap/statelight-rules")["data"].as_object().unwrap() {
        fs::write(root.path().join("rules").join(name), text.as_str().unwrap()).unwrap();
    }
    let container = &fetch("deployment/statelight")["spec"]["template"]["spec"]["containers"][0];
    let given: Vec<String> = serde_json::from_value(container["args"].clone()).unwrap();
    assert_eq!(given[..2], ["serve", "--listen=0.0.0.0:8080"]);
    let moved = Vec::from_iter(
        given[2..].iter().map(|it| it.replace("/etc/statelight", root.path().to_str().unwrap())),
    );
    let kubeconfig = api.kubeconfig();
    let mut arguments = vec!["--kubeconfig", kubeconfig.to_str().unwrap(), "--as", ACCOUNT];
    arguments.extend(moved.iter().map(String::as_str));
    let server = Process::start(&arguments);

    for probe in ["livenessProbe", "readinessProbe"] {
        let url = server.url(container[probe]["httpGet"]["path"].as_str().unwrap());
        eventually(|| server.agent.get(&url).call().unwrap().status().is_success().then_some(()));
    }
    let get = |target| -> Value {
        let response = server.agent.get(server.url(target)).header("authorization", "Bearer example").call();
        serde_json::from_reader(response.unwrap().into_body().into_reader()).unwrap()
    };
    assert_eq!(get("/v1/status")["watch"]["problems"], json!([]));
    assert_eq!(get("/v1/resources?kind=Deployment")["items"][0]["name"], "statelight");
}
