//! Tests of the pool client, and the helpers that they share.

mod addresses;
mod failover;
mod practice;
mod sockets;
mod world;

use super::*;
use crate::{
    algo::Algo,
    pow::dag::DagHashes,
    testing,
    text::Problem,
    work::{Hash256, Job, Solution},
};
use crossbeam_channel::{Receiver, bounded};
use std::time::Duration;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(120);

/// A real client, and a CPU to mine for it.
struct Rig {
    algo: Algo,
    client: PoolClient,
    events: Receiver<SourceEvent>,
}

impl Rig {
    fn start(algo: Algo, pools: &[PoolConfig]) -> Self {
        let options = ClientOptions {
            retry_pause: Duration::ZERO,
            ..ClientOptions::default()
        };
        Self::with(algo, pools, options)
    }

    fn with(algo: Algo, pools: &[PoolConfig], options: ClientOptions) -> Self {
        let (sender, events) = bounded(64);
        Self {
            algo,
            client: PoolClient::start(algo, pools.to_vec(), options, sender),
            events,
        }
    }

    /// Skips events until `pick` accepts one.
    fn wait_for<T>(&self, pick: impl FnMut(SourceEvent) -> Option<T>) -> T {
        let deadline = std::time::Instant::now() + TIMEOUT;
        std::iter::from_fn(|| self.events.recv_deadline(deadline).ok())
            .find_map(pick)
            .expect("the event never came")
    }

    fn job(&self) -> Job {
        self.wait_for(|event| match event {
            SourceEvent::Job(job) => Some(job),
            _ => None,
        })
    }

    fn problem(&self) -> Problem {
        self.wait_for(|event| match event {
            SourceEvent::Disconnected { problem, .. } => Some(problem),
            _ => None,
        })
    }

    fn hash(&self, job: &Job) -> impl Iterator<Item = Solution> {
        let (algo, job) = (self.algo, *job);
        let verifier = (algo.verifier(
            job.height.unwrap_or_default(),
            &testing::light_caches(),
            || true,
        ))
        .unwrap();
        (0..).map(move |counter| {
            let nonce = job.prefix.nonce(counter);
            Solution {
                job: job.id,
                nonce,
                proof: verifier.hash(&job.header, &job.prefix.whole_nonce(nonce)),
            }
        })
    }

    fn solve(&self, job: &Job) -> Solution {
        let is_share = |it: &Solution| job.target.is_met_by(&it.proof.hash);
        self.hash(job).find(is_share).unwrap()
    }

    fn submit(&self, sent: Solution) -> Verdict {
        self.client.submit(sent);
        self.wait_for(|event| match event {
            SourceEvent::Share {
                solution, verdict, ..
            } if solution == sent => Some(verdict),
            _ => None,
        })
    }
}

/// Returns a solution that only a pool that hashes nothing would take.
fn made_up(job: &Job, counter: u64) -> Solution {
    Solution {
        job: job.id,
        nonce: job.prefix.nonce(counter),
        proof: DagHashes {
            mix_hash: Hash256([0xab; 32]),
            final_hash: Hash256::default(),
        }
        .into(),
    }
}

/// Returns the options of a pool with the smallest light cache, easy shares and no new jobs.
fn quiet(algo: Algo) -> PracticeOptions {
    PracticeOptions {
        height: 55,
        difficulty: Some(2.0),
        job_interval: Duration::MAX,
        block_interval: Duration::MAX,
        ..PracticeOptions::new(algo)
    }
}

fn practice_pool(options: PracticeOptions) -> PracticePool {
    PracticePool::start(options, testing::light_caches()).unwrap()
}
