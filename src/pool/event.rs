//! What a client tells the engine.

use super::{Fingerprint, Verdict};
use crate::{
    stratum::Dialect,
    text::{Message, Problem},
    work::{Job, Solution},
};
use std::{net::SocketAddr, time::Duration};

/// `pool` is an index into the list that the client was started with.
#[derive(Clone, Debug, PartialEq)]
pub enum SourceEvent {
    Connecting {
        pool: usize,
    },
    /// Logged in. A job follows. On a return to the first pool this comes with no
    /// `Disconnected` before it.
    Connected {
        pool: usize,
        peer: SocketAddr,
        tls: Option<TlsInfo>,
        dialect: Dialect,
    },
    Job(Job),
    /// All earlier jobs are dead.
    Disconnected {
        pool: usize,
        problem: Problem,
        /// Until the next attempt, which may be on another pool.
        retry_in: Duration,
        /// A certificate that the user could choose to pin.
        untrusted: Option<Fingerprint>,
        /// The pool refused this miner, so trying again soon will not help.
        lasting: bool,
    },
    /// Exactly one for each solution submitted.
    Share {
        solution: Solution,
        verdict: Verdict,
        latency: Duration,
    },
    /// A sentence for the user, which may quote the pool.
    Message(Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TlsInfo {
    /// Such as `TLSv1.3`.
    pub version: String,
    pub fingerprint: Fingerprint,
}
