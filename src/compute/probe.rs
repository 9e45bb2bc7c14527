//! Single hashes from a device's search kernel, for comparing with other implementations.

use super::{
    DriverOptions, Halt, Mode, Step,
    channel::EngineChannel,
    compiler::KernelCompiler,
    dag::{Dag, DagManager},
    device::OpenDevice,
    launch::LaunchSlot,
};
use crate::{
    algo::{Algo, KernelSpec, Lanes, LightCaches, MissingRows, Sources, Variant},
    opencl::DeviceKey,
    os,
    os::Paths,
    text::Problem,
    work::{Hash256, Hashes, NonceRange, Target},
};
use crossbeam_channel::{bounded, never};

/// The parts of a compute thread, with nobody giving orders or listening.
pub(super) struct Probe {
    pub gpu: OpenDevice,
    pub channel: EngineChannel,
    pub compiler: KernelCompiler,
    pub dag_manager: DagManager,
}

impl Probe {
    pub fn open(
        device: &DeviceKey,
        options: &DriverOptions,
        paths: &Paths,
        algo: Algo,
    ) -> Step<Self> {
        let (events, unheard) = bounded(16);
        os::spawn("unheard events", move || unheard.iter().for_each(drop));
        let gpu = OpenDevice::open(device, options)?;
        Ok(Self {
            compiler: KernelCompiler::new(
                &gpu,
                Sources(options.kernel_dir.clone()),
                paths,
                events.clone(),
            ),
            dag_manager: DagManager::new(algo, options.clone(), LightCaches::new(paths)),
            channel: EngineChannel::new(never(), events, Mode::Full.pace()),
            gpu,
        })
    }

    /// Computes missing rows, since the nonce that is asked for cannot be skipped.
    pub fn dag(&mut self, height: u64) -> Step<Dag> {
        let mut layout = self.dag_manager.plan(&self.gpu, height)?;
        if layout.missing == MissingRows::Skip {
            layout.missing = MissingRows::Compute;
        }
        self.dag_manager
            .prepare(&self.gpu, &mut self.compiler, &mut self.channel, layout)
    }

    /// Runs the work-group that holds `nonce`. Its size is at most 64, so every hash is returned.
    pub fn hash(
        &mut self,
        dag: &Dag,
        spec: KernelSpec,
        header: &Hash256,
        nonce: u64,
    ) -> Step<Hashes> {
        let mut compiled = self.compiler.wait_for(spec, &mut self.channel)?;
        let count = u64::from(spec.variant.group_size);
        let first = nonce - nonce % count;
        let mut slot = LaunchSlot::new(&self.gpu.queue)?;
        slot.launch(
            &self.gpu.queue,
            &mut compiled,
            dag,
            header,
            Target::ANY,
            NonceRange { first, count },
        )?;
        let candidates = self.channel.wait_for(|| Ok(slot.outcome()?))?.candidates;
        let candidate = candidates
            .iter()
            .find(|candidate| candidate.nonce == nonce)
            .ok_or_else(|| {
                Halt::permanent(Problem::new(
                    "The kernel ran, but returned nothing for this nonce.",
                    "Try --lanes local, or another version of the graphics driver.",
                ))
            })?;
        Ok(candidate.hashes)
    }
}

/// What the kernel gives, right or wrong. The driver is loaded into this process.
pub fn hash_on_device(
    device: &DeviceKey,
    options: &DriverOptions,
    paths: &Paths,
    (algo, height): (Algo, u64),
    header: &Hash256,
    nonce: u64,
) -> Result<Hashes, Problem> {
    let attempt = || {
        let mut probe = Probe::open(device, options, paths, algo)?;
        let device = &probe.gpu.device;
        let mut variant = Variant::for_device(
            options.lanes.unwrap_or(Lanes::offered_by(device)[0]),
            device,
        );
        variant.group_size = variant.group_size.min(64);
        let dag = probe.dag(height)?;
        probe.hash(
            &dag,
            KernelSpec::search(dag.layout, variant, height),
            header,
            nonce,
        )
    };
    attempt().map_err(|halt| match halt {
        Halt::Driver(error) if !error.build_log.is_empty() => Problem::new(
            format!("{error}."),
            format!("The compiler says:\n{}", error.build_log),
        ),
        other => other.into_failure().expect("nothing stops a probe").problem,
    })
}
