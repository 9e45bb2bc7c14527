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

/// The id of a job within this process. Pools repeat their own ids, so only the connection uses
/// those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct JobId(u64);

impl JobId {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A piece of work for the devices: find a nonce (a freely chosen number) that, hashed with
/// `header`, gives a hash that meets `target`. The header is a digest of the block being mined.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub header: Hash256,
    /// The block's height (its number in the chain), which chooses the DAG and the program. Where a
    /// pool sends only a seed, this is the first height of the seed's epoch. An algorithm with no
    /// DAG may have none.
    pub height: Option<u64>,
    pub target: Target,
    pub prefix: NoncePrefix,
    /// The harder target that a whole block must meet, if the pool tells it.
    pub network_target: Option<Target>,
}

/// The header and nonce prefix of a job, which together decide its hashes. Jobs with equal spaces
/// give equal hashes for a nonce, so they must not both try it.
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

/// The result of hashing one nonce, which proves the work to a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The final hash, which is compared with the target.
    pub hash: Hash512,
    /// A digest of the DAG's rows that were read, in the algorithms that have a DAG.
    pub mix_hash: Option<Hash256>,
}

/// A nonce that meets its job's target, as confirmed on the CPU. Once it is sent to a pool, it is
/// called a share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub job: JobId,
    /// The last 64 bits of the nonce. The job's [`NoncePrefix`] has the rest.
    pub nonce: u64,
    pub proof: Proof,
}
