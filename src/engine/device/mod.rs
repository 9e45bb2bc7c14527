//! What the engine keeps for each device: its child process, its restarts and its nonces.

mod nonces;
mod supervisor;
mod trials;
mod watchdog;

pub use nonces::NonceAllocator;
pub use supervisor::{DesiredState, DeviceReport, DeviceSupervisor};
pub use trials::TrialRecord;
