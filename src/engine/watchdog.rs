//! What a device's failures lead to: longer deadlines, pauses, a plainer set-up, and parking.

use crate::{
    algo::Lanes,
    cl::DeviceKind,
    compute::{Failure, Phase, Setup},
};
use std::time::{Duration, Instant};

/// Mining for this long makes the next failure the first again.
const RECOVERED: Duration = Duration::from_secs(20);
/// Failures at work before cached binaries are suspected, and before the fast kernel is.
const BLAME_BINARIES: u32 = 2;
const BLAME_KERNEL: u32 = 3;
const PLAIN_SPELL: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct Watchdog {
    /// In a row.
    pub failures: u32,
    /// Those of them that may be a kernel's doing.
    at_work: u32,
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
        Some(Duration::from_secs(seconds) * slack * (1 + self.failures))
    }

    pub fn note_mining_for(&mut self, time: Duration) {
        if time >= RECOVERED {
            (self.failures, self.at_work) = (0, 0);
        }
    }

    /// The pause before the next start, or `None` to park the device.
    pub fn note_failure(
        &mut self,
        now: Instant,
        failure: &Failure,
        at_work: bool,
    ) -> Option<Duration> {
        self.failures += 1;
        self.at_work += u32::from(at_work);
        if self.at_work >= BLAME_KERNEL {
            self.plain_since = Some(now);
        }
        (self.failures < failure.patience)
            .then(|| Duration::from_millis(250) * 3u32.pow(self.failures - 1))
    }

    /// Leaves out of a start whatever may have ended the last ones. True if that is the fast kernel.
    pub fn restrict(&self, setup: &mut Setup) -> bool {
        setup.recompile = self.at_work >= BLAME_BINARIES;
        let is_plain = self.plain_since.is_some() && setup.options.lanes.is_none();
        if is_plain {
            (setup.options.lanes, setup.options.no_tune) = (Some(Lanes::Local), true);
        }
        is_plain
    }

    /// True once, when the fast kernel is due another chance.
    pub fn relent(&mut self, now: Instant) -> bool {
        (self
            .plain_since
            .take_if(|since| now - *since >= PLAIN_SPELL))
        .is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fail(watchdog: &mut Watchdog, now: Instant, at_work: bool) -> Option<u128> {
        let wait = watchdog.note_failure(now, &Failure::of_driver(String::new()), at_work);
        wait.map(|it| it.as_millis())
    }

    #[test]
    fn pauses_grow_until_the_device_is_parked_and_mining_resets_them() {
        let (mut watchdog, now) = (Watchdog::default(), Instant::now());
        fail(&mut watchdog, now, true);
        watchdog.note_mining_for(RECOVERED);
        let waits: Vec<_> = std::iter::from_fn(|| fail(&mut watchdog, now, false)).collect();
        assert_eq!(waits, [250, 750, 2250, 6750, 20250]);
        assert!(watchdog.plain_since.is_none());
    }

    #[test]
    fn the_fast_kernel_gets_another_chance_after_an_hour() {
        let (mut watchdog, now) = (Watchdog::default(), Instant::now());
        for _ in 0..BLAME_KERNEL {
            fail(&mut watchdog, now, true);
        }
        watchdog.note_mining_for(RECOVERED);
        let relents =
            [59, 60, 61].map(|minutes| watchdog.relent(now + Duration::from_mins(minutes)));
        assert_eq!(relents, [false, true, false]);
    }
}
