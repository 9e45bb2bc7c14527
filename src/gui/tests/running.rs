//! Tests the window after Start, on made-up snapshots.

use super::{staged::*, *};
use crate::{
    compute::{Goal, Mode},
    engine::{DeviceState, PauseReason, PoolConnectionState, Status},
    gui::pages::Page,
    os::SignalSet,
    text::Problem,
};

#[test]
fn the_figures_add_up() {
    let rig = Rig::started(mining(&[8, 8]));
    for words in [
        "60.00 MH/s",
        "128 accepted",
        "0 rejected · 1 too late",
        "58.20 MH/s",
        "64 °C · 150 W · fan 48% · 200 kH/J",
        "Costs $1.80 a day",
        "3600 RVN",
        "A loss of at least $0.36",
        "Before the pool's fee",
        " ago\nAbout one every 1 s",
        "Earning · Ravencoin on 127.0.0.1 · Balanced mode",
        "About 1800 RVN a day · A loss of at least $0.18",
    ] {
        rig.expect(words);
    }
}

#[test]
fn two_devices_stop_and_start_separately() {
    let mut snapshot = mining(&[8, 8]);
    let mut rig = Rig::started(snapshot.clone());
    rig.click("Mine with Card 1 (0:1)");
    assert!(matches!(&rig.commands()[..], [Command::StopDevice(key)] if key.0 == "card 1"));

    snapshot.gpus[0].state = DeviceState::Failed(Problem::new(
        "It crashed.".into(),
        "Update the driver.".into(),
    ));
    snapshot.gpus[1].state = DeviceState::Off;
    rig.receive(snapshot);
    rig.expect("Update the driver.");
    rig.click("Try again");
    rig.click("Mine with Card 1 (0:1)");
    rig.click("Stop");
    assert!(matches!(
        &rig.commands()[..],
        [Command::StartDevice(a), Command::StartDevice(b), Command::Stop]
            if a.0 == "card 0" && b.0 == "card 1"
    ));
}

#[test]
fn a_certificate_is_pinned_with_one_click() {
    let fingerprint = "ab".repeat(32).parse().ok();
    let mut snapshot = mining(&[8]);
    snapshot.runs.first_mut().unwrap().pool.connection = PoolConnectionState::Lost {
        problem: Problem::new("The certificate is self-signed.".into(), "Pin it.".into()),
        untrusted: fingerprint,
        lasting: true,
    };
    let mut rig = Rig::started(snapshot);
    rig.expect(&"ab".repeat(32));
    rig.click("Trust this certificate");
    assert!(
        matches!(rig.plan().source, Source::Pools(it, _) if it[0].config.tls_fingerprint == fingerprint)
    );
    assert_eq!(rig.saved().account().pools[0].fingerprint, fingerprint);
    assert!(!rig.says("earlier choices"));
}

#[test]
fn a_change_of_pools_while_mining_waits_to_be_applied() {
    let mut rig = Rig::started(mining(&[8]));
    rig.click("Pools");
    rig.enter("This PC's name (rig name)", "attic");
    rig.expect("earlier choices");
    assert!(rig.commands().is_empty());
    rig.click("Apply now");
    assert!(
        matches!(rig.plan().source, Source::Pools(it, _) if it[0].config.login.ends_with(".attic"))
    );

    rig.click("Add a fallback");
    rig.click("Move up: Fallback 1");
    assert_eq!(rig.saved().account().pools[1].url, POOL);
    rig.click("Remove: Ravencoin pool");
    assert!(rig.saved().account().pools.len() == 1 && !rig.says("earlier choices"));
}

#[test]
fn a_pause_gives_its_reason() {
    let mut snapshot = mining(&[8]);
    let mut rig = Rig::started(snapshot.clone());
    rig.click("Pause for an hour");
    let until = "2026-12-25T18:30:00".parse().unwrap();
    snapshot.status = Status::Paused(PauseReason::Timed { until });
    rig.receive(snapshot);
    rig.expect("Paused until 18:30.");
    rig.click("Resume");
    assert!(matches!(
        rig.commands()[..],
        [Command::PauseFor(_), Command::Resume]
    ));
}

#[test]
fn rules_and_tuning_reach_the_engine() {
    let mut snapshot = mining(&[8]);
    snapshot.signals_available = Some(SignalSet {
        wake: false,
        idle: false,
        game: true,
        programs: true,
        battery: true,
    });
    let mut rig = Rig::started(snapshot);
    rig.click("Speed");
    rig.expect("Your speed is normal");
    rig.click("Most per watt");
    rig.click("Tune again");
    assert!(matches!(
        rig.commands()[..],
        [Command::SetGoal(Goal::Efficiency), Command::Retune(_)]
    ));

    rig.click("Rules");
    rig.expect("Unavailable: this desktop does not say when you are away.");
    rig.click("Quiet");
    rig.enter("Pause while these programs run", "\"blender.exe\"; obs");
    rig.click("Mine only on a weekly schedule");
    rig.enter("From", "9:30 pm");
    rig.enter("Chip limit, °C", "200");
    rig.expect("Write 40 to 110.");
    let [Command::SetMode(Mode::Quiet), Command::SetRules(rules)] = &rig.commands()[..] else {
        panic!()
    };
    assert_eq!(rules.pause_for_programs, ["blender.exe", "obs"]);
    assert_eq!(rules.schedule.spans[0].from.to_string(), "21:30:00");
    assert_eq!(rules.guard.edge_limit, 83);
}

#[test]
fn every_page_fits_the_width_and_comes_to_rest() {
    for mut rig in [
        Rig::new(Snapshot::default()),
        Rig::new(stopped(&[4, 8])),
        Rig::started(mining(&[8, 8])),
    ] {
        for page in Page::ALL {
            rig.click(page.name());
            // The History page is painted once more when its thread has read the ledger.
            rig.wait(|rig| page != Page::History || rig.model().ledger.content.is_some());
            rig.wait(|rig| rig.harness.run() == 1);
            for node in rig
                .harness
                .query_all_by(|node| node.bounding_box().is_some())
            {
                assert!(node.rect().right() <= 800.5, "{page:?}: {node:?}");
            }
        }
    }
}

#[test]
fn the_full_test_is_offered_for_each_chosen_card_and_never_in_place_of_mining() {
    let mut rig = Rig::new(stopped(&[8, 8]));
    rig.click("Details");
    rig.expect("No test has run");
    rig.click("Run the full test");
    let commands = rig.commands();
    let [Command::Benchmark(plans)] = &commands[..] else {
        panic!("{commands:?}")
    };
    assert!(
        plans.len() == 2
            && plans.iter().all(Plan::is_full_test)
            && plans[0].devices != plans[1].devices
    );
    rig.receive(mining(&[8, 8]));
    assert!(!rig.is_enabled("Run the full test"));
}

#[test]
fn a_days_estimate_counts_the_mode_of_the_schedules_hours() {
    let mut rig = Rig::started(mining(&[8]));
    let schedule = &mut rig.model().settings.rules.schedule;
    (schedule.enabled, schedule.spans[0].mode) = (true, Some(crate::compute::Mode::Quiet));
    rig.settle();
    // Eight hours at 0.5 of the work, where a day at the present 0.9 gives 1800 RVN for $0.90.
    for words in ["333 RVN", "Costs $0.17 a day", "150 W"] {
        rig.expect(words);
    }
}

#[test]
fn the_speeds_of_two_algorithms_are_never_added() {
    let mut snapshot = mining(&[8, 8]);
    let mut second = snapshot.runs[0].clone();
    (second.algo, second.coin) = ("quantus".parse().unwrap(), None);
    snapshot.runs.push(second);
    (snapshot.gpus[1].run, snapshot.gpus[1].rates.ten_seconds) = (Some(1), Some(2e8));
    let mut rig = Rig::started(snapshot);
    for page in ["Mine", "Pools"] {
        rig.click(page);
        assert!(
            rig.says("30.00 MH/s") && rig.says("200.00 MH/s") && !rig.says("230"),
            "{page}"
        );
    }
}

#[test]
fn a_coin_whose_pool_gives_no_work_is_not_said_to_be_mined_beside_another() {
    let mut snapshot = mining(&[8, 8]);
    let mut second = snapshot.runs[0].clone();
    (second.algo, second.coin) = ("quantus".parse().unwrap(), None);
    (second.job, second.pool.connection) = (None, PoolConnectionState::Connecting);
    snapshot.runs[0].coin = second.pool.checked.as_ref().unwrap().coin.clone();
    snapshot.runs.push(second);
    (snapshot.gpus[1].run, snapshot.gpus[1].rates.ten_seconds) = (Some(1), None);
    let mut rig = Rig::started(snapshot.clone());
    rig.expect("Ravencoin on 127.0.0.1 · Quantus: Connecting to the pool");
    assert_eq!(
        crate::gui::format::headline_rates(&snapshot),
        [(30e6, Some("RVN"))]
    );

    snapshot.status = Status::Stopped;
    rig.receive(snapshot);
    rig.expect("Ravencoin · Last run");
    rig.expect("Quantus · Last run");
}
