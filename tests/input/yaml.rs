//! YAML resources.

use serde_json::{Value, json};
use statelight::Format;

use crate::support::*;

fn yaml(value: &Value) -> String {
    serde_yaml::to_string(value).unwrap()
}

#[test]
fn documents_and_lists() {
    let [a, b] = ["a", "b"].map(|name| yaml(&resource(name)));
    for input in [
        format!("{a}---\n{b}"),
        format!("# comment\n---\n{a}--- # empty\n---\n{b}...\n"),
        format!("%YAML 1.2\n---\n{a}...\n%YAML 1.2\n---\n{b}"),
        format!("\u{feff}{a}---\n\u{feff}{b}").replace('\n', "\r\n"),
        format!("\u{feff}---\n{a}\u{feff}---\n{b}"),
        format!("--- {}\n---\n{:#}", resource("a"), resource("b")),
        yaml(&list(&["a", "b"])),
        yaml(&list(&["a", "b"])["items"]),
        format!("{a}---\n{}", yaml(&json!({"type": "MODIFIED", "object": resource("b")}))),
    ] {
        assert_eq!(resources(&read(&input)), ["a", "b"].map(resource), "{input}");
    }
}

#[test]
fn a_comment_ends_at_a_lone_carriage_return() {
    let input = format!("# comment\n{}", yaml(&resource("a"))).replace('\n', "\r");
    assert_eq!(resources(&read(&input)), [resource("a")]);
}

#[test]
fn captures_mean_the_same_as_yaml() {
    for name in ["kubectl-list-builtin.json", "kubectl-list-custom.json", "raw-list-builtin.json"] {
        let list: Value = serde_json::from_str(&capture(name)).unwrap();
        assert_eq!(resources(&read(yaml(&list))), resources(&read(capture(name))), "{name}");
    }
}

#[test]
fn scalars() {
    let input = "a: [1, -2, +3, 1.5, .5, 1e3, 0x1F, 0o17, 010, 1.2.3, .inf, 12e4567, '1', !!str 2, !!int '3']
b: [true, False, yes, ~, null, 'null', 2026-01-15T10:05:00Z]
1: |
  --- text
c:
d: [
  x
]
";
    let expected = json!({
        "a": [1, -2, 3, 1.5, 0.5, 1000.0, 31, 15, "010", "1.2.3", ".inf", "12e4567", "1", "2", 3],
        "b": [true, false, "yes", null, null, "null", "2026-01-15T10:05:00Z"],
        "1": "--- text\n",
        "c": null,
        "d": ["x"],
    });
    assert_eq!(resources(&read(input)), [expected]);
}

#[test]
fn what_kubectl_takes_beyond_the_standard() {
    for (text, expected) in [
        ("a:\n  b: [\n    x\n  ]", json!({"b": ["x"]})),
        ("a:\n  b: [\n  x\n  ]", json!({"b": ["x"]})),
        ("a:\n  b: \"first\n  second\"", json!({"b": "first second"})),
        ("a: \"v\"# comment", json!("v")),
        ("a: {k: -}", json!({"k": "-"})),
        ("---# comment\na: 1", json!(1)),
        ("a: |\n  no last newline", json!("no last newline\n")),
        ("a: ['Hello!', wow!, x]", json!(["Hello!", "wow!", "x"])),
        ("a: [!=, ==]", json!(["!=", "=="])),
        ("a: [scp, host:, 'b:]', c:]", json!(["scp", "host:", "b:]", "c:"])),
        (r#"a: ["it\'s", "\\'", '\', b\'c]"#, json!(["it's", r"\'", r"\", r"b\'c"])),
        ("a: !<tag:yaml.org,2002:str> 1", json!("1")),
        ("n: &n 1\na: {*n : x}", json!({"1": "x"})),
    ] {
        assert_eq!(
            resources(&read(text)).iter().map(|it| &it["a"]).collect::<Vec<_>>(),
            [&expected],
            "{text}"
        );
    }
}

#[test]
fn of_a_repeated_key_the_last_counts() {
    let input = "items: [{id: x}]\nkind: List\nitems:\n- {a: 1, b: {c: 1}, kind: A, a: 2, b: {d: 1, d: 2}, a: 3, kind: B}";
    let Seen::Verdict { resource, .. } = &read(input)[0] else { panic!() };
    assert_eq!(resource, r#"{"b":{"d":2},"a":3,"kind":"B"}"#);
}

#[test]
fn the_content_decides_between_json_and_yaml_as_in_kubectl() {
    let [a, b] = ["a", "b"].map(resource);
    let flow = a.to_string().replace(r#""apiVersion":"#, "apiVersion: ");
    for input in [
        format!("{a}\n{b}\n"),
        format!("{a:#}\n---\n{b:#}\n"),
        format!("{a}\n--- # next\n{}", yaml(&b)),
        format!("---\n# both\n{a:#}\n{b:#}\n"),
        format!("{flow}\n---\n{b}"),
        format!("{}---\n{}", yaml(&a), yaml(&b)),
    ] {
        for format in [Format::Detect, Format::Json, Format::Yaml] {
            let seen = read_in(&mut evaluator(), input.as_bytes(), format, &[1, 7]);
            assert_eq!(resources(&seen), [a.clone(), b.clone()], "{format:?}: {input}");
        }
    }
    // JSON is never taken for YAML because it is broken, nor for a banner among its lines.
    assert_eq!(brief("{\"status\": tru}"), "!1");
    assert_eq!(brief(format!("--- start ---\n{a}\n--- more\n{b}\n---\n{a}")), "!1 a !3 b !5 a");
}

#[test]
fn prompts_and_helms_remarks_cost_nothing() {
    let a = yaml(&resource("a"));
    for before in [
        "[root@host ~]# kubectl get widget a -o yaml\n",
        "me@host:~/app$ kubectl get widget a -o yaml\n",
        "PS C:\\app> kubectl get widget a -o yaml\r\n\r\n",
        "me@host MINGW64 ~\n$ cat a.yaml\n# A widget\n---\n",
        "Pulled: example.org/charts/app:1.0.0\nDigest: sha256:0a1b\n---\n# Source: app/a.yaml\n",
        "Last login: Tue Dec 29 10:00\nme@host: ~$ kubectl get widget a \\\n  -o yaml\n",
        "walk.go:75: found symbolic link in path: /app\n---\n",
        "```yaml\n",
        "WARNING: the file is group-readable. Location: /config\n",
    ] {
        for after in ["", "[root@host ~]# ", "me@host:~/app$ \n", "$ exit\n", "➜  ~", "```\n"] {
            let input = format!("{before}{a}{after}");
            for format in [Format::Detect, Format::Yaml] {
                let seen = read_in(&mut evaluator(), input.as_bytes(), format, &[1, 7]);
                assert_eq!(resources(&seen), [resource("a")], "{input}");
            }
        }
    }
    assert_eq!(brief(format!("$ kubectl get\n{a}---\na: b: c")), format!("a !{}", a.lines().count() + 3));
    assert_eq!(resources(&read("last state: down\n---\n")), [json!({"last state": "down"})]);
    assert_eq!(resources(&read("Digest: 0a1b\nid: a")), [json!({"Digest": "0a1b", "id": "a"})]);
}

#[test]
fn a_failure_or_a_broken_start_is_not_taken_for_a_prompt() {
    for before in [
        "$ kubectl get\nThe connection to the server example.org was refused\n",
        "bash: kubectl: command not found\n",
        "dy\n    status: 'True'\n",
        "id: [\n",
    ] {
        let seen = read(format!("{before}---\n{}", yaml(&resource("a"))));
        assert_eq!((messages(&seen).len(), &*seen[1].brief()), (1, "a"), "{before}");
    }
    assert_eq!(brief("$ kubectl get\n"), "!1");
    assert_eq!(brief("id: a\nstat"), "!2");
}

#[test]
fn own_keys_win_over_merged_ones_and_earlier_over_later() {
    let input = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 0, <<: [*a, *b]}\nd: {<<: *b}\ne: {'<<': *a}";
    let merged = &resources(&read(input))[0];
    assert_eq!(merged["c"], json!({"x": 0, "y": 1, "z": 2}));
    assert_eq!(merged["d"], merged["b"]);
    assert_eq!(merged["e"], json!({"<<": merged["a"]}));

    let overridden =
        "id: a\nup: &up {type: Ready, status: 'True'}\nstatus: {conditions: [{status: 'False', <<: *up}]}";
    assert_eq!(brief(overridden), "a=Offline");
}

#[test]
fn a_bad_document_costs_only_itself() {
    for (bad, cause) in [
        (&b"a: b: c"[..], "invalid YAML"),
        (b"a: 'open", "invalid YAML"),
        (b"a: *nowhere", "invalid YAML"),
        (b"a: \0", "control characters"),
        (b"a: \xFF", "not UTF-8"),
        (b"{kind: A, kind: B}", "`kind` is repeated; is a `---` missing"),
        (b"{apiVersion: v1, apiVersion: v1}", "`apiVersion` is repeated"),
        (b"a: &a [*a]", "a node that holds it"),
        (b"<<: 3", "takes a mapping"),
        (b"[a]: 1", "a key must be text"),
        ("a:\u{a0}b".as_bytes(), "no-break space"),
        ("\u{a0}a: b".as_bytes(), "no-break space"),
        (b"just text", "must be"),
        (b"- 3", "must be"),
    ] {
        let seen = read([b"id: a\n---\n", bad, b"\n---\nid: b\n"].concat());
        assert_eq!(briefly(&seen), "a=Unknown !3 b=Unknown", "{seen:?}");
        assert!(messages(&seen)[0].contains(cause), "{seen:?}");
    }
}

#[test]
fn the_kind_of_a_long_list_is_never_too_late() {
    let item = format!("- note: {}\n", "x".repeat(600_000));
    let seen =
        by_reader(&mut evaluator(), format!("items:\n{item}{item}kind: PodList\n").as_bytes(), Format::Yaml);
    assert_eq!(resources(&seen).iter().map(|item| &item["kind"]).collect::<Vec<_>>(), ["Pod", "Pod"]);
}

#[test]
fn a_list_cut_before_its_kind_is_an_error_and_loses_only_its_last_item() {
    let text = yaml(&list(&["a", "b", "c"]));
    let starts: Vec<_> =
        text.match_indices("\n- ").chain(text.match_indices("\nkind")).map(|(at, _)| at + 1).collect();
    for len in "apiVersion: v1\nitems:".len()..text.trim_end().len() {
        let whole = starts.iter().filter(|&&start| start < len).count().saturating_sub(1);
        let mut seen = read(&text[..len]);
        assert!(messages(&[seen.pop().unwrap()])[0].contains("cut short"), "{}", &text[..len]);
        assert_eq!(briefly(&seen), ["a", "b", "c"][..whole].join(" "), "{}", &text[..len]);
    }
    let indented = "---\napiVersion: v1\nitems:\n  - id: a\n  - id: b\n    parts:\n    - x\n---\nid: c\n";
    assert_eq!(brief(indented.replace('\n', "\r\n")), "a=Unknown !5 c=Unknown");
    assert_eq!(brief("apiVersion: v1\nitems:\n- id: inner\nkind: Basket\nid: a\n"), "a=Unknown");
}

#[test]
fn kubectls_messages_are_errors_that_quote_them() {
    let not_found = r#"Error from server (NotFound): pods "x" not found"#;
    for message in [
        not_found,
        r#"error: the server doesn't have a resource type "pds""#,
        "Unable to connect to the server: dial tcp: i/o timeout",
    ] {
        for input in [message.to_owned(), format!("Warning: deprecated\n{message}\nSee 'kubectl get -h'\n")] {
            let seen = read(&input);
            assert!(seen.len() == 1 && messages(&seen)[0].ends_with(message), "{seen:?}");
        }
    }
    let found = yaml(&list(&["a"]));
    let after = found.lines().count() + 1;
    assert_eq!(brief(format!("{found}{not_found}\n{not_found}\n")), format!("a !{after}"));
    assert_eq!(brief(format!("{found}error: no context exists\n")), format!("a !{after}"));
    assert_eq!(brief("error: none\nid: a\n"), "a=Unknown");
}
