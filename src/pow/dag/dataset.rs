//! The light cache, and the nodes of the dataset (the DAG) that are computed from it.

use super::{Epoch, fnv1, keccak::keccak512};
use std::sync::OnceLock;

/// One 64-byte item of the light cache or of the dataset.
pub type Node = [u32; 16];

/// The number of words at the start of the dataset that ProgPoW reads at random.
pub const L1_WORDS: usize = 4096;

const MIXING_PASSES: usize = 3;
const PROGRESS_NODES: usize = 1 << 14;

/// Sets each word of `$node` to `$mix` of itself and the same word of `$other`. The loop is
/// unrolled, so that builds without optimisation stay quick enough to test with.
macro_rules! mix_words {
    ($node:expr, $other:expr, $mix:expr) => {
        mix_words!($node, $other, $mix; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($node:expr, $other:expr, $mix:expr; $($word:literal)*) => {
        $($node[$word] = $mix($node[$word], $other[$word]);)*
    };
}

/// Fills `nodes` with the epoch's light cache, and returns whether it finished. `progress` is
/// called with the fraction done, and returns false to cancel.
pub fn fill_cache(
    epoch: &Epoch,
    nodes: &mut [Node],
    progress: &mut dyn FnMut(f32) -> bool,
) -> bool {
    let count = nodes.len();
    let mut last = keccak512(&epoch.seed().words());
    for pass in 0..=MIXING_PASSES {
        for start in (0..count).step_by(PROGRESS_NODES) {
            if !progress((pass * count + start) as f32 / ((MIXING_PASSES + 1) * count) as f32) {
                return false;
            }
            for i in start..count.min(start + PROGRESS_NODES) {
                if pass > 0 {
                    // The node that the next one is mixed with is known already, so it is fetched
                    // from memory while this one is hashed.
                    prefetch(&nodes[nodes[(i + 1) % count][0] as usize % count]);
                    let other = &nodes[nodes[i][0] as usize % count];
                    mix_words!(last, other, std::ops::BitXor::bitxor);
                }
                if pass > 0 || i > 0 {
                    last = keccak512(&last);
                }
                nodes[i] = last;
            }
        }
    }
    true
}

#[inline(always)]
fn prefetch(_node: &Node) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no effect but on timing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_node.as_ptr().cast());
    }
}

#[cfg(test)]
thread_local! {
    /// While this is `Some`, it records the first node of each group of nodes that this thread
    /// computes. Those are the rows that a hash reads.
    pub static NODES_READ: std::cell::RefCell<Option<Vec<u32>>> = Default::default();
}

/// An epoch's light cache: a table of some megabytes from which any part of that epoch's dataset
/// (the DAG, of some gigabytes) can be computed.
pub struct LightCache {
    epoch: Epoch,
    bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
    l1: OnceLock<Vec<u32>>,
}

impl LightCache {
    /// Wraps `bytes`, which must hold what [`fill_cache`] wrote and be aligned to a word.
    pub fn new(epoch: Epoch, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self {
            epoch,
            bytes: Box::new(bytes),
            l1: OnceLock::new(),
        }
    }

    pub fn epoch(&self) -> Epoch {
        self.epoch
    }

    pub fn nodes(&self) -> &[Node] {
        bytemuck::cast_slice(&(*self.bytes).as_ref()[..self.epoch.cache_bytes() as usize])
    }

    /// Computes `N` consecutive dataset nodes. They advance together so that their cache misses
    /// overlap.
    pub fn dataset_nodes<const N: usize>(&self, first: u32) -> [Node; N] {
        #[cfg(test)]
        NODES_READ.with_borrow_mut(|read| read.iter_mut().for_each(|it| it.push(first)));
        let cache = self.nodes();
        let count = self.epoch.cache_nodes;
        let mut nodes: [Node; N] = std::array::from_fn(|n| {
            let index = first + n as u32;
            let mut node = cache[(index % count) as usize];
            node[0] ^= index;
            keccak512(&node)
        });
        let pick = |n: usize, step: u32, node: &Node| {
            let pick = fnv1((first + n as u32) ^ step, node[step as usize % 16]);
            let parent = &cache[(pick % count) as usize];
            prefetch(parent);
            parent
        };
        let mut parents: [&Node; N] = std::array::from_fn(|n| pick(n, 0, &nodes[n]));
        for step in 1..=self.epoch.parents {
            for n in 0..N {
                let node = &mut nodes[n];
                mix_words!(node, parents[n], fnv1);
                parents[n] = pick(n, step, node);
            }
        }
        nodes.map(|node| keccak512(&node))
    }

    /// Returns the dataset's first [`L1_WORDS`] words.
    pub fn l1(&self) -> &[u32] {
        self.l1.get_or_init(|| {
            self.dataset_nodes::<{ L1_WORDS / 16 }>(0)
                .as_flattened()
                .to_vec()
        })
    }
}
