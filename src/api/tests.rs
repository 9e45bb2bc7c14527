//! The API over real loopback sockets, in front of a staged rig.

use super::{
    routes::MAX_BODY_BYTES,
    server::{MAX_CONNECTIONS, MAX_HEAD_BYTES},
    *,
};
use crate::{
    engine::Link,
    testing::staged::{self, WALLET},
};
use serde_json::{Value, json};
use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::Mutex,
    thread,
    time::Instant,
};

const PATIENCE: Duration = Duration::from_secs(60);
const BEARER: &str = "Authorization: Bearer sesame\r\n";

struct Staged(Arc<Snapshot>, Mutex<Vec<Command>>);

impl Miner for Staged {
    fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.0)
    }

    fn send(&self, command: Command) {
        self.1.lock().unwrap().push(command);
    }
}

struct Rig {
    address: SocketAddr,
    miner: Arc<Staged>,
    _api: Api,
}

/// Two cards that mine, the second with no sensors, and between them one that is off.
fn snapshot() -> Snapshot {
    let mut snapshot = staged::mining(&[8, 8, 8]);
    snapshot.rates.ten_seconds = Some(60e6);
    snapshot.gpus[0].device.pci_address = "0a:00.0".parse().ok();
    snapshot.gpus[1].state = Default::default();
    snapshot.gpus[2].reading = Default::default();
    snapshot.gpus[2].device.name = "A \"card\" \\\nhearth_fake 1".to_owned();
    let run = snapshot.run.as_mut().unwrap();
    (run.highest_rate, run.pool.latency) = (Some(61e6), Some(Duration::from_millis(20)));
    run.pool_message = Some(format!("{WALLET}.rig: bad password hunter2"));
    run.pool.link = Link::Connected {
        peer: "127.0.0.1:4444".parse().unwrap(),
        tls: None,
        since: Instant::now(),
    };
    snapshot
}

impl Rig {
    fn with(snapshot: Snapshot, change: impl FnOnce(&mut Options)) -> Self {
        let mut options = Options {
            time_limit: PATIENCE * 2,
            ..Options::local(0)
        };
        change(&mut options);
        let listener = Listener::bind(options).unwrap();
        let miner = Arc::new(Staged(snapshot.into(), Mutex::default()));
        Self {
            address: listener.options.address,
            _api: listener.serve(miner.clone()),
            miner,
        }
    }

    fn open() -> Self {
        Self::with(snapshot(), |_| {})
    }

    fn guarded(allows_control: bool) -> Self {
        Self::with(snapshot(), |it| {
            (it.token, it.allows_control) = (Some(Token::new(b"sesame")), allows_control)
        })
    }

    fn connect(&self, first_words: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        // The server may hang up before it has all of it.
        let _ = stream.write_all(first_words.as_bytes());
        stream
    }

    fn ask(&self, line: &str, headers: &str, body: &str) -> String {
        rest(self.connect(&format!("{line} HTTP/1.1\r\n{headers}\r\n{body}")))
    }

    fn get(&self, path: &str) -> String {
        let reply = self.ask(&format!("GET {path}"), "", "");
        assert_eq!(status(&reply), 200, "{reply}");
        reply.split_once("\r\n\r\n").unwrap().1.to_owned()
    }

    fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.get(path)).unwrap()
    }

    fn call(&self, headers: &str, body: &str) -> String {
        let length = body.len();
        let headers =
            format!("{headers}Content-Type: application/json\r\nContent-Length: {length}\r\n");
        self.ask("POST /json_rpc", &headers, body)
    }

    fn commands(&self) -> String {
        format!("{:?}", self.miner.1.lock().unwrap())
    }
}

/// All that comes until the server hangs up, which it must.
fn rest(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    if let Err(error) = stream.read_to_string(&mut reply) {
        assert!(
            matches!(
                error.kind(),
                io::ErrorKind::ConnectionReset | io::ErrorKind::ConnectionAborted
            ),
            "{error}"
        );
    }
    reply
}

fn status(reply: &str) -> u16 {
    reply.split(' ').nth(1).map_or(0, |it| it.parse().unwrap())
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

#[test]
fn every_key_of_real_xmrig_is_served_with_its_type() {
    let rig = Rig::open();
    let replies = json!({
        "/1/summary": rig.json("/1/summary"),
        "/api.json": rig.json("/api.json"),
        "/2/summary": rig.json("/2/summary"),
        "/2/backends": rig.json("/2/backends"),
    });
    let shape = include_str!("../../tests/xmrig/shape.txt").lines();
    let shape: Vec<Vec<_>> = shape
        .filter(|it| !it.starts_with('#'))
        .map(|it| it.split(' ').collect())
        .collect();
    assert!(shape.len() > 150);
    for line in shape {
        let [path, place, types] = line[..] else {
            panic!("{line:?}")
        };
        for path in [path, &path.replace("/1/summary", "/api.json")] {
            let mut found = vec![&replies[path]];
            for step in place.split('/').skip(1) {
                let deeper = found.into_iter().flat_map(|value| match step {
                    "*" => value.as_array().unwrap().iter().collect(),
                    _ => vec![
                        value
                            .pointer(&format!("/{step}"))
                            .unwrap_or_else(|| panic!("{path} lacks {place}")),
                    ],
                });
                found = deeper.collect();
            }
            for value in found {
                // A rate is null until there is one.
                let is_rate = place.contains("hashrate") && types == "null" && value.is_f64();
                assert!(
                    is_rate || types.split('|').any(|it| it == type_of(value)),
                    "{path} {place}: {value} is not {types}"
                );
            }
        }
    }
}

#[test]
fn the_figures_are_the_snapshot_s_and_no_login_is_among_them() {
    let rig = Rig::open();
    let summary = rig.json("/1/summary");
    assert_eq!(
        summary["hashrate"]["threads"],
        json!([[30e6, 30e6, 30e6], [30e6, 30e6, 30e6]])
    );
    assert_eq!(
        [
            &summary["results"]["shares_good"],
            &summary["results"]["shares_total"]
        ],
        [128, 129]
    );
    assert_eq!(summary["results"]["avg_time_ms"], 31_250);
    let threads = &rig.json("/2/backends")[1]["threads"];
    assert_eq!(
        [&threads[0]["bus_id"], &threads[1]["bus_id"]],
        ["0a:00.0", "n/a"]
    );
    assert!(threads[0]["health"]["temperature"] == 64 && threads[1].get("health").is_none());

    let mut hiveos = rig.json("/hiveos");
    assert!(hiveos["stats"]["uptime"].take().is_u64());
    let stats = json!({
        "hs": [30_000_000, 30_000_000], "hs_units": "hs", "temp": [64, null], "fan": [48, null],
        "bus_numbers": [10, null], "uptime": null, "ver": VERSION, "ar": [128, 1, 0], "algo": "kawpow",
    });
    assert_eq!(hiveos, json!({"khs": 60e3, "stats": stats}));

    let metrics = rig.get("/metrics");
    for line in [
        r#"hearth_gpu_temperature_celsius{gpu="0:0",name="Card 0",sensor="edge"} 64"#,
        r#"hearth_gpu_batch_kernel_seconds{gpu="0:0",name="Card 0",percentile="50"} 0.014"#,
        r#"hearth_gpu_mining{gpu="0:2",name="A \"card\" \\ hearth_fake 1"} 1"#,
        r#"hearth_shares_total{result="accepted"} 128"#,
    ] {
        assert!(
            metrics.lines().any(|it| it == line),
            "{line} is not in {metrics}"
        );
    }
    assert_eq!(metrics.matches("hearth_gpu_power_watts{").count(), 1);

    let starting = Rig::with(Snapshot::default(), |_| {});
    for path in [
        "/api.json",
        "/2/summary",
        "/2/backends",
        "/hiveos",
        "/metrics",
    ] {
        let reply = rig.get(path) + &starting.get(path);
        assert!(
            !reply.contains(WALLET) && !reply.contains("hunter2"),
            "{reply}"
        );
    }
    assert_eq!(
        starting.json("/2/summary")["hashrate"]["total"],
        json!([null, null, null])
    );
}

#[test]
fn every_metric_of_the_dashboard_is_served() {
    let metrics = Rig::open().get("/metrics");
    let words = include_str!("../../packaging/grafana/hearth.json")
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    let names: Vec<_> = words.filter(|it| it.starts_with("hearth_")).collect();
    assert!(names.len() > 20);
    for name in names {
        assert!(
            metrics
                .lines()
                .any(|it| it.split(['{', ' ']).next() == Some(name)),
            "{name}"
        );
    }
}

#[test]
fn a_token_guards_everything_and_control_needs_one() {
    let (open, watched, controlled) = (Rig::open(), Rig::guarded(false), Rig::guarded(true));
    let wrong = "Authorization: Bearer sesam\r\n";
    let read = |rig: &Rig, headers| status(&rig.ask("GET /metrics", headers, ""));
    assert_eq!(
        ["", wrong, BEARER].map(|it| read(&watched, it)),
        [401, 403, 200]
    );
    assert_eq!(read(&open, BEARER), 401);
    assert!(
        open.ask("GET /1/config", "", "")
            .contains("\"status\": 404")
    );

    let pause = r#"{"id":7,"method":"pause"}"#;
    for (rig, headers, expected) in [
        (&open, "", 403),
        (&watched, BEARER, 403),
        (&controlled, "", 401),
        (&controlled, wrong, 403),
    ] {
        assert_eq!(
            (status(&rig.call(headers, pause)), &*rig.commands()),
            (expected, "[]")
        );
    }
    assert_eq!(status(&controlled.ask("POST /json_rpc", BEARER, "")), 415);
    assert!(controlled.call(BEARER, "{").contains("-32700"));
    assert!(
        controlled
            .call(BEARER, r#"{"method":"start"}"#)
            .contains("-32601")
    );
    assert!(controlled.call(BEARER, pause).contains("\"id\": 7"));
    controlled.call(BEARER, r#"{"id":8,"method":"resume"}"#);
    assert_eq!(controlled.commands(), "[Pause, Resume]");
}

#[test]
fn a_web_page_cannot_read_an_api_with_no_token() {
    let (open, guarded) = (Rig::open(), Rig::guarded(false));
    let ask = |host| open.ask("GET /api.json", &format!("Host: {host}\r\n"), "");
    for host in [
        "127.0.0.1:80",
        "[::1]:80",
        "LOCALHOST",
        "rig7:80",
        "rig7.lan",
    ] {
        assert_eq!(status(&ask(host)), 200, "{host}");
    }
    for host in [
        "page.example",
        "127.0.0.1.example:80",
        "localhost.example",
        "example.",
        "a b",
    ] {
        assert_eq!(status(&ask(host)), 403, "{host}");
    }
    assert!(!ask("localhost").contains("access-control"));
    assert!(
        guarded
            .ask("OPTIONS /api.json", "", "")
            .contains("access-control-allow-origin: *")
    );
    assert_eq!(
        status(&guarded.ask(
            "GET /api.json",
            &format!("Host: rig.example\r\n{BEARER}"),
            ""
        )),
        200
    );
}

#[test]
fn oversized_requests_are_refused_before_their_end() {
    let rig = Rig::guarded(true);
    let start = "GET /metrics HTTP/1.1\r\nLong: ";
    let endless = start.to_owned() + &"a".repeat(MAX_HEAD_BYTES - start.len());
    assert_eq!(status(&rest(rig.connect(&endless))), 431);
    let json = format!("{BEARER}Content-Type: application/json\r\n");
    let promised = rig.ask(
        "POST /json_rpc",
        &format!("{json}Content-Length: 1000000000\r\n"),
        "",
    );
    let chunk = format!("{0:x}\r\n{1:0$}", MAX_BODY_BYTES + 1, "");
    let chunked = rig.ask(
        "POST /json_rpc",
        &format!("{json}Transfer-Encoding: chunked\r\n"),
        &chunk,
    );
    assert_eq!([status(&promised), status(&chunked)], [413, 413]);
}

#[test]
fn idle_clients_make_room_for_a_prompt_one() {
    let rig = Rig::open();
    let mut idle: Vec<_> = (0..MAX_CONNECTIONS)
        .map(|_| rig.connect("GET /met"))
        .collect();
    assert!(rig.get("/metrics").contains("hearth_running 1"));
    assert_eq!(rest(idle.remove(0)), "");
    let address = rig.address;
    drop(rig);
    assert!(
        idle.into_iter().all(|it| rest(it).is_empty()),
        "{address} still answers"
    );
}

#[test]
fn a_client_that_drips_is_cut_off() {
    let rig = Rig::with(snapshot(), |it| it.time_limit = Duration::from_millis(200));
    let mut stream = rig.connect("GET /");
    let mut drops = 0;
    while stream.write_all(b"a").is_ok() {
        thread::sleep(Duration::from_millis(20));
        drops += 1;
        assert!(drops < 2000);
    }
}

#[test]
fn a_port_in_use_is_named() {
    let rig = Rig::open();
    let problem = Listener::bind(Options::local(rig.address.port()))
        .err()
        .unwrap();
    assert!(problem.cause.contains(&rig.address.to_string()));
}
