//! Tests imports from other miners.

use super::{staged::*, *};
use std::fs;

#[test]
fn a_pasted_batch_file_is_ready_to_start() {
    let mut rig = Rig::new(stopped(&[8]));
    let script = format!(
        "@echo off\r\nset WAL={WALLET}\r\nxmrig.exe -a kawpow -o {POOL} ^\r\n -u %WAL%.attic -p hunter2\r\npause"
    );
    rig.paste(&script);
    rig.expect("Imported Ravencoin on 127.0.0.1:4444. Check that the wallet is yours.");
    assert!(!rig.says("hunter2"));
    assert_eq!(rig.saved().account().wallet, WALLET);

    assert!(rig.commands().is_empty());
    rig.click("Start mining");
    let Source::Pools(pools, _) = rig.plan().source else {
        panic!("it is practice")
    };
    assert_eq!(
        (&*pools[0].config.login, &*pools[0].config.password),
        (&*format!("{WALLET}.attic"), "hunter2")
    );
}

#[test]
fn a_login_inside_a_pools_address_is_not_passed_off_as_the_wallet() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.enter("Wallet address", WALLET);
    rig.pick("Pool", "Another pool");
    rig.enter(
        "Pool address",
        "stratum+tcp://stranger.rig:hunter2@127.0.0.1:1",
    );
    rig.expect("This pool pays stranger.rig and not your wallet");
    assert!(!rig.says("A valid"));
}

#[test]
fn a_line_for_another_coin_changes_nothing() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.enter("Wallet address", WALLET);
    rig.paste(&format!("xmrig -a rx/0 -o {POOL} -u me"));
    rig.expect("Hearth does not mine \"rx/0\"");
    let saved = rig.saved();
    assert!(saved.account().wallet == WALLET && saved.account().pools[0].url != POOL);
}

#[test]
fn import_takes_the_pools_of_xmrig_s_configuration() {
    let mut rig = Rig::new(stopped(&[8]));
    rig.click("Settings");
    fs::write(rig.picked(), "a shopping list").unwrap();
    rig.click("Import settings");
    rig.wait(|rig| rig.says("it names no pool"));

    let pool = format!(r#"{{"algo": "etchash", "url": "{POOL}", "user": "me.rig"}}"#);
    fs::write(
        rig.picked(),
        format!("\u{feff}{{\"pools\": [{pool}, // spare\r\n{pool},]}}"),
    )
    .unwrap();
    rig.click("Import settings");
    rig.wait(|rig| rig.says("Imported Ethereum Classic on 127.0.0.1:4444 and a fallback."));
    let saved = rig.saved();
    assert_eq!(
        (&*saved.coin, &*saved.account().wallet, &*saved.rig_name),
        ("ETC", "me", "rig")
    );
}
