//! The reference against the chain's own crate and the published vectors.

use super::*;
use crate::testing::vectors;

#[test]
fn it_agrees_with_the_chains_crate() {
    let mut rng = fastrand::Rng::with_seed(17);
    for round in 0..100 {
        // Every other input has only extreme bytes, which make the largest and the smallest words.
        let input: [u8; 96] = array::from_fn(|_| {
            if round % 2 == 0 {
                rng.u8(..)
            } else {
                0xff * u8::from(rng.bool())
            }
        });
        let (header, nonce) = input.split_first_chunk().unwrap();
        assert_eq!(
            hash(&Hash256(*header), nonce).0,
            qp_poseidon_core::hash_squeeze_twice(&input)
        );
    }
}

#[test]
fn an_element_times_its_inverse_is_one() {
    let mut rng = fastrand::Rng::with_seed(18);
    let random = std::iter::repeat_with(|| rng.u64(1..PRIME)).take(100);
    for x in [1, 1 << 32, PRIME - 1].into_iter().chain(random) {
        assert_eq!(multiply(x, inverse(x)), 1, "{x}");
    }
}

#[test]
#[cfg_attr(not(has_vectors), ignore = "needs ../shared/algorithms/vectors")]
fn it_gives_every_vector() {
    let file = vectors::file("quantus");
    for vector in ["published", "generated", "blocks"]
        .iter()
        .flat_map(|it| file[it].as_array().unwrap())
    {
        let text = |name| vector[name].as_str().unwrap();
        let (header, nonce) = (
            text("header").parse().unwrap(),
            hex::decode(text("nonce")).unwrap(),
        );
        assert_eq!(hex::encode(hash(&header, &nonce).0), text("hash"));
        assert_eq!(
            serde_json::json!(midstate(&header, &nonce).map(|it| format!("{it:016x}"))),
            vector["midstate"]
        );
    }
}
