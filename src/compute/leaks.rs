//! Some drivers keep memory for every program, and KawPow has 480 programs a day.

use crate::{
    os, text,
    text::{Problem, problem},
};

/// Well above what a compiler keeps at hand.
const TOLERATED: u64 = 1 << 30;

/// Adds up how the process grows from one kernel to the next.
#[derive(Default)]
pub struct LeakWatch {
    last: Option<u64>,
    grown: u64,
}

impl LeakWatch {
    /// What is taken before the next look is no leak. Some drivers count a DAG as the process's.
    pub fn pause(&mut self) {
        self.last = None;
    }

    /// A problem means that it is time for a new process.
    pub fn look(&mut self) -> Option<Problem> {
        let now = os::own_memory()?;
        self.grown = (self.grown + now).saturating_sub(self.last.replace(now)?);
        (self.grown > TOLERATED).then(|| problem!(driver_leaked, memory = text::memory(self.grown)))
    }
}
