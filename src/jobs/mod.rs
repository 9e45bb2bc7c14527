//! Where jobs come from: real pools, the practice pool or a benchmark. The engine sees all three
//! as a [`JobSource`].

mod benchmark;
mod pools;

pub use crate::pool::SourceEvent;
pub use benchmark::BenchmarkSource;
pub use pools::PoolSource;

use crate::{
    pool::{JobFilter, PoolUrl},
    work::Solution,
};
use crossbeam_channel::Receiver;
use std::time::Instant;

/// A supplier of jobs that also judges their solutions. No method blocks, and dropping a source
/// disconnects it.
pub trait JobSource {
    fn events(&self) -> &Receiver<SourceEvent>;

    /// Submits a solution. The source answers each with exactly one [`SourceEvent::Share`].
    fn submit(&mut self, solution: Solution);

    /// Does the source's periodic work. The engine calls this several times a second, with the
    /// hashrate while there is one.
    fn tick(&mut self, now: Instant, hashrate: Option<f64>);

    /// Returns the address of the pool that an event names by its index.
    fn url(&self, _pool: usize) -> Option<&PoolUrl> {
        None
    }

    /// Tells the source which jobs the devices can mine, so that it can leave a pool that sends
    /// others.
    fn filter_jobs(&mut self, _fits: JobFilter) {}
}
