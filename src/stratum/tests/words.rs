//! What a pool says outside of jobs and verdicts, and what a miner tells it.

use super::*;

fn eth_proxy() -> TestSession {
    let mut test = TestSession::new(Dialect::EthProxy);
    test.receive(json!({"id": 1, "result": true}));
    test.said();
    test
}

/// open-etc-pool sends this error, and hangs up.
#[test]
fn an_error_that_answers_no_share_reaches_the_user_and_explains_the_end() {
    let mut test = eth_proxy();
    let error = json!({"id": 2, "error": {"code": 0, "message": "Work not ready"}});
    assert_eq!(test.note(error), "The pool says: Work not ready.");
    let reason = test.session.cut_off("closed the connection".into());
    assert!(
        problem(reason)
            .cause
            .ends_with("It last said: Work not ready.")
    );

    let mut test = TestSession::logged_in();
    assert_eq!(
        test.receive(json!({"id": 3, "error": [20, "Not supported."]})),
        []
    );
    assert!(
        test.note(json!({"id": null, "error": [24, "banned"]}))
            .contains("banned")
    );
}

/// Zano's node sends an empty job while it catches up with the chain.
#[test]
fn an_empty_job_means_no_work_yet() {
    let mut test = eth_proxy();
    assert!(
        test.note(json!({"id": 2, "result": []}))
            .contains("no work yet")
    );
    assert_eq!(test.fall_silent().0, 90);
}

#[test]
fn a_web_server_is_named_and_plain_words_are_kept() {
    let reason = TestSession::new(Dialect::KawPow).try_receive("HTTP/1.1 400 Bad Request\r");
    assert!(
        problem(reason.unwrap_err())
            .cause
            .contains("a website or a coin's node")
    );
    let mut test = TestSession::new(Dialect::KawPow);
    test.receive("Your address is banned.");
    assert!(
        problem(test.session.cut_off("hung up".into()))
            .cause
            .contains("address is banned")
    );
}

/// Miningcore sends such a target after a login with `d=`.
#[test]
fn a_harder_target_applies_to_the_job_in_hand_and_an_easier_one_does_not() {
    let (mut test, first) = TestSession::mining();
    assert_eq!(
        test.receive(call("mining.set_target", json!(["f".repeat(60)]))),
        []
    );
    test.receive(call("mining.set_extranonce", json!(["77"])));
    let harder = test.job(call("mining.set_target", json!(["ffff"])));
    assert_eq!(
        (harder.space(), harder.target),
        (first.space(), "ffff".parse().unwrap())
    );
    assert_eq!(test.submit(&harder, 1)["params"][1], JOB);
}

#[test]
fn the_hashrate_is_reported_only_where_that_is_expected() {
    let mut test = eth_proxy();
    test.session.report_hashrate(30e6);
    let report = test.said().remove(0);
    assert_eq!(report["method"], "eth_submitHashrate");
    assert_eq!(report["params"][0], format!("0x{:0>64}", "1c9c380"));
    assert_eq!(report["params"][1].as_str().unwrap().len(), 66);
    assert_eq!(
        test.receive(json!({"id": report["id"], "error": "unknown"})),
        []
    );

    let mut test = TestSession::logged_in();
    test.session.report_hashrate(30e6);
    assert!(test.said().is_empty());
}

/// Miningcore's Zano pools read the rig's name nowhere else, and Zano's node refuses it there.
#[test]
fn eth_proxy_can_leave_the_rig_in_the_login() {
    let login = |dialect| TestSession::new(dialect).said()[0]["params"][0].clone();
    assert_eq!(
        [Dialect::EthProxyWholeLogin, Dialect::EthProxy].map(login),
        ["ADDRESS.rig", "ADDRESS"]
    );
}
