//! Mining the algorithms that read a DAG.

mod buffers;
mod fit;
mod manager;

pub use buffers::Dag;
pub use fit::Fit;
pub use manager::{DagManager, FREE_MEMORY, light_cache, measure_bandwidth};
