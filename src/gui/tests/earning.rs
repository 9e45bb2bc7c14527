//! Tests that the window says when mining earns nothing, and never falls back to practice.

use super::{staged::*, *};
use crate::{
    engine::{DeviceState, EventLog, LoggedEvent, PauseReason, PoolConnectionState, Status},
    pool::Verdict,
};

#[test]
fn a_change_of_coin_asks_for_a_wallet_and_never_becomes_practice() {
    let mut rig = Rig::started(mining(&[8]));
    rig.click("Coins");
    rig.click("Choose Neurai");
    rig.click("Choose a pool and wallet");
    rig.expect("whom to pay");
    let payload = [&[53][..], &[9; 20]].concat();
    let wallet = bs58::encode(payload).with_check().into_string();
    rig.enter("Wallet address", &wallet);
    assert!(rig.commands().is_empty());
    rig.click("Apply now");
    assert_eq!(rig.login(), format!("{wallet}.hearth"));

    rig.click("Pools");
    rig.click("Remove: Neurai pool");
    rig.expect("which would earn nothing");
    assert!(rig.harness.query_by_label("Apply now").is_none());
}

#[test]
fn rejected_shares_earn_nothing_and_the_pools_words_are_shown() {
    let mut snapshot = mining(&[8]);
    let verdict = Verdict::Rejected("Low difficulty share".to_owned());
    for _ in 0..3 {
        (snapshot.runs.first_mut().unwrap().credit).note(&verdict, Duration::ZERO, Instant::now());
    }
    let rig = Rig::started(snapshot);
    for words in [
        "Not earning · Ravencoin",
        "It says: Low difficulty share.",
        "Nothing is being paid",
    ] {
        rig.expect(words);
    }
}

#[test]
fn another_chains_job_is_not_priced_or_named_as_the_coin() {
    let mut snapshot = mining(&[8]);
    snapshot.runs.first_mut().unwrap().job_is_of_coin = Some(false);
    let rig = Rig::started(snapshot);
    rig.expect("KawPow on 127.0.0.1");
    assert!(rig.says("work is not Ravencoin's") && !rig.says(" RVN"));
}

#[test]
fn power_is_a_lower_bound_beside_a_card_with_no_sensor_and_paused_in_a_pause() {
    let mut snapshot = mining(&[8, 8]);
    snapshot.gpus[1].reading = Default::default();
    let mut rig = Rig::started(snapshot.clone());
    assert!(rig.says("Power, at least") && rig.says("Costs at least $0.90 a day"));
    snapshot.gpus[1].state = DeviceState::Failed(crate::testing::problem("It crashed."));
    rig.receive(snapshot.clone());
    rig.expect("Costs $0.90 a day");
    (snapshot.status, snapshot.gpus[0].reading) =
        (Status::Paused(PauseReason::Game), Default::default());
    rig.receive(snapshot);
    assert!(!rig.says("does not say"));
}

#[test]
fn an_outage_shows_on_the_pools_page_and_stays_in_the_list_of_events() {
    let (mut snapshot, mut events) = (mining(&[8]), EventLog::default());
    (0..3).for_each(|_| events.add(LoggedEvent::warning("The pool hung up.".into())));
    snapshot.events = events.into();
    snapshot.runs.first_mut().unwrap().pool.connection = PoolConnectionState::Lost {
        problem: crate::testing::problem("Nobody answers."),
        untrusted: None,
        lasting: false,
    };
    let mut rig = Rig::started(snapshot);
    rig.expect("The pool hung up. (3 times)");
    rig.click("Pools");
    rig.expect("Nobody answers.");
}
