//! The algorithms that read a DAG: Ethash, ProgPoW and their relatives.

pub mod dataset;
pub mod epoch;
pub mod ethash;
pub mod keccak;
pub mod progpow;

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
