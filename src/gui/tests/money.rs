//! Tests that the window tells the truth about money, and leads somebody with no wallet to paid mining.

use super::{staged::*, *};
use crate::{
    ledger::{DayRecord, Ledger, LedgerUpdate},
    lookup::{Answer, Balance, Dated},
};

/// Returns a window that mines on 2Miners, and the key of that account.
pub fn at_a_preset() -> (Rig, String) {
    let mut rig = Rig::new(stopped(&[8]));
    rig.paste(WALLET);
    started(rig)
}

fn started(mut rig: Rig) -> (Rig, String) {
    rig.click("Start mining");
    let (Source::Pools(pools, _), mut snapshot) = (rig.plan().source, mining(&[8])) else {
        panic!()
    };
    snapshot.runs[0].pool.checked = Some(pools[0].clone().into());
    rig.receive(snapshot);
    (rig, pools[0].account().unwrap().key())
}

/// Has the pool answer with its payout threshold, and with whether it has `seen` the wallet.
fn answer_threshold(rig: &mut Rig, key: String, threshold: f64, seen: bool) {
    let balance = Balance {
        seen,
        threshold: Some(threshold),
        ..Balance::default()
    };
    let now = chrono::Utc::now().timestamp();
    rig.answers.balances.insert(key, Answer::good(balance, now));
    rig.settle();
}

#[test]
fn look_ups_wait_for_a_yes_to_a_question_that_names_the_hosts() {
    let (mut rig, _) = at_a_preset();
    for words in [
        "2miners.com",
        "learns your wallet",
        "api.coingecko.com",
        "waits at the pool",
    ] {
        rig.expect(words);
    }
    rig.click("No, thanks");
    assert!(!rig.says("May Hearth") && rig.saved().lookup_hosts.is_empty());
    rig.expect("allow look-ups in Settings");
    rig.click("Settings");
    rig.click("Look up balances and prices");
    let allowing = rig.saved();
    assert!(allowing.lookup_hosts.contains("rvn.2miners.com"));

    let mut other = Rig::new(stopped(&[8]));
    other.model().import_settings(allowing);
    assert!(other.saved().lookup_hosts.is_empty());
}

#[test]
fn a_host_that_is_new_gets_a_question_of_its_own() {
    let (mut rig, _) = at_a_preset();
    rig.click("Yes, look them up");
    rig.model().settings.lookup_hosts.remove("rvn.2miners.com");
    rig.settle();
    rig.expect("May Hearth also ask rvn.2miners.com?");
    assert!(!rig.says("connects only to your pool"));
    rig.click("No, thanks");
    let allowed = rig.saved().lookup_hosts;
    assert!(allowed.contains("api.coingecko.com") && !allowed.contains("rvn.2miners.com"));
}

#[test]
fn a_balance_is_shown_with_its_age_and_a_failure_never_as_zero() {
    let (mut rig, key) = at_a_preset();
    rig.click("Yes, look them up");
    let (now, failure) = (
        chrono::Utc::now().timestamp(),
        Some(crate::testing::problem("The pool is down.")),
    );
    let mut answer = Answer::good(Balance::default(), now);
    let mut show = |answer: &Answer<Balance>, expected: &[&str]| {
        rig.answers.balances.insert(key.clone(), answer.clone());
        rig.settle();
        expected.iter().for_each(|it| rig.expect(it));
        assert!(!rig.words().contains(&"0 RVN".to_owned()));
    };
    show(&answer, &["has not seen this wallet"]);
    (answer.last_good, answer.problem) = (None, failure);
    show(&answer, &["The pool is down."]);
    let value = Balance {
        seen: true,
        unpaid: Some(654.0),
        threshold: Some(6000.0),
        ..Balance::default()
    };
    answer.last_good = Some(Dated {
        value,
        time: now - 3 * 86_400,
    });
    show(
        &answer,
        &[
            "654 RVN",
            "First payout in about",
            "3 days",
            "These figures are from 3 days ago. The pool is down.",
        ],
    );
}

#[test]
fn the_wait_for_a_payout_is_said_to_need_mining() {
    let (mut rig, key) = at_a_preset();
    answer_threshold(&mut rig, key, 6000.0, true);
    rig.expect("First payout in about");
    rig.receive(stopped(&[8]));
    rig.expect("Known once the card is mining\nThe pool pays out from");
}

#[test]
fn solo_mining_is_promised_no_payout() {
    let mut rig = Rig::new(stopped(&[8]));
    let account = rig.model().settings.account_mut();
    account.wallet = format!("solo:{WALLET}");
    account.pools.push(crate::config::PoolEntry {
        url: "stratum+ssl://rvn.kryptex.network:8031".into(),
        ..Default::default()
    });
    rig.settle();
    let (mut rig, key) = started(rig);
    answer_threshold(&mut rig, key, 10.0, false);
    rig.expect("only when your own card finds a block");
    assert!(rig.model().snapshot.money.runs[0].coins.is_some() && !rig.says("payout in about"));
}

#[test]
fn a_first_quantus_payout_is_said_to_take_days_with_no_look_up() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.paste("qzmTAz3UUw1WGUuVh8nbFmPwcftomduwy6twq6NDR6y9qqtEs");
    started(rig).0.expect("about 10 days");
}

#[test]
fn a_first_quantus_payout_is_worked_out_for_the_card_once_the_pool_has_answered() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.paste("qzmTAz3UUw1WGUuVh8nbFmPwcftomduwy6twq6NDR6y9qqtEs");
    let (mut rig, key) = started(rig);
    let mut snapshot = (*rig.model().snapshot).clone();
    snapshot.runs[0].algo = "quantus".parse().unwrap();
    let job = snapshot.runs[0].job.as_mut().unwrap();
    (job.height, job.network_target) = (None, None);
    answer_threshold(&mut rig, key, 0.1, false);
    let now = chrono::Utc::now().timestamp();
    (rig.answers.difficulties).insert("QTC".into(), Answer::good(5e14, now));
    rig.receive(snapshot);
    // 30 MH/s finds 0.005184 blocks a day, each of 0.3 QTC, and the pool keeps 1%.
    rig.expect("First payout in about");
    rig.expect("65 days");
}

#[test]
fn the_coins_are_ranked_before_any_wallet_exists_and_a_loss_is_called_one() {
    let mut snapshot = stopped(&[8]);
    snapshot.money.speeds = vec![speed(0)].into();
    let mut rig = Rig::new(snapshot);
    rig.click("Is it worth it?");
    rig.expect("allow look-ups, or type");
    let now = chrono::Utc::now().timestamp();
    let prices = [("RVN", 0.002), ("XNA", 0.004)].map(|(coin, value)| {
        rig.answers
            .difficulties
            .insert(coin.into(), Answer::good(7110.0 * 2f64.powi(32), now));
        (coin.to_owned(), Dated { value, time: now })
    });
    rig.answers
        .prices
        .insert("USD".into(), Answer::good(prices.into(), now));
    rig.enter("Price of a kWh", "0.30");
    for words in [
        "The least loss is with Neurai",
        "$1.08",
        "−$0.87",
        "Price $0.002, looked up just now",
    ] {
        rig.expect(words);
    }
    let place = |name| rig.words().iter().position(|it| it == name).unwrap();
    assert!(place("Neurai") < place("Ravencoin") && place("Ravencoin") < place("Zano"));

    rig.click("Mine");
    rig.click("In the coin that I mine");
    rig.expect("Hearth proposes Neurai");
}

#[test]
fn the_ranking_shares_the_rest_of_the_pc_among_the_chosen_cards_only() {
    let mut snapshot = stopped(&[8, 8]);
    snapshot.money.speeds = vec![speed(0)].into();
    let cards = [0, 1].map(|it| snapshot.gpus[it].device.key.clone());
    let mut rig = Rig::new(snapshot);
    rig.model().settings.pc_watts = Some(80);
    for (is_second_chosen, watts) in [(true, 190.0), (false, 230.0)] {
        rig.model().choose_device(&cards[1], is_second_chosen);
        rig.settle();
        let ranked = rig.model().snapshot.money.comparison(&cards[0]);
        let ravencoin = ranked.iter().find(|it| it.coin == "RVN").unwrap();
        assert_eq!(ravencoin.estimate.power.unwrap().watts, watts);
    }
}

#[test]
fn a_chosen_card_that_turns_out_to_be_missing_bears_no_watts() {
    let (mut rig, found) = (Rig::new(Snapshot::default()), stopped(&[8, 8]));
    rig.model().settings.devices =
        Some(found.gpus.iter().map(|it| it.device.key.clone()).collect());
    rig.commands();
    rig.receive(stopped(&[8]));
    let counts = rig
        .model()
        .take_commands()
        .into_iter()
        .filter_map(|it| match it {
            Command::SetMoney(settings) => settings.chosen_cards,
            _ => None,
        });
    assert_eq!(Vec::from_iter(counts), [1]);
}

#[test]
fn a_refused_price_is_taken_once_its_currency_is_chosen() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.click("Is it worth it?");
    rig.enter("Price of a kWh", "R$ 0,95");
    rig.expect("Write the price in USD");
    rig.pick("Currency", "BRL");
    assert_eq!(rig.saved().tariff, Some(0.95));
}

#[test]
fn the_price_of_a_kwh_is_not_carried_into_another_currency() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.click("Is it worth it?");
    rig.enter("Price of a kWh", "0.30");
    rig.model().settings.currency = "kr".into();
    rig.settle();
    rig.pick("Currency", "AUD");
    assert_eq!(rig.saved().tariff, Some(0.3));
    rig.model().settings.night_tariff.price = Some(0.1);
    rig.pick("Currency", "ARS");
    rig.expect("were in AUD, so Hearth has removed them");
    let saved = rig.saved();
    assert_eq!((saved.tariff, saved.night_tariff.price), (None, None));
}

#[test]
fn each_way_to_be_paid_takes_one_paste_and_one_click() {
    let neurai = bs58::encode([&[53][..], &[9; 20]].concat())
        .with_check()
        .into_string();
    for (gib, choice, address, pool) in [
        (8, None, BITCOIN, "rvn.2miners.com"),
        (4, None, BITCOIN, "xna.2miners.com"),
        (8, None, &*neurai, "xna.2miners.com"),
        (4, Some("In Bitcoin"), BITCOIN, "xna.2miners.com"),
        (
            8,
            Some("To my NiceHash account"),
            BITCOIN,
            "kawpow.auto.nicehash.com",
        ),
        (
            8,
            Some("In the coin that I mine"),
            WALLET,
            "rvn.2miners.com",
        ),
        (8, Some("Just try it"), WALLET, "rvn.2miners.com"),
        (6, Some("Just try it"), WALLET, "rvn.2miners.com"),
    ] {
        let mut rig = Rig::new(stopped(&[gib]));
        choice.inspect(|it| rig.click(it));
        if choice.is_none() {
            rig.click("Paste my address");
            rig.expect("no text to paste");
        }
        rig.paste(address);
        assert!(!rig.says("no text to paste"));
        rig.click("Start mining");
        let Source::Pools(pools, _) = rig.plan().source else {
            panic!()
        };
        assert_eq!(
            (&*pools[0].config.url.host, &*pools[0].payee.login.account),
            (pool, address)
        );
    }
}

#[test]
fn a_small_card_mines_its_own_coin_beside_a_large_one() {
    let mut rig = Rig::new(stopped(&[20, 4]));
    rig.paste(WALLET);
    rig.click("Mine Neurai on this card only");
    assert!(!rig.is_enabled("Start mining"));
    rig.enter("Wallet address", BITCOIN);
    rig.click("Start mining");
    let [Command::Start(plans)] = &rig.commands()[..] else {
        panic!()
    };
    let summary = plans.iter().map(|plan| match &plan.source {
        Source::Pools(pools, _) => (
            &*plan.coin.as_ref().unwrap().ticker,
            &*pools[0].payee.login.account,
            plan.devices.len(),
            &*plan.devices[0].0,
        ),
        other => panic!("{other:?}"),
    });
    assert_eq!(
        Vec::from_iter(summary),
        [("RVN", WALLET, 1, "card 0"), ("XNA", BITCOIN, 1, "card 1")]
    );
    rig.receive(mining(&[20, 4]));
    assert!(rig.model().unapplied().is_none());
    let ravencoin = rig.model().catalog.coin("RVN").unwrap().clone();
    rig.model().choose_coin(&ravencoin);
    assert!(rig.model().unapplied().is_some() && rig.saved().cards.is_empty());
}

#[test]
fn change_edits_the_wallet_of_the_coin_that_a_rule_has_moved_the_card_to() {
    let (mut rig, _) = at_a_preset();
    let model = rig.model();
    let neurai = model.catalog.coin("XNA").unwrap().clone();
    let account = model.settings.accounts.entry("XNA".into()).or_default();
    account.wallet = BITCOIN.into();
    account.pools = Vec::from_iter(
        model
            .catalog
            .presets(&neurai)
            .take(1)
            .map(crate::config::PoolEntry::of_preset),
    );
    let pools = model
        .settings
        .for_coin("XNA")
        .pools(&model.catalog)
        .unwrap();
    let mut snapshot = mining(&[8]);
    let run = &mut snapshot.runs[0];
    (run.coin, run.pool.checked) = (Some(neurai), Some(pools[0].clone().into()));
    rig.receive(snapshot);
    rig.click("Change");
    let other = bs58::encode([&[53][..], &[9; 20]].concat())
        .with_check()
        .into_string();
    rig.enter("Wallet address", &other);
    rig.click("Use the new wallet");
    let saved = rig.saved();
    assert_eq!(
        ["RVN", "XNA"].map(|it| &*saved.accounts[it].wallet),
        [WALLET, &other]
    );
    assert_eq!(rig.plan().coin.unwrap().ticker, "RVN");
    rig.receive(stopped(&[8]));
    let saved = rig.saved();
    assert_eq!((&*saved.coin, saved.cards.len()), ("RVN", 0));
}

#[test]
fn the_history_adds_up_days_and_months_and_exports_them() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.click("History");
    rig.wait(|rig| rig.says("Nothing has been mined"));
    let mut update = LedgerUpdate::default();
    for date in ["2026-03-01", "2026-12-20", "2026-12-21"] {
        update.add_day(DayRecord {
            date: date.parse().unwrap(),
            coin: "RVN".into(),
            device: "=cmd".into(),
            hours: 2.0,
            cost: Some(1.0),
            income: Some(0.25),
            currency: "EUR".into(),
            ..DayRecord::default()
        });
    }
    Ledger::open(&rig.model().paths)
        .unwrap()
        .write(&update)
        .unwrap();
    Arc::make_mut(&mut rig.model().snapshot)
        .money
        .ledger_revision += 1;
    rig.wait(|rig| rig.says("−€2.25"));
    assert!(rig.says("2026-12-21") && !rig.says("2026-03-01"));
    rig.click("Earlier");
    assert!(rig.says("2026-03-01") && !rig.is_enabled("Earlier"));
    rig.click("Later");
    rig.expect("2026-12-21");
    rig.click("Months");
    assert!(rig.says("Mar 2026") && rig.says("€2.00"));
    rig.click("Export all days as CSV");
    rig.wait(|rig| rig.picked().exists());
    assert!(
        std::fs::read_to_string(rig.picked())
            .unwrap()
            .contains("\r\n2026-03-01,RVN,'=cmd,,2.0,,1.0,0,0,0,,0.25,EUR,false,false\r\n")
    );
}
