//! The CPU reference of Ethash, and of Etchash, which differs only in its epochs.

use super::{
    DagHashes, Epoch, LightCache,
    epoch::GIB,
    fnv1,
    keccak::{keccak256, keccak512},
};
use crate::work::Hash256;

/// The number of dataset pages that one hash reads.
pub const ROUNDS: u32 = 64;

const EPOCH_LENGTH: u64 = 30_000;
const PARENTS: u32 = 256;

/// The parameters that tell Ethash and Etchash apart.
#[derive(Debug)]
pub struct Params {
    /// The height from which epochs last twice as long (ECIP-1099).
    pub long_epochs_from: u64,
}

pub const ETHASH: Params = Params {
    long_epochs_from: u64::MAX,
};

pub const ETCHASH: Params = Params {
    long_epochs_from: 11_700_000,
};

impl Params {
    pub fn epoch_length(&self, height: u64) -> u64 {
        EPOCH_LENGTH << u32::from(height >= self.long_epochs_from)
    }

    pub fn epoch(&self, height: u64) -> Option<Epoch> {
        let length = self.epoch_length(height);
        let number = height / length;
        let epoch = Epoch::new(number, number, GIB, PARENTS)?;
        Some(Epoch {
            seed_rounds: epoch.number * (length / EPOCH_LENGTH) as u32,
            ..epoch
        })
    }

    pub fn first_height_of_seed(&self, seed_rounds: u64) -> u64 {
        seed_rounds * EPOCH_LENGTH
    }
}

pub fn hash(cache: &LightCache, header: &Hash256, nonce: u64) -> DagHashes {
    let seed = keccak512(&[&header.words()[..], &[nonce as u32, (nonce >> 32) as u32]].concat());
    let mut mix = [seed, seed].concat();
    for round in 0..ROUNDS {
        let page = fnv1(round ^ seed[0], mix[round as usize % 32]) % cache.epoch().pages;
        let data = cache.dataset_nodes::<2>(2 * page);
        for (word, &other) in mix.iter_mut().zip(data.as_flattened()) {
            *word = fnv1(*word, other);
        }
    }
    let mix: [u32; 8] = std::array::from_fn(|i| {
        mix[4 * i + 1..4 * i + 4]
            .iter()
            .copied()
            .fold(mix[4 * i], fnv1)
    });
    DagHashes {
        mix_hash: Hash256::from_words(mix),
        final_hash: keccak256(&[&seed[..], &mix].concat()),
    }
}
