//! The thread that rehashes shares, so that jobs never wait for a hash or a light cache.

use super::{PracticeState, client::ShareOutcome};
use crate::{
    algo::{Algo, LightCaches},
    os,
    pow::dag::{Epoch, LightCache},
    work::{Hash256, Target},
};
use crossbeam_channel::{Receiver, Sender, bounded};
use serde_json::Value;
use std::sync::Arc;

/// A few seconds of work. While it is full, miners are not read from.
const QUEUED: usize = 512;
/// Shares of two epochs mingle only around the change.
const CACHES_KEPT: usize = 2;

/// A share that is in order but for its hash.
pub struct PendingShare {
    pub client: u64,
    pub request: Value,
    pub height: u64,
    pub header: Hash256,
    pub target: Target,
    pub nonce: u64,
    pub mix_hash: Option<Hash256>,
}

pub struct ShareVerifier {
    pub checks: Sender<PendingShare>,
    pub outcomes: Receiver<(PendingShare, ShareOutcome)>,
}

impl ShareVerifier {
    pub(super) fn start(algo: Algo, caches: LightCaches, shared: Arc<PracticeState>) -> Self {
        let (checks, inbox) = bounded::<PendingShare>(QUEUED);
        let (outbox, outcomes) = bounded(QUEUED);
        os::spawn("practice-checker", move || {
            let mut kept = Vec::new();
            let load = |epoch| caches.get_with(epoch, &mut |_| shared.is_running());
            for check in inbox {
                let cache = cache_of(&mut kept, algo.epoch(check.height)?, load)?;
                let outcome = check.rehash(algo, &cache);
                outbox.send((check, outcome)).ok()?;
                shared.waker.wake().ok()?;
            }
            Some(())
        });
        Self { checks, outcomes }
    }
}

fn cache_of(
    kept: &mut Vec<Arc<LightCache>>,
    epoch: Epoch,
    load: impl FnOnce(Epoch) -> Option<Arc<LightCache>>,
) -> Option<Arc<LightCache>> {
    if let Some(cache) = kept
        .iter()
        .find(|cache| cache.epoch().number == epoch.number)
    {
        return Some(cache.clone());
    }
    kept.truncate(CACHES_KEPT - 1);
    kept.insert(0, load(epoch)?);
    kept.first().cloned()
}

impl PendingShare {
    fn rehash(&self, algo: Algo, cache: &LightCache) -> ShareOutcome {
        let hashes = algo.hash(cache, self.height, &self.header, self.nonce);
        if self.mix_hash.is_some_and(|mix| mix != hashes.mix_hash) {
            ShareOutcome::Invalid(20, "wrong mix hash".to_owned())
        } else if self.target.is_met_by(&hashes.final_hash) {
            ShareOutcome::Accepted
        } else {
            ShareOutcome::Invalid(23, "low difficulty share".to_owned())
        }
    }
}
