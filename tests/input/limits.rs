//! Input past a limit is refused with the limit named, and reading goes on.

use std::io::{self, Read};

use serde_json::json;
use statelight::Format;

use crate::support::*;

fn nested(depth: usize) -> String {
    format!(r#"{{"id":"deep","a":{}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
}

#[test]
fn depth() {
    let seen = read(format!("{}\n{}\n{}\n{}", nested(512), nested(513), nested(100_000), line("a")));
    assert_eq!(briefly(&seen), "deep=Unknown !2 !3 a");
    assert!(messages(&seen).iter().all(|message| message.contains("limit of 512")));
    assert_eq!(brief("[".repeat(100_000)), "!1");
}

#[test]
fn a_list_does_not_count_towards_its_items_depth() {
    let list =
        |depth| format!("{{\"kind\": \"List\", \"items\": [\n  {},\n  {}\n]}}", nested(depth), resource("a"));
    assert_eq!(brief(list(512)), "deep=Unknown a");
    assert_eq!(brief(list(513)), "!2 a");
}

#[test]
fn lists_in_lists() {
    let wrapped = |depth| (0..depth).fold(resource("a"), |inner, _| json!({"items": [inner]})).to_string();
    assert_eq!(brief(wrapped(16)), "a");
    assert!(messages(&read(wrapped(17)))[0].contains("limit of 16"));
}

#[test]
fn size_is_that_of_one_resource() {
    let limit = resource("a").to_string().len();
    let read =
        |input: String| read_in(evaluator().set_max_size(limit), input.as_bytes(), Format::Detect, &[5]);
    let seen = read(line("a") + &line("ab") + &pretty(&resource("c")) + &line("d"));
    assert_eq!(briefly(&seen), "a !2 !3 d");
    assert_eq!(messages(&seen)[0], format!("the record is larger than the limit of {limit} bytes"));
    assert_eq!(briefly(&read(list(&["a", "b", "c"]).to_string())), "a b c");
    assert_eq!(briefly(&read(format!("id: {}\n---\nid: b\n", "x".repeat(limit)))), "!1 b=Unknown");
}

#[test]
fn an_endless_record_is_refused_before_it_ends() {
    for start in [r#"{"id": ""#, "---\nid: "] {
        let mut evaluator = evaluator();
        let mut reader = evaluator.set_max_size(2 << 20).read(start.as_bytes().chain(io::repeat(b'x')));
        assert!(reader.next().unwrap().unwrap_err().message().ends_with("larger than the limit of 2 MiB"));
    }
}

#[test]
fn yaml_depth() {
    let flow = |depth: usize| format!("id: a\nb: {}{}\n", "[".repeat(depth - 1), "]".repeat(depth - 1));
    assert_eq!(brief(flow(128)), "a=Unknown");
    let aliased = format!("a: &a {0}{1}\nb: {0}*a {1}\n", "[".repeat(100), "]".repeat(100));
    for input in [flow(129), flow(200_000), format!("a:\n{}b", "- ".repeat(200_000)), aliased] {
        assert!(messages(&read(input))[0].contains("limit of 128"));
    }
}

#[test]
fn yaml_alias_bombs() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    let nested = format!("a0: &a0 [lol]\n{}", (1..30).map(level).collect::<String>());
    let flat = format!("a: &a [{}]\nb: [{}]\n", "x,".repeat(2500), "*a,".repeat(2500));
    for bomb in [nested, flat] {
        let seen = read(format!("{bomb}---\nid: next\n"));
        assert!(messages(&seen)[0].contains("aliases expand past the limit"));
        assert_eq!(seen[1].brief(), "next=Unknown");
    }
}

#[test]
fn text_that_looks_like_many_tags_is_kept() {
    let text = "x".to_owned() + &"!<!a,".repeat(50_000);
    assert_eq!(
        resources(&by_reader(&mut evaluator(), format!("a: {text}").as_bytes(), Format::Yaml)),
        [json!({"a": text})]
    );
}

#[test]
fn a_yaml_flow_collection_may_be_as_long_as_its_document() {
    let input = format!("{{id: a, b: [{}]}}", "1,".repeat(70_000));
    let seen = by_reader(evaluator().set_max_size(1 << 20), input.as_bytes(), Format::Yaml);
    assert_eq!(resources(&seen), [json!({"id": "a", "b": vec![1; 70_000]})]);
}
