//! The record of a device's trials in a full test, which outlasts the processes that run them.

use crate::{
    algo::Variant,
    compute::{TrialOutcome, TrialSetup},
    text::{self, Message, Problem, msg, problem},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The trials end after this many failures of the driver, each of which may reset the card.
const MOST_DRIVER_FAILURES: usize = 3;

/// One variant of the search kernel, tried on one period's program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub variant: Variant,
    pub period_start: Option<u64>,
    pub outcome: TrialOutcome,
}

/// The trials of one device so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TrialRecord {
    /// The id of the listing whose driver ran the trials.
    pub device_id: String,
    pub planned: usize,
    pub trials: Vec<Trial>,
    /// Whether the driver crashed while several kernels were being compiled.
    pub has_crashed: bool,
    #[serde(skip)]
    under_way: Option<(Variant, Option<u64>)>,
}

impl TrialRecord {
    /// Returns where a new process goes on, or `None` if it is to run no trial.
    pub fn resume(&mut self) -> Option<TrialSetup> {
        self.under_way = None;
        let next = self.trials.len();
        (!self.has_given_up() && (next == 0 || next < self.planned)).then_some(TrialSetup {
            next,
            compiles_ahead: !self.has_crashed,
        })
    }

    pub fn begin(
        &mut self,
        device_id: &str,
        variant: Variant,
        period_start: Option<u64>,
        planned: usize,
    ) {
        (self.device_id, self.planned) = (device_id.to_owned(), planned);
        self.under_way = Some((variant, period_start));
    }

    pub fn end(&mut self, outcome: TrialOutcome) {
        if let Some((variant, period_start)) = self.under_way.take() {
            self.trials.push(Trial {
                variant,
                period_start,
                outcome,
            });
        }
    }

    /// Takes in a failure of the driver, and returns whether it came during a trial. After the first
    /// crash the trial is repeated alone, since another kernel's compile may have caused it.
    pub fn note_driver_failure(&mut self, cause: &Message, is_crash: bool) -> bool {
        if self.under_way.is_none() {
            return false;
        }
        if is_crash && !self.has_crashed {
            self.has_crashed = true;
        } else {
            self.end(TrialOutcome::DriverFailed(cause.clone()));
        }
        true
    }

    /// Returns how far the trials are, from 0 to 1, once they have begun.
    pub fn progress(&self) -> Option<f32> {
        (self.planned > 0).then(|| self.trials.len() as f32 / self.planned as f32)
    }

    fn has_given_up(&self) -> bool {
        self.count(|it| matches!(it, TrialOutcome::DriverFailed(_))) >= MOST_DRIVER_FAILURES
    }

    fn count(&self, is_counted: fn(&TrialOutcome) -> bool) -> usize {
        self.trials
            .iter()
            .filter(|it| is_counted(&it.outcome))
            .count()
    }

    /// Returns sentences on how many kernels passed, and on the fastest variant.
    pub fn findings(&self) -> Vec<Message> {
        let periods = BTreeSet::from_iter(self.trials.iter().map(|it| it.period_start)).len();
        let passed = self.count(|it| matches!(it, TrialOutcome::Passed { .. }));
        let refused = self.count(|it| matches!(it, TrialOutcome::Refused(_)));
        let fastest = self
            .trials
            .iter()
            .filter_map(|it| Some((it.variant, self.mean_rate(it.variant)?)));
        let fastest = fastest.max_by(|a, b| a.1.total_cmp(&b.1));
        [
            (periods > 0).then(|| msg!(trials_passed, passed, planned = self.planned, periods)),
            (refused > 0).then(|| msg!(trials_refused, refused)),
            fastest.map(|(variant, rate)| {
                msg!(
                    fastest_variant,
                    variant = variant.to_string(),
                    rate = text::hashrate(rate)
                )
            }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Returns a variant's mean rate over its periods, if it passed in all of them.
    fn mean_rate(&self, variant: Variant) -> Option<f64> {
        let rates = self
            .trials
            .iter()
            .filter(|it| it.variant == variant)
            .map(|it| match it.outcome {
                TrialOutcome::Passed { hashrate } => Some(hashrate),
                _ => None,
            });
        let rates: Vec<f64> = rates.collect::<Option<_>>()?;
        Some(rates.iter().sum::<f64>() / rates.len() as f64)
    }

    /// Returns the problem if any kernel was wrong or made the driver fail.
    pub fn problem(&self) -> Option<Problem> {
        let mut failed = self.trials.iter().filter_map(|it| match &it.outcome {
            TrialOutcome::Wrong => Some((it.variant, msg!(kernel_gave_wrong_hashes))),
            TrialOutcome::DriverFailed(cause) => Some((it.variant, cause.clone())),
            TrialOutcome::Passed { .. } | TrialOutcome::Refused(_) => None,
        });
        let Some((variant, why)) = failed.next() else {
            return self.has_crashed.then(|| problem!(driver_crashed_in_trials));
        };
        let problem = problem!(
            trials_failed,
            count = 1 + failed.count(),
            variant = variant.to_string(),
            why
        );
        let untried = self.planned.saturating_sub(self.trials.len());
        Some(problem.with_detail(
            (untried > 0 && self.has_given_up()).then(|| msg!(trials_left_out, untried)),
        ))
    }
}
