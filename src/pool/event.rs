//! The events that a pool client, or another source of jobs, sends to the engine.

use super::{Fingerprint, Verdict};
use crate::{
    stratum::Dialect,
    text::{Message, Problem},
    work::{Job, Solution},
};
use serde::{Deserialize, Serialize};
use std::{net::SocketAddr, time::Duration};

/// Something that a source of jobs tells the engine. `pool` is an index into the list that the
/// client was started with.
#[derive(Clone, Debug, PartialEq)]
pub enum SourceEvent {
    Connecting {
        pool: usize,
    },
    /// The pool accepted the login, and a job follows. On a return to the first pool this comes
    /// with no `Disconnected` before it.
    Connected {
        pool: usize,
        peer: SocketAddr,
        tls: Option<TlsInfo>,
        dialect: Dialect,
    },
    Job(Job),
    /// The connection failed or ended, so no earlier job can be submitted any more.
    Disconnected {
        pool: usize,
        problem: Problem,
        /// The time until the next attempt, which may be on another pool.
        retry_in: Duration,
        /// A certificate that the user could choose to pin.
        untrusted: Option<Fingerprint>,
        /// Whether the pool refused this miner, so that trying again soon will not help.
        lasting: bool,
    },
    /// The verdict on a share. There is exactly one for each solution submitted.
    Share {
        solution: Solution,
        verdict: Verdict,
        latency: Duration,
    },
    /// A sentence for the user, which may quote the pool.
    Message(Message),
}

/// The TLS version of a connection, and the fingerprint of the pool's certificate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TlsInfo {
    /// The version's name, such as `TLSv1.3`.
    pub version: String,
    pub fingerprint: Fingerprint,
}

impl SourceEvent {
    /// Returns the verdict on a solution that could not be sent.
    pub(super) fn unsent(solution: Solution) -> Self {
        Self::Share {
            solution,
            verdict: Verdict::Lost,
            latency: Duration::ZERO,
        }
    }
}
