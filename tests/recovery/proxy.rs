//! Stands between Hearth and a practice pool that speaks EthereumStratum. It breaks things on
//! request, and writes down every job and share.

use crate::scenario::now;
use serde_json::Value;
use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::Duration,
};

#[derive(Clone)]
pub struct Proxy {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

/// Times are seconds since 1970.
#[derive(Default)]
pub struct State {
    pub connections: Vec<Connection>,
    pub stalled_until: f64,
    /// Until then, every new connection is closed at once.
    pub down_until: f64,
}

#[derive(Default)]
pub struct Connection {
    miner: Option<TcpStream>,
    prefix: String,
    /// Headers, by their jobs' names.
    pub jobs: HashMap<String, String>,
    /// Headers and nonces.
    pub shares: Vec<(String, u64)>,
    pub ended: Option<f64>,
}

impl Connection {
    pub fn cut(&mut self) {
        if let Some(miner) = self.miner.take() {
            // It may have closed already.
            let _ = miner.shutdown(Shutdown::Both);
            self.ended = Some(now());
        }
    }

    /// Sends the miner a line that is not the pool's.
    pub fn inject(&self, line: &[u8]) {
        if let Some(mut miner) = self.miner.as_ref() {
            let _ = miner.write_all(&[line, b"\n"].concat());
        }
    }

    fn overhear(&mut self, message: &Value) {
        let text = |at: usize| message["params"][at].as_str().unwrap().to_owned();
        match message["method"].as_str() {
            Some("mining.notify") => drop(self.jobs.insert(text(0), text(2))),
            Some("mining.submit") => {
                let nonce = u64::from_str_radix(&(self.prefix.clone() + &text(2)), 16).unwrap();
                self.shares.push((self.jobs[&text(1)].clone(), nonce));
            }
            _ => self.prefix.extend(message["result"][1].as_str()),
        }
    }
}

impl Proxy {
    pub fn start(pool: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap(),
            state: Arc::default(),
        };
        let serving = proxy.clone();
        thread::spawn(move || {
            for miner in listener.incoming().flatten() {
                serving.admit(miner, &pool);
            }
        });
        proxy
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// For when the miner has gone.
    pub fn connections(&self) -> Vec<Connection> {
        // Each relay holds the state until it has read its last line.
        while Arc::strong_count(&self.state) > 2 {
            thread::sleep(Duration::from_millis(20));
        }
        std::mem::take(&mut self.state().connections)
    }

    fn admit(&self, miner: TcpStream, pool: &str) {
        let mut state = self.state();
        if now() < state.down_until {
            return;
        }
        let (pool, at) = (TcpStream::connect(pool).unwrap(), state.connections.len());
        let copy = |socket: &TcpStream| socket.try_clone().unwrap();
        state.connections.push(Connection {
            miner: Some(copy(&miner)),
            ..Connection::default()
        });
        for (from, to) in [(copy(&miner), copy(&pool)), (pool, miner)] {
            let proxy = self.clone();
            thread::spawn(move || proxy.relay(at, &from, &to));
        }
    }

    fn relay(&self, at: usize, from: &TcpStream, mut to: &TcpStream) {
        for line in BufReader::new(from).lines().map_while(Result::ok) {
            // A cut can leave half a line.
            if let Ok(message) = serde_json::from_str(&line) {
                self.state().connections[at].overhear(&message);
            }
            while now() < self.state().stalled_until {
                thread::sleep(Duration::from_millis(20));
            }
            // The lock keeps an injected line out of the middle of this one.
            let _state = self.state();
            if to.write_all((line + "\n").as_bytes()).is_err() {
                break;
            }
        }
        self.state().connections[at].cut();
        let _ = to.shutdown(Shutdown::Write);
    }
}
