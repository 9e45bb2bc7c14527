//! Epochs: the seed and the sizes of the dataset that a range of blocks uses.

use super::keccak::keccak256;
use crate::work::Hash256;
use serde::{Deserialize, Serialize};

pub const NODE_BYTES: u64 = 64;
pub const GIB: u64 = 1 << 30;

/// The highest epoch that Hearth accepts. No chain is near it: its DAG is 33 GiB. It bounds the
/// work and memory that a pool's height or seed can ask for.
pub const MAX_EPOCH: u64 = 4096;

/// An epoch: a range of blocks that share one dataset (DAG). It holds everything that decides that
/// dataset's content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Epoch {
    /// The epoch's number, as the coin counts it.
    pub number: u32,
    /// How many times Keccak-256 is applied to zeros to give the seed.
    pub seed_rounds: u32,
    pub cache_nodes: u32,
    /// The dataset's length in pairs of nodes.
    pub pages: u32,
    /// How many cache nodes are mixed into each dataset node.
    pub parents: u32,
}

impl Epoch {
    /// Returns an epoch whose sizes have grown for `age` epochs from a dataset of `first_bytes`, or
    /// `None` past [`MAX_EPOCH`].
    pub fn new(number: u64, age: u64, first_bytes: u64, parents: u32) -> Option<Self> {
        (number.max(age) <= MAX_EPOCH).then(|| Self {
            number: number as u32,
            seed_rounds: number as u32,
            cache_nodes: prime_at_most(262_144 + 2048 * age as u32),
            pages: prime_at_most((first_bytes / 128 + 65_536 * age) as u32),
            parents,
        })
    }

    pub fn seed(&self) -> Hash256 {
        seeds()
            .nth(self.seed_rounds as usize)
            .expect("an endless chain")
    }

    pub fn cache_bytes(&self) -> u64 {
        u64::from(self.cache_nodes) * NODE_BYTES
    }

    pub fn dataset_bytes(&self) -> u64 {
        u64::from(self.pages) * 2 * NODE_BYTES
    }
}

fn seeds() -> impl Iterator<Item = Hash256> {
    std::iter::successors(Some(Hash256::default()), |seed| {
        Some(keccak256(&seed.words()))
    })
}

/// Returns how many rounds of Keccak-256 give `seed`, or `None` if it belongs to no epoch up to
/// [`MAX_EPOCH`].
pub fn seed_rounds(seed: &Hash256) -> Option<u64> {
    // Etchash takes two rounds an epoch.
    (0..=2 * MAX_EPOCH)
        .zip(seeds())
        .find_map(|(rounds, it)| (it == *seed).then_some(rounds))
}

fn prime_at_most(bound: u32) -> u32 {
    let is_prime = |&n: &u32| (2..=n.isqrt()).all(|divisor| n % divisor != 0);
    (2..=bound).rev().find(is_prime).expect("2 is prime")
}
