//! Allocates one layout of a DAG, and fills it in launches of a safe length.

use super::Dag;
use crate::{
    algo::{DagAlgo, Layout, MissingRows, Purpose},
    compute::{
        Halt, Phase, Step, WorkerEvent, channel::EngineChannel, device::DeviceContext, pacer::Pacer,
    },
    opencl,
    pow::dag::{Epoch, LightCache},
    text::{self, Problem, memory, problem},
};
use std::{sync::Arc, time::Instant};

/// Reports progress, and gives up if the job has moved to another epoch.
pub fn progress(channel: &mut EngineChannel, algo: DagAlgo, epoch: Epoch, phase: Phase) -> Step {
    channel.announce(phase)?;
    channel.poll()?;
    match channel.job {
        Some(job) if job.height.and_then(|it| algo.epoch(it)) != Some(epoch) => {
            Err(Halt::Superseded)
        }
        _ => Ok(()),
    }
}

/// Returns the built DAG, or the error with which the driver refused its memory.
pub fn try_to_build(
    context: &mut DeviceContext,
    layout: Layout,
    planned: Layout,
    light: &Arc<LightCache>,
) -> Step<opencl::Result<Dag>> {
    let allocated =
        Dag::allocate(&context.gpu.queue, layout, Arc::clone(light)).map_err(Halt::from);
    match allocated.and_then(|dag| build(context, &dag, planned).map(|()| dag)) {
        Ok(dag) => {
            if !context.gpu.is_cpu() && layout.stored_fraction() < 1.0 {
                context
                    .channel
                    .send(WorkerEvent::Warning(partly_stored(&layout)))?;
            }
            Ok(Ok(dag))
        }
        Err(Halt::Driver(error)) if error.is_out_of_memory() => {
            // A lost context fails with the same codes, but for any size, so a tiny buffer reveals it.
            context.gpu.check_not_lost()?;
            progress(
                &mut context.channel,
                planned.algo,
                planned.epoch,
                Phase::Dag(0.0),
            )?;
            Ok(Err(error))
        }
        Err(halt) => Err(halt),
    }
}

fn partly_stored(layout: &Layout) -> Problem {
    let percent = text::rounded(layout.stored_fraction() * 100.0, 1);
    let speed_percent = text::rounded(layout.expected_speed() * 100.0, 0);
    match layout.missing {
        MissingRows::Host => problem!(
            dag_partly_on_host,
            bytes = memory(layout.missing_bytes()),
            speed_percent
        ),
        _ => problem!(dag_partly_stored, percent, speed_percent),
    }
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
