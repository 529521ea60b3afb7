//! A status service on a `Tracker`. Senders write resources to it in any input form. It logs each change of state,
//! those that the clock makes too, and answers a sender that has finished with every namespace's worst light.
//! After a bad record, no light is better than Unknown. It trusts its senders; `statelight serve` is the
//! full service.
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
        let (event, unreadable) = match record {
            Ok(record) if record.is_deleted() => (Event::Withdrawn(record.resource().to_vec()), None),
            Ok(record) => (Event::Pushed(record.resource().to_vec()), None),
            // It may have been a failing resource, so the tracker must get a bad record in its place.
            Err(error) => (Event::Pushed(Vec::new()), Some(error.to_string())),
        };
        if let Err(rejection) = tracker.apply("", event, SystemTime::now(), &mut log) {
            writeln!(sender, "error: {}", unreadable.unwrap_or_else(|| rejection.to_string()))?;
        }
    }
    for (namespace, totals) in tracker.summary(&Filter::default(), &[Dimension::Namespace]).groups {
        let light = totals.light().expect("a group has a resource");
        let doubt = if totals.is_incomplete { " or more" } else { "" };
        writeln!(sender, "{:?}: {light}, the worst of {}{doubt}", namespace[0], totals.all.total())?;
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
    assert_eq!(send(claim("carts", "Lost").to_string()), "\"shop\": Offline, the worst of 2\n");
    assert_eq!(
        send(format!(r#"{{"type": "DELETED", "object": {}}}"#, claim("carts", "Lost"))),
        "\"shop\": Online, the worst of 1\n"
    );
    let answer = send(r#"{"kind": "Pod", "metadata": {"na"#.to_owned());
    assert!(answer.starts_with("error: "), "{answer}");
    assert!(answer.ends_with("\n\"shop\": Unknown, the worst of 1 or more\n"), "{answer}");
}
