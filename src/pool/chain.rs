//! Finds a job's block height from whatever its dialect gives: a height, a seed or both.

use crate::{
    algo::Algo,
    stratum::{Chain, Placement},
    text::{Message, msg},
    work::Hash256,
};

/// An algorithm's rules for finding a job's block height, with a cache of the last seed.
pub struct AlgoChain {
    algo: Algo,
    /// The last seed and its height, which takes thousands of hashes to find.
    known: Option<(Hash256, Option<u64>)>,
}

impl AlgoChain {
    pub fn new(algo: Algo) -> Self {
        Self { algo, known: None }
    }

    fn height_of_seed(&mut self, seed: Hash256) -> Option<u64> {
        self.known.take_if(|(known, _)| *known != seed);
        let find = || {
            (
                seed,
                self.algo.dag().and_then(|it| it.height_of_seed(&seed)),
            )
        };
        self.known.get_or_insert_with(find).1
    }
}

impl Chain for AlgoChain {
    /// If the algorithm's program changes within an epoch, only the height can choose the program,
    /// so the height decides. Otherwise the seed decides.
    fn place(&mut self, height: Option<u64>, seed: Option<Hash256>) -> Result<Placement, Message> {
        let Some(algo) = self.algo.dag() else {
            return Ok(Placement {
                height,
                seed_agrees: true,
            });
        };
        let height_rules = algo.period(0).end < algo.next_epoch_height(0);
        let by_seed = seed.and_then(|seed| self.height_of_seed(seed));
        let epoch = height.and_then(|height| algo.epoch(height));
        let agree = epoch.is_some() && epoch == by_seed.and_then(|first| algo.epoch(first));
        let title = self.algo.title();
        let height = match height {
            Some(height) if agree || (height_rules && epoch.is_some()) => height,
            Some(height) if height_rules => {
                return Err(msg!(job_height_beyond_any_chain, height, title));
            }
            None if height_rules => return Err(msg!(job_lacks_height, title)),
            _ => by_seed.ok_or_else(|| msg!(job_seed_unknown, title))?,
        };
        Ok(Placement {
            height: Some(height),
            seed_agrees: agree || !height_rules || seed.is_none(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chain(name: &str) -> AlgoChain {
        AlgoChain::new(name.parse().unwrap())
    }

    /// Returns the height and whether the seed agrees, for a job with the seed of height `seed_of`.
    fn place(chain: &mut AlgoChain, height: Option<u64>, seed_of: u64) -> (u64, bool) {
        let seed = chain.algo.dag().unwrap().epoch(seed_of).unwrap().seed();
        let place = chain.place(height, Some(seed)).unwrap();
        (place.height.unwrap(), place.seed_agrees)
    }

    #[test]
    fn progpow_goes_by_the_height() {
        let kawpow = &mut chain("kawpow");
        assert_eq!(place(kawpow, Some(1_866_617), 1_860_000), (1_866_617, true));
        assert_eq!(place(kawpow, Some(82_500), 586 * 7500), (82_500, false));
        let zano = chain("progpowz").place(None, Some(Hash256::default()));
        assert!(zano.err().unwrap().contains("needs a height"));
    }

    #[test]
    fn firo_mines_the_epoch_of_a_real_jobs_seed() {
        // This job is from WoolyPooly. Dividing its height by the epoch's length would give epoch
        // 1015.
        let seed = "969685223d756d0d2c314efcb880b13fd979b38e23cfc77bbf3d66e69949566e";
        let mut firo = chain("firopow");
        let place = firo.place(Some(1_319_805), seed.parse().ok()).unwrap();
        assert_eq!(
            (place.height.unwrap(), place.seed_agrees),
            (1_319_805, true)
        );
        assert_eq!(
            firo.algo
                .dag()
                .unwrap()
                .epoch(place.height.unwrap())
                .unwrap()
                .number,
            650
        );
    }

    #[test]
    fn ethash_goes_by_the_seed_and_keeps_a_height_that_fits_it() {
        let (ethash, etchash) = (&mut chain("ethash"), &mut chain("etchash"));
        assert_eq!(place(ethash, None, 26_100_007), (26_100_000, true));
        assert_eq!(place(ethash, Some(30_007), 30_000), (30_007, true));
        assert_eq!(place(ethash, Some(u64::MAX), 30_000), (30_000, true));
        // The same seed is 870 rounds of Keccak, and half as many epochs of Etchash.
        let seed = ethash.algo.dag().unwrap().epoch(26_100_000).unwrap().seed();
        let height = etchash.place(None, Some(seed)).unwrap().height;
        assert_eq!(
            etchash
                .algo
                .dag()
                .unwrap()
                .epoch(height.unwrap())
                .unwrap()
                .number,
            435
        );
    }

    #[test]
    fn absurd_heights_and_seeds_are_refused() {
        for algo in Algo::all().filter(|it| it.dag().is_some()) {
            for height in [4_000_000_000_000, u64::MAX] {
                let place = AlgoChain::new(algo).place(Some(height), Some(Hash256([7; 32])));
                assert!(place.err().unwrap().contains(algo.title()));
            }
        }
    }
}
