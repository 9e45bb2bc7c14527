//! Decides what follows a device's failures: longer deadlines, delayed restarts, a plainer set-up,
//! and at last marking the device as failed.

use crate::{
    compute::{FailureKind, Phase, WorkerFailure, WorkerSetup},
    opencl::DeviceKind,
};
use std::time::{Duration, Instant};

/// The wait before the first restart. It triples with each further failure.
const FIRST_WAIT: Duration = Duration::from_millis(250);
/// Mining for this long resets the count of failures.
const RECOVERED: Duration = Duration::from_secs(20);
/// After this many failures that a kernel may have caused, cached binaries are discarded. After
/// `BLAME_KERNEL` of them, only the portable kernel is used.
const BLAME_BINARIES: u32 = 2;
const BLAME_KERNEL: u32 = 3;
/// How long the portable kernel or another driver is used, before the usual one is tried again.
const FALLBACK_TIME: Duration = Duration::from_secs(3600);

/// After this many failures during tuning, tuning is skipped, in case one variant breaks the
/// driver.
const BLAME_TUNING: u32 = 2;
/// How many more times a failed card that had mined well is tried, and how far apart. That outlasts
/// a driver's update, and a period whose program the driver gets wrong.
const LATE_RETRIES: (u32, Duration) = (6, Duration::from_secs(300));

/// After this many failures in a row, the device counts as failed.
const MAX_FAILURES: u32 = 6;
/// A device counts as failed after this many corrupt DAGs, each within this long of the last.
const MAX_CORRUPTIONS: (u32, Duration) = (4, Duration::from_mins(30));

/// The way in which a compute thread ended, and the last phase that it reported.
#[derive(Clone, Copy)]
pub enum ExitKind {
    /// It reported an error, or missed its deadline.
    Failed(Phase),
    /// The child crashed. This is the last phase it reported; it may have reached a later one.
    Crashed(Phase),
}

/// The watchdog's decision on what follows a failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recovery {
    Restart(Duration),
    /// The device counts as failed for this long, or with `None` until the user starts it.
    StayFailed(Option<Duration>),
}

/// The record of one device's failures, which decides its deadlines and how it is restarted.
#[derive(Default)]
pub struct Watchdog {
    /// The number of failures in a row.
    pub failures: u32,
    /// How many of those a kernel may have caused.
    kernel_failures: u32,
    while_tuning: u32,
    retries_left: u32,
    /// The number of corrupt DAGs in quick succession, and when the last was found.
    corruptions: Option<(u32, Instant)>,
    portable_since: Option<Instant>,
    other_driver_since: Option<Instant>,
}

impl Watchdog {
    /// Returns how long a phase may pass without a sign of progress, or `None` for no limit. Each
    /// failure allows more, in case the PC is only slow.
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
            (self.failures, self.kernel_failures) = (0, 0);
            self.retries_left = LATE_RETRIES.0;
        }
    }

    pub fn note_failure(
        &mut self,
        now: Instant,
        failure: &WorkerFailure,
        end: ExitKind,
    ) -> Recovery {
        let max_failures = match failure.kind {
            FailureKind::Permanent => return Recovery::StayFailed(None),
            FailureKind::CorruptDag => return self.note_corruption(now),
            // A new process cures a compiler that ran out of memory, or a context that has gone bad.
            FailureKind::NoKernel => 2,
            FailureKind::Driver | FailureKind::Passing => MAX_FAILURES,
        };
        let (ExitKind::Crashed(during) | ExitKind::Failed(during)) = end;
        self.failures += 1;
        self.kernel_failures += u32::from(
            failure.kind != FailureKind::Passing
                && !matches!(end, ExitKind::Failed(Phase::Opening)),
        );
        self.while_tuning += u32::from(matches!(during, Phase::Tuning(_)));
        if self.kernel_failures >= BLAME_KERNEL {
            self.portable_since = Some(now);
        }
        if self.failures < max_failures {
            return Recovery::Restart(FIRST_WAIT * 3u32.pow(self.failures - 1));
        }
        let may_pass = self.retries_left > 0;
        self.retries_left = self.retries_left.saturating_sub(1);
        Recovery::StayFailed(may_pass.then_some(LATE_RETRIES.1))
    }

    fn note_corruption(&mut self, now: Instant) -> Recovery {
        self.corruptions
            .take_if(|(_, last)| now - *last >= MAX_CORRUPTIONS.1);
        self.corruptions = Some((self.corruptions() + 1, now));
        match self.corruptions() < MAX_CORRUPTIONS.0 {
            true => Recovery::Restart(FIRST_WAIT),
            false => Recovery::StayFailed(None),
        }
    }

    pub fn corruptions(&self) -> u32 {
        self.corruptions.map_or(0, |(count, _)| count)
    }

    /// Changes `setup` to leave out whatever may have caused the last failures.
    pub fn restrict(&self, setup: &mut WorkerSetup) {
        setup.recompile = self.kernel_failures >= BLAME_BINARIES;
        setup.measures_memory &= !setup.recompile;
        setup.portable = self.portable_since.is_some() && setup.options.lanes.is_none();
        setup.options.no_tune |= setup.portable || self.while_tuning >= BLAME_TUNING;
    }

    /// Starts the count afresh, since another driver is not to blame for the failures so far.
    pub fn note_other_driver(&mut self, now: Instant) {
        *self = Self {
            other_driver_since: Some(now),
            retries_left: self.retries_left,
            ..Self::default()
        };
    }

    /// Returns true, once, when the usual driver and kernel are due to be tried again.
    pub fn end_fallback(&mut self, now: Instant) -> bool {
        let is_due = |since: &mut Instant| now - *since >= FALLBACK_TIME;
        self.portable_since.take_if(is_due).is_some()
            | self.other_driver_since.take_if(is_due).is_some()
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

    fn recoveries(watchdog: &mut Watchdog) -> Vec<Recovery> {
        std::iter::repeat_with(|| fail(watchdog, Instant::now(), Phase::Opening))
            .take_while(|it| *it != Recovery::StayFailed(None))
            .collect()
    }

    #[test]
    fn pauses_grow_until_the_device_has_failed_and_mining_resets_them() {
        let restarts =
            [250, 750, 2250, 6750, 20250].map(|ms| Recovery::Restart(Duration::from_millis(ms)));
        let mut watchdog = Watchdog::default();
        assert_eq!(recoveries(&mut watchdog), restarts);

        watchdog.note_mining_for(RECOVERED);
        let rests = [Recovery::StayFailed(Some(Duration::from_mins(5))); 6];
        assert_eq!(recoveries(&mut watchdog), [&restarts[..], &rests].concat());
        assert!(watchdog.portable_since.is_none());
    }

    #[test]
    fn a_fault_that_cannot_pass_parks_even_a_card_that_has_mined() {
        let mut watchdog = Watchdog::default();
        watchdog.note_mining_for(RECOVERED);
        let failure = WorkerFailure {
            kind: crate::compute::FailureKind::Permanent,
            ..WorkerFailure::of_driver("".into())
        };
        let recovery =
            watchdog.note_failure(Instant::now(), &failure, ExitKind::Failed(Phase::Mining));
        assert_eq!(recovery, Recovery::StayFailed(None));
    }

    #[test]
    fn corrupt_dags_are_counted_across_processes_while_they_come_in_quick_succession() {
        let (mut watchdog, start) = (Watchdog::default(), Instant::now());
        let failure = WorkerFailure {
            kind: FailureKind::CorruptDag,
            ..WorkerFailure::of_driver("".into())
        };
        let has_failed = [0, 1, 2, 40, 60, 80, 100].map(|minutes| {
            watchdog.note_mining_for(RECOVERED);
            let (now, end) = (
                start + Duration::from_mins(minutes),
                ExitKind::Failed(Phase::SelfTest),
            );
            watchdog.note_failure(now, &failure, end) == Recovery::StayFailed(None)
        });
        assert_eq!(has_failed, [false, false, false, false, false, false, true]);
        assert!(watchdog.portable_since.is_none());
    }

    #[test]
    fn the_fast_kernel_gets_another_chance_after_an_hour() {
        let (mut watchdog, now) = (Watchdog::default(), Instant::now());
        for _ in 0..BLAME_KERNEL {
            fail(&mut watchdog, now, Phase::Mining);
        }
        watchdog.note_mining_for(RECOVERED);
        let retries =
            [59, 60, 61].map(|minutes| watchdog.end_fallback(now + Duration::from_mins(minutes)));
        assert_eq!(retries, [false, true, false]);
    }
}
