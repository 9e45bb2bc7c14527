//! How a supervisor notices a hang, and carries out the watchdog's decision after a failure.

use super::DeviceSupervisor;
use crate::{
    compute::{FailureKind, Phase, WorkerFailure},
    engine::{
        DeviceState, LoggedEvent,
        device::watchdog::{ExitKind, Recovery},
    },
    text::{Describe, Problem, msg, problem},
};
use std::time::{Duration, Instant};

impl DeviceSupervisor {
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

    pub(super) fn fail(&mut self, now: Instant, failure: WorkerFailure, end: ExitKind) {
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
}
