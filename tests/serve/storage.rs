//! The data folder.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::api_server::isolated;
use crate::causes::{retried_job, with_packs};
use crate::harness::{Process, RULES, Server, eventually, failure_of, ndjson, versioned, widget};
use crate::history::changes;
use crate::process::statelight;
use crate::rules::{expiring, stricter_rules};

fn serve(data: &Path) -> Command {
    let mut command = statelight();
    command.args(["serve", "--listen", "127.0.0.1:0", "--allow-unauthenticated", "--data"]).arg(data);
    command
}

fn files(folder: &Path) -> impl Iterator<Item = walkdir::DirEntry> {
    walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file())
}

/// It does not compress.
fn padded(name: &str, size: usize) -> Value {
    let mut resource = widget("a", name, "True");
    resource["padding"] = String::from_iter(std::iter::repeat_with(fastrand::alphanumeric).take(size)).into();
    resource
}

#[test]
fn a_restart_gives_the_same_answers() {
    let mut server = with_packs(&[]);
    server.push(retried_job());
    server.post("/v1/resources?cluster=east", fs::read("examples/outage.yaml").unwrap());
    server.post(
        "/v1/resources?cluster=lists",
        r#"{"apiVersion": "v1", "kind": "PodList", "items": [{"metadata": {"name": "a"}}]}"#,
    );
    let answers = |server: &Server| {
        let mut causes = server.json("/v1/causes");
        for cause in causes["items"].as_array_mut().unwrap() {
            cause["affects"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        }
        // What a query finds to be superseded is written a moment later, or at once for this.
        server.json("/v1/history");
        [server.json("/v1/resources"), server.json("/v1/summary?by=cluster,kind"), causes]
    };
    let before = answers(&server);
    assert!(before[1]["states"]["Superseded"] == 1 && before[2]["total"] != 0, "{before:?}");
    server.restart(&["--builtin"]);
    assert_eq!(answers(&server), before);
    assert_eq!(server.metric("resources_added_total"), Some(0.0));
}

#[test]
fn what_is_restored_is_judged_by_the_rules_the_time_and_the_limits_of_the_new_run() {
    let mut server = Server::start(&[]);
    server.push([expiring("soon", 3), widget("a", "plain", "True"), padded("large", 2000)]);
    server.kill();
    fs::write(server.path("rules.yaml"), stricter_rules()).unwrap();
    server.restart(&["--max-resources", "1", "--max-size", "1000"]);
    eventually(|| (server.column("state", "") == ["Expired", "Warning", "Unknown"]).then_some(()));
    assert!(server.column("message", "name=large")[0].as_str().unwrap().contains("larger than the limit"));
    server.restart(&[]);
    assert_eq!(server.column("state", "name=large"), ["Warning"]);
}

#[test]
fn the_default_folder_is_private_and_one_server_has_it() {
    let home = TempDir::new().unwrap();
    let command = || {
        let mut command = statelight();
        command.env("HOME", home.path()).args(["serve", "--listen", "127.0.0.1:0"]);
        command
    };
    let _first = Process::listening(&mut command());
    let error = failure_of(&mut command());
    assert!(error.contains(".local/state/statelight/data: another server is using it"), "{error}");
    for entry in walkdir::WalkDir::new(home.path()).min_depth(1).into_iter().map(Result::unwrap) {
        assert_eq!(entry.metadata().unwrap().permissions().mode() & 0o077, 0, "{entry:?}");
    }
    assert!(files(home.path()).any(|file| file.file_name() == "statelight.db-wal"));
    Process::listening(command().arg("--in-memory")).wait_for_log("a restart loses it");
}

#[test]
fn in_memory_keeps_nothing_and_says_so() {
    let home = TempDir::new().unwrap();
    let mut command = statelight();
    command.env("HOME", home.path()).current_dir(home.path());
    let server = Process::listening(command.args([
        "serve",
        "--listen=127.0.0.1:0",
        "--in-memory",
        "--allow-unauthenticated",
    ]));
    assert_eq!(server.agent.post(server.url("/v1/resources")).send(r#"{"id": 1}"#).unwrap().status(), 200);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    assert_eq!(Server::start(&["--in-memory"]).json("/v1/status")["storage"], json!({"durable": false}));
}

#[test]
fn a_folder_that_cannot_be_used_is_refused_and_left_as_it_is() {
    let mut server = Server::start(&[]);
    server.push([widget("a", "b", "True")]);
    server.kill();
    let file = server.data().join("statelight.db");
    let changes = [
        ("UPDATE blocks SET entries = x'00'", "block 1 is damaged"),
        ("UPDATE clusters SET ledger = '7'", "the record of the cluster \"\" is damaged"),
        ("PRAGMA application_id = 7", "belongs to another program"),
        ("PRAGMA user_version = 2", "format 2, from a newer Statelight"),
    ];
    for (change, words) in changes {
        Connection::open(&file).unwrap().execute_batch(change).unwrap();
        let (before, error) = (fs::read(&file).unwrap(), failure_of(&mut serve(server.data())));
        assert!(error.contains(words) && error.contains(server.data().to_str().unwrap()), "{error}");
        assert!(fs::read(&file).unwrap() == before);
    }
    fs::write(&file, "not a database, but long enough to have the header of one ".repeat(9)).unwrap();
    assert!(failure_of(&mut serve(server.data())).contains("not a database"));
    assert!(failure_of(&mut serve(&file)).contains("cannot use the data folder"));
}

#[test]
fn a_secret_is_stored_without_its_data() {
    let mut server = with_packs(&[]);
    let applied = json!({"kubectl.kubernetes.io/last-applied-configuration": "hush", "note": "visible"});
    let secret = |name: &str| json!({"metadata": {"name": name, "annotations": applied}, "data": {"key": "hush"}, "stringData": {"key": "hush"}});
    let whole = |name| {
        let mut secret = secret(name);
        (secret["apiVersion"], secret["kind"]) = ("v1".into(), "Secret".into());
        secret
    };
    let spelt_otherwise =
        whole("escaped").to_string().replace("\"data\"", r#""data": {"a": "hush"}, "d\u0061ta""#);
    let list = json!({"apiVersion": "v1", "kind": "SecretList", "items": [secret("listed")]});
    let events = ["ADDED", "DELETED"].map(|name| json!({"type": name, "object": whole(name)}));
    server.post("/v1/resources", ndjson([whole("plain"), list].into_iter().chain(events)) + &spelt_otherwise);
    let (mut bare, mut partial) = (secret("bare"), json!({"kind": "PartialObjectMetadata"}));
    (bare["type"], partial["metadata"]) = ("Opaque".into(), secret("partial")["metadata"].take());
    server.post("/v1/resources?cluster=disguised", ndjson([bare.clone(), partial]));
    server.post("/v1/resources?cluster=broken", r#"{"kind": "Secret", "data": {"key": hush}}"#);
    server.post("/v1/resources?cluster=broken-yaml", "kind: Secret\ndata: {key: !!int hush}\n");
    server.restart(&["--builtin"]);
    assert_eq!(server.column("state", "cluster="), ["Online"; 4]);

    let database = Connection::open(server.data().join("statelight.db")).unwrap();
    let mut query = database.prepare("SELECT entries FROM blocks").unwrap();
    let blocks = query.query_map([], |row| row.get::<_, Vec<u8>>(0)).unwrap();
    let mut stored = Vec::from_iter(blocks.flat_map(|block| zstd::decode_all(&block.unwrap()[..]).unwrap()));
    stored.extend(files(server.data()).flat_map(|file| fs::read(file.path()).unwrap()));
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("visible") && !stored.contains("hush") && !stored.contains("last-applied"));

    for test in [".data.key: exists()", "'$..key': exists()", ".metadata.annotations.*: hush"] {
        let rules = format!("resourceStatus:\n  states:\n    Offline:\n      {test}\n    Online: {{}}\n");
        fs::write(server.path("secrets.yaml"), rules).unwrap();
        server.restart(&[]);
        assert_eq!(server.column("state", "name=plain"), ["Unknown"], "{test}");
        server.push([whole("plain")]);
        assert_eq!(server.column("state", "name=plain"), ["Offline"], "{test}");
    }

    let rules = "resourceStatus: {states: {Offline: {$message: 'it has {.data.key}'}}}";
    fs::write(server.path("secrets.yaml"), rules).unwrap();
    server.restart(&[]);
    server.push([whole("telling"), bare]);
    assert_eq!(server.column("message", "cluster=&name=bare"), ["it has hush"]);
    assert!(!server.get("/v1/history?limit=1000").text.contains("hush"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_pushes_loses_nothing_and_is_not_online() {
    let (data, rules) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(rules.path().join("rules.yaml"), RULES).unwrap();
    let mut limited = isolated("prlimit");
    let unlimited = serve(data.path());
    limited.arg("--fsize=1000000:unlimited").arg(unlimited.get_program()).args(unlimited.get_args());
    let start = |limited: &mut Command| Server::of(Process::listening(limited));
    let push_until_full = |server: &Server, first: usize| {
        let replies = (first..first + 200)
            .map(|n| server.post("/v1/resources", ndjson([padded(&n.to_string(), 50_000)])));
        let (count, reply) = replies.enumerate().find(|(_, reply)| reply.status != 200).unwrap();
        reply.assert_refusal(507, "cannot write to the data folder");
        first + count
    };
    let holds = |server: &Server, count: usize| {
        (0..count).all(|n| server.column("name", &format!("name={n}")).len() == 1)
    };

    let server = start(limited.arg("--rules").arg(rules.path()));
    let acknowledged = push_until_full(&server, 0);
    assert!(acknowledged > 3);
    assert_eq!((server.standing(""), server.metric("storage_ok")), (("Unknown".into(), true), Some(0.0)));
    assert!(server.json("/v1/status")["storage"]["error"].is_string());
    drop(server);

    let server = start(&mut limited);
    assert!(holds(&server, acknowledged));
    assert_eq!(server.standing(""), ("Unknown".into(), true));
    let acknowledged = push_until_full(&server, acknowledged);
    limit_file_size(&server, "unlimited");
    server.push([padded(&acknowledged.to_string(), 50_000)]);
    assert_eq!(server.metric("storage_ok"), Some(1.0));
    drop(server);
    assert!(holds(&start(&mut serve(data.path())), acknowledged + 1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_refusal_outlasts_a_restart_though_not_one_more_byte_could_be_written() {
    let mut server = Server::start(&[]);
    server.push([widget("a", "b", "True")]);
    limit_file_size(&server, "1:");
    server.post("/v1/resources", ndjson([widget("a", "b", "False")])).assert_refusal(507, "cannot write");
    server.restart(&[]);
    assert_eq!(server.standing(""), ("Unknown".into(), true));
    server.post("/v1/resources?replace=true", ndjson([widget("a", "b", "True")]));
    server.restart(&[]);
    assert_eq!(server.standing(""), ("Online".into(), false));
}

#[test]
fn a_push_is_not_acknowledged_into_a_file_that_was_removed() {
    let server = Server::start(&[]);
    fs::remove_dir_all(server.data()).unwrap();
    server.post("/v1/resources", ndjson([widget("a", "b", "True")])).assert_refusal(507, "has been removed");
}

#[test]
fn the_file_grows_with_what_is_held_and_not_with_what_was_pushed() {
    let mut server = Server::start(&[]);
    for round in 0..300 {
        // Each block keeps one small resource that never changes.
        server.push([padded("busy", 60_000), widget("a", &round.to_string(), "True")]);
    }
    let count = |what: &str| -> i64 {
        let database = Connection::open(server.data().join("statelight.db")).unwrap();
        database.query_row(&format!("SELECT {what} FROM blocks"), [], |row| row.get(0)).unwrap()
    };
    eventually(|| (count("count(*)") <= 32).then_some(()));
    let latest = count("max(id)");
    server.push((0..300).map(|round| widget("a", &round.to_string(), "True")));
    assert_eq!(count("max(id)"), latest, "what has not changed is not written");
    server.restart(&[]);
    assert_eq!(server.json("/v1/summary")["states"], json!({"Online": 301}));
}

/// Every later release must open this file, which is never made again.
#[test]
fn format_1_opens() {
    let data = TempDir::new().unwrap();
    let bytes = zstd::decode_all(&include_bytes!("format-1.db.zst")[..]).unwrap();
    fs::write(data.path().join("statelight.db"), bytes).unwrap();
    let server = Server::start(&[
        "--data",
        data.path().to_str().unwrap(),
        "--stale-after=never",
        "--retention=99999d",
    ]);
    server.post(
        "/v1/resources?cluster=east",
        ndjson([versioned("deleted", "True", 1), versioned("changed", "True", 1)]),
    );
    assert_eq!(server.column("name", "cluster=east"), ["changed", "secret", "kept"]);
    assert_eq!(server.column("state", "cluster=east"), ["Offline", "Unknown", "Online"]);
    let causes =
        ["east", "failed", "fed", "full", "gap"].map(|cluster| server.cluster(cluster)["cause"].to_string());
    let words = ["null", "not taken whole", "its pusher", "found no room", "a push was not taken"];
    assert!(causes.iter().zip(words).all(|(cause, words)| cause.contains(words)), "{causes:?}");
    let states =
        Vec::from_iter(changes(&server, "name=deleted").iter().map(|change| change["state"].clone()));
    assert_eq!(states, ["Online", "Deleted"]);
    assert!(server.column("since", "name=kept")[0].as_str().unwrap().starts_with("2026-12-31T"));
    assert_eq!(server.json("/v1/notifications")["items"][0]["name"], "changed");
}

#[cfg(target_os = "linux")]
fn limit_file_size(process: &Process, limit: &str) {
    let arguments = [&format!("--fsize={limit}"), "--pid", &process.id().to_string()];
    assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
}
