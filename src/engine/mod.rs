//! The engine layer.

mod guard;
mod rules;

pub use rules::PauseReason;
