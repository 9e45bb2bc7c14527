//! The practice pool's side of one connection. It has no socket and no clock.

use super::{PracticeOptions, Tally, difficulty::AdaptiveDifficulty, verifier::PendingShare};
use crate::{
    stratum::{OutgoingJob, ServerDialect, SubmittedShare},
    work::{Hash256, NoncePrefix, Target},
};
use serde_json::{Value, json};
use std::{
    collections::{HashSet, VecDeque},
    time::Instant,
};

/// A network difficulty of 65536, so that miners can show their odds of a block.
const NETWORK_BITS: u32 = 0x1b00_ffff;
const OPEN_JOBS: usize = 256;

#[derive(Clone, Copy)]
pub struct Block {
    pub height: u64,
    pub seed: Hash256,
}

pub enum ShareOutcome {
    Accepted,
    Stale,
    Duplicate,
    /// With Stratum's code for it.
    Invalid(u8, String),
}

struct OpenJob {
    outgoing_job: OutgoingJob,
    hashes: f64,
    nonces: HashSet<u64>,
}

pub struct ClientSession {
    pub number: u64,
    options: PracticeOptions,
    block: Block,
    /// Known from the miner's greeting.
    side: Option<&'static dyn ServerDialect>,
    /// The miner subscribed under a name other than Hearth's.
    is_stranger: bool,
    prefix: NoncePrefix,
    /// `None` until the miner has logged in.
    adaptive: Option<AdaptiveDifficulty>,
    /// Those of the current block, the newest last.
    jobs: VecDeque<OpenJob>,
    posted: u64,
    outgoing: Vec<u8>,
}

impl ClientSession {
    pub fn new(number: u64, options: PracticeOptions, block: Block) -> Self {
        Self {
            number,
            options,
            block,
            side: None,
            is_stranger: false,
            prefix: NoncePrefix::default(),
            adaptive: None,
            jobs: VecDeque::new(),
            posted: 0,
            outgoing: Vec::new(),
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn deadline(&self) -> Option<Instant> {
        let adapts = self.options.difficulty.is_none();
        (self.adaptive.as_ref().filter(|_| adapts)).map(AdaptiveDifficulty::deadline)
    }

    /// A new difficulty comes with a new job, and leaves the earlier ones open at theirs.
    pub fn tick(&mut self, now: Instant) {
        let adapts = self.options.difficulty.is_none();
        if adapts && (self.adaptive.as_mut()).is_some_and(|adaptive| adaptive.review(now)) {
            self.post_job();
        }
    }

    pub fn start_block(&mut self, block: Block) {
        self.block = block;
        self.jobs.clear();
        self.post_job();
    }

    /// Each job has a header of its own, since miners start their nonces afresh.
    pub fn post_job(&mut self) {
        let (Some(side), Some(adaptive)) = (self.side, &self.adaptive) else {
            return;
        };
        let hashes = self.options.difficulty.unwrap_or(adaptive.hashes());
        self.posted += 1;
        let outgoing_job = OutgoingJob {
            name: format!("{:08x}", self.posted),
            header: Hash256(std::array::from_fn(|_| fastrand::u8(..))),
            seed: self.block.seed,
            height: self.block.height,
            target: Target::from_difficulty(hashes).expect("the options were checked"),
            bits: NETWORK_BITS,
            clean: self.jobs.is_empty(),
        };
        for message in side.announce(&outgoing_job) {
            self.send(&message);
        }
        if self.jobs.len() == OPEN_JOBS {
            self.jobs.pop_front();
        }
        self.jobs.push_back(OpenJob {
            outgoing_job,
            hashes,
            nonces: HashSet::new(),
        });
    }

    /// Answers a request, unless it is a share that must first be rehashed.
    pub fn handle_message(
        &mut self,
        request: Value,
        method: &str,
        params: &[Value],
        tally: &mut Tally,
        now: Instant,
    ) -> Option<PendingShare> {
        let sides = self.options.algo.dialects().iter().map(|it| it.server());
        let greeted = || sides.clone().find(|side| side.is_greeting(method, params));
        self.side = self.side.or_else(greeted);
        match (self.side, method, self.jobs.back()) {
            (Some(side), "mining.subscribe", None) => {
                let agent = params.first().and_then(Value::as_str);
                self.is_stranger = !agent.is_some_and(|agent| agent.starts_with("Hearth/"));
                self.subscribe(side, &request);
            }
            (Some(_), "mining.authorize" | "eth_submitLogin", _) => {
                self.reply(&request, Ok(true.into()));
                if self.adaptive.is_none() {
                    self.adaptive = Some(AdaptiveDifficulty::new(self.is_stranger, now));
                    self.post_job();
                }
            }
            (_, "mining.extranonce.subscribe" | "eth_submitHashrate", _) => {
                self.reply(&request, Ok(true.into()));
            }
            (Some(side), "eth_getWork", Some(job)) => {
                let mut pushed = side.announce(&job.outgoing_job).pop().unwrap_or_default();
                self.reply(&request, Ok(pushed["result"].take()));
            }
            (Some(side), "mining.submit" | "eth_submitWork", Some(_)) => {
                let read_share = side.read_share(params, self.prefix);
                let read_share = read_share.map_err(|why| ShareOutcome::Invalid(20, why));
                match read_share.and_then(|read_share| self.admit(&read_share, &request)) {
                    Ok(check) => return Some(check),
                    Err(outcome) => self.settle(&request, outcome, tally),
                }
            }
            _ => {
                let title = self.options.algo.title();
                let words = format!("unexpected request: this is a {title} pool");
                self.reply(&request, Err((20, &words)));
            }
        }
        None
    }

    fn subscribe(&mut self, side: &dyn ServerDialect, request: &Value) {
        let digits = format!("{:016x}", self.number);
        let prefix = digits[16 - 2 * usize::from(self.options.prefix_bytes)..].parse();
        let prefix = prefix.expect("the options were checked");
        let result = side.subscription(prefix);
        if result.is_some() {
            self.prefix = prefix;
        }
        self.reply(
            request,
            result.ok_or((20, "this dialect has no subscription")),
        );
    }

    fn admit(
        &mut self,
        read_share: &SubmittedShare,
        request: &Value,
    ) -> Result<PendingShare, ShareOutcome> {
        let is_meant = |job: &&mut OpenJob| match &read_share.job {
            Some(name) => *name == job.outgoing_job.name,
            None => read_share.header == Some(job.outgoing_job.header),
        };
        let job = self
            .jobs
            .iter_mut()
            .rfind(is_meant)
            .ok_or(ShareOutcome::Stale)?;
        if read_share
            .header
            .is_some_and(|it| it != job.outgoing_job.header)
        {
            return Err(ShareOutcome::Invalid(20, "wrong header".to_owned()));
        }
        if !self.prefix.allows(read_share.nonce) {
            return Err(ShareOutcome::Invalid(24, "nonce out of range".to_owned()));
        }
        if !job.nonces.insert(read_share.nonce) {
            return Err(ShareOutcome::Duplicate);
        }
        if let (Some(adaptive), None) = (&mut self.adaptive, self.options.difficulty) {
            adaptive.count(job.hashes);
        }
        Ok(PendingShare {
            client: self.number,
            request: request.clone(),
            height: job.outgoing_job.height,
            header: job.outgoing_job.header,
            target: job.outgoing_job.target,
            nonce: read_share.nonce,
            mix_hash: read_share.mix_hash,
        })
    }

    /// Counts a share and answers it.
    pub fn settle(&mut self, request: &Value, outcome: ShareOutcome, tally: &mut Tally) {
        outcome.count(tally);
        let answer = match &outcome {
            ShareOutcome::Accepted => Ok(true.into()),
            ShareOutcome::Stale => Err((21, "job not found")),
            ShareOutcome::Duplicate => Err((22, "duplicate share")),
            ShareOutcome::Invalid(code, words) => Err((*code, words.as_str())),
        };
        self.reply(request, answer);
    }

    fn reply(&mut self, request: &Value, answer: Result<Value, (u8, &str)>) {
        let (result, error) = match answer {
            Ok(result) => (result, Value::Null),
            Err((code, words)) => (false.into(), json!([code, words, null])),
        };
        self.send(&json!({"id": request, "result": result, "error": error}));
    }

    fn send(&mut self, message: &Value) {
        self.outgoing.extend(format!("{message}\n").into_bytes());
    }
}

impl ShareOutcome {
    pub fn count(&self, tally: &mut Tally) {
        *match self {
            Self::Accepted => &mut tally.accepted,
            Self::Stale => &mut tally.stale,
            Self::Duplicate => &mut tally.duplicate,
            Self::Invalid(..) => &mut tally.invalid,
        } += 1;
    }
}
