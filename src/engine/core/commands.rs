//! What each command does, and how plans begin and end.

use super::Core;
use crate::{
    cl::DeviceKey,
    compute,
    engine::{
        Command, PauseReason, Plan, Run, Source, bench::Bench, miner::Miner, session::Session,
    },
    work::Problem,
};
use chrono::Local;
use std::time::Instant;

impl Core {
    pub(super) fn obey(&mut self, command: Command) {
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

    fn replace_plans(&mut self, plans: Vec<Plan>) {
        self.stop();
        self.failure = None;
        self.asked_pause = None;
        self.queued = plans.into();
    }

    pub(super) fn begin(&mut self, now: Instant, plan: Plan) -> Result<(), Problem> {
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

    pub(super) fn stop(&mut self) {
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

    pub(super) fn fail(&mut self, problem: Problem) {
        self.replace_plans(Vec::new());
        self.failure = Some(problem);
    }
}
