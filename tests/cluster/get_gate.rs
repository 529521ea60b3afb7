//! What `get` selects and orders, and when it refuses to vouch.

use crate::proxy::{Fate, Proxy};
use crate::run::{Run, statelight};
use crate::space::{Space, widget};

#[test]
#[ignore = "needs an API server"]
fn reading_no_kind_or_checking_no_resource_is_an_error() {
    let space = Space::new("nothing");
    for words in ["", "-A", "--tree", "--watch", "--watch -A", "all", "all --watch"] {
        assert_eq!(
            space.run(&format!("get {words} --context guest")).exits(2).says("forbidden").stdout(),
            ""
        );
    }
    let proxy = Proxy::new(&space);
    proxy.set_rule(|head| head.contains("limit=").then_some(Fate::Answer("503 Service Unavailable", "")));
    proxy.run("get widgets --watch").exits(2).says("no kind could be listed");
    for words in ["widgets", "widgets --tree", "-l a=b"] {
        space.run(&format!("get {words}")).exits(0);
        space.run(&format!("get {words} --fail-on Offline")).exits(2).says("no resource to check");
    }
    space.widgets(&["a"], "True");
    space.run("get widgets,jobs --fail-on Offline").exits(0);
    space.grant("list", "--verb=list --resource=widgets");
    space.run("get --watch --context guest").says("Widget a Online").goes_on();
}

#[test]
#[ignore = "needs an API server"]
fn computed_kinds_are_read_only_when_they_are_named() {
    let space = Space::new("computed");
    let proxy = Proxy::new(&space);
    for words in ["get -A -o summary", "get ns/computed --tree -o summary"] {
        proxy.run(words).says("Online");
    }
    proxy.run("get -A --watch").says("Namespace computed Online");
    assert_eq!(proxy.requests("/componentstatuses"), []);
    proxy.run("get componentstatuses").says("ComponentStatus etcd-0");
}

#[test]
#[ignore = "needs an API server"]
fn manifests_name_what_to_get() {
    let space = Space::new("files");
    space.widgets(&["a", "b", "c"], "True");
    space.set_ready("c", "False");
    space.set_owner("widget/c", "widget/a");
    space.write("app/a.yaml", &widget("a", "namespace: files, labels: {app: a}"));
    space.write("app/hook.yaml", &widget("hook", "annotations: {helm.sh/hook: test}"));
    space.write("app/kustomization.yaml", "resources: [a.yaml]");
    assert_eq!(space.run("get -f app -o json --fail-on Offline").exits(0).members(&["name"]), ["a"]);
    space.run("get -f app --watch").says("Widget a Online");
    space.run("get -f app/hook.yaml --fail-on Offline").exits(2).says("no resource to check");
    space.run("get -f app -l app=b --fail-on Offline").exits(2).says("no resource to check");
    space.write("more.yaml", &(widget("d", "") + &widget("e", "").replace("Widget", "Unheard")));
    space
        .run("get -f app -f more.yaml")
        .exits(2)
        .says("a Online")
        .says("d -n files: not found")
        .says("has no type");

    // What it owns is in its own namespace, which is not the context's.
    let path = space.write("a.yaml", &widget("a", "namespace: files"));
    let mut command = statelight("get --tree --fail-on Offline -o json -f");
    let run = Run::new(command.arg(path).env("KUBECONFIG", space.api.kubeconfig()));
    assert_eq!(run.exits(1).members(&["name"]), ["a", "c"]);
}

#[test]
#[ignore = "needs an API server"]
fn states_filter_and_order_the_rows_and_hide_nothing_from_fail_on() {
    let space = Space::new("sorted");
    space.kubectl("create configmap settings");
    space.widgets(&["a", "b", "c", "d"], "True");
    space.set_ready("b", "Unknown");
    space.set_ready("d", "False");
    space.set_owner("widget/d", "widget/c");
    for (words, names) in [
        ("--sort-by state", "d b settings a c"),
        ("--state offline,Warning", "b d"),
        ("--state Progressing,Offline --sort-by state", "d b"),
        ("--tree --sort-by state", "c d b settings a"),
        ("--tree --state Offline", "c d"),
    ] {
        let run = space.run(&format!("get cm,widgets -o json {words}")).exits(0);
        assert_eq!(run.members(&["name"]).join(" "), names, "{words}");
    }
    assert_eq!(
        space.run("get widgets --state Online -o summary --fail-on Offline").exits(1).rows(),
        ["Online 2"]
    );
    space.run("get widget/c --tree --state Online --fail-on Offline").exits(1);
    space.run("get widget/a --state Offline --fail-on Offline").exits(0).says("No resource is Offline.");
    for words in ["--state Ofline", "--sort-by name", "--sort-by state --watch", "--sort-by state -o summary"]
    {
        assert_eq!(space.run(&format!("get widgets {words}")).exits(2).stdout(), "");
    }

    let run = space.run("get widgets --watch --state Offline -o json").says("Offline");
    space.set_ready("b", "True");
    space.set_ready("d", "True");
    assert_eq!(run.says("Online").members(&["name", "state"]), ["d Offline", "d Online"]);
}

#[test]
#[ignore = "needs an API server"]
fn a_named_resource_that_leaves_an_overlapping_selector_is_not_deleted() {
    let space = Space::new("overlap");
    space.widgets(&["a"], "Unknown");
    let manifest = r#"{"apiVersion": "example.test/v1", "kind": "Widget", "metadata": {"name": "a", "labels": {"name": "a"}}}"#;
    space.write("a.json", manifest);
    let get = space.run("get -f a.json widgets -l name=a --watch").says("Widget a");
    let wait = space.run("wait -f a.json widgets -l name=a").says("widget.example.test/a");
    space.kubectl("label widget a name-");
    space.set_ready("a", "True");
    wait.exits(0);
    assert!(!get.says("Widget a Online").stdout().contains("Deleted"));
}
