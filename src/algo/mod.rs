//! What Hearth knows about each algorithm, behind one trait and one registry.

mod dag;
mod registry;
mod source;
mod variant;

/// The structs of `kernels/abi.h`.
pub mod abi {
    include!(concat!(env!("OUT_DIR"), "/abi.rs"));
}

pub use dag::{DagAlgorithm, Layout, LightCaches, MissingRows};
pub use registry::Algo;
pub use source::{KernelSpec, Purpose, Sources};
pub use variant::{Lanes, Variant};
