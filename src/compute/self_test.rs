//! The self-test: a kernel searches a random job, and the CPU must get the same hashes.

use super::{
    Step,
    device::DeviceContext,
    launch::{Candidate, CompiledKernel, LaunchResult, LaunchSlot, SAFE_RESULTS},
    searcher::SearchData,
};
use crate::{
    algo::{KernelSpec, Purpose},
    work::{Hash256, Job, NoncePrefix, NonceRange, Target},
};
use rayon::prelude::*;

/// The number of hashes that a self-test compares. They come from all over a work-group.
const SELF_TEST_HASHES: usize = 8;

/// A finished launch on a random job, whose target is easy enough for several results.
pub struct SelfTest {
    pub result: LaunchResult,
    pub nonces: NonceRange,
    job: Job,
    purpose: Purpose,
}

impl SelfTest {
    /// Launches the kernel on at least `least_items` nonces, and waits for it.
    pub fn run(
        DeviceContext { channel, .. }: &mut DeviceContext,
        slot: &mut LaunchSlot,
        data: &dyn SearchData,
        compiled: &mut CompiledKernel,
        least_items: u64,
    ) -> Step<Self> {
        let KernelSpec { purpose, variant } = compiled.spec;
        let finished = purpose.finished_fraction();
        let count = ((SAFE_RESULTS / finished) as u64)
            .max(least_items)
            .next_multiple_of(variant.group_size.into());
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
        let nonces = NonceRange { first, count };
        slot.launch(compiled, data, &job, nonces)?;
        let result = channel.wait_for(|| slot.outcome())?;
        Ok(Self {
            result,
            nonces,
            job,
            purpose,
        })
    }

    /// Returns whether the kernel found hashes that meet the target, and the CPU gets the same ones.
    pub fn passes(&self, data: &dyn SearchData) -> bool {
        let Self { job, nonces, .. } = self;
        let mut candidates = self.result.candidates.clone();
        fastrand::shuffle(&mut candidates);
        candidates.truncate(SELF_TEST_HASHES);
        let verifier = data.verifier(self.purpose);
        !candidates.is_empty()
            && candidates.par_iter().all(|Candidate { nonce, proof }| {
                proof.hash.0[..8] <= job.target.upper().to_be_bytes()[..]
                    && nonce.wrapping_sub(nonces.first) < nonces.count
                    && *proof == verifier.hash(&job.header, &job.prefix.whole_nonce(*nonce))
            })
    }
}
