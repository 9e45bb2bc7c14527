//! The addresses are burn addresses, EIP-55's examples, or made from the bytes 1 to 20.

use crate::config::*;

const BURN: &str = "RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9FV";
const EIP_55: &str = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed";

fn check(ticker: &str, typed: &str) -> String {
    static CATALOG: std::sync::LazyLock<Catalog> = std::sync::LazyLock::new(Catalog::built_in);
    format!(
        "{:?}",
        CATALOG.check_address(CATALOG.coin(ticker).unwrap(), typed)
    )
}

#[test]
fn an_address_is_named_for_what_it_is() {
    let key = bs58::encode([128; 34]).with_check().into_string();
    #[rustfmt::skip]
    let cases = [
        ("RVN", BURN, "Valid"),
        ("RVN", " “RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9FV.rig”\r\n", "Valid"),
        ("RVN", "r6KvDDnX1USWVKh6FUUS75MLsv5t1Gfy1c", "Valid"),
        ("RVN", "RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9FW", "a character is wrong"),
        ("RVN", "RXBurnXXXXXXXXXXXXXXXXXXXXXXWU09FV", "never hold '0'"),
        ("RVN", "RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9F", "too short"),
        ("RVN", "6UGkY9gLwDPveV747T1qGUXG9XcReeNKa", "too short"),
        ("RVN", "n1BurnXXXXXXXXXXXXXXXXXXXXXXU1qejP", "testnet"),
        ("RVN", "16L5yRNPTuciSgXGHqYwn9N6NeoKqopAu", "for Bitcoin, not Ravencoin"),
        ("RVN", "ZzonpsrzcFuTmz7dGh9gi4Tshjn9ZK3z91", "for Firo"),
        ("RVN", EIP_55, "for Ethereum"),
        ("RVN", &"R".repeat(100_000), "far too long"),
        ("RVN", &key, "Secret"),
        ("FIRO", "ZzonpsrzcFuTmz7dGh9gi4Tshjn9ZK3z91", "Valid"),
        ("NEOX", "GeNvn7GXr1aLqhDx9HG9aYWnPA5qoRsz9X", "Valid"),
        ("ETC", EIP_55, "Valid"),
        ("ETC", "0xfB6916095ca1df60bB79Ce92cE3Ea74c37c5d359", "Valid"),
        ("ETC", &EIP_55.to_lowercase(), "no checksum"),
        ("ETC", "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAeD", "a character is wrong"),
        ("ETC", &EIP_55[..41], "39 digits"),
        ("ETC", &EIP_55[2..], "no 0x"),
        ("ETC", BURN, "for Ravencoin"),
        ("ETC", &"ab".repeat(32), "Secret"),
        ("ZANO", &"word ".repeat(24), "Secret"),
        ("ZANO", "Zx", "cannot check"),
    ];
    for (ticker, typed, words) in cases {
        let found = check(ticker, typed);
        assert!(found.contains(words), "{typed:.50}: {found}");
    }
}

#[test]
fn no_typo_passes() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (ticker, address) in [("RVN", BURN), ("ETC", EIP_55)] {
        for _ in 0..200 {
            let mut typo: Vec<_> = address.chars().collect();
            typo[rng.usize(2..address.len())] = match rng.bool() {
                true => rng.alphanumeric(),
                false => rng.char(..),
            };
            let typo = String::from_iter(typo);
            assert_eq!(check(ticker, &typo) == "Valid", typo == address, "{typo}");
        }
    }
}

/// Nothing here connects.
fn login(url: &str, wallet: &str) -> Result<String, String> {
    let mut settings = Settings::default();
    settings.account_mut().wallet = wallet.to_owned();
    settings.account_mut().pools = vec![PoolEntry {
        url: url.to_owned(),
        ..PoolEntry::default()
    }];
    let pools = settings.pools(&Catalog::built_in());
    pools.map(|it| it[0].login.clone()).map_err(|it| it.cause)
}

#[test]
fn only_a_pool_that_needs_an_address_refuses_another_login() {
    let strict = "stratum+ssl://de.ravencoin.herominers.com:1140";
    assert_eq!(
        login(strict, &format!("'{BURN}' ")),
        Ok(format!("{BURN}.hearth"))
    );
    assert_eq!(
        login(strict, &format!("{BURN}.own")),
        Ok(format!("{BURN}.own"))
    );
    assert!(login(strict, "alice").unwrap_err().contains("not a valid"));
    assert_eq!(login("127.0.0.1:1", "alice").unwrap(), "alice.hearth");
    assert!(
        login("127.0.0.1:1", "")
            .unwrap_err()
            .contains("whom to pay")
    );
    assert!(
        login("127.0.0.1:1", &"ab".repeat(32))
            .unwrap_err()
            .contains("private key")
    );
    assert!(
        login("127.0.0.1", BURN).is_err(),
        "a bad pool does not become practice"
    );
}
