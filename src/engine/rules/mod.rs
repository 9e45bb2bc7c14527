//! The rules that pause or slow mining: games, the schedule, the battery and temperatures.

mod monitor;
mod pauses;
mod pollers;
mod temperature;

pub use monitor::RuleMonitor;
pub use pauses::PauseReason;
pub use pollers::{CardPoller, DesktopPoller, poll_cards, poll_desktop};
#[cfg(test)]
pub use temperature::Sensor;
