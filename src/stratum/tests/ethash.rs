//! Tests of the EthereumStratum/1.0.0 and eth-proxy dialects.

use super::*;

fn nicehash() -> TestSession {
    let mut test = TestSession::new(Dialect::EthereumStratum);
    let greeting = test.said().remove(0);
    assert_eq!(greeting["method"], "mining.subscribe");
    assert_eq!(
        greeting["params"],
        json!(["miner/1.0", "EthereumStratum/1.0.0"])
    );
    let session = [
        "mining.notify",
        "ae6812eb4cd7735a302a8a9dd95cf71f",
        "EthereumStratum/1.0.0",
    ];
    test.receive(json!({"id": 1, "result": [session, "080c"], "error": null}));
    assert_eq!(test.said()[0]["params"], json!(["ADDRESS.rig", "x"]));
    test.receive(json!({"id": 2, "result": true, "error": null}));
    test
}

fn nicehash_job() -> Value {
    call("mining.notify", json!(["bf0488aa", SEED, HEADER, true]))
}

#[test]
fn ethereum_stratum_puts_the_seed_first_and_leaves_the_prefix_off_a_share() {
    let mut test = nicehash();
    let old = test.job(nicehash_job());
    assert_eq!(
        (old.header.to_string(), old.height),
        (HEADER.into(), Some(HEIGHT))
    );
    test.receive(call("mining.set_extranonce", json!(["af4c01"])));
    let new = test.job(nicehash_job());
    for (job, nonce) in [(old, "6a909d9bbc0f"), (new, "909d9bbc0f")] {
        let submit = test.submit(&job, 0x6a90_9d9b_bc0f);
        assert_eq!(submit["method"], "mining.submit");
        assert_eq!(submit["params"], json!(["ADDRESS.rig", "bf0488aa", nonce]));
    }
}

#[test]
fn ethereum_stratum_difficulty_starts_at_1_and_applies_from_the_next_job() {
    let mut test = nicehash();
    assert_eq!(test.job(nicehash_job()).target.upper(), 0xffff_0000);
    for (difficulty, upper) in [
        (json!(2), 0x7fff_8000),
        (json!(0.5), 0x1_fffe_0000),
        (json!("16"), 0x0fff_f000),
        (json!(1e-12), u64::MAX),
    ] {
        assert_eq!(
            test.receive(call("mining.set_difficulty", json!([difficulty]))),
            []
        );
        assert_eq!(test.job(nicehash_job()).target.upper(), upper);
    }
    for bad in [json!(0), json!(-1), json!(1e300), json!("NaN"), json!(null)] {
        let mut test = nicehash();
        test.receive(call("mining.set_difficulty", json!([bad])));
        assert!(test.note(nicehash_job()).contains("difficulty"));
    }
}

fn proxy() -> TestSession {
    let mut test = TestSession::new(Dialect::EthProxy);
    test.receive(json!({"id": 1, "jsonrpc": "2.0", "result": true}));
    test
}

/// open-ethereum-pool drops the target's leading zeros.
fn work() -> Vec<String> {
    let values = [HEADER, SEED, TARGET.trim_start_matches('0')];
    values.map(|hex| format!("0x{hex}")).into()
}

#[test]
fn eth_proxy_names_the_rig_in_a_key_of_its_own() {
    let mut test = proxy();
    let request = |id: u64, method, params| json!({"id": id, "jsonrpc": "2.0", "method": method, "params": params, "worker": "rig"});
    let opening = [
        request(1, "eth_submitLogin", json!(["ADDRESS", "x"])),
        request(2, "eth_getWork", json!([])),
    ];
    assert_eq!(test.said(), opening);
    let job = test.job(json!({"id": 2, "result": work()}));
    assert_eq!(
        (job.prefix.free_bits(), job.target.to_string()),
        (64, TARGET.into())
    );
    let share = json!([
        "0x00000000000000ab",
        format!("0x{HEADER}"),
        format!("0x{MIX}")
    ]);
    assert_eq!(
        test.submit(&job, 0xab),
        request(1000, "eth_submitWork", share)
    );
    assert_eq!(
        test.verdict(&job, json!({"result": true})),
        Verdict::Accepted
    );
}

#[test]
fn eth_proxy_leaves_other_logins_whole() {
    for user in [
        "ADDRESS",
        "me@mail.example",
        "ETC:address.rig#code",
        "ADDRESS.rig/me",
    ] {
        let login = Credentials {
            user: user.to_owned(),
            ..login()
        };
        let greeting = TestSession::as_user(Dialect::EthProxy, login)
            .said()
            .remove(0);
        assert_eq!(
            (&greeting["params"][0], greeting.get("worker")),
            (&json!(user), None)
        );
    }
}

#[test]
fn eth_proxy_knows_a_job_by_its_shape() {
    let mut test = proxy();
    test.job(json!({"id": 0, "result": work()}));
    test.job(json!({"id": 6, "result": work()}));
    test.job(json!({"jsonrpc": "2.0", "result": work()}));

    let mut early = TestSession::new(Dialect::EthProxy);
    assert_eq!(early.receive(json!({"id": 0, "result": work()})), []);
    early.job(json!({"id": 1, "result": true}));
}

#[test]
fn eth_proxy_takes_a_height_as_the_fourth_value() {
    let mut test = proxy();
    // Zano, then Ethermine
    for (hex, height) in [("0x00000000003d3010", 4_010_000), ("0xed14f1", 15_537_393)] {
        let result = [work(), vec![hex.to_owned()]].concat();
        let job = test.job(json!({"result": result}));
        assert_eq!(job.height, Some(height));
    }
}
