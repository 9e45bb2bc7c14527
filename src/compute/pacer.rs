//! Sizes launches by measured time. Windows resets a GPU that does not yield for two seconds, so
//! they start at one work-group and grow only as fast as is safe.

use std::time::Duration;

const GROWTH: u64 = 4;
const LONGEST: Duration = Duration::from_millis(800);
const MOST_ITEMS: u64 = 1 << 28;

/// A record of how fast recent launches ran, from which the size of the next is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    /// The latest launch's work-items, and the seconds that an item takes.
    measured: Option<(u64, f64)>,
    shortest: Option<Duration>,
}

impl Pacer {
    /// Returns the number of work-items for a launch of about `length`. They make whole groups, and
    /// where there are enough, the same number for each of the device's `units`.
    pub fn items(&self, length: Duration, group: u32, units: u32) -> u64 {
        // Where even one group outlasts `length`, as when rows are computed, more groups run beside
        // it at little cost. Without them the device would stand all but empty.
        let length = length.max((self.shortest.unwrap_or_default() * 2).min(LONGEST));
        let items = self.measured.map_or(0, |(last, per_item)| {
            ((length.as_secs_f64() / per_item) as u64).min(last * GROWTH)
        });
        let (group, wave) = (u64::from(group), u64::from(group * units.max(1)));
        let step = if items >= 4 * wave { wave } else { group };
        (items.min(MOST_ITEMS) / step * step).max(group)
    }

    /// Returns the least time that a launch is likely to take. On a device with room to spare, more
    /// items than last time take no longer.
    pub fn expected(&self, items: u64) -> Duration {
        let (last, per_item) = self.measured.unwrap_or_default();
        Duration::from_secs_f64(per_item * items.min(last) as f64)
    }

    pub fn record(&mut self, items: u64, took: Duration) {
        self.shortest = Some(self.shortest.map_or(took, |it| it.min(took)));
        self.measured = Some((items, took.as_secs_f64().max(1e-6) / items as f64));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn launches_settle_near_their_length_on_any_device() {
        let mut rng = fastrand::Rng::with_seed(5);
        let length = Duration::from_millis(30);
        for _ in 0..300 {
            // A launch takes a fixed time for its first wave, and then goes by the rate.
            let rate = 10f64.powf(5.0 + 4.0 * rng.f64());
            let first_wave = Duration::from_micros(rng.u64(..3000));
            let units = rng.u32(1..150);
            let mut pacer = Pacer::default();
            let mut took = Duration::ZERO;
            for _ in 0..20 {
                let items = pacer.items(length, 256, units);
                assert_eq!(items % 256, 0);
                took = first_wave + Duration::from_secs_f64(items as f64 / rate);
                assert!(took <= length.mul_f64(1.15), "{took:?}");
                pacer.record(items, took);
            }
            assert!(took >= length.mul_f64(0.7), "{took:?} at {rate}");
        }
    }

    #[test]
    fn groups_that_outlast_a_launch_still_fill_the_device() {
        let mut pacer = Pacer::default();
        let mut items = 0;
        for _ in 0..20 {
            items = pacer.items(Duration::from_millis(30), 256, 36);
            let waves = items.div_ceil(256 * 72) as u32;
            assert!(waves <= 2);
            pacer.record(items, Duration::from_millis(100) * waves);
        }
        assert!(items >= 256 * 72);
    }

    #[test]
    fn a_sudden_slowdown_costs_one_long_launch() {
        let mut pacer = Pacer::default();
        pacer.record(256, Duration::from_millis(1));
        pacer.record(1 << 20, Duration::from_millis(1500));
        let items = pacer.items(Duration::from_millis(30), 256, 1);
        assert!(pacer.expected(items) <= Duration::from_millis(30));
    }
}
