use super::*;
use crate::{config::Settings, testing::staged::WALLET};

fn read(text: &str) -> Result<PoolFlags, Problem> {
    PoolFlags::recognise(&text.replace("WALLET!", WALLET), &Catalog::built_in())
        .expect("it names a pool")
}

/// Each pool as its address, login and password.
fn pools(text: &str) -> Vec<String> {
    let configs = read(text).unwrap().configs().unwrap();
    let line = |it: &PoolConfig| format!("{} {} {}", it.url, it.login, it.password);
    configs.iter().map(line).collect()
}

fn adopt(text: &str) -> Result<(Settings, String), Problem> {
    Settings::default().adopting(&read(text)?, &Catalog::built_in())
}

#[test]
fn every_miner_s_way_to_say_it_gives_the_same_pool() {
    for text in [
        "xmrig.exe --no-cpu --opencl -a kawpow -o a.test:1 --tls -u me.rig -p c=RVN",
        "\u{feff}  ./xmrig --url=a.test:1 --tls --userpass='me.rig:c=RVN' --coin Ravencoin\r\n",
        "xmrig –o a.test:1 —tls –u “me.rig” –p ‘c=RVN’",
        r#""C:\Program Files\t-rex.exe" -a kawpow -o stratum+ssl://a.test:1 -u me -p c=RVN -w rig"#,
        "miner --algo kawpow --server a.test --port 1 --ssl 1 --user me.rig --pass c=RVN",
        "kawpowminer -U -P stratum+ssl://me.rig:c=RVN@a.test:1",
        "@echo off\r\nREM -o old.test:2 -u you\r\n:: -o old.test:3 -u you\r\nSET \"Pool=a.test:1\"\r\n\
         set WAL=me\r\n:start\r\nminer.exe --pool %POOL% ^\r\n --tls on --user %WAL%.rig --pass c=RVN\r\n\
         timeout /t 5\r\ngoto start\r\npause\r\n",
        "#!/bin/sh\nexport POOL=\"a.test:1\"\nWAL=me\ncurl -s -o miner.zip x\n\
         GPU_MAX_HEAP_SIZE=100 ./miner -o $POOL --tls \\\n  -u ${WAL}.rig -p c=RVN \"$@\"\n",
        "export POOL=\"a.test:1\" # EU\nWAL=me  # mine\nxmrig -o $POOL --tls -u $WAL.rig -p c=RVN # was -u you",
        "set \"POOL=a.test:1\"\nset WAL=me.rig\nlolMiner.exe --pool !POOL! --user !WAL! --tls ON --pass c=RVN",
        "// mine\r\n{ /* \"url\": \"x\" */ \"pools\": [\r\n{\"url\": \"a.test:1\", \"tls\": true, // on\r\n\
         \"user\": \"me.rig\", \"pass\": \"c=RVN\", \"algo\": null, \"socks5\": null,},],}",
    ] {
        assert_eq!(
            pools(text),
            ["stratum+ssl://a.test:1 me.rig c=RVN"],
            "{text}"
        );
    }
}

#[test]
fn a_script_stays_text() {
    let found = pools("set X=$(reboot)\nminer -o a.test:1 -u \"me %X% `id`\" -p \"a&b | c\"");
    assert_eq!(found, ["stratum+tcp://a.test:1 me $(reboot) `id` a&b | c"]);
    for password in ["'a #b'", "“a #b”", "'a #b' # it's mine"] {
        assert_eq!(
            pools(&format!(
                "miner -o a.test:1 --tls OFF -u me.rig#code -p {password}"
            )),
            ["stratum+tcp://a.test:1 me.rig#code a #b"]
        );
    }
    let doubling = "set A=%A%%A%%A%%A%\n".repeat(60);
    let problem = adopt(&format!("set A=x\n{doubling}miner -o a.test:1 -u %A%")).err();
    assert!(problem.unwrap().cause.contains("longer than"));
}

#[test]
fn ordinary_pastes_are_left_to_their_fields() {
    for text in [
        WALLET,
        "stratum+tcp://a.test:1",
        "-o",
        "my -p word",
        "{}",
        "",
    ] {
        assert!(
            PoolFlags::recognise(text, &Catalog::built_in()).is_none(),
            "{text}"
        );
    }
}

#[test]
fn a_configuration_gives_only_the_pools_that_can_be_mined() {
    let config = r#"{"pools": [
        {"url": "monero.test:1", "user": "a", "algo": "rx/0"},
        {"url": "off.test:2", "user": "b", "enabled": false},
        {"url": "a.test:3", "user": "c", "algo": "kawpow/rvn", "socks5": 9050},
        {"url": "etc.test:4", "user": "d", "algo": "etchash"},
        {"url": "b.test:5", "user": "e", "coin": "RVN", "pass": "// not a comment"}
    ]}"#;
    let expected = [
        "stratum+tcp://a.test:3 c x",
        "stratum+tcp://b.test:5 e // not a comment",
    ];
    assert_eq!(pools(config), expected);
    assert_eq!(adopt(config).unwrap().0.proxy, "127.0.0.1:9050");
}

#[test]
fn what_cannot_be_used_is_explained_without_the_password() {
    let pool = |more| {
        format!(r#"{{"pools": [{{"url": "a.test:1", "user": "me", "pass": "hunter2", {more}}}]}}"#)
    };
    let phrase = "legal winner thank year wave sausage worth useful legal winner thank yellow";
    for (text, words) in [
        (pool(r#""coin": "monero""#), "does not mine \"monero\""),
        (pool(r#""enabled": false"#), "no pool that is enabled"),
        (pool(r#""daemon": true"#), "alone on a node"),
        (pool(r#""tls": "yes""#), "\"tls\" of pool 1"),
        (pool(r#""user": "YOUR_WALLET_ADDRESS""#), "still says"),
        (pool("\n\"pass\": hunter2"), "Line 2"),
        (
            pool(&format!("\"deep\": {}", "[".repeat(100_000))),
            "Line 1",
        ),
        (
            "xmrig -a rx/0 -o a.test:1 -u me -p hunter2".into(),
            "does not mine \"rx/0\"",
        ),
        ("xmrig -o a.test -u me -p hunter2".into(), "no port"),
        (
            "xmrig -a ethash -o a.test:1 -u me".into(),
            "no coin for Ethash",
        ),
        (
            format!("xmrig -o a.test:1 -u '{phrase}'"),
            "recovery phrase",
        ),
        (
            "a -o a.test:1 -u me\nb -o b.test:1 -u me".into(),
            "2 different",
        ),
    ] {
        let message = adopt(&text).err().expect(words).to_string();
        assert!(
            message.contains(words) && !message.contains("hunter2"),
            "{message}"
        );
    }
}

#[test]
fn adopted_settings_log_in_as_the_line_does() {
    for login in [
        "WALLET!.rig_1",
        "WALLET!.a.b",
        "me@mail.test",
        "WALLET!.rig/me@mail.test",
    ] {
        let line = format!(
            "m -o a.test:1 -u {login} -p secret -o b.test:2 --tls -u other -o c.test:3 -u {login}"
        );
        let (settings, _) = adopt(&line).unwrap();
        let expected = read(&line).unwrap().configs().unwrap();
        assert!(
            settings.pools(&Catalog::built_in()).unwrap() == expected,
            "{login}"
        );
    }
    let (settings, _) = adopt("m -o a.test:1 -u WALLET!.%COMPUTERNAME%").unwrap();
    assert_eq!(
        (&*settings.account().wallet, &*settings.rig_name),
        (WALLET, "hearth")
    );
    let (settings, news) = adopt("m -o a.test:1 -u YOUR_WALLET_ADDRESS.RIG_ID").unwrap();
    assert!(settings.account().wallet.is_empty() && news.contains("no real wallet"));
}

#[test]
fn the_coin_is_the_one_that_the_line_points_to() {
    let catalog = Catalog::built_in();
    let coin = |line: &str| adopt(line).unwrap().0.coin;
    assert_eq!(coin("m -a kawpow --coin neoxa -o a.test:1 -u me"), "NEOX");
    assert_eq!(coin("m --algo ETCHASH --pool a.test:1 --user me"), "ETC");
    let neurai = catalog
        .presets(catalog.coin("XNA").unwrap())
        .next()
        .unwrap();
    assert_eq!(
        coin(&format!("m -a kawpow -o {} -u me", neurai.servers[0].1)),
        "XNA"
    );

    let (on_firo, _) = adopt("m --coin firo -o a.test:1 -u me").unwrap();
    let (settings, _) = on_firo
        .adopting(&read("m -o a.test:1 -u WALLET!").unwrap(), &catalog)
        .unwrap();
    assert_eq!(settings.coin, "RVN");
}

#[test]
fn no_jumble_of_script_parts_panics() {
    let parts: Vec<_> =
        "-o |-u |-p|--port |a.test:1| |\n|^|\"|'|“|%|$|${|}|set |A|=|é|—|{\"pools\":[|]|:|."
            .split('|')
            .collect();
    let (mut random, catalog, mut adopted) = (fastrand::Rng::with_seed(8), Catalog::built_in(), 0);
    for round in 0..2000 {
        let mut text = ["", "m -o a.test:1 -u "][round % 2].to_owned();
        text.extend((0..random.usize(..16)).map(|_| parts[random.usize(..parts.len())]));
        if let Some(Ok(flags)) = PoolFlags::recognise(&text, &catalog) {
            adopted += usize::from(Settings::default().adopting(&flags, &catalog).is_ok());
        }
    }
    assert!(adopted > 100, "{adopted}");
}
