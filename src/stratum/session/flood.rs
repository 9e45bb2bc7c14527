//! A bound on what a pool may send unasked.

use crate::{stratum::DisconnectReason, text::msg};
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_secs(5);
/// This allows 200 lines a second; a busy pool sends one.
const MAX_LINES: u32 = 1000;
const MAX_NOTES: u32 = 5;

/// A rate limit on a pool's lines and on the log notes that they cause. It counts both within a
/// window of time that begins at `start`.
pub struct RateLimiter {
    start: Instant,
    lines: u32,
    notes: u32,
}

impl RateLimiter {
    pub fn new(start: Instant) -> Self {
        Self {
            start,
            lines: 0,
            notes: 0,
        }
    }

    /// Counts a line that answers no share. Returns an error if the window has had too many.
    pub fn admit_line(&mut self, now: Instant) -> Result<(), DisconnectReason> {
        if now >= self.start + WINDOW {
            *self = Self::new(now);
        }
        self.lines += 1;
        if self.lines > MAX_LINES {
            let flood = msg!(pool_flood, limit = MAX_LINES, seconds = WINDOW.as_secs());
            return Err(DisconnectReason::protocol_error(flood));
        }
        Ok(())
    }

    /// Counts a note, and returns whether the window still has room for it in the log.
    pub fn admit_note(&mut self) -> bool {
        self.notes += 1;
        self.notes <= MAX_NOTES
    }
}
