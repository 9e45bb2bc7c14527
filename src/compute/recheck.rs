//! The CPU's word on what a kernel finds: the self-test, and the recheck of every result.

use super::{
    Step, WorkerEvent,
    channel::EngineChannel,
    dag::Dag,
    device::OpenDevice,
    launch::{Candidate, CompiledKernel, LaunchSlot, SAFE_FINDS},
};
use crate::{
    algo::{KernelSpec, Purpose},
    os,
    pow::dag::LightCache,
    work::{Hash256, Job, NonceRange, Solution, Target},
};
use crossbeam_channel::{Receiver, Sender, bounded};
use std::sync::Arc;

/// Launches in a row with wrong results before the kernel is blamed. Fewer can be stray bit flips.
const STRIKES: u32 = 3;
/// Hashes compared in a self-test, which come from all over a work-group.
const SELF_TEST_HASHES: usize = 8;

/// Whether the kernel finds hashes that meet a target, and the CPU gets the same ones.
pub fn self_test(
    gpu: &OpenDevice,
    channel: &mut EngineChannel,
    slot: &mut LaunchSlot,
    dag: &Dag,
    compiled: &mut CompiledKernel,
) -> Step<bool> {
    let KernelSpec {
        purpose,
        layout,
        variant,
    } = compiled.spec;
    let Purpose::Search { period_start } = purpose else {
        unreachable!("only search kernels are tested");
    };
    let finished = layout.finished_fraction();
    let count = ((SAFE_FINDS / finished) as u64).next_multiple_of(variant.group_size.into());
    let target =
        Target::from_difficulty(count as f64 * finished / SAFE_FINDS).unwrap_or(Target::ANY);
    let header = Hash256(std::array::from_fn(|_| fastrand::u8(..)));
    // The launch carries from the nonce's low word into its high one.
    let first = (fastrand::u64(1..1 << 31) << 32) - count / 2;

    slot.launch(
        &gpu.queue,
        compiled,
        dag,
        &header,
        target,
        NonceRange { first, count },
    )?;
    let mut candidates = channel.wait_for(|| Ok(slot.outcome()?))?.candidates;
    fastrand::shuffle(&mut candidates);
    candidates.truncate(SELF_TEST_HASHES);
    Ok(!candidates.is_empty()
        && os::all_in_parallel(&candidates, |candidate| {
            candidate.hashes.final_hash.0[..8] <= target.upper().to_be_bytes()[..]
                && (first..first + count).contains(&candidate.nonce)
                && candidate.hashes
                    == layout
                        .algo
                        .hash(&dag.light, period_start, &header, candidate.nonce)
        }))
}

pub struct RecheckRequest {
    pub job: Job,
    pub nonces: NonceRange,
    pub spec: KernelSpec,
    pub light: Arc<LightCache>,
    pub candidate: Candidate,
}

/// A wrong result, and whether its kernel has now given too many.
pub struct Mismatch {
    pub spec: KernelSpec,
    pub is_repeated: bool,
}

/// Rechecks on a thread of its own, and passes on only what the CPU confirms.
pub struct Rechecker {
    cases: Sender<RecheckRequest>,
    pub mismatches: Receiver<Mismatch>,
}

impl Rechecker {
    pub fn start(events: Sender<WorkerEvent>) -> Self {
        let (cases, pending) = bounded::<RecheckRequest>(SAFE_FINDS as usize);
        let (mismatch, mismatches) = bounded(256);
        os::spawn("recheck", move || {
            let mut strikes = (None, 0);
            let mut struck = None;
            for case in pending {
                let RecheckRequest {
                    job,
                    candidate,
                    spec,
                    ..
                } = case;
                let hashes =
                    spec.layout
                        .algo
                        .hash(&case.light, job.height, &job.header, candidate.nonce);
                let is_in_range =
                    candidate.nonce.wrapping_sub(case.nonces.first) < case.nonces.count;
                let event = if hashes != candidate.hashes || !is_in_range {
                    let is_new_launch = struck.replace(case.nonces) != Some(case.nonces);
                    let count = if strikes.0 == Some(spec) {
                        strikes.1 + u32::from(is_new_launch)
                    } else {
                        1
                    };
                    strikes = (Some(spec), count);
                    // A full channel holds enough doubt already.
                    let _ = mismatch.try_send(Mismatch {
                        spec,
                        is_repeated: count >= STRIKES,
                    });
                    WorkerEvent::WrongResult
                } else if job.target.is_met_by(&hashes.final_hash) {
                    strikes = (None, 0);
                    WorkerEvent::Solution(Solution {
                        job: job.id,
                        nonce: candidate.nonce,
                        hashes,
                    })
                } else {
                    continue;
                };
                if events.send(event).is_err() {
                    break;
                }
            }
        });
        Self { cases, mismatches }
    }

    /// Takes no more results, and returns once those that it has are passed on.
    pub fn finish(&mut self) {
        self.cases = bounded(0).0;
        self.mismatches.iter().for_each(drop);
    }

    /// Waits while the CPU is behind, so that no result is dropped.
    pub fn check(&self, case: RecheckRequest) -> Step {
        self.cases.send(case).map_err(|_| super::Halt::Stopped)
    }
}
