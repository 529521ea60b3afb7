//! `statelight get`.

use serde_json::{Value, json};

use crate::proxy::Proxy;
use crate::run::{Run, eventually, statelight};
use crate::space::{Space, install, status};

/// `Kind/name` of each verdict.
#[track_caller]
fn names(space: &Space<'_>, words: &str) -> Vec<String> {
    let run = space.run(&format!("get {words} -o json")).exits(0);
    let verdicts = run.rows().into_iter().map(|line| serde_json::from_str::<Value>(&line).unwrap());
    verdicts.map(|verdict| format!("{}/{}", verdict["kind"], verdict["name"]).replace('"', "")).collect()
}

#[test]
#[ignore = "needs an API server"]
fn every_format_is_printed_and_messages_stay_text() {
    let space = Space::new("formats");
    space.widgets(&["a", "b"], "True");
    space.set_status("widget/b", &status("False", "disk\u{1b}[2J\nfull"));
    assert_eq!(
        space.run("get widgets --now 2026-01-15T10:05:30Z").exits(0).rows(),
        [
            "NAMESPACE KIND NAME STATE SINCE MESSAGE",
            "formats Widget a Online 5m30s",
            r"formats Widget b Offline 5m30s disk\u{1b}[2J\nfull"
        ]
    );
    assert_eq!(space.run("get widgets -o state --fail-on Offline").exits(1).rows(), ["Online", "Offline"]);
    assert_eq!(space.run("get widgets -o summary").exits(0).rows(), ["Online 1", "Offline 1"]);
    space.kubectl("create service clusterip web --tcp=80");
    let evaluated = Run::new(
        statelight("eval -o json")
            .arg(space.write("all.json", &space.kubectl("get services,widgets -o json"))),
    );
    assert_eq!(space.run("get services,widgets -o json").exits(0).stdout(), evaluated.exits(0).stdout());
}

#[test]
#[ignore = "needs an API server"]
fn types_and_names_are_spelt_as_for_kubectl() {
    let space = Space::new("spelling");
    space.widgets(&["a", "b"], "True");
    space.kubectl("create service clusterip a --tcp=80");
    for words in ["widgets", "widget", "Widget", "wid", "toys", "widgets.example.test", "wid.v1.example.test"]
    {
        assert_eq!(names(&space, words), ["Widget/a", "Widget/b"], "{words}");
    }
    for words in ["svc,wid a", "svc/a wid/a", "svc wid/a", "svc,toys/a"] {
        assert_eq!(names(&space, words), ["Service/a", "Widget/a"], "{words}");
    }
    for words in ["wid b", "wid/b wid/b", "wid -l name!=a", "wid --field-selector metadata.name=b"] {
        assert_eq!(names(&space, words), ["Widget/b"], "{words}");
    }
    assert_eq!(names(&space, "svc wid").len(), 3);
    assert_eq!(names(&space, "ns/spelling"), ["Namespace/spelling"]);
    // Role names may have characters that mean something in URLs and selectors.
    space.kubectl(r"create role a,b=c?d#e&f\g --verb=get --resource=pods");
    assert_eq!(names(&space, r"role/a,b=c?d#e&f\g").len(), 1);

    space
        .run("get wid/a wid/c")
        .exits(2)
        .says("Widget a Online")
        .says("widget.example.test/c -n spelling: not found");
    space.run("get jobs").exits(0).says("No resources found in the namespace spelling.");
    for (words, text) in [
        ("widgts", "did you mean `widgets`?"),
        ("wid/", "a name is empty"),
        ("wid/..", "cannot be a name"),
        ("wid,", "a type is missing"),
        ("wid/a -A", "cannot go with --all-namespaces"),
        ("wid/a -l x=y", "cannot go with a selector"),
        ("wid -l a=b=(", "400 Bad Request"),
        ("wid --watch -l a=b=(", "400 Bad Request"),
    ] {
        space.run(&format!("get {words}")).exits(2).says(text);
    }
}

#[test]
#[ignore = "needs an API server"]
fn it_only_reads_and_lists_no_secrets_unless_they_are_named() {
    let space = Space::new("discreet");
    space.widgets(&["a"], "True");
    space.kubectl("create secret generic key");
    space.set_owner("secret/key", "widget/a");
    let proxy = Proxy::new(&space);
    for words in ["get", "get all,toys", "get --tree", "get widget/a --tree", "wait toys"] {
        proxy.run(words).exits(0);
    }
    proxy.run("get --watch").says("Widget a Online");
    assert_eq!((proxy.requests("/secrets"), proxy.requests("/events")), (vec![], vec![]));

    proxy.run("wait secret/key").exits(0);
    assert!(proxy.requests("/secrets").iter().all(|(_, line)| line.contains("metadata.name%3Dkey")));
    proxy.run("get secrets").exits(0).says("Secret key Online");
    assert_eq!(proxy.requests("GET "), proxy.requests(""));
}

#[test]
#[ignore = "needs an API server"]
fn a_user_with_few_rights_sees_what_is_allowed_and_is_told_of_the_rest() {
    let space = Space::new("rights");
    space.widgets(&["a"], "True");
    space.kubectl("create configmap settings");
    space.run("get --context guest").exits(2).says("no kind could be listed");
    space.grant("list", "--verb=list --resource=widgets");
    space.grant("get", "--verb=get --resource=configmaps");
    let run =
        space.run("get --context guest").exits(0).says("Widget a Online").says("forbidden: configmaps, ");
    assert!(!run.stderr().contains("widgets"), "{}", run.stderr());
    space.run("get --context guest --fail-on Offline").exits(2).says("cannot vouch");
    space.run("get --context guest cm/settings").exits(0).says("ConfigMap settings Online");
    space.run("get --context guest cm/other").exits(2).says("not found");
    space.run("get --context guest widgets,pods").exits(2).says("Widget a Online").says("pods is forbidden");
}

#[test]
#[ignore = "needs an API server"]
fn the_tree_shows_a_crashing_pod_under_its_deployment() {
    let space = Space::new("tree");
    space.kubectl("create deployment web --image=web");
    space.kubectl("create configmap unrelated");
    assert!(eventually(|| !space.kubectl("get pods -o name").is_empty()));
    let waiting = json!({"waiting": {"reason": "CrashLoopBackOff", "message": "again"}});
    let container = json!({"name": "web", "image": "web", "imageID": "", "ready": false, "restartCount": 3, "state": waiting});
    space.set_status(
        &space.kubectl("get pods -o name"),
        &json!({"phase": "Running", "containerStatuses": [container]}),
    );

    let rows = space.run("get deploy/web --tree --fail-on Offline").exits(1).rows();
    let columns =
        |row: &String, wanted: [usize; 2]| wanted.map(|at| row.split([' ', '/']).nth(at).unwrap().to_owned());
    assert_eq!(rows.len(), 4, "{rows:?}");
    assert!(rows[1].starts_with("tree Deployment/web Progressing Offline"), "{rows:?}");
    assert_eq!(columns(&rows[2], [2, 5]), ["ReplicaSet", "Offline"]);
    assert_eq!(columns(&rows[3], [2, 4]), ["Pod", "Offline"]);
    assert!(rows[3].ends_with("CrashLoopBackOff: again"), "{rows:?}");

    let lines = space.run("get deploy,pods --tree -o json").exits(0).rows();
    let verdicts = lines.iter().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let places: Value = verdicts.map(|verdict| json!([verdict["depth"], verdict["worst"]])).collect();
    assert_eq!(places, json!([[0, "Offline"], [1, "Offline"], [2, "Offline"]]));
}

#[test]
#[ignore = "needs an API server"]
fn owners_in_a_cycle_are_shown() {
    let space = Space::new("cycle");
    space.widgets(&["a", "b"], "True");
    space.set_owner("widget/a", "widget/b");
    space.set_owner("widget/b", "widget/a");
    space.run("get widget/a --tree").exits(0).says("└─ Widget/b").says("└─ Widget/a (see above)");
    assert_eq!(names(&space, "widgets --tree"), ["Widget/a", "Widget/b"]);
}

#[test]
#[ignore = "needs an API server"]
fn a_watch_prints_each_change_of_verdict_once() {
    let space = Space::new("changes");
    space.widgets(&["a"], "True");
    let run = space.run("get widgets --watch -o state").says("Online");
    space.kubectl("label widget/a changes=nothing");
    space.set_ready("a", "False");
    space.kubectl("delete widget/a");
    assert_eq!(run.says("Deleted").rows(), ["Online", "Offline", "Deleted"]);
}

#[test]
#[ignore = "needs an API server"]
fn a_watch_follows_kinds_as_they_come_and_go() {
    let space = Space::new("kinds");
    space.widgets(&["a"], "True");
    let run = space.run("get --watch").says("Widget a Online");
    install(space.api, "Kite");
    space.resources("Kite", &["b"], "True");
    let run = run.says("Kite b Online");
    space.kubectl("delete crd kites.example.test");
    space.set_ready("a", "False");
    run.says("Kite b Deleted").says("Widget a Offline");
}
