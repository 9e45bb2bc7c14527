//! OpenCL, loaded at run time.

mod inventory;

pub use inventory::*;
