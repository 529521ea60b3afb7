//! Finding the cluster, and what is refused before one is needed.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use tempfile::TempDir;

use crate::proxy::kubeconfig_for;
use crate::run::{Run, statelight};
use crate::server::isolated;
use crate::space::Space;

#[track_caller]
pub fn fails_in_one_line(run: Run, text: &str) -> String {
    let run = run.exits(2).says(text);
    assert_eq!((run.stdout().len(), run.stderr().lines().count()), (0, 1), "{}", run.stderr());
    run.stderr()
}

fn with_kubeconfig(kubeconfig: &str, words: &str) -> Run {
    Run::with_input(statelight(words).args(["--kubeconfig", "/dev/stdin"]), kubeconfig)
}

#[test]
fn no_cluster_is_said_in_a_line() {
    // It takes connections and never answers.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", silent.local_addr().unwrap());
    for words in ["get", "get --watch", "wait deploy/web"] {
        fails_in_one_line(Run::new(&mut statelight(words)), "no cluster is configured");
        let run = with_kubeconfig(&kubeconfig_for(&server), &format!("{words} --request-timeout 100ms"));
        fails_in_one_line(run, "did not answer in time");
    }
    let run = with_kubeconfig(&kubeconfig_for(&server), "wait deploy/web --timeout 200ms");
    run.exits(1).says("the cluster has not answered yet");
}

#[test]
fn a_bad_kubeconfig_is_named_and_its_secrets_are_not() {
    let run = Run::new(&mut statelight("get --kubeconfig /nonexistent/config"));
    fails_in_one_line(run, "cannot use the kubeconfig /nonexistent/config");
    // None of these gets as far as a request.
    let good = kubeconfig_for("https://cluster.invalid").replace("'}", "', insecure-skip-tls-verify: true}");
    fails_in_one_line(with_kubeconfig(&good, "get --context other"), "no context `other`");
    let cases = [
        ("token: hunter2, ]", "", "it is not valid YAML at line 4"),
        ("token: [hunter2]", "", "`users[0].user.token` has the wrong type"),
        (r#"token: "hunter2\nX-Other: 1""#, "", "the token has a line break"),
        ("token: hunter2, password: hunter2", "", "both a token and a password"),
        ("tokenFile: /nonexistent/token", "", "cannot read the token file /nonexistent/token"),
        ("tokenFile: /dev/null", "", "the token is empty"),
        (
            "client-certificate-data: hunter2!, client-key-data: hunter2",
            "",
            "client-certificate-data is not base64",
        ),
        ("client-certificate-data: aGk=", "", "has no client-key"),
        ("auth-provider: {name: gcp, config: {access-token: hunter2}}", "", "`gcp` is not supported"),
        (r#"as: "a\nX-Other: 1""#, "", "cannot impersonate"),
        ("token: hunter2", "--as-uid 1", "give --as"),
        ("token: hunter2", "--user v", "no user `v`"),
        ("token: hunter2", "--cluster d", "no cluster `d`"),
        ("token: hunter2", "--server ftp://me:hunter2@cluster.invalid", "its scheme is not"),
        ("token: hunter2", "--certificate-authority /dev/null", "holds no certificate"),
        ("token: hunter2", "--certificate-authority /dev/null --insecure-skip-tls-verify", "give only one"),
    ];
    for (user, flags, text) in cases {
        let kubeconfig = format!("{good}users: [{{name: u, user: {{{user}}}}}]");
        let run = with_kubeconfig(&kubeconfig, &format!("get {flags}"));
        assert!(!fails_in_one_line(run, text).contains("hunter2"));
    }
    fails_in_one_line(with_kubeconfig(&good, "get"), "no user `u`");
    fails_in_one_line(
        with_kubeconfig(&good.replace("context: c\n", "context: ''\n"), "get"),
        "give --context",
    );
}

#[test]
fn bad_usage_is_refused() {
    let cases = [
        ("wait", "required"),
        ("wait deploy/web --for Onlin", "no state is called `Onlin`"),
        ("wait deploy/web --fail-on Ofline", "no state is called `Ofline`"),
        ("wait deploy/web --timeout soon", "expected a duration"),
        ("wait deploy --selector=", "a value is required"),
        ("wait deploy --namespace=", "a name is empty"),
        ("get -n ../secrets", "cannot be a name"),
        ("get --watch -o summary", "no summary"),
        ("wait -f /nonexistent.yaml", "/nonexistent.yaml"),
    ];
    for (words, text) in cases {
        Run::new(&mut statelight(words)).exits(2).says(text);
    }
}

#[test]
fn manifests_that_name_nothing_are_errors() {
    let good = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n---\n";
    let cases = [
        ("", "no resource to wait for"),
        ("# nothing\n---\n", "no resource to wait for"),
        (r#"{"kind": "List", "items": []}"#, "no resource to wait for"),
        (
            &format!("{good}apiVersion: v1\nkind: Pod\nmetadata: {{generateName: a}}"),
            "resource 2: it has no metadata.name",
        ),
        (&format!("{good}kind: [unclosed"), "<stdin>:"),
    ];
    for (input, text) in cases {
        fails_in_one_line(Run::with_input(&mut statelight("wait -f -"), input), text);
    }
}

#[test]
#[ignore = "needs an API server"]
fn kubeconfigs_are_found_and_merged_as_kubectl_does() {
    let space = Space::new("configs");
    space.widgets(&["a"], "True");
    let real = space.api.kubeconfig();
    let mine = "current-context: m\ncontexts: [{name: m, context: {cluster: test, user: admin, namespace: configs}}]";
    let list = format!("/nonexistent:{}:{}", space.write("mine", mine).display(), real.display());
    Run::new(statelight("get widgets").env("KUBECONFIG", list)).exits(0).says("configs Widget a Online");

    let text = fs::read_to_string(&real).unwrap();
    let home = space.write(".kube/config", &text);
    Run::new(statelight("get widgets -A -l name=a").env("HOME", home.ancestors().nth(2).unwrap()))
        .exits(0)
        .says("configs");

    fails_in_one_line(space.run("get widgets --as nobody"), r#"User "nobody" cannot list"#);
    let wrong = text.replace(r#"token: ""#, r#"token: "wrong"#);
    for words in ["get", "wait widget/a"] {
        fails_in_one_line(with_kubeconfig(&wrong, words), "did not accept the credentials");
    }
}

#[test]
#[ignore = "needs an API server"]
fn it_works_as_a_kubectl_plugin() {
    let space = Space::new("plugin");
    space.widgets(&["a"], "False");
    let folder = Path::new(env!("CARGO_BIN_EXE_kubectl-statelight")).parent().unwrap();
    let mut kubectl = space.api.kubectl_command();
    kubectl.env("PATH", folder).args(["statelight", "wait", "widget/a", "-n", "plugin"]);
    Run::new(&mut kubectl).exits(1).says("is Offline");
}

#[test]
fn the_plugin_finds_the_binary_through_a_link() {
    let folder = TempDir::new().unwrap();
    let link = folder.path().join("kubectl-statelight");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_kubectl-statelight"), &link).unwrap();
    Run::new(isolated(link).arg("--version")).exits(0).says(env!("CARGO_PKG_VERSION"));
}
