//! The CPU reference of ProgPoW, the family of KawPow and its relatives.

pub mod params;
pub mod program;

pub use params::{Framing, Params};

use super::{DagHashes, FNV_BASIS, LightCache, dataset::L1_WORDS, fnv1a, keccak::f800};
use crate::work::Hash256;
use program::{Kiss99, Operand};

pub const LANES: usize = 16;
/// The number of rounds in one hash. Each round reads one row of the DAG.
pub const ROUNDS: usize = 64;
pub const ROW_NODES: usize = 4;

/// Hashes one nonce. `cache` must be the light cache of `params.epoch(height)`.
pub fn hash(
    params: &Params,
    cache: &LightCache,
    height: u64,
    header: &Hash256,
    nonce: u64,
) -> DagHashes {
    let header = header.words();
    let framing = &params.framing;
    let nonce = [nonce as u32, (nonce >> 32) as u32];
    let head = f800(&[&header, &nonce, &framing.opening_tail()]);
    let (seed, opening) = match framing {
        Framing::Legacy => {
            let seed = [head[1].swap_bytes(), head[0].swap_bytes()];
            (seed, [&header[..], &seed].concat())
        }
        _ => ([head[0], head[1]], head.to_vec()),
    };
    let mix = mix(params, cache, height, seed);
    DagHashes {
        mix_hash: Hash256::from_words(mix),
        final_hash: Hash256::from_words(f800(&[&opening, &mix, &framing.closing_tail()])),
    }
}

fn mix(params: &Params, cache: &LightCache, height: u64, seed: [u32; 2]) -> [u32; 8] {
    let program = program::generate(params, height);
    let l1 = cache.l1();
    let rows = cache.epoch().pages / 2;

    let mut lanes: [Vec<u32>; LANES] = std::array::from_fn(|lane| {
        let mut random = Kiss99::seeded([seed[0], seed[1], lane as u32, lane as u32]);
        (0..params.registers).map(|_| random.draw()).collect()
    });

    for round in 0..ROUNDS {
        let row = lanes[round % LANES][0] % rows;
        let data = cache.dataset_nodes::<ROW_NODES>(row * ROW_NODES as u32);
        for (lane, registers) in lanes.iter_mut().enumerate() {
            let registers = registers.as_mut_slice();
            let slice = &data.as_flattened()[4 * ((lane ^ round) % LANES)..];
            for step in &program {
                let value = match step.operand {
                    Operand::Lookup(from) => l1[registers[from] as usize % L1_WORDS],
                    Operand::Math(math, a, b) => math.apply(registers[a], registers[b]),
                    Operand::Load(word) => slice[word],
                };
                registers[step.register] = step.merge.apply(registers[step.register], value);
            }
        }
    }

    let mut mix = [FNV_BASIS; 8];
    for (lane, registers) in lanes.into_iter().enumerate() {
        mix[lane % 8] = fnv1a(mix[lane % 8], registers.into_iter().fold(FNV_BASIS, fnv1a));
    }
    mix
}
