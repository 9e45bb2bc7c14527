//! The config layer.

mod rules;

pub use rules::{Rules, Schedule, Span, TemperatureGuard};
