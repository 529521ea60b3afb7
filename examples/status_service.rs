//! A status service on a `Tracker`. Senders write resources to it in any input form. It logs each change of state,
//! those that the clock makes too, and answers a sender that has finished with every namespace's worst light.
//! It trusts its senders; `statelight serve` is the full service.
//!
//! ```sh
//! cargo run --example status_service [ADDRESS]
//! kubectl get deployments,pods -A -o json | nc -N 127.0.0.1 7070
//! ```

use std::io::{self, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use statelight::live::{Dimension, Event, Filter, Tracker, VerdictChange};
use statelight::{Evaluator, Rules};

fn main() -> io::Result<()> {
    let listener = TcpListener::bind(env::args().nth(1).as_deref().unwrap_or("127.0.0.1:7070"))?;
    println!("listening on {}", listener.local_addr()?);
    serve(&listener, &Tracker::new(Rules::builtin().evaluator()));
    Ok(())
}

fn serve(listener: &TcpListener, tracker: &Tracker) {
    thread::scope(|scope| {
        scope.spawn(|| {
            loop {
                thread::sleep(Duration::from_millis(200));
                tracker.advance(SystemTime::now(), &mut log);
            }
        });
        for sender in listener.incoming().flatten() {
            scope.spawn(move || answer(&sender, tracker).inspect_err(|error| eprintln!("{error}")));
        }
    });
}

fn answer(mut sender: &TcpStream, tracker: &Tracker) -> io::Result<()> {
    let mut evaluator = Evaluator::without_rules();
    let mut reader = evaluator.read(sender);
    while let Some(record) = reader.next() {
        let result = record.map_err(|error| error.to_string()).and_then(|record| {
            let event = if record.is_deleted() { Event::Withdrawn } else { Event::Pushed };
            let event = event(record.resource().to_vec());
            tracker.apply("", event, SystemTime::now(), &mut log).map_err(|rejection| rejection.to_string())
        });
        result.or_else(|error| writeln!(sender, "error: {error}"))?;
    }
    for (namespace, totals) in tracker.summary(&Filter::default(), &[Dimension::Namespace]).groups {
        let light = totals.light().expect("a group has a resource");
        writeln!(sender, "{:?}: {light}, the worst of {}", namespace[0], totals.all.total())?;
    }
    Ok(())
}

fn log(change: &VerdictChange) {
    if change.previous != change.state {
        println!("{:?} is {}", change.id().to_string(), change.state.map_or("gone", |state| &state.name));
    }
}

#[test]
fn senders_add_to_one_picture() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || serve(&listener, &Tracker::new(Rules::builtin().evaluator())));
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
        "error: the resource has no metadata.name, id or claim-id to be known by\n\"shop\": Offline, the worst of 2\n"
    );
    assert_eq!(
        send(format!(r#"{{"type": "DELETED", "object": {}}}"#, claim("carts", "Lost"))),
        "\"shop\": Online, the worst of 1\n"
    );
}
