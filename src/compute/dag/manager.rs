//! Builds an epoch's DAG on the device, and checks it against the CPU.

use super::{Dag, fit::LEAST_SPEED};
use crate::{
    algo::{DagAlgo, Layout, LightCaches, Purpose},
    compute::{
        DriverOptions, FailureKind, Fit, Halt, Phase, Step, WorkerEvent,
        channel::EngineChannel,
        device::{DeviceContext, OpenDevice},
        pacer::Pacer,
    },
    pow::dag::{Epoch, LightCache},
    text,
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
}

impl DagManager {
    pub fn new(algo: DagAlgo, options: DriverOptions, caches: LightCaches) -> Self {
        Self {
            algo,
            options,
            caches,

            refused_at: None,
        }
    }

    /// Returns how the DAG of `height` should be held, going by the memory that the driver reports.
    pub fn plan(&self, gpu: &OpenDevice, height: u64) -> Step<Layout> {
        let epoch = self
            .algo
            .checked_epoch(height)
            .map_err(Halt::JobDoesNotFit)?;
        let fit = Fit::of(&gpu.device, self.algo, &epoch, &self.options);
        if fit.too_small {
            return Err(Halt::JobDoesNotFit(fit.problem(&gpu.device)));
        }
        Ok(fit.layout)
    }

    /// Builds and audits a DAG. It may hold fewer rows than `planned`, if the driver would not give
    /// that much memory.
    pub fn prepare(&mut self, context: &mut DeviceContext, planned: Layout) -> Step<Dag> {
        if planned.stored_rows > 0 {
            context
                .compiler
                .request(context.gpu.portable_kernel(Purpose::BuildDag(planned)));
        }
        let light = light_cache(&mut context.channel, &self.caches, self.algo, planned.epoch)?;
        progress(
            &mut context.channel,
            planned.algo,
            planned.epoch,
            Phase::Dag(0.0),
        )?;
        let mut dag = fill(context, planned, &light)?;
        dag.finish_building();
        audit(&context.gpu, &dag, QUICK_AUDIT)?;
        self.refused_at = (dag.layout.stored_rows < planned.stored_rows).then(Instant::now);
        Ok(dag)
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

pub fn light_cache(
    channel: &mut EngineChannel,
    caches: &LightCaches,
    algo: DagAlgo,
    epoch: Epoch,
) -> Step<Arc<LightCache>> {
    let mut halt = Halt::Stopped;
    let light = caches.get_with(epoch, &mut |done| {
        let step = progress(channel, algo, epoch, Phase::LightCache(done));
        step.map_err(|why| halt = why).is_ok()
    });
    light.ok_or(halt)
}

/// Reports progress, and gives up if the job has moved to another epoch.
fn progress(channel: &mut EngineChannel, algo: DagAlgo, epoch: Epoch, phase: Phase) -> Step {
    channel.announce(phase)?;
    channel.poll()?;
    match channel.job {
        Some(job) if job.height.and_then(|it| algo.epoch(it)) != Some(epoch) => {
            Err(Halt::Superseded)
        }
        _ => Ok(()),
    }
}

/// Allocates and builds the DAG. A driver may refuse memory that it claimed to have, at once or at
/// first use; then smaller buffers are tried, and then fewer rows.
fn fill(context: &mut DeviceContext, planned: Layout, light: &Arc<LightCache>) -> Step<Dag> {
    let Layout { algo, epoch, .. } = planned;
    let bytes = |rows| u64::from(rows) * algo.row_bytes();
    let small = bytes(planned.part_rows).min(SMALL_BUFFER);
    // A planned layout is below `LEAST_SPEED` only on a CPU, or if `--dag-limit` asked for it.
    let least_speed = LEAST_SPEED.min(planned.expected_speed());
    let lesser = (0..=5)
        .map(|step| bytes(planned.stored_rows) * (400 - step) / 400)
        .map(|room| Layout::new(algo, epoch, room, small))
        .filter(|it| *it != planned && it.expected_speed() >= least_speed);

    let mut refusal = None;
    for layout in [planned].into_iter().chain(lesser) {
        let allocated =
            Dag::allocate(&context.gpu.queue, layout, Arc::clone(light)).map_err(Halt::from);
        match allocated.and_then(|dag| build(context, &dag, planned).map(|()| dag)) {
            Ok(dag) => {
                if !context.gpu.is_cpu() && layout.stored_fraction() < 1.0 {
                    context
                        .channel
                        .send(WorkerEvent::Warning(partly_stored(&layout)))?;
                }
                return Ok(dag);
            }
            Err(Halt::Driver(error)) if error.is_out_of_memory() => refusal = Some(error),
            Err(halt) => return Err(halt),
        }
        // A lost context fails with the same codes, but for any size, so a tiny buffer reveals it.
        context.gpu.check_not_lost()?;
        progress(
            &mut context.channel,
            planned.algo,
            planned.epoch,
            Phase::Dag(0.0),
        )?;
    }
    Err(Halt::MemoryRefused(Problem::new(
        msg!(
            driver_refused_memory,
            need = memory(bytes(planned.stored_rows) + epoch.cache_bytes()),
            have = memory(context.gpu.device.memory_bytes),
            refusal = refusal.expect("one layout was tried")
        ),
        free_memory(),
    )))
}

fn partly_stored(layout: &Layout) -> Problem {
    problem!(
        dag_partly_stored,
        percent = text::rounded(layout.stored_fraction() * 100.0, 1),
        speed_percent = text::rounded(layout.expected_speed() * 100.0, 0)
    )
}

fn build(context: &mut DeviceContext, dag: &Dag, planned: Layout) -> Step {
    let total = dag.stored_nodes();
    if total == 0 {
        return Ok(());
    }
    let mut compiled = context.compiler.wait_for(
        context.gpu.portable_kernel(Purpose::BuildDag(planned)),
        &mut context.channel,
    )?;
    let group = compiled.spec.variant.group_size;
    let mut pacer = Pacer::default();
    let mut done = 0;
    while done < total {
        progress(
            &mut context.channel,
            planned.algo,
            planned.epoch,
            Phase::Dag(done as f32 / total as f32),
        )?;
        let most = pacer.items(
            context.gpu.launch_length(context.channel.pace),
            group,
            context.gpu.device.compute_units,
        );
        let (event, count) = dag.build(
            &context.gpu.queue,
            &mut compiled.kernel,
            group,
            done,
            most as u32,
        )?;
        context
            .channel
            .wait_for(|| Ok(event.is_done()?.then_some(())))?;
        let took = event.times()?.running();
        pacer.record(count.into(), took);
        done += count;
        context
            .channel
            .sleep_until(Instant::now() + context.channel.pace.gap_after(took))?;
    }
    Ok(())
}
