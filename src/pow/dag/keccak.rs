//! The original Keccak sponges (not SHA-3), for inputs that fit one block.

use crate::work::Hash256;

// Words, cells and bytes are cast into each other here and copied to devices as they are.
const _: () = assert!(cfg!(target_endian = "little"));

/// Hashes `input` to `N` words. It must be a whole number of 64-bit cells, and shorter than the
/// block of `block_cells`.
#[inline(always)]
fn sponge<const N: usize>(input: &[u32], block_cells: usize) -> [u32; N] {
    let mut state = [0u64; 25];
    bytemuck::cast_slice_mut(&mut state)[..input.len()].copy_from_slice(input);
    state[input.len() / 2] ^= 1;
    state[block_cells - 1] ^= 1 << 63;
    f1600(&mut state);
    let mut output = [0; N];
    output.copy_from_slice(&bytemuck::cast_slice(&state)[..N]);
    output
}

/// The crate's newer version chooses the fastest code for the processor. It is generic, so a build
/// without optimisation would run it unoptimised, and tests would take hours.
#[inline(always)]
fn f1600(state: &mut [u64; 25]) {
    match cfg!(debug_assertions) {
        true => keccak_precompiled::f1600(state),
        false => fastest_f1600(state),
    }
}

#[inline(always)]
fn fastest_f1600(state: &mut [u64; 25]) {
    keccak::Keccak::new().with_f1600(|permute| permute(state));
}

pub fn keccak256(input: &[u32]) -> Hash256 {
    Hash256::from_words(sponge(input, 17))
}

pub fn keccak512(input: &[u32]) -> [u32; 16] {
    sponge(input, 9)
}

/// Returns the first 8 words of `Keccak-f[800]` over `parts`, which together fill the 25-word
/// state.
pub fn f800(parts: &[&[u32]]) -> [u32; 8] {
    let mut state: [u32; 25] = parts.concat().try_into().expect("a whole state");
    keccak_precompiled::f800(&mut state);
    std::array::from_fn(|i| state[i])
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_permutation_of_release_builds_is_the_one_that_the_vectors_test() {
        let mut state: [u64; 25] = std::array::from_fn(|i| i as u64);
        for _ in 0..100 {
            let mut fastest = state;
            super::fastest_f1600(&mut fastest);
            keccak_precompiled::f1600(&mut state);
            assert_eq!(fastest, state);
        }
    }
}
