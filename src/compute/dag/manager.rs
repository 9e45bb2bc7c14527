//! Builds an epoch's DAG on the device, and checks it against the CPU.

use super::{
    Dag,
    build::{progress, try_to_build},
    fit::{self, LEAST_SPEED},
    host::{self, HostProbe},
    light::{LightCacheNews, PendingLightCache},
};
use crate::{
    algo::{DagAlgo, HostMemory, Layout, LightCaches, MissingRows, Purpose},
    compute::{
        DriverOptions, FailureKind, Fit, Halt, Phase, Step, WorkerEvent,
        channel::EngineChannel,
        device::{DeviceContext, OpenDevice},
    },
    pow::dag::{Epoch, LightCache},
    text::{Message, Problem, memory, msg, problem},
};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

/// The number of nodes compared after a build. If one row in a thousand is bad, they reveal it 98
/// times in 100.
const QUICK_AUDIT: u32 = 1 << 14;
/// The number of nodes compared after a wrong result.
pub const DEEP_AUDIT: u32 = 1 << 16;

/// After this long with fewer rows than should fit, the driver is asked for the memory again.
const ASK_AGAIN: Duration = Duration::from_secs(600);
/// A buffer size that every known driver accepts.
const SMALL_BUFFER: u64 = 1 << 30;
/// After a refusal, these many four-hundredths of the planned rows are left off the card in turn.
const LESSER_STEPS: [u64; 10] = [0, 1, 2, 3, 4, 5, 10, 16, 24, 32];

pub fn free_memory() -> Message {
    msg!(free_video_memory)
}

/// The builder of a device's DAGs. It plans each one and audits it against the CPU.
pub struct DagManager {
    pub algo: DagAlgo,
    options: DriverOptions,
    pub caches: LightCaches,

    /// When the driver gave less memory than was planned, as it does while another program holds
    /// some.
    refused_at: Option<Instant>,
    /// The [`HostMemory::read_cost`] to plan with, or `None` if the driver keeps nothing there.
    host_cost: Option<f64>,
    is_host_measured: bool,
    light: Option<PendingLightCache>,
}

impl DagManager {
    pub fn new(algo: DagAlgo, options: DriverOptions, caches: LightCaches) -> Self {
        Self {
            algo,
            options,
            caches,

            refused_at: None,
            host_cost: Some(fit::USUAL_HOST.read_cost),
            is_host_measured: false,
            light: None,
        }
    }

    /// Returns how the DAG of `height` should be held, going by the memory that the driver reports.
    pub fn plan(&self, gpu: &OpenDevice, height: u64) -> Step<Layout> {
        let epoch = self
            .algo
            .checked_epoch(height)
            .map_err(Halt::JobDoesNotFit)?;
        // Whether the PC has the room is only asked when the DAG is built.
        let host = self.host_cost.map(|read_cost| HostMemory {
            room: u64::MAX,
            read_cost,
        });
        self.plan_epoch(gpu, &epoch, host)
    }

    fn plan_epoch(
        &self,
        gpu: &OpenDevice,
        epoch: &Epoch,
        host: Option<HostMemory>,
    ) -> Step<Layout> {
        let fit = Fit::with_host(&gpu.device, self.algo, epoch, &self.options, host);
        if fit.too_small {
            return Err(Halt::JobDoesNotFit(fit.problem(&gpu.device)));
        }
        Ok(fit.layout)
    }

    /// Builds and audits a DAG. It may hold fewer rows than `planned`, if the driver would not give
    /// that much memory.
    pub fn prepare(&mut self, context: &mut DeviceContext, mut planned: Layout) -> Step<Dag> {
        self.begin_light_cache(planned.epoch);
        if planned.missing == MissingRows::Host {
            let host = self.host_memory(context, planned)?;
            context.channel.send(WorkerEvent::HostMemory(host))?;
            planned = self.plan_epoch(&context.gpu, &planned.epoch, host)?;
        }
        if planned.stored_rows > 0 {
            context
                .compiler
                .request(context.gpu.portable_kernel(Purpose::BuildDag(planned)));
        }
        let light = self.light_cache(&mut context.channel, planned.epoch)?;
        progress(
            &mut context.channel,
            planned.algo,
            planned.epoch,
            Phase::Dag(0.0),
        )?;
        let mut dag = self.fill(context, planned, &light)?;
        dag.finish_building();
        audit(&context.gpu, &dag, QUICK_AUDIT)?;
        self.refused_at = (dag.layout.stored_rows < planned.stored_rows).then(Instant::now);
        Ok(dag)
    }

    /// Returns what the PC's memory offers now. Its speed is measured the first time that there is room.
    fn host_memory(
        &mut self,
        context: &mut DeviceContext,
        planned: Layout,
    ) -> Step<Option<HostMemory>> {
        if !self.is_host_measured {
            match host::measure(context, planned)? {
                HostProbe::NoRoom => return Ok(None),
                HostProbe::OnCard => self.host_cost = None,
                HostProbe::ReadCost(cost) => self.host_cost = Some(cost),
            }
            self.is_host_measured = true;
        }
        Ok(self.host_cost.map(|read_cost| HostMemory {
            room: host::room(),
            read_cost,
        }))
    }

    /// Starts on an epoch's light cache, in place of any other that is under way.
    pub fn begin_light_cache(&mut self, epoch: Epoch) {
        if self.light.as_ref().is_none_or(|it| it.epoch != epoch) {
            self.light = Some(PendingLightCache::start(self.caches.clone(), epoch));
        }
    }

    fn light_cache(&mut self, channel: &mut EngineChannel, epoch: Epoch) -> Step<Arc<LightCache>> {
        self.begin_light_cache(epoch);
        let pending = self.light.take().expect("it has just been begun");
        loop {
            match pending.next() {
                Some(LightCacheNews::Done(light)) => return Ok(light),
                Some(LightCacheNews::Progress(done)) => {
                    progress(channel, self.algo, epoch, Phase::LightCache(done))?
                }
                None => channel.poll()?,
            }
        }
    }

    /// Allocates and builds the DAG. A driver may refuse memory that it claimed to have, at once or at
    /// first use; then smaller buffers are tried, and then fewer rows.
    fn fill(
        &mut self,
        context: &mut DeviceContext,
        planned: Layout,
        light: &Arc<LightCache>,
    ) -> Step<Dag> {
        let Layout { algo, epoch, .. } = planned;
        let bytes = |rows| u64::from(rows) * algo.row_bytes();
        let small = bytes(planned.part_rows).min(SMALL_BUFFER);
        // A planned layout is below `LEAST_SPEED` only on a CPU, or if `--dag-limit` asked for it.
        let least_speed = LEAST_SPEED.min(planned.expected_speed());
        let lesser = LESSER_STEPS.map(|step| {
            Layout::new(
                algo,
                epoch,
                bytes(planned.stored_rows) * (400 - step) / 400,
                small,
            )
        });
        let mut refusal = match try_to_build(context, planned, planned, light)? {
            Ok(dag) => return Ok(dag),
            Err(refusal) => refusal,
        };
        let (device, options) = (context.gpu.device.clone(), self.options.clone());
        let on_host = |host| {
            let host = fit::allowed(host, &device, &options);
            lesser.map(|it| host.map_or(it, |host| it.or_on_host(host)))
        };
        let at_best = on_host(Some(HostMemory {
            room: u64::MAX,
            read_cost: 1.0,
        }));
        let on_host = match at_best == lesser {
            true => lesser,
            false => on_host(self.host_memory(context, planned)?),
        };
        // The buffer in the PC's memory may be what the driver refuses.
        let mut tried = vec![planned];
        for layout in on_host.into_iter().chain(lesser) {
            if layout.expected_speed() >= least_speed && !tried.contains(&layout) {
                tried.push(layout);
                match try_to_build(context, layout, planned, light)? {
                    Ok(dag) => return Ok(dag),
                    Err(error) => refusal = error,
                }
            }
        }
        let cause = msg!(
            driver_refused_memory,
            need = memory(bytes(planned.stored_rows) + epoch.cache_bytes()),
            have = memory(context.gpu.device.memory_bytes),
            refusal
        );
        Err(Halt::MemoryRefused(Problem::new(cause, free_memory())))
    }

    /// Returns whether it is time to try again for the rows that the driver refused.
    pub fn wants_more(&self) -> bool {
        self.refused_at.is_some_and(|it| it.elapsed() >= ASK_AGAIN)
    }
}

/// Fails if the DAG differs from the CPU's. A new process then builds it again, since the driver's
/// state in this one cannot be trusted.
pub fn audit(gpu: &OpenDevice, dag: &Dag, nodes: u32) -> Step {
    let wrong = dag.audit(&gpu.queue, nodes)?;
    if wrong == 0.0 {
        return Ok(());
    }
    gpu.check_not_lost()?;
    // Failing memory spoils a node here and there. Where most are wrong, the builder did not run.
    Err(match wrong > 0.5 {
        true => Halt::failed(FailureKind::Driver, problem!(dag_not_built)),
        false => Halt::failed(FailureKind::CorruptDag, problem!(dag_corrupt)),
    })
}
