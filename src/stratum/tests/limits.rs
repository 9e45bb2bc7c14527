//! Pools that are silent, broken or hostile.

use super::*;
use crate::stratum::{fuzz, rpc::MAX_LINE_BYTES, shares::MAX_UNANSWERED};

#[test]
fn each_stage_has_its_patience() {
    let mut subscribed = Talk::new(Dialect::KawPow);
    subscribed.wait(19).unwrap();
    subscribed.handle_message(json!({"id": 1, "result": [null, ""]}));
    for (mut talk, timeouts, words) in [
        (subscribed, 20, "did not answer the login"),
        (Talk::logged_in(), 90, "sent no job"),
        (Talk::mining().0, 300, "no job for 5 minutes"),
    ] {
        let (seconds, reason) = talk.fall_silent();
        assert!(seconds == timeouts && problem(reason).cause.contains(words));
    }
}

#[test]
fn only_a_job_or_an_accepted_share_counts_as_life() {
    let (mut talk, job) = Talk::mining();
    talk.wait(299).unwrap();
    talk.job(notify(&[]));
    talk.wait(299).unwrap();
    talk.verdict(&job, json!({"result": true}));
    talk.wait(200).unwrap();
    talk.verdict(&job, json!({"error": [21, "job not found"]}));
    talk.handle_message(call("mining.set_target", json!([TARGET])));
    assert_eq!(talk.fall_silent().0, 100);
}

#[test]
fn a_job_that_cannot_be_mined_is_named_and_the_pool_has_5_seconds_to_do_better() {
    for (change, words) in [
        ((0, json!("j".repeat(600))), "job id is over"),
        ((0, json!(["nested"])), "job id is missing"),
        ((1, json!("abcd")), "\"header\" is wrong"),
        ((3, json!("00")), "target of 0"),
        ((3, json!("f".repeat(65))), "\"target\" is wrong"),
        ((3, json!(null)), "\"target\" is missing"),
        ((5, json!(u64::MAX)), "absurd"),
        ((5, json!(-1)), "height is missing"),
        ((5, json!(1e30)), "height is missing"),
    ] {
        let (mut talk, _) = Talk::mining();
        let bad = notify(&[change]);
        assert!(talk.note(bad.clone()).contains(words), "{words}");
        talk.job(notify(&[]));
        talk.wait(60).unwrap();
        talk.note(bad.clone());
        talk.wait(3).unwrap();
        talk.note(bad);
        let (seconds, reason) = talk.fall_silent();
        assert!(seconds == 2 && problem(reason).cause.contains(words));
    }
}

#[test]
fn a_line_over_the_limit_is_refused_before_it_ends() {
    let mut talk = Talk::logged_in();
    talk.job(format!("{:<1$}", notify(&[]).to_string(), MAX_LINE_BYTES - 1) + " ");
    for _ in 0..MAX_LINE_BYTES / 16 {
        talk.session.receive(&[b'a'; 16], talk.now).unwrap();
    }
    let reason = talk.session.receive(b"a", talk.now).unwrap_err();
    assert!(problem(reason).cause.contains("over 64 KiB"));
}

#[test]
fn deep_nesting_is_skipped() {
    let mut talk = Talk::logged_in();
    let nested = "[".repeat(30_000) + &"]".repeat(30_000);
    assert_eq!(
        talk.handle_message(format!(r#"{{"method":"mining.notify","params":{nested}}}"#)),
        []
    );
    assert_eq!(talk.handle_message(r#"{"a":"#.repeat(12_000)), []);
    talk.job(notify(&[]));
}

#[test]
fn of_a_burst_of_jobs_only_the_newest_comes_out() {
    let (mut talk, first) = Talk::mining();
    let burst = (0..500).map(|n| notify(&[(4, json!(n == 7)), (5, json!(n))]).to_string());
    let outputs = talk.handle_message(burst.collect::<Vec<_>>().join("\n"));
    assert!(matches!(outputs[..], [SessionOutput::Job(job)] if job.height == Some(499)));
    talk.submit(&first, 0);
}

#[test]
fn a_flood_of_anything_ends_the_session_and_barely_reaches_the_log() {
    let message = call("client.show_message", json!(["buy now"]));
    for line in [notify(&[]).to_string(), message.to_string(), String::new()] {
        let mut talk = Talk::logged_in();
        let outcome = talk.try_hear(format!("{line}\n").repeat(1000));
        assert!(problem(outcome.unwrap_err()).cause.contains("flood"));
        assert!(talk.outputs().len() <= 5);
    }
}

#[test]
fn a_fast_pool_and_a_fast_miner_are_no_flood_and_memory_stays_bounded() {
    let (mut talk, first) = Talk::mining();
    for _ in 0..1500 {
        assert_eq!(talk.verdict(&first, json!({})), Verdict::Accepted);
    }
    let mut newest = first;
    for _ in 0..1500 {
        talk.now += Duration::from_millis(10);
        newest = talk.job(notify(&[]));
    }
    assert!(!talk.session.submit(solution(&first, 0), talk.now));
    for counter in 0..=MAX_UNANSWERED as u64 {
        talk.session.submit(solution(&newest, counter), talk.now);
    }
    assert_eq!(talk.wait(0).unwrap().len(), 1);
}

/// Damages real conversations at random. `fuzz::converse` asserts what must hold for any input.
#[test]
fn mangled_conversations_keep_the_promises() {
    let conversations = [
        include_str!("../../../fuzz/seeds/kawpow"),
        include_str!("../../../fuzz/seeds/ethereum-stratum"),
        include_str!("../../../fuzz/seeds/eth-proxy"),
    ];
    let splices = [
        "null", "[]", "{}", "\"\"", "-1", "1e999", "\n", "\"", ",", "0x", "\\u001b", "é",
    ];
    let mut rng = fastrand::Rng::with_seed(4);
    for conversation in conversations {
        let converse = |bytes: &[u8]| fuzz::converse(bytes, || Box::new(OneSeed));
        assert!(converse(conversation.as_bytes()) > 0);
        for _ in 0..300 {
            let mut bytes = conversation.as_bytes().to_vec();
            for _ in 0..rng.usize(1..6) {
                let start = rng.usize(..bytes.len());
                let end = bytes.len().min(start + rng.usize(..8));
                bytes.splice(start..end, rng.choice(splices).unwrap().bytes());
            }
            converse(&bytes);
        }
    }
}
