//! A bound on what a pool may send unasked.

use crate::{stratum::DisconnectReason, text::msg};
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_secs(5);
/// 200 a second, where a busy pool sends one.
const MAX_LINES: u32 = 1000;
const MAX_NOTES: u32 = 5;

/// Counts within a window of time that begins at `start`.
pub struct FloodGate {
    start: Instant,
    lines: u32,
    notes: u32,
}

impl FloodGate {
    pub fn new(start: Instant) -> Self {
        Self {
            start,
            lines: 0,
            notes: 0,
        }
    }

    /// Counts a line that answers no share.
    pub fn admit_line(&mut self, now: Instant) -> Result<(), DisconnectReason> {
        if now >= self.start + WINDOW {
            *self = Self::new(now);
        }
        self.lines += 1;
        if self.lines > MAX_LINES {
            let flood = msg!(pool_flood, limit = MAX_LINES, seconds = WINDOW.as_secs());
            return Err(DisconnectReason::nonsense(flood));
        }
        Ok(())
    }

    /// Whether there is room in the log for one more line.
    pub fn admit_note(&mut self) -> bool {
        self.notes += 1;
        self.notes <= MAX_NOTES
    }
}
