//! What views see of the engine: snapshots, and the history behind the plot.

use super::Core;
use crate::engine::{GpuState, Link, Mark, Snapshot, Status, session::Session};
use chrono::Utc;
use std::{
    mem::{Discriminant, discriminant},
    sync::Arc,
    time::Instant,
};

/// The parts of a snapshot that the user waits to see change.
type Headline = (Status, Vec<GpuState>, Option<Discriminant<Link>>);

impl Core {
    pub(super) fn mark(&mut self, mark: Mark) {
        Arc::make_mut(&mut self.history).mark(Utc::now().timestamp(), mark);
    }

    pub(super) fn record(&mut self, now: Instant) {
        let rates: Vec<_> = (self.miners.iter())
            .filter_map(|it| Some((it.gpu.device.key.clone(), it.gpu.rates.ten_seconds?)))
            .collect();
        if !rates.is_empty() {
            if let Some(Session { run, .. }) = &mut self.session {
                let total: f64 = rates.iter().map(|(_, rate)| rate).sum();
                run.highest_rate = Some(total.max(run.highest_rate.unwrap_or_default()));
            }
            Arc::make_mut(&mut self.history).record(Utc::now().timestamp(), &rates);
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.offer(now, &self.history, !rates.is_empty());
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
        let states = self.miners.iter().map(|it| it.gpu.state.clone()).collect();
        let link = (self.session.as_ref()).map(|it| discriminant(&it.run.pool.link));
        (self.status(), states, link)
    }

    pub(super) fn snapshot(&self) -> Snapshot {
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
