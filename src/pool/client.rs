//! The thread that keeps a pool connected.

use super::{ClientOptions, PoolConfig, PoolEvent};
use crate::{algo::Algo, work::Solution};
use crossbeam_channel::Sender;

pub struct Client;

impl Client {
    pub fn start(_: Algo, _: Vec<PoolConfig>, _: ClientOptions, _: Sender<PoolEvent>) -> Self {
        todo!()
    }

    pub fn submit(&self, _: Solution) {
        todo!()
    }
}
