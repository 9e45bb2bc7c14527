//! Three cards and two pools under faults drawn from a seed, with every share accounted for.

use crate::{
    common::{practice_pool, tally},
    proxy::{Connection, Proxy},
    rig::*,
    scenario::{Card, Deed, Effect, Entry, now},
};
use fastrand::Rng;
use opencl_sys::CL_OUT_OF_RESOURCES;
use std::{
    collections::{BTreeMap, HashMap, HashSet},
    env, thread,
    time::Duration,
};

const CARDS: u8 = 3;
/// The longest that a share may be on its way when its process or its connection ends.
const IN_TRANSIT: f64 = 20.0;

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |it| it.parse().expect(name))
}

struct Chaos<'a> {
    rig: &'a Rig,
    proxies: [Proxy; 2],
    rng: Rng,
    /// Hangs and outages take longer to get over than a short run lasts.
    is_long: bool,
    /// Processes that this test has killed, and when.
    killed: HashMap<u32, f64>,
}

impl Chaos<'_> {
    /// Injects a fault and names it, unless there is nothing for it to strike just now.
    fn strike(&mut self) -> Option<&'static str> {
        let (bus, choice) = (self.rng.u8(..CARDS), self.rng.u8(..16));
        let proxy = usize::from(self.rng.u8(..5) == 0);
        let length = 0.5 + self.rng.f64();
        match choice {
            0..8 => self.strike_card(bus, choice),
            _ => self.strike_pool(proxy, choice - 8, length),
        }
    }

    fn strike_card(&mut self, bus: u8, choice: u8) -> Option<&'static str> {
        let process = self.healthy_process(bus)?;
        let (name, effect) = match choice {
            0 => {
                self.rig.signal(process, "KILL").then_some(())?;
                self.killed.insert(process, now());
                return Some("killed child");
            }
            1 => ("crash in a launch", Effect::Crash),
            2 => {
                self.rig
                    .once(&format!("bus={bus} clBuildProgram"), Effect::Crash);
                (
                    "failed launch, then a crash in the compiler",
                    Effect::Abort(CL_OUT_OF_RESOURCES),
                )
            }
            3 => ("lost context", Effect::Lose(CL_OUT_OF_RESOURCES)),
            4 => ("wrong results", Effect::Wrong),
            5 => ("driver prints", Effect::Print),
            6 if self.is_long => ("launch never ends", Effect::Stall),
            7 if self.is_long => ("call never returns", Effect::Hang),
            _ => return None,
        };
        self.rig.once(&format!("bus={bus} job"), effect);
        Some(name)
    }

    /// The card's process, if it is mining and two more failures would not park the card.
    fn healthy_process(&self, bus: u8) -> Option<u32> {
        let mut journal = self.rig.journal();
        journal.retain(|it| it.bus == Some(bus));
        let is_job =
            |it: &&Entry| matches!(&it.deed, Deed::Search(it) if it.words.ends_with("job"));
        let mining_time = |life: &[Entry]| {
            let mut launches = life.iter().filter(is_job).map(|it| it.seconds);
            let first = launches.next()?;
            Some(launches.next_back()? - first)
        };
        let lives: Vec<_> = journal.chunk_by(|a, b| a.process == b.process).collect();
        let short_lives = (lives.iter().rev()).take_while(|life| mining_time(life) < Some(30.0));
        let last = lives.last()?;
        let is_struck = last.iter().any(|it| matches!(it.deed, Deed::Fault(it) if ![Effect::Wrong, Effect::Print].contains(&it)));
        (mining_time(last).is_some() && !is_struck && short_lives.count() <= 2)
            .then_some(last[0].process)
    }

    fn strike_pool(&mut self, proxy: usize, choice: u8, length: f64) -> Option<&'static str> {
        // Whichever pool is in use is the one to strike.
        let mut state = [proxy, 1 - proxy]
            .into_iter()
            .map(|at| self.proxies[at].state())
            .find(|it| it.connections.last().is_some_and(|it| it.ended.is_none()))?;
        let state = &mut *state;
        let connection = state.connections.last_mut()?;
        Some(match choice {
            0 => {
                connection.cut();
                "cut"
            }
            1 => {
                connection.cut();
                state.down_until = now() + length * if self.is_long { 15.0 } else { 8.0 };
                "pool down"
            }
            2 | 3 => {
                state.stalled_until = now() + length * if self.is_long { 5.0 } else { 2.0 };
                "stall"
            }
            4 if self.is_long => {
                connection.inject(&[b'x'; 70_000]);
                "overlong line"
            }
            _ => {
                let lines: [&[u8]; 5] = [
                    b"\xff\xfe\0\x1b[2J",
                    b"<html>502 Bad Gateway</html>",
                    &[b'['; 5000],
                    br#"{"id":77777777,"result":false,"error":[23,"low difficulty",null]}"#,
                    br#"{"id":null,"method":"mining.notify","params":["1","zz"]}"#,
                ];
                connection.inject(self.rng.choice(lines)?);
                "garbage line"
            }
        })
    }
}

/// Follows each result that a sound kernel handed to Hearth, and counts them by what became of
/// them. One may be missing only if it was in transit when its process or its connection ended.
/// Results travel in order, so none is in transit once a later one has arrived.
fn account(
    journal: &[Entry],
    connections: &[Connection],
    mut ended: HashMap<u32, f64>,
    stopped: f64,
) -> BTreeMap<&'static str, u32> {
    let sent: Vec<_> = connections.iter().flat_map(|it| &it.shares).collect();
    let mut unexplained: HashSet<_> = sent.iter().copied().collect();
    assert_eq!(unexplained.len(), sent.len(), "a share was sent twice");
    let mut connection_of = HashMap::new();
    for (at, connection) in connections.iter().enumerate() {
        connection_of.extend(connection.jobs.values().map(|header| (header, at)));
    }

    let mut fates = BTreeMap::new();
    let (mut process_lived, mut connection_lived) = (HashSet::new(), HashSet::new());
    for entry in journal.iter().rev() {
        let Entry {
            process,
            seconds,
            deed,
            ..
        } = entry;
        if *deed == Deed::Fault(Effect::Crash) {
            ended.insert(*process, *seconds);
        }
        let Deed::Find { header, nonce } = deed else {
            continue;
        };
        let at = connection_of[header];
        let is_soon = |end: Option<f64>| end.is_some_and(|end| end < seconds + IN_TRANSIT);
        let fate = if unexplained.remove(&(header.clone(), *nonce)) {
            process_lived.insert(process);
            connection_lived.insert((process, at));
            "sent"
        } else if !process_lived.contains(process) && is_soon(ended.get(process).copied()) {
            "ended with its process"
        } else if !process_lived.contains(process) && is_soon(Some(stopped)) {
            "ended with the run"
        } else if !connection_lived.contains(&(process, at)) && is_soon(connections[at].ended) {
            "ended with its connection"
        } else {
            panic!("lost while its job and connection lived: {entry:?}");
        };
        *fates.entry(fate).or_default() += 1;
    }
    assert!(
        unexplained.is_empty(),
        "no sound kernel found {unexplained:?}"
    );
    fates
}

#[test]
fn no_share_is_wrong_repeated_or_lost() {
    let (seed, seconds) = (setting("CHAOS_SEED", 1), setting("CHAOS_SECONDS", 20));
    let rig = Rig::new(
        (0..CARDS)
            .map(|bus| Card {
                rate: Some(12.0),
                ..radeon(bus)
            })
            .collect(),
    );
    let pools = [(); 2].map(|()| {
        practice_pool("-a ethash --height 0 --difficulty 8 --job-seconds 3 --block-seconds 10")
    });
    let proxies = [0, 1].map(|at| Proxy::start(pools[at].1.clone()));
    let [first, second] = [0, 1].map(|at| proxies[at].address);
    let mut mining = rig.mine(&format!(
        "{ETHASH} -o stratum2+tcp://{first} -u test -o stratum2+tcp://{second}"
    ));
    mining.until(|| (0..CARDS).all(|bus| !rig.miners(bus).is_empty()));

    let mut chaos = Chaos {
        rig: &rig,
        proxies,
        rng: Rng::with_seed(seed),
        is_long: seconds >= 120,
        killed: HashMap::new(),
    };
    let mut faults = BTreeMap::<_, u32>::new();
    let end = now() + seconds as f64;
    while now() < end {
        let fault = chaos.strike();
        let pause = chaos.rng.u64(..if chaos.is_long { 10_000 } else { 2500 });
        if let Some(fault) = fault {
            *faults.entry(fault).or_default() += 1;
        }
        thread::sleep(Duration::from_millis(fault.map_or(300, |_| pause)));
    }
    for bus in 0..CARDS {
        mining.until_search(&format!("job bus={bus}"));
    }
    mining.until_share();
    let summary = mining.stop();
    let stopped = now();
    rig.assert_no_process_is_left();
    rig.assert_no_nonce_repeats();

    let tallies = pools.map(|(pool, _)| tally(pool));
    let connections = chaos.proxies.map(|proxy| proxy.connections());
    let journal = rig.journal();
    let restarts = rig.logged("Starting again");
    println!(
        "seed {seed}, {seconds} s, {} faults: {faults:#?}",
        faults.values().sum::<u32>()
    );
    println!(
        "{restarts} restarts, {:?} connections",
        connections.each_ref().map(Vec::len)
    );
    println!(
        "miner: {}\npools: {} {}",
        summary["shares"], tallies[0], tallies[1]
    );
    let connections: Vec<_> = connections.into_iter().flatten().collect();
    println!(
        "finds: {:#?}",
        account(&journal, &connections, chaos.killed, stopped)
    );
    for tally in tallies {
        assert_eq!([&tally["invalid"], &tally["duplicate"]], [0, 0]);
    }
    assert_eq!(summary["shares"]["rejected"], 0);
    assert_eq!(rig.logged("has stopped"), 0, "{}", rig.log());
}
