//! An engine that is watched from a terminal until it is done or interrupted.

use super::{Usage, console::Console};
use crate::{
    args::DeviceArgs,
    compute::Mode,
    engine::{Engine, EngineOptions, Snapshot},
    opencl::{DeviceKey, DeviceKind, Inventory},
    os,
    os::Paths,
    text::Problem,
};
use crossbeam_channel::{Receiver, bounded, select};
use std::sync::Arc;

/// Hears Ctrl-C, SIGTERM and a closing terminal.
pub fn interruptions() -> anyhow::Result<Receiver<()>> {
    let (interrupt, interrupted) = bounded(1);
    // One waiting already is as good as two.
    os::on_interruption(move || interrupt.try_send(()).unwrap_or_default())?;
    Ok(interrupted)
}

/// A terminal's defaults: full speed, and no rule but the temperature guard.
pub fn options(paths: Paths, devices: &DeviceArgs) -> EngineOptions {
    EngineOptions {
        driver: devices.driver.clone(),
        mode: Mode::Full,
        ..EngineOptions::new(paths)
    }
}

pub struct TerminalRun {
    pub engine: Arc<Engine>,
    pub console: Console,
    changed: Receiver<()>,
    interrupted: Receiver<()>,
    /// The build logs that have been shown, where the user tunes kernels or asks for them.
    build_logs: Option<Vec<Arc<str>>>,
}

impl TerminalRun {
    pub fn start(options: EngineOptions, console: Console) -> anyhow::Result<Self> {
        let (change, changed) = bounded(1);
        let shows_logs =
            options.driver.kernel_dir.is_some() || log::log_enabled!(log::Level::Debug);
        Ok(Self {
            interrupted: interruptions()?,
            engine: Engine::start(options, crate::engine::SystemEnvironment, move || {
                change.try_send(()).unwrap_or_default()
            })
            .into(),
            console,
            changed,
            build_logs: shows_logs.then(Vec::new),
        })
    }

    /// The next snapshot, or `None` after an interruption.
    pub fn next(&mut self) -> Option<Arc<Snapshot>> {
        select! {
            recv(self.interrupted) -> _ => return None,
            recv(self.changed) -> _ => {}
        }
        let snapshot = self.engine.snapshot();
        if let Some(shown) = &mut self.build_logs {
            let logs: Vec<_> = snapshot
                .gpus
                .iter()
                .map(|gpu| Arc::clone(&gpu.build_log))
                .collect();
            for log in logs.iter().filter(|log| !shown.contains(log)) {
                log.lines().for_each(|line| log::info!("{line}"));
            }
            *shown = logs;
        }
        self.console.show(&snapshot);
        Some(snapshot)
    }

    /// Waits for discovery, and says what was chosen. `None` after an interruption.
    pub fn devices(&mut self, args: &DeviceArgs) -> anyhow::Result<Option<Vec<DeviceKey>>> {
        self.devices_by(|inventory| args.choose(inventory))
    }

    pub fn devices_by(
        &mut self,
        choose: impl FnOnce(&Inventory) -> Result<Vec<DeviceKey>, Problem>,
    ) -> anyhow::Result<Option<Vec<DeviceKey>>> {
        let inventory = loop {
            match self.next().map(|snapshot| snapshot.inventory.clone()) {
                None => return Ok(None),
                Some(None) => {}
                Some(Some(found)) => break found?,
            }
        };
        let keys = choose(&inventory).map_err(Usage)?;
        for device in keys.iter().filter_map(|key| inventory.by_key(key)) {
            log::info!(
                "Using {} ({}) on {}",
                device.name,
                device.id,
                device.platform_name
            );
            if device.kind == DeviceKind::Cpu {
                log::warn!(
                    "That is a processor: it mines correctly, but thousands of times slower than a GPU."
                );
            }
        }
        Ok(Some(keys))
    }
}
