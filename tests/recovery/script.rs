//! A KawPow pool that sends the heights that a test names, for one miner.

use crate::rig::precompile;
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

/// The last two periods of epoch 0 and the first of epoch 1, by their first heights.
pub const HEIGHTS: [u64; 3] = [7494, 7497, 7500];

pub struct Script {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    miner: Option<TcpStream>,
    job: Value,
    /// Headers and nonces.
    shares: Vec<(String, u64)>,
}

impl State {
    fn send(&self, message: &Value) {
        if let Some(mut miner) = self.miner.as_ref() {
            // The miner may have been stopped.
            let _ = miner.write_all(format!("{message}\n").as_bytes());
        }
    }
}

impl Script {
    pub fn start(height: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let script = Self {
            address: listener.local_addr().unwrap(),
            state: Arc::default(),
        };
        script.send_job(height);
        let state = Arc::clone(&script.state);
        thread::spawn(move || serve(listener.accept().unwrap().0, &state));
        script
    }

    /// Also precompiles [`HEIGHTS`], and the period that Hearth gets ready after them.
    pub fn precompiled(height: u64) -> Self {
        for height in HEIGHTS.into_iter().chain([7503]) {
            precompile("kawpow", height, 0);
        }
        Self::start(height)
    }

    pub fn flags(&self) -> String {
        format!("--no-tune -o {} -u test", self.address)
    }

    /// A share takes 8 hashes.
    pub fn send_job(&self, height: u64) {
        let header = format!("{:064x}", fastrand::u128(..));
        let target = format!("{:f<64}", 1);
        let state = &mut *self.state.lock().unwrap();
        let params = json!([header[56..], header, null, target, true, height]);
        state.job = json!({"id": null, "method": "mining.notify", "params": params});
        state.send(&state.job);
    }

    pub fn shares(&self) -> Vec<(String, u64)> {
        self.state.lock().unwrap().shares.clone()
    }
}

fn serve(miner: TcpStream, state: &Mutex<State>) {
    for line in BufReader::new(&miner).lines().map_while(Result::ok) {
        let request: Value = serde_json::from_str(&line).unwrap();
        let digits = |at: usize| &request["params"][at].as_str().unwrap()[2..];
        let mut state = state.lock().unwrap();
        state.miner = miner.try_clone().ok();
        let mut result = json!(true);
        match request["method"].as_str().unwrap() {
            "mining.subscribe" => result = json!([null, "0001"]),
            "mining.authorize" => state.send(&state.job),
            "mining.submit" => {
                let nonce = u64::from_str_radix(digits(2), 16).unwrap();
                state.shares.push((digits(3).to_owned(), nonce));
            }
            _ => {}
        }
        state.send(&json!({"id": request["id"], "result": result, "error": null}));
    }
}
