//! All that the state machines know of the network, so that tests can stand in for it.

use super::{Fingerprint, PoolConfig, TlsInfo};
use crate::text::Problem;
use std::{io, net::SocketAddr};

/// A way to open connections to pools: real sockets, or a test's stand-in.
pub trait Network {
    /// Starts to connect.
    fn dial(&self, config: &PoolConfig) -> Box<dyn Transport>;
}

/// One connection to a pool, as a stream of bytes. Nothing blocks, and dropping it hangs up.
pub trait Transport {
    /// Returns the outcome of connecting, or `None` while that is under way. Call the other methods
    /// only after it has succeeded.
    fn opened(&mut self) -> Option<Result<Peer, ConnectionFailure>>;

    /// Returns 0 when there is nothing for now. A closed connection is `UnexpectedEof`.
    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize>;

    /// Sends what it can of these and earlier bytes. Returns whether some are still waiting.
    fn send(&mut self, bytes: &[u8]) -> io::Result<bool>;
}

/// The other end of an open connection: its address, and its TLS details if it uses TLS.
#[derive(Clone, Debug)]
pub struct Peer {
    pub address: SocketAddr,
    pub tls: Option<TlsInfo>,
}

/// The reason why a connection attempt ended, with the facts that decide what is tried next.
#[derive(Clone, Debug)]
pub struct ConnectionFailure {
    pub problem: Problem,
    /// A certificate that the user could choose to pin.
    pub untrusted: Option<Fingerprint>,
    /// Whether the cause will last, so that trying again soon will not help.
    pub lasting: bool,
    /// Whether the pool took the login, and then kept Hearth waiting.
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
