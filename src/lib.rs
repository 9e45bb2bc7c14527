//! Hearth, a home GPU miner. The library exists to serve the two executables: its public surface
//! is their entry points.
//!
//! The modules are layers, and each imports only from those declared above it.

// Without the window, what only the window reads is unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod bounded;

mod text;

mod work;

mod os;

mod opencl;

mod pow;

mod stratum;

mod sensors;

mod algo;

mod pool;

mod jobs;

mod compute;

mod config;

mod engine;

mod export;

mod api;

mod args;

pub mod cli;

#[cfg(feature = "gui")]
pub mod gui;

#[cfg(test)]
mod testing;
