//! The flags that `wait` takes from kubectl.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::run::{Run, statelight};
use crate::space::{Space, widget};

#[test]
fn bad_flags_are_refused_before_any_cluster_is_asked() {
    for (words, text) in [
        ("deploy/web --for=jsonpath={.status.phase}=Running", "jsonpath is not supported"),
        ("deploy/web --for=condition=", "is not like condition=Ready"),
        ("deploy/web --for=condition=Ready=", "is not like condition=Ready"),
        ("deploy/web --for=condition=Ready,Online", "either states, or create and conditions"),
        ("deploy/web --timeout -q", "expected a duration"),
        ("--all", "required"),
        ("-f - -l a=b=c", "`a=b=c` is not like"),
        ("-f - --field-selector a=b", "cannot go with --field-selector"),
        ("-k app", "neither is on the PATH"),
    ] {
        Run::new(statelight(&format!("wait {words}")).env("PATH", "/nonexistent")).exits(2).says(text);
    }
}

#[test]
#[ignore = "needs an API server"]
fn creation_can_be_awaited_with_no_limit() {
    let space = Space::new("created");
    let runs = ["widget/a --timeout -1s", "widgets --all --timeout=-1s"]
        .map(|words| space.run(&format!("wait --for=create {words}")).goes_on());
    space.widgets(&["a"], "False");
    runs.into_iter().for_each(|run| drop(run.exits(0).says("1 resource is created")));
    space.run("wait --for=create widget/a").exits(0);
    space.run("wait widgets --all").exits(1).says("is Offline");
}

#[test]
#[ignore = "needs an API server"]
fn conditions_pass_exactly_when_they_do_for_kubectl() {
    let space = Space::new("conditions");
    space.widgets(&["a"], "True");
    space.patch("widget/a", &json!({"spec": {"size": 2}}));
    let conditions = json!([
        {"type": "Failed", "status": "True", "observedGeneration": 2},
        {"type": "Ready", "status": "False", "observedGeneration": 2},
        {"type": "Synced", "status": "True"},
    ]);
    space.set_status("widget/a", &json!({"observedGeneration": 1, "conditions": conditions}));
    let cases = [
        ("Failed", 0),
        ("fAILED=tRUE", 0),
        ("Ready=false", 0),
        ("Ready", 1),
        ("Synced", 1),
        ("Other=False", 1),
    ];
    for (condition, status) in cases {
        let words = format!("wait widget/a --for=condition={condition} --timeout=0");
        space.run(&words).exits(status);
        Run::new(space.api.kubectl_command().args(words.split(' ')).args(["-n", space.name])).exits(status);
    }
    space.write("r.yaml", "resourceStatus: {states: {Offline: {Ready: False}}}");
    space.run("wait widget/a -r r.yaml --for=condition=Ready --fail-on Offline").exits(1).says("is Offline");
    let run = space.run("wait widget/a -r r.yaml --for=condition=Synced").says("generation 1").goes_on();
    space.set_status("widget/a", &json!({"observedGeneration": 2}));
    run.exits(0).says("1 resource is Synced=True");
}

#[test]
#[ignore = "needs an API server"]
fn a_selector_picks_the_manifests_that_kubectl_applies() {
    let space = Space::new("labels");
    let labels = [("a", "app: web, tier: '1'"), ("b", "app: db, tier: '3', x.test/k: ''"), ("c", "")];
    let manifests: String =
        labels.map(|(name, labels)| widget(name, &format!("labels: {{{labels}}}"))).concat();
    let path = space.write("app.yaml", &manifests);
    for selector in [
        "app=web",
        "app == db",
        "app!=web",
        "app",
        "!app",
        "app in (web, db),tier>1",
        "app notin (db)",
        "tier<2",
        "x.test/k=",
    ] {
        let apply = ["apply", "--dry-run=client", "-o", "name", "-f", path.to_str().unwrap(), "-l", selector];
        let applied = space.api.kubectl(&apply).replace("widget.example.test/", "");
        let run =
            Run::new(space.command("wait -f app.yaml --timeout 0 -o json").args(["-l", selector])).exits(1);
        assert_eq!(run.members(&["name"]), Vec::from_iter(applied.lines()), "{selector}");
    }
    space.widgets(&["a"], "True");
    space.run("wait -f app.yaml -l app=web").exits(0).says("1 resource is Online");
    space.run("wait -f app.yaml -l app=wbe").exits(1).says("no manifest matches the selector");
}

#[test]
#[ignore = "needs an API server"]
fn a_manifest_elsewhere_is_no_match_for_a_type() {
    let space = Space::new("elsewhere");
    space.widgets(&["a"], "True");
    let path = space.write("a.yaml", &widget("a", "namespace: elsewhere"));
    let mut command = statelight("wait widgets --timeout 0 -f");
    let run = Run::new(command.arg(path).env("KUBECONFIG", space.api.kubeconfig()));
    run.exits(1).says("no resource matches in the namespace default");
}

#[test]
#[ignore = "needs an API server"]
fn a_kustomization_is_built_by_kubectl_or_else_by_kustomize() {
    let space = Space::new("kustomized");
    space.write("-app/a.yaml", &widget("a", ""));
    space.write("-app/kustomization.yaml", "resources: [a.yaml]\nnamePrefix: prod-");
    let programs = std::env::var("K8S_BIN").unwrap();
    let run = |words: &str| Run::new(space.command(words).env("PATH", &programs));
    space.widgets(&["a"], "True");
    let waiting = run("wait --kustomize=-app").says("prod-a -n kustomized: not found");
    space.widgets(&["prod-a"], "True");
    waiting.exits(0);
    run("get -k ./-app").exits(0).says("Widget prod-a Online");
    run("wait -k .").exits(2).says("-k .: `kubectl kustomize` failed").says("unable to find");

    let script = format!("#!/bin/sh\n[ \"$*\" = 'build -- app' ] && echo '{}'", widget("a", ""));
    let script = space.write("bin/kustomize", &script);
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();
    Run::new(space.command("wait -k app").env("PATH", script.parent().unwrap())).exits(0);
}

#[test]
#[ignore = "needs an API server"]
fn paths_name_the_manifests_that_kubectl_applies() {
    let space = Space::new("paths");
    space.widgets(&["a", "b", "hidden"], "True");
    space.write("app/a.yaml", &widget("a", ""));
    space.write("app/b.json", &widget("b", ""));
    let off = space.write("app/off.yaml", "# switched off\n");
    space.write("app/.hidden.yaml", &widget("hidden", ""));
    for (paths, count) in [("app", 3), ("app/a.yaml,app/b.json", 2), ("app/[ab].*", 2), ("app/*.yaml", 2)] {
        let mut kubectl = space.api.kubectl_command();
        kubectl
            .current_dir(off.ancestors().nth(2).unwrap())
            .args(["get", "-n", "paths", "-o", "name", "-f", paths]);
        assert_eq!(Run::new(&mut kubectl).exits(0).rows().len(), count, "{paths}");
        space.run(&format!("wait -f {paths}")).exits(0).says(&format!("{count} resources are Online"));
    }
    space.write("app/.tool.yaml", "settings: []");
    space.run("wait -f app").exits(0).says("3 resources are Online");
    space.write("failed.yaml", "");
    for paths in ["app/off.yaml", "app,failed.yaml"] {
        space.run(&format!("wait -f {paths}")).exits(2).says("there is no resource to wait for");
    }
    space.run("wait -f app,nothing*").exits(2).says("nothing*");
    space.run("get -f app -l a=b --watch").exits(2).says("no manifest is left to watch");
}
