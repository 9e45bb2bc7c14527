//! The sensors layer.
