//! How a device holds an epoch's DAG.

use crate::{algo::DagAlgo, pow::dag::Epoch};
use serde::{Deserialize, Serialize};
use std::ops::Range;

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
    /// The row lies in the PC's memory, and the kernel reads it over PCIe.
    Host,
}

/// What the PC's memory offers for the rows that do not fit on a card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostMemory {
    pub room: u64,
    /// The time to read a row from there, in units of the time to read one from the card.
    pub read_cost: f64,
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
    /// With [`MissingRows::Host`], the [`HostMemory::read_cost`] of the missing rows.
    pub host_cost: f64,
}

/// The time to compute a row, in units of the time to read one, for each parent of a node.
/// docs/performance.md has the measurements.
const COMPUTE_COST_PER_PARENT: f64 = 3.5;

/// With less than this on the card, the rate is too low to be worth gigabytes of the PC's memory.
const LEAST_STORED_BESIDE_HOST: f64 = 0.75;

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
            host_cost: 0.0,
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

    /// Returns this layout with its missing rows in the PC's memory, if they fit and that is faster.
    pub fn or_on_host(self, host: HostMemory) -> Self {
        let on_host = Self {
            missing: MissingRows::Host,
            host_cost: host.read_cost,
            ..self
        };
        let fits = self.missing_bytes() <= host.room
            && self.stored_fraction() >= LEAST_STORED_BESIDE_HOST
            && on_host.parts().count() <= MAX_PARTS as usize;
        match fits
            && self.missing != MissingRows::None
            && on_host.expected_speed() > self.expected_speed()
        {
            true => on_host,
            false => self,
        }
    }

    pub fn missing_bytes(&self) -> u64 {
        u64::from(self.algo.rows(&self.epoch) - self.stored_rows) * self.algo.row_bytes()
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
            MissingRows::Host => {
                // Reads from both memories overlap, so the busier one sets the rate. The norm rounds
                // the corner where both are nearly full.
                let host_time = self.host_cost * (1.0 - self.stored_fraction());
                (1.0 + host_time.powi(4)).powf(-0.25)
            }
            MissingRows::None => 1.0,
        }
    }

    /// Returns the range of rows that each buffer holds: first those on the card, then any in the PC's memory.
    pub fn parts(&self) -> impl Iterator<Item = Range<u32>> {
        let end = match self.missing {
            MissingRows::Host => self.algo.rows(&self.epoch),
            _ => self.stored_rows,
        };
        self.card_parts().chain(self.split(self.stored_rows..end))
    }

    pub fn card_parts(&self) -> impl Iterator<Item = Range<u32>> {
        self.split(0..self.stored_rows)
    }

    fn split(&self, rows: Range<u32>) -> impl Iterator<Item = Range<u32>> + use<> {
        let (end, most) = (rows.end, self.part_rows);
        rows.step_by(most as usize)
            .map(move |first| first..end.min(first + most))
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
                let host = HostMemory {
                    room: rng.u64(..2 << 30),
                    read_cost: 25.0,
                };
                let layout = Layout::new(algo, epoch, room, max_buffer).or_on_host(host);
                let mut next = 0;
                for part in layout.parts() {
                    assert_eq!(part.start, next);
                    assert!(part.len() as u64 * algo.row_bytes() <= max_buffer);
                    next = part.end;
                }
                if layout.missing == MissingRows::Host {
                    assert_eq!(next, algo.rows(&epoch));
                    assert!(layout.missing_bytes() <= host.room);
                } else {
                    assert_eq!(next, layout.stored_rows);
                }
                assert!(u64::from(layout.stored_rows) * algo.row_bytes() <= room);
                assert!(layout.parts().count() <= MAX_PARTS as usize);
            }
        }
    }

    #[test]
    fn the_pcs_memory_is_used_only_where_it_beats_skipping() {
        let algo = crate::testing::kawpow();
        let epoch = algo.epoch(4_650_000).unwrap();
        let missing = |(permille, read_cost, room)| {
            let layout = Layout::new(
                algo,
                epoch,
                epoch.dataset_bytes() * permille / 1000,
                u64::MAX,
            );
            layout.or_on_host(HostMemory { room, read_cost }).missing
        };
        // The second link is a riser with one lane.
        let cases = [
            (950, 25.0, u64::MAX),
            (990, 600.0, u64::MAX),
            (950, 25.0, 100 << 20),
            (500, 25.0, u64::MAX),
            (1000, 1.0, u64::MAX),
        ];
        use MissingRows::*;
        assert_eq!(cases.map(missing), [Host, Skip, Skip, Compute, None]);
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
