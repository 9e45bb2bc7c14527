//! Gets an epoch's DAG onto the device, right and whole, and measures the memory under it.

use super::{Dag, fit::LEAST_SPEED};
use crate::{
    algo::{DagAlgo, Layout, LightCaches, Purpose},
    compute::{
        DriverOptions, Fit, Halt, Phase, Step, WorkerEvent,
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

/// Nodes compared after a build. They find one bad row in a thousand 98 times in 100.
const QUICK_AUDIT: u32 = 1 << 14;
/// Nodes compared after a wrong result.
const DEEP_AUDIT: u32 = 1 << 16;
const REBUILDS: u32 = 3;
/// A DAG that has lasted this long is no sign of a card that cannot hold one.
const FORGIVEN: Duration = Duration::from_secs(1800);
/// After so long with fewer rows than should fit, the memory is asked for again.
const ASK_AGAIN: Duration = Duration::from_secs(600);
/// The buffer size that every driver known accepts.
const SMALL_BUFFER: u64 = 1 << 30;

pub fn free_memory() -> Message {
    msg!(free_video_memory)
}

pub struct DagManager {
    pub algo: DagAlgo,
    options: DriverOptions,
    pub caches: LightCaches,
    /// When the last DAG was found corrupt, and how many were in short order.
    corruptions: (Option<Instant>, u32),
    /// When the driver gave less than was planned, as while another program holds memory.
    stinted: Option<Instant>,
}

impl DagManager {
    pub fn new(algo: DagAlgo, options: DriverOptions, caches: LightCaches) -> Self {
        Self {
            algo,
            options,
            caches,
            corruptions: (None, 0),
            stinted: None,
        }
    }

    /// How the DAG of `height` should be held, going by what the driver reports.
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

    /// The result may hold less than `planned`, if the driver would not give that much.
    pub fn prepare(&mut self, context: &mut DeviceContext, planned: Layout) -> Step<Dag> {
        if planned.stored_rows > 0 {
            context
                .compiler
                .request(context.gpu.plain_kernel(Purpose::BuildDag(planned)));
        }
        let light = light_cache(&mut context.channel, &self.caches, self.algo, planned.epoch)?;
        loop {
            progress(
                &mut context.channel,
                planned.algo,
                planned.epoch,
                Phase::Dag(0.0),
            )?;
            let mut dag = fill(context, planned, &light)?;
            dag.finish_building();
            if self.is_sound(context, &dag, QUICK_AUDIT)? {
                self.stinted = (dag.layout.stored_rows < planned.stored_rows).then(Instant::now);
                return Ok(dag);
            }
        }
    }

    /// Whether it is time to try for the rows that the driver refused.
    pub fn wants_more(&self) -> bool {
        self.stinted.is_some_and(|it| it.elapsed() >= ASK_AGAIN)
    }

    /// After a wrong result: whether the DAG is free of blame. If not, it must be built again.
    pub fn passes_audit(&mut self, context: &mut DeviceContext, dag: &Dag) -> Step<bool> {
        context.channel.announce(Phase::SelfTest)?;
        self.is_sound(context, dag, DEEP_AUDIT)
    }

    fn is_sound(&mut self, context: &mut DeviceContext, dag: &Dag, nodes: u32) -> Step<bool> {
        if dag.audit(&context.gpu.queue, nodes)? {
            return Ok(true);
        }
        let (last, count) = &mut self.corruptions;
        let is_soon = (last.replace(Instant::now())).is_some_and(|it| it.elapsed() < FORGIVEN);
        *count = if is_soon { *count + 1 } else { 1 };
        let remedy = msg!(undo_memory_overclock);
        if *count > REBUILDS {
            let cause = msg!(dag_came_out_corrupt, count);
            return Err(Halt::permanent(Problem::new(cause, remedy)));
        }
        let cause = msg!(dag_rebuilt);
        context
            .channel
            .send(WorkerEvent::Warning(Problem::new(cause, remedy)))?;
        Ok(false)
    }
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

/// A driver may refuse what it claimed to have, at once or at first use: then smaller buffers are
/// tried, then fewer rows.
fn fill(context: &mut DeviceContext, planned: Layout, light: &Arc<LightCache>) -> Step<Dag> {
    let Layout { algo, epoch, .. } = planned;
    let bytes = |rows| u64::from(rows) * algo.row_bytes();
    let small = bytes(planned.part_rows).min(SMALL_BUFFER);
    // A planned layout is slower than that only if the user asked for it with `--dag-limit`.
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
        // A lost context fails with the same codes, but for any size.
        context
            .gpu
            .queue
            .write(&context.gpu.queue.context().buffer(4)?, 0, &[0u32])?;
        progress(
            &mut context.channel,
            planned.algo,
            planned.epoch,
            Phase::Dag(0.0),
        )?;
    }
    Err(Halt::JobDoesNotFit(Problem::new(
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
        context.gpu.plain_kernel(Purpose::BuildDag(planned)),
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

/// GB/s for random reads of whole rows. `None` where no row is stored.
pub fn measure_bandwidth(context: &mut DeviceContext, dag: &Dag) -> Step<Option<f64>> {
    if dag.stored_nodes() == 0 {
        return Ok(None);
    }
    let mut compiled = context.compiler.wait_for(
        context.gpu.plain_kernel(Purpose::ReadRows(dag.layout)),
        &mut context.channel,
    )?;
    let group = compiled.spec.variant.group_size;
    let sink = context.gpu.queue.context().buffer(4)?;
    let mut pacer = Pacer::default();
    let mut best = 0f64;
    for _ in 0..20 {
        let length = context.channel.pace.launch.min(Duration::from_millis(20));
        let items = pacer.items(length, group, context.gpu.device.compute_units);
        let (event, bytes) = dag.read_rows(
            &context.gpu.queue,
            &mut compiled.kernel,
            group,
            items as u32,
            &sink,
        )?;
        context
            .channel
            .wait_for(|| Ok(event.is_done()?.then_some(())))?;
        let took = event.times()?.running();
        pacer.record(items, took);
        best = best.max(bytes as f64 / took.as_nanos().max(1) as f64);
    }
    Ok(Some(best))
}
