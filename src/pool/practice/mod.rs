//! A pool on this computer that pays nothing.

use super::PoolConfig;
use crate::{
    algo::{Algo, LightCaches},
    work::Problem,
};
use std::{net::SocketAddr, time::Duration};

#[derive(Clone, Debug, PartialEq)]
pub struct PracticeOptions {
    pub algo: Algo,
    /// 0 takes any free port.
    pub port: u16,
    pub height: u64,
    /// Expected hashes a share. `None` adapts to each miner.
    pub difficulty: Option<f64>,
    pub job_interval: Duration,
    pub block_interval: Duration,
    pub prefix_bytes: u8,
}

impl PracticeOptions {
    pub fn new(algo: Algo) -> Self {
        Self {
            algo,
            port: 0,
            height: algo.typical_height(),
            difficulty: None,
            job_interval: Duration::from_secs(15),
            block_interval: Duration::from_secs(60),
            prefix_bytes: 2,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub accepted: u64,
    pub stale: u64,
    pub invalid: u64,
    pub duplicate: u64,
}

pub struct PracticePool;

impl PracticePool {
    pub fn start(_: PracticeOptions, _: LightCaches) -> Result<Self, Problem> {
        todo!()
    }
    pub fn config(&self) -> PoolConfig {
        todo!()
    }
    pub fn address(&self) -> SocketAddr {
        todo!()
    }
    pub fn tally(&self) -> Tally {
        todo!()
    }
}
