//! The plain values that pass between pools, the engine and devices.

mod hash;
mod nonce;
mod pci;
mod target;

pub use hash::{Hash256, Hash512, last_word, parse_hex_bytes, parse_hex_u64};
pub use nonce::{NoncePrefix, NonceRange};
pub use pci::PciAddress;
pub use target::Target;

use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU64, Ordering};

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
    /// The block's height, which chooses the DAG and the program. Where a pool sends only a seed,
    /// this is the first height of the seed's epoch. An algorithm with no DAG may have none.
    pub height: Option<u64>,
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
    /// Returns a job that no pool sent, for a test or a benchmark.
    pub fn made_up(
        header: Hash256,
        height: Option<u64>,
        target: Target,
        prefix: NoncePrefix,
    ) -> Self {
        Self {
            id: JobId::fresh(),
            header,
            height,
            target,
            prefix,
            network_target: None,
        }
    }

    pub fn space(&self) -> NonceSpace {
        NonceSpace {
            header: self.header,
            prefix: self.prefix,
        }
    }
}

/// What hashing one nonce gives, which proves the work to a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The final hash, which is compared with the target.
    pub hash: Hash512,
    /// A digest of the DAG's rows that were read, in the algorithms that have a DAG.
    pub mix_hash: Option<Hash256>,
}

/// A nonce that meets its job's target, as confirmed on the CPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub job: JobId,
    /// The last 64 bits of the nonce. The job's [`NoncePrefix`] has the rest.
    pub nonce: u64,
    pub proof: Proof,
}
