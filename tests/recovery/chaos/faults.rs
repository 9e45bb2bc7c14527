//! The faults of a chaos run, and how each is injected.

use super::CARDS;
use crate::{
    desktop::{Desktop, Icon, children, signal},
    proxy::Proxy,
    rig::Rig,
    scenario::{Deed, Effect, Entry, now},
    troubles::{StallableLog, delay_exit},
};
use fastrand::Rng;
use libc::{SIGCONT, SIGKILL, SIGSTOP};
use opencl_sys::CL_OUT_OF_RESOURCES;
use std::{
    collections::HashMap,
    sync::MutexGuard,
    thread::{self, JoinHandle},
    time::Duration,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    ChildKilled,
    SlowExit,
    CrashInLaunch,
    FailedLaunchThenCompilerCrash,
    ContextLost,
    DeviceLostSilently,
    LaunchNeverEnds,
    CallNeverReturns,
    WrongResults,
    DriverPrints,
    ConnectionCut,
    PoolDown,
    PoolStalled,
    OverlongLine,
    GarbageLine,
    WindowKilled,
    WindowHung,
    LogStalled,
    ParentSuspended,
}

use FaultKind::*;

/// Returns the faults of one round. The first round has each quick fault once. Later rounds add the
/// slow ones, and more of those that cost a card no restart.
pub fn round(is_first: bool) -> Vec<FaultKind> {
    let restarts = [
        ChildKilled,
        SlowExit,
        CrashInLaunch,
        FailedLaunchThenCompilerCrash,
        ContextLost,
        DeviceLostSilently,
    ];
    let rare = [ConnectionCut, PoolDown, WindowHung, ParentSuspended];
    let common = [
        WrongResults,
        DriverPrints,
        PoolStalled,
        GarbageLine,
        WindowKilled,
        LogStalled,
    ];
    let slow = [LaunchNeverEnds, CallNeverReturns, OverlongLine];
    match is_first {
        true => [&restarts[..], &rare, &common].concat(),
        false => [&restarts[..], &rare, &common.repeat(4), &slow].concat(),
    }
}

pub struct Chaos<'a> {
    pub rig: &'a Rig,
    pub desktop: &'a Desktop,
    pub icon: Icon,
    pub hearth: u32,
    pub proxies: [Proxy; 2],
    pub log: &'a StallableLog,
    pub rng: Rng,
    /// The processes that this test has killed, and when.
    pub killed: HashMap<u32, f64>,
    /// For each slow exit: the card, when its process was killed, and the thread that lets it go.
    pub slow_exits: Vec<(u8, f64, JoinHandle<f64>)>,
    /// The log's stall, and when it is to end.
    pub stall: Option<(MutexGuard<'a, ()>, f64)>,
    /// The last window that was struck.
    pub struck_window: Option<u32>,
    /// When the user next clicks the tray icon.
    pub next_click: f64,
}

impl Chaos<'_> {
    /// Ends a stall of the log that is over, and asks for a window as a user would who has none.
    pub fn tend(&mut self) {
        self.stall.take_if(|(_, end)| *end < now());
        let windows = children(self.hearth, "window");
        if windows.iter().all(|it| Some(*it) == self.struck_window) && self.next_click < now() {
            self.next_click = now() + 1.0;
            self.icon.click();
        }
    }

    /// Injects a fault, unless there is nothing for it to strike just now.
    pub fn strike(&mut self, kind: FaultKind, journal: &[Entry]) -> Option<()> {
        let length = 0.5 + self.rng.f64();
        match kind {
            ConnectionCut | PoolDown | PoolStalled | OverlongLine | GarbageLine => {
                self.strike_pool(kind, length)
            }
            WindowKilled | WindowHung => {
                let window = self
                    .desktop
                    .window_process()
                    .filter(|it| Some(*it) != self.struck_window)?;
                self.struck_window = Some(window);
                signal(
                    window,
                    if kind == WindowKilled {
                        SIGKILL
                    } else {
                        SIGSTOP
                    },
                )
                .then_some(())
            }
            LogStalled => self
                .stall
                .is_none()
                .then(|| self.stall = Some((self.log.stall(), now() + length * 4.0))),
            ParentSuspended => {
                assert!(signal(self.hearth, SIGSTOP));
                // Half of these last long enough for the cards to idle.
                thread::sleep(Duration::from_secs_f64(length * 4.0));
                signal(self.hearth, SIGCONT).then_some(())
            }
            _ => self.strike_card(kind, length, journal),
        }
    }

    fn strike_card(&mut self, kind: FaultKind, length: f64, journal: &[Entry]) -> Option<()> {
        let (first, restarts) = (
            self.rng.u8(..CARDS),
            ![WrongResults, DriverPrints].contains(&kind),
        );
        let (bus, process) = (0..CARDS).map(|it| (first + it) % CARDS).find_map(|bus| {
            let process = healthy_process(journal, bus, restarts)
                .filter(|it| !self.killed.contains_key(it))?;
            (!self.rig.is_armed(&format!("bus={bus} "))).then_some((bus, process))
        })?;
        let effect = match kind {
            ChildKilled | SlowExit => {
                if kind == SlowExit {
                    let tracer = delay_exit(process, Duration::from_secs_f64(length * 2.0))?;
                    self.slow_exits.push((bus, now(), tracer));
                }
                self.killed.insert(process, now());
                return self.rig.signal(process, "KILL").then_some(());
            }
            CrashInLaunch => Effect::Crash,
            FailedLaunchThenCompilerCrash => {
                self.rig
                    .once(&format!("clBuildProgram bus={bus}"), Effect::Crash);
                Effect::Abort(CL_OUT_OF_RESOURCES)
            }
            ContextLost => Effect::Lose(CL_OUT_OF_RESOURCES),
            DeviceLostSilently => Effect::LoseSilently,
            WrongResults => Effect::Wrong,
            DriverPrints => Effect::Print,
            LaunchNeverEnds => Effect::Stall,
            CallNeverReturns => Effect::Hang,
            _ => unreachable!("{kind:?} is no fault of a card"),
        };
        self.rig.once(&format!("bus={bus} job"), effect);
        Some(())
    }

    fn strike_pool(&mut self, kind: FaultKind, length: f64) -> Option<()> {
        // Whichever pool is in use is the one to strike.
        let first = usize::from(self.rng.u8(..5) == 0);
        let mut state = [first, 1 - first]
            .into_iter()
            .map(|at| self.proxies[at].state())
            .find(|it| it.connections.last().is_some_and(|it| it.ended.is_none()))?;
        let state = &mut *state;
        let connection = state.connections.last_mut()?;
        let garbage: [&[u8]; 5] = [
            b"\xff\xfe\0\x1b[2J",
            b"<html>502 Bad Gateway</html>",
            &[b'['; 5000],
            br#"{"id":77777777,"result":false,"error":[23,"low difficulty",null]}"#,
            br#"{"id":null,"method":"mining.notify","params":["1","zz"]}"#,
        ];
        match kind {
            ConnectionCut => connection.cut(),
            PoolDown => {
                connection.cut();
                state.down_until = now() + length * 10.0;
            }
            PoolStalled => state.stalled_until = now() + length * 3.0,
            OverlongLine => connection.inject(&[b'x'; 70_000]),
            _ => connection.inject(self.rng.choice(garbage)?),
        }
        Some(())
    }
}

/// Returns the card's process if it is mining and, with `restarts`, if two more failures would not
/// mark the card as failed.
fn healthy_process(journal: &[Entry], bus: u8, restarts: bool) -> Option<u32> {
    let entries = Vec::from_iter(journal.iter().filter(|it| it.bus == Some(bus)));
    let mining_time = |life: &[&Entry]| {
        let is_job =
            |it: &&&Entry| matches!(&it.deed, Deed::Search(it) if it.words.ends_with("job"));
        let mut launches = life.iter().filter(is_job).map(|it| it.seconds);
        let first = launches.next()?;
        Some(launches.next_back()? - first)
    };
    let mut lives = entries
        .chunk_by(|a, b| a.process == b.process)
        .rev()
        .peekable();
    let last = *lives.peek()?;
    let short_lives = lives
        .take_while(|life| mining_time(life) < Some(30.0))
        .count();
    let is_struck = last.iter().any(
        |it| matches!(it.deed, Deed::Fault(it) if ![Effect::Wrong, Effect::Print].contains(&it)),
    );
    (mining_time(last).is_some() && !is_struck && (short_lives <= 2 || !restarts))
        .then_some(last[0].process)
}
