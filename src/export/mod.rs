//! The JSON, CSV and trace forms that scripts and other programs read.

mod batches;
mod json;

pub use batches::{csv, trace};
pub use json::*;
