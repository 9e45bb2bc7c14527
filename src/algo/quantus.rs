//! Quantus as an algorithm with no DAG: what the host works out for the kernel, and the kernel's constants.

use super::{DirectAlgorithm, abi};
use crate::{
    pow::quantus::{self, PRIME, State, constants::*},
    work::{Hash256, Hash512},
};
use std::array;

/// The rules of Quantus's proof of work.
pub struct Quantus;

impl DirectAlgorithm for Quantus {
    fn nonce_bytes(&self) -> usize {
        quantus::NONCE_BYTES
    }

    fn hash(&self, header: &Hash256, nonce: &[u8]) -> Hash512 {
        quantus::hash(header, nonce)
    }

    fn midstate(&self, header: &Hash256, nonce: &[u8]) -> abi::Midstate {
        let state = quantus::absorb(
            quantus::midstate(header, nonce),
            &nonce[32..nonce.len() - size_of::<u64>()],
        );
        abi::Midstate {
            words: bytemuck::cast(state),
        }
    }

    fn search_source(&self) -> String {
        let define = |name: &str, values: &[u64]| {
            let values = Vec::from_iter(values.iter().map(|it| format!("{it:#018x}UL")));
            format!("#define {name} {}\n", values.join(", "))
        };
        let (before_partial, in_sums) = partial_constants();
        // Each full linear layer adds the constants of the rounds that follow it, if any do.
        let layers = [&FIRST[..], &[before_partial], &LAST[1..], &[[0; 12]]].concat();
        [
            define("LAYER_CONSTANTS", layers.as_flattened()),
            define("PARTIAL_CONSTANTS", &in_sums),
            define("DIAGONAL", &DIAGONAL),
            define(
                "SHIFTED_DIAGONAL",
                &DIAGONAL.map(|it| quantus::multiply(it, 1 << 32)),
            ),
            "#include \"quantus/search.cl\"\n".to_owned(),
        ]
        .concat()
    }
}

/// Returns constants to add before the partial rounds, and one for each of those rounds to add to its sum.
/// Together they do the work of the partial rounds' constants and of those of the next full round, and so
/// save the kernel 34 additions.
///
/// A constant in the sum reaches every element. That is right for the first, which the next round raises. The
/// others are off by known amounts, which are chosen to end as the next full round's constants.
fn partial_constants() -> (State, [u64; PARTIAL.len()]) {
    let subtract = |a, b| quantus::add(a, PRIME - b);
    let inverses = DIAGONAL.map(quantus::inverse);
    let (mut offsets, mut in_sums) = (LAST[0], PARTIAL);
    for round in (0..PARTIAL.len()).rev() {
        let wanted = offsets[0];
        offsets = array::from_fn(|i| match i {
            0 => PARTIAL[round],
            _ => quantus::multiply(subtract(offsets[i], wanted), inverses[i]),
        });
        in_sums[round] = offsets[1..].iter().copied().fold(wanted, subtract);
    }
    (offsets, in_sums)
}
