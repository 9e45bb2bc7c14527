//! Measures how fast a DAG's rows are read, over the whole DAG and in each buffer by itself.

use super::Dag;
use crate::{
    algo::Purpose,
    compute::{Bandwidth, Step, device::DeviceContext, pacer::Pacer},
};
use std::{ops::Range, time::Duration};

/// The number of launches and their length, for the whole DAG and for one buffer. Launches grow
/// from one work-group, and the fastest counts.
const WHOLE: (u32, Duration) = (20, Duration::from_millis(20));
const ONE_BUFFER: (u32, Duration) = (8, Duration::from_millis(4));

/// Returns the kernel that measures this DAG, or `None` if no row is stored.
pub fn purpose(dag: &Dag) -> Option<Purpose> {
    (dag.stored_nodes() > 0).then_some(Purpose::ReadRows(dag.layout))
}

pub fn measure(context: &mut DeviceContext, dag: &Dag) -> Step<Option<Bandwidth>> {
    let DeviceContext {
        gpu,
        compiler,
        channel,
    } = context;
    let Some(purpose) = purpose(dag) else {
        return Ok(None);
    };
    let mut compiled = compiler.wait_for(gpu.portable_kernel(purpose), channel)?;
    let (group, sink) = (
        compiled.spec.variant.group_size,
        gpu.queue.context().buffer(4)?,
    );
    let mut gb_s_of = |rows: Range<u32>, (launches, length): (u32, Duration)| -> Step<f64> {
        let (mut pacer, mut best) = (Pacer::default(), 0f64);
        for _ in 0..launches {
            let items = pacer.items(
                length.min(channel.pace.launch),
                group,
                gpu.device.compute_units,
            );
            let (event, bytes) = dag.read_rows(
                &gpu.queue,
                &mut compiled.kernel,
                group,
                items as u32,
                &rows,
                &sink,
            )?;
            channel.wait_for(|| Ok(event.is_done()?.then_some(())))?;
            let took = event.times()?.running();
            pacer.record(items, took);
            best = best.max(bytes as f64 / took.as_nanos().max(1) as f64);
        }
        Ok(best)
    };
    let gb_s = gb_s_of(0..dag.layout.stored_rows, WHOLE)?;
    let mut slowest_buffer_gb_s = gb_s;
    for rows in dag.layout.parts() {
        slowest_buffer_gb_s = slowest_buffer_gb_s.min(gb_s_of(rows, ONE_BUFFER)?);
    }
    // A lost device ends every launch at once, which would give an impossible figure.
    gpu.check_not_lost()?;
    Ok(Some(Bandwidth {
        gb_s,
        slowest_buffer_gb_s,
    }))
}
