//! A CONNECT and SOCKS5 proxy on loopback, which leads to one port there whatever it is asked for.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Default)]
struct State {
    /// What each connection began with.
    requests: Mutex<Vec<String>>,
    clients: Mutex<Vec<TcpStream>>,
    downloaded: AtomicUsize,
    /// How many of the first connections deliver nothing more.
    dead: AtomicUsize,
}

pub struct Tunnel {
    pub address: SocketAddr,
    state: Arc<State>,
}

impl Tunnel {
    pub fn to(port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let tunnel = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let shared = tunnel.state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let state = shared.clone();
                thread::spawn(move || relay(&client, port, &state));
            }
        });
        tunnel
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn requests(&self) -> Vec<String> {
        self.state.requests.lock().unwrap().clone()
    }

    /// The bytes from the server since the last call.
    pub fn take_downloaded(&self) -> usize {
        self.state.downloaded.swap(0, Ordering::SeqCst)
    }

    pub fn cut(&self) {
        for client in self.state.clients.lock().unwrap().drain(..) {
            let _ = client.shutdown(Shutdown::Both);
        }
    }

    /// The connections that are open stay open, and deliver nothing more.
    pub fn go_silent(&self) {
        self.state.dead.store(self.requests().len(), Ordering::SeqCst);
    }
}

fn relay(mut client: &TcpStream, port: u16, state: &State) -> io::Result<()> {
    state.clients.lock().unwrap().push(client.try_clone()?);
    let mut first = [0];
    client.peek(&mut first)?;
    let (request, reply): (_, &[u8]) = match first {
        [5] => (socks_request(client)?, &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]),
        _ => {
            let lines = BufReader::new(client).lines().map_while(Result::ok);
            (
                lines.take_while(|line| !line.is_empty()).map(|line| line + "\n").collect(),
                b"HTTP/1.1 200 OK\r\n\r\n",
            )
        }
    };
    let number = {
        let mut requests = state.requests.lock().unwrap();
        requests.push(request);
        requests.len()
    };
    let server = TcpStream::connect(("127.0.0.1", port))?;
    client.write_all(reply)?;
    thread::scope(|scope| {
        scope.spawn(|| {
            let _ = io::copy(&mut &*client, &mut &server);
            server.shutdown(Shutdown::Both)
        });
        let (mut buffer, mut client) = ([0; 16 << 10], client);
        while let Ok(count @ 1..) = (&server).read(&mut buffer) {
            state.downloaded.fetch_add(count, Ordering::SeqCst);
            if number > state.dead.load(Ordering::SeqCst) {
                client.write_all(&buffer[..count])?;
            }
        }
        client.shutdown(Shutdown::Both)
    })
}

/// Takes a request with a login and a host name, and gives it as `SOCKS user:password@host`.
fn socks_request(client: &TcpStream) -> io::Result<String> {
    let read = |count: usize| {
        let mut bytes = vec![0; count];
        (&mut &*client).read_exact(&mut bytes).map(|()| bytes)
    };
    // Each field that matters follows some that do not, and then its length.
    let field = |skipped: usize| {
        let length = read(skipped + 1)?[skipped];
        read(length.into()).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    };
    let answer = |bytes: [u8; 2]| (&mut &*client).write_all(&bytes);
    let _methods = field(1)?;
    answer([5, 2])?;
    let (user, password) = (field(1)?, field(0)?);
    answer([1, 0])?;
    let (host, _port) = (field(4)?, read(2)?);
    Ok(format!("SOCKS {user}:{password}@{host}"))
}
