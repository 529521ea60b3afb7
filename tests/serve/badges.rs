//! Badges, private and public.

use std::fs;

use serde_json::json;
use tempfile::NamedTempFile;

use crate::harness::{Reply, Server, eventually, failure_of, ndjson, widget, widget_with};
use crate::process::statelight;

fn words(reply: &Reply) -> Vec<String> {
    let picture = roxmltree::Document::parse(&reply.text).unwrap();
    picture
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap().to_owned())
        .collect()
}

#[test]
fn a_badge_shows_the_summarys_light_and_its_title_as_text() {
    let server = Server::start(&[]);
    server.push([widget("a", "up", "True"), widget("a", "down", "False"), widget("b", "up", "True")]);
    server.post("/v1/resources?cluster=gap", "{");
    for (query, light) in [
        ("cluster=", "Offline"),
        ("cluster=&namespace=b", "Online"),
        ("cluster=&namespace=a&name=up", "Online"),
        ("namespace=b", "Unknown"),
        ("cluster=gap", "Unknown"),
        ("cluster=&namespace=none", "No data"),
    ] {
        assert_eq!(words(&server.get(&format!("/v1/badge.svg?{query}"))), ["status", light], "{query}");
    }
    let odd = server.get("/v1/badge.svg?title=%3C/text%3E%26amp;%00%EF%BF%BF]]%3E");
    assert!(words(&odd)[0].starts_with("</text>&amp;"), "{}", odd.text);
}

#[test]
fn a_named_badge_is_public_and_opens_nothing_else() {
    let token = NamedTempFile::new().unwrap();
    fs::write(&token, "word").unwrap();
    let server = Server::start(&[
        "--token-file",
        token.path().to_str().unwrap(),
        "--badge",
        "shop=label=team=shop&title=The+shop",
    ]);
    let push = |ready| {
        let body = ndjson([
            widget_with("cart", ready, json!({"labels": {"team": "shop"}})),
            widget("hidden", "b", "False"),
        ]);
        server.request("POST", "/v1/resources", &[("authorization", "Bearer word")], body)
    };
    push("True");
    let badge = |query: &str| {
        words(&server.request(
            "GET",
            &format!("/badges/shop.svg{query}"),
            &[("sec-fetch-site", "cross-site")],
            "",
        ))
    };
    assert_eq!([badge(""), badge("?namespace=hidden&label=team=")], [["The shop", "Online"]; 2]);
    push("Unknown");
    eventually(|| (badge("")[1] == "Warning").then_some(()));
    server.get("/badges/other.svg").assert_refusal(404, "no such badge");
    for target in [
        "/v1/badge.svg?label=team=shop",
        "/v1/history",
        "/v1/availability",
        "/v1/notifications",
        "/v1/relations",
    ] {
        assert_eq!(server.get(target).status, 401);
    }
}

#[test]
fn a_bad_badge_label_or_url_stops_the_server() {
    for (argument, words) in [
        ("--badge=a/b=", "cannot name a badge"),
        ("--badge=shop=team=shop", "the badge shop: unknown query parameter"),
        ("--label=a b", "not the key of a label"),
        ("--label=a,a", "given twice"),
        ("--notify=hooks.example.org/secret", "--notify takes a URL"),
    ] {
        let error = failure_of(statelight().args([
            "serve",
            "--listen=127.0.0.1:0",
            "--in-memory",
            "--allow-unauthenticated",
            argument,
        ]));
        assert!(error.contains(words) && !error.contains("secret"), "{error}");
    }
}
