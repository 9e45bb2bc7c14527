//! The time that the core is given at each step, and the pauses that end at a set time.

use crate::engine::PauseReason;
use chrono::{DateTime, Local};
use std::time::{Duration, Instant};

/// One moment, on both the steady clock and the wall clock. The core reads no clock itself, so
/// tests can make time pass at will.
#[derive(Clone, Copy)]
pub struct Moment {
    /// This clock never jumps, but it may stand still while the computer sleeps.
    pub steady: Instant,
    /// This clock tells the time of day, and the user can set it.
    pub wall: DateTime<Local>,
}

impl Moment {
    pub fn now() -> Self {
        Self {
            steady: Instant::now(),
            wall: Local::now(),
        }
    }

    pub fn after(self, time: Duration) -> Self {
        Self {
            steady: self.steady + time,
            wall: self.wall + time,
        }
    }
}

/// A pause that a command asked for.
pub struct AskedPause {
    pub reason: PauseReason,
    ends: Option<Moment>,
}

impl AskedPause {
    pub const ENDLESS: Self = Self {
        reason: PauseReason::Requested,
        ends: None,
    };

    pub fn until(end: Moment) -> Self {
        let until = end.wall.naive_local();
        Self {
            reason: PauseReason::Timed { until },
            ends: Some(end),
        }
    }

    /// Returns whether the pause has ended on either clock, since each of them can be held back.
    pub fn is_over(&self, now: Moment) -> bool {
        (self.ends).is_some_and(|end| now.steady >= end.steady || now.wall >= end.wall)
    }
}
