//! The algorithms that read a DAG, which is a table of several gigabytes in video memory.

mod ethash;
mod layout;
mod light_caches;
mod progpow;

use crate::{
    pow::dag::{Epoch, LightCache},
    work::{Hash256, Hashes},
};

pub use layout::{Layout, MissingRows};
pub use light_caches::LightCaches;

pub trait DagAlgorithm: Sync {
    /// `None` for a height that no chain is near.
    fn epoch(&self, height: u64) -> Option<Epoch>;

    /// The first height of the next epoch.
    fn next_epoch_height(&self, height: u64) -> u64;

    /// The first height of the epoch whose seed takes this many rounds of Keccak.
    fn first_height_of_seed(&self, seed_rounds: u64) -> u64;

    /// The heights that share this height's search kernel.
    fn period(&self, height: u64) -> std::ops::Range<u64>;

    /// The reference. `cache` is that of `self.epoch(height)`.
    fn hash(&self, cache: &LightCache, height: u64, header: &Hash256, nonce: u64) -> Hashes;

    /// Dataset nodes in a row, which is what one round reads.
    fn row_nodes(&self) -> u32;

    /// Rows read by one hash.
    fn rounds(&self) -> u32;

    /// The most hashes that are worth keeping under way in one team.
    fn most_in_flight(&self) -> u32;

    /// OpenCL C that specialises and includes the search kernel for this height.
    fn search_source(&self, height: u64) -> String;
}

/// The run of `length` heights that holds `height`.
fn span(height: u64, length: u64) -> std::ops::Range<u64> {
    let start = height - height % length;
    start..start + length
}
