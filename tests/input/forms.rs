//! Sound input, in every form.

use serde_json::{Value, json};
use statelight::Format;

use crate::support::*;

#[test]
fn values_one_after_another() {
    let [a, b] = ["a", "b"].map(resource);
    for input in [
        format!("{a}\n{b}\n"),
        format!("{a}\r\n\r\n  {b}"),
        format!("{a}\r{b}\r"),
        format!("{a}{b}"),
        format!("\n\n{a:#}\n{b:#}\n"),
        format!("{a:#} {b:#}"),
        format!("{a}\n{b:#}"),
        format!("{a:#}\n{b:#}").replace("  ", ""),
        format!("{a:#}\n{b:#}").replace("  ", "\t").replace('\n', "\r\n"),
        format!("\u{feff}{a}\n\u{feff}{b}\n"),
        format!("[{a},{b}]"),
        format!("[\n{a},\n{b}\n]\n"),
        format!("[ {a:#}, {b:#} ]"),
        format!("[{a}]\n[]\n[{b}]"),
        pretty(&json!([a, b])),
        pretty(&json!([a, b])).replace("  ", ""),
        format!("{{\"items\": [\n{a}\n]}}\n{{\"items\": [\n{b}\n]}}"),
        pretty(&list(&["a", "b"])),
        pretty(&list(&["a", "b"])).replace("  ", ""),
        format!("{}\n{}\n", list(&["a"]), list(&["b"])),
        json!([list(&["a"]), {"type": "ADDED", "object": b}]).to_string(),
    ] {
        assert_eq!(resources(&read(&input)), [a.clone(), b.clone()], "{input}");
    }
}

#[test]
fn hand_written_json_need_not_be_indented() {
    let input = r#"{"id": "a", "status": {"conditions": [
{"type": "Synced", "status": "True"},
{"type": "Ready", "status": "True"}
]}}"#;
    assert_eq!(brief(input), "a");
}

#[test]
fn a_value_may_start_its_own_line() {
    let input = "{\"id\": \"outer\", \"spec\":\n".to_owned() + &line("inner") + "}\n";
    assert_eq!(brief(input.repeat(3)), ["outer=Unknown"; 3].join(" "));
    let list = format!("{{\"items\": [{}], \"metadata\":\n{{}}\n}}", resource("a"));
    assert_eq!(brief(list), "a");
}

#[test]
fn an_archive_is_named_as_one() {
    let mut tar = [&b"bundle/pods.json"[..], &[0; 241], b"ustar  ", &[0; 248]].concat();
    tar.extend(format!("\n{}", line("a")).bytes());
    assert_eq!(messages(&read(tar)), ["the input is a tar archive; unpack it, and name the folder"]);
}

#[test]
fn empty_input_gives_nothing() {
    for input in [
        "",
        " \r\n\n",
        "\u{feff}",
        "[]",
        "# only a comment\n",
        r#"{"kind": "PodList", "items": null}"#,
        "---\n",
    ] {
        assert_eq!(brief(input), "", "{input:?}");
    }
    assert_eq!(brief(capture("kubectl-list-empty.json") + &capture("raw-list-empty.json")), "");
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn utf16_needs_a_bom() {
    let text = line("é😀") + &line("b");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(brief(utf16(&format!("\u{feff}{text}"), to_bytes)), "é😀 b");
        assert!(messages(&read(utf16(&text, to_bytes)))[0].contains("UTF-16 without a BOM"));
    }
}

#[test]
fn invalid_utf16_costs_no_other_record() {
    let mut bytes = utf16(&format!("\u{feff}{}", line("a")), u16::to_le_bytes);
    bytes.extend([0x00, 0xD8]);
    bytes.extend(utf16(&format!("\n{}", line("b")), u16::to_le_bytes));
    bytes.push(b'{');
    assert_eq!(brief(bytes), "a !2 b !4");
}

#[test]
fn captures_of_lists() {
    for name in
        ["kubectl-list-builtin.json", "kubectl-list-custom.json", "raw-list-custom.json", "raw-page1.json"]
    {
        let list: Value = serde_json::from_str(&capture(name)).unwrap();
        assert_eq!(Value::from(resources(&read(capture(name)))), list["items"], "{name}");
    }
}

#[test]
fn items_of_a_raw_list_take_its_type() {
    let mut list: Value = serde_json::from_str(&capture("raw-list-builtin.json")).unwrap();
    for item in list["items"].as_array_mut().unwrap() {
        (item["kind"], item["apiVersion"]) = (json!("Deployment"), json!("apps/v1"));
    }
    assert_eq!(Value::from(resources(&read(capture("raw-list-builtin.json")))), list["items"]);

    let sorted = r#"{"apiVersion": "v1", "items": [{}, {"kind": "Own"}], "kind": "PodList"}"#;
    let typed = ["Pod", "Own"].map(|kind| json!({"apiVersion": "v1", "kind": kind}));
    assert_eq!(resources(&read(sorted)), typed);
    assert_eq!(resources(&read(sorted.replace("PodList", "List")))[0], json!({}));
}

#[test]
fn captures_of_watches() {
    for name in ["kubectl-watch-events.json", "raw-watch-bookmark.ndjson", "raw-watch-builtin.ndjson"] {
        let events = capture(name);
        let events = events.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let events: Vec<_> = events.filter(|event| event["type"] != "BOOKMARK").collect();
        let seen = read(capture(name));
        assert_eq!(resources(&seen), events.iter().map(|event| event["object"].clone()).collect::<Vec<_>>());
        for (seen, event) in seen.iter().zip(events) {
            assert_eq!(seen.brief().ends_with("=Deleted"), event["type"] == "DELETED");
        }
    }
    assert_eq!(
        resources(&read(capture("kubectl-watch.json"))).len(),
        capture("kubectl-watch.json").matches("\n}").count()
    );
}

#[test]
fn failures_carry_the_servers_message() {
    let event = capture("raw-watch-410.ndjson");
    let status = serde_json::from_str::<Value>(&event).unwrap()["object"].clone();
    let seen = read(event + &pretty(&status) + &line("a"));
    assert_eq!(briefly(&seen), "!1 !2 a");
    assert_eq!(messages(&seen), ["the server reported an error: too old resource version: 1 (201)"; 2]);
}

#[test]
fn look_alikes_stay_resources() {
    for resource in [
        json!({"items": [resource("inner")], "kind": "Basket"}),
        json!({"kind": "AccessList", "spec": {"items": [{}]}}),
        json!({"kind": "TodoList", "items": {"a": {}}}),
        json!({"kind": "Audit", "type": "DELETED", "object": resource("inner")}),
        json!({"type": "Normal", "object": resource("inner")}),
        json!({"apiVersion": "example.org/v1", "kind": "Status", "status": "Failure"}),
    ] {
        assert_eq!(resources(&read(format!("{resource}\n{resource:#}"))), [resource.clone(), resource]);
    }
}

#[test]
fn a_record_must_be_an_object() {
    assert_eq!(brief(format!("{}3\n\"text\"\nnull\n{}", line("a"), line("b"))), "a !2 !3 !4 b");
    assert_eq!(
        brief(json!([resource("a"), 1, "x", null, [2], resource("b")]).to_string()),
        "a !1 !1 !1 !1 b"
    );
}

/// Enough items to pass the megabyte that the reader holds back.
fn many(item: &Value) -> Vec<Value> {
    vec![item.clone(); 1_200_000 / item.to_string().len()]
}

#[test]
fn a_long_list_streams() {
    let items = many(&resource("a"));
    let list = json!({"apiVersion": "v1", "items": items, "kind": "List"});
    assert_eq!(resources(&read(format!("{list}\n{list:#}"))), [items.clone(), items].concat());
}

#[test]
fn items_with_no_kind_wait_for_a_late_one() {
    let padded = json!({"note": "x".repeat(5000)});
    let basket = json!({"id": "a", "items": many(&padded), "kind": "Basket"});
    assert_eq!(brief(basket.to_string()), "a=Unknown");
    let pods = resources(&read(json!({"items": many(&padded), "kind": "PodList"}).to_string()));
    assert_eq!(pods.iter().filter(|pod| pod["kind"] == "Pod").count(), many(&padded).len());
}

#[test]
fn a_kind_that_comes_too_late_and_disagrees_is_an_error() {
    let (untyped, typed) = (json!({"note": "x".repeat(5000)}), resource("a"));
    for (item, kind, cause) in
        [(typed, "Basket", "its kind is `Basket`"), (untyped, "PodList", "comes too late")]
    {
        let input = json!({"items": many(&item), "kind": kind}).to_string();
        let seen = read_in(evaluator().set_max_size(1 << 20), input.as_bytes(), Format::Detect, &[4099]);
        assert!(messages(&seen)[0].contains(cause));
    }
}

#[test]
fn a_long_resource_with_items_is_a_resource() {
    let padded = json!({"note": "x".repeat(5000)});
    let kind_first = json!({"id": "a", "kind": "Basket", "items": many(&padded)});
    let few_items = json!({"id": "b", "spec": many(&padded), "items": [{}], "kind": "Basket"});
    assert_eq!(brief(format!("{kind_first}\n{few_items}")), "a=Unknown b=Unknown");
}
