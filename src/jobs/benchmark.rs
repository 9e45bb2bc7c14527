//! Made-up jobs for a benchmark.

use super::{JobSource, SourceEvent};
use crate::{
    algo::Algo,
    pool::Verdict,
    text::Problem,
    work::{Hash256, Job, JobId, NoncePrefix, Solution, Target},
};
use crossbeam_channel::{Receiver, Sender, unbounded};
use std::time::{Duration, Instant};

/// The CPU rechecks about this many results a second, which proves that the timed hashes are right.
const RESULTS_PER_SECOND: f64 = 4.0;
/// The first job is hard enough that its results do not limit the size of any card's batches.
const FIRST_DIFFICULTY: f64 = 1e12;

/// A source of jobs at one height, whose difficulty follows the hashrate. It accepts every
/// solution.
pub struct BenchmarkSource {
    job: Job,
    /// The channel needs no bound, since the engine both fills and empties it in each step.
    events: (Sender<SourceEvent>, Receiver<SourceEvent>),
}

impl BenchmarkSource {
    pub fn new(algo: Algo, height: u64) -> Result<Self, Problem> {
        let (height, prefix) = (
            algo.checked_height(height)?,
            NoncePrefix::new(&[], algo.nonce_bytes()),
        );
        let mut source = Self {
            job: Job::made_up(Hash256([0x48; 32]), height, Target::ANY, prefix),
            events: unbounded(),
        };
        source.post_job(FIRST_DIFFICULTY);
        Ok(source)
    }

    fn post_job(&mut self, difficulty: f64) {
        if let Some(target) = Target::from_difficulty(difficulty) {
            (self.job.id, self.job.target) = (JobId::fresh(), target);
            self.send(SourceEvent::Job(self.job));
        }
    }

    fn send(&self, event: SourceEvent) {
        self.events
            .0
            .send(event)
            .expect("the source holds a receiver");
    }
}

impl JobSource for BenchmarkSource {
    fn events(&self) -> &Receiver<SourceEvent> {
        &self.events.1
    }

    fn submit(&mut self, solution: Solution) {
        self.send(SourceEvent::Share {
            solution,
            verdict: Verdict::Accepted,
            latency: Duration::ZERO,
        });
    }

    fn tick(&mut self, _now: Instant, hashrate: Option<f64>) {
        if let Some(fitting) = hashrate.map(|rate| (rate / RESULTS_PER_SECOND).max(1.0))
            && !(0.5..2.0).contains(&(fitting / self.job.target.difficulty()))
        {
            self.post_job(fitting);
        }
    }
}
