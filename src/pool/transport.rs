//! All that the state machines know of the network, so that tests can stand in for it.

use super::{Fingerprint, PoolConfig, TlsInfo};
use crate::text::Problem;
use std::{io, net::SocketAddr};

pub trait Network {
    /// Starts to connect.
    fn dial(&self, config: &PoolConfig) -> Box<dyn Transport>;
}

/// One connection. Nothing blocks, and dropping it hangs up.
pub trait Transport {
    /// Asked until it gives an outcome. The other methods are for after a good one.
    fn opened(&mut self) -> Option<Result<Peer, ConnectionFailure>>;

    /// Returns 0 when there is nothing for now. A closed connection is `UnexpectedEof`.
    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize>;

    /// Sends what it can of these and earlier bytes. Returns whether some are still waiting.
    fn send(&mut self, bytes: &[u8]) -> io::Result<bool>;
}

#[derive(Clone, Debug)]
pub struct Peer {
    pub address: SocketAddr,
    pub tls: Option<TlsInfo>,
}

#[derive(Clone, Debug)]
pub struct ConnectionFailure {
    pub problem: Problem,
    /// A certificate that the user could choose to pin.
    pub untrusted: Option<Fingerprint>,
    /// Trying again soon will not help.
    pub lasting: bool,
    /// The pool took the login, and then kept Hearth waiting.
    pub stalled: bool,
}

impl From<Problem> for ConnectionFailure {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            untrusted: None,
            lasting: false,
            stalled: false,
        }
    }
}
