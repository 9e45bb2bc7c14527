//! The CPU references of the algorithms that read a DAG: Ethash, ProgPoW and their relatives.

pub mod dataset;
pub mod epoch;
pub mod ethash;
pub mod keccak;
pub mod progpow;

use crate::work::{Hash256, Proof};
use serde::Deserialize;

pub use dataset::{LightCache, Node};
pub use epoch::Epoch;

const FNV_PRIME: u32 = 0x0100_0193;
const FNV_BASIS: u32 = 0x811c_9dc5;

#[inline(always)]
fn fnv1(a: u32, b: u32) -> u32 {
    a.wrapping_mul(FNV_PRIME) ^ b
}

#[inline(always)]
fn fnv1a(a: u32, b: u32) -> u32 {
    (a ^ b).wrapping_mul(FNV_PRIME)
}

#[cfg(test)]
mod tests;

/// The two hashes that every DAG algorithm gives for a nonce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct DagHashes {
    pub mix_hash: Hash256,
    pub final_hash: Hash256,
}

impl From<DagHashes> for Proof {
    fn from(hashes: DagHashes) -> Self {
        Self {
            hash: hashes.final_hash.into(),
            mix_hash: Some(hashes.mix_hash),
        }
    }
}
