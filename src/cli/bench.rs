//! `hearth-cli bench`.

use super::{
    Usage, console,
    console::{Console, LogArgs, LogStream},
    mine::write_if_asked,
    terminal_run,
    terminal_run::TerminalRun,
};
use crate::{
    algo::Algo,
    args::{DeviceArgs, seconds},
    compute::{Goal, Mode},
    engine::{Benchmark, Command, Measurement, Plan, Snapshot, Source, Status, profile},
    os::Paths,
    text,
};
use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};
use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

#[derive(clap::Args)]
pub struct Args {
    /// kawpow, firopow, progpowz, evrprogpow, meowpow, etchash or ethash
    #[arg(short, long, default_value_t)]
    algo: Algo,

    /// The rate differs by up to 10% between heights [default: about today's]
    #[arg(long, value_name = "H")]
    height: Option<u64>,

    /// How long to time, after tuning
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "10")]
    seconds: Duration,

    /// How much of the GPU is left to the desktop
    #[arg(long, ignore_case = true, default_value = "full")]
    mode: Mode,

    /// What tuning looks for
    #[arg(long, ignore_case = true, default_value = "speed")]
    goal: Goal,

    /// Tune again first
    #[arg(long, conflicts_with = "no_tune")]
    retune: bool,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,

    /// Write the latest batches to this file as a Perfetto trace
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    #[command(flatten)]
    devices: DeviceArgs,

    #[command(flatten)]
    log: LogArgs,
}

pub fn run(args: &Args, paths: Paths) -> anyhow::Result<()> {
    let height = args.height.unwrap_or(args.algo.typical_height());
    args.algo.checked_epoch(height).map_err(Usage)?;
    let console = Console::start(&paths, &args.log, LogStream::Error)?;
    let mut options = terminal_run::options(paths, &args.devices);
    (options.mode, options.goal) = (args.mode, args.goal);
    let mut session = TerminalRun::start(options, console)?;
    let devices = session.devices(&args.devices)?.context(INTERRUPTED)?;
    for device in devices.iter().filter(|_| args.retune) {
        session.engine.send(Command::Retune(device.clone()));
    }
    let plan = Plan {
        algo: args.algo,
        coin: None,
        source: Source::Benchmark {
            height,
            duration: args.seconds,
        },
        devices,
    };
    let last = measure(&mut session, plan)?;
    drop(session);

    let mut results = Vec::new();
    for benchmark in &last.benchmarks {
        results.push((benchmark, benchmark.outcome.clone()?));
    }
    if args.json {
        console::print_json(&to_json(&results))?;
    } else {
        results
            .iter()
            .try_for_each(|(benchmark, it)| print(benchmark, it))?;
    }
    write_if_asked(&args.trace, || profile::trace(&last))?;
    let wrong: u64 = results.iter().map(|(_, it)| it.wrong).sum();
    ensure!(
        wrong == 0,
        "{wrong} results failed the CPU's recheck. Undo any overclock, and update the driver."
    );
    Ok(())
}

/// Runs a benchmark of devices that have no result yet, and returns the snapshot that has one.
pub fn measure(session: &mut TerminalRun, plan: Plan) -> anyhow::Result<Arc<Snapshot>> {
    session.engine.send(Command::Start(vec![plan.clone()]));
    loop {
        let snapshot = session.next().context(INTERRUPTED)?;
        if let Status::Failed(problem) = &snapshot.status {
            bail!(problem.clone());
        }
        if (snapshot.benchmarks.iter()).any(|it| plan.devices.contains(&it.device.key)) {
            return Ok(snapshot);
        }
    }
}

const INTERRUPTED: &str = "Interrupted before the benchmark had a result.";

/// The top level is the one device's figures, or the sums of several.
fn to_json(results: &[(&Benchmark, Measurement)]) -> Value {
    let devices: Vec<_> = (results.iter())
        .map(|(benchmark, measurement)| {
            let mut value = json!(measurement);
            value["device"] = json!(benchmark.device.name);
            value["device_id"] = json!(benchmark.device.id);
            value
        })
        .collect();
    let mut top = devices[0].clone();
    if devices.len() > 1 {
        let rate = |of: fn(&Measurement) -> f64| results.iter().map(|(_, it)| of(it)).sum::<f64>();
        let count = |of: fn(&Measurement) -> u64| results.iter().map(|(_, it)| of(it)).sum::<u64>();
        let names: Vec<_> = results
            .iter()
            .map(|(it, _)| it.device.name.as_str())
            .collect();
        top = json!({
            "device": names.join(", "),
            "hashrate": rate(|it| it.hashrate),
            "kernel_hashrate": rate(|it| it.kernel_hashrate),
            "bandwidth_gb_s": rate(|it| it.bandwidth_gb_s),
            "batches": count(|it| it.batches),
            "verified": count(|it| it.verified),
            "wrong": count(|it| it.wrong),
        });
    }
    top["algo"] = json!(results[0].0.algo);
    top["height"] = json!(results[0].0.height);
    top["devices"] = json!(devices);
    top
}

fn print(benchmark: &Benchmark, it: &Measurement) -> io::Result<()> {
    let Benchmark {
        device,
        algo,
        height,
        ..
    } = benchmark;
    let mut out = io::stdout();
    writeln!(
        out,
        "{} ({}), {} at height {height}",
        device.name,
        device.id,
        algo.title()
    )?;
    let mut line = |label: &str, value: String| writeln!(out, "  {label:<10}  {value}");
    line(
        "Hashrate",
        format!(
            "{} by the wall clock, {} in the kernel",
            text::hashrate(it.hashrate),
            text::hashrate(it.kernel_hashrate)
        ),
    )?;
    if let Some(ceiling) = it.memory_gb_s {
        line(
            "Memory",
            format!(
                "{:.1} GB/s, of {ceiling:.1} GB/s for random reads",
                it.bandwidth_gb_s
            ),
        )?;
    }
    if let Some(watts) = it.watts {
        line(
            "Power",
            format!(
                "{watts:.0} W, {} a watt",
                text::hashrate(it.hashrate / watts)
            ),
        )?;
    }
    if let Some(kernel) = it.kernel {
        line("Kernel", kernel.variant.to_string())?;
        line(
            "DAG",
            format!(
                "{:.1}% stored, buffers: {}",
                kernel.stored_fraction * 100.0,
                kernel.buffers
            ),
        )?;
    }
    line(
        "Timed",
        format!(
            "{} batches in {:.1} s; first hash after {:.1} s",
            it.batches, it.seconds, it.first_hash_seconds
        ),
    )?;
    line(
        "Rechecked",
        format!("{} results right, {} wrong", it.verified, it.wrong),
    )
}
