//! Kept labels, and whose they are.

use serde_json::{Value, json};

use crate::causes::{node, with_packs};
use crate::harness::{Server, deleted, widget, widget_with};
use crate::history::changes;

/// A widget that `owner` owns, unless that is empty.
fn owned(name: &str, owner: &str, labels: Value) -> Value {
    let owners = Vec::from_iter(
        (!owner.is_empty()).then(|| json!({"apiVersion": "example.org/v1", "kind": "Widget", "name": owner})),
    );
    widget_with(name, "False", json!({"labels": labels, "ownerReferences": owners}))
}

fn namespace(labels: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a", "labels": labels}})
}

fn labels(server: &Server) -> Value {
    let items = server.json("/v1/resources?kind=Widget")["items"].take();
    items.as_array().unwrap().iter().map(|it| (it["name"].as_str().unwrap(), it["labels"].clone())).collect()
}

#[test]
fn a_label_is_a_resources_own_then_its_owners_then_its_namespaces_in_any_order_of_arrival() {
    let mut resources = [
        namespace(json!({"team": "platform", "tier": "low"})),
        owned("top", "", json!({"team": "shop", "other": "dropped"})),
        owned("middle", "top", json!({"tier": ""})),
        owned("leaf", "middle", json!({"tier": "high"})),
        owned("orphan", "absent", json!({})),
        owned("loop", "loop", json!({"team": "a=b\nc"})),
    ];
    let of = |team, tier| json!({"team": team, "tier": tier});
    let (arguments, mut random) = (["--label", "team,tier"], fastrand::Rng::with_seed(1));
    let mut server = Server::start(&arguments);
    for _ in 0..30 {
        server.request("DELETE", "/v1/resources?cluster=", &[], "");
        random.shuffle(&mut resources);
        server.push(resources.clone());
        let expected = json!({
            "leaf": of("shop", "high"), "loop": of("a=b c", "low"), "middle": of("shop", "low"),
            "orphan": of("platform", "low"), "top": of("shop", "low"),
        });
        assert_eq!(labels(&server), expected);
    }
    server.push([owned("top", "", json!({"team": "search"})), namespace(json!({}))]);
    for _ in ["at once", "after a restart"] {
        let found = labels(&server);
        assert_eq!(
            [&found["leaf"], &found["middle"], &found["orphan"]],
            [&of("search", "high"), &json!({"team": "search"}), &json!(null)]
        );
        server.restart(&arguments);
    }
    server.push([deleted(owned("top", "", json!({}))), deleted(owned("middle", "", json!({})))]);
    assert_eq!(
        changes(&server, "label=team=search&state=Deleted").len(),
        2,
        "what goes with its owner is still the team's"
    );
    server.restart(&["--label", "other"]);
    assert!(labels(&server).as_object().unwrap().values().all(Value::is_null));
}

#[test]
fn labels_filter_and_group() {
    let server = Server::start(&[]);
    let mut events = server.events("?label=team=search");
    let app = |team, name| json!({"team": team, "app.kubernetes.io/name": name});
    server.push([
        owned("a", "", app("shop", "cart")),
        owned("b", "", app("shop", "pay,ments")),
        owned("c", "", app("search", "cart")),
    ]);
    server.push([widget("a", "d", "True")]);
    assert_eq!(
        events.next().unwrap().1["labels"],
        json!({"app.kubernetes.io/name": "cart", "team": "search"})
    );
    for (query, names) in [
        ("label=team=shop", &["a", "b"][..]),
        ("label=team=shop&label=team=search", &["a", "b", "c"]),
        ("label=team=search,shop,app.kubernetes.io/name=cart", &["a", "c"]),
        ("label=app.kubernetes.io/name=pay,ments&exact=true", &["b"]),
        ("label=team=", &["d"]),
        ("label=team=none", &[]),
    ] {
        assert_eq!(server.column("name", query), names, "{query}");
        assert_eq!(server.json(&format!("/v1/summary?{query}"))["total"], names.len(), "{query}");
    }
    let groups = server.json("/v1/summary?by=label:team,kind")["groups"].take();
    let groups = Value::from_iter(
        groups.as_array().unwrap().iter().map(|it| json!([it["label:team"], it["total"], it["light"]])),
    );
    assert_eq!(groups, json!([["shop", 2, "Offline"], ["search", 1, "Offline"], ["", 1, "Online"]]));
    server.get("/v1/summary?by=label:tier").assert_refusal(400, "\"tier\" is not kept");
    server.get("/v1/resources?label=tier=high").assert_refusal(400, "\"tier\" is not kept");
    server.get("/v1/resources?label=team").assert_refusal(400, "KEY=VALUE");
}

#[test]
fn a_team_hears_of_the_node_under_it() {
    let server = with_packs(&[]);
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "a", "name": "p"}, "spec": {"nodeName": "n1"}, "status": {"phase": "Pending"}});
    server.push([node("Unknown"), pod, namespace(json!({"team": "shop"}))]);
    assert_eq!(
        ["shop", "search"].map(|team| server.json(&format!("/v1/causes?label=team={team}"))["total"].clone()),
        [1, 0]
    );
}

#[test]
fn a_name_with_a_comma_can_be_asked_for_alone() {
    let server = Server::start(&[]);
    for cluster in ["prod", "prod,eu"] {
        server.post(&format!("/v1/resources?cluster={cluster}"), widget("a", "b", "True").to_string());
    }
    assert_eq!(server.column("cluster", "cluster=prod,eu"), ["prod", "prod,eu"]);
    assert_eq!(server.column("cluster", "cluster=prod,eu&exact=true"), ["prod,eu"]);
}

#[test]
fn the_worst_resources_are_named_in_the_metrics() {
    let server = Server::start(&["--max-named", "1", "--label", "a.b,a-b"]);
    server.push([
        widget("a", "well", "True"),
        widget("a", "slow", "Unknown"),
        owned("z\"", "", json!({"a.b": "1", "a-b": "2"})),
    ]);
    let metrics = server.get("/metrics").text;
    let named =
        Vec::from_iter(metrics.lines().filter_map(|line| line.strip_prefix("statelight_unwell_resource{")));
    let place = r#"namespace="a",kind="Widget",group="example.org",cluster="""#;
    assert_eq!(
        named,
        [format!(r#"{place},name="z\"",state="Offline",light="Offline",label_a_b="1",label_a_b_="2"}} 1"#)]
    );
    assert_eq!(server.metric("unwell_unnamed"), Some(1.0));
}
