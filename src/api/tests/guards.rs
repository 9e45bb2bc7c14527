//! Tests of who may use the API, and of its limits.

use super::*;
use crate::api::{
    routes::MAX_BODY_BYTES,
    server::{MAX_CONNECTIONS, MAX_HEAD_BYTES},
};
use std::thread;

const BEARER: &str = "Authorization: Bearer sesame\r\n";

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
    drop(rig);
    assert!(idle.into_iter().all(|it| rest(it).is_empty()));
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
    let problem = ApiListener::bind(ApiOptions::local(rig.address.port()))
        .err()
        .unwrap();
    assert!(problem.cause.contains(&rig.address.to_string()));
}
