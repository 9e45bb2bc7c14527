//! An opened OpenCL device, and the context that the parts of its compute thread share.

use super::{
    DriverOptions, Halt, Pace, Step, WorkerFailure, channel::EngineChannel,
    compiler::KernelCompiler,
};
use crate::{
    algo::{KernelSpec, Purpose, Sources, Variant},
    opencl::{Device, DeviceKind, Drivers, Queue},
    os::Paths,
    text::problem,
};
use std::time::Duration;

/// A device that has been opened through its OpenCL driver, with its command queue.
pub struct OpenDevice {
    pub device: Device,
    pub queue: Queue,
}

impl OpenDevice {
    pub fn open(wanted: &Device, options: &DriverOptions) -> Step<Self> {
        let retryable = |problem| Halt::Failed(WorkerFailure::retryable(problem));
        let drivers = Drivers::load(options.opencl_loader.as_deref()).map_err(retryable)?;
        let device = drivers
            .inventory
            .listing_like(wanted)
            .cloned()
            .ok_or_else(|| retryable(problem!(device_no_longer_listed, key = wanted.key.0)))?;
        let queue = Queue::new(&drivers.open(&device)?)?;
        Ok(Self { device, queue })
    }

    /// Fails if the driver has lost the device.
    pub fn check_not_lost(&self) -> Step {
        self.queue
            .reaches_device()?
            .then_some(())
            .ok_or_else(Halt::device_lost)
    }

    pub fn is_cpu(&self) -> bool {
        self.device.kind == DeviceKind::Cpu
    }

    /// Returns how long a launch should run. A CPU gets longer ones, because it draws no desktop
    /// and needs them to use all its cores.
    pub fn launch_length(&self, pace: Pace) -> Duration {
        pace.launch * if self.is_cpu() { 8 } else { 1 }
    }

    /// Returns the plainest variant of a kernel, for those that are never tuned.
    pub fn portable_kernel(&self, purpose: Purpose) -> KernelSpec {
        KernelSpec {
            purpose,
            variant: Variant::portable(&self.device),
        }
    }
}

/// The things that each part of a compute thread works with: the device, its kernel compiler and
/// the channel to the engine.
pub struct DeviceContext {
    pub gpu: OpenDevice,
    pub compiler: KernelCompiler,
    pub channel: EngineChannel,
}

impl DeviceContext {
    pub fn new(
        gpu: OpenDevice,
        channel: EngineChannel,
        options: &DriverOptions,
        paths: &Paths,
    ) -> Self {
        let sources = Sources(options.kernel_dir.clone());
        Self {
            compiler: KernelCompiler::new(&gpu, sources, paths, channel.events.clone()),
            gpu,
            channel,
        }
    }
}
