//! The compute layer.
