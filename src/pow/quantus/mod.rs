//! Quantus's proof of work: a Poseidon2 sponge over the Goldilocks field, which absorbs a header and a
//! nonce of 64 bytes and gives 64 bytes.

pub mod constants;
#[cfg(test)]
mod tests;

use crate::work::{Hash256, Hash512};
use constants::{DIAGONAL, FIRST, LAST, PARTIAL};
use std::array;

/// The field's prime, 2^64 - 2^32 + 1.
pub const PRIME: u64 = 0xffff_ffff_0000_0001;
pub const NONCE_BYTES: usize = 64;

/// The sponge's twelve elements, each below [`PRIME`].
pub type State = [u64; 12];

fn reduce(value: u128) -> u64 {
    (value % u128::from(PRIME)) as u64
}

pub fn add(a: u64, b: u64) -> u64 {
    reduce(u128::from(a) + u128::from(b))
}

pub fn multiply(a: u64, b: u64) -> u64 {
    reduce(u128::from(a) * u128::from(b))
}

/// Returns `x` to the power of p - 2, which times `x` is 1.
pub fn inverse(x: u64) -> u64 {
    (0..64).rev().fold(1, |power, bit| {
        let factor = if (PRIME - 2) >> bit & 1 == 1 { x } else { 1 };
        multiply(multiply(power, power), factor)
    })
}

fn seventh_power(x: u64) -> u64 {
    let square = multiply(x, x);
    multiply(multiply(square, x), multiply(square, square))
}

/// Applies the linear layer of the full rounds.
fn mix_fully(state: State) -> State {
    let grouped: [u128; 12] = array::from_fn(|i| {
        let neighbour = |step: usize| u128::from(state[i / 4 * 4 + (i + step) % 4]);
        2 * neighbour(0) + 3 * neighbour(1) + neighbour(2) + neighbour(3)
    });
    array::from_fn(|i| {
        reduce(grouped[i] + grouped[i % 4] + grouped[4 + i % 4] + grouped[8 + i % 4])
    })
}

fn full_round(state: State, constants: &State) -> State {
    mix_fully(array::from_fn(|i| {
        seventh_power(add(state[i], constants[i]))
    }))
}

fn partial_round(mut state: State, constant: u64) -> State {
    state[0] = seventh_power(add(state[0], constant));
    let sum = state.into_iter().fold(0, add);
    array::from_fn(|i| add(sum, multiply(DIAGONAL[i], state[i])))
}

fn permute(state: State) -> State {
    let state = FIRST.iter().fold(mix_fully(state), full_round);
    let state = PARTIAL.into_iter().fold(state, partial_round);
    LAST.iter().fold(state, full_round)
}

/// Adds up to eight little-endian words of 32 bits to the first elements.
pub fn absorb(mut state: State, bytes: &[u8]) -> State {
    for (element, word) in state.iter_mut().zip(bytes.as_chunks().0) {
        *element = add(*element, u32::from_le_bytes(*word).into());
    }
    state
}

/// Returns the state after the header and the first half of the nonce.
pub fn midstate(header: &Hash256, nonce: &[u8]) -> State {
    permute(absorb(permute(absorb([0; 12], &header.0)), &nonce[..32]))
}

pub fn hash(header: &Hash256, nonce: &[u8]) -> Hash512 {
    const PADDING: [u8; 8] = [1, 0, 0, 0, 1, 0, 0, 0];
    let absorbed = permute(absorb(midstate(header, nonce), &nonce[32..]));
    let first = permute(absorb(absorbed, &PADDING));
    let outputs = [first, permute(first)];
    Hash512(array::from_fn(|at| {
        outputs[at / 32][at % 32 / 8].to_le_bytes()[at % 8]
    }))
}
