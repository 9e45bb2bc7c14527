//! `hearth-cli pool`, which runs the practice pool alone, for a miner to connect to.

use super::{
    Usage, console,
    console::{Console, LogArgs, LogStream},
    terminal_run::interruptions,
};
use crate::{
    algo::LightCaches,
    args::{AlgoArg, PracticeArgs},
    os::Paths,
    pool::{PracticeOptions, PracticePool},
};
use std::time::Duration;

/// The flags of `hearth-cli pool`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    algo: AlgoArg,

    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, value_name = "P", default_value_t = 3333)]
    port: u16,

    #[command(flatten)]
    practice: PracticeArgs,

    #[command(flatten)]
    log: LogArgs,
}

/// Runs the pool and logs to standard error. When interrupted, it prints its share counts as JSON.
pub fn run(args: &Args, paths: &Paths) -> anyhow::Result<()> {
    let options = PracticeOptions {
        port: args.port,
        ..args.practice.options(args.algo.algo).map_err(Usage)?
    };
    let _console = Console::start(paths, &args.log, LogStream::Error)?;
    let interrupted = interruptions()?;
    let pool = PracticePool::start(options, LightCaches::new(paths))?;
    log::info!(
        "The {} practice pool earns nothing. It listens on {}",
        args.algo.algo.title(),
        pool.address()
    );

    let mut shown = pool.tally();
    while interrupted.recv_timeout(Duration::from_secs(1)).is_err() {
        let tally = pool.tally();
        if std::mem::replace(&mut shown, tally) != tally {
            log::info!(
                "Shares: {} accepted, {} stale, {} invalid, {} duplicate",
                tally.accepted,
                tally.stale,
                tally.invalid,
                tally.duplicate
            );
        }
    }
    console::print_json(&pool.tally())
}
