//! Finds a job's place on the chain from whatever its dialect gives: a height, a seed or both.

use crate::{
    algo::Algo,
    stratum::{Chain, Placement},
    work::Hash256,
};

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
        let find = || (seed, self.algo.height_of_seed(&seed));
        self.known.get_or_insert_with(find).1
    }
}

impl Chain for AlgoChain {
    /// Where the program changes within an epoch, only the height can choose it, and so the height
    /// rules. Elsewhere the seed does.
    fn place(&mut self, height: Option<u64>, seed: Option<Hash256>) -> Result<Placement, String> {
        let algo = self.algo;
        let height_rules = algo.period(0).end < algo.next_epoch_height(0);
        let by_seed = seed.and_then(|seed| self.height_of_seed(seed));
        let epoch = height.and_then(|height| algo.epoch(height));
        let agree = epoch.is_some() && epoch == by_seed.and_then(|first| algo.epoch(first));
        let title = algo.title();
        let height = match height {
            Some(height) if agree || (height_rules && epoch.is_some()) => height,
            Some(height) if height_rules => {
                return Err(format!("height {height} is beyond any {title} chain"));
            }
            None if height_rules => return Err(format!("{title} needs a height, and it has none")),
            _ => by_seed.ok_or_else(|| format!("the seed belongs to no {title} epoch"))?,
        };
        Ok(Placement {
            height,
            seed_agrees: agree || !height_rules || seed.is_none(),
        })
    }
}
