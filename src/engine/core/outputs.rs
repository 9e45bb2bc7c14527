//! What views see of the engine: snapshots, and the history behind the plot.

use super::Core;
use crate::engine::{
    Alert, DeviceState, Earning, EarningState, LoggedEvent, Mark, PoolConnectionState, Snapshot,
    Status, run::MiningRun,
};
use chrono::Utc;
use std::{
    mem::{Discriminant, discriminant},
    sync::Arc,
    time::Instant,
};

/// The parts of a snapshot that the user waits to see change.
type Headline = (
    Status,
    Earning,
    Vec<DeviceState>,
    Option<Discriminant<PoolConnectionState>>,
);

impl Core {
    pub(super) fn mark(&mut self, mark: Mark) {
        Arc::make_mut(&mut self.history).mark(Utc::now().timestamp(), mark);
    }

    pub(super) fn note(&mut self, event: LoggedEvent) {
        Arc::make_mut(&mut self.events).add(event);
    }

    /// Answers "am I earning?" anew, and logs each change of the answer.
    pub(super) fn update_earning(&mut self, now: Instant) {
        let of_miners = self
            .supervisors
            .iter_mut()
            .map(|supervisor| &mut supervisor.news);
        let all = of_miners.chain(self.session.as_mut().map(|session| &mut session.news));
        for event in all.flat_map(std::mem::take).collect::<Vec<_>>() {
            self.note(event);
        }
        let in_use = self
            .supervisors
            .iter()
            .filter(|supervisor| supervisor.wanted);
        let gpus: Vec<_> = in_use.map(|supervisor| &supervisor.status).collect();
        let run = self.session.as_ref().map(|session| &session.run);
        let earning = self.monitor.update(now, &self.status(), run, &gpus);
        let earlier = std::mem::replace(&mut self.earning, earning.clone());

        let is_same =
            |a: &Alert, b: &Alert| (a.number, a.stops_earning) == (b.number, b.stops_earning);
        for alert in earning
            .alerts
            .iter()
            .filter(|new| !earlier.alerts.iter().any(|old| is_same(old, new)))
        {
            let state = match alert.stops_earning {
                true => EarningState::NotEarning,
                false => EarningState::EarningLess,
            };
            log::warn!("{state}: {}", alert.problem);
            self.note(LoggedEvent::trouble(format!(
                "{state}: {}",
                alert.problem.cause
            )));
            self.is_known_to_earn = false;
        }
        if earning.state == EarningState::Earning
            && !std::mem::replace(&mut self.is_known_to_earn, true)
        {
            let words = "Earning: the pool accepts shares.";
            log::info!("{words}");
            self.note(LoggedEvent::news(words));
        }
    }

    pub(super) fn record(&mut self, now: Instant) {
        let rates: Vec<_> = (self.supervisors.iter())
            .filter_map(|it| Some((it.status.device.key.clone(), it.status.rates.ten_seconds?)))
            .collect();
        if !rates.is_empty() {
            if let Some(MiningRun { run, .. }) = &mut self.session {
                let total: f64 = rates.iter().map(|(_, rate)| rate).sum();
                run.highest_rate = Some(total.max(run.highest_rate.unwrap_or_default()));
            }
            Arc::make_mut(&mut self.history).record(Utc::now().timestamp(), &rates);
        }
        if let Some(history_writer) = &mut self.history_writer {
            history_writer.offer(now, &self.history, !rates.is_empty());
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

    pub(super) fn headline(&self) -> Headline {
        let states = self
            .supervisors
            .iter()
            .map(|it| it.status.state.clone())
            .collect();
        let connection = (self.session.as_ref()).map(|it| discriminant(&it.run.pool.connection));
        (self.status(), self.earning.clone(), states, connection)
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let run = self.session.as_ref().map(|session| &session.run);
        Snapshot {
            inventory: self.inventory.clone(),
            status: self.status(),
            earning: self.earning.clone(),
            events: Arc::clone(&self.events),
            mode: self.options.mode,
            run: run.or(self.last_run.as_ref()).cloned(),
            gpus: self
                .supervisors
                .iter()
                .map(|it| it.status.clone())
                .collect(),
            rates: self.supervisors.iter().map(|it| it.status.rates).sum(),
            signals_available: self.rule_monitor.available,
            history: Arc::clone(&self.history),
            benchmarks: self.benchmarks.clone(),
        }
    }
}
