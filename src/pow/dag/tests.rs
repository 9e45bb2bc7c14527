//! Tests the CPU references against published answers.

use super::{
    Epoch,
    dataset::L1_WORDS,
    epoch::{MAX_EPOCH, seed_rounds},
    keccak::f800,
    progpow::{
        params::KAWPOW,
        program::{self, Instruction, Kiss99, Math, Merge, Operand},
    },
};
use crate::{
    algo::Algo,
    testing::{
        light_caches,
        vectors::{self, Vector},
    },
    work::{Hash256, Target},
};
use serde_json::Value;

fn check(algo: Algo, mut vectors: Vec<Vector>) {
    assert!(!vectors.is_empty(), "{algo} has no vectors");
    vectors.sort_by_key(|vector| vector.height);
    for same_epoch in vectors
        .chunk_by(|a, b| algo.dag().unwrap().epoch(a.height) == algo.dag().unwrap().epoch(b.height))
    {
        let cache = light_caches().get(algo.dag().unwrap().epoch(same_epoch[0].height).unwrap());
        for vector in same_epoch {
            let hashes =
                algo.dag()
                    .unwrap()
                    .hash(&cache, vector.height, &vector.header_hash, vector.nonce);
            assert_eq!(hashes, vector.hashes, "{algo} at height {}", vector.height);
            if let Some(target) = &vector.target {
                assert!(
                    target
                        .parse::<Target>()
                        .unwrap()
                        .is_met_by(&hashes.final_hash.into())
                );
            }
        }
    }
}

#[test]
fn every_algorithm_gives_its_known_answer() {
    for algo in Algo::all().filter(|it| it.dag().is_some()) {
        check(algo, vec![vectors::known_answer(algo)]);
    }
}

#[test]
fn sizes_and_seeds_follow_each_chains_rules() {
    let epoch = |name: &str, height| crate::testing::dag_algo(name).epoch(height).unwrap();
    let raven = epoch("kawpow", 4_690_000);
    assert_eq!((raven.cache_nodes, raven.pages), (1_542_137, 49_348_601));
    assert!(raven.seed().to_string().starts_with("960eb463653eecc2"));

    assert_eq!(epoch("firopow", 1_205_099).number, 926);
    assert_eq!(epoch("firopow", 1_205_100), epoch("firopow", 650 * 1300));
    let meow = epoch("meowpow", 825_000);
    assert_eq!(
        (meow.seed_rounds, meow.pages),
        (110, epoch("kawpow", 440 * 7500).pages)
    );
    let classic = epoch("etchash", 11_759_999);
    assert_eq!((classic.number, classic.seed_rounds), (195, 390));
}

#[test]
fn a_seed_leads_back_to_its_epoch_and_absurd_heights_have_none() {
    let mut rng = fastrand::Rng::with_seed(6);
    for algo in Algo::all().filter(|it| it.dag().is_some()) {
        for _ in 0..10 {
            let height = rng.u64(..algo.typical_height());
            let epoch = algo.dag().unwrap().epoch(height).unwrap();
            let first = algo.dag().unwrap().height_of_seed(&epoch.seed()).unwrap();
            assert_eq!(algo.dag().unwrap().epoch(first), Some(epoch));
            let next = algo.dag().unwrap().next_epoch_height(height);
            assert_eq!(algo.dag().unwrap().epoch(next - 1), Some(epoch));
            assert!(
                algo.dag().unwrap().period(height).contains(&height)
                    && algo.dag().unwrap().period(height).end <= next
            );
        }
        assert_eq!(algo.dag().unwrap().epoch(u64::MAX), None);
    }
    assert_eq!(seed_rounds(&Hash256([1; 32])), None);
}

/// These need the folder of vector files, and are ignored without it.
mod vector_files {
    use super::*;

    fn number(value: &Value) -> u64 {
        value.as_u64().unwrap()
    }

    fn each(value: &Value) -> &[Value] {
        value.as_array().unwrap()
    }

    /// Computes Keccak-256. `sha3` does too, but takes minutes on a light cache in a build without
    /// optimisation.
    fn keccak256_of_any_length(cells: &[u64]) -> [u8; 32] {
        let mut state = [0u64; 25];
        let (blocks, rest) = cells.as_chunks::<17>();
        let mut last = [0; 17];
        last[..rest.len()].copy_from_slice(rest);
        last[rest.len()] ^= 1;
        last[16] ^= 1 << 63;
        for block in blocks.iter().chain([&last]) {
            state
                .iter_mut()
                .zip(block)
                .for_each(|(cell, input)| *cell ^= input);
            keccak_precompiled::f1600(&mut state);
        }
        bytemuck::cast([state[0], state[1], state[2], state[3]])
    }

    fn kawpow_epoch(value: &Value) -> Epoch {
        KAWPOW.epoch(number(value) * KAWPOW.epoch_length).unwrap()
    }

    #[test]
    #[cfg_attr(not(has_vectors), ignore = "needs ../shared/algorithms/vectors")]
    fn the_vectors_of_each_first_epoch_and_of_todays_kawpow_match() {
        for algo in Algo::all().filter(|it| it.dag().is_some()) {
            let mut all = vectors::all(algo);
            let first = algo
                .dag()
                .unwrap()
                .epoch(vectors::known_answer(algo).height);
            all.retain(|it| {
                [first, KAWPOW.epoch(4_690_000)].contains(&algo.dag().unwrap().epoch(it.height))
            });
            check(algo, all);
        }
    }

    #[test]
    #[ignore = "takes minutes: scripts/test -- --ignored"]
    fn every_vector_matches() {
        for algo in Algo::all().filter(|it| it.dag().is_some()) {
            check(algo, vectors::all(algo));
        }
    }

    #[test]
    #[cfg_attr(not(has_vectors), ignore = "needs ../shared/algorithms/vectors")]
    fn kawpows_building_blocks_match() {
        let parts = vectors::file("kawpow-parts");
        let words = |value: &Value| -> Vec<u32> {
            let parse = |word: &Value| u32::from_str_radix(word.as_str().unwrap(), 16).unwrap();
            each(value).iter().map(parse).collect()
        };
        let once = words(&parts["f800"]["once"]);
        assert_eq!(f800(&[&[0; 25]]), once[..8]);
        assert_eq!(f800(&[&once]), words(&parts["f800"]["twice"])[..8]);

        let kiss = &parts["kiss99"];
        let [z, w, s, c] = ["z", "w", "s", "c"].map(|name| number(&kiss[name]) as u32);
        let mut random = Kiss99 { z, w, s, c };
        let draws: Vec<_> = (0..100_000).map(|_| random.draw()).collect();
        assert_eq!(kiss["first_draws"], serde_json::json!(draws[..4]));
        assert_eq!(kiss["draw_100000"], draws[99_999]);

        for size in each(&parts["sizes"]) {
            let epoch = Epoch::new(0, number(&size["epoch"]), 1 << 30, 512);
            // The published vectors go on to epochs that no chain will reach.
            let Some(epoch) = epoch else {
                assert!(number(&size["epoch"]) > MAX_EPOCH);
                continue;
            };
            assert_eq!(size["cache_bytes"], epoch.cache_bytes());
            assert_eq!(size["dataset_bytes"], epoch.dataset_bytes());
        }
        for seed in each(&parts["seeds"]) {
            let epoch = Epoch {
                seed_rounds: number(&seed["epoch"]) as u32,
                ..KAWPOW.epoch(0).unwrap()
            };
            assert_eq!(seed["seed"], epoch.seed().to_string());
        }
        let cache = light_caches().get(kawpow_epoch(&0.into()));
        assert_eq!(cache.l1().len(), L1_WORDS);
        assert_eq!(parts["l1_epoch_0"], serde_json::json!(cache.l1()[..20]));
    }

    #[test]
    #[ignore = "takes minutes: scripts/test -- --ignored"]
    fn kawpows_whole_caches_match() {
        let parts = vectors::file("kawpow-parts");
        for digest in each(&parts["cache_digests"]) {
            let cache = light_caches().get(kawpow_epoch(&digest["epoch"]));
            assert_eq!(
                digest["keccak256"],
                hex::encode(keccak256_of_any_length(bytemuck::cast_slice(cache.nodes())))
            );
        }
        let cache = light_caches().get(kawpow_epoch(&13.into()));
        for page in each(&parts["pages_epoch_13"]) {
            let nodes = cache.dataset_nodes::<2>(2 * number(&page["index"]) as u32);
            assert_eq!(page["page"], hex::encode(bytemuck::bytes_of(&nodes)));
        }
    }

    #[test]
    #[cfg_attr(not(has_vectors), ignore = "needs ../shared/algorithms/vectors")]
    fn kawpows_traced_hash_matches() {
        let trace = vectors::file("kawpow-trace");
        let vector: Vector = serde_json::from_value(trace.clone()).unwrap();
        let traced = each(&trace["program"]).iter().map(|step| {
            let field = |name: &str| number(&step[name]) as usize;
            Instruction {
                operand: match step["kind"].as_str().unwrap() {
                    "LOOKUP" => Operand::Lookup(field("src")),
                    "MATH" => Operand::Math(
                        Math::from_draw(field("op") as u32, 0),
                        field("a"),
                        field("b"),
                    ),
                    _ => Operand::Load(field("k")),
                },
                register: field("dst"),
                merge: Merge::from_draw(field("sel") as u32),
            }
        });
        assert_eq!(
            program::generate(&KAWPOW, vector.height),
            traced.collect::<Vec<_>>()
        );
        check(Algo::default(), vec![vector]);

        let cache = light_caches().get(kawpow_epoch(&625.into()));
        for node in each(&trace["epoch_625"]["nodes"]) {
            let computed = cache.dataset_nodes::<1>(number(&node["index"]) as u32);
            assert_eq!(node["node"], hex::encode(bytemuck::bytes_of(&computed)));
        }
    }
}
