//! `statelight wait`.

use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::run::{Run, eventually};
use crate::space::{Space, install, status};

fn manifest(kind: &str, name: &str) -> String {
    json!({"apiVersion": "example.test/v1", "kind": kind, "metadata": {"name": name}}).to_string()
}

#[test]
#[ignore = "needs an API server"]
fn all_must_be_online_at_once() {
    let space = Space::new("at-once");
    space.widgets(&["a"], "True");
    let run = space.run("wait widget a b").says("widget.example.test/b -n at-once: not found");
    space.set_ready("a", "Unknown");
    space.widgets(&["b"], "True");
    let run = run.says("b -n at-once: Online").goes_on();
    space.set_ready("a", "True");
    assert_eq!(run.exits(0).stdout(), "2 resources are Online\n");
}

#[test]
#[ignore = "needs an API server"]
fn failures_and_timeouts_name_what_held_it_up() {
    let space = Space::new("failing");
    space.widgets(&["a", "b"], "True");
    let run = space.run("wait widget/a widget/c").says("not found");
    space.set_status("widget/a", &status("False", "disk\u{7}full"));
    run.exits(1).says(r"error: widget.example.test/a -n failing is Offline: disk\u{7}full");

    let run = space.run("wait widget a b c --fail-on none --timeout 5s --quiet").exits(1);
    let expected = "error: timed out after 5s, waiting for Online\n  widget.example.test/c -n failing: not found\n  \
                    widget.example.test/a -n failing: Offline: disk\\u{7}full\n";
    assert_eq!(run.stderr(), expected);
    space.run("wait widget/a --for Offline").exits(0);
    space.run("wait widget/b --timeout 0").exits(0);
    space.run("wait widget/c --timeout 0").exits(1).says("not found");
    space.run("wait widgt/a").exits(2).says("did you mean `widget`?");
}

#[test]
#[ignore = "needs an API server"]
fn an_empty_selection_does_not_pass() {
    let space = Space::new("empty");
    space.widgets(&["other"], "True");
    space.run("wait widget/other jobs --timeout 0").exits(1).says("no resource matches");
    let run =
        space.run("wait widgets,jobs -l name=a").says("no resource matches in the namespace empty").goes_on();
    space.widgets(&["a"], "True");
    run.exits(0).says("1 resource is Online");
}

#[test]
#[ignore = "needs an API server"]
fn deletion_can_be_awaited_and_fails_only_a_named_resource() {
    let space = Space::new("deleting");
    space.widgets(&["a", "b"], "True");
    space.set_ready("a", "Unknown");
    let gone = space.run("wait widget/a --for Deleted").says("a -n deleting");
    let named = space.run("wait widget/a").says("a -n deleting");
    let selected = space.run("wait widgets").says("a -n deleting").goes_on();
    space.kubectl("delete widget/a");
    gone.exits(0).says("no resource is left");
    named.exits(1).says("is Deleted");
    selected.exits(0).says("1 resource is Online");
    space.run("wait widget/a --for=delete").exits(0);
    space.run("wait widgts.example.test/b --for Deleted").exits(2).says("has no type");
    space.run("wait widgets jbos --for Deleted").exits(2).says("has no type");
}

#[test]
#[ignore = "needs an API server"]
fn a_stale_status_neither_passes_nor_fails_whatever_the_rules() {
    let space = Space::new("stale");
    space.write("naive.yaml", "resourceStatus: {states: {Online: {Ready: True}, Offline: {Ready: False}}}");
    space.widgets(&["a", "b"], "True");
    space.set_ready("b", "False");
    space.patch("widget/a widget/b", &json!({"spec": {"size": 2}}));
    space.run("get widgets -r naive.yaml -o state").exits(0).says("Online").says("Offline");
    let runs = ["wait widget/a", "wait widget/a -r naive.yaml", "wait widgets", "wait widgets -r naive.yaml"];
    let runs = runs.map(|words| space.run(words)).map(|run| run.says("generation").goes_on());
    space.patch("widget/a widget/b --subresource=status", &json!({"status": {"observedGeneration": 2}}));
    runs.into_iter().zip([0, 0, 1, 1]).for_each(|(run, status)| drop(run.exits(status)));
}

#[test]
#[ignore = "needs an API server"]
fn manifests_come_from_files_folders_lists_and_standard_input() {
    let space = Space::new("manifests");
    let names: Vec<String> = (0..12).map(|number| format!("w{number}")).collect();
    space.widgets(&names.iter().map(String::as_str).collect::<Vec<_>>(), "True");
    space.widgets(&["unasked"], "False");
    let items: Vec<_> = names[2..].iter().map(|name| manifest("Widget", name)).collect();
    space.write("app/deep/list.json", &format!(r#"{{"kind": "List", "items": [{}]}}"#, items.join(",")));
    space.write("app/kustomization.yaml", "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization");
    space.write("app/ns.yaml", "---\napiVersion: v1\nkind: Namespace\nmetadata: {name: manifests}\n---\n");
    let mut command = space.command("wait widget/w0 -f app -f -");
    Run::with_input(&mut command, &manifest("Widget", "w1")).exits(0).says("13 resources are Online");

    space.write(
        "elsewhere.yaml",
        "apiVersion: v1\nkind: Service\nmetadata: {name: kubernetes, namespace: default}",
    );
    space.run("wait -f elsewhere.yaml").exits(2).says("is in the namespace `default`");
}

#[test]
#[ignore = "needs an API server"]
fn a_kind_that_is_not_installed_yet_is_waited_for() {
    let space = Space::new("later");
    space.write("drum.json", &manifest("Drum", "a"));
    space.run("wait -f drum.json --for Deleted").exits(0);
    let runs =
        ["wait -f drum.json", "wait drums.example.test/a"].map(|words| space.run(words).says("has no type"));
    install(space.api, "Drum");
    space.resources("Drum", &["a"], "True");
    runs.into_iter().for_each(|run| drop(run.exits(0)));
}

#[test]
#[ignore = "needs an API server"]
fn a_rollout_passes_and_a_failed_one_ends_the_wait() {
    let space = Space::new("rollout");
    space.kubectl("create deployment web --image=web:1");
    let run = space.run("wait deploy/web").says("0 of 1 replicas available");
    assert!(eventually(|| !space.kubectl("get pods -o name").is_empty()));
    let first_pod = space.kubectl("get pods -o name");
    let set_ready = |ready| {
        space.set_status(
            &first_pod,
            &json!({"phase": "Running", "conditions": [{"type": "Ready", "status": ready}]}),
        );
    };
    set_ready("True");
    run.exits(0);

    // The new Pod never starts, and the old one goes on serving.
    let template = json!({"spec": {"containers": [{"name": "web", "image": "web:2"}]}});
    space.patch("deploy/web", &json!({"spec": {"progressDeadlineSeconds": 2, "template": template}}));
    let patient = space.run("wait deploy/web");
    space
        .run("wait deploy/web --fail-on Warning,Offline")
        .exits(1)
        .says("is Warning: ProgressDeadlineExceeded");
    set_ready("False");
    patient.exits(1).says("is Offline: ProgressDeadlineExceeded");
}

#[test]
#[ignore = "needs an API server"]
fn rules_that_read_the_clock_are_judged_again_with_no_event() {
    let space = Space::new("clock");
    space.write(
        "r.yaml",
        "resourceStatus: {states: {Online: {.status.at: olderThan(1s)}}, default: Progressing}",
    );
    space.widgets(&["a"], "True");
    let runs = ["wait widget/a -r r.yaml", "get widget/a -w -r r.yaml"]
        .map(|words| space.run(words).says("Progressing"));
    let at = SystemTime::now() + Duration::from_secs(5);
    space.set_status("widget/a", &json!({"at": jiff::Timestamp::try_from(at).unwrap().to_string()}));
    let [wait, get] = runs;
    wait.exits(0);
    assert!(SystemTime::now() > at);
    get.says("Online");
}

#[test]
#[ignore = "needs an API server"]
fn a_user_who_may_not_watch_or_list_can_still_wait() {
    let space = Space::new("polling");
    space.widgets(&["a", "b"], "Unknown");
    space.run("wait widget/a --context guest").exits(2).says("forbidden");
    space.grant("get", "--verb=get --resource=widgets --resource-name=a");
    space.grant("list", "--verb=list --resource=widgets --resource-name=b");
    let run =
        space.run("wait widget a b --context guest").says("a -n polling").says("b -n polling").goes_on();
    space.widgets(&["a", "b"], "True");
    run.exits(0);
    space.run("wait widgets --context guest").exits(2).says("forbidden");
}
