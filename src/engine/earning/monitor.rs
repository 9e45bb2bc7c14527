//! Works out [`Earning`] from the state of the pool, the shares and the cards. It has no clock of
//! its own.

use super::{Alert, AlertKind, Earning, EarningState};
use crate::{
    engine::{DeviceState, DeviceStatus, PoolConnectionState, RunKind, RunStatus, Status},
    opencl::DeviceKey,
    text,
    text::Problem,
};
use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

/// Mining may go this long without a job before it is an alert, so that a fallback can take over.
const JOBLESS_GRACE: Duration = Duration::from_secs(45);
/// A refused login will not mend itself, so it waits only for a fallback to connect. Jobs must
/// also last this long to end an alert.
const SHORT_GRACE: Duration = Duration::from_secs(5);
/// An alert that comes back within this much mining is the same one, and notifies nobody again.
const SAME_ALERT_WITHIN: Duration = Duration::from_mins(30);
/// A longer step between updates is the computer's sleep.
const LONGEST_STEP: Duration = Duration::from_secs(2);

/// Remembers how long each trouble has lasted, and which alerts the user has had.
#[derive(Default)]
pub struct EarningMonitor {
    updated: Option<Instant>,
    /// This grows while there is no job and shrinks while there is one, so that a pool that keeps
    /// dropping the connection does not start the wait afresh each time.
    jobless: Duration,
    blocked: Duration,
    /// Each alert's number, and how much mining there has been since it last applied.
    known: HashMap<(AlertKind, Option<DeviceKey>), (u64, Duration)>,
    last_number: u64,
}

fn alert(kind: AlertKind, summary: impl Into<String>, problem: Problem) -> Alert {
    Alert {
        number: 0,
        kind,
        device: None,
        stops_earning: true,
        summary: summary.into(),
        problem,
    }
}

impl EarningMonitor {
    /// Makes every alert of the next run a new one.
    pub fn restart(&mut self) {
        *self = Self {
            last_number: self.last_number,
            ..Self::default()
        };
    }

    /// `gpus` are the devices in use.
    pub fn update(
        &mut self,
        now: Instant,
        status: &Status,
        run: Option<&RunStatus>,
        gpus: &[&DeviceStatus],
    ) -> Earning {
        let step = (self.updated.replace(now))
            .map_or(Duration::ZERO, |then| (now - then).min(LONGEST_STEP));
        let is_blocked =
            matches!(status, Status::Paused(reason) if reason.blocking_rule().is_some());
        self.blocked = if is_blocked {
            self.blocked + step
        } else {
            Duration::ZERO
        };
        let mut alerts = Vec::new();
        match (status, run) {
            (Status::Failed(problem), _) => {
                alerts.push(alert(AlertKind::Failed, &problem.cause, problem.clone()));
            }
            (Status::Paused(reason), _) => {
                self.jobless = Duration::ZERO;
                let problem = reason
                    .blocking_rule()
                    .filter(|_| self.blocked >= SHORT_GRACE);
                alerts.extend(problem.map(|it| {
                    alert(
                        AlertKind::BlockedByRule,
                        "A rule never lets mining start.",
                        it,
                    )
                }));
            }
            (Status::Running, Some(run)) => {
                self.known.values_mut().for_each(|(_, age)| *age += step);
                self.known.retain(|_, (_, age)| *age < SAME_ALERT_WITHIN);
                alerts.extend(self.of_pool(run, step));
                alerts.extend(of_cards(run, gpus));
            }
            _ => {}
        }
        alerts.sort_by_key(|alert| !alert.stops_earning);
        alerts.iter_mut().for_each(|alert| self.number(alert));
        Earning {
            state: state(status, run, gpus, &alerts),
            alerts,
        }
    }

    fn number(&mut self, alert: &mut Alert) {
        // A pool that has no work is also hung up on in turn, which is one trouble and not two.
        let kind = match alert.kind {
            AlertKind::NoWork => AlertKind::NoPool,
            kind => kind,
        };
        let (number, age) = self
            .known
            .entry((kind, alert.device.clone()))
            .or_insert_with(|| {
                self.last_number += 1;
                (self.last_number, Duration::ZERO)
            });
        (alert.number, *age) = (*number, Duration::ZERO);
    }

    fn of_pool(&mut self, run: &RunStatus, step: Duration) -> Option<Alert> {
        self.jobless = match run.job {
            Some(_) => self.jobless.saturating_sub(step),
            None => (self.jobless + step).min(JOBLESS_GRACE + SHORT_GRACE),
        };
        let shortfall = run.credit.shortfall().map(|it| Alert {
            stops_earning: it.is_total,
            ..alert(it.kind, it.summary, it.problem)
        });
        if shortfall.as_ref().is_some_and(|it| it.stops_earning) {
            return shortfall;
        }
        let is_overdue = self.jobless >= JOBLESS_GRACE;
        let outage = match &run.pool.connection {
            PoolConnectionState::Lost {
                problem,
                lasting: true,
                ..
            } if self.jobless >= SHORT_GRACE => alert(
                AlertKind::NoPool,
                "Hearth cannot mine on the pool.",
                problem.clone(),
            ),
            PoolConnectionState::Lost { problem, .. } if is_overdue => alert(
                AlertKind::NoPool,
                "There is no connection to the pool.",
                problem.clone(),
            ),
            _ if is_overdue && run.job.is_none() => {
                let summary = "The pool sends no work.";
                let said = run.pool_message.iter().map(|it| format!(" {it}"));
                let cause = summary.to_owned() + &said.collect::<String>();
                let remedy = "Check the pool's status page, or add a fallback pool.";
                alert(AlertKind::NoWork, summary, Problem::new(cause, remedy))
            }
            _ => return shortfall,
        };
        Some(outage)
    }
}

fn of_cards(run: &RunStatus, gpus: &[&DeviceStatus]) -> Vec<Alert> {
    let is_out = |gpu: &&DeviceStatus| {
        matches!(
            gpu.state,
            DeviceState::Failed(_) | DeviceState::JobDoesNotFit(_) | DeviceState::OutOfNonces
        )
    };
    let stops_earning = gpus.iter().all(is_out);
    let of_card = |key: &DeviceKey, kind, summary: String, details: &Problem| {
        let problem = Problem::new(format!("{summary} {}", details.cause), &details.remedy);
        Alert {
            device: Some(key.clone()),
            stops_earning,
            ..alert(kind, summary, problem)
        }
    };
    let mut alerts = Vec::new();
    for gpu in gpus {
        let (key, name) = (&gpu.device.key, text::printable(&gpu.device.name));
        alerts.extend(match &gpu.state {
            DeviceState::Failed(why) => Some(of_card(
                key,
                AlertKind::CardFailed,
                format!("{name} has stopped."),
                why,
            )),
            DeviceState::JobDoesNotFit(why) => Some(of_card(
                key,
                AlertKind::CardTooSmall,
                format!("{name} has too little memory."),
                why,
            )),
            _ => None,
        });
    }
    for key in &run.missing_devices {
        let why = Problem::new(
            "It is chosen for mining, but no driver lists it.",
            "Check its power cables and its driver. If it moved to another slot, choose it again.",
        );
        alerts.push(of_card(
            key,
            AlertKind::CardMissing,
            format!("{key} is missing."),
            &why,
        ));
    }
    if gpus.iter().any(|gpu| gpu.state == DeviceState::OutOfNonces) {
        let problem = Problem::new(
            "The cards have tried every nonce that the pool's job allows, and wait for the next job.",
            "This pool gives too little work for this hashrate. If it happens often, choose another.",
        );
        alerts.push(alert(
            AlertKind::NoncesUsedUp,
            "The pool's job is used up.",
            problem,
        ));
    }
    alerts
}

fn state(
    status: &Status,
    run: Option<&RunStatus>,
    gpus: &[&DeviceStatus],
    alerts: &[Alert],
) -> EarningState {
    let is_paused = |gpu: &&DeviceStatus| matches!(gpu.state, DeviceState::Paused(_));
    let is_hashing = gpus.iter().any(|gpu| gpu.rates.ten_seconds.is_some());
    let run = match (status, run) {
        _ if alerts.iter().any(|alert| alert.stops_earning) => return EarningState::NotEarning,
        (Status::Stopped | Status::Failed(_), _) => return EarningState::Stopped,
        (Status::Paused(_), _) => return EarningState::Paused,
        (Status::Running, None) => return EarningState::Starting,
        (Status::Running, Some(run)) => run,
    };
    match run.pool.connection {
        _ if !is_hashing && gpus.iter().any(is_paused) => EarningState::Paused,
        _ if run.kind != RunKind::Pool => EarningState::Practice,
        PoolConnectionState::Connected { since, .. } if is_hashing && run.job.is_some() => {
            match run.credit.last_accepted.is_some_and(|at| at >= since) {
                false => EarningState::AwaitingShare,
                true if alerts.is_empty() => EarningState::Earning,
                true => EarningState::EarningLess,
            }
        }
        _ => EarningState::Starting,
    }
}
