//! Supervises one device: starts its compute thread, sends it jobs, watches it and restarts it.

use super::{
    NonceAllocator, TrialRecord,
    watchdog::{ExitKind, Recovery, Watchdog},
};
use crate::{
    algo::HostMemory,
    bounded::push_bounded,
    compute::{
        Batch, FailureKind, Pace, Phase, USUAL_HOST, Worker, WorkerCommand, WorkerEvent,
        WorkerFailure, WorkerSetup,
    },
    engine::{
        DeviceState, DeviceStatus, EngineOptions, Environment, LoggedEvent, PauseReason, Plan,
        Shares, Source, profile, stats::Meter,
    },
    opencl::{Device, DeviceKind},
    text::{Describe, Message, Problem, msg, problem},
    work::{Job, JobId, NonceSpace, Solution},
};
use chrono::NaiveDate;
use crossbeam_channel::{Receiver, TryRecvError};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

const BATCHES_KEPT: usize = 2048;
const HEARTBEAT: Duration = Duration::from_millis(500);
/// The longest that a new process waits for the old one to give up the card's memory.
const EXIT_LIMIT: Duration = Duration::from_secs(20);

/// An event from a device that its run has to handle.
pub enum DeviceReport {
    Batch(Batch),
    Solution(Solution),
    WrongResult,
    NewProgram,
}

/// The engine's manager of one device. It starts the device's compute thread, sends it jobs and
/// nonces, keeps its status, and restarts it after a failure.
pub struct DeviceSupervisor {
    /// What views see of this device.
    pub status: DeviceStatus,

    /// The reason why this device alone is paused, if it is.
    pub own_pause: Option<PauseReason>,
    /// Whether to tune afresh at the next start.
    pub retune: bool,
    /// The events that the core has yet to collect.
    pub pending_events: Vec<LoggedEvent>,
    /// A sentence that names a coin which fits this device.
    pub alternative: Option<Message>,
    /// The trials so far, in a full test.
    pub trials: TrialRecord,
    /// The latest warning of each kind in this plan. The status has only the last.
    pub warnings: Vec<Problem>,
    /// What the PC's memory offers this card: the usual, until the card has measured it.
    pub host_memory: Option<HostMemory>,
    /// The card as each driver that may be used lists it, the best first. The status has the one in
    /// use.
    listings: Vec<Device>,
    meter: Meter,
    running: Option<RunningWorker>,
    watchdog: Watchdog,
    restart_at: Option<Instant>,
    /// A channel that closes when the last process has ended, and since when a new one has waited.
    ending: Option<(Receiver<()>, Option<Instant>)>,
    /// The instant from which the batches' times are counted.
    origin: Instant,
}

/// A compute thread, and what it has been told.
struct RunningWorker {
    worker: Worker,
    pace: Pace,
    job: Option<(JobId, NonceSpace)>,
    /// Whether the thread has asked for more nonces of its job than there are.
    is_last_lease: bool,
    /// The running total of hashes that its last batch reported.
    total_hashes: u64,
    phase: Phase,
    /// When the thread last showed life, or was given work that it has to answer.
    last_progress: Instant,
    next_heartbeat: Instant,
    /// When its first batch ended, and the offset from the device's clock to the engine's.
    first_batch: Option<(Instant, i128)>,
}

impl DeviceSupervisor {
    pub fn new(device: Device, origin: Instant) -> Self {
        Self {
            listings: vec![device.clone()],
            status: DeviceStatus {
                device,
                ..DeviceStatus::default()
            },

            own_pause: None,
            retune: false,
            pending_events: Vec::new(),
            alternative: None,
            trials: TrialRecord::default(),
            warnings: Vec::new(),
            host_memory: Some(USUAL_HOST),
            meter: Meter::default(),
            running: None,
            watchdog: Watchdog::default(),
            restart_at: None,
            ending: None,
            origin,
        }
    }

    /// Takes in the card's listings. A card that has vanished has none, and keeps those it had.
    pub fn set_listings(&mut self, listings: Vec<Device>) {
        let in_use = self.listing_in_use().filter(|_| self.is_enabled());
        if let Some(listing) = listings.get(in_use.unwrap_or(0)).or(listings.first()) {
            self.status.device = listing.clone();
            self.listings = listings;
        }
    }

    fn listing_in_use(&self) -> Option<usize> {
        self.listings
            .iter()
            .position(|it| *it == self.status.device)
    }

    pub fn label(&self) -> String {
        format!("{} ({})", self.status.device.name, self.status.device.id)
    }

    pub fn is_enabled(&self) -> bool {
        self.status.run.is_some()
    }

    /// Makes the device work for the run with this index, with no memory of earlier failures.
    pub fn enable(&mut self, run: usize) {
        self.disable();
        self.status.run = Some(run);
        self.status.device = self.listings[0].clone();
        self.watchdog = Watchdog::default();
        self.status.warning = None;
    }

    pub fn disable(&mut self) {
        self.status.run = None;
        self.restart_at = None;
        self.halt(DeviceState::Off);
        self.meter = Meter::default();
    }

    /// Forgets the figures of the last plan.
    pub fn reset(&mut self) {
        self.status.shares = Shares::default();
        self.status.batches = Arc::default();
        self.status.kernel = None;
        // The bandwidth was measured with the rows of the last plan's algorithm.
        self.status.bandwidth = None;
        self.status.restarts = 0;
        self.trials = TrialRecord::default();
        self.warnings.clear();
        self.host_memory = Some(USUAL_HOST);
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.status.state, DeviceState::Failed(_))
    }

    /// Returns whether the device has failed and no retry is left.
    pub fn has_given_up(&self) -> bool {
        self.has_failed() && self.restart_at.is_none()
    }

    pub fn is_hashing(&self) -> bool {
        matches!(self.status.state, DeviceState::Working(phase) if phase.is_hashing())
    }

    fn halt(&mut self, state: DeviceState) {
        if let Some(running) = self.running.take() {
            self.ending = running.worker.end().map(|it| (it, None));
        }
        self.meter.note_idle();
        self.status.state = state;
    }

    pub fn events(&self) -> Option<&Receiver<WorkerEvent>> {
        Some(self.running.as_ref()?.worker.events())
    }

    /// Passes a command to the compute thread, if there is one. Returns whether it was sent.
    pub fn send(&self, command: WorkerCommand) -> bool {
        (self.running.as_ref()).is_some_and(|running| running.worker.send(command))
    }

    /// Brings the compute thread in line with what should be mined now.
    pub fn reconcile(&mut self, now: Instant, desired: &DesiredState, nonces: &mut NonceAllocator) {
        if self.has_failed() && self.restart_at.is_none_or(|at| now < at) {
            return;
        }
        let pause = desired.pause.or(self.own_pause.as_ref()).cloned();
        if let Some(reason) = &pause
            && (reason.frees_memory() || self.running.is_none())
        {
            return self.halt(DeviceState::Paused(reason.clone()));
        }
        let mut pace = desired.options.mode.pace();
        pace.duty *= self.status.slowed.unwrap_or(1.0);
        if self.watchdog.end_fallback(now) {
            self.status.device = self.listings[0].clone();
            log::info!(
                "{}: The usual driver and kernel are tried again",
                self.label()
            );
            self.status.warning = None;
            self.halt(DeviceState::Working(Phase::Opening));
        }
        if self.running.is_none() && self.restart_at.is_none_or(|at| now >= at) {
            self.status.state = DeviceState::Working(Phase::Opening);
            if self.has_old_process_ended(now) {
                self.start(now, desired, pace);
            }
        }
        let Some(running) = &mut self.running else {
            return;
        };

        if now >= running.next_heartbeat && running.worker.send(WorkerCommand::Heartbeat) {
            running.next_heartbeat = now + HEARTBEAT;
        }
        // A command that finds the channel full is sent again on the next pass.
        if running.pace != pace && running.worker.send(WorkerCommand::Pace(pace)) {
            running.pace = pace;
        }
        let job = desired.job.filter(|_| pause.is_none());
        if job.map(|job| job.id) != running.job.map(|(id, _)| id) {
            let command = job.map_or(WorkerCommand::Idle, |job| {
                let has_nonces = running.job.is_some_and(|(_, space)| space == job.space());
                WorkerCommand::Work(
                    job,
                    (!has_nonces).then(|| nonces.lease(job.space())).flatten(),
                )
            });
            if running.worker.send(command) {
                let space = |job: Option<(JobId, NonceSpace)>| job.map(|(_, space)| space);
                let earlier =
                    std::mem::replace(&mut running.job, job.map(|it| (it.id, it.space())));
                running.is_last_lease &= space(earlier) == space(running.job);
                if running.phase == Phase::Idle {
                    running.last_progress = now;
                    // The thread answers every job with a phase, if only to say that it is still
                    // idle.
                    running.phase = job.map_or(Phase::Idle, |_| Phase::Mining);
                }
            }
        }
        match (pause, &self.status.state) {
            (Some(reason), _) => self.status.state = DeviceState::Paused(reason),
            (None, DeviceState::Paused(_)) => {
                self.status.state = DeviceState::Working(running.phase)
            }
            _ => {}
        }
    }

    /// Returns whether the last process is gone, or has been waited for long enough.
    fn has_old_process_ended(&mut self, now: Instant) -> bool {
        self.ending.take_if(|(ended, since)| {
            ended.try_recv() == Err(TryRecvError::Disconnected)
                || now - *since.get_or_insert(now) >= EXIT_LIMIT
        });
        self.ending.is_none()
    }

    fn start(&mut self, now: Instant, desired: &DesiredState, pace: Pace) {
        let mut setup = WorkerSetup {
            device: self.status.device.clone(),
            pace,
            retune: std::mem::take(&mut self.retune),
            recompile: false,
            portable: false,
            measures_memory: self.status.device.kind == DeviceKind::Gpu,
            algo: desired.plan.algo,
            likely_height: desired.plan.likely_height(desired.today),
            fixed_height: matches!(desired.plan.source, Source::Benchmark { .. }),
            trials: self.trials.resume().filter(|_| desired.plan.is_full_test()),
            paths: desired.options.paths.clone(),
            options: desired.options.driver.clone(),
            goal: desired.options.goal,
        };
        setup.options.no_tune |= desired.plan.is_full_test();
        self.watchdog.restrict(&mut setup);
        if setup.portable {
            self.warn(Problem::new(
                msg!(portable_kernel_for_an_hour),
                msg!(undo_overclock),
            ));
        }
        self.running = Some(RunningWorker {
            worker: desired.environment.start_worker(setup),
            pace,
            job: None,
            is_last_lease: false,
            total_hashes: 0,
            phase: Phase::Opening,
            last_progress: now,
            next_heartbeat: now,
            first_batch: None,
        });
    }

    /// Takes in what the compute thread has sent, up to the next thing worth reporting.
    pub fn poll(&mut self, now: Instant, nonces: &mut NonceAllocator) -> Option<DeviceReport> {
        loop {
            let running = self.running.as_mut()?;
            match running.worker.events().try_recv() {
                Ok(event) => {
                    if let Some(report) = self.take(now, event, nonces) {
                        return Some(report);
                    }
                }
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => {
                    let cause = msg!(driver_crashed, activity = running.phase.activity());
                    let end = ExitKind::Crashed(running.phase);
                    self.fail(now, WorkerFailure::of_driver(cause), end);
                }
            }
        }
    }

    fn take(
        &mut self,
        now: Instant,
        event: WorkerEvent,
        nonces: &mut NonceAllocator,
    ) -> Option<DeviceReport> {
        let running = self.running.as_mut()?;
        match event {
            WorkerEvent::Phase(phase) => {
                running.phase = phase;
                running.last_progress = now;
                let state = match phase {
                    Phase::Idle if running.is_last_lease => DeviceState::OutOfNonces,
                    _ => DeviceState::Working(phase),
                };
                let is_new = !self.status.state.is_same_step(&state);
                if is_new && !matches!(self.status.state, DeviceState::Paused(_)) {
                    log::info!("{}: {}", self.label(), state.message());
                }
                self.status.state = state;
            }
            WorkerEvent::JobDoesNotFit(problem) => {
                running.phase = Phase::Idle;
                let problem = problem.with_advice(self.alternative.clone());
                if self.status.state.problem() != Some(&problem) {
                    log::warn!("{}: {problem}", self.label());
                }
                self.status.state = DeviceState::JobDoesNotFit(problem);
            }
            WorkerEvent::NoKernelThisPeriod(problem) => {
                running.phase = Phase::Idle;
                self.status.state = DeviceState::AwaitingPeriod(problem);
            }
            WorkerEvent::Kernel(kernel) => {
                let earlier = self.status.kernel.replace(kernel).and_then(|it| it.dag);
                log::debug!("{}: {kernel:?}", self.label());
                let (earlier, dag) = earlier.zip(kernel.dag)?;
                if dag.stored_fraction == 1.0 && earlier.stored_fraction < 1.0 {
                    self.status.warning = None;
                }
                return (earlier.period_start != dag.period_start)
                    .then_some(DeviceReport::NewProgram);
            }
            WorkerEvent::Batch(batch) => {
                running.last_progress = now;
                let ours = (now - self.origin).as_nanos() as i128;
                let (since, offset) = *running
                    .first_batch
                    .get_or_insert((now, ours - i128::from(batch.end)));
                self.watchdog.note_mining_for(now - since);
                let shift = |time| (i128::from(time) + offset).max(0) as u64;
                let batch = Batch {
                    queued: shift(batch.queued),
                    submitted: shift(batch.submitted),
                    start: shift(batch.start),
                    end: shift(batch.end),
                    ..batch
                };
                let before = std::mem::replace(&mut running.total_hashes, batch.total_hashes);
                self.meter
                    .record(now, batch.total_hashes.saturating_sub(before));
                push_bounded(Arc::make_mut(&mut self.status.batches), batch, BATCHES_KEPT);
                return Some(DeviceReport::Batch(batch));
            }
            WorkerEvent::Solution(solution) => return Some(DeviceReport::Solution(solution)),
            WorkerEvent::WrongResult => {
                log::warn!("{}: the CPU's recheck caught a wrong result", self.label());
                self.status.shares.wrong += 1;
                return Some(DeviceReport::WrongResult);
            }
            WorkerEvent::NeedNonces(space) => match nonces.lease(space) {
                Some(range) => drop(running.worker.send(WorkerCommand::Nonces(space, range))),
                None => running.is_last_lease = running.job.is_some_and(|(_, it)| it == space),
            },
            WorkerEvent::Bandwidth(measured) => {
                let earlier = profile::left_the_card(&self.status);
                self.status
                    .warning
                    .take_if(|it| Some(&*it) == earlier.as_ref());
                self.status.bandwidth = Some(measured);
                profile::left_the_card(&self.status)
                    .into_iter()
                    .for_each(|it| self.warn(it));
            }
            WorkerEvent::HostMemory(host) => self.host_memory = host,
            WorkerEvent::Note(note) => log::info!("{}: {note}", self.label()),
            WorkerEvent::Warning(problem) => self.warn(problem),
            WorkerEvent::BuildLog(log) => self.status.build_log = log.into(),
            WorkerEvent::TrialBegan {
                variant,
                period_start,
                planned,
            } => {
                running.last_progress = now;
                self.trials
                    .begin(&self.status.device.id, variant, period_start, planned)
            }
            WorkerEvent::TrialEnded(outcome) => self.trials.end(outcome),
            WorkerEvent::Failed(failure) => {
                let end = ExitKind::Failed(running.phase);
                self.fail(now, failure, end);
            }
        }
        None
    }

    /// Updates the rates, and ends a compute thread that is past its deadline. `overslept` is time
    /// in which the engine itself did not run, such as a suspend, and does not count against it.
    pub fn watch(&mut self, now: Instant, overslept: Duration) {
        if !matches!(self.status.state, DeviceState::Working(phase) if phase != Phase::Idle) {
            self.meter.note_idle();
        }
        self.status.rates = self.meter.rates(now);
        let Some(running) = &mut self.running else {
            return;
        };
        running.last_progress = now.min(running.last_progress + overslept);
        let allowed = self
            .watchdog
            .deadline(running.phase, self.status.device.kind);
        if let Some(allowed) = allowed.filter(|&allowed| now - running.last_progress > allowed) {
            let cause = msg!(
                driver_did_not_answer,
                seconds = allowed.as_secs(),
                activity = running.phase.activity()
            );
            let end = ExitKind::Failed(running.phase);
            self.fail(now, WorkerFailure::of_driver(cause), end);
        }
    }

    fn warn(&mut self, problem: Problem) {
        log::warn!("{}: {problem}", self.label());
        self.pending_events.push(LoggedEvent::warning(msg!(
            about_name,
            name = self.status.device.name,
            words = problem.cause
        )));
        self.warnings
            .retain(|it| it.cause.code() != problem.cause.code());
        self.warnings.push(problem.clone());
        self.status.warning = Some(problem);
    }

    fn fail(&mut self, now: Instant, failure: WorkerFailure, end: ExitKind) {
        let is_crash = matches!(end, ExitKind::Crashed(_));
        // A full test looks for kernels that break the driver, so finding one is no failure of the card.
        let is_finding = failure.kind == FailureKind::Driver
            && self
                .trials
                .note_driver_failure(&failure.problem.cause, is_crash);
        let recovery = match is_finding {
            true => Recovery::Restart(Duration::ZERO),
            false => self.watchdog.note_failure(now, &failure, end),
        };
        let mut problem = failure.problem;
        let wait = match recovery {
            Recovery::Restart(wait) => wait,
            Recovery::StayFailed(_)
                if failure.kind.may_be_the_drivers() && self.take_next_driver(now, &problem) =>
            {
                Duration::ZERO
            }
            Recovery::StayFailed(rest) => {
                if failure.kind == FailureKind::CorruptDag {
                    problem = problem
                        .with_detail(msg!(corrupt_so_often, count = self.watchdog.corruptions()));
                } else if let failures @ 2.. = self.watchdog.failures {
                    problem = problem.with_detail(msg!(failed_in_a_row, failures));
                }
                if let Some(rest) = rest {
                    problem = problem.with_advice(msg!(
                        tries_again_within_minutes,
                        minutes = rest.as_secs() / 60
                    ));
                }
                log::error!("{} has stopped. {problem}", self.label());
                self.status.device = self.listings[0].clone();

                self.restart_at = rest.map(|rest| now + rest);
                return self.halt(DeviceState::Failed(problem));
            }
        };
        log::warn!(
            "{}: {} Starting again in {:.1} s.",
            self.label(),
            // Only Hearth's own bug has a remedy that a restart does not make needless.
            if problem.cause.code() == "own_bug" {
                problem.message()
            } else {
                problem.cause.clone()
            },
            wait.as_secs_f32()
        );
        let name = &self.status.device.name;
        self.pending_events.push(LoggedEvent::warning(msg!(
            device_restarted,
            name,
            cause = problem.cause
        )));
        if failure.kind == FailureKind::CorruptDag {
            self.status.warning = Some(problem.clone());
        }
        self.status.restarts += 1;
        self.restart_at = Some(now + wait);
        self.halt(DeviceState::Restarting(problem));
    }

    /// Moves to the card's next driver, and returns whether it has one.
    fn take_next_driver(&mut self, now: Instant, problem: &Problem) -> bool {
        let Some(next) = self
            .listing_in_use()
            .and_then(|at| self.listings.get(at + 1))
            .cloned()
        else {
            return false;
        };
        let failed = std::mem::replace(&mut self.status.device, next).platform_name;
        self.watchdog.note_other_driver(now);
        self.warn(problem!(
            other_driver_used,
            failed,
            other = self.status.device.platform_name,
            cause = problem.cause
        ));
        true
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.status.state.problem()
    }
}

/// A description of what a device should be doing now, which its supervisor then brings about.
pub struct DesiredState<'a> {
    pub environment: &'a dyn Environment,
    pub options: &'a EngineOptions,
    pub plan: &'a Plan,
    pub today: NaiveDate,
    pub job: Option<Job>,
    pub pause: Option<&'a PauseReason>,
}
