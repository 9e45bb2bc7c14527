//! The jobs of one connection.

use crate::{
    bounded::push_bounded,
    stratum::{ReceivedJob, SubmitContext},
    text::{Message, msg},
    work::{Hash256, Job, JobId, NoncePrefix, Target},
};
use std::collections::VecDeque;

/// The number of jobs for which a share can still be submitted. A share comes within seconds of its
/// job being replaced, so this is ample.
const REMEMBERED: usize = 256;

/// An algorithm's rules for working out a job's block height from the height and seed that the pool
/// sent. A seed is a hash that identifies a DAG's epoch.
pub trait Chain {
    /// Returns the height to mine the job at, or why it cannot be mined.
    fn place(&mut self, height: Option<u64>, seed: Option<Hash256>) -> Result<Placement, Message>;
}

/// The block height that a job is mined at, and whether the pool's seed agrees with it.
pub struct Placement {
    pub height: Option<u64>,
    /// This is false if the pool's seed is not that of the height's epoch.
    pub seed_agrees: bool,
}

/// The jobs of one connection: the newest, which may be waiting for the login, and the recent ones
/// for which shares can still be submitted.
pub struct JobList {
    chain: Box<dyn Chain>,
    /// The nonce prefix, which applies from the next job on.
    pub prefix: NoncePrefix,
    /// The newest job, held back until the login is accepted.
    waiting: Option<Result<(Job, SubmitContext), Message>>,
    released: VecDeque<(Job, SubmitContext)>,
    told_of_seed: bool,
}

impl JobList {
    pub fn new(chain: Box<dyn Chain>, nonce_bytes: usize) -> Self {
        Self {
            chain,
            prefix: NoncePrefix::new(&[], nonce_bytes),
            waiting: None,
            released: VecDeque::new(),
            told_of_seed: false,
        }
    }

    /// Makes the received job the waiting one. Returns a note for the log the first time that a
    /// job's seed disagrees with its height.
    pub fn consider(&mut self, received: Result<ReceivedJob, Message>) -> Option<Message> {
        let placed = received
            .and_then(|received| Ok((self.chain.place(received.height, received.seed)?, received)));
        let (place, received) = match placed {
            Ok(placed) => placed,
            Err(why) => {
                self.waiting = Some(Err(why));
                return None;
            }
        };
        let job = Job {
            id: JobId::fresh(),
            header: received.header,
            height: place.height,
            target: received.target,
            prefix: self.prefix,
            network_target: received.network_target,
        };
        let context = SubmitContext {
            name: received.name,
            header: job.header,
            prefix: job.prefix,
        };
        self.waiting = Some(Ok((job, context)));

        let is_news = !place.seed_agrees && !std::mem::replace(&mut self.told_of_seed, true);
        is_news.then(|| {
            msg!(
                pool_seed_disagrees,
                height = place.height.unwrap_or_default()
            )
        })
    }

    /// Makes the newest job wait again with `target`, if that is harder than its own. Miningcore
    /// judges by a harder target at once, and sends no job with it.
    pub fn tighten_target(&mut self, target: Target) {
        let newest = match &self.waiting {
            Some(waiting) => waiting.as_ref().ok(),
            None => self.released.back(),
        };
        if let Some((job, context)) = newest.filter(|(job, _)| target < job.target) {
            let id = JobId::fresh();
            self.waiting = Some(Ok((Job { id, target, ..*job }, context.clone())));
        }
    }

    /// Gives the current prefix to a waiting job that came before there was any prefix.
    pub fn reprefix_waiting(&mut self) {
        if let Some(Ok((job, context))) = &mut self.waiting {
            (job.prefix, context.prefix) = (self.prefix, self.prefix);
        }
    }

    /// Takes the waiting job and remembers it for its shares. Returns the job or why it cannot be
    /// mined, or `None` if no job is waiting.
    pub fn release(&mut self) -> Option<Result<Job, Message>> {
        Some(self.waiting.take()?.map(|(job, context)| {
            push_bounded(&mut self.released, (job, context), REMEMBERED);
            job
        }))
    }

    pub fn forget(&mut self, id: JobId) {
        self.released.retain(|(job, _)| job.id != id);
    }

    pub fn context(&self, id: JobId) -> Option<&SubmitContext> {
        let (_, context) = self.released.iter().rfind(|(job, _)| job.id == id)?;
        Some(context)
    }

    pub fn is_newest(&self, id: JobId) -> bool {
        self.released.back().is_some_and(|(job, _)| job.id == id)
    }
}
