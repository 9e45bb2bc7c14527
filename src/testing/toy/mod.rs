//! An algorithm for tests only, with no DAG, a nonce of 64 bytes and a hash of 512 bits. It shows
//! all that such an algorithm needs: this reference, `search.cl`, the dialect in
//! `stratum/tests/toy.rs` and a line in the registry.

use crate::{
    algo::DirectAlgorithm,
    work::{Hash256, Hash512},
};

/// A weak hash that mixes the header into the nonce by additions, multiplications and rotations.
pub struct ToyHash;

impl DirectAlgorithm for ToyHash {
    fn nonce_bytes(&self) -> usize {
        64
    }

    fn hash(&self, header: &Hash256, nonce: &[u8]) -> Hash512 {
        let (header, mut state) = (
            header.words(),
            bytemuck::pod_read_unaligned::<[u32; 16]>(nonce),
        );
        for step in 0..96 {
            let sum = (state[step % 16] ^ header[step % 8]).wrapping_add(state[(step + 15) % 16]);
            state[step % 16] = sum.wrapping_mul(0x9e37_79b1).rotate_left(13);
        }
        Hash512(bytemuck::cast(state))
    }

    fn search_source(&self) -> String {
        include_str!("search.cl").to_owned()
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        algo::Algo,
        compute::DriverOptions,
        engine::*,
        pool::PracticeOptions,
        testing::{self, InProcess, eventually},
        work::Hash256,
    };
    use std::time::Duration;

    fn toy() -> Algo {
        "toyhash".parse().unwrap()
    }

    fn start(source: Source) -> Engine {
        let engine = Engine::start(
            EngineOptions::new(testing::shared_paths()),
            InProcess,
            || {},
        );
        eventually(|| engine.snapshot().inventory.is_some());
        let devices = vec![testing::test_device(&DriverOptions::default()).key];
        engine.send(Command::Start(vec![Plan {
            algo: toy(),
            coin: None,
            source,
            devices,
        }]));
        engine
    }

    #[test]
    fn it_mines_on_the_practice_pool() {
        let engine = start(Source::Practice(PracticeOptions {
            difficulty: Some(1e5),
            ..PracticeOptions::new(toy())
        }));
        eventually(|| {
            engine
                .snapshot()
                .run()
                .is_some_and(|run| run.shares.accepted >= 5)
        });
        let last = engine.finish();
        let run = &last.runs[0];
        assert_eq!(
            (
                run.shares.rejected,
                run.shares.wrong,
                run.job.unwrap().height
            ),
            (0, 0, None)
        );
        assert_eq!(run.job.unwrap().prefix.whole_nonce(0).len(), 64);
        let gpu = last.in_use().next().unwrap();
        assert_eq!((gpu.kernel.unwrap().dag, gpu.batches[0].gb_s), (None, None));
    }

    #[test]
    fn it_has_a_benchmark_with_no_bandwidth() {
        let engine = start(Source::Benchmark {
            is_full_test: false,
            height: 0,
            duration: Duration::from_secs(2),
        });
        eventually(|| !engine.snapshot().benchmarks.is_empty());
        let result = engine.snapshot().benchmarks[0].outcome.clone().unwrap();
        assert!(result.hashrate > 0.0 && result.wrong == 0 && result.bandwidth_gb_s.is_none());
    }

    #[test]
    fn the_kernel_hashes_every_byte_of_the_nonce_as_the_cpu_does() {
        let (options, mut rng) = (DriverOptions::default(), fastrand::Rng::with_seed(5));
        let header = Hash256(std::array::from_fn(|_| rng.u8(..)));
        let nonce: [u8; 64] = std::array::from_fn(|_| rng.u8(..));
        let (device, paths) = (testing::test_device(&options), testing::shared_paths());
        let on_device =
            crate::compute::hash_on_device(&device, &options, &paths, (toy(), 0), header, &nonce);
        let verifier = toy()
            .verifier(0, &testing::light_caches(), || true)
            .unwrap();
        assert_eq!(on_device, Ok(verifier.hash(&header, &nonce)));
    }
}
