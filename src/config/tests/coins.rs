use crate::{cl::Device, compute::DriverOptions, config::*, os::Paths, work::Target};
use chrono::{Datelike, NaiveDate};

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

fn card(gib: u64) -> Device {
    Device {
        memory_bytes: gib << 30,
        max_buffer_bytes: 2 << 30,
        ..Device::default()
    }
}

fn with_own(source: &str) -> (Catalog, Option<String>) {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("coins.ron"), source).unwrap();
    let (catalog, problem) = Catalog::load(&Paths::under(home.path()));
    (catalog, problem.map(|it| it.cause))
}

#[test]
fn built_in_coins_have_the_dags_of_december_2026() {
    let catalog = Catalog::built_in();
    assert_eq!(catalog.first_flaw(), None);
    let sizes = [
        ("RVN", 5.88),
        ("ETC", 4.40),
        ("ZANO", 2.04),
        ("FIRO", 6.58),
        ("MEWC", 10.25),
    ];
    for (ticker, gib) in sizes {
        let coin = catalog.coin(ticker).unwrap();
        let epoch = coin
            .algorithm
            .epoch(coin.height_on(TODAY).unwrap())
            .unwrap();
        let found = epoch.dataset_bytes() as f64 / f64::from(1 << 30);
        assert!((found - gib).abs() < 0.04, "{ticker}: {found}");
    }
}

#[test]
fn a_card_is_told_what_fits_and_until_when() {
    let (catalog, options) = (Catalog::built_in(), DriverOptions::default());
    let outlook = |ticker, gib| {
        catalog
            .coin(ticker)
            .unwrap()
            .outlook(&card(gib), &options, TODAY)
    };
    assert!(
        outlook("RVN", 4)
            .to_string()
            .ends_with("has 4.00 GiB: it does not fit.")
    );
    assert!(matches!(outlook("RVN", 6), Outlook::Slow(_)));
    let Outlook::Fits { until, .. } = outlook("RVN", 8) else {
        panic!("Ravencoin fits 8 GiB");
    };
    assert!((2029..=2030).contains(&until.unwrap().year()));
    assert!(matches!(
        outlook("FIRO", 8),
        Outlook::Fits { until: None, .. }
    ));
    assert_eq!(outlook("QUAI", 8), Outlook::Unknown);
    let limited = DriverOptions {
        dag_limit: Some(3100),
        ..DriverOptions::default()
    };
    let said = catalog.coins[0].outlook(&card(8), &limited, TODAY);
    assert!(said.to_string().contains("store only 5"), "{said}");

    let proposal = |gib| {
        Some(
            catalog
                .propose(&[&card(gib)], &options, TODAY)?
                .ticker
                .as_str(),
        )
    };
    assert_eq!(
        [8, 6, 4, 2].map(proposal),
        [Some("RVN"), Some("ETC"), Some("XNA"), None]
    );
}

#[test]
fn the_user_adds_and_replaces_coins_and_pools() {
    let (catalog, problem) = with_own(
        r#"(coins: [(ticker: "new", name: "Newcoin", algorithm: "KawPow")],
            pools: [(coin: "NEW", name: "Mine", servers: [("Home", "127.0.0.1:3333")]),
                    (coin: "rvn", name: "2miners", servers: [("Home", "127.0.0.1:1")])])"#,
    );
    assert_eq!(problem, None);
    let first_port = |ticker| {
        let mut presets = catalog.presets(catalog.coin(ticker).unwrap());
        presets.next().unwrap().servers[0].1.port
    };
    assert_eq!(["NEW", "RVN"].map(first_port), [3333, 1]);
}

#[test]
fn a_wrong_coin_file_is_explained_and_spares_the_built_in_coins() {
    let coin = |rest| format!("(coins: [\n(ticker: \"N\", name: \"N\", algorithm: {rest})])");
    for (source, words) in [
        (coin("\"sha256\""), "Line 2 "),
        (coin("\"kawpow\", block_seconds: 0"), "block time"),
        (
            coin("\"kawpow\", reward: (first: 1, era_blocks: 0, kept: 0.5)"),
            "reward",
        ),
        (
            r#"(pools: [(coin: "X", name: "P", servers: [])])"#.into(),
            "not listed",
        ),
    ] {
        let (catalog, problem) = with_own(&source);
        assert!(problem.as_ref().unwrap().contains(words), "{problem:?}");
        assert!(catalog.coin("RVN").is_ok() && catalog.coin("N").is_err());
    }
}

#[test]
fn earnings_follow_the_share_of_the_network() {
    let catalog = Catalog::built_in();
    let near = |found: Option<f64>, expected: f64| (found.unwrap() / expected - 1.0).abs() < 1e-9;
    assert!(near(
        catalog
            .coin("ETC")
            .unwrap()
            .reward
            .map(|it| it.at(26_100_000)),
        1.6384
    ));

    let rvn = catalog.coin("RVN").unwrap();
    // A thousandth of a network that finds 1440 blocks a day, of 1250 coins each.
    let network = Target::from_difficulty(30e9 * 60.0).unwrap();
    let coins = rvn.coins_a_day(30e6, 4_690_000, network, 1.0);
    assert!(near(coins, 1800.0 * 0.99));

    let mut settings = Settings {
        tariff: Some(0.25),
        ..Settings::default()
    };
    assert_eq!(
        Earnings::new(&settings, rvn, 1782.0, Some(200.0)).profit(),
        None
    );
    settings.account_mut().price = Some(0.0005);
    assert!(near(
        Earnings::new(&settings, rvn, 1782.0, Some(200.0)).profit(),
        0.891 - 1.2
    ));
    assert_eq!(Earnings::new(&settings, rvn, 1782.0, None).profit(), None);
}
