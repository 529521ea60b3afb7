use serde_json::json;

use crate::harness::{Server, deleted, widget};

fn stocked() -> Server {
    let server = Server::start(&[]);
    let mut gadget = widget("", "gadget", "False");
    gadget["kind"] = "Gadget".into();
    gadget["status"]["conditions"][0]["message"] = "Über quota (50%)".into();
    let widgets =
        [("a", "up", "True"), ("b", "down", "False"), ("a", "moving", "Unknown"), ("c", "odd", "Maybe")];
    server.push(
        widgets.map(|(namespace, name, ready)| widget(namespace, name, ready)).into_iter().chain([gadget]),
    );
    server
}

#[test]
fn the_list_is_worst_first_and_filtered() {
    let server = stocked();
    let cases: [(&str, &[&str]); 16] = [
        ("", &["gadget", "down", "moving", "odd", "up"]),
        ("state=Progressing", &["moving"]),
        ("state=Warning", &[]),
        ("state=Online,Offline", &["gadget", "down", "up"]),
        ("state=online&state=Offline", &["gadget", "down", "up"]),
        ("light=warning,Unknown", &["moving", "odd"]),
        ("kind=gadget", &["gadget"]),
        ("namespace=b,c,", &["down", "odd"]),
        ("namespace=", &["gadget"]),
        ("namespace=a&light=Online", &["up"]),
        ("name=down", &["down"]),
        ("name=dow", &[]),
        ("q=OW", &["down"]),
        ("q=%C3%BCber+quota+(50%25", &["gadget"]),
        ("q=.*", &[]),
        ("q=widg&stale=false&group=example.org", &["down", "moving", "odd", "up"]),
    ];
    for (query, names) in cases {
        assert_eq!(server.column("name", query), names, "{query}");
    }
}

#[test]
fn a_summary_gives_each_group_its_worst_light() {
    let server = stocked();
    let lights = json!({"Offline": 2, "Warning": 1, "Unknown": 1, "Online": 1});
    let states = json!({"Offline": 2, "Progressing": 1, "Unknown": 1, "Online": 1});
    assert_eq!(
        server.json("/v1/summary"),
        json!({"total": 5, "states": states, "lights": lights, "light": "Offline"})
    );

    let groups = |query: &str, members: &[&str]| {
        let summary = server.json(&format!("/v1/summary?{query}"));
        let groups = summary["groups"].as_array().unwrap().iter();
        json!(Vec::from_iter(
            groups.map(|group| Vec::from_iter(members.iter().map(|&member| &group[member])))
        ))
    };
    let by_namespace =
        json!([["", "Offline", 1], ["b", "Offline", 1], ["a", "Warning", 2], ["c", "Unknown", 1]]);
    assert_eq!(groups("by=namespace", &["namespace", "light", "total"]), by_namespace);
    assert_eq!(groups("by=kind", &["kind", "total"]), json!([["Gadget", 1], ["Widget", 4]]));
    assert_eq!(
        groups("by=namespace,kind&kind=Widget&limit=1", &["namespace", "kind"]),
        json!([["b", "Widget"]])
    );
    assert_eq!(server.json("/v1/summary?light=Offline&namespace=b")["total"], 1);
}

#[test]
fn a_cursor_outlives_the_resource_that_it_points_at() {
    let server = Server::start(&[]);
    server.push(["b", "d", "f", "h"].map(|name| widget("n", name, "True")));
    let cursor = server.json("/v1/resources?limit=2")["next"].as_str().unwrap().to_owned();
    server.push([deleted(widget("n", "d", "True")), widget("n", "a", "False"), widget("n", "c", "True")]);
    assert_eq!(server.column("name", &format!("limit=2&cursor={cursor}")), ["f", "h"]);
    assert_eq!(server.json(&format!("/v1/resources?limit=2&cursor={cursor}")).get("next"), None);
}

#[test]
fn a_bad_parameter_is_named() {
    let server = Server::start(&[]);
    let cases = [
        ("resources?light=Green", "light must be Offline, Warning, Unknown or Online"),
        ("summary?state=Ofline", "no state or light is called `Ofline`"),
        ("resources?limit=0", "limit must be a number from 1 to 1000"),
        ("resources?limit=1001", "limit must be"),
        ("resources?cursor=abc", "cursor must be"),
        ("resources?stale=yes", "stale must be"),
        ("resources?name=a&name=b", "name may be given only once"),
        (&format!("resources?q={}", "k".repeat(257)), "q is longer than 256 bytes"),
        ("summary?by=name", "by must be"),
        ("summary?by=kind,kind", "once each"),
    ];
    for (target, words) in cases {
        server.get(&format!("/v1/{target}")).assert_refusal(400, words);
    }
    assert_eq!(server.get(&format!("/v1/resources?q={}", "k".repeat(256))).status, 200);
}
