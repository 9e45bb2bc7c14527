//! What pools do differently in the handshake, and in JSON-RPC itself.

use super::*;

#[test]
fn reads_may_split_or_join_lines_anywhere() {
    let stream = format!(
        "\u{feff}{}\r\n\n not JSON \n[1]\n{{\"id\":\n{}\n{}\n",
        json!({"id": 1, "result": [null, "0b8e5b"]}),
        json!({"id": 2, "result": true}),
        notify(&[(0, json!("é"))]),
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut test = TestSession::new(Dialect::KawPow);
        let (mut rest, most) = (stream.as_bytes(), rng.usize(1..600));
        while !rest.is_empty() {
            let read = rest.split_off(..rng.usize(1..=most).min(rest.len()));
            test.session.receive(read.unwrap(), test.now).unwrap();
        }
        let [SessionOutput::LoggedIn, SessionOutput::Job(job)] = test.outputs()[..] else {
            panic!("reads of up to {most} bytes");
        };
        assert_eq!(test.submit(&job, 0)["params"][1], "é");
    }
}

#[test]
fn a_line_with_a_method_is_never_a_reply() {
    let (mut test, job) = TestSession::mining();
    let id = test.submit(&job, 0)["id"].take();
    // Yiimp numbers its own requests.
    let stats = json!({"id": id, "method": "client.get_stats", "params": []});
    assert_eq!(test.receive(stats), []);
    // ravencoin-stratum-proxy gives no id, and Miningcore adds `jsonrpc` at times.
    let params = &notify(&[])["params"];
    test.job(json!({"method": "mining.notify", "params": params}));
    test.job(json!({"jsonrpc": "2.0", "id": 7, "method": "mining.notify", "params": params}));
    // A string id is read as its number.
    let outputs = test.receive(json!({"id": id.to_string(), "result": true}));
    assert!(matches!(outputs[..], [SessionOutput::Share { .. }]));
}

#[test]
fn the_greeting_is_sent_alone_with_id_1_and_every_request_has_params() {
    for dialect in [Dialect::KawPow, Dialect::EthereumStratum, Dialect::EthProxy] {
        let mut test = TestSession::new(dialect);
        let mut said = test.said();
        assert_eq!((said.len(), &said[0]["id"]), (1, &json!(1)));
        if dialect != Dialect::EthProxy {
            test.receive(json!({"id": 1, "result": [null, "ab"]}));
        }
        assert_eq!(
            test.receive(json!({"result": true})),
            [SessionOutput::LoggedIn]
        );
        said.extend(test.said());
        assert!(
            said.iter()
                .all(|it| it["id"].is_u64() && it["params"].is_array())
        );
    }
}

#[test]
fn handshake_replies_are_also_known_by_their_shape() {
    let mut test = TestSession::new(Dialect::KawPow);
    assert_eq!(test.receive(json!({"id": 5, "result": "noise"})), []);
    test.receive(json!({"id": "mining.subscribe", "result": [null, "ab"]}));
    let outputs = test.receive(json!({"id": "mining.authorize", "result": true}));
    assert_eq!(outputs, [SessionOutput::LoggedIn]);
}

#[test]
fn an_unmatched_error_fails_the_open_handshake_request() {
    // Ethermine
    let error = json!({"id": 999, "result": false, "error": "Invalid user provided"});
    let reason = TestSession::new(Dialect::KawPow)
        .try_receive(&error)
        .unwrap_err();
    assert!(matches!(reason, DisconnectReason::NotUnderstood(_)));

    let mut test = TestSession::new(Dialect::KawPow);
    test.receive(json!({"id": 1, "result": [null, "ab"]}));
    let reason = test.try_receive(&error).unwrap_err();
    assert!(
        matches!(&reason, DisconnectReason::Refused(it) if it.cause.contains("Invalid user provided"))
    );
    assert!(
        TestSession::logged_in()
            .note(error)
            .contains("Invalid user provided")
    );
}

#[test]
fn a_login_is_refused_by_an_error_a_no_or_a_hang_up() {
    let subscribed = || {
        let mut test = TestSession::new(Dialect::KawPow);
        test.receive(json!({"id": 1, "result": [null, "ab"]}));
        test.receive(notify(&[]));
        test
    };
    let refusal = |reply| subscribed().try_receive(reply).unwrap_err();
    for (reason, words) in [
        (
            refusal(json!({"id": 2, "error": {"code": 24, "message": "Bad address."}})),
            ": Bad address.",
        ),
        (
            refusal(json!({"id": 2, "result": false})),
            ": no reason given.",
        ),
        (
            subscribed().session.cut_off("hung up".into()),
            "without a word. hung up",
        ),
    ] {
        assert!(
            matches!(&reason, DisconnectReason::Refused(it) if it.cause.ends_with(words)),
            "{reason:?}"
        );
    }
}

#[test]
fn a_hang_up_or_silence_at_the_greeting_points_at_tls() {
    let mut test = TestSession::new(Dialect::KawPow);
    let hang_up = test.session.cut_off("hung up".into());
    let (seconds, silence) = test.fall_silent();
    assert_eq!(seconds, 20);
    for reason in [hang_up, silence] {
        assert!(
            matches!(reason, DisconnectReason::NotUnderstood(it) if it.remedy.contains("stratum+ssl"))
        );
    }
}

#[test]
fn the_pools_words_are_made_safe_and_never_repeat_the_password() {
    let password = "hunter2".to_owned();
    let mut test = TestSession::as_user(
        Dialect::KawPow,
        Credentials {
            password,
            ..login()
        },
    );
    let note = test.note(call("client.show_message", json!(["\x1b[2Jhi\r\nhunter2"])));
    assert_eq!(note, "The pool says: [2Jhi  ***");
    test.receive(json!({"id": 1, "result": [null, "ab"]}));
    let reason = test.try_receive(json!({"id": 2, "error": [24, "wrong password hunter2\x07"]}));
    assert!(
        problem(reason.unwrap_err())
            .cause
            .ends_with("wrong password ***.")
    );
}

#[test]
fn the_version_is_told_and_unknown_calls_are_ignored() {
    let mut test = TestSession::logged_in();
    // Miningcore
    assert_eq!(
        test.receive(call("client.mining.unknown", json!({"a": 1}))),
        []
    );
    assert_eq!(test.receive(json!({"method": "mining.set_goal"})), []);
    test.receive(json!({"id": "v", "method": "client.get_version", "params": []}));
    assert_eq!(
        test.said(),
        [json!({"id": "v", "result": "miner/1.0", "error": null})]
    );
}

#[test]
fn a_reconnect_is_followed_only_to_the_same_host() {
    for (params, port, seconds) in [
        (json!([]), None, 0),
        // Yiimp
        (json!(["pool.example", 4444, 5]), Some(4444), 5),
        // MiningRigRentals
        (json!(["POOL.example", "50123"]), Some(50123), 0),
        (json!(["", 70000, 1_000_000]), None, 30),
    ] {
        let wait = Duration::from_secs(seconds);
        let outcome = TestSession::logged_in().try_receive(call("client.reconnect", params));
        assert_eq!(outcome, Err(DisconnectReason::Moved { port, wait }));
    }
    let elsewhere = call("client.reconnect", json!(["thief.example", 3333, 0]));
    assert!(
        TestSession::logged_in()
            .note(elsewhere)
            .contains("thief.example")
    );
}
