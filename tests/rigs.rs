//! `hearth-cli` in the places of other miners: behind XMRig's flags, under Prometheus and in HiveOS.

#![cfg(target_os = "linux")]

mod common;

use common::*;
use serde_json::{Value, json};
use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{Command, Stdio},
};
use tempfile::TempDir;

/// One period for the whole test, so that one kernel is compiled.
const EASY_POOL: &str = "--height 30 --difficulty 4 --block-seconds 10000";
const TOKEN: &str = "open sesame";

fn curl(url: &str) -> Command {
    let mut curl = Command::new("curl");
    curl.args([
        "-sS",
        "--fail",
        "--noproxy",
        "*",
        "--oauth2-bearer",
        TOKEN,
        url,
    ]);
    curl
}

/// For a program that cannot say which port it was given.
fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

#[test]
fn an_xmrig_line_mines_is_scraped_pauses_and_stops() {
    let (pool, address) = practice_pool(EASY_POOL);
    let mut line = cli(&format!(
        "--no-cpu --opencl --cuda -a kawpow -o {address} -u alice.rig -p hunter2 -k --verbose \
         --opencl-devices=0 --donate-level 1 --http-port=0 --http-no-restricted --api-worker-id shelf \
         --health-print-time 1"
    ));
    let mut miner = Running::start(line.args(["--http-access-token", TOKEN]));
    let api = miner.wait_for("API listens on");
    let api = api.rsplit(' ').next().unwrap();
    assert!(api.starts_with("http://127.0.0.1:"));
    miner.wait_for("H/s; ");

    let summary = || json(&mut curl(&format!("{api}/1/summary")));
    let mining = eventually(|| {
        Some(summary())
            .filter(|it| it["results"]["shares_good"] != 0 && it["hashrate"]["highest"].is_f64())
            .ok_or("a share and a rate")
    });
    assert_eq!(
        [&mining["worker_id"], &mining["connection"]["pool"]],
        ["shelf", &address]
    );
    assert_eq!(mining["connection"]["diff"], 4);
    assert!(!mining.to_string().contains("alice"));
    scrape(api);

    for (method, paused) in [("pause", true), ("resume", false)] {
        let call = json!({"id": 1, "method": method}).to_string();
        let mut post = curl(&format!("{api}/json_rpc"));
        post.args(["-H", "Content-Type: application/json", "-d", &call]);
        assert_eq!(json(&mut post)["result"]["status"], "OK");
        eventually(|| (summary()["paused"] == paused).then_some(()).ok_or(method));
    }
    miner.wait_for("The pause is over");
    miner.wait_for("Connected to");
    miner.wait_for("Share accepted");

    assert!(miner.signal("TERM").success());
    let counts =
        ["Ignoring --cuda", "Stopped.", "hunter2", TOKEN, "\x1b"].map(|it| miner.count(it));
    assert_eq!(counts, [1, 1, 0, 0, 0], "{:#?}", miner.seen);
    let tally = tally(pool);
    assert!(
        tally["accepted"].as_u64() >= Some(2) && tally["invalid"] == 0,
        "{tally}"
    );
}

/// Has promtool check the page, and Prometheus read it and answer the dashboard's every query.
fn scrape(api: &str) {
    let folder = TempDir::new().unwrap();
    let page = folder.path().join("metrics");
    fs::write(&page, stdout(&mut curl(&format!("{api}/metrics")))).unwrap();
    let mut promtool = Command::new("promtool");
    promtool
        .args(["check", "metrics"])
        .stdin(fs::File::open(page).unwrap());
    let checked = promtool
        .output()
        .expect("promtool, which scripts/test provides");
    assert!(
        checked.status.success() && checked.stderr.is_empty(),
        "{}",
        stderr(&checked)
    );

    let config = json!({"scrape_configs": [{
        "job_name": "hearth",
        "scrape_interval": "1s",
        "authorization": {"credentials": TOKEN},
        "static_configs": [{"targets": [api.trim_start_matches("http://")]}],
    }]});
    fs::write(folder.path().join("prometheus.yml"), config.to_string()).unwrap();
    let place = format!("127.0.0.1:{}", free_port());
    let mut prometheus = Command::new("prometheus");
    prometheus.args(["--config.file=prometheus.yml", "--storage.tsdb.path=data"]);
    prometheus.arg(format!("--web.listen-address={place}"));
    let mut prometheus = Running::start(prometheus.current_dir(&folder));
    prometheus.wait_for("ready to receive");

    let query = |expression: &str| {
        let mut ask = curl(&format!("http://{place}/api/v1/query"));
        json(ask.args(["--data-urlencode", &format!("query={expression}")]))["data"]["result"]
            .take()
    };
    let both = r#"hearth_gpu_hashes_per_second{window="10s"} > 0 and on (gpu) hearth_gpu_shares_total{result="accepted"} > 0"#;
    eventually(|| query(both).get(0).map(drop).ok_or("a scrape"));

    let dashboard: Value =
        serde_json::from_str(include_str!("../packaging/grafana/hearth.json")).unwrap();
    let panels = dashboard["panels"].as_array().unwrap();
    for target in panels
        .iter()
        .flat_map(|panel| panel["targets"].as_array().unwrap())
    {
        assert!(query(&target["expr"].as_str().unwrap().replace("$rig", ".*")).is_array());
    }
}

#[test]
fn a_dry_run_and_a_refusal_have_their_exit_statuses() {
    let pool = TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("-o {} -u me --dry-run", pool.local_addr().unwrap());
    assert!(stdout(&mut cli(&line)).contains("Pool 1: stratum+tcp://127.0.0.1:"));
    pool.set_nonblocking(true).unwrap();
    assert!(pool.accept().is_err());
    for wrong in ["-B", "-a gr", "-c missing.json", "--no-such-flag"] {
        assert_eq!(
            cli(&format!("{line} {wrong}"))
                .output()
                .unwrap()
                .status
                .code(),
            Some(2),
            "{wrong}"
        );
    }
    assert!(stdout(&mut cli("-V")).starts_with("hearth-cli 0."));
    assert!(stdout(&mut cli("--print-platforms")).contains("Portable Computing Language"));
}

/// The package, unpacked as on a rig but for its log's place.
struct Hive(TempDir);

impl Hive {
    fn unpack() -> Self {
        let hive = Self(TempDir::new().unwrap());
        // Packing the unoptimised executable would take most of the test's time.
        let script = r#"
            printf '#!/bin/sh\nexec "$REAL" "$@"\n' >launcher
            rig=$PWD
            (cd "$PROJECT" && . scripts/lib/hiveos.sh && pack_hiveos "$rig/launcher" 1.2.3-beta "$rig")
            archive=$(echo *.tar.gz)
            tar -xf "$archive"
            sed -i "s|/var/log/miner|$PWD/log|" "${archive%-*}/h-manifest.conf"
            . hearth/h-manifest.conf
            echo "$CUSTOM_NAME $CUSTOM_VERSION""#;
        assert_eq!(
            stdout(&mut hive.shell(&format!("set -e\n{script}"))),
            "hearth 1.2.3-beta\n"
        );
        hive
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("bash");
        for (name, value) in cli("").get_envs() {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        shell
            .env("REAL", env!("CARGO_BIN_EXE_hearth-cli"))
            .env("PROJECT", env!("CARGO_MANIFEST_DIR"));
        shell
            .args(["-c", script])
            .current_dir(self.path())
            .stdin(Stdio::null());
        shell
    }

    /// The flight sheet is in the variables of the shell that sources `h-config.sh`, and not exported.
    fn start(&self, [url, template, pass, algo, extra]: [&str; 5]) -> Running {
        let mut shell = self.shell(
            "CUSTOM_URL=$1 CUSTOM_TEMPLATE=$2 CUSTOM_PASS=$3 CUSTOM_ALGO=$4 CUSTOM_USER_CONFIG=$5
             . hearth/h-config.sh; cd hearth && exec ./h-run.sh",
        );
        Running::start(shell.args(["custom", url, template, pass, algo, extra]))
    }

    /// `khs` and `stats`.
    fn poll(&self) -> Value {
        json(
            &mut self
                .shell(r#"API_TIMEOUT=30; . hearth/h-stats.sh >/dev/null; echo "[$khs, $stats]""#),
        )
    }

    fn log(&self) -> String {
        fs::read_to_string(self.path().join("log/hearth/hearth.log")).unwrap()
    }
}

#[test]
fn hiveos_mines_and_reports() {
    let (hive, (pool, address)) = (Hive::unpack(), practice_pool(EASY_POOL));
    let extra = format!(
        "--http-port={}\r\n--http-access-token '{TOKEN}'",
        free_port()
    );
    let urls = format!(" stratum+tcp://{address}\n{address} ");
    let mut miner = hive.start([&urls, "alice.rig", "", "kawpow", &extra]);
    miner.wait_for("Pool 2");
    miner.wait_for("Share accepted");

    let report = eventually(|| {
        Some(hive.poll())
            .filter(|it| it[0] != 0 && it[1]["ar"][0] != 0)
            .ok_or("a rate")
    });
    let stats = &report[1];
    assert_eq!(
        stats["hs"],
        json!([(report[0].as_f64().unwrap() * 1000.0).round() as u64])
    );
    assert_eq!([&stats["algo"], &stats["hs_units"]], ["kawpow", "hs"]);
    assert!(miner.signal("TERM").success());
    assert!(stats["ar"][0].as_u64() <= tally(pool)["accepted"].as_u64() && stats["ar"][2] == 0);
    assert!(hive.log().contains("Share accepted"));
    assert_eq!(hive.poll(), json!([0, null]));
}

#[test]
fn a_flight_sheet_stays_text() {
    let (hive, pool) = (Hive::unpack(), TcpListener::bind("127.0.0.1:0").unwrap());
    let url = pool.local_addr().unwrap().to_string();
    let login = "a \"b\" 'c'; touch ran * \\n.rig";
    let pass = "-x `touch ran` $(touch ran); touch ran # ${PATH}\"";
    let agent = "$(touch ran) * `touch ran` $HOME";
    let extra = format!("--http-port 0 --user-agent \"{agent}\"");
    let mut miner = hive.start([&url, login, pass, "", &extra]);
    miner.wait_for("API listens");
    let (mut stream, _) = pool.accept().unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    let mut lines = BufReader::new(stream.try_clone().unwrap()).lines();
    let mut request = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let subscribe = request();
    assert_eq!(subscribe["params"][0], agent);
    let reply = json!({"id": subscribe["id"], "result": [null, "ab"], "error": null});
    std::io::Write::write_all(&mut stream, format!("{reply}\n").as_bytes()).unwrap();
    let authorize = std::iter::repeat_with(request).find(|it| it["method"] == "mining.authorize");
    assert_eq!(authorize.unwrap()["params"], json!([login, pass]));
    assert!(miner.signal("TERM").success());

    for (sheet, words) in [
        (
            [&*url, "me", "", "", "--user-agent 'open"],
            "Check the quotes",
        ),
        (
            ["$(touch ran):1 *", "me", "", "", ""],
            "The address has no port",
        ),
        ([&url, "me", "", "$(touch ran)", ""], "does not mine"),
        ([&url, "me", "", "", "; touch ran"], "belongs to no flag"),
        ([&url, "$(touch ran).rig", "", "", ""], "never filled in"),
        ([&url, "%WAL%.%WORKER_NAME%", "", "", ""], "never filled in"),
        (["", "me", "", "", ""], "has no pool"),
    ] {
        assert_eq!(hive.start(sheet).finish().code(), Some(2), "{words}");
        assert!(hive.log().contains(words), "{}", hive.log());
    }
    assert!(!hive.path().join("ran").exists() && !hive.path().join("hearth/ran").exists());
}
