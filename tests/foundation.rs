//! `hearth-cli mine` on npm's foundation-stratum, a pool that checks shares with its own hash code.

#![cfg(target_os = "linux")]

mod common;

use common::{Running, TIMEOUT, cli};
use serde_json::Value;
use std::{
    env,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

const ADDRESS: &str = "RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9FV";

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

struct Pool {
    harness: Running,
    port: u64,
}

impl Pool {
    /// With a `certificate` from tests/certificates, it speaks TLS.
    fn start(algo: &str, height: u64, certificate: Option<&str>) -> Self {
        let installed = env::var_os("HEARTH_FOUNDATION")
            .expect("foundation-stratum is not installed: run scripts/test, which installs it");
        let files = |name| ["crt", "key"].map(|kind| file(&format!("certificates/{name}.{kind}")));
        let mut harness = Running::start(
            Command::new("node")
                .arg(file("foundation/pool.js"))
                .args([algo, &height.to_string()])
                .args(certificate.into_iter().flat_map(files))
                .env("NODE_PATH", Path::new(&installed).join("node_modules"))
                .stdin(Stdio::piped()),
        );
        let started: Value = harness.wait_for(r#"{"port""#).parse().unwrap();
        let port = started["port"].as_u64().unwrap();
        Self { harness, port }
    }

    fn miner(&self, flags: &str, host: &str) -> Command {
        let port = self.port;
        cli(&format!("mine -o {host}:{port} -u {ADDRESS}.rig {flags}"))
    }

    /// Moves the chain to `height`, and waits until the pool has accepted `shares` there.
    fn mine(&mut self, height: u64, shares: usize) {
        writeln!(self.harness.child.stdin.as_ref().unwrap(), "{height}").unwrap();
        let (deadline, mut accepted) = (Instant::now() + TIMEOUT, 0);
        while accepted < shares {
            let share: Value = self.harness.wait_for(r#"{"verdict""#).parse().unwrap();
            assert!(
                share["verdict"] != "invalid" && Instant::now() < deadline,
                "{share}"
            );
            assert_eq!(share["login"], format!("{ADDRESS}.rig"));
            accepted += usize::from(share["verdict"] == "valid" && share["height"] == height);
        }
    }

    /// Stops both, and checks that the pool called nothing invalid to the very end.
    fn finish(mut self, mut miner: Running) {
        assert!(miner.signal("INT").success());
        let summary = miner.seen.iter().rfind(|line| line.contains("Stopped."));
        assert!(
            summary.unwrap().contains(" 0 rejected"),
            "{:#?}",
            miner.seen
        );
        drop(self.harness.child.stdin.take());
        assert!(self.harness.finish().success());
        let count = |verdict| self.harness.count(&format!(r#""verdict":"{verdict}""#));
        assert_eq!(count("invalid"), 0, "{:#?}", self.harness.seen);
        println!(
            "The pool counted {} valid shares and {} stale.",
            count("valid"),
            count("stale")
        );
    }
}

#[test]
fn kawpow_shares_are_accepted_across_a_period_and_an_epoch() {
    let mut pool = Pool::start("kawpow", 7496, None);
    let miner = Running::start(&mut pool.miner("", "127.0.0.1"));
    // A period begins at 7497, and an epoch at 7500.
    for height in [7496, 7497, 7500] {
        pool.mine(height, 8);
    }
    pool.finish(miner);
}

#[test]
fn firopow_shares_are_accepted_across_an_epoch_over_verified_tls() {
    let mut pool = Pool::start("firopow", 1299, Some("localhost"));
    let trusting = |host| {
        let mut command = pool.miner("-a firopow", host);
        Running::start(command.env("SSL_CERT_FILE", file("certificates/localhost.crt")))
    };
    trusting("stratum+ssl://127.0.0.1").wait_for("is for another name");
    let miner = trusting("stratum+ssl://localhost");
    for height in [1299, 1300] {
        pool.mine(height, 4);
    }
    pool.finish(miner);
}

#[test]
fn a_home_made_certificate_can_be_pinned_from_the_error() {
    let mut pool = Pool::start("kawpow", 7496, Some("version1"));
    let error = Running::start(&mut pool.miner("--tls", "127.0.0.1")).wait_for("fingerprint is");
    let fingerprint = error.split([' ', '.']).find(|word| word.len() == 64);
    let flags = format!("--tls-fingerprint {}", fingerprint.unwrap());
    let miner = Running::start(&mut pool.miner(&flags, "127.0.0.1"));
    pool.mine(7496, 1);
    pool.finish(miner);
}
