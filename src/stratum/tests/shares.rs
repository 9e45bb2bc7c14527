//! How pools answer shares, or fail to.

use super::*;

#[test]
fn accepted_means_no_error_and_no_false() {
    let (mut test, job) = TestSession::mining();
    for reply in [
        json!({"result": true, "error": null}),
        json!({"result": true, "jsonrpc": "2.0"}),
        json!({"result": {"status": "OK"}}),
        json!({"result": null, "error": null}),
    ] {
        assert_eq!(test.verdict(&job, reply), Verdict::Accepted);
    }
}

#[test]
fn every_shape_of_error_gives_its_words() {
    let (mut test, job) = TestSession::mining();
    for (reply, words) in [
        (
            json!({"result": null, "error": [22, "duplicate share"]}),
            "duplicate share",
        ),
        (
            json!({"result": false, "error": [22, "Duplicate share", null]}),
            "Duplicate share",
        ),
        (
            json!({"error": {"code": 22, "message": "duplicate share"}}),
            "duplicate share",
        ),
        (json!({"result": true, "error": "banned"}), "banned"),
        (json!({"error": [25]}), "error 25"),
        (json!({"result": false, "error": null}), "no reason given"),
    ] {
        assert_eq!(test.verdict(&job, reply), Verdict::Rejected(words.into()));
    }
}

#[test]
fn stale_is_told_from_invalid_by_the_words_then_the_code() {
    let stale = [
        (21, "job not found"),
        (20, "job not found"),
        (20, "job is too old"),
        (-1, "invalid jobid"),
        (21, "Invalid job id"),
        (0, "nojob"),
        (23, "Stale share"),
        (21, "过期"),
    ];
    let invalid = [
        (22, "duplicate share"),
        (23, "low difficulty share"),
        (21, "low difficulty share for job 7"),
        (20, "kawpow validation failed"),
        (24, "nonce out of worker range"),
        (20, "Invalid nonce prefix"),
        (20, "submission is not valid"),
        (-1, "bad mix-hash"),
        (24, "unauthorized worker"),
    ];
    let (mut test, job) = TestSession::mining();
    let mut verdict = |code: i32, words| test.verdict(&job, json!({"error": [code, words]}));
    for (code, words) in stale {
        assert_eq!(verdict(code, words), Verdict::Stale(words.into()));
    }
    for (code, words) in invalid {
        assert_eq!(verdict(code, words), Verdict::Rejected(words.into()));
    }
}

#[test]
fn a_bare_no_for_a_replaced_job_is_stale() {
    let (mut test, old) = TestSession::mining();
    test.job(notify(&[]));
    let verdict = test.verdict(&old, json!({"result": false, "error": null}));
    assert!(matches!(verdict, Verdict::Stale(_)));
}

#[test]
fn answers_are_matched_by_id_and_an_unanswered_share_expires() {
    let (mut test, job) = TestSession::mining();
    let share = |counter, verdict, seconds| SessionOutput::Share {
        solution: solution(&job, counter),
        verdict,
        latency: Duration::from_secs(seconds),
    };
    let yes = [0, 1, 2].map(|n| json!({"id": test.submit(&job, n)["id"], "result": true}));
    test.wait(2).unwrap();
    assert_eq!(test.receive(&yes[2]), [share(2, Verdict::Accepted, 2)]);
    assert_eq!(test.receive(&yes[0]), [share(0, Verdict::Accepted, 2)]);
    assert_eq!(test.receive(&yes[0]), []);
    assert_eq!(test.wait(27), Ok(vec![]));
    assert_eq!(test.wait(1), Ok(vec![share(1, Verdict::Lost, 30)]));
    assert_eq!(test.receive(&yes[1]), []);

    test.submit(&job, 3);
    test.session.close(test.now);
    assert_eq!(test.outputs(), [share(3, Verdict::Lost, 0)]);
}

#[test]
fn a_pool_that_stops_answering_is_dropped() {
    let (mut test, job) = TestSession::mining();
    for counter in 0..3 {
        test.submit(&job, counter);
    }
    let (seconds, reason) = test.fall_silent();
    assert!(seconds == 30 && problem(reason).cause.contains("stopped answering"));
    assert_eq!(test.outputs().len(), 3);
}

#[test]
fn a_pool_that_rejects_everything_is_dropped() {
    let (mut test, job) = TestSession::mining();
    let mut no = json!({"error": [24, "unauthorized worker"]});
    for round in 0..39 {
        let reply = if round == 19 { json!({}) } else { no.clone() };
        test.verdict(&job, reply);
    }
    no["id"] = test.submit(&job, 0)["id"].take();
    let reason = test.try_receive(no).unwrap_err();
    assert!(
        matches!(reason, DisconnectReason::Refused(it) if it.cause.contains("20 shares in a row"))
    );
    assert_eq!(test.outputs().len(), 1);
}

#[test]
fn a_pool_that_sends_jobs_and_calls_every_share_stale_is_dropped_in_time() {
    let (mut test, job) = TestSession::mining();
    let mut stale = json!({"error": [21, "job not found"]});
    for _ in 0..50 {
        test.verdict(&job, stale.clone());
    }
    for _ in 0..5 {
        test.job(notify(&[]));
        test.wait(60).unwrap();
    }
    stale["id"] = test.submit(&job, 0)["id"].take();
    let reason = test.try_receive(stale).unwrap_err();
    assert!(
        matches!(reason, DisconnectReason::Refused(it) if it.cause.contains("none of the last 51"))
    );
}
