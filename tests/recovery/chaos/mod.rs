//! `hearth` with its window and tray, three cards and two pools, under faults that are drawn from a
//! seed, with every share accounted for.

mod faults;
mod shares;

use crate::{
    common::{practice_pool, tally},
    desktop::{Desktop, services, until},
    proxy::Proxy,
    rig::*,
    scenario::{self, Card, Deed, Entry, now},
    troubles::StallableLog,
};
use fastrand::Rng;
use faults::{Chaos, FaultKind, round};
use std::{
    collections::{BTreeMap, HashMap},
    env,
    fs::{self, File},
    io::{BufRead, BufReader},
    thread,
    time::Duration,
};

const CARDS: u8 = 3;
/// The test fails if it finds nothing to strike for this many seconds.
const PATIENCE: f64 = 240.0;

fn setting(name: &str, usual: usize) -> usize {
    env::var(name).map_or(usual, |it| it.parse().expect(name))
}

/// Injects `count` faults, round after round, each round in a random order. Returns how many were of
/// each kind.
fn inject(chaos: &mut Chaos, count: usize) -> BTreeMap<FaultKind, usize> {
    let mut file = BufReader::new(File::open(chaos.rig.path(scenario::JOURNAL)).unwrap());
    let (mut journal, mut line) = (Vec::<Entry>::new(), String::new());
    let (mut due, mut injected) = (Vec::new(), BTreeMap::new());
    for number in 0..count {
        if due.is_empty() {
            due = round(number == 0);
            chaos.rng.shuffle(&mut due);
        }
        let deadline = now() + PATIENCE;
        let at = loop {
            chaos.tend();
            thread::sleep(Duration::from_millis(chaos.rng.u64(100..1000)));
            while file.read_line(&mut line).unwrap() > 0 && line.ends_with('\n') {
                journal.push(serde_json::from_str(&std::mem::take(&mut line)).unwrap());
            }
            if let Some(at) = due
                .iter()
                .position(|&kind| chaos.strike(kind, &journal).is_some())
            {
                break at;
            }
            assert!(
                now() < deadline,
                "nothing to strike with {due:?}:\n{}",
                chaos.rig.log()
            );
        };
        *injected.entry(due.remove(at)).or_default() += 1;
    }
    chaos.stall = None;
    injected
}

#[test]
fn no_share_is_wrong_repeated_or_lost() {
    let (seed, count) = (
        setting("CHAOS_SEED", 1),
        setting("CHAOS_FAULTS", round(true).len()),
    );
    let rig = Rig::new(Vec::from_iter((0..CARDS).map(|bus| Card {
        rate: Some(12.0),
        ..radeon(bus)
    })));
    let pools = [(); 2].map(|()| {
        practice_pool("-a ethash --height 0 --difficulty 8 --job-seconds 3 --block-seconds 10")
    });
    let proxies = [0, 1].map(|at| Proxy::start(pools[at].1.clone()));
    let [first, second] = [0, 1].map(|at| proxies[at].address);
    let desktop = Desktop::start();
    let _host = desktop.run(services::tray_host);
    fs::write(
        rig.path("settings.ron"),
        "(version: 1, rules: (pause_on_battery: false))",
    )
    .unwrap();
    let log = StallableLog::start(&rig.path("pipe"), &rig.path("log"));
    let flags = format!(
        "--start --mode full {ETHASH} -o stratum2+tcp://{first} -u test -o stratum2+tcp://{second}"
    );
    let mut command = rig.equip(desktop.command(env!("CARGO_BIN_EXE_hearth")));
    command
        .args(flags.split(' '))
        .arg("--log-file")
        .arg(rig.path("pipe"));
    let mut mining = rig.watch(command);
    mining.until(|| (0..CARDS).all(|bus| !rig.miners(bus).is_empty()));

    let mut chaos = Chaos {
        rig: &rig,
        desktop: &desktop,
        icon: desktop.icon(),
        hearth: mining.running.child.id(),
        proxies,
        log: &log,
        rng: Rng::with_seed(seed as u64),
        killed: HashMap::new(),
        slow_exits: Vec::new(),
        stall: None,
        struck_window: None,
        next_click: 0.0,
    };
    let began = now();
    let injected = inject(&mut chaos, count);
    for bus in 0..CARDS {
        mining.until(|| !rig.is_armed(&format!("bus={bus} ")));
        mining.until_search(&format!("job bus={bus}"));
    }
    mining.until_share();
    mining.until(|| {
        chaos.tend();
        desktop
            .window_process()
            .is_some_and(|it| Some(it) != chaos.struck_window)
    });
    chaos.icon.choose("Quit");
    assert!(mining.running.finish().success(), "{}", rig.log());
    let stopped = now();
    until(|| desktop.hearth_processes().is_empty());
    rig.assert_no_process_is_left();
    rig.assert_no_nonce_repeats();

    let tallies = pools.map(|(pool, _)| tally(pool));
    let connections: Vec<_> = chaos.proxies.iter().flat_map(Proxy::connections).collect();
    let journal = rig.journal();
    println!(
        "seed {seed}, {:.0} s, {count} faults: {injected:#?}",
        stopped - began
    );
    println!(
        "{} restarts, {} connections",
        rig.logged("Starting again"),
        connections.len()
    );
    println!("pools: {} {}", tallies[0], tallies[1]);
    println!(
        "finds: {:#?}",
        shares::account(&journal, &connections, chaos.killed, stopped)
    );
    for tally in tallies {
        assert_eq!([&tally["invalid"], &tally["duplicate"]], [0, 0]);
    }
    for (bus, killed, tracer) in chaos.slow_exits {
        let exit = killed..tracer.join().unwrap();
        let is_early = |it: &&Entry| {
            it.bus == Some(bus)
                && matches!(it.deed, Deed::Context { .. })
                && exit.contains(&it.seconds)
        };
        assert!(
            journal.iter().find(is_early).is_none(),
            "card {bus} was opened during {exit:?}"
        );
    }
    let log = rig.log();
    let is_bad = |line: &&str| {
        ["Share rejected", "has stopped", "a bug of its own"]
            .iter()
            .any(|it| line.contains(it))
    };
    assert_eq!(Vec::from_iter(log.lines().filter(is_bad)), [""; 0]);
}
