//! A small aggregation service. Senders write resources to it in any input form. It keeps the latest light
//! of each, and answers with every namespace's worst light once the sender has finished.
//!
//! ```sh
//! cargo run --example aggregate [ADDRESS]
//! kubectl get deployments,pods -A -o json | nc -N 127.0.0.1 7070
//! ```
//!
//! It trusts its senders, and does not judge again as time passes. `statelight serve` is the full service.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{env, thread};

use statelight::{Light, Rules, Verdict};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    namespace: String,
    group: String,
    kind: String,
    name: String,
}

impl Key {
    fn of(verdict: &Verdict<'_>) -> Option<Self> {
        let api_version = verdict.api_version().unwrap_or_default();
        Some(Self {
            namespace: verdict.namespace().unwrap_or_default().into(),
            group: api_version.rsplit_once('/').map_or("", |(group, _version)| group).into(),
            kind: verdict.kind().unwrap_or_default().into(),
            name: verdict.name()?.into(),
        })
    }
}

type Lights = Mutex<BTreeMap<Key, Light>>;

fn main() -> io::Result<()> {
    let listener = TcpListener::bind(env::args().nth(1).as_deref().unwrap_or("127.0.0.1:7070"))?;
    println!("listening on {}", listener.local_addr()?);
    serve(&listener, &Rules::builtin())
}

fn serve(listener: &TcpListener, rules: &Rules) -> io::Result<()> {
    let lights = Arc::new(Lights::default());
    for sender in listener.incoming() {
        let (sender, rules, lights) = (sender?, rules.clone(), lights.clone());
        thread::spawn(move || answer(&sender, &rules, &lights).inspect_err(|error| eprintln!("{error}")));
    }
    Ok(())
}

fn answer(mut sender: &TcpStream, rules: &Rules, lights: &Lights) -> io::Result<()> {
    let mut evaluator = rules.evaluator();
    let mut reader = evaluator.read(sender);
    while let Some(record) = reader.next() {
        match record.map(|verdict| (Key::of(&verdict), verdict)) {
            Ok((Some(key), verdict)) if verdict.is_deleted() => _ = lights.lock().unwrap().remove(&key),
            Ok((Some(key), verdict)) => _ = lights.lock().unwrap().insert(key, verdict.light()),
            Ok((None, _)) => writeln!(sender, "error: a resource has no name")?,
            Err(error) => writeln!(sender, "error: {error}")?,
        }
    }

    let mut namespaces = BTreeMap::new();
    for (key, &light) in lights.lock().unwrap().iter() {
        let (worst, count) = namespaces.entry(key.namespace.clone()).or_insert((light, 0));
        *worst = light.min(*worst);
        *count += 1;
    }
    namespaces
        .iter()
        .try_for_each(|(name, (worst, count))| writeln!(sender, "{name:?}: {worst}, the worst of {count}"))
}

#[test]
fn senders_add_to_one_picture() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || serve(&listener, &Rules::builtin()));
    let send = |text: String| {
        let mut service = TcpStream::connect(address).unwrap();
        service.write_all(text.as_bytes()).unwrap();
        service.shutdown(std::net::Shutdown::Write).unwrap();
        io::read_to_string(service).unwrap()
    };
    let claim = |name: &str, phase: &str| {
        serde_json::json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim",
            "metadata": {"namespace": "shop", "name": name}, "status": {"phase": phase}})
    };

    assert_eq!(send(claim("orders", "Bound").to_string()), "\"shop\": Online, the worst of 1\n");
    assert_eq!(
        send(format!("{{}}\n{}", claim("carts", "Lost"))),
        "error: a resource has no name\n\"shop\": Offline, the worst of 2\n"
    );
    assert_eq!(
        send(format!(r#"{{"type": "DELETED", "object": {}}}"#, claim("carts", "Lost"))),
        "\"shop\": Online, the worst of 1\n"
    );
}
