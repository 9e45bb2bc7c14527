//! Sockets, TLS and failover around the Stratum sessions, and the practice pool.

mod client;
mod config;
mod event;
mod fingerprint;
mod practice;
mod url;

pub use crate::stratum::Verdict;
pub use client::Client;
pub use config::{ClientOptions, IpFamily, PoolConfig};
pub use event::{PoolEvent, TlsInfo};
pub use fingerprint::Fingerprint;
pub use practice::{PracticeOptions, PracticePool, Tally};
pub use url::PoolUrl;
