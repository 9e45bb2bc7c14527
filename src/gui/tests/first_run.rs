//! Before Start. The plans go nowhere: there is no engine behind these windows.

use super::{staged::*, *};
use crate::{engine::Source, gui::pages::Page, work::Problem};
use egui::{Key, Modifiers};

fn login(plan: Plan) -> String {
    match plan.source {
        Source::Pools(pools, _) => pools[0].login.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn with_nothing_set_start_is_practice_on_the_best_card() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.expect("Practice earns nothing");
    rig.expect("No wallet yet?");
    assert!(rig.commands().is_empty(), "nothing starts by itself");
    rig.click("Start practice");
    let plan = rig.plan();
    assert!(matches!(plan.source, Source::Practice(it) if it.height > 4_600_000));
    assert_eq!(plan.devices[0].0, "card 0");
}

#[test]
fn a_pool_and_a_pasted_wallet_are_all_that_mining_needs() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.pick("Pool", "Another pool");
    rig.enter("Pool address", "127.0.0.1:3333");
    assert!(!rig.is_enabled("Start mining"));
    rig.expect("whom to pay");
    rig.enter("Wallet address", &format!(" \"{WALLET}\" "));
    rig.expect("A valid Ravencoin address.");
    rig.click("Start mining");
    assert_eq!(login(rig.plan()), format!("{WALLET}.hearth"));

    rig.pick("Pool", "Practice (earns nothing)");
    rig.pick("Coin", "Ethereum Classic (ETC)");
    rig.expect("No wallet yet?");
    let saved = rig.saved();
    assert!(
        saved.accounts["RVN"].wallet.contains(WALLET) && saved.accounts["RVN"].pools.len() == 1
    );
}

#[test]
fn a_bad_wallet_is_refused_only_where_the_pool_needs_an_address() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.pick("Pool", "HeroMiners (0.9% pool fee)");
    for (typed, words) in [
        ("RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9FW", "a character is wrong"),
        ("n1BurnXXXXXXXXXXXXXXXXXXXXXXU1qejP", "testnet"),
        ("16L5yRNPTuciSgXGHqYwn9N6NeoKqopAu", "for Bitcoin"),
    ] {
        rig.enter("Wallet address", typed);
        rig.expect(words);
        assert!(!rig.is_enabled("Start mining"));
    }
    rig.pick("Pool", "2Miners (1% pool fee)");
    rig.expect("also takes a Bitcoin");
    assert!(rig.is_enabled("Start mining"));
}

#[test]
fn a_private_key_is_not_kept() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.enter("Wallet address", &"ab".repeat(32));
    rig.expect("looks like a private key");
    assert_eq!(rig.saved().account().wallet, "");
}

#[test]
fn with_no_driver_the_window_says_what_to_install() {
    let mut rig = Rig::new(Snapshot::default());
    rig.expect("Looking for graphics cards");
    rig.receive(Snapshot {
        inventory: Some(Err(Problem::new("No OpenCL.", "Install the driver."))),
        ..Snapshot::default()
    });
    rig.expect("Install the driver.");
    assert!(!rig.is_enabled("Start practice"));
    rig.click("Look again");
    assert!(matches!(rig.commands()[..], [Command::Rescan]));
}

#[test]
fn a_card_that_is_too_small_says_so_and_is_offered_another_coin() {
    let mut rig = Rig::new(stopped(&[4]));
    rig.expect("GiB and this card has 4.00 GiB: it does not fit.");
    assert!(!rig.is_enabled("Start practice"));
    rig.click("Switch to Neurai, which fits");
    assert!(rig.is_enabled("Start practice") && rig.saved().coin == "XNA");

    rig.click("Coins");
    rig.expect("fits until about");
    rig.click("Benchmark them all");
    let [Command::Benchmark(plans)] = &rig.commands()[..] else {
        panic!()
    };
    let algos: Vec<_> = plans.iter().map(|plan| plan.algo.name()).collect();
    assert_eq!(algos, ["kawpow", "progpowz"]);
}

#[test]
fn devices_are_chosen_by_their_cards() {
    let mut rig = Rig::new(stopped(&[8, 8]));
    rig.click("Mine with Card 0 (0:0)");
    rig.click("Start practice");
    assert_eq!(Some(rig.plan().devices), rig.saved().devices);
    assert_eq!(rig.saved().devices.unwrap()[0].0, "card 1");
    rig.click("Mine with Card 1 (0:1)");
    rig.expect("No device is chosen.");
    assert!(!rig.is_enabled("Start practice"));
}

#[test]
fn an_unreadable_settings_file_is_named_and_kept() {
    let home = tempfile::tempdir().unwrap();
    let (path, content) = (
        home.path().join("settings.ron"),
        "(version: 1,\nmode: Loud)",
    );
    std::fs::write(&path, content).unwrap();
    let mut rig = Rig::open(home, stopped(&[8]));
    rig.expect("Line 2 of");
    rig.enter("Wallet address", WALLET);
    rig.harness.run_steps(4);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), content);

    std::fs::write(&path, content.replace("Loud", "Quiet")).unwrap();
    rig.click("Read it again");
    assert!(!rig.says("Line 2") && rig.model().mode() == crate::compute::Mode::Quiet);
}

#[test]
fn the_keyboard_alone_starts_and_reaches_every_input() {
    let mut rig = Rig::new(stopped(&[8]));
    for _ in 0..=Page::ALL.len() + 1 {
        rig.harness.key_press(Key::Tab);
        rig.settle();
    }
    assert!(rig.input("Start practice").is_focused());
    rig.harness.key_press(Key::Enter);
    rig.settle();
    rig.plan();

    let mut press = |keys: &[Key]| {
        for &key in keys {
            rig.harness.key_press(key);
            rig.settle();
        }
    };
    press(&[Key::Tab, Key::Tab, Key::Enter, Key::ArrowDown, Key::Escape]);
    press(&[Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    assert!(rig.input("Coin").is_focused() && rig.model().settings.coin == "ETC");

    rig.harness
        .key_press_modifiers(Modifiers::COMMAND, Key::Num5);
    rig.settle();
    let last = "Memory limit, °C";
    assert!(rig.input(last).rect().bottom() > 600.0);
    for _ in 0..30 {
        if !rig.input(last).is_focused() {
            rig.harness.key_press(Key::Tab);
            rig.settle();
        }
    }
    assert!(rig.input(last).is_focused() && rig.input(last).rect().bottom() < 600.0);
}
