//! `hearth-cli mine`.

use super::{
    Usage,
    args::{MiningArgs, seconds},
    console::{Console, LogArgs, Stream},
    session::{self, Session},
};
use crate::{
    engine::{
        Command, Plan, Snapshot, Source, Status,
        profile::{self, Percentiles, Profile},
    },
    os::Paths,
    work::text,
};
use anyhow::Context;
use serde_json::json;
use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

#[derive(clap::Args)]
pub struct Args {
    /// Stop once this many shares are accepted
    #[arg(long, value_name = "N")]
    shares: Option<u64>,

    /// Stop after this long
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,

    /// Seconds between hashrate lines
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "60")]
    print_time: Duration,

    /// On stopping, write the run's figures to this file as JSON
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,

    /// On stopping, write the latest batches to this file as a Perfetto trace
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    #[command(flatten)]
    mining: MiningArgs,

    #[command(flatten)]
    log: LogArgs,
}

pub fn run(args: &Args, paths: Paths) -> anyhow::Result<()> {
    let mining = &args.mining;
    let source = mining.source().map_err(Usage)?;
    let algo = mining.algo.unwrap_or_default();
    let console = Console::start(&paths, &args.log, Stream::Out)?;
    log::info!(
        "Hearth {} mines {}. Ctrl-C stops it.",
        env!("CARGO_PKG_VERSION"),
        algo.title()
    );
    if let Source::Practice(_) = source {
        log::info!("No pool was given with -o, so this is practice, which earns nothing.");
    }

    let mut options = session::options(paths, &mining.devices);
    options.mode = mining.mode.unwrap_or(options.mode);
    options.goal = mining.goal.unwrap_or(options.goal);
    let mut session = Session::start(options, console)?;
    let Some(devices) = session.devices(&mining.devices)? else {
        return Ok(());
    };
    session.engine.send(Command::Start(Plan {
        algo,
        source,
        devices,
    }));

    let mut next_report = Instant::now() + args.print_time.min(Duration::from_secs(10));
    while let Some(snapshot) = session.next() {
        let is_done = snapshot.run.as_ref().is_some_and(|run| {
            args.shares
                .is_some_and(|shares| run.shares.accepted >= shares)
                || args.seconds.is_some_and(|seconds| run.elapsed >= seconds)
        });
        if is_done || matches!(snapshot.status, Status::Failed(_)) {
            break;
        }
        if Instant::now() >= next_report && snapshot.rates.ten_seconds.is_some() {
            next_report = Instant::now() + args.print_time;
            log::info!("{}", report(&snapshot));
        }
    }

    let last = session.engine.snapshot();
    drop(session);
    log::info!("Stopped. {}", report(&last));
    write_if_asked(&args.summary, || format!("{:#}\n", summary(&last)))?;
    write_if_asked(&args.trace, || profile::trace(&last))?;
    match &last.status {
        Status::Failed(problem) => Err(problem.clone().into()),
        _ => Ok(()),
    }
}

pub fn write_if_asked(
    file: &Option<PathBuf>,
    content: impl FnOnce() -> String,
) -> anyhow::Result<()> {
    let Some(file) = file else {
        return Ok(());
    };
    fs::write(file, content()).with_context(|| format!("Cannot write {}", file.display()))
}

fn report(snapshot: &Snapshot) -> String {
    let shares = snapshot
        .run
        .as_ref()
        .map(|run| run.shares)
        .unwrap_or_default();
    format!(
        "Hashrate {} (over a minute {}); shares: {} accepted, {} rejected, {} stale",
        text::hashrate(snapshot.rates.ten_seconds),
        text::hashrate(snapshot.rates.minute),
        shares.accepted,
        shares.rejected,
        shares.stale
    )
}

fn summary(snapshot: &Snapshot) -> serde_json::Value {
    let run = snapshot.run.clone().unwrap_or_default();
    let used = snapshot
        .gpus
        .iter()
        .filter(|gpu| gpu.kernel.is_some() || gpu.state.problem().is_some());
    let devices: Vec<_> = used
        .map(|gpu| {
            let profile = Profile::of(gpu);
            json!({
                "id": gpu.device.id,
                "name": gpu.device.name,
                "state": gpu.state.to_string(),
                "problem": gpu.state.problem(),
                "warning": gpu.warning,
                "hashrate": gpu.rates.minute,
                "busy": profile.as_ref().map(|it| it.busy),
                "kernel_ms": profile.as_ref().map(|it| it.kernel),
                "gap_ms": profile.as_ref().map(|it| it.gap),
                "shares": gpu.shares,
                "restarts": gpu.restarts,
                "kernel": gpu.kernel,
                "sensors": gpu.reading,
            })
        })
        .collect();
    json!({
        "algo": run.algo,
        "seconds": run.elapsed.as_secs_f64(),
        "hashrate": snapshot.rates.minute,
        "shares": run.shares,
        "job_delay_ms": Percentiles::of(run.job_delays.iter().map(|it| it.as_nanos() as u64)),
        "devices": devices,
    })
}
