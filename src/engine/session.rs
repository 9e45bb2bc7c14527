//! A running plan's side of the pool: its jobs, and what becomes of its shares.

use super::{
    Link, Mark, Plan, Run, RunKind, Shares, Source, feed::Feed, miner::Miner, push_bounded,
};
use crate::{
    cl::DeviceKey,
    compute::Batch,
    os::Paths,
    pool::{PoolEvent, Verdict},
    work::{Job, JobId, Problem, Solution, Target, text},
};
use crossbeam_channel::Receiver;
use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

const JOBS_REMEMBERED: usize = 256;
const DELAYS_KEPT: usize = 256;

pub struct Session {
    pub plan: Plan,
    pub run: Run,
    feed: Option<Feed>,
    jobs: VecDeque<(JobId, Target)>,
    /// When the newest job came, while a mining device has yet to start on it.
    awaited: Option<(JobId, Instant)>,
    /// Shares on their way to the pool: who found each, and its difficulty.
    unanswered: HashMap<(JobId, u64), (DeviceKey, f64)>,
    /// Time in which some device was hashing.
    hashing: Duration,
    last_tick: Instant,
}

impl Session {
    pub fn new(plan: Plan, now: Instant) -> Self {
        let mut run = Run {
            algo: plan.algo,
            kind: match plan.source {
                Source::Practice(_) => RunKind::Practice,
                Source::Pools(..) => RunKind::Pool,
                Source::Benchmark { .. } => RunKind::Benchmark,
            },
            ..Run::default()
        };
        run.pool.link = Link::Closed;
        Self {
            plan,
            run,
            feed: None,
            jobs: VecDeque::new(),
            awaited: None,
            unanswered: HashMap::new(),
            hashing: Duration::ZERO,
            last_tick: now,
        }
    }

    pub fn connect(&mut self, paths: &Paths) -> Result<(), Problem> {
        if self.feed.is_none() {
            self.feed = Feed::open(&self.plan, paths)?;
        }
        Ok(())
    }

    pub fn disconnect(&mut self, miners: &mut [Miner]) {
        if self.feed.take().is_some() {
            self.run.job = None;
            self.run.pool.link = Link::Closed;
            for (_, (device, _)) in std::mem::take(&mut self.unanswered) {
                self.count(miners, &device, |shares| shares.lost += 1);
            }
        }
    }

    pub fn events(&self) -> Option<&Receiver<PoolEvent>> {
        Some(&self.feed.as_ref()?.events)
    }

    /// `overslept` is left out: on Windows the clock runs on while the PC sleeps.
    pub fn tick(&mut self, now: Instant, overslept: Duration, is_hashing: bool) {
        let passed = (now - std::mem::replace(&mut self.last_tick, now)).saturating_sub(overslept);
        self.run.elapsed += passed;
        if is_hashing {
            self.hashing += passed;
        }
        self.run.share_rate = (self.run.shares.accepted > 0 && !self.hashing.is_zero())
            .then(|| self.run.shares.accepted_hashes / self.hashing.as_secs_f64());
    }

    pub fn set_job(&mut self, now: Instant, job: Job, is_hashing: bool) {
        self.awaited = is_hashing.then_some((job.id, now));
        push_bounded(&mut self.jobs, (job.id, job.target), JOBS_REMEMBERED);
        self.run.job = Some(job);
    }

    pub fn note_batch(&mut self, now: Instant, batch: &Batch) {
        if let Some((_, came)) = self.awaited.take_if(|(job, _)| *job == batch.job) {
            let delay = (now - came).saturating_sub(Duration::from_nanos(batch.kernel_ns()));
            push_bounded(&mut self.run.job_delays, delay, DELAYS_KEPT);
        }
    }

    pub fn submit(&mut self, device: &DeviceKey, solution: Solution, miners: &mut [Miner]) {
        let target = self.jobs.iter().rfind(|(id, _)| *id == solution.job);
        match (&self.feed, target) {
            (Some(feed), Some((_, target))) => {
                let share = (device.clone(), target.difficulty());
                self.unanswered
                    .insert((solution.job, solution.nonce), share);
                feed.client.submit(solution);
            }
            _ => self.count(miners, device, |shares| shares.lost += 1),
        }
    }

    fn count(&mut self, miners: &mut [Miner], device: &DeviceKey, add: impl Fn(&mut Shares)) {
        add(&mut self.run.shares);
        if let Some(miner) = miners.iter_mut().find(|it| it.gpu.device.key == *device) {
            add(&mut miner.gpu.shares);
        }
    }

    /// Takes in one event, and returns the mark that it leaves on the plot.
    pub fn take(&mut self, now: Instant, event: PoolEvent, miners: &mut [Miner]) -> Option<Mark> {
        let urls = &self.feed.as_ref()?.urls;
        let status = &mut self.run.pool;
        match event {
            PoolEvent::Connecting { pool } => {
                log::debug!("Connecting to {}", urls[pool]);
                if let Link::Closed = status.link {
                    (status.index, status.url) = (pool, Some(urls[pool].clone()));
                    status.link = Link::Connecting;
                }
            }
            PoolEvent::Connected { pool, peer, tls } => {
                match self.run.kind {
                    RunKind::Practice => {
                        log::info!("Connected to the practice pool, which earns nothing")
                    }
                    _ => log::info!("Connected to {}", urls[pool]),
                }
                (status.index, status.url) = (pool, Some(urls[pool].clone()));
                status.link = Link::Connected {
                    peer,
                    tls,
                    since: now,
                };
            }
            PoolEvent::Disconnected {
                pool,
                problem,
                retry_in,
                untrusted,
            } => {
                log::warn!("{problem} Next attempt in {} s.", retry_in.as_secs());
                (status.index, status.url) = (pool, Some(urls[pool].clone()));
                status.link = Link::Lost { problem, untrusted };
                status.failures += 1;
                self.run.job = None;
            }
            PoolEvent::Job(job) => {
                let (difficulty, unit) = text::scaled(job.target.difficulty());
                log::info!(
                    "New job at height {}, difficulty {difficulty:.1}{unit}",
                    job.height
                );
                self.set_job(now, job, miners.iter().any(Miner::is_hashing));
            }
            PoolEvent::Message(message) => {
                log::info!("{message}");
                self.run.pool_message = Some(text::printable(&message));
            }
            PoolEvent::Share {
                solution,
                verdict,
                latency,
            } => return self.settle(&solution, verdict, latency, miners),
        }
        None
    }

    fn settle(
        &mut self,
        solution: &Solution,
        verdict: Verdict,
        latency: Duration,
        miners: &mut [Miner],
    ) -> Option<Mark> {
        let (device, difficulty) = self.unanswered.remove(&(solution.job, solution.nonce))?;
        self.count(miners, &device, |shares| match verdict {
            Verdict::Accepted => {
                shares.accepted += 1;
                shares.accepted_hashes += difficulty;
            }
            Verdict::Stale(_) => shares.stale += 1,
            Verdict::Rejected(_) => shares.rejected += 1,
            Verdict::Lost => shares.lost += 1,
        });
        if verdict != Verdict::Lost {
            self.run.pool.latency = Some(latency);
        }
        match verdict {
            Verdict::Accepted => {
                let accepted = self.run.shares.accepted;
                log::info!(
                    "Share accepted ({accepted} so far) in {} ms",
                    latency.as_millis()
                );
                self.run.share_variance += difficulty * difficulty;
                let best = &mut self.run.best_shares;
                best.push(Target::reached_by(&solution.hashes.final_hash).difficulty());
                best.sort_by(|a, b| b.total_cmp(a));
                best.truncate(10);
                Some(Mark::Share)
            }
            Verdict::Stale(words) => {
                log::info!("Share stale: {words}");
                None
            }
            Verdict::Rejected(words) => {
                log::warn!("Share rejected: {words}");
                self.run.pool_message = Some(text::printable(&words));
                Some(Mark::Rejection)
            }
            Verdict::Lost => {
                log::info!("Share lost: the pool did not answer, or the connection was gone");
                None
            }
        }
    }
}
