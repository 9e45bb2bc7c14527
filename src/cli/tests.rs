//! Tests what each command line would mine.

use super::*;
use crate::{
    algo::Algo,
    engine::Source,
    opencl::{Device, DeviceKey, Inventory, Platform},
    pool::{ClientOptions, IpFamily, PoolConfig},
    stratum::Dialect,
};
use clap::CommandFactory;
use std::{fs, time::Duration};

/// Parses `line` as `mine`'s flags, split at spaces. A NUL stands for a space within a word.
fn mine(line: &str) -> anyhow::Result<mine::Args> {
    let words = ["hearth-cli"].into_iter().chain(line.split_whitespace());
    match parse(words.map(|it| it.replace('\0', " ").into()).collect())? {
        CliCommand::Mine(args) => Ok(*args),
        _ => panic!("{line} is another command"),
    }
}

fn work(line: &str) -> anyhow::Result<(Algo, Vec<PoolConfig>, ClientOptions)> {
    let args = mine(line)?;
    args.unused.check()?;
    args.mining.api.options(None, String::new())?;
    let work = args.mining.work()?;
    match work.source {
        Source::Pools(pools, options) => Ok((
            work.algo,
            pools.into_iter().map(|it| it.config).collect(),
            options,
        )),
        _ => panic!("{line} is practice"),
    }
}

fn pools(line: &str) -> Vec<String> {
    let describe = |it: &PoolConfig| {
        let proxy = it
            .proxy
            .as_ref()
            .map(|it| format!(" via {}", it.authority()));
        format!(
            "{} {} {}{}",
            it.url,
            it.login,
            it.password,
            proxy.unwrap_or_default()
        )
    };
    work(line).unwrap().1.iter().map(describe).collect()
}

#[test]
fn flags_belong_to_the_pool_before_them() {
    assert_eq!(
        pools("-u first -o a:1 -p -secret -o b:2 --tls -x p:9 -o c:3 --userpass=th:ird:pass"),
        [
            "stratum+tcp://a:1 first -secret",
            "stratum+ssl://b:2 first x via p:9",
            "stratum+tcp://c:3 th:ird pass"
        ]
    );
    assert!(
        pools("mine -x p:9 -o a:1 -u me -o b:2")
            .iter()
            .all(|it| it.ends_with("via p:9"))
    );
}

#[test]
fn a_pool_that_inherits_a_login_inherits_its_protection() {
    assert_eq!(
        pools("--tls -u me -o a:1 -x p:9 -o b:2 -o stratum+tcp://c:3 -o d:4 -x q:8 -o e:5 -u you"),
        [
            "stratum+ssl://a:1 me x via p:9",
            "stratum+ssl://b:2 me x via p:9",
            "stratum+tcp://c:3 me x via p:9",
            "stratum+tcp://d:4 me x via q:8",
            "stratum+tcp://e:5 you x",
        ]
    );
}

#[test]
fn other_miners_names_are_understood() {
    for (flags, algo, dialect) in [
        ("-a progpow_zano -o a:1", "progpowz", None),
        ("-a rvn -o ethstratum+tcp://a:1", "kawpow", None),
        ("-a kawpow --coin clore -o a:1", "kawpow", None),
        ("--coin raven -o a:1", "kawpow", None),
        (
            "--coin etc+zil -o ethproxy+tcp://a:1",
            "etchash",
            Some(Dialect::EthProxy),
        ),
        (
            "-a etchash -o stratum-1+tcp://a:1",
            "etchash",
            Some(Dialect::EthProxy),
        ),
        (
            "-a etchash -o nicehash+tcp://a:1",
            "etchash",
            Some(Dialect::EthereumStratum),
        ),
    ] {
        let (found, pools, _) = work(&format!("{flags} -u me")).unwrap();
        assert_eq!((found.name(), pools[0].dialect), (algo, dialect), "{flags}");
    }
}

#[test]
fn connection_flags_are_honoured() {
    let line = "--coin etc -o a:1 -u me --dialect ETH-PROXY -r 9 -r7 -R 0 -4 -6 --user-agent=Old/1";
    let (algo, pools, options) = work(line).unwrap();
    assert_eq!(
        (algo.name(), pools[0].dialect),
        ("etchash", Some(Dialect::EthProxy))
    );
    let expected = ClientOptions {
        user_agent: "Old/1".to_owned(),
        retries: 7,
        retry_pause: Duration::ZERO,
        ip_family: IpFamily::V6,
    };
    assert_eq!(options, expected);
}

#[test]
fn variables_are_filled_in_unless_that_is_turned_off() {
    let line = "-o a:1 -u me.${CARGO_PKG_NAME} -p ${NOT_SET_HERE}$";
    let mut flags = mine(line).unwrap().mining.pools;
    flags
        .expand(|name| (name == "CARGO_PKG_NAME").then(|| "rig".to_owned()))
        .unwrap();
    let pool = &flags.checked_pools(&config::Catalog::built_in()).unwrap()[0].config;
    assert_eq!(
        (&*pool.login, &*pool.password),
        ("me.rig", "${NOT_SET_HERE}$")
    );
    assert_eq!(
        pools("-o a:1 -u me -p ${PATH} --no-expand"),
        ["stratum+tcp://a:1 me ${PATH}"]
    );
    let unset = mine("-o a:1 -u me -p ${NOT_SET_HERE}")
        .unwrap()
        .mining
        .work();
    assert!(unset.unwrap().warnings[0].contains("${NOT_SET_HERE}"));
    assert!(!pools("-o a:1 -u me.${HOSTNAME}")[0].contains('$'));
}

#[test]
fn other_backends_flags_get_one_note_and_harmless_ones_none() {
    let note = |line| mine(line).unwrap().unused.check().unwrap();
    assert_eq!(
        note("--no-cpu --opencl -k --donate-level=1 --rig-id r --title t --no-color"),
        None
    );
    let note = note("--cuda -t 4 --randomx-wrmsr --cpu-affinity -1 --asm=auto --cuda").unwrap();
    assert!(
        note.starts_with("Ignoring --cuda, --threads, --asm, --cpu-affinity, --randomx-wrmsr:")
    );
}

#[test]
fn refusals_give_a_reason_and_never_the_password() {
    for (flags, words) in [
        ("-B", "never mines unseen"),
        ("--daemon", "alone on a node"),
        ("--bench=1M", "hearth-cli bench"),
        ("--stress", "hearth-cli bench"),
        ("--tls-cert c.pem", "API has no TLS"),
        ("-a rx/0", "does not mine \"rx/0\". Choose one of kawpow"),
        ("--coin monero", "does not mine \"monero\""),
        ("-a kawpow -o b:2 -a etchash", "Both kawpow and etchash"),
        ("--dialect eth-proxy", "cannot carry KawPow"),
        ("-x me:hunter2@p:9", "needs no password"),
        ("-u ${NOT_SET_HERE}", "${NOT_SET_HERE}, which is not set"),
        ("-u ${PATH} --no-expand", "never filled in"),
        ("-u YOUR_WALLET_ADDRESS.rig", "placeholder"),
        (
            "-u RXBurnXXXXXXXXXXXXXXXXXXXXXXWUo9FW.rig",
            "A character is wrong",
        ),
        (
            "--coin RVN -u 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed",
            "not Ravencoin",
        ),
        ("--http-no-restricted", "--http-access-token too"),
        ("-p my hunter2", "belongs to no flag"),
        ("--pas=hunter2", "--pass"),
        ("--tls hunter2", "belongs to no flag"),
    ] {
        let message = work(&format!("-o a:1 -u me -p hunter2 {flags}"))
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(words) && !message.contains("hunter2"),
            "{message}"
        );
    }
    assert!(
        work("-u me")
            .unwrap_err()
            .to_string()
            .contains("without a pool")
    );
}

#[test]
fn a_configuration_counts_as_flags_that_the_line_outranks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.json");
    let config = r#"{ // As Notepad saves it.
        "api": {"id": null, "worker-id": "shelf"}, "retries": 5, "Retry-Pause": 5.0, "background": false,
        "http": {"enabled": true, "host": "::1", "port": 80, "access-token": "t", "restricted": false},
        "pools": [{"url": "a:1", "user": "me", "pass": "one", "coin": "RVN"}, {"url": "b:2", "user": "you"},],
    }"#;
    let utf16 = format!("\u{feff}{config}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    fs::write(&path, utf16).unwrap();
    let word = path.to_str().unwrap().replace(' ', "\0");
    let line = |more| format!("-c {word} {more}");

    assert_eq!(
        pools(&line("")),
        ["stratum+tcp://a:1 me one", "stratum+tcp://b:2 you x"]
    );
    assert_eq!(pools(&line("-o c:3 -u it")), ["stratum+tcp://c:3 it x"]);
    let changed = [
        "stratum+tcp://a:1 it one via p:9",
        "stratum+tcp://b:2 it x via p:9",
    ];
    assert_eq!(pools(&line("-u it -x p:9")), changed);
    let (algo, _, options) = work(&line("-r 1 -a firopow")).unwrap();
    assert_eq!(
        (algo.name(), options.retries, options.retry_pause.as_secs()),
        ("firopow", 1, 5)
    );
    let api = mine(&line(""))
        .unwrap()
        .mining
        .api
        .options(None, String::new())
        .unwrap()
        .unwrap();
    assert_eq!(api.address.to_string(), "[::1]:80");
    assert!(api.allows_control && api.worker_id.unwrap() == "shelf");

    fs::write(&path, config.replace("\"retries\": 5", "\"retries\": -5")).unwrap();
    assert!(
        work(&line(""))
            .unwrap_err()
            .to_string()
            .contains("config.json")
    );
    fs::write(&path, "").unwrap();
    assert!(work(&line("")).unwrap_err().to_string().contains("no pool"));
}

#[test]
fn opencl_indices_count_within_a_platform() {
    let platform = |(index, name): (usize, &str)| Platform {
        index,
        name: name.to_owned(),
        devices: (0..3)
            .map(|device| format!("{index}:{device}"))
            .map(|id| Device {
                key: DeviceKey(id.clone()),
                id,
                ..Device::default()
            })
            .collect(),
        ..Platform::default()
    };
    let names = ["NVIDIA CUDA", "AMD Accelerated Parallel Processing"];
    let inventory = Inventory {
        platforms: names.into_iter().enumerate().map(platform).collect(),
    };
    let chosen = |line| {
        let args = mine(line).unwrap();
        let selection = args.opencl.selection(&args.mining.devices, &inventory);
        let keys = selection.and_then(|it| inventory.choose(&it));
        keys.map(|keys| {
            keys.into_iter()
                .map(|it| it.id.as_str())
                .collect::<Vec<_>>()
                .join(" ")
        })
    };
    assert_eq!(
        chosen("--opencl-platform=amd --opencl-devices=0,2").unwrap(),
        "1:0 1:2"
    );
    assert_eq!(chosen("--opencl-platform 0").unwrap(), "0:0 0:1 0:2");
    assert_eq!(chosen("--opencl-platform 0 --device 1:1").unwrap(), "1:1");
    assert!(
        chosen("--opencl-platform Intel")
            .unwrap_err()
            .remedy
            .contains("0 (NVIDIA CUDA)")
    );
    assert!(chosen("--opencl-platform 1 --opencl-devices 3").is_err());
}

#[test]
fn the_manual_has_every_command_and_flag() {
    let manual = include_str!("../../docs/cli.md");
    for command in Cli::command()
        .get_subcommands()
        .filter(|it| !it.is_hide_set())
    {
        assert!(
            manual.contains(&format!("## {}", command.get_name())),
            "{}",
            command.get_name()
        );
        let shown = command.get_arguments().filter(|it| !it.is_hide_set());
        for flag in shown.filter_map(clap::Arg::get_long) {
            let is_there = [' ', '`']
                .iter()
                .any(|end| manual.contains(&format!("--{flag}{end}")));
            assert!(is_there, "docs/cli.md lacks --{flag}");
        }
    }
}
