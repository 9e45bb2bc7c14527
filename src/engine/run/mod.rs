//! A running plan's side of the pool: its jobs, and what becomes of its shares.

mod benchmark;

pub use benchmark::BenchmarkTimer;

use super::{
    LoggedEvent, Mark, Plan, PoolConnectionState, RunKind, RunStatus, Shares, Source,
    device::DeviceSupervisor, feed::PoolSource, push_bounded,
};
use crate::{
    compute::{Batch, DriverOptions, Fit},
    opencl::DeviceKey,
    os::Paths,
    pool::{SourceEvent, Verdict},
    stratum::Dialect,
    text,
    text::Problem,
    work::{Job, JobId, Solution, Target},
};
use crossbeam_channel::Receiver;
use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

const JOBS_REMEMBERED: usize = 256;
const DELAYS_KEPT: usize = 256;
const REPORT_INTERVAL: Duration = Duration::from_secs(60);

pub struct MiningRun {
    pub plan: Plan,
    pub run: RunStatus,
    /// What has happened since the core last took this.
    pub news: Vec<LoggedEvent>,
    feed: Option<PoolSource>,
    /// The devices that the pool's client was last told to find jobs for.
    filtered_for: Vec<DeviceKey>,
    /// The dialect of the present login, which a job then proves right.
    dialect: Option<Dialect>,
    last_connected: Option<usize>,
    hashrate_reported: Option<Instant>,
    jobs: VecDeque<(JobId, Target)>,
    /// When the newest job came, while a mining device has yet to start on it.
    awaited: Option<(JobId, Instant)>,
    /// Shares on their way to the pool: who found each, and its difficulty.
    unanswered: HashMap<(JobId, u64), (DeviceKey, f64)>,
    /// Time in which some device was hashing.
    hashing: Duration,
    last_tick: Instant,
}

impl MiningRun {
    pub fn new(plan: Plan, now: Instant) -> Self {
        let mut run = RunStatus {
            algo: plan.algo,
            kind: match plan.source {
                Source::Practice(_) => RunKind::Practice,
                Source::Pools(..) => RunKind::Pool,
                Source::Benchmark { .. } => RunKind::Benchmark,
            },
            ..RunStatus::default()
        };
        run.pool.connection = PoolConnectionState::Closed;
        if let Source::Pools(pools, _) = &plan.source {
            run.pool.checked = Some(Arc::new(pools[0].clone()));
        }
        Self {
            plan,
            run,
            news: Vec::new(),
            feed: None,
            filtered_for: Vec::new(),
            dialect: None,
            last_connected: None,
            hashrate_reported: None,
            jobs: VecDeque::new(),
            awaited: None,
            unanswered: HashMap::new(),
            hashing: Duration::ZERO,
            last_tick: now,
        }
    }

    pub fn connect(&mut self, paths: &Paths) -> Result<(), Problem> {
        if self.feed.is_none() {
            self.feed = PoolSource::open(&self.plan, paths)?;
            self.filtered_for.clear();
        }
        Ok(())
    }

    /// Tells the pool's client which jobs fit the devices in use, whenever those have changed.
    pub fn filter_jobs(&mut self, supervisors: &[DeviceSupervisor], options: &DriverOptions) {
        let in_use = || {
            supervisors
                .iter()
                .filter(|it| it.wanted && !it.has_failed())
                .map(|it| &it.status.device)
        };
        let Some(feed) = &self.feed else { return };
        if in_use().map(|device| &device.key).eq(&self.filtered_for) {
            return;
        }
        self.filtered_for = in_use().map(|device| device.key.clone()).collect();
        let (algo, options, devices) = (
            self.plan.algo,
            options.clone(),
            in_use().cloned().collect::<Vec<_>>(),
        );
        feed.client.filter_jobs(Box::new(move |job| {
            let fits = |device| {
                (algo.epoch(job.height))
                    .is_some_and(|it| !Fit::of(device, algo, &it, &options).too_small)
            };
            devices.is_empty() || devices.iter().any(fits)
        }));
    }

    pub fn report_hashrate(&mut self, now: Instant, hashrate: f64) {
        let is_due = (self.hashrate_reported).is_none_or(|then| now - then >= REPORT_INTERVAL);
        if let Some(feed) = self
            .feed
            .as_ref()
            .filter(|_| is_due && self.run.job.is_some())
        {
            feed.client.report_hashrate(hashrate);
            self.hashrate_reported = Some(now);
        }
    }

    fn point_at(&mut self, pool: usize) {
        let status = &mut self.run.pool;
        (status.index, status.url) = (pool, self.feed.as_ref().map(|it| it.urls[pool].clone()));
        if let Source::Pools(pools, _) = &self.plan.source {
            status.checked = Some(Arc::new(pools[pool].clone()));
        }
    }

    fn take_job(&mut self, now: Instant, job: Job, supervisors: &[DeviceSupervisor]) {
        let (difficulty, unit) = text::scaled(job.target.difficulty());
        log::info!(
            "New job at height {}, difficulty {difficulty:.1}{unit}",
            job.height
        );
        self.set_job(
            now,
            job,
            supervisors.iter().any(DeviceSupervisor::is_hashing),
        );
        let Source::Pools(pools, _) = &mut self.plan.source else {
            return;
        };
        let pool = &mut pools[self.run.pool.index];
        // Pools count a greeting in the wrong dialect towards a ban, so a pause must not forget it.
        pool.config.dialect = self.dialect.or(pool.config.dialect);
        self.run.job_is_of_coin = pool.sends_its_coin(&job, chrono::Local::now().date_naive());
    }

    pub fn disconnect(&mut self, supervisors: &mut [DeviceSupervisor]) {
        if self.feed.take().is_some() {
            self.run.job = None;
            self.run.pool.connection = PoolConnectionState::Closed;
            for (_, (device, _)) in std::mem::take(&mut self.unanswered) {
                self.count(supervisors, &device, |shares| shares.lost += 1);
            }
        }
    }

    pub fn events(&self) -> Option<&Receiver<SourceEvent>> {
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

    pub fn submit(
        &mut self,
        device: &DeviceKey,
        solution: Solution,
        supervisors: &mut [DeviceSupervisor],
    ) {
        let target = self.jobs.iter().rfind(|(id, _)| *id == solution.job);
        match (&self.feed, target) {
            (Some(feed), Some((_, target))) => {
                let share = (device.clone(), target.difficulty());
                self.unanswered
                    .insert((solution.job, solution.nonce), share);
                feed.client.submit(solution);
            }
            _ => self.count(supervisors, device, |shares| shares.lost += 1),
        }
    }

    fn count(
        &mut self,
        supervisors: &mut [DeviceSupervisor],
        device: &DeviceKey,
        add: impl Fn(&mut Shares),
    ) {
        add(&mut self.run.shares);
        if let Some(supervisor) = supervisors
            .iter_mut()
            .find(|it| it.status.device.key == *device)
        {
            add(&mut supervisor.status.shares);
        }
    }

    /// Takes in one event, and returns the mark that it leaves on the plot.
    pub fn take(
        &mut self,
        now: Instant,
        event: SourceEvent,
        supervisors: &mut [DeviceSupervisor],
    ) -> Option<Mark> {
        let urls = &self.feed.as_ref()?.urls;
        match event {
            SourceEvent::Connecting { pool } => {
                log::debug!("Connecting to {}", urls[pool]);
                if let PoolConnectionState::Closed = self.run.pool.connection {
                    self.point_at(pool);
                    self.run.pool.connection = PoolConnectionState::Connecting;
                }
            }
            SourceEvent::Connected {
                pool,
                peer,
                tls,
                dialect,
            } => {
                if self.run.kind == RunKind::Practice {
                    log::info!("Connected to the practice pool, which earns nothing");
                } else {
                    log::info!("Connected to {}", urls[pool]);
                    let role = if pool > 0 { "the fallback " } else { "" };
                    self.news.push(LoggedEvent::news(format!(
                        "Connected to {role}{}.",
                        urls[pool].authority()
                    )));
                }
                if self.last_connected.replace(pool) != Some(pool) {
                    self.run.pool_message = None;
                    self.run.credit.change_pool();
                }
                self.point_at(pool);
                (self.dialect, self.hashrate_reported) = (Some(dialect), None);
                self.run.pool.connection = PoolConnectionState::Connected {
                    peer,
                    tls,
                    since: now,
                };
            }
            SourceEvent::Disconnected {
                pool,
                problem,
                retry_in,
                untrusted,
                lasting,
            } => {
                log::warn!("{problem} Next attempt in {} s.", retry_in.as_secs());
                self.news.push(LoggedEvent::trouble(&problem.cause));
                self.point_at(pool);
                self.run.pool.connection = PoolConnectionState::Lost {
                    problem,
                    untrusted,
                    lasting,
                };
                self.run.pool.failures += 1;
                self.run.job = None;
            }
            SourceEvent::Job(job) => self.take_job(now, job, supervisors),
            SourceEvent::Message(message) => {
                log::info!("{message}");
                let message = text::printable(&message);
                self.news.push(LoggedEvent::news(&message));
                self.run.pool_message = Some(message);
            }
            SourceEvent::Share {
                solution,
                verdict,
                latency,
            } => {
                self.run.credit.note(&verdict, latency, now);
                return self.settle(&solution, verdict, latency, supervisors);
            }
        }
        None
    }

    fn settle(
        &mut self,
        solution: &Solution,
        verdict: Verdict,
        latency: Duration,
        supervisors: &mut [DeviceSupervisor],
    ) -> Option<Mark> {
        let (device, difficulty) = self.unanswered.remove(&(solution.job, solution.nonce))?;
        self.count(supervisors, &device, |shares| match verdict {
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
                self.news.push(LoggedEvent::news(format!(
                    "A share came too late: {words}."
                )));
                None
            }
            Verdict::Rejected(words) => {
                log::warn!("Share rejected: {words}");
                self.news.push(LoggedEvent::trouble(format!(
                    "The pool rejected a share: {words}."
                )));
                self.run.pool_message =
                    Some(format!("The pool last rejected a share with: {words}."));
                Some(Mark::Rejection)
            }
            Verdict::Lost => {
                log::info!("Share lost: the pool did not answer, or the connection was gone");
                None
            }
        }
    }
}
