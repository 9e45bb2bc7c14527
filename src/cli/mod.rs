//! The terminal: `hearth-cli`.

pub(crate) mod args;
mod bench;
mod console;
mod devices;
mod hash;
mod manual;
mod mine;
mod pool;
mod pool_args;
mod session;

use crate::{compute, os};
use clap::{Parser, Subcommand};
use std::{io, process::ExitCode};

/// A GPU miner for KawPow and its relatives, with no fee
#[derive(Parser)]
#[command(name = "hearth-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the OpenCL platforms and their devices
    Devices(devices::Args),
    /// Mine until interrupted; with no pool, on the practice pool, which earns nothing
    Mine(mine::Args),
    /// Measure the hashrate, with no pool
    Bench(bench::Args),
    /// Compute one hash, on the CPU or with a device's search kernel
    Hash(hash::Args),
    /// Print the search kernel for a height
    Kernel(hash::KernelArgs),
    /// Run the practice pool on 127.0.0.1
    Pool(pool::Args),
    /// Write the man pages and shell completions
    #[command(hide = true)]
    Manual(manual::Args),
}

/// A mistake on the command line that only shows once the flags are read together.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Usage(crate::work::Problem);

/// Runs `hearth-cli`. The status is 0 for success, 2 for wrong usage and 1 for any other failure.
pub fn main() -> ExitCode {
    compute::serve_if_child();
    let Err(error) = run(Cli::parse().command) else {
        return ExitCode::SUCCESS;
    };
    // The reader has what it wanted, as with `| head`.
    if (error.downcast_ref::<io::Error>()).is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    console::complain(&format!("error: {error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn run(command: Command) -> anyhow::Result<()> {
    let paths = os::Paths::find()?;
    os::crash::install(&paths, console::complain);
    match command {
        Command::Devices(args) => devices::run(&args),
        Command::Mine(args) => mine::run(&args, paths),
        Command::Bench(args) => bench::run(&args, paths),
        Command::Hash(args) => hash::run(&args, &paths),
        Command::Kernel(args) => hash::print_kernel(&args),
        Command::Pool(args) => pool::run(&args, &paths),
        Command::Manual(args) => manual::run(&args),
    }
}
