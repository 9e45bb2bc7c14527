//! `hearth-cli` on drivers and pools that fail. docs/recovery.md has the behaviour that is tested.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../opencl/scenario.rs"]
mod scenario;

mod chaos;
mod crashes;
mod earning;
mod kernels;
mod listing;
mod memory;
mod pace;
mod proxy;
mod rig;
mod script;
mod stalls;
mod troubles;
