//! Single hashes from a device's search kernel, for comparing with other implementations.

use super::{
    DriverOptions, Halt, Mode, Step,
    channel::EngineChannel,
    device::{DeviceContext, OpenDevice},
    launch::LaunchSlot,
    searcher,
    searcher::SearchData,
};
use crate::{
    algo::{Algo, KernelSpec, Lanes, MissingRows, Purpose, Variant},
    opencl::Device,
    os,
    os::Paths,
    text::{Describe, Problem, msg, problem},
    work::{Hash256, Job, NoncePrefix, NonceRange, Proof, Target, last_word},
};
use crossbeam_channel::{bounded, never};

/// Opens a device with no engine to give commands or to listen.
pub(super) fn open(device: &Device, options: &DriverOptions, paths: &Paths) -> Step<DeviceContext> {
    let (events, unheard) = bounded(16);
    os::spawn("unheard events", move || unheard.iter().for_each(drop));
    let channel = EngineChannel::new(never(), events, Mode::Full.pace());
    Ok(DeviceContext::new(
        OpenDevice::open(device, options)?,
        channel,
        options,
        paths,
    ))
}

/// Returns a job that every hash meets, and whose nonces differ from `nonce` only in the last 64
/// bits.
pub(super) fn job_for(header: Hash256, height: u64, nonce: &[u8]) -> Job {
    let prefix = NoncePrefix::new(&nonce[..nonce.len() - size_of::<u64>()], nonce.len());
    Job::made_up(header, Some(height), Target::ANY, prefix)
}

/// Returns the kernel's hash of `nonce`, by running the work-group that holds it. The group's size
/// must be at most 64, so that the result buffer holds every hash.
pub(super) fn hash(
    context: &mut DeviceContext,
    data: &dyn SearchData,
    spec: KernelSpec,
    job: &Job,
    nonce: u64,
) -> Step<Proof> {
    let DeviceContext {
        gpu,
        compiler,
        channel,
    } = context;
    let mut compiled = compiler.wait_for(spec, channel)?;
    let count = u64::from(spec.variant.group_size);
    let first = nonce - nonce % count;
    let mut slot = LaunchSlot::new(&gpu.queue)?;
    slot.launch(&mut compiled, data, job, NonceRange { first, count })?;
    let candidates = channel.wait_for(|| slot.outcome())?.candidates;
    let candidate = candidates.iter().find(|candidate| candidate.nonce == nonce);
    candidate
        .map(|it| it.proof)
        .ok_or_else(|| Halt::permanent(problem!(kernel_returned_nothing)))
}

/// Hashes one nonce on a device, and returns what the kernel gives, right or wrong. The driver is
/// loaded into this process.
pub fn hash_on_device(
    device: &Device,
    options: &DriverOptions,
    paths: &Paths,
    (algo, height): (Algo, u64),
    header: Hash256,
    nonce: &[u8],
) -> Result<Proof, Problem> {
    let attempt = || {
        let mut context = open(device, options, paths)?;
        let device = &context.gpu.device;
        let mut variant = Variant::for_device(
            options.lanes.unwrap_or(Lanes::offered_by(device)[0]),
            device,
        );
        variant.group_size = variant.group_size.min(64);

        let (job, mut searcher) = (
            job_for(header, height, nonce),
            searcher::for_algorithm(algo, options, paths, true),
        );
        let mut planned = searcher.plan(&job, &context.gpu)?;
        // Missing rows are computed, since the nonce that is asked for cannot be skipped.
        if let Purpose::DagSearch { layout, .. } = &mut planned
            && layout.missing == MissingRows::Skip
        {
            layout.missing = MissingRows::Compute;
        }
        searcher.prepare(planned, &mut context)?;
        let purpose = searcher.plan(&job, &context.gpu)?;
        let data = searcher
            .data_for(purpose)
            .expect("it has just been prepared");
        hash(
            &mut context,
            data,
            KernelSpec { purpose, variant },
            &job,
            last_word(nonce),
        )
    };
    attempt().map_err(|halt| match halt {
        Halt::Driver(error) if !error.build_log.is_empty() => {
            Problem::new(error.message(), msg!(compiler_says, log = error.build_log))
        }
        other => other.into_failure().expect("nothing stops a probe").problem,
    })
}
