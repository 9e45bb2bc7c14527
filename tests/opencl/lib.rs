//! An OpenCL 1.2 library for `--opencl-loader` that lists made-up cards, runs their kernels on
//! PoCL, keeps a journal and fails on request. `scenario.rs` says how to steer it.

#![cfg(target_os = "linux")]
#![allow(
    non_snake_case,
    unsafe_op_in_unsafe_fn,
    clippy::undocumented_unsafe_blocks,
    reason = "these are OpenCL's entry points, under the specification's names and contracts"
)]

mod faults;
mod launches;
mod listing;
mod memory;
mod nvml;
mod programs;
mod real;
mod replay;
mod scenario;
mod state;
