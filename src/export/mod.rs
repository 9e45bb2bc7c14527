//! The JSON, CSV and trace forms that scripts and other programs read.

mod batches;
mod driver_report;
mod json;

pub use batches::{csv, trace};
pub use driver_report::driver_report;
pub use json::*;
