//! The algorithms that read a DAG, which is a table of several gigabytes in video memory.

mod ethash;
mod layout;
mod light_caches;
mod progpow;

use super::{Algo, Verifier};
use crate::{
    pow::dag::{
        DagHashes, Epoch, LightCache,
        epoch::{self, MAX_EPOCH, NODE_BYTES},
    },
    text::{Problem, problem},
    work::{Hash256, Proof, last_word},
};
use std::{fmt, ops::Deref, sync::Arc};

pub use layout::{HostMemory, Layout, MissingRows};
pub use light_caches::LightCaches;

/// The rules of an algorithm that reads a DAG. A DAG is a table of several gigabytes, new in each
/// epoch, of which every hash reads some rows at random.
pub trait DagAlgorithm: Sync {
    /// Returns the epoch of `height`, or `None` for a height that no chain is near.
    fn epoch(&self, height: u64) -> Option<Epoch>;

    /// Returns the first height of the next epoch.
    fn next_epoch_height(&self, height: u64) -> u64;

    /// Returns the first height of the epoch whose seed takes this many rounds of Keccak.
    fn first_height_of_seed(&self, seed_rounds: u64) -> u64;

    /// Returns the period of `height`: the range of heights that share its search kernel.
    fn period(&self, height: u64) -> std::ops::Range<u64>;

    /// Computes the reference hash on the CPU. `cache` must be that of `self.epoch(height)`.
    fn hash(&self, cache: &LightCache, height: u64, header: &Hash256, nonce: u64) -> DagHashes;

    /// Returns the number of dataset nodes in a row, which is what one round reads.
    fn row_nodes(&self) -> u32;

    /// Returns the number of rows that one hash reads.
    fn rounds(&self) -> u32;

    /// Returns the most hashes that are worth keeping under way in one team of work-items.
    fn most_in_flight(&self) -> u32;

    /// Returns the OpenCL C that specialises and includes the search kernel for this height.
    fn search_source(&self, height: u64) -> String;
}

/// Returns the range of `length` heights that holds `height` and starts at a multiple of `length`.
fn span(height: u64, length: u64) -> std::ops::Range<u64> {
    let start = height - height % length;
    start..start + length
}

/// An algorithm of the registry that is known to read a DAG. [`Algo::dag`] makes one.
#[derive(Clone, Copy)]
pub struct DagAlgo {
    pub algo: Algo,
    pub(super) rules: &'static dyn DagAlgorithm,
}

impl DagAlgo {
    /// Returns the epoch of `height`, or a problem if no chain is near that height.
    pub fn checked_epoch(self, height: u64) -> Result<Epoch, Problem> {
        self.epoch(height).ok_or_else(|| {
            problem!(
                height_beyond_any_chain,
                height,
                algo = self.algo.title(),
                limit = MAX_EPOCH
            )
        })
    }

    /// Returns the first height of the epoch that has this seed, or `None` if no epoch has it.
    pub fn height_of_seed(self, seed: &Hash256) -> Option<u64> {
        let rounds = epoch::seed_rounds(seed)?;
        let height = self.first_height_of_seed(rounds);
        (u64::from(self.epoch(height)?.seed_rounds) == rounds).then_some(height)
    }

    pub fn row_bytes(self) -> u64 {
        u64::from(self.row_nodes()) * NODE_BYTES
    }

    /// Returns the number of rows that a hash can read. A last, partial row is never read.
    pub fn rows(self, epoch: &Epoch) -> u32 {
        (epoch.dataset_bytes() / self.row_bytes()) as u32
    }

    pub fn bytes_per_hash(self) -> u64 {
        u64::from(self.rounds()) * self.row_bytes()
    }

    /// Returns the CPU reference for `height`, whose epoch `cache` belongs to.
    pub fn verifier(self, cache: Arc<LightCache>, height: u64) -> Arc<dyn Verifier> {
        Arc::new(DagVerifier {
            algo: self,
            cache,
            height,
        })
    }
}

impl Deref for DagAlgo {
    type Target = dyn DagAlgorithm;

    fn deref(&self) -> &Self::Target {
        self.rules
    }
}

impl PartialEq for DagAlgo {
    fn eq(&self, other: &Self) -> bool {
        self.algo == other.algo
    }
}

impl fmt::Debug for DagAlgo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.algo.fmt(f)
    }
}

/// A CPU reference that computes each DAG row that it needs from the light cache.
struct DagVerifier {
    algo: DagAlgo,
    cache: Arc<LightCache>,
    height: u64,
}

impl Verifier for DagVerifier {
    fn hash(&self, header: &Hash256, nonce: &[u8]) -> Proof {
        self.algo
            .hash(&self.cache, self.height, header, last_word(nonce))
            .into()
    }
}
