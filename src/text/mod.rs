//! Text on its way in from people and pools, and words and figures on their way out.

mod clean;
mod problem;

pub use clean::*;
pub use problem::Problem;
