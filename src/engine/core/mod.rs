//! The engine's loop: commands and events in, snapshots out.

mod commands;
mod discovery;
mod outputs;

use super::{
    Benchmark, Command, Earning, EngineOptions, EventLog, History, LoggedEvent, Mark, PauseReason,
    Plan, RunKind, RunStatus, Snapshot,
    device::{DesiredState, DeviceReport, DeviceSupervisor, NonceAllocator},
    earning::EarningMonitor,
    rules::RuleMonitor,
    run::{BenchmarkTimer, MiningRun},
    stats::HistoryWriter,
};
use crate::{algo::Algo, opencl::Inventory, pool::PoolUrl, stratum::Dialect, text::Problem};
use chrono::{DateTime, Local, Utc};
use crossbeam_channel::{Receiver, Select, TryRecvError};
use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

const SECOND: Duration = Duration::from_secs(1);
/// The shortest time between two looks at deadlines and progress.
const TICK: Duration = Duration::from_millis(100);

/// A pause that a command asked for.
struct AskedPause {
    reason: PauseReason,
    /// It ends when either clock says so. The first stands still while the computer sleeps, and the
    /// second can be set back. Local time will not do, since summer time repeats an hour.
    ends: Option<(Instant, DateTime<Utc>)>,
}

impl AskedPause {
    fn for_time(time: Duration, now: Instant, utc: DateTime<Utc>) -> Self {
        let until = (utc + time).with_timezone(&Local).naive_local();
        Self {
            reason: PauseReason::Timed { until },
            ends: Some((now + time, utc + time)),
        }
    }

    fn is_over(&self, now: Instant, utc: DateTime<Utc>) -> bool {
        self.ends
            .is_some_and(|(steady, wall)| now >= steady || utc >= wall)
    }
}

pub struct Core {
    options: EngineOptions,
    started: Instant,
    inventory: Option<Result<Arc<Inventory>, Problem>>,
    discovery: Option<Receiver<Result<Inventory, Problem>>>,
    supervisors: Vec<DeviceSupervisor>,
    nonces: NonceAllocator,
    session: Option<MiningRun>,
    bench: Option<BenchmarkTimer>,
    /// Plans to run once the present one, or discovery, has ended.
    queued: VecDeque<Plan>,
    last_run: Option<RunStatus>,
    failure: Option<Problem>,
    asked_pause: Option<AskedPause>,
    /// Why all devices wait.
    pause: Option<PauseReason>,
    rule_monitor: RuleMonitor,
    benchmarks: Vec<Benchmark>,
    history: Arc<History>,
    history_writer: Option<HistoryWriter>,
    monitor: EarningMonitor,
    earning: Earning,
    /// Whether the log last said that mining is paid.
    is_known_to_earn: bool,
    events: Arc<EventLog>,
    /// The dialects that pools have been found to speak, in any earlier run.
    dialects: Vec<(PoolUrl, Algo, Dialect)>,
}

impl Core {
    pub fn new(options: EngineOptions) -> Self {
        let (history_writer, history) = (options.keep_history)
            .then(|| HistoryWriter::start(&options.paths))
            .unzip();
        let mut core = Self {
            options,
            started: Instant::now(),
            inventory: None,
            discovery: None,
            supervisors: Vec::new(),
            nonces: NonceAllocator::default(),
            session: None,
            bench: None,
            queued: VecDeque::new(),
            last_run: None,
            failure: None,
            asked_pause: None,
            pause: None,
            rule_monitor: RuleMonitor::start(Instant::now()),
            benchmarks: Vec::new(),
            history: Arc::new(history.unwrap_or_default()),
            history_writer,
            monitor: EarningMonitor::default(),
            earning: Earning::default(),
            is_known_to_earn: false,
            events: Arc::default(),
            dialects: Vec::new(),
        };
        core.rule_monitor.unknown_is_away = core.options.unknown_is_away;
        core.rescan();
        core
    }

    /// Runs until `commands` gives `None`.
    pub fn run(mut self, commands: &Receiver<Option<Command>>, publish: impl Fn(Snapshot)) {
        let mut headline = self.headline();
        let mut last_tick = self.started;
        let mut next_second = self.started + SECOND;
        loop {
            let busy = self.session.is_some();
            self.wait(commands, if busy { last_tick + TICK } else { next_second });
            let now = Instant::now();

            let mut urgent = self.take_inventory();
            match commands.try_recv() {
                Ok(Some(command)) => {
                    self.handle_command(command);
                    urgent = true;
                }
                Err(TryRecvError::Empty) => {}
                Ok(None) | Err(TryRecvError::Disconnected) => break,
            }
            self.take_events(now);
            self.advance(now);

            if urgent || now >= last_tick + TICK || now >= next_second {
                self.tick(now, (now - last_tick).saturating_sub(SECOND));
                self.update_earning(now);
                last_tick = now;
                let is_new_second = now >= next_second;
                if is_new_second {
                    next_second = (next_second + SECOND).max(now + SECOND / 2);
                    self.record(now);
                }
                let earlier = std::mem::replace(&mut headline, self.headline());
                if urgent || is_new_second || earlier != headline {
                    publish(self.snapshot());
                }
            }
        }
        publish(self.snapshot());
        self.stop();
        if let Some(history_writer) = self.history_writer {
            history_writer.finish(self.history);
        }
    }

    /// Sleeps until any channel has something, or `deadline`.
    fn wait(&self, commands: &Receiver<Option<Command>>, deadline: Instant) {
        let mut select = Select::new();
        select.recv(commands);
        if let Some(discovery) = &self.discovery {
            select.recv(discovery);
        }
        if let Some(events) = self.session.as_ref().and_then(MiningRun::events) {
            select.recv(events);
        }
        for events in self.supervisors.iter().filter_map(DeviceSupervisor::events) {
            select.recv(events);
        }
        // The deadline passing is as good a reason to go on as any.
        let _ = select.ready_deadline(deadline);
    }

    fn take_events(&mut self, now: Instant) {
        let Some(session) = &mut self.session else {
            return;
        };
        let mut marks = Vec::new();
        // Only what is there already, so that a flood from the pool cannot starve the rest.
        for _ in 0..session.events().map_or(0, Receiver::len) {
            if let Some(event) = session.events().and_then(|it| it.try_recv().ok()) {
                marks.extend(session.take(now, event, &mut self.supervisors));
            }
        }
        for at in 0..self.supervisors.len() {
            while let Some(report) = self.supervisors[at].poll(now, &mut self.nonces) {
                let supervisor = &self.supervisors[at];
                match (report, &mut self.bench) {
                    (DeviceReport::Batch(batch), Some(bench)) => {
                        bench.note_batch(now, supervisor, &batch)
                    }
                    (DeviceReport::Batch(batch), None) => session.note_batch(now, &batch),
                    (DeviceReport::Solution(_), Some(bench)) => bench.note_result(supervisor),
                    (DeviceReport::Solution(solution), None) => {
                        session.submit(
                            &supervisor.status.device.key.clone(),
                            solution,
                            &mut self.supervisors,
                        );
                    }
                    (DeviceReport::WrongResult, _) => session.run.shares.wrong += 1,
                    (DeviceReport::NewProgram, _) => marks.push(Mark::NewProgram),
                }
            }
        }
        for mark in marks {
            self.mark(mark);
        }
    }

    /// Starts what is due, and tells the pool's client and each device what to do now.
    fn advance(&mut self, now: Instant) {
        if self.session.is_none()
            && self.inventory.is_some()
            && let Some(plan) = self.queued.pop_front()
            && let Err(problem) = self.begin(now, plan)
        {
            return self.fail(problem);
        }
        self.update_pause(now);
        let Some(session) = &mut self.session else {
            return;
        };
        if self.pause.is_some() {
            // Pools hang up on a miner that sends no shares.
            session.disconnect(&mut self.supervisors);
        } else if let Err(problem) = session.connect(&self.options.paths) {
            return self.fail(problem);
        }
        session.filter_jobs(&self.supervisors, &self.options.driver);
        if let Some(bench) = &self.bench {
            let rate = self
                .supervisors
                .iter()
                .filter_map(|it| it.status.rates.ten_seconds);
            if let Some(job) = bench.job(session.run.job.as_ref(), rate.reduce(f64::max)) {
                session.set_job(now, job, false);
            }
        }
        let desired = DesiredState {
            options: &self.options,
            plan: &session.plan,
            job: session.run.job,
            pause: self.pause.as_ref(),
        };
        for supervisor in &mut self.supervisors {
            supervisor.reconcile(now, &desired, &mut self.nonces);
        }
    }

    fn update_pause(&mut self, now: Instant) {
        let local = Local::now().naive_local();
        self.asked_pause.take_if(|it| it.is_over(now, Utc::now()));
        let running = self.session.is_some();
        let rules = (running && self.bench.is_none()).then_some(&self.options.rules);
        let ruled =
            self.rule_monitor
                .pause_reason(now, local, rules, running && self.pause.is_none());
        let asked = self.asked_pause.as_ref().filter(|_| running);
        let pause = asked.map(|it| it.reason.clone()).or(ruled);
        if pause != self.pause {
            let words = pause
                .as_ref()
                .map_or("The pause is over.".to_owned(), ToString::to_string);
            log::info!("{words}");
            self.note(LoggedEvent::news(words));
            if self.pause.is_none() {
                self.mark(Mark::Pause);
            }
            self.pause = pause;
        }
    }

    fn tick(&mut self, now: Instant, overslept: Duration) {
        let (guard, paused) = (&self.options.rules.guard, self.pause.is_some());
        self.rule_monitor
            .guard(now, guard, paused, &mut self.supervisors);
        for supervisor in &mut self.supervisors {
            supervisor.watch(now, overslept);
        }
        let Some(session) = &mut self.session else {
            return;
        };
        session.tick(
            now,
            overslept,
            self.supervisors.iter().any(DeviceSupervisor::is_hashing),
        );
        let rates: super::Rates = self.supervisors.iter().map(|it| it.status.rates).sum();
        if let Some(hashrate) = rates.ten_seconds {
            session.report_hashrate(now, hashrate);
        }
        let limit = (self.options.practice_limit).filter(|_| session.run.kind == RunKind::Practice);
        if limit.is_some_and(|limit| session.run.elapsed >= limit) {
            session.run.has_timed_out = true;
            log::info!("Practice has reached its time limit");
            return self.handle_command(Command::Stop);
        }
        let mut wanted = self
            .supervisors
            .iter()
            .filter(|supervisor| supervisor.wanted);
        if let Some(bench) = &mut self.bench {
            bench.note_breaks(&self.supervisors);
            let progress = bench.progress(&self.supervisors);
            session.run.benchmark_progress = Some(progress);
            if progress >= 1.0 {
                for result in wanted.map(|supervisor| bench.result(supervisor)) {
                    self.benchmarks
                        .retain(|it| it.device.key != result.device.key || it.algo != result.algo);
                    self.benchmarks.push(result);
                }
                self.stop();
            }
        } else if wanted.clone().all(DeviceSupervisor::has_given_up)
            && let Some(problem) = wanted.find_map(DeviceSupervisor::problem).cloned()
        {
            self.fail(problem);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timed_pause_ends_after_sleep_and_when_the_clock_is_set_back() {
        let (now, utc, hour) = (Instant::now(), Utc::now(), Duration::from_hours(1));
        let pause = AskedPause::for_time(hour, now, utc);
        assert!(!pause.is_over(now + hour - SECOND, utc + hour - SECOND));
        assert!(pause.is_over(now + SECOND, utc + hour));
        assert!(pause.is_over(now + hour, utc - hour));
    }
}
