//! `hearth-cli doctor`, which says what Hearth finds on the PC, and what to do about each problem.

use super::{
    Usage, bench,
    console::{Console, LogArgs, LogStream},
    terminal_run,
    terminal_run::TerminalRun,
};
use crate::{
    algo::Algo,
    args::DeviceArgs,
    compute,
    compute::Mode,
    config::{Catalog, Store},
    engine::{Command, DeviceStatus, Measurement, Plan, Source, profile},
    opencl::{Device, DeviceKind, Inventory},
    os::Paths,
    text,
    text::{Describe, Problem},
};
use anyhow::ensure;
use chrono::{Local, NaiveDate};
use std::{
    io::{self, Write},
    time::Duration,
};

/// The flags of `hearth-cli doctor`.
#[derive(clap::Args)]
pub struct Args {
    /// Leave out the self-test, which mines for a few seconds with no pool
    #[arg(long)]
    no_test: bool,

    #[command(flatten)]
    devices: DeviceArgs,

    #[command(flatten)]
    log: LogArgs,
}

/// The report that `doctor` prints as it goes, with a count of the problems in it.
#[derive(Default)]
struct DoctorReport {
    problems: usize,
}

impl DoctorReport {
    fn heading(&self, words: &str) -> io::Result<()> {
        writeln!(io::stdout(), "\n{words}")
    }

    fn line(&self, words: &str) -> io::Result<()> {
        writeln!(io::stdout(), "  {words}")
    }

    fn problem(&mut self, problem: &Problem) -> io::Result<()> {
        self.problems += 1;
        self.line(&format!("Problem: {}", problem.cause))?;
        self.line(&format!("  {}", problem.remedy))
    }
}

pub fn run(args: &Args, paths: Paths) -> anyhow::Result<()> {
    let mut report = DoctorReport::default();
    let today = Local::now().date_naive();
    writeln!(io::stdout(), "Hearth {}", env!("CARGO_PKG_VERSION"))?;
    let catalog = check_files(&mut report, &paths)?;

    report.heading("Drivers")?;
    match compute::discover(&args.devices.driver) {
        Err(problem) => report.problem(&problem)?,
        Ok(inventory) => {
            let chosen = args.devices.choose(&inventory).map_err(Usage)?;
            check_drivers(&mut report, &inventory)?;
            for device in inventory.devices() {
                describe(&report, device, &catalog, args, today)?;
            }
            if !args.no_test {
                let console = Console::start(&paths, &args.log, LogStream::Error)?;
                let mut options = terminal_run::options(paths, &args.devices);
                options.driver.no_tune = true;
                let mut terminal = TerminalRun::start(options, console)?;
                terminal
                    .engine
                    .send(Command::ChooseDrivers(args.devices.selection()));
                for device in chosen.iter().filter_map(|key| inventory.by_key(key)) {
                    let coin = catalog.propose(&[device], &args.devices.driver, today);
                    let work = coin.and_then(|it| Some((it.algorithm, it.height_on(today)?)));
                    self_test(&mut report, &mut terminal, device, work.unwrap_or_default())?;
                }
            }
        }
    }
    ensure!(
        report.problems == 0,
        "Problems found: {}. Each is above, with its remedy.",
        report.problems
    );
    Ok(report.heading("No problem found.")?)
}

fn check_files(report: &mut DoctorReport, paths: &Paths) -> io::Result<Catalog> {
    report.heading("Files")?;
    for (what, folder) in [
        ("Settings", &paths.config),
        ("Cache", &paths.cache),
        ("Logs", &paths.logs),
    ] {
        report.line(&format!("{what:<10}{}", folder.display()))?;
    }
    let (catalog, trouble) = Catalog::load(paths);
    let store = Store::open(paths);
    for problem in store.saved().err().into_iter().chain(&trouble) {
        report.problem(problem)?;
    }
    Ok(catalog)
}

fn check_drivers(report: &mut DoctorReport, inventory: &Inventory) -> io::Result<()> {
    for platform in &inventory.platforms {
        report.line(&format!(
            "{}, {}",
            platform.name,
            text::printable(&platform.version)
        ))?;
        // A platform for a card that the PC does not have is common, and does no harm.
        if let Some(problem) = platform
            .problem
            .as_ref()
            .filter(|it| Some(*it) != inventory.refusal())
        {
            report.line(&format!(
                "  {} If it should: {}",
                problem.cause, problem.remedy
            ))?;
        }
    }
    if let Some(problem) = inventory.refusal() {
        report.problem(problem)?;
    } else if inventory
        .devices()
        .all(|device| device.kind == DeviceKind::Cpu)
    {
        report.line(
            "No driver lists a graphics card. If this PC has one, install its maker's driver.",
        )?;
    }
    Ok(())
}

fn describe(
    report: &DoctorReport,
    device: &Device,
    catalog: &Catalog,
    args: &Args,
    today: NaiveDate,
) -> io::Result<()> {
    report.heading(&format!(
        "{} ({}), {}, driver {}",
        device.name,
        device.id,
        text::memory(device.memory_bytes),
        device.driver_version
    ))?;
    if device.kind == DeviceKind::Cpu {
        return report
            .line("A processor mines every coin correctly, and far too slowly to earn anything.");
    }
    for coin in &catalog.coins {
        let forecast = coin.forecast(device, &args.devices.driver, today);
        report.line(&format!("{:<18}{}", coin.name, forecast.message()))?;
    }
    match catalog.propose(&[device], &args.devices.driver, today) {
        Some(coin) => report.line(&format!("A good choice for this card: {}.", coin.name)),
        None => report.line("No coin with a known pool fits this card."),
    }
}

fn self_test(
    report: &mut DoctorReport,
    terminal: &mut TerminalRun,
    device: &Device,
    (algo, height): (Algo, u64),
) -> anyhow::Result<()> {
    let plan = Plan {
        algo,
        coin: None,
        source: Source::Benchmark {
            height,
            duration: Duration::from_secs(3),
        },
        devices: vec![device.key.clone()],
    };
    let last = bench::measure(terminal, plan)?;
    report.heading(&format!(
        "Self-test of {} ({}) with {}",
        device.name,
        device.id,
        algo.title()
    ))?;
    let gpu = last.gpus.iter().find(|it| it.device.key == device.key);
    let result = last
        .benchmarks
        .iter()
        .find(|it| it.device.key == device.key);
    if let (Some(gpu), Some(result)) = (gpu, result) {
        match &result.outcome {
            Ok(measurement) => report_measurement(report, gpu, measurement)?,
            Err(problem) => report.problem(problem)?,
        }
    }
    Ok(())
}

fn report_measurement(
    report: &mut DoctorReport,
    gpu: &DeviceStatus,
    measurement: &Measurement,
) -> io::Result<()> {
    let rate = text::hashrate(measurement.hashrate);
    report.line(&format!("The kernel gives the CPU's hashes, at {rate}."))?;
    report.line(&profile::assess_speed(gpu, Mode::Full).sentence.to_string())?;
    match measurement.watts {
        Some(watts) => report.line(&format!("It drew {watts:.0} W."))?,
        None => report.line("Its power cannot be read.")?,
    }
    if measurement.wrong > 0 {
        report.problem(&bench::wrong_results(measurement.wrong))?;
    }
    gpu.warning
        .iter()
        .try_for_each(|warning| report.problem(warning))
}
