//! What each command does, and how plans begin and end.

use super::{AskedPause, Core};
use crate::{
    compute,
    engine::{
        Command, LoggedEvent, PauseReason, Plan, RunKind, RunStatus, Source,
        device::DeviceSupervisor,
        run::{BenchmarkTimer, MiningRun},
    },
    opencl::DeviceKey,
    text::Problem,
};
use chrono::{Local, Utc};
use std::time::Instant;

impl Core {
    pub(super) fn handle_command(&mut self, command: Command) {
        match command {
            Command::Start(plan) => self.replace_plans(vec![plan]),
            Command::Benchmark(plans) => self.replace_plans(plans),
            Command::Stop => self.replace_plans(Vec::new()),
            Command::StartDevice(key) => {
                if self.session.is_some()
                    && let Some(supervisor) = self.supervisor(&key)
                    && (!supervisor.wanted || supervisor.has_failed())
                {
                    supervisor.enable();
                }
            }
            Command::StopDevice(key) => {
                if let Some(supervisor) = self.supervisor(&key) {
                    supervisor.disable();
                }
                if let Some(session) = &mut self.session {
                    session.run.missing_devices.retain(|it| *it != key);
                }
                if !self.supervisors.iter().any(|supervisor| supervisor.wanted) {
                    self.replace_plans(Vec::new());
                }
            }
            Command::PauseFor(time) => {
                self.asked_pause = Some(AskedPause::for_time(time, Instant::now(), Utc::now()));
            }
            Command::Pause => {
                let reason = PauseReason::Requested;
                self.asked_pause = Some(AskedPause { reason, ends: None });
            }
            Command::Resume => {
                if self.asked_pause.take().is_none() {
                    self.rule_monitor.forget_games();
                }
            }
            Command::SetMode(mode) => self.options.mode = mode,
            Command::SetRules(rules) => self.options.rules = rules,
            Command::SetGoal(goal) => {
                if std::mem::replace(&mut self.options.goal, goal) != goal {
                    for supervisor in &mut self.supervisors {
                        supervisor.send(compute::WorkerCommand::Retune(goal));
                    }
                }
            }
            Command::Retune(key) => {
                let retune = compute::WorkerCommand::Retune(self.options.goal);
                if let Some(supervisor) = self.supervisor(&key) {
                    supervisor.retune = !supervisor.send(retune);
                }
            }
            Command::MeasureBandwidth(key) => {
                if let Some(supervisor) = self.supervisor(&key) {
                    supervisor.send(compute::WorkerCommand::MeasureBandwidth);
                }
            }
            Command::Rescan => self.rescan(),
        }
    }

    fn supervisor(&mut self, key: &DeviceKey) -> Option<&mut DeviceSupervisor> {
        self.supervisors
            .iter_mut()
            .find(|it| it.status.device.key == *key)
    }

    fn replace_plans(&mut self, plans: Vec<Plan>) {
        self.stop();
        self.monitor.restart();
        self.is_known_to_earn = false;
        self.failure = None;
        self.asked_pause = None;
        self.queued = plans.into();
    }

    pub(super) fn begin(&mut self, now: Instant, mut plan: Plan) -> Result<(), Problem> {
        if let Some(Err(problem)) = &self.inventory {
            return Err(problem.clone());
        }
        for supervisor in &mut self.supervisors {
            supervisor.reset();
            let (catalog, today) = (&self.options.catalog, Local::now().date_naive());
            let coin = catalog.propose(&[&supervisor.status.device], &self.options.driver, today);
            supervisor.alternative =
                coin.map(|it| format!("{} ({}) fits this card.", it.name, it.ticker));
            if plan.devices.contains(&supervisor.status.device.key) {
                supervisor.enable();
            }
        }
        let is_present = |key: &&DeviceKey| {
            self.supervisors
                .iter()
                .any(|it| it.status.device.key == **key)
        };
        let missing: Vec<_> = plan
            .devices
            .iter()
            .filter(|key| !is_present(key))
            .cloned()
            .collect();
        if missing.len() == plan.devices.len() {
            return Err(Problem::new(
                "None of the chosen devices is present.",
                "Choose one of those listed.",
            ));
        }
        if let Source::Pools(pools, _) = &mut plan.source {
            for config in pools.iter_mut().map(|pool| &mut pool.config) {
                let mut known = self.dialects.iter();
                let found = known.find(|(url, algo, _)| *url == config.url && *algo == plan.algo);
                config.dialect = config.dialect.or(found.map(|(.., dialect)| *dialect));
            }
        }
        if let Source::Benchmark { height, duration } = plan.source {
            plan.algo.checked_epoch(height)?;
            self.bench = Some(BenchmarkTimer::new(plan.algo, height, duration, now));
        }
        let mut session = MiningRun::new(plan, now);
        session.run.missing_devices = missing;
        self.note(LoggedEvent::news(format!(
            "{} started.",
            activity(session.run.kind)
        )));
        self.session = Some(session);
        Ok(())
    }

    pub(super) fn stop(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.disconnect(&mut self.supervisors);
            self.remember_dialects(&session.plan);
            session.news.push(LoggedEvent::news(format!(
                "{} stopped.",
                activity(session.run.kind)
            )));
            session.news.into_iter().for_each(|event| self.note(event));
            self.last_run = Some(RunStatus {
                job: None,
                benchmark_progress: None,
                ..session.run
            });
        }
        self.bench = None;
        self.pause = None;
        self.supervisors
            .iter_mut()
            .for_each(DeviceSupervisor::disable);
    }

    fn remember_dialects(&mut self, plan: &Plan) {
        let Source::Pools(pools, _) = &plan.source else {
            return;
        };
        for config in pools.iter().map(|pool| &pool.config) {
            self.dialects
                .retain(|(url, algo, _)| *url != config.url || *algo != plan.algo);
            self.dialects
                .extend(config.dialect.map(|it| (config.url.clone(), plan.algo, it)));
        }
    }

    pub(super) fn fail(&mut self, problem: Problem) {
        self.replace_plans(Vec::new());
        self.failure = Some(problem);
    }
}

fn activity(kind: RunKind) -> &'static str {
    match kind {
        RunKind::Practice => "Practice",
        RunKind::Pool => "Mining",
        RunKind::Benchmark => "A benchmark",
    }
}
