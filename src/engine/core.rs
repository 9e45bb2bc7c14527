//! The engine's loop: commands and events in, snapshots out.

use super::{
    Benchmark, Command, GpuState, History, Link, Mark, Options, PauseReason, Plan, Run, Snapshot,
    Source, Status,
    bench::Bench,
    keeper::Keeper,
    miner::{Miner, Orders, Report},
    nonces::NonceBook,
    session::Session,
    warden::Warden,
};
use crate::{
    cl::{DeviceKey, Inventory},
    compute, os,
    work::Problem,
};
use chrono::{Local, Utc};
use crossbeam_channel::{Receiver, Select, TryRecvError, bounded};
use std::{
    collections::VecDeque,
    mem::{Discriminant, discriminant},
    sync::Arc,
    time::{Duration, Instant},
};

const SECOND: Duration = Duration::from_secs(1);
/// The shortest time between two looks at deadlines and progress.
const TICK: Duration = Duration::from_millis(100);

pub struct Core {
    options: Options,
    started: Instant,
    inventory: Option<Result<Arc<Inventory>, Problem>>,
    discovery: Option<Receiver<Result<Inventory, Problem>>>,
    miners: Vec<Miner>,
    nonces: NonceBook,
    session: Option<Session>,
    bench: Option<Bench>,
    /// Plans to run once the present one, or discovery, has ended.
    queued: VecDeque<Plan>,
    last_run: Option<Run>,
    failure: Option<Problem>,
    /// The pause that a command asked for.
    asked_pause: Option<PauseReason>,
    /// Why all devices wait.
    pause: Option<PauseReason>,
    warden: Warden,
    benchmarks: Vec<Benchmark>,
    history: Arc<History>,
    keeper: Option<Keeper>,
}

/// The parts of a snapshot that the user waits to see change.
type Headline = (Status, Vec<GpuState>, Option<Discriminant<Link>>);

impl Core {
    pub fn new(options: Options) -> Self {
        let (keeper, history) = (options.keep_history)
            .then(|| Keeper::start(&options.paths))
            .unzip();
        let mut core = Self {
            options,
            started: Instant::now(),
            inventory: None,
            discovery: None,
            miners: Vec::new(),
            nonces: NonceBook::default(),
            session: None,
            bench: None,
            queued: VecDeque::new(),
            last_run: None,
            failure: None,
            asked_pause: None,
            pause: None,
            warden: Warden::start(Instant::now()),
            benchmarks: Vec::new(),
            history: Arc::new(history.unwrap_or_default()),
            keeper,
        };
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
                    self.obey(command);
                    urgent = true;
                }
                Err(TryRecvError::Empty) => {}
                Ok(None) | Err(TryRecvError::Disconnected) => break,
            }
            self.take_events(now);
            self.advance(now);

            if urgent || now >= last_tick + TICK || now >= next_second {
                self.tick(now, (now - last_tick).saturating_sub(SECOND));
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
        if let Some(keeper) = self.keeper {
            keeper.finish(self.history);
        }
    }

    /// Sleeps until any channel has something, or `deadline`.
    fn wait(&self, commands: &Receiver<Option<Command>>, deadline: Instant) {
        let mut select = Select::new();
        select.recv(commands);
        if let Some(discovery) = &self.discovery {
            select.recv(discovery);
        }
        if let Some(events) = self.session.as_ref().and_then(Session::events) {
            select.recv(events);
        }
        for events in self.miners.iter().filter_map(Miner::events) {
            select.recv(events);
        }
        // The deadline passing is as good a reason to go on as any.
        let _ = select.ready_deadline(deadline);
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Start(plan) => self.replace_plans(vec![plan]),
            Command::Benchmark(plans) => self.replace_plans(plans),
            Command::Stop => self.replace_plans(Vec::new()),
            Command::StartDevice(key) => {
                if self.session.is_some()
                    && let Some(miner) = self.miner(&key)
                    && (!miner.wanted || miner.is_parked())
                {
                    miner.enlist();
                }
            }
            Command::StopDevice(key) => {
                if let Some(miner) = self.miner(&key) {
                    miner.dismiss();
                }
                if !self.miners.iter().any(|miner| miner.wanted) {
                    self.replace_plans(Vec::new());
                }
            }
            Command::PauseFor(time) => {
                let until = (Local::now() + time).naive_local();
                self.asked_pause = Some(PauseReason::Timed { until });
            }
            Command::Pause => self.asked_pause = Some(PauseReason::Requested),
            Command::Resume => self.asked_pause = None,
            Command::SetMode(mode) => self.options.mode = mode,
            Command::SetRules(rules) => self.options.rules = rules,
            Command::SetGoal(goal) => {
                if std::mem::replace(&mut self.options.goal, goal) != goal {
                    for miner in &mut self.miners {
                        miner.send(compute::Command::Retune(goal));
                    }
                }
            }
            Command::Retune(key) => {
                let retune = compute::Command::Retune(self.options.goal);
                if let Some(miner) = self.miner(&key) {
                    miner.retune = !miner.send(retune);
                }
            }
            Command::MeasureBandwidth(key) => {
                if let Some(miner) = self.miner(&key) {
                    miner.send(compute::Command::MeasureBandwidth);
                }
            }
            Command::Rescan => self.rescan(),
        }
    }

    fn miner(&mut self, key: &DeviceKey) -> Option<&mut Miner> {
        self.miners.iter_mut().find(|it| it.gpu.device.key == *key)
    }

    fn rescan(&mut self) {
        if self.discovery.is_none() {
            let (found, discovery) = bounded(1);
            let Options {
                hosting, driver, ..
            } = self.options.clone();
            os::spawn("discovery", move || {
                found.send(compute::discover(hosting, &driver)).ok()
            });
            self.discovery = Some(discovery);
        }
    }

    fn take_inventory(&mut self) -> bool {
        let Some(found) = self.discovery.as_ref().and_then(|it| it.try_recv().ok()) else {
            return false;
        };
        self.discovery = None;
        let mut earlier = std::mem::take(&mut self.miners);
        for device in found.iter().flat_map(Inventory::devices) {
            let known = earlier
                .iter()
                .position(|it| it.gpu.device.key == device.key);
            let mut miner = known.map_or_else(
                || Miner::new(device.clone(), self.started),
                |at| earlier.remove(at),
            );
            miner.gpu.device = device.clone();
            self.miners.push(miner);
        }
        // A card that has gone while mining stays, to fail in the open.
        self.miners
            .extend(earlier.into_iter().filter(|it| it.wanted));
        self.inventory = Some(found.map(Arc::new));
        true
    }

    fn replace_plans(&mut self, plans: Vec<Plan>) {
        self.stop();
        self.failure = None;
        self.asked_pause = None;
        self.queued = plans.into();
    }

    fn begin(&mut self, now: Instant, plan: Plan) -> Result<(), Problem> {
        if let Some(Err(problem)) = &self.inventory {
            return Err(problem.clone());
        }
        for miner in &mut self.miners {
            miner.reset();
            if plan.devices.contains(&miner.gpu.device.key) {
                miner.enlist();
            }
        }
        if !self.miners.iter().any(|miner| miner.wanted) {
            return Err(Problem::new(
                "None of the chosen devices is present.",
                "Choose one of those listed.",
            ));
        }
        if let Source::Benchmark { height, duration } = plan.source {
            plan.algo.checked_epoch(height)?;
            self.bench = Some(Bench::new(plan.algo, height, duration, now));
        }
        self.session = Some(Session::new(plan, now));
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.disconnect(&mut self.miners);
            self.last_run = Some(Run {
                job: None,
                benchmark_progress: None,
                ..session.run
            });
        }
        self.bench = None;
        self.pause = None;
        self.miners.iter_mut().for_each(Miner::dismiss);
    }

    fn fail(&mut self, problem: Problem) {
        self.replace_plans(Vec::new());
        self.failure = Some(problem);
    }

    fn mark(&mut self, mark: Mark) {
        Arc::make_mut(&mut self.history).mark(Utc::now().timestamp(), mark);
    }

    fn take_events(&mut self, now: Instant) {
        let Some(session) = &mut self.session else {
            return;
        };
        let mut marks = Vec::new();
        // Only what is there already, so that a flood from the pool cannot starve the rest.
        for _ in 0..session.events().map_or(0, Receiver::len) {
            if let Some(event) = session.events().and_then(|it| it.try_recv().ok()) {
                marks.extend(session.take(now, event, &mut self.miners));
            }
        }
        for at in 0..self.miners.len() {
            while let Some(report) = self.miners[at].poll(now, &mut self.nonces) {
                let miner = &self.miners[at];
                match (report, &mut self.bench) {
                    (Report::Batch(batch), Some(bench)) => bench.note_batch(now, miner, &batch),
                    (Report::Batch(batch), None) => session.note_batch(now, &batch),
                    (Report::Solution(_), Some(bench)) => bench.note_result(miner),
                    (Report::Solution(solution), None) => {
                        session.submit(&miner.gpu.device.key.clone(), solution, &mut self.miners);
                    }
                    (Report::WrongResult, _) => session.run.shares.wrong += 1,
                    (Report::NewProgram, _) => marks.push(Mark::NewProgram),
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
            session.disconnect(&mut self.miners);
        } else if let Err(problem) = session.connect(&self.options.paths) {
            return self.fail(problem);
        }
        if let Some(bench) = &self.bench {
            let rate = self.miners.iter().filter_map(|it| it.gpu.rates.ten_seconds);
            if let Some(job) = bench.job(session.run.job.as_ref(), rate.reduce(f64::max)) {
                session.set_job(now, job, false);
            }
        }
        let orders = Orders {
            options: &self.options,
            plan: &session.plan,
            job: session.run.job,
            pause: self.pause.as_ref(),
        };
        for miner in &mut self.miners {
            miner.direct(now, &orders, &mut self.nonces);
        }
    }

    fn update_pause(&mut self, now: Instant) {
        let local = Local::now().naive_local();
        self.asked_pause
            .take_if(|it| matches!(it, PauseReason::Timed { until } if local >= *until));
        let running = self.session.is_some();
        let rules = (running && self.bench.is_none()).then_some(&self.options.rules);
        let ruled = self
            .warden
            .judge(now, local, rules, running && self.pause.is_none());
        let pause = self.asked_pause.clone().filter(|_| running).or(ruled);
        if pause != self.pause {
            match &pause {
                Some(reason) => log::info!("{reason}"),
                None => log::info!("The pause is over"),
            }
            if self.pause.is_none() {
                self.mark(Mark::Pause);
            }
            self.pause = pause;
        }
    }

    fn tick(&mut self, now: Instant, overslept: Duration) {
        let (guard, paused) = (&self.options.rules.guard, self.pause.is_some());
        self.warden.guard(now, guard, paused, &mut self.miners);
        for miner in &mut self.miners {
            miner.watch(now, overslept);
        }
        let Some(session) = &mut self.session else {
            return;
        };
        session.tick(now, self.miners.iter().any(Miner::is_hashing));
        let mut wanted = self.miners.iter().filter(|miner| miner.wanted);
        if let Some(bench) = &mut self.bench {
            let progress = bench.progress(&self.miners);
            session.run.benchmark_progress = Some(progress);
            if progress >= 1.0 {
                for result in wanted.map(|miner| bench.result(miner)) {
                    self.benchmarks
                        .retain(|it| it.device.key != result.device.key || it.algo != result.algo);
                    self.benchmarks.push(result);
                }
                self.stop();
            }
        } else if wanted.clone().all(Miner::is_parked)
            && let Some(problem) = wanted.find_map(Miner::problem).cloned()
        {
            self.fail(problem);
        }
    }

    fn record(&mut self, now: Instant) {
        let rates: Vec<_> = (self.miners.iter())
            .filter_map(|it| Some((it.gpu.device.key.clone(), it.gpu.rates.ten_seconds?)))
            .collect();
        if !rates.is_empty() {
            if let Some(Session { run, .. }) = &mut self.session {
                let total: f64 = rates.iter().map(|(_, rate)| rate).sum();
                run.highest_rate = Some(total.max(run.highest_rate.unwrap_or_default()));
            }
            Arc::make_mut(&mut self.history).record(Utc::now().timestamp(), &rates);
            if let Some(keeper) = &mut self.keeper {
                keeper.offer(now, &self.history);
            }
        }
    }

    fn status(&self) -> Status {
        match (&self.failure, &self.pause) {
            (Some(problem), _) => Status::Failed(problem.clone()),
            _ if self.session.is_none() && self.queued.is_empty() => Status::Stopped,
            (_, Some(reason)) => Status::Paused(reason.clone()),
            _ => Status::Running,
        }
    }

    fn headline(&self) -> Headline {
        let states = self.miners.iter().map(|it| it.gpu.state.clone()).collect();
        let link = (self.session.as_ref()).map(|it| discriminant(&it.run.pool.link));
        (self.status(), states, link)
    }

    fn snapshot(&self) -> Snapshot {
        let run = self.session.as_ref().map(|session| &session.run);
        Snapshot {
            inventory: self.inventory.clone(),
            status: self.status(),
            mode: self.options.mode,
            run: run.or(self.last_run.as_ref()).cloned(),
            gpus: self.miners.iter().map(|it| it.gpu.clone()).collect(),
            rates: self.miners.iter().map(|it| it.gpu.rates).sum(),
            signals_available: self.warden.available,
            history: Arc::clone(&self.history),
            benchmarks: self.benchmarks.clone(),
        }
    }
}
