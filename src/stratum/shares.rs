//! Tracks shares from their sending to the pool's answer, and tells stale ones from rejected ones.

use super::{SessionOutput, rpc::Refusal};
use crate::work::Solution;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

pub const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
pub const MAX_UNANSWERED: usize = 8192;

/// The request id of the first share. It is above the ids of the handshake, and above the 999 that
/// one pool gives its errors.
const FIRST_ID: u64 = 1000;

/// Words to look for in a refusal, and whether each means stale. The most reliable come first.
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

/// What became of a share, which is a solution sent to a pool as proof of work done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    /// The share came after its job had ended. This holds the pool's words.
    Stale(String),
    /// The pool refused the share for any other reason. This holds the pool's words.
    Rejected(String),
    /// The pool never answered, or the share's connection was gone.
    Lost,
}

impl Refusal {
    /// Returns whether the refusal means that the share was stale. The words decide first, because
    /// pools give the same code different meanings. A refusal with neither words nor a code counts
    /// as stale if a newer job had come.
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

/// A share that was sent to the pool, with the time of sending.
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

/// The shares that the pool has not answered yet, ordered by request id and so oldest first.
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

    /// Takes the oldest share, if it has waited too long or too many are waiting.
    pub fn take_overdue(&mut self, now: Instant) -> Option<SentShare> {
        let overdue = self.deadline()? <= now || self.shares.len() > MAX_UNANSWERED;
        overdue.then(|| self.take_oldest())?
    }

    pub fn deadline(&self) -> Option<Instant> {
        Some(self.shares.first_key_value()?.1.at + ANSWER_TIMEOUT)
    }
}
