//! Watches for a driver that leaks memory. Some keep memory for every program that they compile,
//! and KawPow has 480 programs a day.

use crate::{
    os, text,
    text::{Problem, problem},
};

/// The growth that counts as a leak, in bytes. It is well above what a compiler normally keeps.
const TOLERATED: u64 = 1 << 30;

/// A running total of how much the process's memory grows from one kernel to the next.
#[derive(Default)]
pub struct LeakWatch {
    last: Option<u64>,
    grown: u64,
}

impl LeakWatch {
    /// Ignores any growth until the next [`Self::check`], because some drivers count a DAG as the
    /// process's memory.
    pub fn pause(&mut self) {
        self.last = None;
    }

    /// Measures the process, and returns a problem if it has grown enough to need a restart.
    pub fn check(&mut self) -> Option<Problem> {
        let now = os::own_memory()?;
        self.grown = (self.grown + now).saturating_sub(self.last.replace(now)?);
        (self.grown > TOLERATED).then(|| problem!(driver_leaked, memory = text::memory(self.grown)))
    }
}
