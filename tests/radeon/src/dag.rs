//! A DAG of the real size that takes no memory: each node is computed when it is first read.

use std::{
    array,
    collections::HashMap,
    sync::{Arc, Mutex},
};

pub const NODE_BYTES: usize = 64;

/// One item of the light cache or of the DAG.
pub type Node = [u8; NODE_BYTES];

type Words = [u32; 16];

/// An epoch's DAG, as Ethash defines it.
pub struct Dag {
    pub light_cache: Arc<Vec<u8>>,
    parents: u32,
    known: Mutex<HashMap<u32, Node>>,
}

impl Dag {
    pub fn new(light_cache: Vec<u8>, parents: u32) -> Self {
        Self {
            light_cache: Arc::new(light_cache),
            parents,
            known: Mutex::default(),
        }
    }

    pub fn nodes(&self, indices: &[u32]) -> Vec<Node> {
        let known = || self.known.lock().unwrap();
        let mut missing = indices.to_vec();
        missing.retain(|index| !known().contains_key(index));
        let computed = self.compute(&missing);
        let mut known = known();
        known.extend(missing.into_iter().zip(computed));
        indices.iter().map(|index| known[index]).collect()
    }

    /// Returns the bytes of `count` nodes from `first` on.
    pub fn bytes(&self, first: u32, count: u32) -> Vec<u8> {
        self.nodes(&Vec::from_iter(first..first + count)).concat()
    }

    /// The nodes take each step together, so that the processor overlaps their cache misses.
    fn compute(&self, indices: &[u32]) -> Vec<Node> {
        let cache = self.light_cache.as_chunks::<NODE_BYTES>().0;
        let item = |number: u32| {
            let words = cache[(number % cache.len() as u32) as usize].as_chunks().0;
            array::from_fn(|at| u32::from_le_bytes(words[at]))
        };
        let seed = |&index: &u32| {
            let mut words: Words = item(index);
            words[0] ^= index;
            keccak_512(&words)
        };
        let mut mixes = Vec::from_iter(indices.iter().map(seed));
        let mut parents = mixes.clone();
        for step in 0..self.parents {
            for ((parent, mix), index) in parents.iter_mut().zip(&mixes).zip(indices) {
                *parent = item(fnv1(index ^ step, mix[step as usize % 16]));
            }
            for (mix, parent) in mixes.iter_mut().zip(&parents) {
                *mix = array::from_fn(|at| fnv1(mix[at], parent[at]));
            }
        }
        let finish = |mix| {
            let words = keccak_512(mix);
            array::from_fn(|at| words[at / 4].to_le_bytes()[at % 4])
        };
        mixes.iter().map(finish).collect()
    }
}

fn fnv1(a: u32, b: u32) -> u32 {
    a.wrapping_mul(0x0100_0193) ^ b
}

/// Hashes 64 bytes with the original Keccak, whose padding here is one cell of the state.
fn keccak_512(words: &Words) -> Words {
    let mut state = [0; 25];
    for (cell, [low, high]) in state.iter_mut().zip(words.as_chunks().0) {
        *cell = u64::from(*high) << 32 | u64::from(*low);
    }
    state[8] = 1 << 63 | 1;
    keccak::f1600(&mut state);
    array::from_fn(|at| (state[at / 2] >> (at % 2 * 32)) as u32)
}
