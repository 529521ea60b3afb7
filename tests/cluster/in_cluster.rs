//! A Pod's service account, mounted in a namespace that only the command sees.

use std::fs;
use std::process::Command;

use crate::run::{Run, eventually};
use crate::server::isolated;
use crate::space::Space;

const MOUNT: &str = r#"mount -t tmpfs tmpfs /var/run && mkdir -p /var/run/secrets/kubernetes.io &&
    ln -s "$ACCOUNT" /var/run/secrets/kubernetes.io/serviceaccount && exec "$@""#;

/// `statelight` in a Pod with the files that `space` has in its folder `account`.
fn in_pod(space: &Space, words: &str) -> Command {
    let authority = fs::read_to_string(space.api.file("certs/apiserver.crt")).unwrap();
    space.write("account/ca.crt", &authority);
    let namespace = space.write("account/namespace", space.name);
    let mut command = isolated("unshare");
    command
        .args(["--map-root-user", "--mount", "sh", "-c", MOUNT, "sh", env!("CARGO_BIN_EXE_statelight")])
        .args(words.split_whitespace())
        .env("ACCOUNT", namespace.parent().unwrap())
        .env("KUBERNETES_SERVICE_HOST", "127.0.0.1")
        .env("KUBERNETES_SERVICE_PORT", space.api.port().to_string());
    command
}

/// Makes a service account that may read Widgets, and mounts its token.
fn mount_account(space: &Space, name: &str) -> String {
    space.kubectl(&format!("create serviceaccount {name}"));
    space.kubectl(&format!("create role {name} --verb=list,watch --resource=widgets"));
    space.kubectl(&format!("create rolebinding {name} --role={name} --serviceaccount={}:{name}", space.name));
    let token = space.kubectl(&format!("create token {name}"));
    space.write("account/token", &token);
    token.trim().to_owned()
}

#[test]
#[ignore = "needs an API server"]
fn a_pod_uses_its_own_account_for_its_own_cluster() {
    let space = Space::new("pod");
    space.widgets(&["a"], "True");
    Run::new(&mut in_pod(&space, "get widgets")).exits(2).says("the Pod has no service account token");
    mount_account(&space, "reader");
    Run::new(&mut in_pod(&space, "get widgets")).exits(0).says("pod Widget a Online");
    Run::new(in_pod(&space, "get widgets").env("POD_NAMESPACE", "other"))
        .exits(2)
        .says(r#"namespace "other""#);
    let as_guest = format!("get csidrivers --token {}", space.api.token("guest"));
    Run::new(&mut in_pod(&space, &as_guest)).exits(2).says(r#"User "guest""#);
    Run::new(&mut in_pod(&space, "get widgets --user typo")).exits(2).says("no user `typo`");

    let named = format!("get widgets -s https://127.0.0.1:{} --insecure-skip-tls-verify", space.api.port());
    Run::new(&mut in_pod(&space, &named)).exits(2).says("401 Unauthorized");
    // A context that names no namespace takes the Pod's.
    Run::new(in_pod(&space, "get widgets").env("KUBECONFIG", space.api.kubeconfig()))
        .exits(0)
        .says("pod Widget a");
}

#[test]
#[ignore = "needs an API server"]
fn a_rotated_token_is_picked_up() {
    let space = Space::new("rotation");
    space.widgets(&["a"], "Unknown");
    let old = mount_account(&space, "old");
    let wait = Run::new(&mut in_pod(&space, "wait widget/a")).says("Progressing");
    mount_account(&space, "new");
    space.kubectl("delete serviceaccount old");
    let mut with_old_token = space.api.kubectl_command();
    with_old_token.args(["get", "--raw", "/api", "--token", &old]);
    assert!(eventually(|| !with_old_token.output().unwrap().status.success()));
    space.set_ready("a", "True");
    assert!(!wait.exits(0).stderr().contains("401"));
}
