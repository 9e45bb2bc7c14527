//! Ethash on a device: one kernel serves a whole epoch.

use super::DagAlgorithm;
use crate::{
    pow::dag::{DagHashes, Epoch, LightCache, ethash},
    work::Hash256,
};
use std::ops::Range;

impl DagAlgorithm for ethash::Params {
    fn epoch(&self, height: u64) -> Option<Epoch> {
        self.epoch(height)
    }

    fn next_epoch_height(&self, height: u64) -> u64 {
        self.period(height).end
    }

    fn first_height_of_seed(&self, seed_rounds: u64) -> u64 {
        self.first_height_of_seed(seed_rounds)
    }

    fn period(&self, height: u64) -> Range<u64> {
        super::span(height, self.epoch_length(height))
    }

    fn hash(&self, cache: &LightCache, _height: u64, header: &Hash256, nonce: u64) -> DagHashes {
        ethash::hash(cache, header, nonce)
    }

    fn row_nodes(&self) -> u32 {
        2
    }

    fn rounds(&self) -> u32 {
        ethash::ROUNDS
    }

    fn most_in_flight(&self) -> u32 {
        8
    }

    fn search_source(&self, _height: u64) -> String {
        "#include \"ethash/search.cl\"\n".to_owned()
    }
}
