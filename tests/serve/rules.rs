//! Rules that read the clock, and rules that change.

use std::fs;
use std::io::Write;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::harness::{RULES, Server, eventually, ndjson, widget};

pub fn stricter_rules() -> String {
    RULES.replace("Online:", "Warning:")
}

pub fn expiring(name: &str, seconds: i64) -> Value {
    let mut resource = widget("a", name, "True");
    resource["expires"] = (Timestamp::now() + SignedDuration::from_secs(seconds)).to_string().into();
    resource
}

#[test]
fn time_alone_changes_a_state_with_no_bytes_in_memory() {
    let server = Server::start(&[]);
    let events = server.events("?state=Expired");
    server.push([
        expiring("renewed", 3),
        widget("a", "renewed", "True"),
        expiring("soon", 3),
        expiring("distant", 3600),
    ]);
    let expired =
        events.map(|(_, event)| json!([event["name"], event["previousState"], event["light"]])).next();
    assert_eq!(expired, Some(json!(["soon", "Online", "Offline"])));
    assert_eq!(server.json("/v1/summary")["states"], json!({"Expired": 1, "Online": 2}));
    assert_eq!(server.metric("kept_bytes"), Some(0.0));
}

#[test]
fn a_fixed_time_does_not_pass() {
    let server = Server::start(&["--now", "2001-01-01T00:00:00Z"]);
    server.push([expiring("past", -3600)]);
    assert_eq!(server.column("state", ""), ["Online"]);
}

#[test]
fn a_broken_edit_keeps_the_old_rules_until_it_is_mended() {
    let server = Server::start(&[]);
    fs::write(server.path("rules.yaml"), RULES.replace("states", "stats")).unwrap();
    server.wait_for_log("keeping the old rules");
    assert!(server.json("/v1/status")["rules"]["error"].as_str().unwrap().contains("rules.yaml:3:3"));
    assert_eq!(server.metric("rules_ok"), Some(0.0));
    assert_eq!(server.metric(r#"rule_reloads_total{result="failed"}"#), Some(1.0));
    server.push([widget("a", "before", "True")]);

    fs::write(server.path("rules.yaml"), stricter_rules()).unwrap();
    server.wait_for_log("reloaded the rules");
    server.push([widget("a", "after", "True")]);
    assert_eq!(
        (server.metric("rules_ok"), server.json("/v1/status")["rules"].get("error")),
        (Some(1.0), None)
    );
    server.wait_for_standing("", "Warning", false);
    assert_eq!(server.json("/v1/summary")["states"], json!({"Warning": 2}));
    assert_eq!(server.column("outdated", ""), [json!(null), json!(null)]);
    assert_eq!(server.metric("outdated_resources"), Some(0.0));
}

#[test]
fn no_summary_is_online_by_earlier_rules() {
    for storage in [&[][..], &["--in-memory"]] {
        let server = Server::start(storage);
        server.push((0..20_000).map(|number| widget("a", &number.to_string(), "True")));
        fs::write(server.path("rules.yaml"), stricter_rules()).unwrap();
        eventually(|| (server.json("/v1/status")["rules"]["generation"] == 2).then_some(()));
        eventually(|| {
            let summary = server.json("/v1/summary");
            assert_ne!(summary["light"], "Online");
            (summary["states"] == json!({"Warning": 20_000}) && summary.get("incomplete").is_none())
                .then_some(())
        });
    }
}

#[test]
fn new_rules_judge_what_is_held_and_the_rest_of_an_open_push() {
    let server = Server::start(&[]);
    let [first, second] = [expiring("held", 3600), widget("a", "late", "True")].map(|it| ndjson([it]));
    let mut upload = server.begin_post("/v1/resources", first.len() + second.len());
    let mut events = server.events("").map(|(_, event)| json!([event["name"], event["state"]]));
    upload.write_all(first.as_bytes()).unwrap();
    assert_eq!(events.next(), Some(json!(["held", "Online"])));

    fs::write(server.path("rules.yaml"), stricter_rules()).unwrap();
    assert_eq!(events.next(), Some(json!(["held", "Warning"])));
    upload.write_all(second.as_bytes()).unwrap();
    assert_eq!(events.next(), Some(json!(["late", "Warning"])));
}

#[test]
fn files_that_come_and_go_in_a_folder_count() {
    let server = Server::start(&[]);
    let wait_for = |state: &str| {
        eventually(|| (server.post("/v1/evaluate", "{}").json()["state"] == state).then_some(()))
    };
    fs::write(server.path("first.yml"), "resourceStatus: {states: {Added: {}}}").unwrap();
    wait_for("Added");
    fs::remove_file(server.path("first.yml")).unwrap();
    wait_for("Unknown");
}

#[test]
#[cfg(unix)]
fn a_config_map_is_reloaded_when_its_link_is_swapped() {
    use std::os::unix::fs::symlink;

    let mount = tempfile::TempDir::new().unwrap();
    for (version, rules) in [("..old", RULES), ("..new", &stricter_rules())] {
        fs::create_dir(mount.path().join(version)).unwrap();
        fs::write(mount.path().join(version).join("rules.yaml"), rules).unwrap();
    }
    symlink("..old", mount.path().join("..data")).unwrap();
    symlink("..data/rules.yaml", mount.path().join("rules.yaml")).unwrap();
    let server = Server::with_rules_in(mount, &[]);
    let state = || server.post("/v1/evaluate", widget("a", "b", "True").to_string()).json()["state"].clone();
    assert_eq!(state(), "Online");

    symlink("someone@somewhere", server.path(".#rules.yaml")).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    assert_eq!(server.json("/v1/status")["rules"]["generation"], 1, "an editor's lock is no change");

    symlink("..new", server.path("..data_tmp")).unwrap();
    fs::rename(server.path("..data_tmp"), server.path("..data")).unwrap();
    fs::remove_dir_all(server.path("..old")).unwrap();
    server.wait_for_log("reloaded the rules");
    assert_eq!(state(), "Warning");
}
