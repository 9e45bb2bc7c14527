//! The thread that rehashes shares, so that jobs never wait for a hash or a light cache.

use super::{PracticeState, client::ShareOutcome};
use crate::{
    algo::{Algo, LightCaches, Verifier},
    bounded::push_bounded,
    os,
    work::{Hash256, Target},
};
use crossbeam_channel::{Receiver, Sender, bounded};
use serde_json::Value;
use std::{collections::VecDeque, sync::Arc};

/// The length of the queue, which is a few seconds of work. While it is full, miners are not read
/// from.
const QUEUED: usize = 512;
/// Two are enough, since shares for different blocks arrive together only around a new block.
const VERIFIERS_KEPT: usize = 2;

/// A share that has passed every check except that of its hash.
pub struct PendingShare {
    pub client: u64,
    pub request: Value,
    pub height: u64,
    pub header: Hash256,
    pub target: Target,
    pub nonce: Vec<u8>,
    pub mix_hash: Option<Hash256>,
}

/// The channels to and from the thread that rehashes the practice pool's shares.
pub struct ShareVerifier {
    pub checks: Sender<PendingShare>,
    pub outcomes: Receiver<(PendingShare, ShareOutcome)>,
}

impl ShareVerifier {
    pub(super) fn start(algo: Algo, caches: LightCaches, shared: Arc<PracticeState>) -> Self {
        let (checks, inbox) = bounded::<PendingShare>(QUEUED);
        let (outbox, outcomes) = bounded(QUEUED);
        os::spawn("practice-verifier", move || {
            let mut kept = VecDeque::<(u64, Arc<dyn Verifier>)>::new();
            for check in inbox {
                if kept.iter().all(|(height, _)| *height != check.height) {
                    let verifier = algo.verifier(check.height, &caches, || shared.is_running())?;
                    push_bounded(&mut kept, (check.height, verifier), VERIFIERS_KEPT);
                }
                let (_, verifier) = kept.iter().find(|(height, _)| *height == check.height)?;
                let outcome = check.rehash(&**verifier);
                outbox.send((check, outcome)).ok()?;
                shared.waker.wake().ok()?;
            }
            Some(())
        });
        Self { checks, outcomes }
    }
}

impl PendingShare {
    fn rehash(&self, verifier: &dyn Verifier) -> ShareOutcome {
        let proof = verifier.hash(&self.header, &self.nonce);
        if self.mix_hash.is_some() && self.mix_hash != proof.mix_hash {
            ShareOutcome::Invalid(20, "wrong mix hash".to_owned())
        } else if self.target.is_met_by(&proof.hash) {
            ShareOutcome::Accepted
        } else {
            ShareOutcome::Invalid(23, "low difficulty share".to_owned())
        }
    }
}
