//! Measures how fast a DAG's rows are read from the card: all of them, and each buffer by itself.

use super::Dag;
use crate::{
    algo::{Layout, Purpose},
    compute::{Bandwidth, Step, device::DeviceContext, launch::CompiledKernel, pacer::Pacer},
    opencl::{Buffer, KernelArgument},
};
use std::{ops::Range, time::Duration};

/// The number of launches and their length, for the whole DAG and for one buffer. Launches grow
/// from one work-group, and the fastest counts.
const WHOLE: (u32, Duration) = (20, Duration::from_millis(20));
const ONE_BUFFER: (u32, Duration) = (8, Duration::from_millis(4));
const PROBE: (u32, Duration) = (10, Duration::from_millis(10));
/// The number of slices of 16 bytes that each work-item reads.
const READS: u32 = 256;

/// Returns the kernel that measures this DAG, or `None` if no row is stored.
pub fn purpose(dag: &Dag) -> Option<Purpose> {
    (dag.stored_nodes() > 0).then_some(Purpose::ReadRows(dag.layout))
}

pub fn measure(context: &mut DeviceContext, dag: &Dag) -> Step<Option<Bandwidth>> {
    if purpose(dag).is_none() {
        return Ok(None);
    }
    let (mut reader, buffers) = (RowReader::new(context, dag.layout)?, dag.buffers());
    let gb_s = reader.gb_s(context, &buffers, 0..dag.layout.stored_rows, WHOLE)?;
    let mut slowest_buffer_gb_s = gb_s;
    for rows in dag.layout.card_parts() {
        slowest_buffer_gb_s =
            slowest_buffer_gb_s.min(reader.gb_s(context, &buffers, rows, ONE_BUFFER)?);
    }
    // A lost device ends every launch at once, which would give an impossible figure.
    context.gpu.check_not_lost()?;
    Ok(Some(Bandwidth {
        gb_s,
        slowest_buffer_gb_s,
    }))
}

/// The kernel that reads random rows from the buffers of one layout.
pub struct RowReader {
    compiled: CompiledKernel,
    sink: Buffer,
}

impl RowReader {
    pub fn new(
        DeviceContext {
            gpu,
            compiler,
            channel,
        }: &mut DeviceContext,
        layout: Layout,
    ) -> Step<Self> {
        Ok(Self {
            compiled: compiler.wait_for(gpu.portable_kernel(Purpose::ReadRows(layout)), channel)?,
            sink: gpu.queue.context().buffer(4)?,
        })
    }

    /// Returns the GB/s of a layout's only buffer, whatever that holds.
    pub fn gb_s_of_buffer(
        &mut self,
        context: &mut DeviceContext,
        buffer: &Buffer,
        rows: u32,
    ) -> Step<f64> {
        self.gb_s(context, &[buffer, buffer], 0..rows, PROBE)
    }

    /// Reads at random among `rows`. `buffers` are what `DAG_PARAMETERS` stands for in a kernel.
    fn gb_s(
        &mut self,
        DeviceContext { gpu, channel, .. }: &mut DeviceContext,
        buffers: &[&Buffer],
        rows: Range<u32>,
        (launches, length): (u32, Duration),
    ) -> Step<f64> {
        let (mut pacer, mut best) = (Pacer::default(), 0f64);
        let (group, count) = (self.compiled.spec.variant.group_size, rows.end - rows.start);
        for _ in 0..launches {
            let items = pacer.items(
                length.min(channel.pace.launch),
                group,
                gpu.device.compute_units,
            );
            let seed = fastrand::u32(..);
            let mut arguments = vec![
                ("seed", KernelArgument::value(&seed)),
                ("reads", KernelArgument::value(&READS)),
                ("first_row", KernelArgument::value(&rows.start)),
                ("rows", KernelArgument::value(&count)),
                ("sink", KernelArgument::Buffer(&self.sink)),
            ];
            arguments.extend(
                buffers
                    .iter()
                    .map(|it| ("part", KernelArgument::Buffer(it))),
            );
            let event = gpu.queue.launch(
                &mut self.compiled.kernel,
                &arguments,
                items as usize,
                group as usize,
            )?;
            channel.wait_for(|| Ok(event.is_done()?.then_some(())))?;
            let took = event.times()?.running();
            pacer.record(items, took);
            best = best.max((items * u64::from(READS) * 16) as f64 / took.as_nanos().max(1) as f64);
        }
        Ok(best)
    }
}
