//! Turns a running total of hashes into rates by the wall clock.

use super::Rates;
use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

const LONGEST_SPAN: Duration = Duration::from_secs(15 * 60);
const SPACING: Duration = Duration::from_millis(500);
/// A device this long without a batch has no rate, and its next batch starts a new one. So a
/// suspended PC or a rebuilt DAG shows as a gap, and not as a dip or a spike.
const STALE: Duration = Duration::from_secs(5);
/// Batches that were held up in a gap come all at once at its end, and take less than this.
const BACKLOG: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Meter {
    gap_ended: Option<Instant>,
    earlier: VecDeque<(Instant, u64)>,
    newest: Option<(Instant, u64)>,
}

impl Meter {
    /// Notes that `total` hashes were finished by `now`.
    pub fn record(&mut self, now: Instant, total: u64) {
        if self.newest.is_some_and(|(then, _)| now - then > STALE) {
            self.gap_ended = Some(now);
        }
        if self.gap_ended.is_some_and(|then| now - then < BACKLOG) {
            self.earlier.clear();
        }
        if (self.earlier.back()).is_none_or(|&(then, _)| now - then >= SPACING) {
            self.earlier.push_back((now, total));
        }
        self.earlier
            .pop_front_if(|(then, _)| now - *then > LONGEST_SPAN);
        self.newest = Some((now, total));
    }

    fn rate(&self, now: Instant, span: Duration) -> Option<f64> {
        let (end, total) = self.newest.filter(|&(then, _)| now - then <= STALE)?;
        let first = self.earlier.partition_point(|&(then, _)| end - then > span);
        let &(start, before) = self.earlier.get(first)?;
        (end - start >= SPACING).then(|| (total - before) as f64 / (end - start).as_secs_f64())
    }

    pub fn rates(&self, now: Instant) -> Rates {
        Rates {
            ten_seconds: self.rate(now, Duration::from_secs(10)),
            minute: self.rate(now, Duration::from_secs(60)),
            quarter_hour: self.rate(now, LONGEST_SPAN),
        }
    }
}

impl std::iter::Sum for Rates {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let add = |a: Option<f64>, b| a.into_iter().chain(b).reduce(|a, b| a + b);
        all.fold(Self::default(), |a, b| Self {
            ten_seconds: add(a.ten_seconds, b.ten_seconds),
            minute: add(a.minute, b.minute),
            quarter_hour: add(a.quarter_hour, b.quarter_hour),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_differ_and_a_gap_leaves_no_trace() {
        let start = Instant::now();
        let at = |tenth: u64| start + Duration::from_millis(tenth * 100);
        let mut meter = Meter::default();
        let mut total = 0;
        for tenth in 0..=600 {
            total += if tenth <= 500 { 100 } else { 400 };
            meter.record(at(tenth), total);
        }
        let rates = meter.rates(at(600));
        assert_eq!(
            (rates.ten_seconds, rates.minute),
            (Some(4000.0), Some(1500.0))
        );

        assert_eq!(meter.rates(at(700)), Rates::default());
        for _ in 0..100 {
            total += 200;
            meter.record(at(9000), total);
        }
        for tenth in 9000..=9020 {
            total += 200;
            meter.record(at(tenth), total);
        }
        assert_eq!(meter.rates(at(9020)).quarter_hour, Some(2000.0));
    }
}
