//! Checks GPU results on the CPU. The self-test runs once for each kernel, and the recheck once for
//! each result.

use super::{
    Step, WorkerEvent,
    device::DeviceContext,
    launch::{Candidate, CompiledKernel, LaunchSlot, SAFE_RESULTS},
    searcher::SearchData,
};
use crate::{
    algo::{KernelSpec, Verifier},
    os,
    work::{Hash256, Job, NoncePrefix, NonceRange, Solution, Target},
};
use crossbeam_channel::{Receiver, Sender, bounded};
use rayon::prelude::*;
use std::sync::Arc;

/// After this many launches in a row with wrong results, the kernel is blamed. Fewer can be stray
/// bit flips.
const MAX_WRONG_LAUNCHES: u32 = 3;
/// The number of hashes that a self-test compares. They come from all over a work-group.
const SELF_TEST_HASHES: usize = 8;

/// Runs a kernel on a random job. Returns whether it finds hashes that meet the target, and the CPU
/// gets the same ones.
pub fn self_test(
    DeviceContext { gpu, channel, .. }: &mut DeviceContext,
    slot: &mut LaunchSlot,
    data: &dyn SearchData,
    compiled: &mut CompiledKernel,
) -> Step<bool> {
    let KernelSpec { purpose, variant } = compiled.spec;
    let finished = purpose.finished_fraction();
    let count = ((SAFE_RESULTS / finished) as u64).next_multiple_of(variant.group_size.into());
    let target =
        Target::from_difficulty(count as f64 * finished / SAFE_RESULTS).unwrap_or(Target::ANY);
    let (random, nonce_bytes) = (|_| fastrand::u8(..), purpose.algo().nonce_bytes());
    let prefix = NoncePrefix::new(
        &Vec::from_iter((size_of::<u64>()..nonce_bytes).map(random)),
        nonce_bytes,
    );
    let job = Job::made_up(Hash256(std::array::from_fn(random)), None, target, prefix);
    // The nonces cross a multiple of 2^32, which shows a kernel that loses the carry between words.
    let first = (fastrand::u64(1..1 << 31) << 32) - count / 2;

    slot.launch(
        &gpu.queue,
        compiled,
        data,
        &job,
        NonceRange { first, count },
    )?;
    let mut candidates = channel.wait_for(|| slot.outcome())?.candidates;
    fastrand::shuffle(&mut candidates);
    candidates.truncate(SELF_TEST_HASHES);
    let verifier = data.verifier(purpose);
    Ok(!candidates.is_empty()
        && candidates.par_iter().all(|Candidate { nonce, proof }| {
            proof.hash.0[..8] <= target.upper().to_be_bytes()[..]
                && (first..first + count).contains(nonce)
                && *proof == verifier.hash(&job.header, &prefix.whole_nonce(*nonce))
        }))
}

/// A candidate for the CPU to recheck, with the job and the launch that it came from.
pub struct RecheckRequest {
    pub job: Job,
    pub nonces: NonceRange,
    pub spec: KernelSpec,
    pub verifier: Arc<dyn Verifier>,
    pub candidate: Candidate,
}

/// A report that the CPU disagreed with a kernel's result, and whether that kernel has now been
/// wrong too often.
pub struct Mismatch {
    pub spec: KernelSpec,
    pub is_repeated: bool,
}

/// A handle on the thread that hashes each candidate again, and passes on only what the CPU
/// confirms.
pub struct Rechecker {
    requests: Sender<RecheckRequest>,
    pub mismatches: Receiver<Mismatch>,
}

impl Rechecker {
    pub fn start(events: Sender<WorkerEvent>) -> Self {
        let (requests, pending) = bounded::<RecheckRequest>(SAFE_RESULTS as usize);
        let (mismatch, mismatches) = bounded(256);
        os::spawn("recheck", move || {
            let mut wrong_launches = (None, 0);
            let mut last_wrong_launch = None;
            for request in pending {
                let RecheckRequest {
                    job,
                    candidate,
                    spec,
                    ..
                } = request;
                let proof = request
                    .verifier
                    .hash(&job.header, &job.prefix.whole_nonce(candidate.nonce));
                let is_in_range =
                    candidate.nonce.wrapping_sub(request.nonces.first) < request.nonces.count;
                let event = if proof != candidate.proof || !is_in_range {
                    let is_new_launch =
                        last_wrong_launch.replace(request.nonces) != Some(request.nonces);
                    let count = if wrong_launches.0 == Some(spec) {
                        wrong_launches.1 + u32::from(is_new_launch)
                    } else {
                        1
                    };
                    wrong_launches = (Some(spec), count);
                    // If the channel is full, it holds enough mismatches to start an investigation.
                    let _ = mismatch.try_send(Mismatch {
                        spec,
                        is_repeated: count >= MAX_WRONG_LAUNCHES,
                    });
                    WorkerEvent::WrongResult
                } else if job.target.is_met_by(&proof.hash) {
                    wrong_launches = (None, 0);
                    WorkerEvent::Solution(Solution {
                        job: job.id,
                        nonce: candidate.nonce,
                        proof,
                    })
                } else {
                    continue;
                };
                if events.send(event).is_err() {
                    break;
                }
            }
        });
        Self {
            requests,
            mismatches,
        }
    }

    /// Stops taking candidates, and returns once those that are queued have been rechecked.
    pub fn finish(&mut self) {
        self.requests = bounded(0).0;
        self.mismatches.iter().for_each(drop);
    }

    /// Queues a candidate. It waits while the CPU is behind, so that no result is dropped.
    pub fn check(&self, request: RecheckRequest) -> Step {
        self.requests
            .send(request)
            .map_err(|_| super::Halt::Stopped)
    }
}
