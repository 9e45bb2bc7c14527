//! The plain values that pass between pools, the engine and devices.

mod hash;
mod nonce;
mod pci;
mod target;

pub use hash::{Hash256, parse_nonce};
pub use nonce::{NoncePrefix, NonceRange};
pub use pci::PciAddress;
pub use target::Target;

use serde::{Deserialize, Serialize};
use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU64, Ordering},
};

/// Names a job within this process. Pools repeat their own ids, so those stay in the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct JobId(u64);

impl JobId {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Something to search for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub header: Hash256,
    /// Chooses the DAG and the program. Where a pool sends only a seed, this is the first height
    /// of the seed's epoch.
    pub height: u64,
    pub target: Target,
    pub prefix: NoncePrefix,
    /// What a block needs, where the pool says.
    pub network_target: Option<Target>,
}

/// Jobs with equal spaces give equal hashes for a nonce, so they must not both try it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NonceSpace {
    pub header: Hash256,
    pub prefix: NoncePrefix,
}

impl Job {
    pub fn space(&self) -> NonceSpace {
        NonceSpace {
            header: self.header,
            prefix: self.prefix,
        }
    }
}

/// What hashing one nonce gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hashes {
    pub mix_hash: Hash256,
    pub final_hash: Hash256,
}

/// A nonce that meets its job's target, as confirmed on the CPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub job: JobId,
    pub nonce: u64,
    pub hashes: Hashes,
}

/// Appends `item`, and drops the oldest one if there would be more than `most`.
pub fn push_bounded<T>(items: &mut VecDeque<T>, item: T, most: usize) {
    if items.len() == most {
        items.pop_front();
    }
    items.push_back(item);
}
