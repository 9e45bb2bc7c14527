//! The recheck: the CPU hashes each of a device's results again before it goes any further.

use super::{
    Step, WorkerEvent,
    launch::{Candidate, SAFE_RESULTS},
};
use crate::{
    algo::{KernelSpec, Verifier},
    os,
    work::{Job, NonceRange, Solution},
};
use crossbeam_channel::{Receiver, Sender, bounded};

use std::sync::Arc;

/// After this many launches in a row with wrong results, the kernel is blamed. Fewer can be stray
/// bit flips.
const MAX_WRONG_LAUNCHES: u32 = 3;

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
