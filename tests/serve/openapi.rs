//! Holds the server to docs/openapi.yaml, and the file to the server.

use std::sync::LazyLock;

use serde_json::Value;

use crate::harness::{Reply, Server};

static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("../../docs/openapi.yaml")).unwrap());

fn resolve(node: &'static Value) -> &'static Value {
    node["$ref"].as_str().map_or(node, |pointer| DOCUMENT.pointer(&pointer[1..]).expect(pointer))
}

fn elements(node: &Value) -> &[Value] {
    node.as_array().map_or(&[], Vec::as_slice)
}

#[track_caller]
pub fn check_reply(method: &str, target: &str, reply: &Reply) {
    let path = target.split('?').next().unwrap();
    let path = if path.starts_with("/badges/") { "/badges/{file}" } else { path };
    let operation = &DOCUMENT["paths"][path][method.to_lowercase()];
    if operation.is_null() {
        return assert!(
            path.starts_with("/assets/") || [404, 405].contains(&reply.status),
            "{path} is not described"
        );
    }
    let media_type = reply.headers["content-type"].to_str().unwrap().split(';').next().unwrap();
    let schema = &resolve(&operation["responses"][reply.status.to_string()])["content"][media_type]["schema"];
    assert!(schema.is_object(), "{method} {path} is not said to give {} with {media_type}", reply.status);
    let values = match media_type {
        "application/json" => vec![reply.json()],
        "application/x-ndjson" => {
            reply.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
        }
        _ => vec![Value::from(&*reply.text)],
    };
    values.iter().for_each(|value| assert_eq!(conforms(schema, value), Ok(()), "{method} {target}"));
}

#[track_caller]
pub fn check_event(event_type: &str, event: &Value) {
    let schema = match event_type {
        "message" => "Event",
        "stale" => "Staleness",
        "webhook" => "Notification",
        _ => "Error",
    };
    assert_eq!(conforms(&DOCUMENT["components"]["schemas"][schema], event), Ok(()));
}

/// A schema, and those that it takes in with `allOf`.
fn parts(schema: &'static Value) -> Vec<&'static Value> {
    let schema = resolve(schema);
    elements(&schema["allOf"]).iter().flat_map(parts).chain([schema]).collect()
}

/// A member that the file does not describe is a fault here.
fn conforms(schema: &'static Value, value: &Value) -> Result<(), String> {
    let parts = parts(schema);
    let members = value.as_object().filter(|_| parts[0].get("oneOf").is_none());
    for (name, member) in members.into_iter().flatten() {
        let described = parts.iter().find_map(|part| part["properties"].get(name));
        let is_label = name.starts_with("label:");
        let described = described
            .or(parts.iter().filter(|_| is_label).find_map(|part| part["patternProperties"].get("^label:")));
        conforms(described.unwrap_or(&parts[0]["additionalProperties"]), member)
            .map_err(|fault| format!("{name}: {fault}"))?;
    }
    parts.into_iter().try_for_each(|part| keywords_hold(part, value))
}

fn keywords_hold(schema: &'static Value, value: &Value) -> Result<(), String> {
    for (keyword, rule) in schema.as_object().ok_or(format!("{value} is not described"))? {
        let holds = match (&**keyword, rule.as_str()) {
            ("type", Some("object")) => value.is_object(),
            ("type", Some("array")) => value.is_array(),
            ("type", Some("string")) => value.is_string(),
            ("type", Some("integer")) => value.is_u64(),
            ("type", Some("number")) => value.is_number(),
            ("type", Some("boolean")) => value.is_boolean(),
            ("items", _) => {
                elements(value).iter().try_for_each(|item| conforms(rule, item)).map(|()| true)?
            }
            ("required", _) => elements(rule).iter().all(|name| value.get(name.as_str().unwrap()).is_some()),
            ("enum", _) => elements(rule).contains(value),
            ("oneOf", _) => {
                elements(rule).iter().filter(|option| conforms(option, value).is_ok()).count() == 1
            }
            ("allOf" | "properties" | "patternProperties" | "additionalProperties" | "description", _) => {
                true
            }
            _ => panic!("this check does not know {keyword}: {rule}"),
        };
        if !holds {
            return Err(format!("{value} fails {keyword}: {rule}"));
        }
    }
    Ok(())
}

#[test]
fn the_check_finds_faults() {
    let receipt = &DOCUMENT["components"]["schemas"]["Receipt"];
    let check = |json: &str| conforms(receipt, &serde_json::from_str(json).unwrap()).is_ok();
    assert!(check(r#"{"accepted": 1, "rejected": 0, "errors": []}"#));
    assert!(!check(r#"{"accepted": 1, "errors": []}"#));
    assert!(!check(r#"{"accepted": "1", "rejected": 0, "errors": []}"#));
    assert!(!check(r#"{"accepted": 1, "rejected": 0, "errors": [{"line": 1, "error": "", "more": 1}]}"#));
}

#[test]
fn every_route_takes_just_the_parameters_that_are_described() {
    let server = Server::start(&[]);
    for (path, operations) in
        DOCUMENT["paths"].as_object().unwrap().iter().filter(|(path, _)| !path.contains('{'))
    {
        for (method, operation) in operations.as_object().unwrap() {
            let required = elements(&operation["parameters"]).iter().filter(|it| it["required"] == true);
            let required =
                String::from_iter(required.map(|it| format!("&{}=a", it["name"].as_str().unwrap())));
            let reply =
                server.request(&method.to_uppercase(), &format!("{path}?surprise=1{required}"), &[], "");
            let parameters = elements(&operation["parameters"]).iter();
            let names: Vec<_> = parameters.map(|it| resolve(it)["name"].as_str().unwrap()).collect();
            if path.starts_with("/v1/") {
                let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
                let error = format!("unknown query parameter \"surprise\"; this route takes {known}");
                assert_eq!(
                    (reply.status, reply.json()["error"].clone()),
                    (400, error.into()),
                    "{method} {path}"
                );
            } else {
                assert_eq!((reply.status, names.len()), (200, 0), "{method} {path}");
            }
        }
    }
    server.get("/v2/resources").assert_refusal(404, "no such route");
    let reply = server.get("/v1/evaluate");
    reply.assert_refusal(405, "another method");
    assert_eq!(reply.headers["allow"], "POST");
}
