//! The terminal.

pub(crate) mod args;
mod pool_args;
