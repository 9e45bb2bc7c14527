//! What a device's failures lead to: longer deadlines, pauses, a plainer set-up, and parking.

use crate::{
    compute::{Phase, WorkerFailure, WorkerSetup},
    opencl::DeviceKind,
};
use std::time::{Duration, Instant};

/// Mining for this long makes the next failure the first again.
const RECOVERED: Duration = Duration::from_secs(20);
/// Failures at work before cached binaries are suspected, and before the fast kernel is.
const BLAME_BINARIES: u32 = 2;
const BLAME_KERNEL: u32 = 3;
const PLAIN_SPELL: Duration = Duration::from_secs(3600);

/// Failures during tuning before it is given up, in case one variant is what the driver trips on.
const BLAME_TUNING: u32 = 2;
/// A parked card that had mined well is tried so often, so far apart. That outlasts a driver's
/// update, and a period whose program it gets wrong.
const LAST_CHANCES: (u32, Duration) = (6, Duration::from_secs(300));

/// How a compute thread ended, and the last phase that was heard of.
#[derive(Clone, Copy)]
pub enum ExitKind {
    /// With an error, or past its deadline.
    Failed(Phase),
    /// Word of a later phase may have gone down with it.
    Crashed(Phase),
}

/// What follows a failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recovery {
    Restart(Duration),
    /// For so long, or until the user starts it.
    Rest(Option<Duration>),
}

#[derive(Default)]
pub struct Watchdog {
    /// In a row.
    pub failures: u32,
    /// Those of them that may be a kernel's doing.
    at_work: u32,
    while_tuning: u32,
    chances_left: u32,
    plain_since: Option<Instant>,
}

impl Watchdog {
    /// How long a phase may pass without a sign of progress. Each failure allows more, in case the
    /// PC is only slow.
    pub fn deadline(&self, phase: Phase, kind: DeviceKind) -> Option<Duration> {
        let seconds = match phase {
            Phase::Idle => return None,
            Phase::Mining | Phase::Tuning(_) => 10,
            _ => 20,
        };
        // A CPU driver compiles on a kernel's first launch, and competes with everything else.
        let slack = if kind == DeviceKind::Cpu { 6 } else { 1 };
        Some(Duration::from_secs(seconds) * slack * (1 + self.failures.min(5)))
    }

    pub fn note_mining_for(&mut self, time: Duration) {
        if time >= RECOVERED {
            (self.failures, self.at_work) = (0, 0);
            self.chances_left = LAST_CHANCES.0;
        }
    }

    pub fn note_failure(
        &mut self,
        now: Instant,
        failure: &WorkerFailure,
        end: ExitKind,
    ) -> Recovery {
        let (ExitKind::Crashed(during) | ExitKind::Failed(during)) = end;
        self.failures += 1;
        self.at_work += u32::from(!matches!(end, ExitKind::Failed(Phase::Opening)));
        self.while_tuning += u32::from(matches!(during, Phase::Tuning(_)));
        if self.at_work >= BLAME_KERNEL {
            self.plain_since = Some(now);
        }
        if self.failures < failure.max_attempts {
            return Recovery::Restart(Duration::from_millis(250) * 3u32.pow(self.failures - 1));
        }
        let may_pass = failure.max_attempts > 1 && self.chances_left > 0;
        self.chances_left = self.chances_left.saturating_sub(1);
        Recovery::Rest(may_pass.then_some(LAST_CHANCES.1))
    }

    /// Leaves out of a start whatever may have ended the last ones.
    pub fn restrict(&self, setup: &mut WorkerSetup) {
        setup.recompile = self.at_work >= BLAME_BINARIES;
        setup.plain = self.plain_since.is_some() && setup.options.lanes.is_none();
        setup.options.no_tune |= setup.plain || self.while_tuning >= BLAME_TUNING;
    }

    /// True once, when the fast kernel is due another chance.
    pub fn retry_fast_kernel(&mut self, now: Instant) -> bool {
        (self
            .plain_since
            .take_if(|since| now - *since >= PLAIN_SPELL))
        .is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fail(watchdog: &mut Watchdog, now: Instant, during: Phase) -> Recovery {
        watchdog.note_failure(
            now,
            &WorkerFailure::of_driver("".into()),
            ExitKind::Failed(during),
        )
    }

    fn sequels(watchdog: &mut Watchdog) -> Vec<Recovery> {
        std::iter::repeat_with(|| fail(watchdog, Instant::now(), Phase::Opening))
            .take_while(|it| *it != Recovery::Rest(None))
            .collect()
    }

    #[test]
    fn pauses_grow_until_the_device_is_parked_and_mining_resets_them() {
        let restarts =
            [250, 750, 2250, 6750, 20250].map(|ms| Recovery::Restart(Duration::from_millis(ms)));
        let mut watchdog = Watchdog::default();
        assert_eq!(sequels(&mut watchdog), restarts);

        watchdog.note_mining_for(RECOVERED);
        let rests = [Recovery::Rest(Some(Duration::from_mins(5))); 6];
        assert_eq!(sequels(&mut watchdog), [&restarts[..], &rests].concat());
        assert!(watchdog.plain_since.is_none());
    }

    #[test]
    fn a_fault_that_cannot_pass_parks_even_a_card_that_has_mined() {
        let mut watchdog = Watchdog::default();
        watchdog.note_mining_for(RECOVERED);
        let failure = WorkerFailure {
            max_attempts: 1,
            ..WorkerFailure::of_driver("".into())
        };
        let recovery =
            watchdog.note_failure(Instant::now(), &failure, ExitKind::Failed(Phase::Mining));
        assert_eq!(recovery, Recovery::Rest(None));
    }

    #[test]
    fn the_fast_kernel_gets_another_chance_after_an_hour() {
        let (mut watchdog, now) = (Watchdog::default(), Instant::now());
        for _ in 0..BLAME_KERNEL {
            fail(&mut watchdog, now, Phase::Mining);
        }
        watchdog.note_mining_for(RECOVERED);
        let relents = [59, 60, 61]
            .map(|minutes| watchdog.retry_fast_kernel(now + Duration::from_mins(minutes)));
        assert_eq!(relents, [false, true, false]);
    }
}
