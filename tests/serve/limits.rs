use std::io::Write;
use std::net::Shutdown;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Server, eventually, ndjson, read_reply, widget};

#[test]
fn a_large_body_is_refused_even_while_it_is_being_sent() {
    let server = Server::start(&["--max-body", "1KiB"]);
    for route in ["/v1/resources", "/v1/evaluate"] {
        assert_eq!(server.post(route, " ".repeat(1024)).status, 200);
        server.post(route, " ".repeat(1025)).assert_refusal(413, "limit of 1024 bytes");
        server.post(route, " ".repeat(8 << 20)).assert_refusal(413, "limit of 1024 bytes");

        let head = format!(
            "POST {route} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nTransfer-Encoding: chunked"
        );
        let chunks = format!("200\r\n{}\r\n", " ".repeat(0x200)).repeat(3);
        read_reply(&server.connect(&format!("{head}\r\n\r\n{chunks}")))
            .assert_refusal(413, "limit of 1024 bytes");
    }
}

#[test]
fn the_records_before_the_limit_on_a_body_stay() {
    let server = Server::start(&["--max-body", "25"]);
    let head =
        "POST /v1/resources HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nTransfer-Encoding: chunked";
    let body = ndjson(["a", "b", "c"].map(|id| json!({"id": id})));
    let reply =
        read_reply(&server.connect(&format!("{head}\r\n\r\n{:x}\r\n{body}\r\n0\r\n\r\n", body.len())));
    reply.assert_refusal(413, "limit of 25 bytes");
    assert_eq!(server.column("name", ""), ["a", "b"]);
}

#[test]
fn a_compressed_body_counts_as_what_it_holds() {
    let server = Server::start(&["--max-body", "1024"]);
    let body = |padding: usize| {
        zstd::encode_all(format!("{{\"id\": \"a\"}}\n{}{{\"id\": \"b\"}}", " ".repeat(padding)).as_bytes(), 1)
            .unwrap()
    };
    server.post("/v1/resources", body(1 << 20)).assert_refusal(413, "limit of 1024 bytes");
    assert_eq!(server.column("name", ""), ["a"]);
    assert!(server.post("/v1/evaluate", body(1 << 20)).text.contains("larger than the limit of 1024 bytes"));
    assert_eq!(
        server.request("POST", "/v1/resources", &[("content-encoding", "zstd")], body(0)).json()["accepted"],
        2
    );
}

#[test]
fn an_idle_connection_is_closed_without_an_answer() {
    let server = Server::start(&["--client-timeout", "1s"]);
    let reply = read_reply(&server.connect("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"));
    assert_eq!((reply.status, &*reply.text), (200, "ok\n"));
}

#[test]
fn a_body_cut_short_keeps_only_its_whole_records() {
    let server = Server::start(&[]);
    let yaml = |name| format!("---\n{}", serde_yaml::to_string(&widget("a", name, "True")).unwrap());
    // What has come of the second record is valid YAML, but more may have been meant to follow.
    for body in [ndjson([widget("a", "json", "True")]) + r#"{"id": "cut""#, yaml("yaml") + &yaml("cut")] {
        let mut upload = server.begin_post("/v1/resources", body.len() + 1);
        upload.write_all(body.as_bytes()).unwrap();
        upload.shutdown(Shutdown::Write).unwrap();
        let reply = read_reply(&upload);
        reply.assert_refusal(400, "cut short");
        assert_eq!(reply.json()["accepted"], 1);
    }
    assert_eq!(server.column("name", ""), ["json", "yaml"]);
}

#[test]
fn slow_headers_and_slow_bodies_time_out() {
    let server = Server::start(&["--client-timeout", "1s"]);
    let headers = server.connect("GET /healthz HTTP/1.1\r\nHost: loc");
    let (silent, trickling) =
        (server.begin_post("/v1/evaluate", 9), server.begin_post("/v1/resources", 100_000));
    thread::scope(|scope| {
        // No pause is as long as the timeout.
        scope.spawn(|| {
            while (&trickling).write_all(b" ").is_ok() {
                thread::sleep(Duration::from_millis(50));
            }
        });
        read_reply(&trickling).assert_refusal(408, "the body is too slow");
        trickling.shutdown(Shutdown::Write).unwrap();
    });
    read_reply(&silent).assert_refusal(408, "the body is too slow");
    read_reply(&headers).assert_refusal(408, "no whole request came in time");
}

#[test]
fn a_client_that_never_reads_gives_its_place_back() {
    let server = Server::start(&["--client-timeout", "2s", "--max-requests", "1"]);
    let body = "{]\n".repeat(1 << 20);
    let mut deaf = server.begin_post("/v1/evaluate", body.len());
    deaf.write_all(body.as_bytes()).unwrap();
    server.post("/v1/evaluate", "{}").assert_refusal(503, "--max-requests");
    eventually(|| (server.post("/v1/evaluate", "{}").status == 200).then_some(()));
}

#[test]
fn busy_uploads_leave_room_for_queries_and_probes() {
    let server = Server::start(&["--max-requests", "1"]);
    let mut upload = server.begin_post("/v1/resources", 1);
    let refused = server.post("/v1/resources", "");
    refused.assert_refusal(503, "limit of 1 POST requests");
    assert_eq!(refused.headers["retry-after"], "1");
    assert_eq!(["/v1/summary", "/healthz", "/readyz"].map(|path| server.get(path).status), [200; 3]);
    upload.write_all(b" ").unwrap();
    assert_eq!((read_reply(&upload).status, server.post("/v1/resources", "").status), (200, 200));
}

#[test]
fn the_bodies_held_for_evaluate_share_one_budget() {
    let server = Server::start(&["--max-body", "4KiB"]);
    let mut uploads = [(); 3].map(|()| server.begin_post("/v1/evaluate", 4096));
    uploads.iter_mut().for_each(|upload| upload.write_all(&[b' '; 4095]).unwrap());
    // Whichever the server reads last finds no room.
    let refused = eventually(|| {
        uploads.iter().position(|upload| {
            upload.set_nonblocking(true).unwrap();
            let has_answer = upload.peek(&mut [0]).is_ok();
            upload.set_nonblocking(false).unwrap();
            has_answer
        })
    });
    read_reply(&uploads[refused]).assert_refusal(503, "twice --max-body");
    drop(uploads);
    eventually(|| (server.post("/v1/evaluate", "{}").status == 200).then_some(()));
}

#[test]
fn connections_are_bounded() {
    let server = Server::start(&["--max-connections", "1"]);
    let request = "GET /v1/status HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    let first = server.connect("");
    read_reply(&server.connect(request)).assert_refusal(503, "limit of 1 connections");
    assert_eq!(["/healthz", "/readyz"].map(|probe| server.get(probe).status), [200; 2]);
    drop(first);
    eventually(|| (read_reply(&server.connect(request)).status == 200).then_some(()));
}

#[test]
fn a_full_server_names_the_records_that_it_left_out() {
    let server = Server::start(&["--max-resources", "2"]);
    let batch = [("a", "True"), ("b", "True"), ("c", "True"), ("a", "False")];
    let reply = server.post("/v1/resources", ndjson(batch.map(|(name, ready)| widget("n", name, ready))));
    reply.assert_refusal(507, "left out 1 of the records");
    let error = "the server holds its limit of 2 resources (--max-resources)";
    assert_eq!(reply.json()["errors"], json!([{"line": 3, "error": error}]));
    assert_eq!(server.column("state", ""), ["Offline", "Online"]);
    assert_eq!(server.metric(r#"records_total{via="push",result="full"}"#), Some(1.0));
}
