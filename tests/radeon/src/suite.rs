//! Runs tests on all cores, and prints a line for each.

use crate::{
    broken::Breakage,
    case::{Bench, Case, Figures},
    driver::Card,
    hearth::Work,
    table::Limits,
};
use anyhow::{Result, anyhow, ensure};
use std::{
    collections::{BTreeMap, HashSet},
    fmt,
    panic::{self, AssertUnwindSafe},
    sync::{Mutex, mpsc},
    thread,
    time::Instant,
};

/// One thing that passes or fails.
pub enum Test {
    Kernel(Case, Limits),
    Peer(Case),
    Broken(&'static Breakage),
    Devices(&'static Card),
    Doctor(&'static Card),
    /// The self-test of `doctor` must notice that the stand-in runs nothing.
    LostCard(&'static Card),
    /// Each of Hearth's algorithms must be that of one of these cases.
    Coverage(Vec<Case>),
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Kernel(case, _) | Self::Peer(case) => case.fmt(f),
            Self::Broken(breakage) => write!(f, "broken: {}", breakage.name),
            Self::Devices(card) => write!(f, "driver: devices on {}", card.stand_in),
            Self::Doctor(card) => write!(f, "driver: doctor on {}", card.stand_in),
            Self::LostCard(card) => write!(f, "driver: doctor's self-test on {}", card.stand_in),
            Self::Coverage(_) => write!(f, "every algorithm has a case"),
        }
    }
}

/// A test's verdict. A kernel that is right and over a limit has both figures and an error.
struct Outcome {
    measured: Option<Figures>,
    verdict: Result<()>,
    seconds: f64,
}

impl Test {
    fn attempt(&self, bench: &Bench) -> Result<Option<Figures>> {
        match self {
            Self::Kernel(case, _) => return case.run(bench, bench.kernel_dir.as_deref()).map(Some),
            Self::Peer(case) => return case.run_peer(bench).map(Some),
            Self::Broken(breakage) => breakage.run(bench)?,
            Self::Devices(card) => card.check_devices(bench)?,
            Self::Doctor(card) => card.check_doctor(bench)?,
            Self::LostCard(card) => card.check_self_test(bench)?,
            Self::Coverage(cases) => {
                for name in bench.hearth.algorithms()? {
                    let has_it =
                        |case: &Case| Work::of(&case.flags).is_ok_and(|it| it.algorithm == name);
                    ensure!(cases.iter().any(has_it), "cases.txt has no case of {name}");
                }
            }
        }
        Ok(None)
    }

    fn run(&self, bench: &Bench) -> Outcome {
        let start = Instant::now();
        let result = panic::catch_unwind(AssertUnwindSafe(|| self.attempt(bench)));
        let (measured, verdict) = match (result, self) {
            (Ok(Ok(Some(it))), Self::Kernel(_, limits)) => {
                let verdict = limits.check(&it);
                (Some(it), verdict)
            }
            (Ok(Ok(measured)), _) => (measured, Ok(())),
            (Ok(Err(why)), _) => (None, Err(why)),
            (Err(_), _) => (None, Err(anyhow!("the test tool panicked"))),
        };
        Outcome {
            measured,
            verdict,
            seconds: start.elapsed().as_secs_f64(),
        }
    }
}

/// Runs the tests and prints their outcomes in order. Returns the figures of the kernels that gave
/// the right results, and the number of tests that failed.
pub fn run(tests: &[Test], bench: &Bench) -> (Vec<(Case, Figures)>, usize) {
    // The first case of each work waits seconds for a light cache and the CPU's hashes, and so do
    // all others that start meanwhile. Those first cases therefore start before the rest.
    // So does the self-test, which mostly sleeps between its tries and has an extra thread.
    let (mut order, mut works) = (Vec::from_iter(tests.iter().enumerate()), HashSet::new());
    order.sort_by_cached_key(|(_, test)| match test {
        Test::Kernel(case, _) => !works.insert(Work::of(&case.flags).ok()),
        Test::LostCard(_) => false,
        _ => true,
    });
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let sleepers = tests
        .iter()
        .filter(|it| matches!(it, Test::LostCard(_)))
        .count();
    let queue = Mutex::new(order.into_iter());
    let next = || queue.lock().unwrap().next();
    let (sender, outcomes) = mpsc::channel();
    let (mut figures, mut failures) = (Vec::new(), 0);
    println!("{:6} {:>5} {}", "", "s", Figures::HEADING);
    thread::scope(|scope| {
        for _ in 0..cores + sleepers {
            let sender = sender.clone();
            scope.spawn(move || {
                while let Some((index, test)) = next() {
                    sender
                        .send((index, test.run(bench)))
                        .expect("the printer outlives this");
                }
            });
        }
        drop(sender);
        let (mut waiting, mut printed) = (BTreeMap::new(), 0);
        for (index, outcome) in outcomes {
            waiting.insert(index, outcome);
            while let Some(outcome) = waiting.remove(&printed) {
                print(&tests[printed], &outcome);
                failures += usize::from(outcome.verdict.is_err());
                if let (Test::Kernel(case, _), Some(it)) = (&tests[printed], outcome.measured) {
                    figures.push((case.clone(), it));
                }
                printed += 1;
            }
        }
    });
    (figures, failures)
}

fn print(test: &Test, outcome: &Outcome) {
    let verdict = match (&outcome.verdict, test) {
        (Err(_), _) => "FAILED",
        (Ok(()), Test::Peer(_)) => "peer",
        (Ok(()), Test::Broken(_)) => "caught",
        (Ok(()), _) => "ok",
    };
    let figures = outcome
        .measured
        .as_ref()
        .map_or(String::new(), |it| it.to_string());
    let width = Figures::HEADING.len();
    println!(
        "{verdict:6} {:5.1} {figures:width$}  {test}",
        outcome.seconds
    );
    let error = outcome.verdict.as_ref().err().map(|why| format!("{why:#}"));
    for line in error.iter().flat_map(|it| it.lines()) {
        println!("{:13}{line}", "");
    }
}
