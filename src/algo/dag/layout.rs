//! How a device holds an epoch's DAG.

use crate::{algo::DagAlgo, pow::dag::Epoch};
use serde::{Deserialize, Serialize};

/// The most buffers that a DAG may be split into. A search kernel takes each as an argument.
pub const MAX_PARTS: u32 = 32;

/// A kernel's way of handling a DAG row that is not stored on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissingRows {
    None,
    /// The kernel computes the row from the light cache, which costs as much as reading hundreds of
    /// rows.
    Compute,
    /// The kernel skips the nonce, and does not count it. This is cheaper while few rows are
    /// missing.
    Skip,
}

/// A plan for holding an epoch's DAG on a device: how many of its rows are stored, how they are
/// split into buffers, and what happens about the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub algo: DagAlgo,
    pub epoch: Epoch,
    /// How many rows are stored, counted from the start of the DAG.
    pub stored_rows: u32,
    /// The number of rows in each buffer but the last.
    pub part_rows: u32,
    pub missing: MissingRows,
}

/// The time to compute a row, in units of the time to read one, for each parent of a node.
/// docs/performance.md has the measurements.
const COMPUTE_COST_PER_PARENT: f64 = 3.5;

impl Layout {
    /// Returns a layout that stores what fits in `room` bytes, in buffers of at most `max_buffer`
    /// bytes.
    pub fn new(algo: DagAlgo, epoch: Epoch, room: u64, max_buffer: u64) -> Self {
        let rows = algo.rows(&epoch);
        let rows_in = |bytes: u64| (bytes / algo.row_bytes()).min(u64::from(rows)) as u32;
        let part_rows = rows_in(max_buffer).max(1);
        let layout = |missing| Self {
            algo,
            epoch,
            stored_rows: rows_in(room).min(part_rows.saturating_mul(MAX_PARTS)),
            part_rows,
            missing,
        };
        let (compute, skip) = (layout(MissingRows::Compute), layout(MissingRows::Skip));
        if compute.stored_rows == rows {
            layout(MissingRows::None)
        } else if skip.expected_speed() > compute.expected_speed() {
            skip
        } else {
            compute
        }
    }

    pub fn stored_fraction(&self) -> f64 {
        f64::from(self.stored_rows) / f64::from(self.algo.rows(&self.epoch))
    }

    /// Returns the fraction of the nonces tried whose hash is finished and not skipped.
    pub fn finished_fraction(&self) -> f64 {
        match self.missing {
            MissingRows::Skip => self.stored_fraction().powi(self.algo.rounds() as i32),
            _ => 1.0,
        }
    }

    /// Returns the hashrate to expect, as a fraction of that with the whole DAG.
    pub fn expected_speed(&self) -> f64 {
        match self.missing {
            MissingRows::Compute => {
                let cost = COMPUTE_COST_PER_PARENT * f64::from(self.epoch.parents);
                1.0 / (1.0 + cost * (1.0 - self.stored_fraction()))
            }
            MissingRows::Skip => {
                // A wave (the work-items that run in lockstep) holds two teams, and moves on when
                // both have finished or skipped their hash.
                let alive = |round| self.stored_fraction().powi(round as i32);
                let rounds = (0..self.algo.rounds()).map(|it| 1.0 - (1.0 - alive(it)).powi(2));
                self.finished_fraction() * f64::from(self.algo.rounds()) / rounds.sum::<f64>()
            }
            MissingRows::None => 1.0,
        }
    }

    /// Returns the range of rows that each buffer holds.
    pub fn parts(&self) -> impl Iterator<Item = std::ops::Range<u32>> {
        (0..self.stored_rows)
            .step_by(self.part_rows as usize)
            .map(|first| first..self.stored_rows.min(first + self.part_rows))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_tile_the_stored_rows_within_every_limit() {
        let mut rng = fastrand::Rng::with_seed(4);
        for algo in crate::algo::Algo::all().filter_map(|it| it.dag()) {
            let epoch = algo.epoch(algo.algo.typical_height()).unwrap();
            for max_buffer in [1 << 20, 1 << 30, 2_147_483_647, 4_244_635_648, u64::MAX] {
                let room = rng.u64(..12 << 30);
                let layout = Layout::new(algo, epoch, room, max_buffer);
                let mut next = 0;
                for part in layout.parts() {
                    assert_eq!(part.start, next);
                    assert!(part.len() as u64 * algo.row_bytes() <= max_buffer);
                    next = part.end;
                }
                assert_eq!(next, layout.stored_rows);
                assert!(u64::from(next) * algo.row_bytes() <= room);
                assert!(layout.parts().count() <= MAX_PARTS as usize);
            }
        }
    }

    #[test]
    fn skips_only_while_few_rows_are_missing() {
        let algo = crate::testing::kawpow();
        let epoch = algo.epoch(4_650_000).unwrap();
        let missing = |percent| {
            Layout::new(algo, epoch, epoch.dataset_bytes() * percent / 100, u64::MAX).missing
        };
        use MissingRows::*;
        assert_eq!(
            [100, 99, 90, 0].map(missing),
            [None, Skip, Compute, Compute]
        );
    }
}
