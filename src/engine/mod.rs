//! The engine layer.

mod rules;

pub use rules::PauseReason;
