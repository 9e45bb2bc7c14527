//! Pool protocols as state machines with no socket and no clock.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialect {
    /// What pools of KawPow and most of its relatives speak.
    KawPow,
    /// EthereumStratum/1.0.0.
    EthereumStratum,
    EthProxy,
}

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
