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
