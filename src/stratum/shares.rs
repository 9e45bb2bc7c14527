//! Shares between their sending and the pool's answer.

use super::{SessionOutput, rpc::Refusal};
use crate::work::Solution;
use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

pub const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
pub const MAX_UNANSWERED: usize = 8192;

/// Above the ids of the handshake, and the 999 that one pool gives its errors.
const FIRST_ID: u64 = 1000;

/// Words in a refusal and whether they mean stale, the most telling first.
const CLUES: [(&str, bool); 13] = [
    ("stale", true),
    ("duplicate", false),
    ("difficulty", false),
    ("target", false),
    ("nonce", false),
    ("mix", false),
    ("job", true),
    ("expired", true),
    ("outdated", true),
    ("too old", true),
    ("too late", true),
    ("valid", false),
    ("authori", false),
];

/// What became of a share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// Good work for a job that had ended, in the pool's words.
    Stale(String),
    /// Refused for any other reason, in the pool's words.
    Rejected(String),
    /// Never answered, or its connection was gone.
    Lost,
}

impl Refusal {
    /// Goes by the words first, because pools give the same code different meanings. A bare no is
    /// taken as stale when a newer job had come.
    pub(super) fn means_stale(&self, job_was_replaced: bool) -> bool {
        let words = self.words.to_lowercase();
        if let Some((_, stale)) = CLUES.iter().find(|(clue, _)| words.contains(clue)) {
            return *stale;
        }
        match self.code {
            Some(code) => code == 21,
            None => words.is_empty() && job_was_replaced,
        }
    }
}

pub struct SentShare {
    pub solution: Solution,
    pub at: Instant,
}

impl SentShare {
    pub fn settle(self, verdict: Verdict, now: Instant) -> SessionOutput {
        SessionOutput::Share {
            solution: self.solution,
            verdict,
            latency: now.saturating_duration_since(self.at),
        }
    }
}

/// By request id, and so the oldest first.
#[derive(Default)]
pub struct Unanswered {
    shares: BTreeMap<u64, SentShare>,
    sent: u64,
}

impl Unanswered {
    /// Returns the id for the share's request.
    pub fn add(&mut self, solution: Solution, now: Instant) -> u64 {
        let id = FIRST_ID + self.sent;
        self.sent += 1;
        self.shares.insert(id, SentShare { solution, at: now });
        id
    }

    pub fn take(&mut self, id: u64) -> Option<SentShare> {
        self.shares.remove(&id)
    }

    pub fn take_oldest(&mut self) -> Option<SentShare> {
        self.shares.pop_first().map(|(_, sent)| sent)
    }

    /// The oldest share, if it has waited too long or too many are waiting.
    pub fn take_overdue(&mut self, now: Instant) -> Option<SentShare> {
        let overdue = self.deadline()? <= now || self.shares.len() > MAX_UNANSWERED;
        overdue.then(|| self.take_oldest())?
    }

    pub fn deadline(&self) -> Option<Instant> {
        Some(self.shares.first_key_value()?.1.at + ANSWER_TIMEOUT)
    }
}
